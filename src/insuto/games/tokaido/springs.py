"""Bathing in a hot spring."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.journey import Journey
from insuto.games.tokaido.scoring import old_man_bonus
from insuto.games.tokaido.turn import next_turn
from insuto.kernel.rng import Rng
from insuto.kernel.steps import Draw

COOLEST_SPRING: Final = 2


class Bathe(Draw[Journey]):
    """TK-31."""

    def bag(self, journey: Journey) -> list[int]:
        return [card - COOLEST_SPRING for card in journey.springs.top]

    def pick(self, journey: Journey, rng: Rng) -> int:
        return rng.choice(journey.springs.top) - COOLEST_SPRING

    def make(self, journey: Journey, choice: int) -> None:
        pawn = journey.pawn
        card = choice + COOLEST_SPRING
        journey.springs.draw(card)
        pawn.springs += (card,)
        if journey.narrating:
            journey.tell("bathed", "TK-31", seat=pawn.seat, points=card + old_man_bonus(pawn))
        next_turn(journey)
