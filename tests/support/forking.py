"""The real server, restarted cheaply: each is forked from a process that has imported it."""

import gc
import importlib
import os
import signal
import subprocess
import sys
import traceback
from pathlib import Path

import pytest

from tests.support.running import ENGLISH, Server

ENDED = "ended\n"
IMPORTED_WHEN_NEEDED = """
psycopg sqlalchemy.dialects.postgresql sqlalchemy.dialects.sqlite uvicorn.lifespan.on
uvicorn.loops.auto uvicorn.protocols.http.auto uvicorn.protocols.websockets.auto uvloop
""".split()


class ForkedServer(Server):
    def __enter__(self):
        if not hasattr(os, "fork"):
            pytest.skip("this system cannot fork a process")
        with self.errors.open("a") as errors:
            self.parent = subprocess.Popen(
                [sys.executable, "-m", __name__, str(self.database)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                encoding="utf-8",
                env=ENGLISH,
                cwd=Path(__file__).parents[2],
            )
        return super().__enter__()

    def __exit__(self, *_):
        with self.parent:
            super().__exit__()

    def start(self):
        print(self.port, file=self.parent.stdin, flush=True)
        self.pid = int(self.parent.stdout.readline())
        self.connect([self.parent.stdout.readline()])

    def kill(self):
        os.kill(self.pid, signal.SIGKILL)
        assert ENDED in iter(self.parent.stdout.readline, "")
        self.http.close()


def _serve_on_request(database):
    """For each port on standard input, run `insuto serve` in a child until that is killed."""
    import insuto
    from insuto.cli import main
    from insuto.cli.terminal import say
    from insuto.kernel.history import History
    from insuto.server.work.workers import Workers
    from insuto.storage import migrate
    from insuto.tables.payloads import Updates
    from insuto.tables.table import new_table
    from tests.support.tables import RNG, seats_of

    # What a server would otherwise load after each start.
    for name in ["insuto.server.run", *IMPORTED_WHEN_NEEDED]:
        importlib.import_module(name)
    for game in insuto.game_ids():
        table = new_table(History(insuto.game(game).start(3)), seats_of(["human"] * 3)[0], RNG, 0)
        Updates(table, table, 0).to(table.actor)
    say("cli-serving", address="", path="")
    migrate.head()
    Workers.start_one = lambda _: None  # A worker still starts when a bot needs one.
    gc.freeze()
    for port in sys.stdin:
        if child := os.fork():
            os.waitpid(child, 0)
            print(end=ENDED, flush=True)
            continue
        try:
            print(os.getpid(), flush=True)
            sys.argv[1:] = ["serve", "--no-browser", "--port", port.strip(), "--db", database]
            main()
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)


if __name__ == "__main__":
    _serve_on_request(sys.argv[1])
