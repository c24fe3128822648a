import os
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.running import Server, eventually


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "insuto.sqlite3") as running:
        yield running


def bot_workers(server):
    children = list(Path(f"/proc/{server.process.pid}/task").glob("*/children"))
    if not children:
        pytest.skip("this system does not list a process's children under /proc")
    ids = [int(pid) for path in children for pid in path.read_text().split()]
    return [pid for pid in ids if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]


def is_gone(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].startswith("Z")
    except (FileNotFoundError, ProcessLookupError):
        return True


def test_a_game_goes_on_after_the_server_is_killed(server, size):
    table = server.table(["human", "bot:normal", "bot:easy", "bot:easy"])
    for kill in range(size(2, 8)):
        now = table.play(until=lambda now, kill=kill: now["version"] > 8 * kill)
        acknowledged = table.move(now, now["moves"][0], id=f"k{kill}").json()
        server.kill()
        server.start()
        seen = now["log"] + acknowledged["events"]
        assert table.waiting()["log"][: len(seen)] == seen
        version = table.look()["version"]
        assert table.move(now, now["moves"][0], id=f"k{kill}").json()["version"] == version
    assert table.play()["view"]["step"] == "over"


def test_a_move_that_cannot_be_stored_is_refused_and_can_be_sent_again(server):
    table = server.table(["human", "human"])
    now = table.waiting()
    with closing(sqlite3.connect(server.database, isolation_level=None)) as db:
        db.execute(
            "CREATE TRIGGER t BEFORE INSERT ON commands BEGIN SELECT RAISE(ABORT, 'full'); END"
        )
        assert table.move(now, now["moves"][0], id="a").status_code == 503
        assert table.waiting() == now
        db.execute("DROP TRIGGER t")
    assert table.move(now, now["moves"][0], id="a").json()["version"] == 1


def test_tokens_are_not_stored(server):
    table = server.table(["human", "human"])
    stored = b"".join(path.read_bytes() for path in server.database.parent.iterdir())
    assert table.id.encode() in stored
    assert not any(token.encode() in stored for token in table.tokens)


def test_the_server_answers_while_a_bot_is_stuck_and_its_workers_die_with_it(server):
    server.table(["bot:random"] * 3).play()
    workers = bot_workers(server)
    assert workers
    for pid in workers:
        os.kill(pid, signal.SIGSTOP)
    try:
        stuck = server.table(["bot:normal", "bot:normal"])
        people = server.table(["human", "human"])
        assert people.play(until=lambda now: now["version"] > 5)["version"] == 6
    finally:
        for pid in workers:
            os.kill(pid, signal.SIGCONT)
    assert stuck.play()["over"]
    workers = bot_workers(server)
    server.kill()
    assert eventually(lambda: all(map(is_gone, workers)))


def test_bots_play_on_after_their_worker_dies(server):
    server.table(["bot:random"] * 3).play()
    for pid in bot_workers(server):
        os.kill(pid, signal.SIGKILL)
    assert server.table(["bot:easy"] * 3).play()["over"]
