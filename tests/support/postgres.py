"""Starts a real PostgreSQL of the tests' own."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest

PASSWORD = "not-to-be-printed"


class Postgres:
    def __init__(self):
        named = os.environ.get("INSUTO_POSTGRESQL")
        debian = max(Path("/usr/lib/postgresql").glob("*/bin"), default=None)
        if not (named or debian):
            pytest.skip("no PostgreSQL: set INSUTO_POSTGRESQL to the folder that holds initdb")
        self.programs = Path(named or debian)
        self.folder = Path(tempfile.mkdtemp(prefix="insuto-postgres-"))
        self.user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
        if self.user:
            shutil.chown(self.folder, self.user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.names = (f"tables{number}" for number in itertools.count())

    def __enter__(self):
        self._run("initdb", "--no-sync", "--auth=trust", "--username=insuto", "--encoding=UTF8")
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c timezone=Asia/Tokyo"
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def crash(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self, encoding="UTF8"):
        name = next(self.names)
        self.sql(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING '{encoding}'")
        return self._url(name)

    def sql(self, statement, url=None):
        with psycopg.connect(url or self._url("postgres"), autocommit=True) as db:
            found = db.execute(statement)
            return found.fetchall() if found.description else None

    def _url(self, name):
        return f"postgresql://insuto:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def _run(self, program, *arguments):
        done = subprocess.run(
            [self.programs / program, "-D", "data", *arguments],
            cwd=self.folder,
            user=self.user,
            env={"LC_ALL": "C", "PATH": os.defpath},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
