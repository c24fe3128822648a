"""The best few moves, each with its reasons and with how it differs from the next."""

from __future__ import annotations

import math
import random
from collections.abc import Hashable, Iterable
from typing import cast

from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import Measure
from insuto.kernel.state import State
from insuto.kernel.types import GameEvent
from insuto.teach.errors import coach_of
from insuto.teach.move_values import weigh
from insuto.teach.types import Explained, Hint

SUGGESTIONS = 3
MAX_DIFFERENCES = 3
"""How many gains a comparison lists, and how many losses."""


def advise(world: State, seconds: float = math.inf) -> list[Hint]:
    """Advice for the seat to act, the best move first. It rests only on what that seat knows."""
    values = weigh(world, seconds=seconds)
    coach, known = coach_of(world.setup.game), _as_known(world)
    ideas: dict[Hashable, int] = {}
    for move in sorted(values, key=lambda move: values[move].behind):
        ideas.setdefault(coach.idea(known, move), move)
        if len(ideas) == SUGGESTIONS:
            break
    best = list(ideas.values())
    hints: list[Hint] = [
        {
            **explained,
            "behind": round(values[move].behind, 1),
            "equal": move != best[0] and values[move].as_good,
            "caveats": _shown(coach.caveats(known, move)) if move == best[0] else [],
        }
        for move, explained in zip(best, compare(world, best), strict=True)
    ]
    hints[0]["equal"] = any(hint["equal"] for hint in hints)
    return hints


def explain(state: State, move: int) -> Explained:
    """A legal move's name, and the facts about it and about the decision."""
    return compare(state, [move])[0]


def contrast(state: State, move: int, other: int) -> tuple[Explained, Explained]:
    """Two legal moves, each explained by how it differs from the other. Either may be better."""
    first, second = compare(state, [move, other])
    return first, second


def compare(state: State, moves: list[int]) -> list[Explained]:
    """Explain each move against the next, and the last against the first.

    Nothing here knows which move is better, so it is as true of a poor move as of a good one.
    """
    coach, world = coach_of(state.setup.game), _as_known(state)
    context = _shown(coach.context(world))
    explained: list[Explained] = [
        {
            "move": state.text(move),
            "rest": coach.rest(world, move),
            "reasons": _shown(coach.reasons(world, move)),
            "context": context,
            "plan": coach.plan(world, move),
        }
        for move in moves
    ]
    if len(moves) > 1:
        measures = [coach.measures(world, move) for move in moves]
        for number, each in enumerate(explained):
            other = (number + 1) % len(moves)
            differences = _differences(measures[number], measures[other])
            gains = [event for points, event in differences if points > 0]
            losses = [event for points, event in differences if points < 0]
            each["comparison"] = {
                "against": explained[other]["reasons"][0],
                "gains": _shown(gains[:MAX_DIFFERENCES]),
                "losses": _shown(losses[:MAX_DIFFERENCES]),
            }
    return explained


def _differences(own: list[Measure], other: list[Measure]) -> list[tuple[float, Event]]:
    """Each measure with the rough points that the first move gains by it, the largest first."""
    ours, theirs = ({each.key: each.amount for each in side} for side in (own, other))
    found = []
    for key, measure in sorted({each.key: each for each in [*other, *own]}.items()):
        amount, against = ours.get(key, 0), theirs.get(key, 0)
        event = Event(key, measure.rule, {"own": amount, "other": against})
        found.append(((amount - against) * measure.points_each, event))
    return sorted(found, key=lambda difference: -abs(difference[0]))


def _as_known(state: State) -> State:
    return state.resample(state.actor, random.Random(0))


def _shown(events: Iterable[Event]) -> list[GameEvent]:
    return [cast(GameEvent, each.view(None)) for each in events]
