"""The expert: its search and its weight files."""

import json
import math
import random

import pytest

import insuto
from insuto.bots import search
from insuto.bots.expert_model import model_of
from insuto.kernel.interfaces.evaluator import Evaluator, WeightReader
from insuto.kernel.rng import Rng
from insuto.lab.arena import run
from insuto.lab.matches.match import Match
from tests.support.teaching import decisions, each_game, played
from tests.support.toy_game import Toy

ENOUGH_FOR_TRIALS = 300


class FirstIsBest(Evaluator):
    """Rates the toy game's first move highest, whatever the card, and counts what it rates."""

    rated = 0
    step = 0.5

    def rate(self, state, moves):
        self.rated += 1
        return [-self.step * number for number in range(len(moves))]

    def stage(self, state):
        return 0


class Pruning(FirstIsBest):
    """Calls some of the moves a waste, by their texts."""

    def __init__(self, *texts):
        self.texts = texts

    def wasted(self, state, moves, ratings):
        return [move for move in moves if state.text(move) in self.texts]


class MisleadingToy(Toy):
    """The toy game with an expert whose ratings always favour “say higher”."""

    def __init__(self, folder):
        super().__init__()
        self.expert_file = folder / "expert.json"
        fitted = {"weights": {}, "worth": {}, "trust": {"any": [1.0, 4.0, 1.0]}}
        self.expert_file.write_text(json.dumps(fitted))

    def evaluator(self, reader):
        return FirstIsBest()


def model_with(evaluator, opponents=(), scale=1.0):
    return search.ExpertModel(
        evaluator, list(opponents) or [evaluator], {}, {"any": search.Calibration(scale, 4.0, 1.0)}
    )


def toy(card, game=None):
    state = (game or Toy()).start()
    state.play(f"card {card}")
    state.play("card 1")
    return state


@pytest.mark.parametrize(("card", "claim"), [(3, "say higher"), (0, "say lower")])
def test_trials_overrule_a_wrong_rating(card, claim):
    state, model = toy(card), model_with(FirstIsBest())
    moves = state.legal_moves()
    values = search.Search(model, Rng(random.Random(0)), 200, math.inf).values(state, moves)
    assert state.text(moves[values.index(max(values))]) == claim


@pytest.mark.parametrize(("iterations", "claim"), [(1, "say higher"), (200, "say lower")])
def test_the_expert_overturns_misleading_ratings_once_it_can_search(
    tmp_path, searches, iterations, claim
):
    state = toy(0, MisleadingToy(tmp_path))  # The lowest card is never the higher.
    assert state.text(insuto.bot("expert", 0, iterations=iterations).choose(state)) == claim
    assert (searches[0].trials >= 2) == (claim == "say lower")


@pytest.mark.parametrize(("players", "distinct"), [(1, 1), (2, 25)])
def test_opponents_are_built_only_where_there_are_other_seats(players, distinct):
    model = model_of(insuto.game("viticulture"), players)
    assert len({id(each) for each in [model.evaluator, *model.opponents]}) == distinct


@pytest.mark.parametrize(("positions", "seconds"), [(0, math.inf), (10**9, 0.0)])
def test_a_search_with_nothing_to_spend_keeps_the_ratings(positions, seconds):
    state, evaluator = toy(3), FirstIsBest()
    moves, model = state.legal_moves(), model_with(evaluator)
    values = search.Search(model, Rng(random.Random(0)), positions, seconds).values(state, moves)
    assert evaluator.rated == 1
    assert values == evaluator.rate(state, moves)


def test_the_other_seats_get_new_evaluators_each_round_and_the_actor_keeps_its_own():
    state, own, opponents = toy(2), FirstIsBest(), [FirstIsBest(), FirstIsBest()]
    trying = search.Search(model_with(own, opponents), Rng(random.Random(0)), 10**6, math.inf)
    asked = set()
    for _ in range(20):
        before = [opponent.rated for opponent in opponents]
        trying.round(state, state.legal_moves())
        asked.add(
            tuple(opponent.rated - was for opponent, was in zip(opponents, before, strict=True))
        )
    assert asked == {(2, 0), (0, 2)}
    assert own.rated == 0


@pytest.mark.parametrize(("step", "gap"), [(0.5, 0.125), (15.0, 3.75), (17.0, 17.0)])
def test_a_gap_is_scaled_to_points_unless_the_move_is_too_poor_to_try(step, gap):
    """With a variance of 4 a move may trail by 4 points, which at this scale is a rating of 16."""
    state, evaluator = toy(3), FirstIsBest()
    evaluator.step = step
    untried = search.Search(model_with(evaluator, scale=0.25), Rng(random.Random(0)), 0, math.inf)
    assert untried.values(state, state.legal_moves()) == [0.0, -gap]


@pytest.mark.parametrize(
    ("waste", "claim"), [(["say higher"], "say lower"), (["say higher", "say lower"], "say higher")]
)
def test_a_wasted_move_is_made_only_when_all_are(waste, claim):
    state, model = toy(3), model_with(Pruning(*waste))
    moves = state.legal_moves()
    values = search.Search(model, Rng(random.Random(0)), 200, math.inf).values(state, moves)
    assert state.text(moves[values.index(max(values))]) == claim


def test_a_game_with_no_weights_is_still_played():
    state = toy(3)
    assert state.text(insuto.bot("expert", seed=0, iterations=40).choose(state)) == "say higher"


@each_game
def test_the_shipped_files_fit_the_games_weights_and_features(game):
    for file in game.expert_file.parent.glob("expert*.json"):
        fitted, reader = json.loads(file.read_text()), WeightReader({})
        players = int(file.stem.partition("-")[2] or game.usual_players)
        features = game.evaluator(reader).features(game.start(players), 0)
        assert list(fitted["weights"]) == list(reader.defaults)
        assert {len(row) for row in fitted["worth"].values()} == {len(features)}


@each_game
def test_the_search_sees_nothing_hidden_and_changes_nothing(game, size):
    states, searched = list(decisions(played(game, 0))), 0
    random.Random(0).shuffle(states)
    for seed, state in enumerate(states):
        before, resampled = state.snapshot(), state.resample(state.actor, random.Random(seed))
        one, other = (
            search.Search(model_of(game, 3), Rng(random.Random(0)), 150, math.inf) for _ in range(2)
        )
        moves = state.legal_moves()
        assert one.values(state, moves) == other.values(resampled, moves)
        assert state.snapshot() == before
        searched += one.trials >= 2
        if searched == size(3, 20):
            break
    assert searched >= 3


@each_game
def test_the_expert_searches_and_finishes_a_game_at_every_player_count(game, size, searches):
    """To save time, it makes its other moves by the ratings once enough searches have run."""
    for count in game.player_counts:
        searches.clear()
        state, rng = game.start(count), Rng(random.Random(0))
        searching, rating = (insuto.bot("expert", 0, iterations=n) for n in (ENOUGH_FOR_TRIALS, 1))
        while state.actor != insuto.OVER:
            enough = sum(each.trials >= 2 for each in searches) >= size(1, 10)
            expert = rating if enough else searching
            state.apply(state.random_move(rng) if state.actor < 0 else expert.choose(state))
        assert any(each.trials >= 2 for each in searches)
        assert len(state.places()) == count


def experts_lead(game_id, games, iterations):
    match = Match(game_id, ["expert", "expert", "normal", "normal"], seed=1, iterations=iterations)
    scores = [result["mean_score"] for result in run(match, games, workers=1)["results"]]
    return sum(scores[:2]) - sum(scores[2:])


@each_game
def test_the_fitted_weights_outscore_normal_without_any_search(game, size):
    games = size(*{"tokaido": (60, 200), "tinners-trail": (24, 100)}.get(game.id, (12, 40)))
    assert experts_lead(game.id, games, iterations=1) > 0


def test_the_searching_expert_outscores_normal(size, searches):
    games = size(24, 200)
    assert experts_lead("tokaido", games, ENOUGH_FOR_TRIALS) > 0
    assert sum(each.trials >= 2 for each in searches) > 5 * games
