"""Makes a figure of each sum that a visitor gives or asks, so that its table can stay plain."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import figure
from insuto.games.viticulture.rules.effects.basic import Extra, Lira, Points, Residual
from insuto.games.viticulture.rules.effects.building import FREE, Build
from insuto.games.viticulture.rules.position import Effect
from insuto.kernel.events import Refusal


class _Card:
    def __init__(self, name: str) -> None:
        self.name: Final = name
        self.words: Final[list[str]] = []

    def amount(self, word: str, usual: int, high: int) -> int:
        """A second sum of one kind on a card has `_2` after its name."""
        self.words.append(word)
        count = self.words.count(word)
        suffix = f"_{count}" if count > 1 else ""
        return figure(f"visitor.{self.name}.{word}{suffix}", usual, 0, high)

    def change(self, word: str, usual: int, high: int) -> int:
        """A gain, or a payment if it is negative."""
        if usual < 0:
            return -self.amount(f"pay_{word}", -usual, high)
        return self.amount(f"gain_{word}", usual, high) if usual else 0

    def declare(self, effect: Effect) -> None:
        if effect.name:  # It is an action of the board, which has figures of its own.
            return
        if isinstance(effect, Lira):
            effect.lira = self.change("lira", effect.lira, 20)
            effect.too_poor = Refusal("needs-lira", "VT-4", lira=-effect.lira)
        elif isinstance(effect, Points):
            effect.points = self.change("points", effect.points, 10)
        elif isinstance(effect, Residual):
            effect.levels = self.change("residual", effect.levels, 5)
            effect.too_low = Refusal("needs-residual", "VT-5", level=-effect.levels)
        elif isinstance(effect, Extra):
            effect.lira = self.change("lira", effect.lira, 20)
            effect.points = self.change("points", effect.points, 10)
        elif isinstance(effect, Build) and 0 < effect.discount < FREE:
            effect.discount = self.amount("discount", effect.discount, 15)
        for part in effect.parts:
            self.declare(part)


def declare_figures(visitor: str, effect: Effect) -> None:
    """Call this once for a card, before it is registered."""
    _Card(visitor).declare(effect)
