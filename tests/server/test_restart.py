import os
import shutil
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.running import SETTING_OUT, Server, eventually, refused


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "insuto.sqlite3") as running:
        yield running


def is_gone(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].startswith("Z")
    except (FileNotFoundError, ProcessLookupError):
        return True


def test_a_restart_keeps_a_moves_id_an_undo_request_and_the_bots_turns(server):
    table = server.create(seats=["human"] * 3, record=SETTING_OUT)
    now = table.waiting()
    table.move(now, "go 5", id="a")
    asked = table.do(0, "/undo", {"version": 1})
    bots = server.table(["bot:normal"] * 3)
    server.kill()
    server.start()
    assert table.move(now, "go 5", id="a").json() == asked
    with closing(sqlite3.connect(server.database)) as db:  # Nobody asks the server for this one.
        ended = "SELECT 1 FROM tables WHERE id = ? AND status = 'over'"
        assert eventually(lambda: db.execute(ended, [bots.id]).fetchall())


def test_a_full_disk_or_a_lost_file_refuses_the_move_and_loses_nothing(server):
    resource = pytest.importorskip("resource")
    table = server.table(["human", "human"])
    now = table.play(until=lambda now: now["version"] > 2)

    def is_refused():
        assert refused(table.move(now, now["moves"][0], id="a")) == (503, "not-stored")
        assert table.waiting() == now
        assert refused(server.http.get("/api/health")) == (503, "database-refuses-writes")

    full = 4096  # No page fits after the header of the `-wal` file, where every write goes first.
    limit = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (full, limit[1]))
    is_refused()
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limit)

    away = server.database.rename(server.database.with_name("away"))
    is_refused()
    away.rename(server.database)

    accepted = table.move(now, now["moves"][0], id="a").json()
    assert accepted["version"] == now["version"] + 1
    assert server.http.get("/api/health").status_code == 200
    server.kill()
    server.start()
    assert table.look(now["actor"])["log"] == now["log"] + accepted["events"]


def tables_in_a_copy_of(path):
    """How many tables someone has who copies the one file that the banner names."""
    with closing(sqlite3.connect(shutil.copy(path, path.with_name("copy")))) as db:
        return db.execute("SELECT count(*) FROM tables").fetchone()[0]


def test_the_one_file_holds_every_table_once_the_server_is_idle_or_its_terminal_closes(server):
    log = Path(f"{server.database}-wal")
    server.table(["human"] * 2)
    eventually(lambda: log.stat().st_size == 0)
    assert tables_in_a_copy_of(server.database) == 1
    server.table(["human"] * 2)
    for pid in (*server.workers(), server.process.pid):
        os.kill(pid, signal.SIGHUP)
    assert server.process.wait(60) == 0
    assert (log.exists(), tables_in_a_copy_of(server.database)) == (False, 2)


def test_tokens_are_long_and_neither_stored_nor_logged(server):
    table = server.table(["human", "open"])
    joined = table.do(None, "/join", {"invitation": table.invitation, "seat": 1})["token"]
    tokens = [table.host, table.invitation, joined, table.do(0, "/seats/1/link")["token"]]
    tokens.append(table.do(0, "/seats/0/hand", {"to": "friend"})["token"])
    assert table.call(joined).status_code == 401
    stored = b"".join(path.read_bytes() for path in server.database.parent.iterdir())
    assert table.id.encode() in stored
    assert [len(token) for token in set(tokens)] == [32] * 5  # 192 bits
    assert not any(token.encode() in stored for token in tokens)


def test_the_server_answers_while_a_bot_is_stuck_and_its_workers_die_with_it(server):
    server.table(["bot:random"] * 3).play()
    workers = server.workers()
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
    workers = server.workers()
    server.kill()
    assert eventually(lambda: all(map(is_gone, workers)))


def test_bots_play_on_after_their_worker_dies(server):
    server.table(["bot:random"] * 3).play()
    for pid in server.workers():
        os.kill(pid, signal.SIGKILL)
    assert server.table(["bot:easy"] * 3).play()["over"]


def test_a_gesture_is_still_one_undo_after_a_restart(server):
    table = server.table(["human", "bot:easy", "bot:easy"], game="tinners-trail")
    before = table.play(until=lambda now: now["view"]["step"] == "act")
    auction = next(move for move in before["moves"] if move.startswith("auction"))
    gesture = {"id": "g", "version": before["version"], "move": auction}
    for malformed in ("bid 2", ["bid 2"] * 33, ["bid\0"], [2]):
        assert table.send(0, "/moves", gesture | {"then": malformed}).status_code == 400
    table.do(0, "/moves", gesture | {"then": ["bid 2"]})
    waiting = table.waiting()
    server.kill()
    server.start()
    assert table.do(0, "/undo", {"version": waiting["version"]})["view"] == before["view"]
