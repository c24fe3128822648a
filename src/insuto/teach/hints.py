"""The best few moves, each with its reasons and with how it differs from the next."""

from __future__ import annotations

import math
import random
import time
from collections.abc import Hashable, Iterable, Mapping
from typing import cast

from insuto.bots.master_model import model_of
from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import Measure
from insuto.kernel.state import State
from insuto.kernel.types import GameEvent
from insuto.teach.ceilings import ceiling
from insuto.teach.errors import coach_of
from insuto.teach.later_differences import later_differences
from insuto.teach.move_values import MoveValue, weigh
from insuto.teach.trials import Trials
from insuto.teach.types import Explained, Hint, LaterDifference

SUGGESTIONS = 3
MAX_DIFFERENCES = 3
"""How many gains a comparison lists, and how many losses."""
TRIALS_SHARE = 0.2
"""How long the trials that explain one move are, as a share of the search."""
SEARCH_TIME = 0.7
"""The share of a limited time that the search may take, leaving the rest for those trials."""

Values = Mapping[int, MoveValue]


def advise(world: State, seconds: float = math.inf) -> list[Hint]:
    """Advice for the seat to act, the best move first. It rests only on what that seat knows."""
    values = weigh(world, seconds=SEARCH_TIME * seconds)
    coach, known = coach_of(world.setup.game), _as_known(world)
    ideas: dict[Hashable, int] = {}
    for move in sorted(values, key=lambda move: values[move].behind):
        ideas.setdefault(coach.idea(known, move), move)
        if len(ideas) == SUGGESTIONS:
            break
    best = list(ideas.values())
    compared = compare(world, best, values, (1 - SEARCH_TIME) * seconds)
    hints: list[Hint] = [
        {
            **explained,
            "behind": round(values[move].behind, 1),
            "equal": move != best[0] and values[move].as_good,
        }
        for move, explained in zip(best, compared, strict=True)
    ]
    hints[0]["equal"] = any(hint["equal"] for hint in hints)
    return hints


def explain(state: State, move: int) -> Explained:
    """A legal move's name, and the facts about it and about the decision."""
    return compare(state, [move])[0]


def contrast(
    state: State, move: int, other: int, values: Values | None = None, seconds: float = math.inf
) -> tuple[Explained, Explained]:
    """Two legal moves, each explained by how it differs from the other. Either may be better."""
    first, second = compare(state, [move, other], values, seconds)
    return first, second


def compare(
    state: State, moves: list[int], values: Values | None = None, seconds: float = math.inf
) -> list[Explained]:
    """Explain each move against the next, and the last against the first.

    The search's `values` set an auction's ceiling. Nothing else here knows which move is better,
    so it is as true of a poor move as of a good one.
    """
    coach, world = coach_of(state.setup.game), _as_known(state)
    context = _shown([*coach.context(world), *_ceiling(world, values)])
    explained: list[Explained] = [
        {
            "move": state.text(move),
            "rest": coach.rest(world, move),
            "reasons": _shown([*coach.reasons(world, move), *_ceiling_after(world, move)]),
            "context": context,
            "plan": coach.plan(world, move),
        }
        for move in moves
    ]
    if len(moves) > 1:
        measures = [coach.measures(world, move) for move in moves]
        later = _later(world, moves, seconds)
        for number, each in enumerate(explained):
            other = (number + 1) % len(moves)
            differences = _differences(measures[number], measures[other])
            gains = [event for points, event in differences if points > 0]
            losses = [event for points, event in differences if points < 0]
            each["comparison"] = {
                "against": explained[other]["reasons"][0],
                "later": later[number],
                "gains": _shown(gains[:MAX_DIFFERENCES]),
                "losses": _shown(losses[:MAX_DIFFERENCES]),
            }
    return explained


def _ceiling(world: State, values: Values | None = None) -> list[Event]:
    top = ceiling(world, {move: each.behind for move, each in values.items()} if values else None)
    return [] if top is None else coach_of(world.setup.game).ceiling(world, top)


def _ceiling_after(world: State, move: int) -> list[Event]:
    """The ceiling of an auction that a move opens."""
    after = world.clone()
    after.apply(move)
    opens = after.actor == world.actor and not coach_of(world.setup.game).bids(world)
    return _ceiling(after) if opens else []


def _later(world: State, moves: list[int], seconds: float) -> list[list[LaterDifference]]:
    """How each move's trials differ from those of the next."""
    coach, model, seat = coach_of(world.setup.game), model_of(world.setup), world.actor
    prices = {each.key: each.points_each for each in coach.holdings(world, seat)}
    if model is None or not prices:
        return [[] for _ in moves]
    decisions = round(TRIALS_SHARE * coach.positions * len(moves))
    found = Trials(model, world).of(moves, decisions, time.process_time() + seconds)
    return [
        later_differences(list(zip(own, other, strict=True)), seat, prices, model.learned.spread)
        for own, other in zip(found, [*found[1:], found[0]], strict=True)
    ]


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
