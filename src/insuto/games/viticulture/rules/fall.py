"""Fall: each player draws a visitor, or two with a cottage."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import COTTAGE, SUMMER, WINTER
from insuto.games.viticulture.rules.effects.cards import DECK_EMPTY, DRAW_ONE
from insuto.games.viticulture.rules.estate import Estate
from insuto.games.viticulture.rules.move_table import INVITE
from insuto.games.viticulture.rules.position import FALL, Effect, Position, Question, Task, named
from insuto.kernel.events import Refusal

NO_COTTAGE: Final = Refusal("needs-structure", "VT-26", structure="cottage")

# For each `invite` move, how many summer and winter visitors it draws.
SUMMER_DRAWS: Final = [1, 0, 2, 1, 0]
WINTER_DRAWS: Final = [0, 1, 0, 1, 2]


class Invite(Question):
    """VT-26: name the kinds of visitor to draw, before seeing any."""

    def __init__(self) -> None:
        super().__init__("invite", INVITE)

    def asks(self, position: Position, me: Estate, task: Task) -> bool:
        return position.drawable(SUMMER) + position.drawable(WINTER) > 0

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        summer, winter = SUMMER_DRAWS[choice], WINTER_DRAWS[choice]
        if summer + winter == 2 and not me.has(COTTAGE):
            return NO_COTTAGE
        short = position.drawable(SUMMER) < summer or position.drawable(WINTER) < winter
        return DECK_EMPTY if short else None

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        for _ in range(WINTER_DRAWS[choice]):
            position.push(DRAW_ONE[WINTER], me.seat)
        for _ in range(SUMMER_DRAWS[choice]):
            position.push(DRAW_ONE[SUMMER], me.seat)


class Fall(Effect):
    kind = "fall"

    def run(self, position: Position, me: Estate, task: Task) -> None:
        position.begin_season(FALL)
        position.push_each(INVITING, position.turn_order())


INVITING: Final = named("invite", "VT-26", Invite())
