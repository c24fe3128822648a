"""A table that goes on from a position in a record."""

import pytest

from tests.support.running import Table

RECORD = """game: tokaido
players: 3
options: initiation=true

* queue 1
* queue 2
* queue 3
1 go 4
2 go 7
"""


def create(server, **change):
    body = {"game": "tokaido", "seats": ["human"] * 3, "record": RECORD} | change
    return server.http.post("/api/tables", json=body)


def test_a_table_goes_on_from_a_record_and_undo_stops_at_its_start(server):
    table = Table(server, **create(server, record=RECORD + "#" * 100_000).json())
    now = table.waiting()
    assert (now["actor"], now["may_undo"], now["options"]["initiation"]) == (2, [], True)
    assert table.send(1, "/undo", {"version": 0}).status_code == 409
    assert table.move(now, "go 6").json()["may_undo"] == [2]
    assert table.send(None, "/record").text.endswith("1 go 4\n2 go 7\n3 go 6\n")


def test_at_keeps_the_first_moves_of_the_record(server):
    assert Table(server, **create(server, at=4).json()).look()["actor"] == 1


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"game": "viticulture"}, "record-for-table"),
        ({"seats": ["human"] * 4}, "record-for-table"),
        ({"options": {"gastronomy": True}}, "record-has-options"),
        ({"record": RECORD + "3 go ?\n"}, "record-partial"),
        ({"record": RECORD + "3 go 40\n"}, "record-at-line"),
        ({"at": 6}, "record-at-range"),
        ({"at": -1}, "record-at-range"),
    ],
)
def test_a_record_that_does_not_fit_is_refused(server, change, error):
    reply = create(server, **change)
    assert (reply.status_code, reply.json()["error"]) == (400, error)
