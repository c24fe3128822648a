"""Looks back over a finished game, one short part at a time so that nothing waits long for it."""

from __future__ import annotations

import math
import time
from collections.abc import Iterator, Mapping
from functools import lru_cache

from insuto.kernel.history import History
from insuto.kernel.records.replay import Replay, replay
from insuto.kernel.state import CHANCE, OVER, State
from insuto.teach.errors import NotTaught, coach_of
from insuto.teach.hints import SEARCH_TIME, contrast
from insuto.teach.move_values import MoveValue, weigh
from insuto.teach.positions import position
from insuto.teach.replays import seating
from insuto.teach.results import result_of
from insuto.teach.types import ChartPoint, Decision, GameResult, ReviewPart

PARTS = 20
CHART_POINTS_PER_PART = 4
"""How many points of the chart each part gives, at most, beside those where a round begins."""
MISTAKES_PER_PART = 3
MIN_LOSS = 0.5
"""A smaller gap, in points, is too small to speak of, however sure the bot is of it."""


def review(record: bytes, seat: int, part: int, seconds: float = math.inf) -> ReviewPart:
    """The winning chances, and the seat's costliest decisions, in one of the `PARTS`.

    The searches share what is left of the `seconds` once the rest of the work is done.
    """
    deadline = time.process_time() + seconds
    replayed, result = finished(record)
    history = replayed.history
    entries = history.entries
    history.state.view(seat)  # Refuses a seat that the game does not have.
    first, last = len(entries) * part // PARTS, len(entries) * (part + 1) // PARTS
    choices = dict(_choices(history, first, last))
    of_seat = [at for at, state in choices.items() if has_choice(state, seat)]
    own = [at for at in of_seat if at not in replayed.unchosen]
    doubtful = [
        at for at in own if weigh(choices[at], searching=False)[entries[at].move].behind >= MIN_LOSS
    ]
    mistakes = []
    for done, at in enumerate(doubtful):
        share = (deadline - time.process_time()) / (len(doubtful) - done)
        values = weigh(choices[at], seconds=SEARCH_TIME * share)
        if is_mistake(values[entries[at].move]):
            left = (1 - SEARCH_TIME) * share
            mistakes.append(decision(history, at, choices[at], values, left))
    return {
        **seating(replayed),
        "parts": PARTS,
        "length": len(entries),
        "chart": _chart(history, result, choices, part == PARTS - 1),
        "decisions": sorted(mistakes, key=lambda mistake: -mistake["loss"])[:MISTAKES_PER_PART],
        "judged": len(own),
        "not_chosen": len(of_seat) - len(own),
        "result": result,
    }


@lru_cache(maxsize=4)
def finished(record: bytes) -> tuple[Replay, GameResult]:
    replayed = replay(record)
    if replayed.history.state.actor != OVER:
        raise NotTaught("review-unfinished")
    return replayed, result_of(replayed.history)


def has_choice(state: State, seat: int) -> bool:
    """Whether the seat is to choose among several moves. A secret hand may leave it only one."""
    return seat >= 0 and state.actor == seat and len(state.legal_moves()) > 1


def is_mistake(value: MoveValue) -> bool:
    return not value.as_good and value.behind >= MIN_LOSS


def best_of(values: Mapping[int, MoveValue]) -> int:
    return min(values, key=lambda move: values[move].behind)


def decision(
    history: History,
    at: int,
    state: State,
    values: Mapping[int, MoveValue],
    seconds: float = math.inf,
) -> Decision:
    """The move that was made beside the best one, with the position as its maker saw it."""
    move = history.entries[at].move
    better, played = contrast(state, best_of(values), move, values, seconds)
    return {
        "at": at,
        "loss": round(values[move].behind, 1),
        "played": played,
        "better": better,
        "position": position(state, state.actor, history.entries[:at]),
    }


def _choices(history: History, first: int, last: int) -> Iterator[tuple[int, State]]:
    """Each place in a stretch of the log where a seat had a choice, with the state before it."""
    state = history.origin.clone()
    for at, entry in enumerate(history.entries[:last]):
        if at >= first and entry.actor != CHANCE and not entry.forced:
            yield at, state.clone()
        state.apply(entry.move)


def _chart(
    history: History, result: GameResult, choices: Mapping[int, State], to_the_end: bool
) -> list[ChartPoint]:
    coach = coach_of(history.state.setup.game)
    stride = max(1, -(-len(choices) // CHART_POINTS_PER_PART))
    starts = {each["at"] for each in result["rounds"]} & choices.keys()
    chart: list[ChartPoint] = [
        {"at": at, "chances": coach.chances(choices[at])}
        for at in sorted(starts.union(list(choices)[::stride]))
    ]
    if to_the_end:
        places = result["places"]
        won = [1 / places.count(1) if place == 1 else 0.0 for place in places]
        chart.append({"at": len(history.entries), "chances": won})
    return chart
