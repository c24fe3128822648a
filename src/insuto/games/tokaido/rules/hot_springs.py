"""Bathing in a hot spring."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.rules.components import SPRING_CARDS
from insuto.games.tokaido.rules.inn import end_stop
from insuto.games.tokaido.rules.position import Position
from insuto.kernel.rng import Rng
from insuto.kernel.steps import Draw

LOWEST_SPRING: Final[int] = min(SPRING_CARDS)


class DrawSpring(Draw[Position]):
    """TK-31. A choice is the card's points less those of the lowest card."""

    def bag(self, position: Position) -> list[int]:
        return [card - LOWEST_SPRING for card in position.springs.top]

    def pick(self, position: Position, rng: Rng) -> int:
        return rng.choice(position.springs.top) - LOWEST_SPRING

    def make(self, position: Position, choice: int) -> None:
        pawn = position.pawn
        card = choice + LOWEST_SPRING
        position.springs.draw(card)
        pawn.springs += (card,)
        if position.narrating:
            points = card + pawn.traveller.spring_points
            position.emit("bathed", "TK-31", seat=pawn.seat, points=points)
        end_stop(position)
