"""The expert's best few moves, each with its reasons."""

from __future__ import annotations

import math
import random
from collections.abc import Hashable
from typing import cast

from insuto.kernel.state import State
from insuto.kernel.types import GameEvent
from insuto.teach.errors import coach_of
from insuto.teach.move_values import weigh
from insuto.teach.types import Explained, Hint

SUGGESTIONS = 3


def advise(world: State, seconds: float = math.inf) -> list[Hint]:
    """Advice for the seat to act, the best move first. It rests only on what that seat knows."""
    values = weigh(world, seconds=seconds)
    coach = coach_of(world.setup.game)
    ideas: dict[Hashable, int] = {}
    for move in sorted(values, key=lambda move: values[move].behind):
        ideas.setdefault(coach.idea(world, move), move)
    best = list(ideas.values())[:SUGGESTIONS]
    return [{**explain(world, move), "behind": round(values[move].behind, 1)} for move in best]


def explain(state: State, move: int) -> Explained:
    world = state.resample(state.actor, random.Random(0))
    coach = coach_of(state.setup.game)
    reasons = [cast(GameEvent, each.view(None)) for each in coach.reasons(world, move)]
    return {"move": state.text(move), "rest": coach.rest(world, move), "reasons": reasons}


def contrast(state: State, move: int, other: int) -> tuple[Explained, Explained]:
    """Two legal moves, each explained by how it differs from the other. Either may be better."""
    return explain(state, move), explain(state, other)
