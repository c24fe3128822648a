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
from insuto.teach.aspect_differences import aspect_differences
from insuto.teach.ceilings import ceiling
from insuto.teach.errors import coach_of
from insuto.teach.later_differences import later_differences
from insuto.teach.move_values import MoveValue, weigh
from insuto.teach.trials import Trials
from insuto.teach.types import Explained, Hint, LaterDifference

SUGGESTIONS = 3
MAX_DIFFERENCES = 3
"""How many gains a comparison lists, and how many losses."""
BESIDE_ASPECTS = 2
"""How many it lists in all beside the trials of a coach that has aspects."""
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
    told = [_reasons_and_measures(world, move, len(moves) > 1) for move in moves]
    explained: list[Explained] = [
        {
            "move": state.text(move),
            "rest": coach.rest(world, move),
            "reasons": _shown(reasons),
            "context": context,
            "plan": coach.plan(world, move),
        }
        for move, (reasons, _) in zip(moves, told, strict=True)
    ]
    if len(moves) > 1:
        measures = [each for _, each in told]
        later = _later(world, moves, seconds)
        for number, each in enumerate(explained):
            other = (number + 1) % len(moves)
            differences = _differences(measures[number], measures[other])
            if coach.aspects and later[number]:
                differences = _not_yet_told(differences, later[number])
            gains = [event for points, event in differences if points > 0]
            losses = [event for points, event in differences if points < 0]
            each["comparison"] = {
                "against": explained[other]["reasons"][0],
                "later": later[number],
                "at_stage_end": coach.trials_end_with_stage,
                "gains": _shown(gains[:MAX_DIFFERENCES]),
                "losses": _shown(losses[:MAX_DIFFERENCES]),
            }
    return explained


def _ceiling(world: State, values: Values | None = None) -> list[Event]:
    top = ceiling(world, {move: each.behind for move, each in values.items()} if values else None)
    return [] if top is None else coach_of(world.setup.game).ceiling(world, top)


def _reasons_and_measures(
    world: State, move: int, compared: bool
) -> tuple[list[Event], list[Measure]]:
    """A move that opens an auction is told with that auction's ceiling."""
    coach, after = coach_of(world.setup.game), world.clone()
    after.apply(move)
    opens = after.actor == world.actor and not coach.bids(world)
    if opens and (top := ceiling(after)) is not None:
        return coach.opening(world, move, top)
    return coach.reasons(world, move), coach.measures(world, move) if compared else []


def _later(world: State, moves: list[int], seconds: float) -> list[list[LaterDifference]]:
    """How each move's trials differ from those of the next."""
    coach, model, seat = coach_of(world.setup.game), model_of(world.setup), world.actor
    prices = {each.key: each.points_each for each in coach.holdings(world, seat)}
    if model is None or not prices:
        return [[] for _ in moves]
    decisions = round(TRIALS_SHARE * coach.positions * len(moves))
    trials = Trials(model, world)
    found = trials.of(moves, decisions, time.process_time() + seconds)
    later = []
    for number, move in enumerate(moves):
        other = (number + 1) % len(moves)
        pairs = list(zip(found[number], found[other], strict=True))
        if coach.aspects:
            later.append(aspect_differences(trials, pairs, prices, reverse=move > moves[other]))
        else:
            later.append(later_differences(pairs, seat, prices, model.learned.spread))
    return later


def _differences(own: list[Measure], other: list[Measure]) -> list[tuple[float, Event]]:
    """Each measure with the rough points that the first move gains by it, the largest first."""
    ours, theirs = ({each.key: each.amount for each in side} for side in (own, other))
    found = []
    for key, measure in sorted({each.key: each for each in [*other, *own]}.items()):
        amount, against = ours.get(key, 0), theirs.get(key, 0)
        event = Event(key, measure.rule, {"own": amount, "other": against})
        found.append(((amount - against) * measure.points_each, event))
    return sorted(found, key=lambda difference: -abs(difference[0]))


def _not_yet_told(
    differences: list[tuple[float, Event]], later: list[LaterDifference]
) -> list[tuple[float, Event]]:
    """Where the trials account for the whole gap, a long second list would only count it again."""
    shown = {each["values"]["holding"] for each in later if each["key"] == "own"}
    shown |= {each["values"]["topic"] for each in later if each["key"] == "aspect"}
    return [each for each in differences if each[1].key not in shown][:BESIDE_ASPECTS]


def _as_known(state: State) -> State:
    return state.resample(state.actor, random.Random(0))


def _shown(events: Iterable[Event]) -> list[GameEvent]:
    return [cast(GameEvent, each.view(None)) for each in events]
