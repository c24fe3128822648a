"""Spends the master's spare time on longer trials, since more short ones would only agree."""

from __future__ import annotations

import math
import sys
import time

from insuto.bots.learned_values import Candidates
from insuto.bots.tree_search import MasterModel, Reliability, TreeSearch
from insuto.kernel.rng import Rng
from insuto.kernel.state import State

DOUBLINGS = 2
"""How often the horizon is doubled."""
ENOUGH_CONFIDENCE = 0.85
"""Trials of one length end once their mean deserves this weight."""
# What one doubling does, as measured in Tokaido.
VALUE_VARIANCE_LEFT = 0.55
TRIAL_VARIANCE_GROWTH = 2.3
WAVERING_PER_ERROR = 0.5
"""In a long trial, rivals err by this share of a value's own error, so that trials differ."""


def deepened_values(
    model: MasterModel, state: State, found: Candidates, rng: Rng, iterations: int, seconds: float
) -> list[float]:
    """Race the candidates at ever longer horizons. Each race starts from the last one's values."""
    deadline = time.process_time() + seconds
    error = math.sqrt(model.reliabilities[""].value_variance) / model.learned.spread
    for doublings in range(DOUBLINGS + 1):
        search = TreeSearch(model, rng, iterations, deadline - time.process_time())
        rounds = _enough_rounds(model.reliability(found)) if doublings < DOUBLINGS else sys.maxsize
        found.values = search.values(state, found, rounds)
        if search.exhausted or not search.rounds:
            break
        model, iterations = _doubled(model, WAVERING_PER_ERROR * error), search.iterations
    return found.values


def _enough_rounds(reliability: Reliability) -> int:
    odds = ENOUGH_CONFIDENCE / (1.0 - ENOUGH_CONFIDENCE)
    return max(2, math.ceil(odds * reliability.trial_variance / reliability.value_variance))


def _doubled(model: MasterModel, wavering: float) -> MasterModel:
    reliabilities = {
        kind: Reliability(
            VALUE_VARIANCE_LEFT * each.value_variance, TRIAL_VARIANCE_GROWTH * each.trial_variance
        )
        for kind, each in model.reliabilities.items()
    }
    return MasterModel(model.learned, 2 * model.horizon, reliabilities, model.has_secrets, wavering)
