"""An auction's ceiling: the highest price at which the master would still rather bid than not."""

from __future__ import annotations

from collections.abc import Mapping

from insuto.bots.learned_values import LearnedValues
from insuto.bots.master_model import model_of
from insuto.kernel.state import State
from insuto.teach.errors import coach_of

HOPELESS = 0.15
"""In spreads, a loss by bidding that shows that no higher price is worth trying."""


def ceiling(state: State, behind: Mapping[int, float] | None = None) -> int | None:
    """The ceiling of the seat to act, or None if it cannot bid or the game has no master.

    It does not follow the bidding, except to agree with the search's gaps in `behind`: it is never
    below a recommended bid, and is below the least bid when the advice is to drop out.
    """
    coach, model = coach_of(state.setup.game), model_of(state.setup)
    if not (bids := coach.bids(state)) or model is None:
        return None
    top, least = _best_limit(state, model.learned, max(bids.values())), min(bids.values())
    if behind is not None:
        advised = min(behind, key=lambda move: behind[move])
        return max(top, bids[advised]) if advised in bids else min(top, least - 1)
    return max(top, least) if len(bids) == len(state.legal_moves()) else top


def _best_limit(state: State, learned: LearnedValues, most: int) -> int:
    """The limit under which bidding gains most over all the prices, by the master's networks.

    A low bid is usually outbid, so its gain is near 0 and its sign is noise. The first price that
    seems to lose is therefore no guide.
    """
    coach, totals = coach_of(state.setup.game), [0.0]
    for price in range(1, most + 1):
        at = coach.outbid(state, price)
        found = learned.candidates(at, at.legal_moves())
        gain = _margin(dict(zip(found.moves, found.values, strict=True)), coach.bids(at))
        if gain < -HOPELESS * learned.spread:
            break
        totals.append(totals[-1] + gain)
    return totals.index(max(totals))


def _margin(values: Mapping[int, float], bids: Mapping[int, int]) -> float:
    """How much better the best bid is than the best move that is no bid."""
    bidding = max(value for move, value in values.items() if move in bids)
    return bidding - max(value for move, value in values.items() if move not in bids)
