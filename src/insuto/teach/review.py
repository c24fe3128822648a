"""Looks back over a finished game, one short part at a time so that nothing waits long for it."""

from __future__ import annotations

import math
import time
from collections.abc import Iterator
from functools import lru_cache

from insuto.kernel.history import History
from insuto.kernel.log_entry import Entry
from insuto.kernel.records.replay import Replay, replay
from insuto.kernel.state import CHANCE, OVER, State
from insuto.teach.errors import NotTaught, coach_of
from insuto.teach.hints import explain
from insuto.teach.move_values import weigh
from insuto.teach.positions import position
from insuto.teach.replays import seating
from insuto.teach.types import ChartPoint, Decision, ReviewPart

PARTS = 20
CHART_POINTS_PER_PART = 4
"""How many points of the chart each part gives, at most."""
MISTAKES_PER_PART = 3
MIN_LOSS = 0.5
"""A smaller gap, in points, is within what the bot can tell apart."""


def review(record: bytes, seat: int, part: int, seconds: float = math.inf) -> ReviewPart:
    """The winning chances, and the seat's costliest decisions, in one of the `PARTS`.

    The searches share what is left of the `seconds` once the rest of the work is done.
    """
    deadline = time.process_time() + seconds
    replayed = _finished(record)
    history = replayed.history
    end, entries = history.state, history.entries
    end.view(seat)  # Refuses a seat that the game does not have.
    coach = coach_of(end.setup.game)
    first, last = len(entries) * part // PARTS, len(entries) * (part + 1) // PARTS
    choices = list(_choices(history, first, last))
    stride = max(1, -(-len(choices) // CHART_POINTS_PER_PART))
    chart: list[ChartPoint] = [
        {"at": at, "chances": coach.chances(state)} for at, state, _ in choices[::stride]
    ]
    if part == PARTS - 1:
        places = end.places()
        won = [1 / places.count(1) if place == 1 else 0.0 for place in places]
        chart.append({"at": len(entries), "chances": won})
    doubtful = [
        (at, state)
        for at, state, entry in choices
        if entry.actor == seat and weigh(state, searching=False)[entry.move].behind >= MIN_LOSS
    ]
    own = [
        _judge(history, at, state, (deadline - time.process_time()) / (len(doubtful) - done))
        for done, (at, state) in enumerate(doubtful)
    ]
    mistakes = sorted(filter(None, own), key=lambda mistake: -mistake["loss"])[:MISTAKES_PER_PART]
    return {
        **seating(replayed),
        "parts": PARTS,
        "length": len(entries),
        "chart": chart,
        "decisions": mistakes,
    }


@lru_cache(maxsize=4)
def _finished(record: bytes) -> Replay:
    replayed = replay(record)
    if replayed.history.state.actor != OVER:
        raise NotTaught("review-unfinished")
    return replayed


def _choices(history: History, first: int, last: int) -> Iterator[tuple[int, State, Entry]]:
    """Each place in a stretch of the log where a seat had a choice, with the state before it."""
    state = history.origin.clone()
    for at, entry in enumerate(history.entries[:last]):
        if at >= first and entry.actor != CHANCE and not entry.forced:
            yield at, state.clone(), entry
        state.apply(entry.move)


def _judge(history: History, at: int, state: State, seconds: float) -> Decision | None:
    """A decision beside the bot's, judged on what its maker knew then. `None` if it was as good."""
    entry = history.entries[at]
    values = weigh(state, seconds=seconds)
    better = min(values, key=lambda move: values[move].behind)
    loss = values[entry.move].behind
    if loss < MIN_LOSS:
        return None
    return {
        "at": at,
        "loss": round(loss, 1),
        "played": explain(state, entry.move),
        "better": explain(state, better),
        "position": position(state, entry.actor, history.entries[:at]),
    }
