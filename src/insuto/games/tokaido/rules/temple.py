"""Donating at a temple."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.rules.components import HIROTADA, MAX_DONATION
from insuto.games.tokaido.rules.position import Pawn, Position
from insuto.games.tokaido.rules.turn import next_turn
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Decision

GIFTS: Final = list(range(MAX_DONATION + 1))


def priest_bonus(pawn: Pawn) -> int:
    """TK-57: the bank's coin at each temple stop."""
    return 1 if pawn.traveller == HIROTADA else 0


class Give(Decision[Position]):
    """TK-32."""

    def choices(self, journey: Position) -> list[int]:
        most = min(MAX_DONATION, journey.pawn.coins)
        return GIFTS[journey.rules.least_donation : most + 1]

    def why_not(self, journey: Position, choice: int) -> Refusal | None:
        if choice < journey.rules.least_donation:
            return Refusal("must-donate", "TK-32")
        if choice > journey.pawn.coins:
            return Refusal("too-few-coins", "TK-32", need=choice, have=journey.pawn.coins)
        return None

    def make(self, journey: Position, choice: int) -> None:
        pawn = journey.pawn
        pawn.coins -= choice
        pawn.donated += choice + priest_bonus(pawn)
        if journey.narrating:
            seat = pawn.seat
            journey.emit("donated", "TK-32", seat=seat, count=choice, coins=-choice, points=choice)
            if priest_bonus(pawn):
                journey.emit("priest", "TK-57", seat=seat, points=1)
        next_turn(journey)
