"""The map in examples/fenland, found through its entry point. It is plain Python on any build."""

import json
import os
import subprocess
import sys
import tomllib

import pytest

from tests.support.shared import ROOT

pytestmark = pytest.mark.slow

FENLAND = ROOT / "examples/fenland"
SCRIPT = """
import json, pickle
import insuto
from insuto.lab.conformance import check_game
from insuto.service import catalogue
from tests.games.age_of_steam.positions import building
from tests.support.scripts import say

game = insuto.game("age-of-steam")
table = building("fenland")
table.build("0,1 4-5")
cost = table.build("1,0 0-2")
try:
    table.play("build 1,0", "track 0-2 1-3")
except insuto.IllegalMove as refusal:
    refused = [refusal.rule, refusal.message("ja")]
setup = game.start(map="fenland").setup
end = check_game(setup, 1, "normal", close_looks=1).state
print(json.dumps({
    "counts": catalogue.game_info(game.id)["data"]["built_in"],
    "cost": cost,
    "refused": refused,
    "rounds": pickle.loads(pickle.dumps(end)).view(None)["round"],
    "rules": [
        [say(each, "en", key) for key in ("rule-AS-5", "rule-FN-2")]
        for each in (setup, game.start(map="japan").setup)
    ],
    "lessons": list(game.coach().lessons),
}))
"""


def test_a_map_from_another_package_is_listed_worded_and_played(tmp_path):
    project = tomllib.loads((FENLAND / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    ((group, maps),) = project["entry-points"].items()
    info = tmp_path / "insuto_fenland-1.0.dist-info"  # What pip would write.
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: insuto-fenland\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[{group}]\nfenland = {maps['fenland']}\n")
    paths = [tmp_path, FENLAND, ROOT, os.environ.get("PYTHONPATH")]
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, filter(None, paths)))},
        stdout=subprocess.PIPE,
        check=True,
    )
    found = json.loads(done.stdout)
    assert next(iter(found["counts"])) == "southern-china" and found["counts"]["fenland"] == [3]
    assert (found["cost"], found["rounds"]) == (5, 5)
    assert found["refused"] == ["FN-3", "湿地に敷ける線路は1つだけです。"]
    assert found["rules"] == [
        ["The game lasts 5 rounds.", "The first tile on a marsh costs $5."],
        ["The game lasts 10 rounds with 3 players, and 8 with 4.", ""],
    ]
    assert "basics" in found["lessons"]
