"""A stored table still opens after the built-in board is corrected."""

import json
import lzma
import random

import pytest

import insuto
from tests.games.tinners_trail.positions import TINNERS, first_action, stocked, view
from tests.support.changed_package import ChangedPackage
from tests.support.rules import play
from tests.support.shared import ROOT

pytestmark = pytest.mark.slow

BOARD = "games/tinners_trail/maps/cornwall/board.toml"
SCILLY = """[areas.scilly]
name = "Scilly"
coastal = true
tin = 0
copper = 0
neighbours = []
centre = [-6.3, 49.9]

"""
RESTORE_AND_FINISH = """
import random
result = []
for snapshot in given:
    state = insuto.game("tinners-trail").restore(snapshot)
    result.append(state.view(None))
    state.playout(random.Random(0))
    state.audit()
"""
FINISH_STOCKING = """
state = insuto.game("tinners-trail").restore(given)
while state.view(None)["step"] == "stock":
    state.play("roll 0 0 2")
result = state.view(None)
"""


@pytest.fixture(scope="module")
def corrected(tmp_path_factory):
    """The board has a new first area, the others and a die reversed, and a face changed."""
    package = ChangedPackage(tmp_path_factory.mktemp("corrected"))
    text = package.read(BOARD)
    start, end = text.index("[areas.st_just]"), text.index("[beyond]")
    areas = [f"[areas.{area}" for area in text[start:end].split("[areas.")[1:]]
    package.write(BOARD, text[:start] + SCILLY + "".join(reversed(areas)) + text[end:])
    package.replace(BOARD, "tin = [0, 1, 1, 2, 2, 3]", "tin = [3, 2, 2, 1, 1, 0]")
    package.replace(BOARD, "copper = [0, 0, 1, 3, 4, 4]", "copper = [0, 0, 1, 2, 4, 4]")
    return package


def frozen_snapshots():
    path = ROOT / "tests/fixtures/snapshots-1/tinners-trail.jsonl.xz"
    games = map(json.loads, lzma.decompress(path.read_bytes()).splitlines())
    return [snapshot for game in games for snapshot in game["snapshots"].values()]


def fresh_snapshots():
    state, rng, snapshots = TINNERS.start(4), random.Random(2), []
    while state.actor != insuto.OVER:
        state.apply(rng.choice(state.legal_moves()))
        snapshots.append(state.snapshot())
    return snapshots[::3]


def apart_from_the_corrections(shown):
    areas = {area["id"]: area | {"neighbours": set(area["neighbours"])} for area in shown["areas"]}
    assert areas.pop("scilly", {"empty": True})["empty"]
    adits, figures = [*map(set, shown["adits"])], {**shown["figures"]}
    for counted in ("areas", "empty"):
        figures[counted] -= len(shown["areas"]) - len(areas)
    return shown | {"areas": areas, "adits": adits, "dice": None, "figures": figures}


@pytest.mark.parametrize(("version", "source"), [(1, frozen_snapshots), (2, fresh_snapshots)])
def test_a_snapshot_shows_the_same_position_on_a_corrected_board(corrected, version, source):
    snapshots = [each for each in source() if "data" not in each["options"]]
    assert {each.get("version", 1) for each in snapshots} == {version}
    views = corrected.run(RESTORE_AND_FINISH, snapshots)
    assert [area["id"] for area in views[0]["areas"][:2]] == ["scilly", "launceston"]
    assert any(shown["adits"] for shown in views)
    for snapshot, shown in zip(snapshots, views, strict=True):
        before = view(TINNERS.restore(snapshot))
        assert apart_from_the_corrections(shown) == apart_from_the_corrections(before)


def test_stocking_goes_on_over_a_reordered_board_and_stocks_each_area_once(corrected):
    """TT-15."""
    state = play(TINNERS.start(4), "order 1, order 2, order 3, order 4" + ", roll 0 0 2" * 4)
    shown = corrected.run(FINISH_STOCKING, state.snapshot())
    assert apart_from_the_corrections(shown) == apart_from_the_corrections(view(stocked()))


def test_a_version_1_snapshot_counts_by_the_order_of_its_own_file():
    area = {"name": "A", "coastal": True, "tin": 0, "copper": 0, "centre": [0, 0]}
    board = {
        "Dice": {"tin": ["5", 1], "copper": [2], "water": [3]},
        "prices": {"tin": [{"price": 4}], "copper": [{"price": 6}]},
        "pumps": {"stacks": [1, 1, 1, 1]},
        "investments": {"rows": [{"cost": cost, "points": [cost] * 4} for cost in (9, 7)]},
        "areas": {"West": area | {"neighbours": ["east"]}, "east": area | {"neighbours": ["west"]}},
    }
    state = play(TINNERS.start(3, data=board), "order 1, order 2, order 3, roll 5 2 3, roll 1 2 3")
    play(state, "adit west east, port west, pass, pass, pass, invest 9")
    snapshot = state.snapshot()
    data = snapshot["state"]
    first, second, third = data["players"]
    cubes = dict.fromkeys(["tin", "copper", "water"], (0, 0))
    released = data | {
        "round": 0,
        "price_rolls": [1, 0],
        "prices": [4, 6],
        "display": [2, 1, 0, 0],
        "area": -1,
        "high_bidder": -1,
        "ground": data["ground"] | cubes | {"owner": [-1, -1], "built": [2, 0], "adits": [0]},
        "players": [first, second, third | {"investments": [4]}],
    }
    assert TINNERS.restore(snapshot | {"version": 1, "state": released}).snapshot() == snapshot


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"camborne":', '"atlantis":'),
        ('"miner": ["fowey"]', '"miner": ["atlantis"]'),
        ('"miner": ["fowey"]', '"adit": ["fowey"]'),
        ('"miner": 1', '"dragon": 1'),
        ('["fowey", "caradon"]', '["fowey", "truro"]'),
        ('"step": "invest"', '"step": "dance"'),
        ("[[10, 1]]", "[[11, 1]]"),
        ("[[10, 1]]", "[[5, 5]]"),
        ('"roll": [1, 3, 2]', '"roll": [1, 3, -2]'),
    ],
)
def test_a_snapshot_that_names_what_is_not_in_the_game_is_refused(old, new):
    state = play(first_action(3), "miner fowey, adit fowey caradon, pass, pass, pass, invest 10")
    text = json.dumps(state.snapshot())
    assert old in text
    with pytest.raises(insuto.Problem) as refusal:
        TINNERS.restore(json.loads(text.replace(old, new)))
    assert refusal.value.key == "bad-snapshot"
