"""Building structures."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import (
    LARGE_CELLAR,
    MEDIUM_CELLAR,
    PRICES,
    STRUCTURE_COUNT,
    STRUCTURES,
)
from insuto.games.viticulture.rules.estate import Estate
from insuto.games.viticulture.rules.move_table import BUILD
from insuto.games.viticulture.rules.position import Position, Question, Task
from insuto.kernel.events import Refusal

FREE: Final[int] = max([6, *PRICES])
"""A discount that covers any price."""
ANY: Final = (1 << STRUCTURE_COUNT) - 1
CELLARS: Final = 1 << MEDIUM_CELLAR | 1 << LARGE_CELLAR

ALREADY_BUILT: Final = Refusal("already-built", "VT-43")
MEDIUM_FIRST: Final = Refusal("medium-first", "VT-68")
NOT_THAT_STRUCTURE: Final = Refusal("not-that-structure", "VT-83")
NOTHING_TO_BUILD: Final = Refusal("nothing-to-build", "VT-43")
TOO_EXPENSIVE: Final = [Refusal("needs-lira", "VT-43", lira=price) for price in range(FREE + 1)]


class Build(Question):
    """Build one structure of the bit set `among`. The outcome is the structure."""

    def __init__(self, discount: int = 0, among: int = ANY) -> None:
        super().__init__("build", BUILD, "VT-43")
        self.discount = discount
        self.among: Final = among

    def price(self, structure: int) -> int:
        return max(0, PRICES[structure] - self.discount)

    def why_not(self, me: Estate, structure: int) -> Refusal | None:
        if me.has(structure):
            return ALREADY_BUILT
        if not self.among >> structure & 1:
            return NOT_THAT_STRUCTURE
        if structure == LARGE_CELLAR and not me.has(MEDIUM_CELLAR):
            return MEDIUM_FIRST
        price = self.price(structure)
        return TOO_EXPENSIVE[price] if price > me.lira else None

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        for structure in range(STRUCTURE_COUNT):
            if self.why_not(me, structure) is None:
                return None
        return NOTHING_TO_BUILD

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        return self.why_not(me, choice)

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        me.built |= 1 << choice
        position.outcome = choice
        if position.narrating:
            position.emit("builds", "VT-43", seat=me.seat, structure=STRUCTURES[choice])
        position.earn(me, -self.price(choice), "VT-43")


class Upgrade(Build):
    """Build the next cellar."""

    def __init__(self, discount: int = 0) -> None:
        super().__init__(discount, CELLARS)

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        return self.why_not(me, LARGE_CELLAR if me.has(MEDIUM_CELLAR) else MEDIUM_CELLAR)
