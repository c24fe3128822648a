"""What the bots count on, and the silly moves that they keep from."""

import math
import random
from itertools import pairwise

import pytest

import insuto
from insuto.bots.expert_model import model_of
from insuto.bots.search import Search
from insuto.games.age_of_steam.bot.build_plans import BuildPlans
from insuto.games.age_of_steam.bot.position_value import Valuation
from insuto.games.age_of_steam.bot.weights import Weights
from insuto.games.age_of_steam.rules.network import STATE, Link
from insuto.games.age_of_steam.rules.track_finder import Plan
from insuto.kernel.interfaces.evaluator import WeightReader
from insuto.kernel.rng import Rng
from tests.games.age_of_steam.positions import GAME, Table, building

pytestmark = pytest.mark.slow

EXPERT_WEIGHTS = Weights(WeightReader({}), expert=True)
RIVAL = 1


def expert(table):
    return table.state.text(insuto.bot("expert", seed=0, iterations=1).choose(table.state))


def ratings(table):
    moves = table.state.legal_moves()
    return dict(zip(table.moves, model_of(GAME, 3).evaluator.rate(table.state, moves), strict=True))


def with_rounds_to_come(table, rounds):
    table.state.round = table.state.options.rounds - rounds
    return table


def join(table, owner, *stops):
    """Hand over links with no track under them."""
    ids = [stop["id"] for stop in table.view["stops"]]
    for start, end in pairwise(map(ids.index, stops)):
        table.state.network.add(Link(owner, start, end, (), 0))
    return table


def income_in_sight(table):
    valuation = Valuation(table.state, 0, EXPERT_WEIGHTS)
    valuation.may_improve = False
    valuation.worth(valuation.links)
    return valuation.income_now


@pytest.mark.parametrize("action", ["first-build", "engineer", "urbanization"])
def test_the_expert_passes_over_a_building_action_when_it_can_build_nothing(action):
    """AS-35: no tile costs less than $2, and it has no link for a new city to serve."""
    rated = ratings(Table(cubes=True).until("action", 0).set(0, cash=1, income=5))
    assert rated[f"action {action}"] < rated["action first-move"] - 5


def test_the_expert_takes_first_build_when_it_has_track_to_lay():
    rated = ratings(Table(cubes=True).until("action", 0))
    assert rated["action first-build"] > rated["action production"]


@pytest.mark.parametrize("action", ["production", "turn-order", "locomotive"])
def test_in_the_last_round_the_expert_passes_over_what_pays_only_later(action):
    """AS-56: no auction or delivery follows, and there is no cube for a better engine."""
    rated = ratings(with_rounds_to_come(Table().until("action", 0), 0))
    assert rated[f"action {action}"] < rated["action first-move"] - 5


@pytest.mark.parametrize("rounds", [1, 2, 3])
def test_the_expert_does_not_raise_an_engine_that_has_outgrown_its_track(rounds):
    table = Table().until("move", 0).set(0, engine=3, income=10)
    join(with_rounds_to_come(table, rounds), 0, "duluth", "minneapolis").put("duluth", "blue")
    rated = ratings(table)
    assert rated["engine"] < rated["wait"]


def test_the_expert_raises_its_engine_for_a_longer_delivery():
    table = join(Table().until("move", 0), 0, "chicago", "duluth", "minneapolis")
    assert expert(table.put("chicago", "blue")) == "engine"


@pytest.mark.parametrize(("engine", "income"), [(2, 0), (3, 2)])
def test_a_borrowed_link_takes_up_the_engine_and_pays_nothing(engine, income):
    """AS-46, AS-48."""
    table = Table().until("move", 0).set(0, engine=engine).put("chicago", "blue")
    join(join(table, 0, "chicago", "detroit", "duluth"), RIVAL, "duluth", "minneapolis")
    assert income_in_sight(table) == income


@pytest.mark.parametrize(("owner", "income"), [(RIVAL, 1), (STATE, 0)])
def test_no_delivery_to_hong_kong_is_planned_over_state_track(owner, income):
    """SC-22."""
    table = Table("southern-china").until("move", 0).set(0, engine=2).put("nanning", "black")
    join(join(table, owner, "nanning", "guangzhou"), 0, "guangzhou", "hong-kong")
    assert income_in_sight(table) == income


@pytest.mark.parametrize(("tokens", "income"), [(0, 0), (1, 4)])
def test_a_token_is_counted_on_for_both_deliveries(tokens, income):
    """SC-10."""
    table = Table("southern-china").until("move", 0).set(0, tokens=tokens)
    join(table, 0, "nanning", "guiyang", "chongqing").put("nanning", "blue", "blue")
    assert income_in_sight(table) == income


def test_unfinished_track_is_charged_for_the_delivery_that_its_disc_breaks():
    """SC-16, SC-17: with four links, a section costs one of them before this round's moves."""

    def gain(*cubes):
        table = Table("southern-china").until("build", 0).set(0, engine=4)
        join(table, 0, "nanning", "haikou", "guiyang", "changsha", "chongqing")
        table.put("nanning", *cubes).state.count = 2
        build_plans = BuildPlans(Valuation(table.state, 0, EXPERT_WEIGHTS))
        far = [stop["id"] for stop in table.view["stops"]].index("ningbo")
        return build_plans.weigh(Plan((far, far + 1), (1, 2, 3), (0, 0, 0), 6, 3)).gain

    assert gain("blue") < gain() - 2


def wasted(table):
    state, evaluator = table.state, model_of(GAME, 3).evaluator
    moves = state.legal_moves()
    return set(map(state.text, evaluator.wasted(state, moves, evaluator.rate(state, moves))))


def test_a_large_raise_is_pruned_before_the_search():
    table = Table(cubes=True).until("bid").play("bid 1")
    assert {"bid 3", "bid 7"} <= wasted(table) <= set(table.moves) - {"drop"}


def test_an_action_that_the_expert_cannot_use_is_pruned_before_the_search():
    """AS-35."""
    table = Table(cubes=True).until("action", 0).set(0, cash=1, income=5)
    assert {"action first-build", "action engineer", "action urbanization"} <= wasted(table)


def test_the_expert_places_a_city_that_it_wants_before_it_lays_track():
    """AS-42."""
    table = building(s0="urbanization").put("minneapolis", "blue", "blue").set(0, cash=10)
    join(table, 0, "minneapolis", "la-crosse")
    kept = set(table.moves) - wasted(table)
    assert kept and all(move.startswith("urbanize") for move in kept)


def test_the_experts_search_runs_trials_and_keeps_to_the_moves_that_pruning_left():
    table = with_rounds_to_come(Table(cubes=True).until("action", 0), 1)
    search = Search(model_of(GAME, 3), Rng(random.Random(0)), 400, math.inf)
    values = search.values(table.state, table.state.legal_moves())
    assert search.trials >= 2
    assert table.moves[values.index(max(values))] not in wasted(table)


def easy_bids(high):
    table = with_rounds_to_come(Table().until("bid"), 1)
    for seat in range(3):
        table.set(seat, income=25)
    state = table.play(f"bid {high}").state
    return {state.text(insuto.bot("easy", seed=seed).choose(state)) for seed in range(300)}


def test_easy_drops_out_of_a_ruinous_auction():
    assert easy_bids(19) == {"drop"}


def test_easy_misjudges_a_bid_by_only_a_few_dollars():
    assert {"bid 2"} < easy_bids(1) <= {"drop", "bid 2", "bid 3", "bid 4"}
