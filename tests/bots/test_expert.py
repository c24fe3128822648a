"""The expert: its search, its weight files and its training."""

import json
import math
import random

import pytest

import insuto
from insuto.bots import search
from insuto.bots.expert_model import model_from, model_of
from insuto.kernel.interfaces.evaluator import Evaluator, WeightReader
from insuto.kernel.rng import Rng
from insuto.lab.arena import run
from insuto.lab.matches.match import Match
from insuto.lab.training.calibration import Probe, calibrate
from insuto.lab.training.trainer import Training
from tests.support.running import insuto as command
from tests.support.teaching import decisions, each_game, played
from tests.support.toy_game import Toy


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


def model_with(evaluator, opponents=(), scale=1.0):
    return search.ExpertModel(
        evaluator, list(opponents) or [evaluator], {}, {"any": search.Calibration(scale, 4.0, 1.0)}
    )


def toy(card):
    state = Toy().start()
    state.play(f"card {card}")
    state.play("card 1")
    return state


@pytest.mark.parametrize(("card", "claim"), [(3, "say higher"), (0, "say lower")])
def test_trials_overrule_a_wrong_rating(card, claim):
    state, model = toy(card), model_with(FirstIsBest())
    moves = state.legal_moves()
    values = search.Search(model, Rng(random.Random(0)), 200, math.inf).values(state, moves)
    assert state.text(moves[values.index(max(values))]) == claim


@pytest.mark.parametrize(("positions", "seconds"), [(0, math.inf), (10**9, 0.0)])
def test_a_search_with_nothing_to_spend_keeps_the_ratings(positions, seconds):
    state, evaluator = toy(3), FirstIsBest()
    moves, model = state.legal_moves(), model_with(evaluator)
    values = search.Search(model, Rng(random.Random(0)), positions, seconds).values(state, moves)
    assert evaluator.rated == 1
    assert values == evaluator.rate(state, moves)


def test_the_other_seats_think_in_a_new_way_each_round_and_ones_own_does_not():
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


def test_calibration_finds_the_figures_that_its_probes_were_made_with():
    rng = random.Random(0)

    def made(rule, scale, rating_variance, trial_variance):
        rated = rng.uniform(0, 6)
        true = rng.gauss(scale * rated, math.sqrt(2 * rating_variance))
        return Probe(
            rated, [rng.gauss(true, math.sqrt(2 * trial_variance)) for _ in range(6)], 9.0, rule
        )

    kinds = [("A", 0.4, 1.0, 5.0), ("B", 1.0, 3.0, 0.5)] * 4000 + [("rare", 1.0, 1.0, 1.0)] * 20
    fitted = calibrate([made(*kind) for kind in kinds])
    assert list(fitted) == ["any", "A", "B"]
    assert fitted["A"] == pytest.approx([0.4, 1.0, 5.0 / 10], rel=0.15)
    assert fitted["B"] == pytest.approx([1.0, 3.0, 0.5 / 10], rel=0.15)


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
    states = list(decisions(played(game, 0)))
    for seed, state in enumerate(random.Random(0).sample(states, size(6, 40))):
        before, resampled = state.snapshot(), state.resample(state.actor, random.Random(seed))
        values = [
            search.Search(model_of(game, 3), Rng(random.Random(0)), 150, math.inf).values(
                world, state.legal_moves()
            )
            for world in (state, resampled)
        ]
        assert values[0] == values[1]
        assert state.snapshot() == before


@each_game
def test_the_expert_finishes_a_game_at_every_player_count(game, size):
    for count in game.player_counts:
        match = Match(game.id, ["expert"] * count, iterations=size(2, 30))
        assert len(match.play(0).places) == count


@each_game
def test_the_expert_outscores_normal(game, size):
    games = size(*{"tokaido": (60, 200), "tinners-trail": (24, 100)}.get(game.id, (12, 40)))
    match = Match(game.id, ["expert", "expert", "normal", "normal"], seed=1, iterations=1)
    scores = [result["mean_score"] for result in run(match, games, workers=1)["results"]]
    assert sum(scores[:2]) > sum(scores[2:])


def test_training_repeats_for_a_seed():
    result = command("train", "tokaido", "--games", 80, "--seed", 3, "--workers", 1)
    fitted = json.loads(result.stdout)
    assert fitted == Training("tokaido", 80, seed=3).run()
    assert fitted["weights"] != Training("tokaido", 80, seed=4).run()["weights"]
    assert model_from(insuto.game("tokaido"), 4, fitted).calibrations["any"].rating_variance > 0


@pytest.mark.full
def test_training_reproduces_the_shipped_file():
    shipped = insuto.game("tokaido").expert_file.read_text()
    games, seed = (json.loads(shipped)[name] for name in ("games", "seed"))
    trained = command("train", "tokaido", "--games", games, "--seed", seed, "--workers", 2)
    assert trained.stdout == shipped
