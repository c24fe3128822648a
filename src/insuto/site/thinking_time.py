"""Limits the time of bots, hints and reviews, since plain Python in a browser is slow."""

from __future__ import annotations

import time
from collections.abc import Callable

from insuto.service.bot_turns import BotTurn

SECONDS_A_MOVE = 0.2
SECONDS_A_TURN = 1.2
"""The search gets less as this runs out. Rating the moves, which it cannot skip, comes on top."""
LEAST_SECONDS = 0.001
SECONDS_A_HINT = 3.0
SECONDS_A_REVIEW_PART = 4.0
"""Without a limit, a slow phone could search until the page took its worker for dead."""


class ThinkingTime:
    """A turn's moves share its time. It ends when another seat acts, or where the game says."""

    def __init__(self, clock: Callable[[], float] = time.process_time) -> None:
        self._clock = clock
        self._next: tuple[str, int, int] | None = None
        """The table, version and seat of a move that would continue the last turn."""
        self._spent = 0.0

    def choose(self, turn: BotTurn) -> int:
        seat = turn.world.actor
        if (turn.table_id, turn.version, seat) != self._next or turn.world.starts_turn():
            self._spent = 0.0
        share = (SECONDS_A_TURN - self._spent) / 4
        started = self._clock()
        move = turn.choose(max(LEAST_SECONDS, min(SECONDS_A_MOVE, share)))
        self._spent += self._clock() - started
        self._next = (turn.table_id, turn.version + 1, seat)
        return move
