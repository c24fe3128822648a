"""An option that brings visitors appends their moves, and changes nothing for other games."""

import random

import pytest

from insuto.lab import observe
from tests.games.viticulture.scenario import GAME, Scenario
from tests.support.changed_package import ChangedPackage

pytestmark = pytest.mark.slow

RULES = "games/viticulture/rules/"

PLAY_WITH_AND_WITHOUT = """
import random
from insuto.lab import observe
from tests.games.viticulture.scenario import GAME, Scenario

def table(state):
    return [state.text(move) for move in range(state.move_count)]

base = GAME.start(3)
base.playout(random.Random(1))
scenario = Scenario(fair=True).give(hand="juggler buyer")
observed = observe(scenario.state, 0).tolist()
scenario.play("place summer_visitor left")
offered, refusal = scenario.moves, scenario.refused("play done")
expert = insuto.bot("expert", seed=0, iterations=20)
chosen = scenario.state.text(expert.choose(scenario.play("play juggler").state))
scenario.state = GAME.restore(scenario.state.snapshot())
scenario.play("choose juggler 2")
state, rng, texts = GAME.start(6, fair=True), random.Random(0), []
while state.actor != insuto.OVER and "play juggler" not in texts:
    moves = state.legal_moves()
    assert moves == sorted(moves)
    named = [move for move in moves if "juggler" in state.text(move)]
    move = rng.choice(named or moves)
    texts.append(state.text(move))
    state.apply(move)
    state.audit()
state.playout(rng)
state.audit()
result = {
    "without": table(base),
    "with": table(scenario.state),
    "playout": base.view(0),
    "observed": observed,
    "offered": offered,
    "refusal": refusal,
    "chosen": chosen,
    "points": scenario.facts()["points"],
    "texts": texts,
}
"""


@pytest.fixture(scope="module")
def fair(tmp_path_factory):
    """What comes of an option `fair`, which brings one summer visitor, the Juggler."""
    package = ChangedPackage(tmp_path_factory.mktemp("fair"))
    package.replace("games/viticulture/game.py", "OPTIONS = (", 'OPTIONS = (Option("fair", False),')
    package.replace(
        RULES + "components.py",
        "[list[ExpansionVisitor]] = [",
        '[list[ExpansionVisitor]] = [ExpansionVisitor("fair", "juggler", SUMMER, "VT-139"),',
    )
    package.replace(
        RULES + "visitors/summer.py",
        '"surveyor":',
        '"juggler": Either(Lira(1), Points(3)), "surveyor":',
    )
    return package.run(PLAY_WITH_AND_WITHOUT)


def test_with_the_option_off_the_moves_and_the_play_are_as_they_were(fair):
    state = GAME.start(3)
    state.playout(random.Random(1))
    assert fair["without"] == state.notation.texts
    assert fair["playout"] == state.view(0)


def test_the_options_moves_come_after_all_the_others(fair):
    verbs = ("draw", "play", "discard", "give", "pledge", "reveal", "take")
    assert fair["with"] == [
        *GAME.start(3).notation.texts,
        *[f"{verb} juggler" for verb in verbs],
        *[f"choose juggler {choice}" for choice in (1, 2, "done")],
    ]


def test_the_new_visitor_is_drawn_offered_and_played(fair):
    assert {"draw juggler", "play juggler"} <= set(fair["texts"])
    assert (fair["offered"], fair["refusal"]) == (["play juggler"], "VT-84")
    assert fair["points"] == 3


def test_the_expert_and_the_observation_work_with_the_new_visitor(fair):
    assert fair["chosen"] == "choose juggler 2"
    assert len(fair["observed"]) == len(observe(Scenario().state, 0))


def test_games_with_the_same_components_share_one_table():
    state = GAME.start(3)
    assert state.clone().notation is state.notation is GAME.start(1, automa="hard").notation
