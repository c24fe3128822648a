"""Donating at a temple."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.rules.components import MAX_DONATION
from insuto.games.tokaido.rules.position import Position
from insuto.games.tokaido.rules.turn import next_turn
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Decision

DONATIONS: Final = list(range(MAX_DONATION + 1))


class Donate(Decision[Position]):
    """TK-32: giving some of one's own coins, for a point each."""

    def choices(self, position: Position) -> list[int]:
        most = min(MAX_DONATION, position.pawn.coins)
        return DONATIONS[position.options.min_donation : most + 1]

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        if choice < position.options.min_donation:
            return Refusal("must-donate", "TK-32")
        if choice > position.pawn.coins:
            return Refusal("too-few-coins", "TK-32", need=choice, have=position.pawn.coins)
        return None

    def make(self, position: Position, choice: int) -> None:
        pawn = position.pawn
        from_bank = pawn.traveller.temple_coins
        pawn.coins -= choice
        pawn.donated += choice + from_bank
        if position.narrating:
            seat = pawn.seat
            position.emit("donated", "TK-32", seat=seat, count=choice, coins=-choice, points=choice)
            if from_bank:
                position.emit("priest", pawn.traveller.rule, seat=seat, points=from_bank)
        next_turn(position)
