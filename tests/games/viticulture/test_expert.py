"""Positions in which the expert must not do what a person would call silly."""

import math
import random

import pytest

import insuto
from insuto.bots.expert_model import model_of
from insuto.bots.search import Search
from insuto.kernel.rng import Rng
from tests.games.viticulture.scenario import GAME, Scenario

pytestmark = pytest.mark.slow

ITERATIONS = 200


def choice(scenario):
    """The expert's move, in a position where `ITERATIONS` is enough for it to run trials."""
    state = scenario.state
    search = Search(model_of(GAME, state.players), Rng(random.Random(0)), ITERATIONS, math.inf)
    search.values(state, state.legal_moves())
    assert search.trials >= 2
    return state.text(insuto.bot("expert", seed=0, iterations=ITERATIONS).choose(state))


def considered(scenario):
    state = scenario.state
    model, moves = model_of(GAME, state.players), state.legal_moves()
    kept = model.unpruned(state, moves, model.evaluator.rate(state, moves))
    return [state.text(moves[index]) for index in kept]


def actions(scenario):
    return {text.split()[1] for text in considered(scenario) if text.startswith("place")}


def last(season, players=3, idle=2, **things):
    """The first seat's turn in the last year, with its grande and `idle` other workers to place."""
    scenario = (
        Scenario(players, season).give(1, points=20).give(idle=idle, earning=2 - idle, **things)
    )
    scenario.state.last_year = True
    return scenario


def test_the_last_to_wake_takes_a_bonus_when_it_is_first_anyway():
    scenario = Scenario(2, "spring").play("wake 6")
    scenario.state.last_year = True
    assert choice(scenario) in ("wake 2", "wake 3", "wake 4", "wake 5")


@pytest.mark.parametrize(("players", "before"), [(2, "wake 2"), (3, "wake 6")])
def test_row_1_stays_open_when_nothing_else_is_sure_to_be_first(players, before):
    assert "wake 1" in considered(Scenario(players, "spring").play(before))


def test_it_draws_no_order_that_it_has_no_workers_left_to_fill():
    scenario = last("winter", idle=1, grapes="r3 r4 r5 w3 w4 w5", built="medium_cellar")
    assert "draw_order" not in choice(scenario)
    assert "draw_order" not in actions(scenario)


@pytest.mark.parametrize(
    ("things", "action", "in_time"),
    [
        ({"idle": 1, "wines": "r6 w6", "built": "medium_cellar"}, "draw_order", True),
        ({"idle": 1, "wines": "r1"}, "draw_order", False),
        ({"idle": 2, "grapes": "r3 w3"}, "draw_order", True),
        ({"idle": 1, "grapes": "r3 w3", "hand": "r3w1"}, "make_wine", True),
        ({"idle": 1, "grapes": "r3 w3", "hand": "r5"}, "make_wine", False),
        ({"idle": 2, "f6": "merlot malvasia", "hand": "r3w1"}, "harvest", True),
        ({"idle": 1, "f6": "merlot malvasia", "hand": "r3w1"}, "harvest", False),
        ({"idle": 1, "f6": "merlot malvasia", "hand": "exporter"}, "harvest", True),
        ({"idle": 2, "lira": 9}, "train", False),
    ],
)
def test_in_the_last_winter_it_starts_only_what_it_can_finish(things, action, in_time):
    scenario = last("winter", **things)
    assert any(action in text for text in scenario.moves)
    assert (action in actions(scenario)) == in_time


def test_it_may_make_wine_just_to_keep_a_rival_out():
    scenario = last("winter", players=2, idle=1, grapes="r3")
    assert "make_wine" not in actions(scenario)
    assert "make_wine" in actions(scenario.give(1, grapes="r3 w3"))


def test_it_draws_no_vine_in_the_last_summer():
    assert "draw_vine" not in actions(last("summer"))
    assert "draw_vine" in actions(last("summer", built="windmill"))


def with_a_medium_cellar(leader, order):
    built = "trellis irrigation yoke windmill cottage tasting_room medium_cellar"
    estate = {"f6": "merlot sauvignon_blanc", "f7": "chardonnay merlot", "grapes": "r5 w5"}
    return Scenario(3).give(1, points=leader).give(lira=12, built=built, hand=order, **estate)


@pytest.mark.parametrize(
    ("leader", "order", "worth_it"), [(17, "r2w4", False), (17, "b8", True), (8, "r2w4", True)]
)
def test_near_the_end_it_builds_a_cellar_only_for_an_order_in_hand(leader, order, worth_it):
    assert ("build" in actions(with_a_medium_cellar(leader, order))) == worth_it


def test_near_the_end_a_worker_sent_to_build_passes_over_the_cellar():
    scenario = with_a_medium_cellar(17, "r2w4").give(
        built="trellis irrigation cottage medium_cellar"
    )
    assert choice(scenario.play("place build left")) != "build large_cellar"
