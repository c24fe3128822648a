"""Gains, costs, and doing one thing after another."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from insuto.games.viticulture.rules.components import FEWEST_POINTS, FROM_VISITORS, MAX_RESIDUAL
from insuto.games.viticulture.rules.estate import Estate
from insuto.games.viticulture.rules.position import Effect, Position, Task
from insuto.kernel.events import Refusal

Counter = Callable[[Position, Estate], int]
"""A function that counts something. A condition counts 1 or 0."""

AT_THE_FLOOR: Final = Refusal("at-the-floor", "VT-3")
RESIDUAL_FULL: Final = Refusal("residual-full", "VT-5")
NOTHING_TO_COUNT: Final = Refusal("nothing-to-count", "VT-89")


class All(Effect):
    """Every part in turn. No part may depend on an earlier one: see `TwoOf` for that."""

    kind = "all"

    def __init__(self, *parts: Effect) -> None:
        super().__init__("", parts)

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        for part in self.parts:
            refusal = part.blocked(position, me, playing)
            if refusal is not None:
                return refusal
        return None

    def run(self, position: Position, me: Estate, task: Task) -> None:
        for number in range(len(self.parts) - 1, -1, -1):
            position.push(self.parts[number], me.seat)


class Lira(Effect):
    """Gain lira, or pay them if the number is negative."""

    kind = "lira"

    def __init__(self, lira: int) -> None:
        super().__init__()
        self.lira = lira
        self.too_poor = Refusal("needs-lira", "VT-4", lira=-lira)

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        return self.too_poor if me.lira + self.lira < 0 else None

    def run(self, position: Position, me: Estate, task: Task) -> None:
        position.earn(me, self.lira, self.rule)


class Points(Effect):
    """Gain points, or pay them if the number is negative."""

    kind = "points"

    def __init__(self, points: int, source: int = FROM_VISITORS) -> None:
        super().__init__()
        self.points = points
        self.source: Final = source

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        return AT_THE_FLOOR if me.points + self.points < FEWEST_POINTS else None

    def run(self, position: Position, me: Estate, task: Task) -> None:
        position.score(me, self.points, self.source, self.rule)


def shift_residual(position: Position, me: Estate, levels: int) -> None:
    level = min(MAX_RESIDUAL, me.residual + levels)
    if position.narrating and level != me.residual:
        position.emit("residual", "VT-5", seat=me.seat, level=level)
    if position.narrating and me.residual + levels > MAX_RESIDUAL:
        position.emit("residual-capped", "VT-5", seat=me.seat, count=me.residual + levels - level)
    me.residual = level


class Residual(Effect):
    """Move on the residual track. At the top it is closed, unless it is only an `extra`."""

    kind = "residual"

    def __init__(self, levels: int, extra: bool = False) -> None:
        super().__init__()
        self.levels = levels
        self.extra: Final = extra
        self.too_low = Refusal("needs-residual", "VT-5", level=-levels)

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        if self.levels < 0:
            return self.too_low if me.residual + self.levels < 0 else None
        return RESIDUAL_FULL if me.residual == MAX_RESIDUAL and not self.extra else None

    def run(self, position: Position, me: Estate, task: Task) -> None:
        shift_residual(position, me, self.levels)


class Extra(Effect):
    """Points or lira for each thing that `counter` counts. They need not be earned (VT-83)."""

    kind = "extra"

    def __init__(self, counter: Counter, points: int = 0, lira: int = 0) -> None:
        super().__init__()
        self.counter: Final = counter
        self.points = points
        self.lira = lira

    def run(self, position: Position, me: Estate, task: Task) -> None:
        count = self.counter(position, me)
        position.earn(me, count * self.lira, self.rule)
        position.score(me, count * self.points, FROM_VISITORS, self.rule)


class Per(Extra):
    """As `Extra`, but as a branch of its own it needs something to count (VT-89)."""

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        return None if self.counter(position, me) else NOTHING_TO_COUNT
