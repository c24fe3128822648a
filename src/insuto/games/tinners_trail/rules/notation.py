"""Every move's number and text. They depend on the board, since moves name its areas."""

from __future__ import annotations

from typing import Final

from insuto.games.tinners_trail.rules.components import ADIT, DEVELOPMENTS, MAX_CAPACITY, Board
from insuto.kernel.notation import Notation

# What one dig can take, as tin and copper, in the order of their moves.
LOADS: Final = [
    (tin, copper) for tin in range(MAX_CAPACITY + 1) for copper in range(MAX_CAPACITY + 1 - tin)
]
FIRST_LOAD: Final = [LOADS.index((tin, 0)) for tin in range(MAX_CAPACITY + 1)]


class Moves:
    def __init__(self, board: Board) -> None:
        ids = [area.id for area in board.areas]
        self.pairs: Final = [(a, b) for a in range(len(ids)) for b in range(a + 1, len(ids))]
        """Every two areas, so that an adit between two that do not touch has a refusal."""
        self.borders: Final = [
            number for number, (a, b) in enumerate(self.pairs) if b in board.areas[a].neighbours
        ]
        notation = self.notation = Notation()
        # The actions come first and together, so that an action's choice is its move.
        self.auction: Final = notation.verb("auction", ids)
        self.developments: Final = [notation.verb(word, ids) for word in DEVELOPMENTS[:ADIT]]
        self.adit: Final = notation.verb("adit", [f"{ids[a]} {ids[b]}" for a, b in self.pairs])
        self.pumps: Final = notation.verb("pumps", range(1, max(board.stacks) + 1))
        self.pasties: Final = notation.verb("pasties")
        self.passing: Final = notation.verb("pass")
        self.dig: Final = notation.verb("dig", [f"{i} {t} {c}" for i in ids for t, c in LOADS])
        # Dropping out is the bid of 0.
        self.drop: Final = notation.verb("drop")
        self.bid: Final = notation.verb("bid", range(1, board.most_money() + 1))
        self.pump: Final = notation.verb("pump", [*ids, "nothing"])
        self.invest: Final = notation.verb("invest", [*board.costs, "nothing"])
        self.prospect: Final = notation.verb("prospect", ids)
        self.order: Final = notation.verb("order", range(1, 5))
        self.roll: Final = notation.verb("roll", [f"{t} {c} {w}" for t, c, w in board.rolls])
