"""Measures how far the master's values and trials can be trusted, by setting them side by side."""

from __future__ import annotations

import math
import random
import statistics
import sys
from collections.abc import Sequence
from typing import NamedTuple

from insuto.bots.tree_search import MasterModel, TreeSearch
from insuto.kernel.rng import Rng
from insuto.kernel.state import CHANCE, OVER, State

ROUNDS = 6
MAX_GAP = 0.15
"""In spreads. The search seldom tries a move that is further behind, so none is measured."""
UNMEASURED = {"": [1.0, 1.0]}
PROBES_PER_GAME = 12
MIN_PROBES = 60
"""A kind of decision that was met less often is given the figures of all together."""
MIN_RATIO = 0.02
"""The least share of a trial's variance that a value's error is taken to have."""


class Probe(NamedTuple):
    kind: str
    surprises: list[float]
    """For each round of trials, the gap between the two best moves less the network's gap."""


def probe_game(model: MasterModel, state: State, rng: random.Random) -> list[Probe]:
    """Play a game by the values alone, and try the two best moves at some close decisions."""
    chance, decisions = Rng(rng), []
    while state.actor != OVER:
        if state.actor == CHANCE:
            state.apply_unchecked(state.random_move(chance))
            continue
        found = model.learned.candidates(state, state.legal_moves())
        values = sorted(found.values)
        if len(values) > 1 and values[-1] - values[-2] < MAX_GAP * model.learned.spread:
            decisions.append((state.clone(), found))
        state.apply_unchecked(found.moves[found.best()])
    probes = []
    for position, found in rng.sample(decisions, min(len(decisions), PROBES_PER_GAME)):
        (low, second), (high, best) = sorted(zip(found.values, found.moves, strict=True))[-2:]
        search = TreeSearch(model, chance, sys.maxsize, math.inf)
        rounds = [search.round(position, [best, second]) for _ in range(ROUNDS)]
        probes.append(Probe(found.choices.kind, [a - b - (high - low) for a, b in rounds]))
    return probes


def reliabilities(probes: Sequence[Probe]) -> dict[str, list[float]]:
    """By kind, the two variances of a `Reliability`."""
    if not probes:
        return UNMEASURED
    kinds = {"": list(probes)}
    for kind in sorted({each.kind for each in probes}):
        if len(own := [each for each in probes if each.kind == kind]) >= MIN_PROBES:
            kinds[kind] = own
    return {kind: _fit(own) for kind, own in kinds.items()}


def _fit(probes: list[Probe]) -> list[float]:
    # A gap has the errors of two moves in it, so each variance is halved.
    trial = statistics.fmean(statistics.variance(each.surprises) for each in probes) / 2 + 1e-3
    lasting = statistics.fmean(statistics.fmean(each.surprises) ** 2 for each in probes) / 2
    return [round(max(lasting - trial / ROUNDS, MIN_RATIO * trial), 5), round(trial, 5)]
