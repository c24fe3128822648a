"""Measures how far a game's ratings can be trusted, by setting them against trials."""

from __future__ import annotations

import math
import statistics
import sys
from collections.abc import Sequence
from typing import NamedTuple

from insuto.bots.search import ALIKE, ANY_RULE, WIDTH, ExpertModel, Search
from insuto.kernel.rng import Rng
from insuto.kernel.state import State

UNMEASURED = {ANY_RULE: [1.0, 1.0, 1.0]}
ROUNDS = 6
FEWEST_PROBES = 120
"""A kind of decision that was met less often is given the figures of all together."""
LEAST_SCALE = 0.2
DIGITS = 3


class Probe(NamedTuple):
    """The gap between the best move and one of the next few, at one decision."""

    rated: float
    found: list[float]
    """In each round of trials."""
    decisions: float
    """In a trial."""
    rule: str


def probe(model: ExpertModel, state: State, rng: Rng) -> Probe | None:
    """`None` where all the moves worth making are rated alike."""
    moves = state.legal_moves()
    ratings = model.evaluator.rate(state, moves)
    rated = {ratings[index]: moves[index] for index in model.sensible(state, moves, ratings)}
    best = max(rated)
    if not (poorer := sorted(rating for rating in rated if best - rating > ALIKE)[1 - WIDTH :]):
        return None
    other, search = poorer[rng.below(len(poorer))], Search(model, rng, sys.maxsize, math.inf)
    rounds = [search.round(state, [rated[best], rated[other]]) for _ in range(ROUNDS)]
    length = search.decisions / (2 * ROUNDS)
    return Probe(best - other, [a - b for a, b in rounds], length, state.rule())


def calibrate(probes: Sequence[Probe]) -> dict[str, list[float]]:
    """By rule, the `scale`, `doubt` and `noise` of a `Trust`."""
    kinds = {ANY_RULE: list(probes)} if probes else {}
    for rule in sorted({each.rule for each in probes}):
        if len(own := [each for each in probes if each.rule == rule]) >= FEWEST_PROBES:
            kinds[rule] = own
    return UNMEASURED | {rule: _trust(sorted(own)) for rule, own in kinds.items()}


def _trust(probes: list[Probe]) -> list[float]:
    """The widest gaps are left out: the search never tries such moves."""
    near = probes[: math.ceil(0.75 * len(probes))]
    found = math.fsum(statistics.fmean(each.found) for each in near)
    scale = max(LEAST_SCALE, found / math.fsum(each.rated for each in near))
    close = probes[: math.ceil(0.5 * len(probes))]
    # A gap has the errors of two moves in it, so each variance is halved.
    noise = statistics.fmean(statistics.variance(each.found) for each in close) / 2
    errors = [statistics.fmean(each.found) - scale * each.rated for each in close]
    doubt = statistics.fmean(error**2 for error in errors) / 2 - noise / ROUNDS
    length = statistics.fmean(1 + each.decisions for each in close)
    return [round(each, DIGITS) for each in (scale, max(doubt, noise / 20, 0.01), noise / length)]
