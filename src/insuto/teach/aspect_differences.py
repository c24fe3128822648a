"""What each difference between two moves' trials is worth, by asking the master.

One trial's position is turned into the other's, an aspect at a time, and the master's forecast is
taken after each. So a last coin counts for more than a tenth, and a structure only for its use.
Nothing here is told how the search ranked the moves.
"""

from __future__ import annotations

from collections.abc import Mapping

from insuto.kernel.interfaces.coach import POINTS, Aspect
from insuto.kernel.state import OVER
from insuto.teach.later_differences import (
    Line,
    Pairs,
    beyond_luck,
    figures,
    largest,
    rivals_gap,
    rivals_line,
)
from insuto.teach.trials import Checkpoint, Trials
from insuto.teach.types import LaterDifference

RIVALS = "rivals"
"""What no aspect accounts for."""
DOUBT = 0.5
"""How much of a difference's error across the trials counts against it."""
LEAST_SHARE = 0.25
"""A difference is told only if it is worth this share of the largest."""
LEAST_SHOWN = 0.2
"""A figure stands for a difference only if, at its usual price, it makes up this share of it."""


def aspect_differences(
    trials: Trials, pairs: Pairs, usual_prices: Mapping[str, float], reverse: bool
) -> list[LaterDifference]:
    """What the first of each pair of checkpoints gains and loses, what counts most first.

    The worths depend a little on which position is turned into which. Two moves mirror each other
    exactly if one of them is explained in `reverse`.
    """
    if not pairs:
        return []
    seat, sign = trials.state.actor, -1 if reverse else 1
    found = [_worths(trials, *pair[::sign]) for pair in pairs]

    def worth(key: str) -> float:
        return sign * beyond_luck([each.get(key, 0.0) for each in found], trials.checkpoints, DOUBT)

    told = [_line(it, worth(it.key), pairs, seat, usual_prices) for it in trials.coach.aspects]
    lines = [line for line in told if line]
    lines += rivals_line(pairs, seat, usual_prices, worth(RIVALS))
    least = LEAST_SHARE * max(abs(line.points) for line in lines)
    return largest(
        [line for line in lines if abs(line.points) >= least], trials.model.learned.spread
    )


def _worths(trials: Trials, one: Checkpoint, other: Checkpoint) -> dict[str, float]:
    """By aspect, what the first position gains. The points scored so far are counted apart."""
    learned, coach, seat = trials.model.learned, trials.coach, trials.state.actor
    lead, points = other.lead, other.holdings[seat][POINTS]
    worths = {POINTS: one.holdings[seat][POINTS] - points}
    if OVER in (one.state.actor, other.state.actor):
        return worths | {RIVALS: rivals_gap(one, other, seat)}
    scratch = other.state.clone()
    for aspect in coach.aspects:
        if aspect.copy(scratch, one.state, seat):
            before = lead - points
            lead = learned.lead(learned.forecast(scratch), seat)
            points = next(it.amount for it in coach.holdings(scratch, seat) if it.key == POINTS)
            worths[aspect.key] = worths.get(aspect.key, 0.0) + lead - points - before
    return worths | {RIVALS: one.lead - other.lead - sum(worths.values())}


def _line(
    aspect: Aspect, worth: float, pairs: Pairs, seat: int, prices: Mapping[str, float]
) -> Line | None:
    """Told by a figure that points the same way if there is one, and otherwise in words."""
    shares = [
        ((shown["own"] - shown["other"]) * prices[key] / worth, shown)
        for key in aspect.holdings
        if worth and (shown := figures(pairs, seat, key))
    ]
    share, shown = max(shares, key=lambda each: each[0], default=(0.0, {}))
    if share >= LEAST_SHOWN:
        return Line(worth, "own", shown)
    if not aspect.in_words:
        return None
    words = f"{aspect.key}-{'better' if worth > 0 else 'worse'}"
    return Line(worth, "aspect", {"aspect": words, "topic": aspect.key})
