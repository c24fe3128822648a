"""The levels: their order of strength, their seeds and their limits."""

import copy
import pickle
import random

import pytest

import insuto
from insuto.bots import LEVELS
from insuto.lab.arena import Match, run
from tests.support.toy_game import Toy


def win_rate(levels, games):
    return run(Match("tokaido", levels, {}, seed=1), games, workers=1)["results"][0]["win_rate"]


def choices(bot):
    """The moves that a bot makes in a game whose luck is fixed."""
    state, rng, made = insuto.game("tokaido").start(), random.Random(0), []
    while state.actor != insuto.OVER:
        if state.actor == insuto.CHANCE:
            state.apply(rng.choice(state.legal_moves()))
        else:
            made.append(bot.choose(state.resample(state.actor, rng)))
            state.apply(made[-1])
    return made


def test_normal_wins_four_games_in_five_against_three_random(size):
    assert win_rate(["normal", "random", "random", "random"], size(60, 1000)) >= 0.8


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize(("better", "worse"), [("normal", "easy"), ("easy", "random")])
def test_each_level_beats_the_one_below(better, worse, players, size):
    assert win_rate([better] + [worse] * (players - 1), size(60, 400)) > 1 / players + 0.1


@pytest.mark.parametrize("level", LEVELS)
def test_a_seeded_bot_and_its_copies_repeat(level, searches):
    bot, again = (insuto.bot(level, seed=3, iterations=100) for _ in range(2))
    copies = [pickle.loads(pickle.dumps(bot)), copy.deepcopy(bot), again]
    assert [choices(each) for each in copies] == [choices(bot)] * 3
    assert any(each.trials >= 2 for each in searches) == (level == "expert")


@pytest.mark.parametrize("budget", [{"iterations": 40}, {"seconds": 0.02}])
@pytest.mark.parametrize(("card", "claim"), [(3, "say higher"), (0, "say lower")])
def test_a_plain_python_game_without_ratings_is_searched(budget, card, claim):
    state = Toy().start()
    state.play(f"card {card}")
    state.play("card 1")
    assert state.text(insuto.bot("normal", seed=0, **budget).choose(state)) == claim


def test_bad_requests_are_named():
    with pytest.raises(insuto.Problem, match=r"no bot called “genius”.*normal"):
        insuto.bot("genius")
    with pytest.raises(insuto.Problem, match="seconds must be a number above 0"):
        insuto.bot("normal", seconds=0)
    with pytest.raises(insuto.Problem, match="only when a seat is to act"):
        insuto.bot("normal").choose(insuto.game("tokaido").start())


def test_a_bots_prejudices_follow_its_character_and_not_its_seed():
    state = insuto.game("tokaido").start()
    while state.view(None)["step"] != "go":
        state.apply(state.legal_moves()[0])

    def seasoned(seed, character):
        bot = insuto.bot("seasoned", seed)
        bot.character = character
        return bot.rate(state, state.legal_moves())

    assert seasoned(1, "a") == seasoned(2, "a") != seasoned(1, "b")
