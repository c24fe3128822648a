"""What a contributor may do to a copy of the package: add a map, add a tile, reorder a map."""

import json
import lzma
import os
import shutil
import subprocess
import sys

import pytest

from tests.games.age_of_steam.positions import GAME
from tests.support.shared import ROOT

pytestmark = pytest.mark.slow

RESTORE = """
import json, sys
import insuto

game = insuto.game("age-of-steam")
print(json.dumps([game.restore(each).view(None) for each in json.load(sys.stdin)]))
"""
START_ON_THE_NEW_MAP = """
import json
import insuto

game = insuto.game("age-of-steam")
copied = game.start(3, map=game.data_file("short-line")).view(None)
named = game.start(3, map="short-line").view(None)
print(json.dumps([list(game.data_option.built_in), named, copied]))
"""
NEW_RULES = """
from insuto.games.age_of_steam.rules.map_rules import MapRules

class ShortLine(MapRules):
    def rounds(self, players):
        return 2
"""
NEW_VIEW = """
from insuto.games.age_of_steam.view.map_view import MapView

class ShortLineView(MapView):
    def fields(self, position):
        return {"last_round": position.options.rounds}
"""


@pytest.fixture
def package(tmp_path):
    """The game's folder in a copy of the source."""
    ignore = shutil.ignore_patterns("static", "__pycache__")
    shutil.copytree(ROOT / "src/insuto", tmp_path / "insuto", ignore=ignore)
    return tmp_path / "insuto/games/age_of_steam"


def run(package, script, given=None):
    done = subprocess.run(
        [sys.executable, "-c", script],
        input=json.dumps(given),
        env=os.environ | {"PYTHONPATH": str(package.parents[2])},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return json.loads(done.stdout)


def test_a_new_folder_is_a_new_map(package):
    folder = shutil.copytree(package / "maps/rust_belt", package / "maps/short_line")
    board = json.loads((folder / "map.json").read_bytes())
    (folder / "map.json").write_text(json.dumps(board | {"rules": {"hooks": "short-line"}}))
    (folder / "rules.py").write_text(NEW_RULES)
    (folder / "view.py").write_text(NEW_VIEW)
    maps, view, from_its_file = run(package, START_ON_THE_NEW_MAP)
    assert maps[0] == "southern-china" and {"rust-belt", "short-line"} <= set(maps)
    assert view["rounds"] == view["last_round"] == 2
    assert from_its_file == view


def in_any_order(view):
    """A view without what depends on the order of a map file."""
    board = view["map"]
    special_links = {each["id"]: each for each in board["special_links"]}
    return view | {
        "stops": {stop["id"]: stop for stop in view["stops"]},
        "map": board | {"blocked": len(board["blocked"]), "special_links": special_links},
    }


def test_snapshots_open_after_a_tile_is_added_and_the_maps_are_reordered(package):
    tiles = package / "rules/tiles.py"
    first, new_tile = "TILES: Final = [", '("town-5", PRINTED_TOWN, 2, "01234"),'
    tiles.write_text(tiles.read_text().replace(first, first + new_tile))
    for path in package.glob("maps/*/map.json"):
        board = json.loads(path.read_bytes())
        for key in ("hexes", "cities", "towns", "special_links"):
            board[key].reverse()
        path.write_text(json.dumps(board))
    frozen = lzma.decompress(
        (ROOT / "tests/fixtures/snapshots-1/age-of-steam.jsonl.xz").read_bytes()
    )
    old = [each for line in frozen.splitlines() for each in json.loads(line)["snapshots"].values()]
    states = [GAME.restore(each) for each in old]
    views = run(package, RESTORE, old + [state.snapshot() for state in states])
    assert any(view["links"] for view in views)
    for state, view in zip(states * 2, views, strict=True):
        assert view["tiles"].pop("town-5") == 2
        assert in_any_order(view) == in_any_order(state.view(None))
