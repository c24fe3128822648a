"""Snapshots name what they hold, so stored tables open after the components change."""

import json
import lzma
import random

import pytest

import insuto
from tests.games.viticulture.scenario import GAME, Scenario
from tests.support.changed_package import ChangedPackage
from tests.support.shared import ROOT

pytestmark = pytest.mark.slow

RULES = "games/viticulture/rules/"
FROZEN = ROOT / "tests/fixtures/snapshots-1/viticulture.jsonl.xz"

SEEN_AFTER_RESTORING = """
import random
result = []
for snapshot in given:
    state = insuto.game("viticulture").restore(snapshot)
    state.resample(0, random.Random(0)).audit()
    moves = sorted(state.text(move) for move in state.legal_moves())
    result.append([state.actor, moves, [state.view(seat) for seat in range(state.players)]])
"""
NEW_MOVES = {
    f"{verb} {name}"
    for verb in ("draw", "reveal", "deal", "parent")
    for name in ("gamay", "botanist", "r9", "greta")
}


def released_snapshots():
    """The first frozen snapshot of each effect, part-way through it too, and then a sample."""
    games = map(json.loads, lzma.decompress(FROZEN.read_bytes()).splitlines())
    snapshots = [each for game in games for each in game["snapshots"].values()]
    firsts = {}
    for each in snapshots:
        effect, _, done, _ = each["state"]["tasks"][0]
        firsts.setdefault((effect, done > 0), each)
    return [*firsts.values(), *random.Random(0).sample(snapshots, 20)]


def with_new_components(folder):
    """A visitor, a vine, an order and a mama come first in their lists, and a card gains a part."""
    package = ChangedPackage(folder)
    for opening, entry in [
        ("SUMMER_VISITORS: Final = {", '"botanist": "VT-100",'),
        ("VINES: Final = [", 'Vine("gamay", 1, 0, 0, 2),'),
        ("_ORDERS_BY_REWARD: Final = [", '(5, 1, "r9"),'),
        ("MAMAS: Final = [", 'Mama("greta", (VINE, VINE, VINE)),'),
    ]:
        package.replace(RULES + "components.py", opening, opening + entry)
    summer = RULES + "visitors/summer.py"
    package.replace(summer, '"surveyor":', '"botanist": Either(Lira(1), Points(1)), "surveyor":')
    package.replace(summer, '"peddler": All(', '"peddler": All(Lira(0), ')
    return package


def test_old_and_new_snapshots_open_after_components_are_added_at_the_front(tmp_path):
    released = released_snapshots()
    states = [GAME.restore(snapshot) for snapshot in released]
    states.append(Scenario().give(hand="peddler r5 r6").visit("peddler").state)
    snapshots = [*released, *[state.snapshot() for state in states]]
    states = [*states[:-1], *states]
    seen = with_new_components(tmp_path).run(SEEN_AFTER_RESTORING, snapshots)
    for state, (actor, moves, views) in zip(states, seen, strict=True):
        assert actor == state.actor
        assert set(moves) - NEW_MOVES == {state.text(move) for move in state.legal_moves()}
        for seat, view in enumerate(views):
            expected = state.view(seat)
            for deck, added in zip(expected["decks"], (2, 1, 1, 0), strict=True):
                deck["count"] += added
            assert view == expected


def test_a_task_is_written_by_the_names_of_what_it_holds():
    scenario = Scenario(season="winter").give(hand="marketer r4r3", wines="r3 r5")
    state = scenario.visit("marketer", "choose marketer 2, fill r4r3, deliver r5").state
    delivery = {"order": "r4r3", "last_wine": "r5"}
    assert state.snapshot()["state"]["tasks"][:3] == [
        {"effect": "deliver", "seat": 0, "count": 1, "delivery": delivery},
        {"effect": "marketer.2.points", "seat": 0},
        {"effect": "farewell", "seat": 0, "card": "marketer"},
    ]


def test_wines_made_before_a_snapshot_still_score_for_the_bottler():
    """VT-226."""
    scenario = Scenario(season="winter").give(hand="bottler", grapes="r1 r2 w3")
    scenario.visit("bottler", "make r1, make w3")
    scenario.state = GAME.restore(scenario.state.snapshot())
    scenario.play("make done").has(points=2)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data["estates"][0]["hand"].append("nobody"),
        lambda data: data["estates"][0]["hand"].clear(),
        lambda data: data["estates"][0]["built"].append("castle"),
        lambda data: data["tasks"][0].update(effect="nothing"),
        lambda data: data["tasks"][0].update(effect="pass_token"),
        lambda data: data["tasks"].pop(),
        lambda data: data["card_moves"].pop(),
        lambda data: data["rows_used"].append(2**40),
    ],
)
def test_a_damaged_snapshot_is_refused(damage):
    snapshot = Scenario().give(hand="buyer").state.snapshot()
    damage(snapshot["state"])
    with pytest.raises(insuto.Problem) as refusal:
        GAME.restore(snapshot)
    assert refusal.value.key == "bad-snapshot"
