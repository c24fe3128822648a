"""The features of a legal move: its words, what it changes, and the area that it is about."""

from __future__ import annotations

from typing import Final, cast

from insuto.games.tinners_trail.rules.components import MAX_CAPACITY, MAX_TIME
from insuto.games.tinners_trail.rules.position import BID, NOBODY, NOWHERE, Position
from insuto.games.tinners_trail.rules.scoring import points_by_round
from insuto.kernel.interfaces.observer import MoveFeatures, Rows, places_in
from insuto.kernel.state import State

CHANGES: Final = {
    "money": 20,
    "points": 20,
    "time": MAX_TIME,
    "tin": MAX_CAPACITY,
    "copper": MAX_CAPACITY,
    "own_ore": MAX_CAPACITY,
    "own_water": MAX_CAPACITY,
    "own_capacity": MAX_CAPACITY,
    "rivals_ore": MAX_CAPACITY,
    "rivals_water": MAX_CAPACITY,
}
AREA_SCALES: Final = {
    "tin": 15,
    "copper": 15,
    "water": 15,
    "capacity": MAX_CAPACITY,
    "empty": 1,
    "own": 1,
    "rivals": 1,
}


class TinnersMoves(MoveFeatures):
    def __init__(self, origin: Position) -> None:
        super().__init__(origin, CHANGES, ("bid", "roll"))
        ids = [area.id for area in origin.board.areas]
        second_words = [[*text.split(), ""][1] for text in origin.notation.texts]
        self.area_of: Final = places_in(second_words, ids)
        """By move, the first area that it names, or `NOWHERE`."""
        self.bid: Final = self.layout.add("bid", 1, 20)
        self.area: Final = self.layout.add_numbers("area", AREA_SCALES)

    def totals(self, state: State, seat: int) -> list[int]:
        position = cast(Position, state)
        player, ground = position.seats[seat], position.ground
        ore = water = capacity = rivals_ore = rivals_water = 0
        for area, owner in enumerate(ground.owner):
            if owner == seat:
                ore += ground.tin[area] + ground.copper[area]
                water += ground.water[area]
                capacity += ground.capacity(area)
            elif owner != NOBODY:
                rivals_ore += ground.tin[area] + ground.copper[area]
                rivals_water += ground.water[area]
        points = sum(points_by_round(position, player))
        return [
            *(player.money, points, player.time, player.tin, player.copper),
            *(ore, water, capacity, rivals_ore, rivals_water),
        ]

    def write(self, state: State, move: int, after: State, out: Rows) -> None:
        position = cast(Position, state)
        ground, area = position.ground, self.area_of[move]
        if position.step == BID:
            out.number(self.bid, move - position.moves.drop.first)
            area = position.area
        if area != NOWHERE:
            owner = ground.owner[area]
            figures = [
                ground.tin[area],
                ground.copper[area],
                ground.water[area],
                ground.capacity(area),
                ground.is_empty(area),
                owner == position.actor,
                owner not in (NOBODY, position.actor),
            ]
            out.numbers(self.area, figures)
