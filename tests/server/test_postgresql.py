"""Two servers that share one real PostgreSQL."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from insuto import Problem
from insuto.kernel.records.replay import replay
from insuto.service.store import Change
from insuto.storage import maintenance
from tests.support.postgres import PASSWORD, Postgres
from tests.support.running import SETTING_OUT, Server, eventually, heard, insuto, refused
from tests.support.tables import tokaido_table

LISTENERS = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%'"


@pytest.fixture(scope="module")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="module")
def servers(postgres, tmp_path_factory):
    url, folder = postgres.new_database(), tmp_path_factory.mktemp("servers")
    pair = [Server(folder / name, url=url) for name in "ab"]
    try:
        with ThreadPoolExecutor() as pool:  # Together, so that both find the database empty.
            list(pool.map(Server.start, pair))
        yield pair
    finally:
        for server in pair:
            server.kill()
    assert not any(server.crashes() or PASSWORD in server.errors.read_text() for server in pair)


@pytest.fixture
def clients(servers):
    """One table, as each server shows it."""
    table = servers[0].create(seats=["human"] * 3, record=SETTING_OUT)
    return table, table.at(servers[1])


def test_one_game_is_played_through_two_servers_and_each_bots_turn_is_taken_once(servers):
    table = servers[0].table(["human", "bot:easy", "human"])
    clients = table, table.at(servers[1])
    with clients[0].listen(None) as one, clients[1].listen(None) as other:
        logs = [heard(socket) for socket in (one, other)]
        turn = 0
        while not (now := clients[turn % 2].waiting())["over"]:
            turn += 1  # Each move goes to the server that did not offer it.
            assert clients[turn % 2].move(now, now["moves"][0]).status_code == 200
        for socket, first in zip((one, other), logs, strict=True):
            steps = [heard(socket) for _ in range(first["version"], now["version"])]
            assert steps[-1]["version"] == now["version"]
            assert first["log"] + [e for step in steps for e in step["events"]] == now["log"]
    history = replay(table.send(None, "/record").content).history
    assert sum(e.actor >= 0 and not e.forced for e in history.entries) == now["version"]


def test_moves_that_race_or_repeat_across_servers_apply_once(clients):
    now = clients[1].waiting()
    with ThreadPoolExecutor(4) as pool:
        replies = pool.map(lambda n: clients[n % 2].move(now, f"go {n}"), [4, 7, 6, 11])
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409]
    now = clients[0].waiting()
    with ThreadPoolExecutor(4) as pool:
        replies = pool.map(lambda client: client.move(now, "go 12", id="same"), clients * 2)
    assert [reply.json()["version"] for reply in replies] == [2] * 4


def test_undo_chat_a_new_link_and_deletion_all_reach_the_other_server(clients):
    here, there = clients
    with there.listen(1) as socket:
        heard(socket)
        here.move(here.waiting(), "go 5")
        assert heard(socket)["events"]
        here.do(0, "/undo", {"version": 1})
        assert heard(socket)["undo_request"]["waiting"] == [1, 2]
        there.do(1, "/undo/answer", {"version": 1, "agree": True})
        heard(socket)
        here.do(2, "/undo/answer", {"version": 1, "agree": True})
        assert heard(socket) == here.look(1)
        here.do(2, "/chat", {"text": "こんにちは\0"})
        assert heard(socket)["notes"][0]["values"]["text"] == "こんにちは"
        here.tokens[1] = here.do(0, "/seats/1/link")["token"]
        with pytest.raises(ConnectionClosed, match="4401"):
            heard(socket)
    with there.listen(1) as socket:
        heard(socket)
        here.call(here.host, method="DELETE")
        with pytest.raises(ConnectionClosed, match="4404"):
            heard(socket)
    assert there.server.http.get("/api/tables/%00").status_code == 404


def test_a_dropped_listen_connection_comes_back_and_misses_nothing(postgres, clients):
    here, there = clients
    with there.listen(None) as socket:
        heard(socket)
        dropped = postgres.sql(f"SELECT pid, pg_terminate_backend(pid, 9000) {LISTENERS}")
        assert len(dropped) == 2
        here.move(here.waiting(), "go 4")
        assert heard(socket)["version"] == 1
        assert eventually(lambda: len(postgres.sql(f"SELECT pid {LISTENERS}")) == 2)


def test_a_lost_database_refuses_the_move_and_loses_nothing(postgres, clients):
    table = clients[0]
    table.move(table.waiting(), "go 4")
    now = table.waiting()
    postgres.crash()
    try:
        assert refused(table.move(now, "go 7", id="a")) == (503, "not-stored")
        assert table.waiting() == now
        assert refused(table.server.http.get("/api/health")) == (503, "database-refuses-writes")
    finally:
        postgres.start()
    assert clients[1].waiting() == now
    assert table.move(now, "go 7", id="a").json()["version"] == 2


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "UTF8"])
def test_any_text_is_kept_whatever_encoding_the_client_would_have_used(
    postgres, monkeypatch, encoding
):
    url, text = postgres.new_database(encoding), "サイコロ\N{GAME DIE}é"
    if encoding == "UTF8":
        monkeypatch.setenv("PGCLIENTENCODING", "LATIN1")
    table = tokaido_table()[0].with_note("chat", text=text)
    with maintenance.opened(url) as store:
        store.write(Change(None, table))
        assert store.load(table.id).notes[0].values == {"text": text}


@pytest.mark.parametrize("encoding", ["EUC_JP", "LATIN1"])
def test_a_database_that_cannot_hold_unicode_is_refused_by_name(postgres, encoding):
    url = postgres.new_database(encoding)
    with pytest.raises(Problem, match=f"is in {encoding}") as refusal, maintenance.opened(url):
        pass
    assert PASSWORD not in str(refusal.value)
    assert postgres.sql("SELECT 1 FROM pg_tables WHERE schemaname = 'public'", url) == []


def test_another_server_picks_up_a_crashed_servers_bots_unasked(postgres, servers):
    table = servers[0].table(["bot:normal"] * 3)
    servers[0].kill()
    status = f"SELECT status FROM tables WHERE id = '{table.id}'"
    try:
        assert postgres.sql(status, servers[1].database) == [("playing",)]
        assert eventually(lambda: postgres.sql(status, servers[1].database) == [("over",)])
    finally:
        servers[0].start()


def test_a_backup_taken_while_serving_restores_into_another_database(postgres, clients, tmp_path):
    table, saved, url = clients[0], tmp_path / "saved", postgres.new_database()
    table.do(1, "/chat", {"text": "「」'\\"})
    now = table.play(until=lambda now: now["version"] > 5)
    assert insuto("backup", saved, "--db", table.server.database).returncode == 0
    restored = insuto("restore", saved, "--db", url)
    assert (restored.returncode, PASSWORD in restored.stdout) == (0, False)
    row = f"SELECT created_at, snapshot::text, origin FROM tables WHERE id = '{table.id}'"
    assert postgres.sql(row, url) == postgres.sql(row, table.server.database)
    with Server(tmp_path / "log", url=url) as server:
        assert table.at(server).waiting() == now
    listed = insuto("tables", "--json", "--db", url).stdout.splitlines()
    assert table.id in [json.loads(line)["id"] for line in listed]
