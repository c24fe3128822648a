"""The steps of the neutral traveller, who is the third pawn of a game for two (TK-70 to TK-76).

Where it only makes an exception to another rule, that rule asks `Position.is_neutral`.
"""

from __future__ import annotations

from insuto.games.tokaido.rules.components import ROAD, STOPS, TEMPLE
from insuto.games.tokaido.rules.inn import end_stop, finish_meal
from insuto.games.tokaido.rules.position import ASIDE, MENU, Position
from insuto.games.tokaido.rules.road import Walk, place_pawn
from insuto.kernel.events import NOBODY
from insuto.kernel.steps import Draw


class MoveNeutral(Walk):
    """TK-71 to TK-73: a player moves the neutral pawn, which gains nothing but a donation."""

    def make(self, position: Position, choice: int) -> None:
        place_pawn(position, choice)
        if position.narrating:
            stop = STOPS[ROAD[choice]]
            position.emit("led", "TK-71", seat=position.actor, space=choice, stop=stop)
        if ROAD[choice] == TEMPLE:
            position.pawn.donated += 1
            if position.narrating:
                position.emit("neutral-donated", "TK-73")
        end_stop(position)


class NeutralDiscard(Draw[Position]):
    """TK-74: a card of the menu goes under the pile unseen."""

    def bag(self, position: Position) -> list[int]:
        return position.meals.hands[MENU]

    def audience(self, position: Position) -> int:
        return NOBODY

    def make(self, position: Position, choice: int) -> None:
        position.meals.move(choice, MENU, ASIDE, NOBODY)
        position.meals.bury(ASIDE)
        if position.narrating:
            position.emit("neutral-ate", "TK-74")
        finish_meal(position)
