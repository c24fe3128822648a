"""The bot's best few moves, each with its reasons."""

from __future__ import annotations

import random
import statistics
from collections.abc import Hashable
from typing import Any

from insuto.kernel.state import State
from insuto.teach.errors import coach_of

SUGGESTIONS = 3
WORLDS = 3


def advise(world: State) -> list[dict[str, Any]]:
    """Advice for the seat to act, the best move first. It rests only on what that seat knows."""
    worth = weigh(world)
    coach = coach_of(world.setup.game)
    ideas: dict[Hashable, int] = {}
    for move in sorted(worth, key=lambda move: -worth[move]):
        ideas.setdefault(coach.idea(world, move), move)
    best = list(ideas.values())[:SUGGESTIONS]
    return [
        explain(world, move) | {"behind": round(worth[best[0]] - worth[move], 1)} for move in best
    ]


def weigh(state: State) -> dict[int, float]:
    """What each legal move is worth in points, on average over worlds that the actor could be in.

    The worlds are seeded, so asking twice gives one answer.
    """
    coach, moves = coach_of(state.setup.game), state.legal_moves()
    rng = random.Random(0)
    worlds = [coach.worth(state.resample(state.actor, rng), moves) for _ in range(WORLDS)]
    return dict(zip(moves, map(statistics.fmean, zip(*worlds, strict=True)), strict=True))


def explain(state: State, move: int) -> dict[str, Any]:
    world = state.resample(state.actor, random.Random(0))
    reasons = coach_of(state.setup.game).reasons(world, move)
    return {"move": state.text(move), "reasons": [each.view(None) for each in reasons]}
