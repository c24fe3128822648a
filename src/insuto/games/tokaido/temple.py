"""Donating at a temple."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.components import HIROTADA, MOST_DONATION
from insuto.games.tokaido.journey import Journey, Pawn
from insuto.games.tokaido.turn import next_turn
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Decision

GIFTS: Final = list(range(MOST_DONATION + 1))


def priest_bonus(pawn: Pawn) -> int:
    """TK-57: the bank's coin at each temple stop."""
    return 1 if pawn.traveller == HIROTADA else 0


class Give(Decision[Journey]):
    """TK-32."""

    def choices(self, journey: Journey) -> list[int]:
        most = min(MOST_DONATION, journey.pawn.coins)
        return GIFTS[journey.rules.least_donation : most + 1]

    def why_not(self, journey: Journey, choice: int) -> Refusal | None:
        if choice < journey.rules.least_donation:
            return Refusal("must-donate", "TK-32")
        if choice > journey.pawn.coins:
            return Refusal("too-few-coins", "TK-32", need=choice, have=journey.pawn.coins)
        return None

    def make(self, journey: Journey, choice: int) -> None:
        pawn = journey.pawn
        pawn.coins -= choice
        pawn.donated += choice + priest_bonus(pawn)
        if journey.narrating:
            seat = pawn.seat
            journey.tell("donated", "TK-32", seat=seat, count=choice, coins=-choice, points=choice)
            if priest_bonus(pawn):
                journey.tell("priest", "TK-57", seat=seat, points=1)
        next_turn(journey)
