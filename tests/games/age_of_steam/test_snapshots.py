"""Snapshots name what they hold."""

import json

import pytest

import insuto
from tests.games.age_of_steam.positions import GAME, building

pytestmark = pytest.mark.slow


def snapshot():
    table = building("southern-china", s0="support").put("haikou", "yellow").play("token build")
    table.build("-1,10 1-4", "-1,9 1-4")
    return table.state.snapshot()


def test_a_snapshot_names_stops_tiles_colours_and_actions():
    saved = snapshot()["state"]
    assert saved["cubes"] == {"haikou": {"yellow": 1}}
    assert saved["tiles"] == {"-1,10": "track 1-4", "-1,9": "track 1-4"}
    assert saved["links"] == [[0, "haikou", "nanning", 1, None, ["-1,10 1-4", "-1,9 1-4"]]]
    assert saved["companies"][0]["action"] == "support"
    assert saved["map"] == {"tokens": [0, 0, 0], "bought": [["extra-build"], [], []]}


@pytest.mark.parametrize(
    "name", ["haikou", "yellow", "track 1-4", "-1,10", "support", "extra-build", "light-1"]
)
def test_a_snapshot_with_an_unknown_name_is_refused(name):
    damaged = json.loads(json.dumps(snapshot()).replace(f'"{name}"', '"unknown"'))
    with pytest.raises(insuto.Problem) as refused:
        GAME.restore(damaged)
    assert refused.value.key == "bad-snapshot"
