"""Every installed game passes the battery."""

import random

import pytest

import insuto
from insuto.kernel.options import value_text
from insuto.lab.conformance import check_game, setups

GAMES = [insuto.game(game_id) for game_id in insuto.game_ids()]


def name(setup):
    options = [f"{name}={value_text(value)}" for name, value in setup.changed_options().items()]
    return "-".join([setup.game.id, str(setup.players), *options])


@pytest.mark.parametrize("setup", [s for game in GAMES for s in setups(game, mixes=2)], ids=name)
def test_random_games_pass(setup, size):
    for round_ in range(size(1, 3)):
        seed = random.Random(f"{name(setup)}/{round_}").getrandbits(32)
        assert check_game(setup, seed).state.actor == insuto.OVER


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
@pytest.mark.parametrize("level", ["easy", "normal"])
def test_bots_games_pass(game, level, size):
    """Bots reach what random play seldom does: empty piles, full boards, long games."""
    choices = list(setups(game, mixes=8, seed=1))
    for seed, setup in enumerate(random.Random(level).choices(choices, k=size(4, 20))):
        assert check_game(setup, seed, level).state.actor == insuto.OVER
