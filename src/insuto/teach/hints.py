"""The expert's best few moves, each with its reasons."""

from __future__ import annotations

import math
import random
from collections.abc import Hashable
from typing import cast

from insuto.bots.expert_model import model_of
from insuto.bots.search import Search
from insuto.kernel.rng import Rng
from insuto.kernel.state import State
from insuto.kernel.types import GameEvent
from insuto.teach.errors import coach_of
from insuto.teach.types import Explained, Hint

SUGGESTIONS = 3


def advise(world: State, seconds: float = math.inf) -> list[Hint]:
    """Advice for the seat to act, the best move first. It rests only on what that seat knows."""
    worth = weigh(world, seconds=seconds)
    coach = coach_of(world.setup.game)
    ideas: dict[Hashable, int] = {}
    for move in sorted(worth, key=lambda move: -worth[move]):
        ideas.setdefault(coach.idea(world, move), move)
    best = list(ideas.values())[:SUGGESTIONS]
    return [
        {**explain(world, move), "behind": round(worth[best[0]] - worth[move], 1)} for move in best
    ]


def weigh(state: State, searching: bool = True, seconds: float = math.inf) -> dict[int, float]:
    """What each legal move costs beside the expert's choice, as points below zero.

    The search is seeded and of a fixed size, so asking twice gives one answer, unless a slow
    device needs more than `seconds` for it.
    """
    game, moves, rng = state.setup.game, state.legal_moves(), random.Random(0)
    coach, world = coach_of(game), state.resample(state.actor, rng)
    rough = _behind(coach.worth(world, moves))
    if coach.judges_alone(world) or (model := model_of(game, state.players)) is None:
        return dict(zip(moves, rough, strict=True))
    search = Search(model, Rng(rng), coach.positions if searching else 0, seconds)
    expert = _behind(search.values(world, moves))
    # The expert gives a move that it dismisses no fair figure, so the coach's sets a floor.
    fair = [figure - model.calibration(world).margin() for figure in rough]
    return dict(zip(moves, map(max, expert, fair), strict=True))


def _behind(values: list[float]) -> list[float]:
    best = max(values)
    return [value - best for value in values]


def explain(state: State, move: int) -> Explained:
    world = state.resample(state.actor, random.Random(0))
    coach = coach_of(state.setup.game)
    reasons = [cast(GameEvent, each.view(None)) for each in coach.reasons(world, move)]
    return {"move": state.text(move), "rest": coach.rest(world, move), "reasons": reasons}
