"""Invitations, links, stand-ins, chat, the clock, hints, rematch and deletion."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

import insuto
from tests.support.running import SETTING_OUT, Table, eventually, heard, refused


@pytest.fixture
def table(server):
    return server.create(seats=["human"] * 3, record=SETTING_OUT)


def join(table, seat, name="", invitation=None):
    body = {"invitation": invitation or table.invitation, "seat": seat, "name": name}
    return table.send(None, "/join", body)


@pytest.mark.parametrize("game", insuto.game_ids())
def test_friends_join_play_hand_over_and_play_again_in_every_game(server, game):
    table = server.create(game=game, seats=["open"] * 3, clock=600)
    assert not table.look()["clock"]["running"]
    table.tokens = [join(table, seat, f"P{seat}").json()["token"] for seat in range(3)]
    now = table.play(until=lambda now: now["version"] > 3)
    assert (now["clock"]["running"], now["seats"][2]["name"]) == (True, "P2")
    seat = now["actor"]
    table.do(seat, f"/seats/{seat}/hand", {"to": "bot:easy"})
    assert table.waiting()["version"] > now["version"]
    assert table.call(table.host, "/close", {}).json()["closed"]
    again = Table(server, table.do(1, "/rematch")["rematch"], table.tokens)
    assert [(each["name"], each["bot"]) for each in again.look(2)["seats"]] == [
        (f"P{number}", None) for number in range(3)
    ]
    assert again.look()["version"] == 0
    assert table.do(2, "/rematch")["rematch"] == again.id


def test_a_seat_goes_to_one_of_those_who_race_for_it_and_only_by_invitation(server):
    table = server.table(["human", "open", "open", "bot:easy"])
    assert refused(join(table, 1, invitation=table.tokens[0])) == (401, "unknown-invitation")
    assert refused(table.call(table.invitation)) == (401, "unknown-token")
    with ThreadPoolExecutor(3) as pool:
        replies = list(pool.map(lambda name: join(table, 1, name), "abc"))
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409]
    assert [join(table, seat).status_code for seat in (0, 3, 4, -1)] == [409, 409, 400, 400]
    assert refused(join(table, 2, "\u202eabc")) == (400, "name-has-controls")
    renewed = table.do(0, "/invitation")["invitation"]
    assert [join(table, 2, "", key).status_code for key in (table.invitation, renewed)] == [
        401,
        200,
    ]
    assert table.look()["version"] == 0


def test_a_reissued_link_voids_the_old_one_on_every_route_and_socket_and_is_logged(table):
    assert refused(table.send(2, "/seats/1/link", {})) == (403, "not-your-seat")
    with table.listen(1) as socket:
        heard(socket)
        token = table.do(0, "/seats/1/link")["token"]
        with pytest.raises(ConnectionClosed, match="4401"):
            heard(socket)
    table.move(table.waiting(), "go 4")
    move = {"id": "a", "version": 1, "move": "go 7"}
    replies = table.send(1), table.send(1, "/record"), table.send(1, "/moves", move)
    assert [reply.status_code for reply in replies] == [401] * 3
    assert table.call(token, "/moves", move).status_code == 200
    assert table.notes() == ["link-reissued"]


def test_the_hosts_powers_follow_their_new_link_and_are_nobody_elses(table):
    old, new = table.host, table.do(0, "/seats/0/link")["token"]
    for token, status in ((old, 401), (None, 401), (table.tokens[1], 403)):
        replies = [table.call(token, route, {}) for route in ("/close", "/invitation")]
        replies.append(table.call(token, "/seats/1/hand", {"to": "open"}))
        replies.append(table.call(token, "/notices", {"url": None}))
        replies.append(table.call(token, method="DELETE"))
        assert {reply.status_code for reply in replies} == {status}
    assert table.call(new, "/close", {}).status_code == 200


def test_a_friend_plays_a_seat_until_it_is_taken_back_and_gets_no_other_power(table):
    friend = table.do(0, "/seats/0/hand", {"to": "friend"})["token"]
    for route in ("/close", "/seats/0/link", "/seats/0/back"):
        assert table.call(friend, route, {}).status_code == 403
    assert table.send(0, "/seats/1/hand", {"to": "friend"}).status_code == 403
    assert (
        table.call(friend, "/moves", {"id": "a", "version": 0, "move": "go 4"}).status_code == 200
    )
    table.do(0, "/seats/0/back")
    assert table.call(friend).status_code == 401
    assert table.notes() == ["handed-to-friend", "taken-back"]


def test_a_bot_plays_a_seat_until_it_is_taken_back(table):
    table.do(1, "/seats/1/hand", {"to": "bot:normal"})
    table.move(table.waiting(), "go 14")
    assert table.play(until=lambda now: now["actor"] == 2)["may_undo"] == [0]
    assert refused(table.send(1, "/undo", {"version": table.look()["version"]}))[0] == 403
    table.do(1, "/seats/1/back")
    assert table.play(until=lambda now: now["actor"] == 1)["moves"]


def test_the_host_frees_a_seat_for_someone_else(table):
    table.do(0, "/seats/2/hand", {"to": "open"})
    assert (table.send(2).status_code, join(table, 2).status_code) == (401, 200)


@pytest.mark.parametrize(("move", "warning"), [("go 5", "reveal"), ("go 7", "turn")])
def test_a_move_that_ends_free_undo_has_a_warning(server, table, move, warning):
    body = {"version": 0, "move": move}
    assert table.do(0, "/warning", body) == {"warning": warning}
    assert table.send(1, "/warning", body).status_code == 403
    alone = server.create(seats=["human", "bot:easy", "bot:easy"], record=SETTING_OUT)
    assert alone.do(0, "/warning", body) == {"warning": None}


def test_chat_is_public_said_once_and_leaves_the_version_alone(table):
    line = {"id": "a", "text": " <b>こんにちは</b>\r\n\x1b "}
    with table.listen(None, after=0) as socket:
        socket.send("ping")
        assert heard(socket) == {"pong": True}
        table.do(1, "/chat", line), table.do(1, "/chat", line)
        message = heard(socket)
    assert (message["version"], message["events"]) == (0, [])
    assert message["notes"] == table.look()["notes"]
    assert message["notes"][0]["values"] == {"seat": 1, "text": "<b>こんにちは</b> "}
    assert refused(table.send(None, "/chat", line)) == (401, "token-needed")
    assert refused(table.send(1, "/chat", {"text": " "})) == (400, "chat-empty")
    assert refused(table.send(1, "/chat", {"text": "x" * 501})) == (400, "chat-too-long")


def test_a_bot_is_let_in_only_once_the_time_is_up_and_only_for_that_turn(server, table):
    now = {"version": 0}
    assert refused(table.send(1, "/clock/bot", now)) == (409, "no-clock")
    slow = server.create(seats=["human"] * 3, record=SETTING_OUT, clock=3600)
    assert refused(slow.send(1, "/clock/bot", now)) == (409, "time-is-left")

    table = server.create(seats=["human"] * 3, record=SETTING_OUT, clock=1)
    assert eventually(lambda: table.look()["clock"]["left"] == 0)
    assert table.do(0, "/clock", {"paused": True})["version"] == 0
    assert refused(table.send(1, "/clock/bot", now)) == (409, "time-is-left")
    table.do(2, "/clock", {"paused": False})
    assert table.send(None, "/clock/bot", now).status_code == 401
    table.do(1, "/clock/bot", now)
    assert eventually(lambda: table.look()["actor"] == 1)
    assert table.play(until=lambda now: now["actor"] == 0)["moves"]
    assert table.notes() == ["clock-paused", "clock-resumed", "out-of-time"]


def test_a_hint_is_for_the_seat_to_act_and_is_logged_without_a_new_version(server, table):
    advice = table.do(0, "/hint")
    assert advice == table.do(0, "/hint")
    assert advice["hints"][0]["move"] in table.look(0)["moves"]
    assert (advice["version"], table.look()["version"], table.notes()) == (0, 0, ["hint-used"])
    assert refused(table.send(1, "/hint", {})) == (403, "not-your-turn")
    without = server.create(seats=["human"] * 3, record=SETTING_OUT, hints=False)
    assert refused(without.send(0, "/hint", {})) == (403, "hints-off")
    assert (table.look()["hints"], without.look()["hints"]) == (True, False)


def test_a_rematch_waits_for_the_end_and_a_deleted_table_is_gone(table):
    assert refused(table.send(0, "/rematch", {})) == (409, "rematch-too-soon")
    assert table.call(table.host, method="DELETE").status_code == 200
    assert refused(table.send(0)) == (404, "unknown-table")


def test_no_route_lists_tables(server, table):
    paths = server.http.get("/api/openapi.json").json()["paths"]
    plain = [path for path, methods in paths.items() if "get" in methods and "{" not in path]
    assert plain
    assert not any(table.id in server.http.get(path).text for path in [*plain, "/api/tables"])
