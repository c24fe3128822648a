"""The full observation: the basic blocks, and then all else that the players know."""

from __future__ import annotations

from typing import Final, cast

from insuto.games.tinners_trail.observation.basic import BasicObserver
from insuto.games.tinners_trail.rules.components import (
    CUBES_IN_A_BOX,
    MAX_FACE,
    ORE_COUNT,
    PROSPECTORS,
    ROUNDS,
)
from insuto.games.tinners_trail.rules.position import Position, price_index
from insuto.kernel.interfaces.observer import Rows
from insuto.kernel.state import State

DICE: Final = 3


class FullObserver(BasicObserver):
    def __init__(self, origin: Position) -> None:
        super().__init__(origin)
        layout, boxes = self.layout, ROUNDS * len(origin.board.costs)
        self.any_step: Final = layout.add("any_step", len(origin.steps))
        self.all_prices: Final = layout.add("all_prices", ROUNDS * ORE_COUNT, 20)
        self.dice: Final = layout.add("dice", ORE_COUNT * DICE, MAX_FACE)
        self.all_stacks: Final = layout.add("all_stacks", max(origin.board.stacks), ROUNDS)
        self.last_action_taken: Final = layout.add("last_action_taken")
        self.prospectors: Final = layout.add("prospectors", 1, max(1, PROSPECTORS))
        self.invested: Final = [
            layout.add(f"player{n}.investments", boxes, CUBES_IN_A_BOX)
            for n in range(origin.players)
        ]

    def write(self, state: State, seat: int | None, out: Rows) -> None:
        super().write(state, seat, out)
        position = cast(Position, state)
        out.mark(self.any_step, position.step)
        for index, price in enumerate(position.prices):
            out.put(self.all_prices, index, price)
        for ore, roll in enumerate(position.price_rolls[price_index(position.round, 0) :]):
            out.put(self.dice, DICE * ore, roll[0])
            out.put(self.dice, DICE * ore + 1, roll[1])
            out.put(self.dice, DICE * ore + 2, roll[2])
        for size in position.stacks:
            out.count(self.all_stacks, size - 1)
        out.number(self.last_action_taken, position.last_action_taken)
        out.number(self.prospectors, position.prospectors)
        for player in position.seats:
            out.count_tuple(self.invested[out.place_of(player.seat)], player.investments)
