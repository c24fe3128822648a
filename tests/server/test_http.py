"""The routes in docs/host/http.md, on a real server."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from insuto.kernel.records.replay import replay
from tests.support.running import Server, heard

PEOPLE = ["human"] * 3


@pytest.fixture
def table(server):
    return server.table(PEOPLE, initiation=True)


def test_only_people_get_tokens_and_only_the_actor_gets_moves(server):
    table = server.table(["human", "human", "bot:easy"])
    assert [bool(token) for token in table.tokens] == [True, True, False]
    assert [len(table.look(seat)["moves"]) for seat in (0, 1, None)] == [2, 0, 0]
    assert [len(table.look(seat)["view"]["tiles"]) for seat in (0, 1, None)] == [2, 2, 0]


def test_a_game_with_bots_runs_to_a_record_that_replays(server):
    table = server.table(["bot:normal", "human", "bot:easy", "bot:random"], preset="japanese-text")
    end = table.play()
    text = table.send(None, "/record").content
    state = replay(text).history.state
    assert (state.scores(), state.places()) == (end["scores"], end["places"])
    assert b"?" not in text
    late = table.send(1, "/moves", {"id": "late", "version": end["version"], "move": "go 1"})
    assert late.status_code == 409
    frames = server.http.post("/api/replays", content=text).json()["frames"]
    assert (frames[-1]["scores"], frames[0]["view"]["step"]) == (end["scores"], "keep")


def test_an_unfinished_record_hides_what_the_caller_has_not_seen(server):
    table = server.table(PEOPLE)
    assert [table.send(s, "/record").text.count("traveller ?") for s in (0, None)] == [4, 6]
    assert replay(table.send(0, "/record").content).unseen_at is not None


def test_the_host_closes_a_table_which_opens_its_record(server):
    table = server.table(PEOPLE)
    assert table.send(1, "/close", {}).status_code == 403
    now = table.waiting()
    assert table.send(0, "/close", {}).json()["over"]
    assert "?" not in table.send(None, "/record").text
    assert table.move(now, now["moves"][0]).status_code == 409


def test_each_refusal_has_its_status_and_changes_nothing(table):
    now = table.waiting()
    actor, other = now["actor"], (now["actor"] + 1) % 3
    body = {"id": "a", "version": 0, "move": "go 4"}
    table.tokens.append("not-a-token")
    replies = [
        (400, table.send(actor, "/moves", {"id": "a", "move": "go 4"})),
        (400, table.send(actor, "/moves", body | {"version": "0"})),
        (401, table.send(None, "/moves", body)),
        (401, table.send(3, "/moves", body)),
        (401, table.send(3)),
        (403, table.send(other, "/moves", body)),
        (404, table.server.http.get("/api/tables/nowhere")),
        (409, table.send(actor, "/moves", body | {"version": 7})),
        (413, table.send(actor, "/moves", body | {"move": "x" * 70_000})),
        (422, table.send(actor, "/moves", body | {"move": "go 20"})),
    ]
    assert [reply.status_code for _, reply in replies] == [status for status, _ in replies]
    assert all(reply.json()["message"] for _, reply in replies)
    assert replies[-1][1].json()["rule"] == "TK-22"
    assert table.waiting() == now


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "chess"}, "no game called “chess”"),
        ({"seats": ["human"]}, "cannot be played by 1"),
        ({"seats": ["human", "bot:/tmp/bot.py"]}, "bot:easy"),
        ({"options": {"speed": 1}}, "no option “speed”"),
        ({"options": {"gastronomy": {}}}, "gastronomy cannot be"),
        ({"names": ["a"]}, "1 names for 3 seats"),
        ({"names": ["a" * 25, "", ""]}, "24 characters"),
        ({"names": ["a\x1b[2J", "", ""]}, "control character"),
        ({"seats": "human"}, "seats"),
    ],
)
def test_a_bad_new_table_names_its_cause(server, change, cause):
    reply = server.http.post("/api/tables", json={"game": "tokaido", "seats": PEOPLE} | change)
    assert reply.status_code == 400
    assert cause in reply.json()["message"]


@pytest.mark.parametrize(
    "content", [b"", b"{", b"[" * 50_000, b"\xff\xfe", b'{"game": "\\ud800", "seats": []}'], ids=len
)
def test_a_malformed_body_gets_400(server, content):
    headers = {"Content-Type": "application/json"}
    assert server.http.post("/api/tables", content=content, headers=headers).status_code == 400


def test_a_body_with_no_stated_length_is_cut_off_at_the_limit(server):
    assert server.http.post("/api/tables", content=iter([b" " * 40_000] * 2)).status_code == 413
    assert server.http.post("/api/replays", content=b"#" * 1_000_001).status_code == 413


def test_a_broken_record_is_refused_in_the_callers_language(server):
    text = "game: tokaido\nplayers: 2\n\n1 go 3\n"
    reply = server.http.post("/api/replays", content=text, headers={"Accept-Language": "fr, ja-JP"})
    assert (reply.status_code, reply.json()["line"], reply.json()["rule"]) == (400, 4, "TK-11")
    assert reply.json()["message"].startswith("4行目")


def test_a_repeated_id_applies_once_even_after_an_undo(table):
    now = table.waiting()
    assert [table.move(now, "go 4", id="a").json()["version"] for _ in range(2)] == [1, 1]
    assert table.move(now, "go 7", id="a").status_code == 409
    assert table.send(now["actor"], "/undo", {"version": 1}).json()["version"] == 2
    again = table.move(now, "go 4", id="a").json()
    assert (again["version"], again["view"]) == (2, now["view"])


def test_an_id_belongs_to_its_seat(table):
    table.move(table.waiting(), "go 4", id="a")
    assert table.move(table.waiting(), "go 7", id="a").json()["version"] == 2


def test_of_racing_moves_exactly_one_is_made(table):
    now = table.waiting()
    with ThreadPoolExecutor(4) as pool:
        replies = pool.map(lambda space: table.move(now, f"go {space}"), [4, 6, 7, 11])
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409]


def test_an_undo_past_a_draw_needs_everyones_consent(table):
    now = table.waiting()
    asker = now["actor"]
    one, other = (seat for seat in range(3) if seat != asker)
    drawn = table.move(now, "go 5").json()["view"]

    def answer(seat, agree):
        return table.send(seat, "/undo/answer", {"version": 1, "agree": agree}).json()

    table.send(asker, "/undo", {"version": 1})
    assert (answer(one, False)["undo_request"], answer(other, True)["error"]) == (
        None,
        "no-undo-request",
    )
    table.send(asker, "/undo", {"version": 1})
    assert answer(asker, True)["undo_request"]["waiting"] == [one, other]
    assert answer(one, True)["view"] == drawn
    assert answer(other, True)["view"] == now["view"]


def test_the_socket_sends_moves_in_order_and_the_whole_state_after_an_undo_or_a_gap(table):
    with table.listen(None, after=None) as socket:
        assert heard(socket)["log"] == table.look()["log"]
        for move in ("go 4", "go 7"):
            now = table.waiting()
            table.move(now, move)
        first, second = heard(socket), heard(socket)
        assert (first["version"], second["version"]) == (1, 2)
        assert [event["key"] for event in second["events"]] == ["walked", "farmed"]
        assert ["by" in event for event in second["events"]] == [True, False]
        assert second["events"][0]["by"] == second["events"][0]["values"]["seat"]
        table.send(now["actor"], "/undo", {"version": 2})
        assert heard(socket) == table.look()
    with table.listen(0, after=1) as socket:
        assert heard(socket) == table.look(0)


def test_the_socket_tells_each_listener_only_their_own_secrets(table):
    now = table.waiting()
    with table.listen(now["actor"], None) as own, table.listen(None, None) as watcher:
        heard(own), heard(watcher)
        table.move(now, "go 14")
        dish = heard(own)["events"][-1]["values"]["meal"][0]
        assert dish not in json.dumps(heard(watcher))


def test_the_socket_refuses_an_unknown_token(table):
    table.tokens.append("not-a-token")
    with table.listen(3, after=0) as socket, pytest.raises(ConnectionClosed) as closed:
        heard(socket)
    assert closed.value.rcvd.code == 4401


def test_scripts_are_served_as_scripts_whatever_the_system_calls_them(tmp_path):
    misled = "import mimetypes; mimetypes.add_type('text/plain', '.js')"
    command = [sys.executable, "-c", f"{misled}; from insuto.cli import main; main()", "serve"]
    with Server(tmp_path / "insuto.sqlite3", command) as server:
        script = server.http.get("/").text.split('src="./')[1].split('"')[0]
        assert server.http.get(script).headers["Content-Type"].startswith("text/javascript")


def test_other_sites_are_refused(server, table):
    assert server.http.get("/api/health", headers={"Origin": "http://a.example"}).status_code == 403
    assert server.http.get("/api/health", headers={"Host": "a.example"}).status_code == 403
    with pytest.raises(InvalidStatus), table.listen(None, 0, origin="http://a.example"):
        pass
    assert "default-src 'self'" in server.http.get("/").headers["content-security-policy"]
