"""Whole games: the battery with every visitor played, and the bots."""

import random
from collections import Counter

import pytest

import insuto
from insuto.games.viticulture.rules.components import SUMMER_VISITORS, WINTER_VISITORS
from insuto.kernel.rng import Rng
from insuto.lab.conformance import check_game
from tests.games.viticulture.scenario import GAME

pytestmark = pytest.mark.slow


def play(levels, seed, **options):
    """Returns the end, and how often each seat made each kind of move."""
    rng = random.Random(seed)
    luck = Rng(rng)
    state = GAME.start(players=len(levels), **options)
    bots = [insuto.bot(level, seed=rng.getrandbits(32)) for level in levels]
    made = Counter()
    while (seat := state.actor) != insuto.OVER:
        if seat == insuto.CHANCE:
            move = state.random_move(luck)
        else:
            move = bots[seat].choose(state.resample(seat, rng))
        made[seat, state.text(move).split()[0]] += 1
        state.apply(move)
    return state, made


def test_every_visitor_is_played_in_games_that_pass_the_battery():
    """The battery accounts for every card after every move, and finds no dead end."""
    unplayed = {*SUMMER_VISITORS, *WINTER_VISITORS}
    for seed in range(40):
        history = check_game(GAME.setup(6, {}), seed, "easy", close_looks=1)
        unplayed -= {entry.text.removeprefix("play ") for entry in history.entries}
        if not unplayed:
            break
    assert unplayed == set()


def test_four_normal_bots_end_the_game_in_nine_years_or_fewer(size):
    years = [play(["normal"] * 4, seed)[0].view(None)["year"] for seed in range(size(6, 100))]
    assert sum(years) / len(years) <= 9


@pytest.mark.parametrize("players", [2, 4])
def test_normal_beats_random(players, size):
    games = size(20, 200)
    wins = 0
    for seed in range(games):
        levels = ["normal" if seat == seed % players else "random" for seat in range(players)]
        wins += play(levels, seed)[0].places()[seed % players] == 1
    assert wins >= 0.95 * games


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_bots_plant_make_wine_and_fill_orders(level):
    games = 6
    made = sum((play([level] * 3, seed)[1] for seed in range(games)), Counter())
    for verb in ("plant", "harvest", "make", "fill"):
        assert sum(made[seat, verb] for seat in range(3)) >= 3 * games, verb
