"""How two moves differ over the next few turns, and how much each difference counts.

The master's forecast is a network, which gives no reasons. So each thing that a seat holds is given
the price that best accounts for the forecasts along the two moves' trials. Nothing here is told how
the search ranked the moves.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from statistics import fmean, variance
from typing import Any, NamedTuple

from insuto.bots.trial import CHECKPOINTS
from insuto.kernel.interfaces.coach import POINTS
from insuto.teach.trials import Checkpoint
from insuto.teach.types import LaterDifference

MAX_LINES = 4
MAX_WEIGHT = 3
"""The weight of the difference that counts most. The others' are in proportion."""
# These two are in spreads, as in bots/learned_values.py.
MISFIT = 0.04
"""A price is doubled only if that brings the forecasts closer by about this much."""
TRIFLE = 0.015
"""A difference that is worth less is not told."""
SWEEPS = 30
LEAST_SCALE, MOST_SCALE = 0.3, 2.5
"""How far a price may move from the usual one."""
RIVAL_DOUBT = 3.0
"""Rivals' fortunes vary much with luck, so the error counts this many times against them."""

Pairs = Sequence[tuple[Checkpoint, Checkpoint]]


class Line(NamedTuple):
    points: float
    key: str
    values: dict[str, Any]


def later_differences(
    pairs: Pairs, seat: int, usual_prices: Mapping[str, float], spread: float
) -> list[LaterDifference]:
    """What the first of each pair of checkpoints gains and loses, what counts most first."""
    if not pairs:
        return []
    prices = fitted_prices(pairs, seat, usual_prices, MISFIT * spread)
    gaps = [rivals_gap(one, other, seat) for one, other in pairs]
    rivals = rivals_line(pairs, seat, prices, beyond_luck(gaps, CHECKPOINTS, RIVAL_DOUBT))
    return largest([*_holdings(pairs, seat, prices), *rivals], spread)


def largest(lines: list[Line], spread: float) -> list[LaterDifference]:
    lines = [line for line in lines if abs(line.points) >= TRIFLE * spread]
    lines = sorted(lines, key=lambda line: -abs(line.points))[:MAX_LINES]
    return [
        {"key": line.key, "values": line.values, "weight": weight}
        for line in lines
        if (weight := round(MAX_WEIGHT * line.points / abs(lines[0].points)))
    ]


def fitted_prices(
    pairs: Pairs, seat: int, usual: Mapping[str, float], misfit: float
) -> dict[str, float]:
    """Ridge regression towards the usual prices, by coordinate descent."""
    columns = {
        key: [price * (one.holdings[seat][key] - other.holdings[seat][key]) for one, other in pairs]
        for key, price in usual.items()
    }
    errors = [
        one.finals[seat] - other.finals[seat] - sum(column[row] for column in columns.values())
        for row, (one, other) in enumerate(pairs)
    ]
    scales, ridge = dict.fromkeys(usual, 1.0), len(pairs) * misfit**2
    varying = {key: column for key, column in columns.items() if any(column) and key != POINTS}
    for _ in range(SWEEPS):
        for key, column in varying.items():
            pull = sum(x * error for x, error in zip(column, errors, strict=True))
            step = (pull + ridge * (1 - scales[key])) / (sum(x * x for x in column) + ridge)
            step = min(max(step, LEAST_SCALE - scales[key]), MOST_SCALE - scales[key])
            scales[key] += step
            errors = [error - step * x for x, error in zip(column, errors, strict=True)]
    return {key: price * scales[key] for key, price in usual.items()}


def _holdings(pairs: Pairs, seat: int, prices: Mapping[str, float]) -> list[Line]:
    return [
        Line(price * beyond_luck(holding_gaps(pairs, seat, key), CHECKPOINTS), "own", values)
        for key, price in prices.items()
        if (values := figures(pairs, seat, key))
    ]


def holding_gaps(pairs: Pairs, seat: int, key: str) -> list[float]:
    return [one.holdings[seat][key] - other.holdings[seat][key] for one, other in pairs]


def figures(pairs: Pairs, seat: int, key: str) -> dict[str, Any] | None:
    """A holding's two mean amounts as they are shown, or None if they would look the same."""
    own, other = (fmean(pair[side].holdings[seat][key] for pair in pairs) for side in (0, 1))
    digits = None if abs(own - other) >= 2 else 1
    if round(own, digits) == round(other, digits):
        return None
    return {"holding": key, "own": _shown(own, digits), "other": _shown(other, digits)}


def beyond_luck(gaps: list[float], per_trial: int, doubt: float = 1.0) -> float:
    """The mean, shrunk to nothing as it comes within its standard error across the trials."""
    trials = [fmean(gaps[at : at + per_trial]) for at in range(0, len(gaps), per_trial)]
    mean = fmean(trials)
    if len(trials) < 2 or not mean:
        return mean
    return mean * max(0.0, 1 - doubt * variance(trials) / len(trials) / mean**2)


def _shown(amount: float, digits: int | None) -> float:
    rounded = round(amount, digits or 0)
    return int(rounded) if rounded.is_integer() else rounded


def rivals_gap(one: Checkpoint, other: Checkpoint, seat: int) -> float:
    """How much more the seat leads by in the first, beyond the gain in its own score."""
    return one.lead - one.finals[seat] - other.lead + other.finals[seat]


def rivals_line(pairs: Pairs, seat: int, prices: Mapping[str, float], points: float) -> list[Line]:
    """One line for all the rivals, told by the one who is most affected."""
    gains = [
        fmean(one.finals[each] - other.finals[each] for one, other in pairs)
        for each in range(len(pairs[0][0].finals))
    ]
    rivals = [each for each in range(len(gains)) if each != seat]
    if not rivals or not points:
        return []
    rival = min(rivals, key=lambda each: points * gains[each])
    # A holding is named only if it makes up half of the whole.
    telling = [line for line in _holdings(pairs, rival, prices) if -line.points / points >= 0.5]
    if not telling:
        return [Line(points, "rival-worse" if points > 0 else "rival-better", {"seat": rival})]
    chief = max(telling, key=lambda line: abs(line.points))
    return [Line(points, "rival", {"seat": rival, **chief.values})]
