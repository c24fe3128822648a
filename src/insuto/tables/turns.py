"""Where one turn ends and the next begins, which the clock and the notices go by."""

from __future__ import annotations

from insuto.kernel.history import History
from insuto.kernel.state import CHANCE


def same_turn(one: History, other: History) -> bool:
    """Whether two points of one log lie in one turn. A forced move may have ended it."""
    earlier, later = sorted((one, other), key=lambda history: len(history.entries))
    seat, state = earlier.state.actor, earlier.state.clone()
    for entry in later.entries[len(earlier.entries) :]:
        state.apply(entry.move)
        if state.actor != CHANCE and (state.actor != seat or state.starts_turn()):
            return False
    return True
