"""Shares a bot's time among the moves of one turn, since plain Python in a browser is slow."""

from __future__ import annotations

import time

from insuto.service.bot_turns import BotTurn

SECONDS_A_MOVE = 0.2
SECONDS_A_TURN = 1.2
"""The search gets less as this runs out. Rating the moves, which it cannot skip, comes on top."""
LEAST_SECONDS = 0.001


class ThinkingTime:
    """A turn is all the moves that one seat makes before another seat acts."""

    def __init__(self) -> None:
        self._next: tuple[str, int, int] | None = None
        """The table, version and seat of a move that would continue the last turn."""
        self._spent = 0.0

    def choose(self, turn: BotTurn) -> int:
        seat = turn.world.actor
        if (turn.table_id, turn.version, seat) != self._next:
            self._spent = 0.0
        share = (SECONDS_A_TURN - self._spent) / 4
        started = time.process_time()
        move = turn.choose(max(LEAST_SECONDS, min(SECONDS_A_MOVE, share)))
        self._spent += time.process_time() - started
        self._next = (turn.table_id, turn.version + 1, seat)
        return move
