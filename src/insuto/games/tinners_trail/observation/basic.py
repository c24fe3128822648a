"""The basic observation. Trained agents depend on its layout and values, so they never change."""

from __future__ import annotations

from typing import Final, cast

from insuto.games.tinners_trail.rules.components import (
    ADIT,
    CUBES,
    CUBES_IN_A_BOX,
    DEVELOPMENTS,
    MAX_TIME,
    MINES,
    ORE_COUNT,
    ROUNDS,
)
from insuto.games.tinners_trail.rules.position import (
    ACT,
    INVEST,
    PUMP,
    Player,
    Position,
    price_index,
)
from insuto.games.tinners_trail.rules.scoring import points_by_round
from insuto.games.tinners_trail.rules.time_track import is_last_player
from insuto.kernel.interfaces.observer import Layout, Observer, Rows, places_in
from insuto.kernel.state import State

STEPS: Final = ["act", "bid", "pump", "invest", "prospect"]
PLAYER_SCALES: Final = {
    "money": 200,
    "points": 300,
    "time": MAX_TIME,
    "passed": 1,
    "bidding": 1,
    "mines_left": MINES,
    "cubes_left": CUBES,
    "tin": 30,
    "copper": 30,
}


class AreaBlocks:
    def __init__(self, layout: Layout, name: str, players: int) -> None:
        self.cubes: Final = layout.add(f"{name}.cubes", 3, 15)
        self.empty: Final = layout.add(f"{name}.empty")
        self.capacity: Final = layout.add(f"{name}.capacity", 1, 5)
        self.pieces: Final = layout.add(f"{name}.pieces", ADIT)
        self.mine: Final = layout.add(f"{name}.mine", players)


class BasicObserver(Observer):
    def __init__(self, origin: Position) -> None:
        super().__init__(origin)
        layout, players, areas = self.layout, origin.players, origin.board.areas
        borders = [
            (min(number, other), max(number, other))
            for number, area in enumerate(areas)
            for other in area.neighbours
            if area.id < areas[other].id
        ]
        self.border_of_pair: Final = places_in(origin.moves.pairs, borders)
        self.step_places: Final = places_in([step.name for step in origin.steps], STEPS)
        self.step: Final = layout.add("step", len(STEPS))
        self.round: Final = layout.add("round", ROUNDS)
        self.last_action: Final = layout.add("last_action")
        self.prices: Final = layout.add("prices", ORE_COUNT, 20)
        self.display: Final = layout.add("display", len(DEVELOPMENTS), 3)
        self.stacks: Final = layout.add("stacks", 3, 4)
        self.pumps: Final = layout.add("pumps", 1, 3)
        self.area: Final = layout.add("area", len(areas))
        self.high_bid: Final = layout.add("high_bid", 1, 100)
        self.high_bidder: Final = layout.add("high_bidder", players)
        self.track: Final = layout.add("track", players, players)
        self.order: Final = layout.add("order", players, players)
        boxes = ROUNDS * len(origin.board.costs)
        self.investments: Final = layout.add("investments", boxes, CUBES_IN_A_BOX)
        self.adits: Final = layout.add("adits", len(borders))
        self.areas: Final = [AreaBlocks(layout, f"area.{area.id}", players) for area in areas]
        self.players: Final = [
            layout.add_numbers(f"player{n}", PLAYER_SCALES) for n in range(players)
        ]

    def write(self, state: State, seat: int | None, out: Rows) -> None:
        position = cast(Position, state)
        out.mark(self.step, self.step_places[position.step])
        out.mark(self.round, position.round)
        out.number(self.last_action, position.step == ACT and is_last_player(position))
        for ore in range(ORE_COUNT):
            if price_index(position.round, ore) < len(position.prices):
                out.put(self.prices, ore, position.price(ore))
        out.series(self.display, position.display)
        for size in position.stacks:
            out.count(self.stacks, size - 1)
        out.number(self.pumps, position.pumps)
        out.mark(self.area, position.area)
        out.number(self.high_bid, position.high_bid)
        out.mark_seat(self.high_bidder, position.high_bidder)
        out.ranks(self.order, position.order)
        self._write_ground(position, out)
        for player in position.seats:
            self._write_player(position, player, out)

    def _write_ground(self, position: Position, out: Rows) -> None:
        ground = position.ground
        for pair in ground.adits:
            out.mark(self.adits, self.border_of_pair[pair])
        for area, blocks in enumerate(self.areas):
            out.put(blocks.cubes, 0, ground.tin[area])
            out.put(blocks.cubes, 1, ground.copper[area])
            out.put(blocks.cubes, 2, ground.water[area])
            out.number(blocks.empty, ground.is_empty(area))
            out.number(blocks.capacity, ground.capacity(area))
            out.mark_members(blocks.pieces, ground.built(area))
            out.mark_seat(blocks.mine, ground.owner[area])

    def _write_player(self, position: Position, player: Player, out: Rows) -> None:
        place = out.place_of(player.seat)
        if ACT <= position.step <= PUMP and not player.passed:
            out.put(self.track, place, _rank_on_track(position, player))
        out.count_tuple(self.investments, player.investments)
        figures = [
            player.money,
            sum(points_by_round(position, player)),
            player.time,
            player.passed and ACT <= position.step <= INVEST,
            player.bidding,
            MINES - player.mines,
            CUBES - len(player.investments),
            player.tin,
            player.copper,
        ]
        out.numbers(self.players[place], figures)


def _rank_on_track(position: Position, player: Player) -> int:
    """TT-25: 1 for whoever acts next."""
    rank = 1
    for other in position.seats:
        tied_ahead = other.time == player.time and other.arrival < player.arrival
        if not other.passed and (other.time < player.time or tied_ahead):
            rank += 1
    return rank
