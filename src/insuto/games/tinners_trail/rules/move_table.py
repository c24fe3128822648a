"""Every move's number and text. They depend on the board, since moves name its areas."""

from __future__ import annotations

from itertools import product
from typing import Final

from mypy_extensions import i64

from insuto.games.tinners_trail.rules.components import (
    ADIT,
    DEVELOPMENTS,
    MAX_CAPACITY,
    MAX_PLAYERS,
)
from insuto.games.tinners_trail.rules.options import Options
from insuto.kernel.bit_sets import MEMBERS, bit_set
from insuto.kernel.notation import Notation

# What one dig can take, as tin and copper, in the order of their moves. `FIRST_WITH_TIN` says
# where the amounts with each count of tin begin.
DIG_AMOUNTS: Final = [
    (tin, copper) for tin in range(MAX_CAPACITY + 1) for copper in range(MAX_CAPACITY + 1 - tin)
]
FIRST_WITH_TIN: Final = [DIG_AMOUNTS.index((tin, 0)) for tin in range(MAX_CAPACITY + 1)]
_LIMITS: Final = MAX_CAPACITY + 1
_DIGS_WITHIN: Final = [
    bit_set(
        [
            n
            for n, (t, c) in enumerate(DIG_AMOUNTS)
            if 0 < t + c <= most and t <= tin and c <= copper
        ]
    )
    for most, tin, copper in product(range(_LIMITS), repeat=3)
]


def digs_within(most: i64, tin: i64, copper: i64) -> i64:
    """The set of the `DIG_AMOUNTS` that take up to `most` cubes from the tin and copper given."""
    return _DIGS_WITHIN[(most * _LIMITS + min(tin, most)) * _LIMITS + min(copper, most)]


class MoveTable:
    """Programs rely on these numbers, so an option adds its verbs after the last one here."""

    def __init__(self, options: Options) -> None:
        board = options.board
        ids = [area.id for area in board.areas]
        self.area_count: Final = len(ids)
        self.pairs: Final = [(a, b) for a in range(len(ids)) for b in range(a + 1, len(ids))]
        """Every two areas, so that an adit between two that do not touch has a refusal."""
        self.borders: Final = [
            number for number, (a, b) in enumerate(self.pairs) if b in board.areas[a].neighbours
        ]
        """The pairs that are neighbours, as indices into `pairs`."""
        self.border_sets: Final = [
            bit_set([pair - first for pair in self.borders if first <= pair < first + MEMBERS])
            for first in range(0, len(self.pairs), MEMBERS)
        ]
        """The same, as a bit set for each run of `MEMBERS` pairs."""
        notation = self.notation = Notation()
        # The actions come first and together, so that an action's choice is its move.
        self.auction: Final = notation.verb("auction", ids)
        self.developments: Final = [notation.verb(word, ids) for word in DEVELOPMENTS[:ADIT]]
        self.adit: Final = notation.verb("adit", [f"{ids[a]} {ids[b]}" for a, b in self.pairs])
        self.pumps: Final = notation.verb("pumps", range(1, max(board.stacks) + 1))
        self.pasties: Final = notation.verb("pasties")
        self.passing: Final = notation.verb("pass")
        self.dig: Final = notation.verb(
            "dig", [f"{i} {t} {c}" for i in ids for t, c in DIG_AMOUNTS]
        )
        # Dropping out is the bid of 0.
        self.drop: Final = notation.verb("drop")
        self.bid: Final = notation.verb("bid", range(1, board.max_money() + 1))
        self.pump: Final = notation.verb("pump", [*ids, "nothing"])
        self.invest: Final = notation.verb("invest", [*board.costs, "nothing"])
        self.prospect: Final = notation.verb("prospect", ids)
        self.order: Final = notation.verb("order", range(1, MAX_PLAYERS + 1))
        self.roll: Final = notation.verb("roll", [f"{t} {c} {w}" for t, c, w in board.rolls])

    def development_of(self, move: int) -> tuple[int, int]:
        """The kind and area of a move that places a miner, a port or a train."""
        number = move - self.developments[0].first
        return number // self.area_count, number % self.area_count

    def dig_move(self, area: int, tin: int, copper: int) -> int:
        return self.dig.first + area * len(DIG_AMOUNTS) + FIRST_WITH_TIN[tin] + copper

    def dig_of(self, move: int) -> tuple[int, int, int]:
        """The area, tin and copper of a dig."""
        choice = move - self.dig.first
        tin, copper = DIG_AMOUNTS[choice % len(DIG_AMOUNTS)]
        return choice // len(DIG_AMOUNTS), tin, copper
