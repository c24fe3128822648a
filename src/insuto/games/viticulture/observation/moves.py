"""The features of a legal move: its words, and what it changes on the actor's estate."""

from __future__ import annotations

from typing import Final, cast

from insuto.games.viticulture.rules.estate import field_total, total_value
from insuto.games.viticulture.rules.position import Position
from insuto.kernel.bit_sets import size
from insuto.kernel.interfaces.observer import MoveFeatures
from insuto.kernel.state import State

CHANGES: Final = {
    "lira": 5,
    "points": 5,
    "residual": 2,
    "workers": 1,
    "cards": 2,
    "structures": 1,
    "yield": 4,
    "grapes": 2,
    "grape_value": 9,
    "wines": 2,
    "wine_value": 9,
}


class ViticultureMoves(MoveFeatures):
    def __init__(self, origin: Position) -> None:
        super().__init__(origin, CHANGES, ("automa",))

    def totals(self, state: State, seat: int) -> list[int]:
        me = cast(Position, state).estates[seat]
        return [
            me.lira,
            me.points,
            me.residual,
            me.workers,
            len(me.hand),
            size(me.built),
            sum([field_total(field) for field in me.fields]),
            size(me.grapes),
            total_value(me.grapes),
            size(me.wines),
            total_value(me.wines),
        ]
