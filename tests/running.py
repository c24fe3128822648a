"""Runs the real command and the real server, as a user would."""

import itertools
import os
import re
import subprocess
import sys
import time

import httpx2

COMMAND = [sys.executable, "-m", "insuto"]
ENGLISH = os.environ | {"LC_ALL": "C.UTF-8", "COLUMNS": "120"}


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


class Server:
    def __init__(self, database, command=(*COMMAND, "serve"), folder=None):
        self.database = database
        self.command = command
        self.folder = folder
        self.port = 0
        self.errors = database.with_suffix(".stderr")

    def start(self):
        """Start it, or start it again on the same port."""
        options = ["--no-browser", "--port", str(self.port), "--db", str(self.database)]
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                [*self.command, *options],
                stdout=subprocess.PIPE,
                stderr=errors,
                encoding="utf-8",
                env=ENGLISH,
                cwd=self.folder,
            )
        addresses = (re.search(r"http://127.0.0.1:(\d+)/", line) for line in self.process.stdout)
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
        assert "Traceback" not in self.errors.read_text()

    def table(self, seats, game="tokaido", names=None, **options):
        body = {"game": game, "seats": seats, "names": names, "options": options}
        reply = self.http.post("/api/tables", json=body)
        assert reply.status_code == 201, reply.text
        return Table(self, **reply.json())


class Table:
    """A table, through the HTTP API."""

    def __init__(self, server, id, tokens, **_):
        self.server = server
        self.id = id
        self.tokens = tokens
        self.ids = itertools.count()

    def send(self, seat, route="", body=None):
        headers = {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}
        method = "GET" if body is None else "POST"
        path = f"/api/tables/{self.id}{route}"
        return self.server.http.request(method, path, headers=headers, json=body)

    def look(self, seat=None):
        reply = self.send(seat)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def waiting(self):
        """The table as the next person to move sees it, or as it ended."""

        def settled():
            now = self.look()
            return (now["over"] or self.tokens[now["actor"]]) and now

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
