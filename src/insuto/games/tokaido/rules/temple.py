"""Donating at a temple."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.rules.components import MAX_DONATION
from insuto.games.tokaido.rules.inn import end_stop
from insuto.games.tokaido.rules.position import Position
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Decision

DONATIONS: Final = list(range(MAX_DONATION + 1))


def add_banks_coins(position: Position) -> None:
    """TK-57: the bank adds to some travellers' donations at each temple stop."""
    pawn = position.pawn
    coins = pawn.traveller.temple_coins
    pawn.donated += coins
    if position.narrating and coins:
        position.emit("priest", pawn.traveller.rule, seat=pawn.seat, points=coins)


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
        pawn.coins -= choice
        pawn.donated += choice
        if position.narrating:
            seat = pawn.seat
            position.emit("donated", "TK-32", seat=seat, count=choice, coins=-choice, points=choice)
        if pawn.traveller.temple_coins and not position.options.crossroads:  # TX-70
            add_banks_coins(position)
        end_stop(position)
