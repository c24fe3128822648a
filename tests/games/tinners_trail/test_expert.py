"""Positions in which the expert must not do what a person would call silly."""

import math
import random

import pytest

import insuto
from insuto.bots.expert_model import model_of
from insuto.bots.search import Search
from insuto.kernel.rng import Rng
from tests.games.tinners_trail.positions import (
    RED,
    TINNERS,
    first_action,
    in_round,
    investing,
    put,
    set_players,
)
from tests.support.rules import play

pytestmark = pytest.mark.slow

ITERATIONS = 400


def choice(state):
    return state.text(insuto.bot("expert", seed=0, iterations=ITERATIONS).choose(state))


def trials(state):
    """How many trials the search finishes. It runs none where one move is rated far ahead."""
    search = Search(model_of(TINNERS, state.players), Rng(random.Random(0)), ITERATIONS, math.inf)
    search.values(state, state.legal_moves())
    return search.trials


def considered(state):
    model, moves = model_of(TINNERS, state.players), state.legal_moves()
    kept = model.unpruned(state, moves, model.evaluator.rate(state, moves))
    return [state.text(moves[index]) for index in kept]


def test_it_keeps_money_to_dig_with():
    state = put(first_action(), "wendron", "5/5/2", mine=1)
    set_players(put(state, "gwennap", "6/8/2"), money=[15, 4, 15, 15])
    assert choice(play(state, "auction gwennap, bid 3")) == "drop"


def test_it_opens_no_auction_with_its_last_pound():
    state = set_players(put(first_action(), "gwennap", "6/8/2", mine=RED), money=[1, 0, 0, 0])
    put(state, "wendron", "5/5/2")
    assert not any(text.startswith("auction") for text in considered(state))


def test_ore_that_is_dug_counts_as_money_for_the_next_round():
    state = set_players(first_action(), money=[1, 0, 0, 0], copper=[3, 0, 0, 0])
    assert "auction wendron" in considered(state)


@pytest.mark.parametrize("contents", ["0/0/2", "1/1/0"])
def test_it_sells_pasties_rather_than_develop_a_mine_that_cannot_gain(contents):
    """TT-53, TT-59: one more pound buys the cheapest box."""
    state = put(in_round(4), "truro", contents, mine=RED)
    set_players(state, money=[4, 0, 0, 0], time=[8, 9, 9, 9])
    assert choice(state).split()[0] in ("pasties", "dig")
    assert trials(state) >= 2
    assert not {"miner truro", "port truro", "train truro", "pumps 1"} & set(considered(state))


def test_a_train_may_stand_on_an_exhausted_mine_to_drain_the_next():
    state = put(put(in_round(4), "st_just", "0/0/0", mine=RED), "st_ives", "3/3/3", mine=RED)
    assert {"train st_just", "miner st_ives", "pumps 1"} <= set(considered(state))


@pytest.mark.parametrize(("round", "worth_it"), [(3, True), (4, False)])
def test_its_last_time_goes_on_a_miner_only_with_a_round_to_come(round, worth_it):
    state = put(in_round(round), "truro", "4/4/3", mine=RED)
    set_players(state, money=[0, 0, 0, 0], time=[9, 10, 10, 10])
    assert choice(state).startswith(("miner", "pumps")) == worth_it


def test_it_pumps_only_where_there_is_ore():
    state = put(put(in_round(2), "truro", "0/0/4", mine=RED), "fowey", "3/3/1", mine=RED)
    assert considered(play(state, "pumps 2")) == ["pump fowey", "pump nothing"]


def test_its_search_spends_every_pound_at_the_end():
    """TT-58, TT-66: in round 4, each £5 buys 3 points and money scores nothing."""
    state = investing(4, [45, 0, 0, 0])
    assert trials(state) >= 2
    while state.actor != insuto.OVER:
        state.play(choice(state))
    assert state.scores()[RED] == 45 // 5 * 3


def test_of_two_boxes_that_it_means_to_buy_it_takes_the_dearer_first():
    kept = considered(investing(2, [85, 0, 0, 0]))
    assert "invest 50" in kept
    assert "invest 20" not in kept
