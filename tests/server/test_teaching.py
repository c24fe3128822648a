"""The routes of lessons and reviews."""

import pytest

import insuto
from tests.support.teaching import played, written

LESSON = "/api/games/tokaido/lessons/basics"


def test_a_wrong_try_is_refused_as_at_a_table(server):
    japanese = {"Accept-Language": "ja"}
    reply = server.http.post(f"{LESSON}/farm", json={"moves": ["go 15"]}, headers=japanese)
    assert (reply.status_code, reply.json()["rule"]) == (422, "TK-22")
    assert "旅籠" in reply.json()["message"]


@pytest.mark.parametrize(
    ("path", "named"),
    [
        ("/api/games/chess/lessons/basics/farm", "chess"),
        ("/api/games/tokaido/lessons/advanced/farm", "advanced"),
        (f"{LESSON}/harbour", "harbour"),
        (f"{LESSON}/farm?preset=house", "house"),
    ],
)
def test_an_unknown_name_is_named(server, path, named):
    reply = server.http.post(path, json={})
    assert reply.status_code == 400
    assert named in reply.json()["message"]


def test_a_review_comes_in_parts_and_refuses_bad_input(server):
    record = written(played(insuto.game("tokaido"), 0))

    def ask(content=record, **query):
        query = {"seat": 0, "part": 0} | query
        return server.http.post("/api/replays/review", params=query, content=content)

    first = ask().json()
    assert ask(part=first["parts"] - 1).json()["chart"][-1]["at"] == first["length"]
    refused = [ask(part=first["parts"]), ask(seat=3), ask(seat=-1), ask(b"not a record")]
    assert [reply.status_code for reply in refused] == [400] * 4
