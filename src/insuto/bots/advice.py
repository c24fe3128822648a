"""The built-in bots' move ratings and forecast, for a custom bot to build on.

Both read all of the state that they are given, so hand them a resample, as a bot is handed one.
"""

from __future__ import annotations

import operator
import random
import statistics

from insuto.bots.expert_model import model_of
from insuto.bots.search import ExpertModel, best_move
from insuto.kernel.errors import Problem, quote
from insuto.kernel.rng import Rng
from insuto.kernel.state import CHANCE, OVER, State

RATING_LEVELS = ("normal", "expert")


def move_ratings(state: State, level: str = "expert") -> dict[int, float]:
    """Each legal move's worth to the actor in points, before any search. Only gaps mean much."""
    if level not in RATING_LEVELS:
        raise Problem("no-ratings-for-level", given=quote(level), choices=RATING_LEVELS)
    if state.actor < 0:
        raise Problem("no-moves-to-describe")
    moves = state.legal_moves()
    expert = level == "expert"
    ratings = _model(state).evaluator.rate(state, moves) if expert else state.ratings(moves)
    if ratings is None:
        raise Problem("no-advice", id=state.setup.game.id)
    return dict(zip(moves, ratings, strict=True))


def forecast(state: State, trials: int = 4, seed: int = 0) -> list[float]:
    """By seat, the expected final score less the table's mean. Alone, the final score itself.

    The expert judges a position as a stage begins. So each trial plays the best-rated moves until
    the next one does, and with no trials the position is judged as it stands.
    """
    if trials < 0:
        raise Problem("not-positive", name="trials", given=quote(trials))
    model, rng = _model(state), Rng(random.Random(operator.index(seed)))
    ends = [_at_next_stage(model, state.clone(), rng) for _ in range(trials)] or [state]
    leads = [_leads(model, end) for end in ends]
    return [statistics.fmean(seat) for seat in zip(*leads, strict=True)]


def _at_next_stage(model: ExpertModel, state: State, rng: Rng) -> State:
    stage = model.evaluator.stage(state)
    while state.actor != OVER and model.evaluator.stage(state) == stage:
        if state.actor == CHANCE:
            state.apply_unchecked(state.random_move(rng))
        else:
            state.apply_unchecked(best_move(model.evaluator, state, state.legal_moves()))
    return state


def _leads(model: ExpertModel, state: State) -> list[float]:
    if state.actor == OVER:
        points = [float(score) for score in state.scores()]
    else:
        points = [model.forecast(state, seat) for seat in range(state.players)]
    mean = statistics.fmean(points) if state.players > 1 else 0.0
    return [each - mean for each in points]


def _model(state: State) -> ExpertModel:
    if (model := model_of(state.setup.game, state.players)) is None:
        raise Problem("no-advice", id=state.setup.game.id)
    return model
