"""Bathing in a hot spring."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.rules.position import Position
from insuto.games.tokaido.rules.scoring import old_man_bonus
from insuto.games.tokaido.rules.turn import next_turn
from insuto.kernel.rng import Rng
from insuto.kernel.steps import Draw

COOLEST_SPRING: Final = 2


class Bathe(Draw[Position]):
    """TK-31."""

    def bag(self, journey: Position) -> list[int]:
        return [card - COOLEST_SPRING for card in journey.springs.top]

    def pick(self, journey: Position, rng: Rng) -> int:
        return rng.choice(journey.springs.top) - COOLEST_SPRING

    def make(self, journey: Position, choice: int) -> None:
        pawn = journey.pawn
        card = choice + COOLEST_SPRING
        journey.springs.draw(card)
        pawn.springs += (card,)
        if journey.narrating:
            journey.emit("bathed", "TK-31", seat=pawn.seat, points=card + old_man_bonus(pawn))
        next_turn(journey)
