"""One client's costly requests hold up nobody else. Workers are frozen, so nothing is timed."""

import inspect
import json
import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager
from itertools import islice

import pytest

import insuto
from insuto.kernel.records import record
from insuto.server import long_records
from insuto.server.app import ROUTES
from insuto.service.errors import TooLarge
from tests.support.damage import played
from tests.support.running import SETTING_OUT, Server, eventually, refused

ADMITTED = 3
LONG_RECORD = SETTING_OUT.ljust(1_000_000, "#")
COSTLY = {
    "/api/qr": {"json": {"link": "\N{GAME DIE}" * 600}},
    "/api/replays": {"content": SETTING_OUT},
    "/api/replays/review?seat=0&part=0": {"content": SETTING_OUT},
    "/api/replays/mistake?at=0": {"content": SETTING_OUT},
    "/api/replays/position?at=0": {"content": SETTING_OUT},
    "/api/replays/compare?at=0&answer=a&other=b": {"content": SETTING_OUT},
    "/api/games/tinners-trail/data": {"content": "[a]\n"},
    "/api/tables": {"json": {"game": "tokaido", "seats": ["human"] * 3, "record": LONG_RECORD}},
}


def caller(number):
    """The header with which a proxy names its caller. Nothing is sent to that address."""
    return {"X-Forwarded-For": f"203.0.113.{number}"}


@contextmanager
def started(folder, *limits):
    """A server whose one worker for jobs is known."""
    options = [f"--limit={each}" for each in ("job-workers=1", *limits)]
    with Server(folder / "insuto.sqlite3", options=options) as server:
        for_bots = set(eventually(server.workers))
        assert server.http.post("/api/qr", json={"link": "a"}).text.startswith("data:image/svg")
        (server.job_worker,) = set(server.workers()) - for_bots
        yield server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with started(tmp_path_factory.mktemp("noisy"), f"jobs-per-client={ADMITTED}") as running:
        yield running


@contextmanager
def flood(server, path, headers, count):
    """The replies as they come, to requests sent while the worker for jobs is frozen."""
    os.kill(server.job_worker, signal.SIGSTOP)
    with ThreadPoolExecutor(count) as pool:
        try:
            yield as_completed(
                pool.submit(server.http.post, path, headers=headers, **COSTLY[path])
                for _ in range(count)
            )
        finally:
            if server.job_worker in server.workers():
                os.kill(server.job_worker, signal.SIGCONT)


@pytest.mark.parametrize(("number", "path"), list(enumerate(COSTLY)))
def test_a_flood_is_cut_short_while_pages_moves_and_bots_go_on(server, number, path):
    with flood(server, path, caller(number), ADMITTED + 2) as replies:
        turned_away = [refused(each.result()) for each in islice(replies, 2)]
        assert turned_away == [(429, "past-jobs-per-client")] * 2
        assert server.http.get("/").status_code == 200
        assert server.http.get("/api/server", headers=caller(number)).status_code == 200
        table = server.table(["human", "bot:easy", "human"])
        assert table.play(until=lambda now: now["version"] > 3)["moves"]
    assert [each.result().status_code in (200, 201, 400) for each in replies] == [True] * ADMITTED


def test_reviews_are_charged_when_admitted_and_a_stop_answers_those_that_wait(tmp_path):
    """Each is charged a second in advance, so an allowance of just over one admits two."""
    with started(tmp_path, "bot-seconds-per-minute=1.01") as server:
        with flood(server, "/api/replays/review?seat=0&part=0", caller(1), 30) as replies:
            turned_away = {refused(each.result()) for each in islice(replies, 28)}
            server.process.terminate()
            answers = {refused(each.result()) for each in replies}
        server.process.wait(60)
    assert turned_away == {(429, "past-bot-seconds-per-minute")}
    assert answers == {(503, "server-stopping")}


def test_laying_a_table_and_reading_a_guide_are_metered(tmp_path):
    options = ["--limit=work-seconds-per-minute=0.000001"]
    table = {"game": "tokaido", "seats": ["human"] * 3, "record": SETTING_OUT}
    past = 429, "past-work-seconds-per-minute"
    with Server(tmp_path / "insuto.sqlite3", options=options) as server:
        assert server.http.post("/api/tables", json=table).status_code == 201
        assert refused(server.http.post("/api/tables", json=table)) == past
        for path in ("games", "openapi.json", "games/tokaido/text/en", "games/tokaido/guide"):
            assert refused(server.http.get(f"/api/{path}")) == past
        assert server.http.post("/api/tables", json=table, headers=caller(1)).status_code == 201


def test_no_route_is_left_to_the_frameworks_threads_which_nothing_meters():
    endpoints = [route.endpoint for module in ROUTES for route in module.router.routes]
    assert len(endpoints) > 30
    assert [each.__name__ for each in endpoints if not inspect.iscoroutinefunction(each)] == []


def test_unfinished_uploads_are_bounded_and_hold_up_none_of_the_clients_other_requests(server):
    head = (
        "POST /api/replays HTTP/1.1\r\nHost: 127.0.0.1\r\nX-Forwarded-For: 203.0.113.99\r\n"
        "Content-Length: 1000000\r\nExpect: 100-continue\r\n\r\n"
    )

    def begin_upload(stack):
        connection = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 60))
        connection.sendall(head.encode())
        return int(connection.recv(4096).split()[1])

    with ExitStack() as stack:
        assert [begin_upload(stack) for _ in range(ADMITTED + 1)] == [100] * ADMITTED + [429]
        assert server.http.get("/api/server", headers=caller(99)).status_code == 200


def test_a_page_file_is_sent_compressed_only_to_those_who_ask(server):
    packed, bare = (server.http.get("/", headers={"Accept-Encoding": e}) for e in ("gzip", ""))
    assert [reply.headers.get("content-encoding") for reply in (packed, bare)] == ["gzip", None]
    assert (packed.text, packed.headers["content-type"]) == (
        bare.text,
        bare.headers["content-type"],
    )


@pytest.mark.parametrize("game_id", insuto.game_ids())
def test_a_long_record_is_cut_down_to_its_moves(game_id, monkeypatch):
    history = played(game_id)
    setup, moves = history.state.setup, [(entry.actor, entry.text) for entry in history.entries]
    text = record.write(setup, moves).ljust(200_000, "#")
    request = {"game": game_id, "seats": ["human"] * setup.players, "record": text, "at": 40}
    assert long_records.is_long(request)
    short = long_records.shortened(request, trusted=False)
    assert (short["record"], short["at"]) == (record.write(setup, moves[:40]), 40)
    monkeypatch.setattr(long_records, "MAX_RECORD_MOVES", 39)
    with pytest.raises(TooLarge, match="39 moves"):
        long_records.shortened(request, trusted=False)


def test_a_long_record_keeps_its_snapshot(server):
    state = played("tokaido").rewound(30).state
    text = record.write(state.setup, [], snapshot=json.dumps(state.snapshot())).ljust(60_000, "#")
    table = server.create(seats=["human"] * 3, record=text)
    assert table.look()["view"] == json.loads(json.dumps(state.view(None)))
