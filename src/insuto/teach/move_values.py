"""How far each legal move falls short of the best, and how sure that figure is."""

from __future__ import annotations

import math
import random
from typing import NamedTuple

from insuto.bots.expert_model import model_of
from insuto.bots.search import MAX_CANDIDATES, Calibration, Search
from insuto.kernel.rng import Rng
from insuto.kernel.state import State
from insuto.teach.errors import coach_of


class MoveValue(NamedTuple):
    behind: float
    """The points by which the move is worse than the best, which has 0."""
    noise: float
    """The standard error of `behind`, in points."""

    @property
    def as_good(self) -> bool:
        """Whether the gap to the best move is within the noise."""
        return self.behind <= self.noise


def weigh(
    state: State, searching: bool = True, seconds: float = math.inf, seed: int = 0, size: int = 1
) -> dict[int, MoveValue]:
    """The value of each legal move, judged on what the seat to act knows.

    The search is seeded and of a fixed size, so asking twice gives one answer, unless a slow
    device needs more than `seconds` for it. Another `seed` gives an independent search, and
    `size` makes it that many times as long.
    """
    game, moves, rng = state.setup.game, state.legal_moves(), random.Random(seed)
    coach, world = coach_of(game), state.resample(state.actor, rng)
    behind = _behind(coach.worth(world, moves))
    if (model := model_of(game, state.players)) is None:
        return {move: MoveValue(gap, 0.0) for move, gap in zip(moves, behind, strict=True)}
    calibration = model.calibration(world)
    search = Search(model, Rng(rng), size * coach.positions if searching else 0, seconds)
    if not coach.judges_alone(world):
        # The expert gives a move that it dismisses no fair figure, so the coach's sets a limit.
        fair = [gap + calibration.margin() for gap in behind]
        behind = list(map(min, _behind(search.values(world, moves)), fair))
    noise = _noise(calibration, search, len(moves))
    return {move: MoveValue(gap, noise) for move, gap in zip(moves, behind, strict=True)}


def _behind(values: list[float]) -> list[float]:
    best = max(values)
    return [best - value for value in values]


def _noise(calibration: Calibration, search: Search, moves: int) -> float:
    """The error of a rating, narrowed by the trials that each candidate had."""
    precision = 1 / calibration.rating_variance
    if search.trials:
        variance = calibration.trial_variance * (1 + search.decisions / search.trials)
        precision += search.trials / min(moves, MAX_CANDIDATES) / variance
    return precision**-0.5
