"""What a real server sends is what the `types.py` modules declare, and OpenAPI describes it."""

import re

import pytest
from pydantic import TypeAdapter

import insuto
from insuto.server.types import Health, ServerInfo, SocketMessage
from insuto.service import types as service
from insuto.tables import types as tables
from insuto.teach import types as teach
from tests.support.running import SETTING_OUT
from tests.support.teaching import each_game, played, written


def checked(declared, text):
    return TypeAdapter(declared).validate_json(text, strict=True, extra="forbid")


def reply_of(declared, reply):
    assert reply.is_success, reply.text
    return checked(declared, reply.text)


@pytest.fixture(scope="module")
def description(server):
    return server.http.get("/api/openapi.json").json()


def test_the_check_refuses_an_extra_key_at_any_depth(server):
    text = server.table(["human"] * 3).send(0).text
    with pytest.raises(ValueError, match=r"seats\.0\.extra"):
        checked(tables.WholeState, text.replace('"free":', '"extra":1,"free":'))


def test_the_replies_that_need_no_table(server):
    reply_of(Health, server.http.get("/api/health"))
    reply_of(ServerInfo, server.http.get("/api/server"))
    for game in reply_of(service.Catalogue, server.http.get("/api/games"))["games"]:
        if data := game["data"]:
            path = f"/api/games/{game['id']}/data"
            file = server.http.get(f"{path}/{data['default']}").content
            reply_of(service.CheckedData, server.http.post(path, content=file))


def test_a_refusal_with_its_rule_and_line(server):
    reply = server.http.post("/api/replays", content="game: tokaido\nplayers: 3\n1 go 4")
    assert set(checked(service.Refusal, reply.text)) == {"error", "message", "rule", "line"}


@pytest.mark.parametrize("game", insuto.game_ids())
def test_the_replies_and_socket_messages_of_a_played_table(server, game):
    body = {"game": game, "seats": ["human"] * 3, "clock": 600}
    reply_of(service.CreatedTable, server.http.post("/api/tables", json=body))
    table = server.create(**body)
    with table.listen(1) as socket:
        assert "log" in checked(SocketMessage, socket.recv(60))
        for _ in range(5):
            now = reply_of(tables.WholeState, table.send(table.look()["actor"]))
            candidate = {"version": now["version"], "move": now["moves"][0]}
            reply_of(service.WarningReply, table.send(now["actor"], "/warning", candidate))
            reply_of(tables.Update, table.move(now, now["moves"][0]))
            assert "events" in checked(SocketMessage, socket.recv(60))
        socket.send("ping")
        assert checked(SocketMessage, socket.recv(60)) == {"pong": True}
    reply_of(tables.TableSummary, table.send(0, "/glance"))


def test_the_replies_about_the_people_at_a_table(server):
    table = server.create(seats=["human", "human", "open"], record=SETTING_OUT)
    invitation = reply_of(service.InvitationReply, table.send(0, "/invitation", {}))
    reply_of(service.JoinReply, table.send(None, "/join", {**invitation, "seat": 2}))
    reply_of(service.TokenReply, table.send(0, "/seats/2/link", {}))
    for to in ("bot:easy", "open"):
        reply_of(service.HandOverReply, table.send(0, "/seats/2/hand", {"to": to}))
    assert reply_of(service.HintReply, table.send(0, "/hint", {}))["hints"]
    table.move(table.look(0), "go 5")
    assert reply_of(tables.WholeState, table.send(0, "/undo", {"version": 1}))["undo_request"]
    reply_of(tables.WholeState, table.send(1, "/chat", {"text": "Hello"}))
    reply_of(tables.WholeState, table.send(0, "/close", {}))
    assert reply_of(tables.WholeState, table.send(0, "/rematch", {}))["rematch"]
    reply_of(service.DeletedReply, table.call(table.host, method="DELETE"))


@each_game
def test_the_replies_of_a_lesson(server, game):
    path = f"/api/games/{game.id}"
    name = reply_of(teach.Guide, server.http.get(f"{path}/guide"))["lessons"][0]["id"]
    steps = reply_of(teach.LessonOutline, server.http.get(f"{path}/lessons/{name}"))["steps"]
    step = next(step for step in steps if step["asks"])
    for body in ({}, {"show": True}):
        reply_of(teach.StepPage, server.http.post(f"{path}/lessons/{name}/{step['id']}", json=body))
    assert reply_of(list[teach.Question], server.http.get(f"{path}/questions"))


def test_the_replies_of_a_replay_and_a_review(server):
    record = written(played(insuto.game("tokaido"), 0, ("random", "normal", "normal")))
    assert reply_of(teach.Replay, server.http.post("/api/replays", content=record))["frames"]
    replies = (
        server.http.post("/api/replays/review", params={"seat": 0, "part": part}, content=record)
        for part in reversed(range(20))
    )
    assert any(reply_of(teach.ReviewPart, reply)["decisions"] for reply in replies)


def test_every_route_has_a_schema_for_its_reply_and_its_refusals(description):
    operations = [
        (path, each) for path, all_ in description["paths"].items() for each in all_.values()
    ]
    assert len(operations) > 30
    for path, operation in operations:
        success, *refusals = operation["responses"].values()
        ((media_type, content),) = success["content"].items()
        if media_type == "text/plain":
            assert content["schema"] == {"type": "string"}, path
        else:
            assert "$ref" in content["schema"].get("items", content["schema"]), path
        schemas = [each["content"]["application/json"]["schema"] for each in refusals]
        assert schemas == [{"$ref": "#/components/schemas/Refusal"}] * 2, path


def test_the_components_hold_every_reference_and_each_games_view(description):
    components = set(description["components"]["schemas"])
    assert set(re.findall(r"#/components/schemas/([\w.-]+)", str(description))) <= components
    views = {f"{id}-view" for id in insuto.game_ids() if insuto.game(id).view_type()}
    assert views
    assert views | {"SocketGreeting", "SocketMessage"} <= components
