"""Every route and socket of a real server answers anything with a result or a clear refusal."""

import json
import re
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import insuto
from insuto.kernel.records import record
from tests.support.damage import (
    VALUES,
    WORDS,
    assert_clear,
    damaged,
    mistyped,
    noises,
    played,
    rngs,
    saved,
)
from tests.support.running import SETTING_OUT, Server, heard, refused

PEOPLE = ["human", "human", "open"]
NEW_TABLE = {
    "game": "tokaido",
    "seats": PEOPLE,
    "names": ["Ann", "", "右"],
    "options": {"initiation": True},
    "record": SETTING_OUT,
    "at": 3,
    "hints": True,
    "clock": 600,
    "password": "none is needed",
}
AT_THE_START = {"version": 0}
JSON_BODIES = {
    "/api/tables": NEW_TABLE,
    "/api/qr": {"link": "http://games.example/#/table/1/2"},
    "/api/tables/{table_id}/moves": AT_THE_START | {"id": "a", "move": "go 4", "then": []},
    "/api/tables/{table_id}/warning": AT_THE_START | {"move": "go 4"},
    "/api/tables/{table_id}/undo": AT_THE_START,
    "/api/tables/{table_id}/undo/answer": AT_THE_START | {"agree": True},
    "/api/tables/{table_id}/join": {"invitation": "INVITATION", "seat": 2, "name": "Cy"},
    "/api/tables/{table_id}/seats/{seat}/hand": {"to": "friend"},
    "/api/tables/{table_id}/seats/{seat}/link": {"retry_key": "a" * 20},
    "/api/tables/{table_id}/invitation": {"retry_key": "a" * 20},
    "/api/tables/{table_id}/settings": {"name": "Friday", "chat_hidden": True},
    "/api/tables/{table_id}/chat": {"id": "a", "text": "Hello"},
    "/api/tables/{table_id}/clock": {"paused": True},
    "/api/tables/{table_id}/clock/bot": AT_THE_START,
    # The server is allowed no host for notices, so it posts to none.
    "/api/tables/{table_id}/notices": {"url": None, "form": "slack", "after": 9, "language": "ja"},
    "/api/games/{game_id}/lessons/{name}/{step_id}": {"moves": ["go 1"], "show": False},
    "/api/games/{game_id}/score-sheet": {
        "players": 3,
        "options": {"gourmet_counts": "paid"},
        "entries": {"traveller": ["satsuki"], "meals": ["1 2", "3"], "donations": [4, "2+1"]},
    },
    "/api/games/{game_id}/calculators/{name}": {"players": 3, "entries": {"cash": ["4"]}},
}
RECORD_ROUTES = [
    "/api/replays",
    "/api/replays/review?seat=0&part=0",
    "/api/replays/mistake?at=0",
    "/api/replays/position?at=0",
    "/api/replays/compare?at=0&answer=go+1&other=go+2",
]
JSON = {"Content-Type": "application/json"}
fewer = settings(max_examples=settings().max_examples // 4)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One of its own, which must have logged no traceback by the end."""
    with Server(tmp_path_factory.mktemp("fuzz") / "insuto.sqlite3") as running:
        running.paths = running.http.get("/api/openapi.json").json()["paths"]
        running.step = running.http.get("/api/games/tokaido/lessons/basics").json()["steps"][0]
        yield running


def usual_values(server, table):
    return {
        "table_id": table.id,
        "game_id": "tokaido",
        "name": "basics",
        "step_id": server.step["id"],
        "language": "ja",
        "seat": 0,
        "part": 0,
        "at": 0,
        "answer": "go 1",
        "other": "go 2",
        "preset": "japanese-text",
    }


def answered(reply):
    assert reply.status_code < 500, (reply.request.url, reply.request.content[:500], reply.text)
    if reply.status_code >= 400:
        assert reply.json()["error"]
        assert_clear(reply.json()["message"])
    return reply


def escaped(value):
    return quote(saved(str(value)), safe="")


def test_every_route_that_takes_json_is_listed_here(server):
    posts = {path: each["post"] for path, each in server.paths.items() if "post" in each}
    bodies = {path: post.get("requestBody", {}).get("content", {}) for path, post in posts.items()}
    assert {path for path in bodies if "application/json" in bodies[path]} == set(JSON_BODIES)


@pytest.mark.parametrize("route", JSON_BODIES)
def test_a_damaged_body(server, route):
    tables = [server.create(**NEW_TABLE)]

    @fewer
    @given(rngs, noises)
    def check(rng, noise):
        table = tables[-1]
        path = route.format(**usual_values(server, table))
        body = json.loads(json.dumps(JSON_BODIES[route]).replace("INVITATION", table.invitation))
        wrong = json.dumps(damaged(body, rng))
        for content in (mistyped(json.dumps(body), rng, noise), wrong):
            headers = JSON | {"Authorization": f"Bearer {table.host}"}
            reply = answered(server.http.post(path, content=saved(content), headers=headers))
            if reply.is_success and route.endswith(("moves", "join", "link")):
                tables.append(server.create(**NEW_TABLE))
        assert table.look()["view"]

    check()


def test_odd_values_in_every_path_and_query(server, size):
    odd = size(["-1", "9" * 5000, "\0", "\ud800"], VALUES)
    for route, methods in server.paths.items():
        for method, described in methods.items():
            table = server.create(**NEW_TABLE)
            usual, parameters = usual_values(server, table), described.get("parameters", [])
            asked = [each["name"] for each in parameters if each["in"] == "query"]
            address = f"{route}?{'&'.join(f'{name}={{{name}}}' for name in asked)}"
            headers = {"Authorization": f"Bearer {table.host}"}
            for name in re.findall(r"{(\w+)}", address):
                for value in odd:
                    path = address.format(**usual | {name: escaped(value)})
                    body = JSON_BODIES.get(route)
                    answered(server.http.request(method, path, json=body, headers=headers))
    for value in odd:
        answered(server.http.get(f"/assets/{escaped(value)}"))


@pytest.mark.parametrize(
    "name", ["Authorization", "Accept-Language", "Content-Type", "Origin", "Host", "Range"]
)
def test_odd_headers(server, name):
    table = server.create(**NEW_TABLE)
    for value in (b"x", b"Bearer \xff", b"[", b",;q=", b"bytes=9-1", b"a/json; charset=" * 200):
        for path in ("/", "/api/games/tinners-trail/data/cornwall"):
            assert server.http.get(path, headers={name: value}).status_code < 500
        path = f"/api/tables/{table.id}/chat"
        answered(server.http.post(path, content=b'{"text": "\xff"}', headers={name: value}))


@pytest.mark.parametrize("game_id", insuto.game_ids())
def test_damaged_options_records_and_files(server, game_id):
    game, history = insuto.game(game_id), played(game_id)
    options = {name: option.default for name, option in game.options.items()}
    text = record.write(history.state.setup, [(e.actor, e.text) for e in history.entries[:9]])
    file = game.data_file().read_text(encoding="utf-8") if game.data_option else ""

    @settings(max_examples=settings().max_examples // 10)
    @given(rngs, noises)
    def check(rng, noise):
        typed = mistyped(text, rng, noise)
        for more in ({"options": damaged(options, rng)}, {"record": typed}):
            body = json.dumps({"game": game_id, "seats": PEOPLE} | more)
            answered(server.http.post("/api/tables", content=body, headers=JSON))
        for path in RECORD_ROUTES:
            answered(server.http.post(path, content=saved(typed)))
        content = saved(mistyped(file, rng, noise))
        answered(server.http.post(f"/api/games/{game_id}/data", content=content))

    check()


def test_only_the_servers_own_machine_plays_on_from_a_snapshot(server):
    state = played("tokaido").rewound(30).state
    text = record.write(state.setup, [], snapshot=json.dumps(state.snapshot()))
    body = {"game": "tokaido", "seats": PEOPLE, "record": text}
    proxied = {"X-Forwarded-For": "203.0.113.1"}
    reply = server.http.post("/api/tables", json=body, headers=proxied)
    assert refused(reply) == (403, "record-has-snapshot")
    assert server.http.post("/api/replays", content=text, headers=proxied).status_code == 200
    assert server.create(**body).look()["scores"] == state.scores()


def test_a_damaged_greeting_and_any_message_after_it(server):
    table = server.create(**NEW_TABLE)
    greeting = {"token": table.host, "after": 0}

    @given(rngs, noises)
    def check(rng, noise):
        table_id = table.id if rng.random() < 0.9 else escaped(rng.choice(WORDS))
        address = f"ws://127.0.0.1:{server.port}/api/tables/{table_id}/live"
        typed = mistyped(json.dumps(greeting), rng, noise)
        first = rng.choice([json.dumps(damaged(greeting, rng)), saved(typed)])
        if table_id in ("", "%2F", ".."):  # These name no route, so the handshake is refused.
            return
        with connect(address, proxy=None) as socket:
            try:
                socket.send(first)
                socket.send(saved(noise))
                message = heard(socket)
                assert message == {"pong": True} or message["version"] == 0
            except ConnectionClosed as closed:
                assert closed.rcvd.code in (4400, 4401, 4404)
                assert closed.rcvd.reason

    check()
