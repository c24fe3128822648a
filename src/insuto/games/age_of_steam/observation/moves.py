"""The features of a legal move: its words, what it changes, its hex, and what a cube can earn."""

from __future__ import annotations

from typing import Final, cast

from insuto.games.age_of_steam.observation.planes import Grid
from insuto.games.age_of_steam.rules.components import MAX_ENGINE, NONE
from insuto.games.age_of_steam.rules.position import BID, BUILD, ROUTE, Position
from insuto.games.age_of_steam.rules.routes import Routes
from insuto.kernel.interfaces.observer import MoveFeatures, Rows
from insuto.kernel.state import State

CHANGES: Final = {
    "cash": 10,
    "shares": 3,
    "income": MAX_ENGINE,
    "rivals_income": MAX_ENGINE,
    "reach": 1,
    "tokens": 1,
    "links": 1,
    "link_pieces": 4,
    "sections": 1,
}
DELIVERY_SCALES: Final = {"income": MAX_ENGINE, "rivals_income": MAX_ENGINE}


class SteamMoves(MoveFeatures):
    def __init__(self, origin: Position) -> None:
        super().__init__(origin, CHANGES, ("build", "bid"))
        layout, map = self.layout, origin.map
        grid = self.grid = Grid(map)
        hexes = {stop.id: stop.hex for stop in map.stops}
        hexes.update({name: hex for hex, name in enumerate(map.hex_names)})
        self.hex_of: Final = [
            hexes.get([*text.split(), ""][1], NONE) for text in origin.notation.texts
        ]
        """By move, the hex or the stop's hex that its second word names."""
        self.bid: Final = layout.add("bid", 1, 10)
        self.row: Final = layout.add("hex.row", grid.rows)
        self.column: Final = layout.add("hex.column", grid.columns)
        self.terrain: Final = layout.add("hex.terrain", len(map.terrain_names))
        self.replaces: Final = layout.add("hex.replaces")
        self.delivery: Final = layout.add_numbers("delivery", DELIVERY_SCALES)
        """What the cube that is still on its way would earn, by the actor's best route."""

    def totals(self, state: State, seat: int) -> list[int]:
        position = cast(Position, state)
        company, links = position.companies[seat], position.network.links_of(seat)
        return [
            company.cash,
            company.shares,
            company.income,
            sum([each.income for each in position.companies]) - company.income,
            position.reach(company),
            position.map_rules.tokens(position, company),
            len(links),
            sum([link.size(position.map) for link in links]),
            len(position.network.sections_of(seat)),
        ]

    def write(self, state: State, move: int, after: State, out: Rows) -> None:
        position, then = cast(Position, state), cast(Position, after)
        bids = position.playable.moves.bid
        if position.step == BID and bids.has(move):
            out.number(self.bid, move - bids.first)
        hex = self.hex_of[move] if position.site == NONE else position.site
        if hex != NONE:
            out.mark(self.row, self.grid.row_of[hex])
            out.mark(self.column, self.grid.column_of[hex])
            out.mark(self.terrain, position.map.terrain[hex])
            building = position.step == BUILD or position.site != NONE
            out.number(self.replaces, building and position.network.tiles[hex] != NONE)
        if then.step == ROUTE:
            gains = Routes(then, then.held[0]).onward(then.route, then.carriers)[0].gains
            out.numbers(self.delivery, [gains[then.actor], sum(gains) - gains[then.actor]])
