"""The ratings and the forecast that a custom bot may ask for."""

import random

import pytest

import insuto
from insuto.bots.advice import forecast, move_ratings
from insuto.kernel.rng import Rng
from tests.fixtures.released_pig import Pig
from tests.support.rules import play


def tokaido():
    state = insuto.game("tokaido").start(3, initiation=True)
    return play(state, "queue 1, queue 2, queue 3")


@pytest.mark.parametrize("game_id", insuto.game_ids())
def test_there_is_advice_throughout_a_game(game_id):
    state, rng = insuto.game(game_id).start(3), Rng(random.Random(0))
    normal = insuto.bot("normal", seed=0)
    for number in range(10_000):
        if state.actor == insuto.OVER:
            break
        if number < 30 or number % 25 == 0:
            assert sum(forecast(state, trials=int(number % 200 == 0))) == pytest.approx(0, abs=1e-6)
        if state.actor >= 0 and number % 25 == 0:
            assert list(move_ratings(state)) == state.legal_moves()
            ratings = move_ratings(state, "normal")
            assert ratings[normal.choose(state)] == pytest.approx(max(ratings.values()), abs=1e-4)
        state.apply(state.random_move(rng))
    scores = state.scores()
    assert forecast(state) == pytest.approx([score - sum(scores) / 3 for score in scores])


def test_the_expert_would_not_walk_straight_to_the_inn():
    state = tokaido()
    ratings = move_ratings(state)
    assert ratings[state.read("go 14")] < ratings[state.read("go 3")]
    assert ratings != move_ratings(state, "normal")


def test_the_forecast_favours_whoever_is_far_ahead():
    state = tokaido()
    state.pawns[1].meals = (0, 1, 2)
    before, leads = state.snapshot(), forecast(state, trials=8)
    assert state.snapshot() == before and leads == forecast(state, trials=8)
    assert leads[1] > 5 and max(leads[0], leads[2]) < 0


def test_where_there_is_no_advice_the_cause_is_named():
    with pytest.raises(insuto.Problem, match="normal, expert"):
        move_ratings(tokaido(), "easy")
    with pytest.raises(insuto.Problem, match="a seat is to act"):
        move_ratings(insuto.game("tokaido").start(3))
    pig = play(Pig().start(2), "die 4")
    for ask in (forecast, move_ratings, lambda state: move_ratings(state, "normal")):
        with pytest.raises(insuto.Problem, match="pig has no"):
            ask(pig)
