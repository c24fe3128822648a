"""An auction's ceiling: the highest price at which the master would still rather bid than not."""

from __future__ import annotations

from collections.abc import Mapping

from insuto.bots.master_model import model_of
from insuto.kernel.state import State
from insuto.teach.errors import coach_of


def ceiling(state: State, behind: Mapping[int, float] | None = None) -> int | None:
    """The ceiling of the seat to act, or None if it cannot bid or the game has no master.

    The networks value a bid at each price. `behind` has the search's gaps at today's price, and
    what the search corrected there is corrected at every price. So the ceiling is never below a
    recommended bid, and is below the least bid when the advice is to drop out.
    """
    coach, model = coach_of(state.setup.game), model_of(state.setup)
    if not (bids := coach.bids(state)) or model is None:
        return None

    def gain_by_bidding(at: State) -> float:
        found, raises = model.learned.candidates(at, at.legal_moves()), coach.bids(at)
        return _margin(dict(zip(found.moves, found.values, strict=True)), raises)

    least, most = min(bids.values()), max(bids.values())
    must_bid = len(bids) == len(state.legal_moves())
    top, correction = least if must_bid else least - 1, 0.0
    if behind is not None:
        top = bids.get(min(behind, key=lambda move: behind[move]), top)
        if not must_bid:
            searched = _margin({move: -gap for move, gap in behind.items()}, bids)
            correction = searched - gain_by_bidding(state)

    def would_bid(price: int) -> bool:
        return gain_by_bidding(coach.outbid(state, price)) + correction > 0

    while top < most and would_bid(top + 1):
        top += 1
    while 0 < top < least and not would_bid(top):
        top -= 1
    return top


def _margin(values: Mapping[int, float], bids: Mapping[int, int]) -> float:
    """How much better the best bid is than the best move that is no bid."""
    bidding = max(value for move, value in values.items() if move in bids)
    return bidding - max(value for move, value in values.items() if move not in bids)
