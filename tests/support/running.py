"""Runs the real command and the real server, as a user would."""

import itertools
import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx2
import pytest
from websockets.sync.client import connect

COMMAND = [sys.executable, "-m", "insuto"]
ENGLISH = os.environ | {"LC_ALL": "C.UTF-8", "COLUMNS": "120"}
# Tokaido for three, with no secrets dealt. The seats leave in order, and space 4 draws nothing.
SETTING_OUT = """game: tokaido
players: 3
options: initiation=true

* queue 1
* queue 2
* queue 3
"""


def insuto(*arguments, **environment):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", env=ENGLISH | environment, timeout=600
    )


def eventually(look, seconds=60):
    """What `look` returns, as soon as that is true."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


def heard(socket):
    return json.loads(socket.recv(timeout=60))


def refused(reply):
    return reply.status_code, reply.json()["error"]


class Server:
    def __init__(self, database, command=(*COMMAND, "serve"), folder=None, options=(), url=None):
        """With a `url`, that is the database, and `database` only says where the log goes."""
        self.database = url or database
        self.options = options
        self.command = command
        self.folder = folder
        self.port = 0
        self.errors = database.with_suffix(".stderr")

    def start(self):
        """Start it, or start it again on the same port."""
        options = ["--no-browser", "--port", str(self.port), "--db", str(self.database)]
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                [*self.command, *options, *self.options],
                stdout=subprocess.PIPE,
                stderr=errors,
                encoding="utf-8",
                env=ENGLISH,
                cwd=self.folder,
            )
        self.connect(self.process.stdout)

    def connect(self, printed):
        """Find the address in the lines that the server prints, and wait until it answers."""
        addresses = (re.search(r"http://127.0.0.1:(\d+)/", line) for line in printed)
        found = next(filter(None, addresses), None)
        assert found, self.errors.read_text()
        self.address, self.port = found[0], int(found[1])
        self.http = httpx2.Client(base_url=self.address, timeout=60, trust_env=False)
        assert self.http.get("/api/health").status_code == 200

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
        self.http.close()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        assert not self.crashes()

    def workers(self):
        """The ids of its worker processes."""
        if not Path("/proc/thread-self/children").exists():
            pytest.skip("this system does not list a process's children under /proc")
        found = []
        for path in Path(f"/proc/{self.process.pid}/task").glob("*/children"):
            with suppress(FileNotFoundError, ProcessLookupError):  # It has just ended.
                for pid in path.read_text().split():
                    if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes():
                        found.append(int(pid))
        return found

    def crashes(self):
        """The logged tracebacks, less those of workers that a kill caught being spawned."""
        tracebacks = self.errors.read_text().split("Traceback")[1:]
        return [each for each in tracebacks if "pickle.load(from_parent)" not in each]

    def table(self, seats, game="tokaido", names=None, **options):
        return self.create(game=game, seats=seats, names=names, options=options)

    def create(self, **body):
        reply = self.http.post("/api/tables", json={"game": "tokaido"} | body)
        assert reply.status_code == 201, reply.text
        return Table(self, **reply.json())

    def existing_table(self, table_id):
        """A table that someone else made, as a spectator has it."""
        return Table(self, table_id, [])


class Table:
    """A table, through the HTTP API."""

    def __init__(self, server, id, tokens, host=None, invitation=None):
        self.server = server
        self.host = host
        self.invitation = invitation
        self.id = id
        self.tokens = tokens
        self.ids = itertools.count()

    def send(self, seat, route="", body=None):
        return self.call(None if seat is None else self.tokens[seat], route, body)

    def call(self, token, route="", body=None, method=None):
        headers = {} if token is None else {"Authorization": f"Bearer {token}"}
        method = method or ("GET" if body is None else "POST")
        path = f"/api/tables/{self.id}{route}"
        return self.server.http.request(method, path, headers=headers, json=body)

    def do(self, seat, route, body=None):
        """POST something that must succeed."""
        reply = self.send(seat, route, body or {})
        assert reply.status_code == 200, reply.text
        return reply.json()

    def at(self, server):
        """The same table through another server."""
        other = Table(server, self.id, self.tokens, self.host, self.invitation)
        other.ids = self.ids
        return other

    def notes(self):
        return [note["key"] for note in self.look()["notes"]]

    @contextmanager
    def listen(self, seat, after=None, **arguments):
        address = f"ws://127.0.0.1:{self.server.port}/api/tables/{self.id}/live"
        token = None if seat is None else self.tokens[seat]
        with connect(address, proxy=None, **{"max_queue": None} | arguments) as socket:
            socket.send(json.dumps({"token": token, "after": after}))
            yield socket

    def look(self, seat=None):
        reply = self.send(seat)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def record(self):
        reply = self.send(None, "/record")
        assert reply.status_code == 200, reply.text
        return reply.content

    def waiting(self):
        """The table as the next person to move sees it, or as it ended."""

        def settled():
            now = self.look()
            return (now["over"] or not now["seats"][now["actor"]]["bot"]) and now

        now = eventually(settled)
        return now if now["over"] else self.look(now["actor"])

    def move(self, now, move, id=None):
        body = {"id": id or f"m{next(self.ids)}", "version": now["version"], "move": move}
        return self.send(now["actor"], "/moves", body)

    def play(self, until=lambda now: False):
        """Make each person's first listed move until `until` holds or the game is over."""
        while not (now := self.waiting())["over"] and not until(now):
            reply = self.move(now, now["moves"][0])
            assert reply.status_code == 200, reply.text
        return now
