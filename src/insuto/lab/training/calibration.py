"""Measures how reliable a game's ratings are, by comparing them with trials."""

from __future__ import annotations

import math
import statistics
import sys
from collections.abc import Sequence
from typing import NamedTuple

from insuto.bots.search import ANY_RULE, MAX_CANDIDATES, TIE_GAP, ExpertModel, Search
from insuto.kernel.rng import Rng
from insuto.kernel.state import State

UNMEASURED = {ANY_RULE: [1.0, 1.0, 1.0]}
ROUNDS = 6
MIN_PROBES = 120
"""A kind of decision that was met less often is given the figures of all together."""
MIN_SCALE = 0.2
DIGITS = 3


class Probe(NamedTuple):
    """The gap between the best move and one of the next few, at one decision."""

    rated: float
    found: list[float]
    """The gap that each round of trials found."""
    decisions: float
    """The mean number of decisions in a trial."""
    rule: str


def probe(model: ExpertModel, state: State, rng: Rng) -> Probe | None:
    """Try two moves of one decision. Returns `None` if all unpruned moves are tied."""
    moves = state.legal_moves()
    ratings = model.evaluator.rate(state, moves)
    rated = {ratings[index]: moves[index] for index in model.unpruned(state, moves, ratings)}
    best = max(rated)
    if not (
        poorer := sorted(rating for rating in rated if best - rating > TIE_GAP)[
            1 - MAX_CANDIDATES :
        ]
    ):
        return None
    other, search = poorer[rng.below(len(poorer))], Search(model, rng, sys.maxsize, math.inf)
    rounds = [search.round(state, [rated[best], rated[other]]) for _ in range(ROUNDS)]
    length = search.decisions / (2 * ROUNDS)
    return Probe(best - other, [a - b for a, b in rounds], length, state.rule())


def calibrate(probes: Sequence[Probe]) -> dict[str, list[float]]:
    """By rule, the `scale`, `rating_variance` and `trial_variance` of a `Calibration`."""
    kinds = {ANY_RULE: list(probes)} if probes else {}
    for rule in sorted({each.rule for each in probes}):
        if len(own := [each for each in probes if each.rule == rule]) >= MIN_PROBES:
            kinds[rule] = own
    return UNMEASURED | {rule: _fit(sorted(own)) for rule, own in kinds.items()}


def _fit(probes: list[Probe]) -> list[float]:
    """Fit one calibration. The widest gaps are left out, as the search never tries those."""
    near = probes[: math.ceil(0.75 * len(probes))]
    found = math.fsum(statistics.fmean(each.found) for each in near)
    scale = max(MIN_SCALE, found / math.fsum(each.rated for each in near))
    close = probes[: math.ceil(0.5 * len(probes))]
    # A gap has the errors of two moves in it, so each variance is halved.
    trial_variance = statistics.fmean(statistics.variance(each.found) for each in close) / 2
    errors = [statistics.fmean(each.found) - scale * each.rated for each in close]
    rating_variance = statistics.fmean(error**2 for error in errors) / 2 - trial_variance / ROUNDS
    length = statistics.fmean(1 + each.decisions for each in close)
    return [
        round(each, DIGITS)
        for each in (
            scale,
            max(rating_variance, trial_variance / 20, 0.01),
            trial_variance / length,
        )
    ]
