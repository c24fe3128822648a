"""The features of a legal move: its words, what it changes, and for a walk, what it passes."""

from __future__ import annotations

from typing import Final, cast

from insuto.games.tokaido.rules.components import EDO, GOURMET, INN, ROAD, STOPS
from insuto.games.tokaido.rules.position import MOVE_NEUTRAL, Position
from insuto.games.tokaido.rules.road import OPEN, capacity, obstacle
from insuto.games.tokaido.rules.scoring import points_by_source, tally, temple_points
from insuto.kernel.interfaces.observer import MoveFeatures, Rows
from insuto.kernel.state import State

CHANGES: Final = {
    "coins": 3,
    "points": 6,
    "donated": 3,
    "temple_points": 10,
    "souvenirs": 3,
    "gourmet": 3,
    "achievements": 1,
}
WALK_SCALES: Final = {
    "progress": EDO,
    "distance": 14,
    "pawns_passed": 4,
    "places_passed": 8,
    "guests": 4,
    "fills": 1,
    "moves_again": 1,
}


class TokaidoMoves(MoveFeatures):
    def __init__(self, origin: Position) -> None:
        super().__init__(origin, CHANGES, ("go", "neutral"))
        self.stop: Final = self.layout.add("walk.stop", len(STOPS))
        self.skipped: Final = self.layout.add("walk.skipped", len(STOPS), 2)
        """The open spaces that the pawn walks past, by kind."""
        self.walk: Final = self.layout.add_numbers("walk", WALK_SCALES)

    def totals(self, state: State, seat: int) -> list[int]:
        position = cast(Position, state)
        pawn = position.pawns[seat]
        return [
            pawn.coins,
            sum(points_by_source(position, pawn)),
            pawn.donated,
            temple_points(position, pawn.donated),
            len(pawn.souvenirs),
            tally(position, pawn, GOURMET),
            len(pawn.achievements),
        ]

    def write(self, state: State, move: int, after: State, out: Rows) -> None:
        position = cast(Position, state)
        walks = position.moves.neutral if position.step == MOVE_NEUTRAL else position.moves.go
        if not walks.has(move):
            return
        pawn, direction = position.pawn, position.options.direction
        target = move - walks.first
        out.mark(self.stop, ROAD[target])
        pawns_passed, places_passed = position.pawns_on(pawn.space) - 1, 0
        space = pawn.space + direction
        while space != target:
            pawns_passed += position.pawns_on(space)
            places_passed += max(0, capacity(position, space) - position.pawns_on(space))
            if obstacle(position, pawn, space) == OPEN:
                out.count(self.skipped, ROAD[space])
            space += direction
        guests = position.pawns_on(target)
        figures = [
            abs(target - position.options.start),
            abs(target - pawn.space),
            pawns_passed,
            places_passed,
            guests,
            guests + 1 >= capacity(position, target),
            pawns_passed == 0 and ROAD[target] != INN,
        ]
        out.numbers(self.walk, figures)
