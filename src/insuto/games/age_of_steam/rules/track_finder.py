"""Finds the cheapest track between stops, for the board's offers and for the bots."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from insuto.games.age_of_steam.rules.components import NONE
from insuto.games.age_of_steam.rules.network import Section
from insuto.games.age_of_steam.rules.packing import (
    ALL_EDGES,
    BIT,
    EDGE_SETS,
    piece_edges,
    side,
    side_edge,
    side_hex,
)
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.rules.tile_placement import TilePlacement, price
from insuto.games.age_of_steam.rules.tiles import (
    EDGES,
    LAYOUTS,
    OPPOSITE,
    TOWN_LAYOUTS,
    TRACK_LAYOUTS,
    Layout,
)

ANY_PRICE: Final = 1_000_000
KEYS_PER_SIDE: Final = 64
"""A growing line is filed by the side that it enters next, times this, plus a stop."""
_BY_PAIR: Final = {
    one * EDGE_SETS + other: layout
    for layout in TRACK_LAYOUTS
    for one, other in ((layout.first, layout.second), (layout.second, layout.first))
}
BY_PATHS: Final = [_BY_PAIR.get(pair) for pair in range(EDGE_SETS * EDGE_SETS)]
"""By one path times `EDGE_SETS`, plus the other path or 0, the layout that has them."""
BY_EXITS: Final = [
    [each for each in TOWN_LAYOUTS if each.edges == edges] for edges in range(EDGE_SETS)
]


class Plan:
    """Builds that carry a line from the first of `stops`, through any towns, towards the last."""

    def __init__(
        self,
        stops: tuple[int, ...],
        hexes: tuple[int, ...],
        layouts: tuple[int, ...],
        cost: int,
        pieces: int,
    ) -> None:
        self.stops: Final = stops
        self.hexes: Final = hexes
        self.layouts: Final = layouts
        self.cost: Final = cost
        self.pieces: Final = pieces
        """How many the finished links will have, those of sections taken over included."""

    def reaching(self, stop: int, pieces: int) -> Plan:
        return Plan(
            _appended(self.stops, stop), self.hexes, self.layouts, self.cost, self.pieces + pieces
        )

    def laying(self, hex: int, layout: Layout, cost: int) -> Plan:
        hexes, layouts = _appended(self.hexes, hex), _appended(self.layouts, layout.number)
        return Plan(self.stops, hexes, layouts, self.cost + cost, self.pieces + 1)


def _appended(numbers: tuple[int, ...], number: int) -> tuple[int, ...]:
    return numbers + (number,)  # noqa: RUF005  Compiled, unpacking goes by way of a list.


def _among(number: int, numbers: tuple[int, ...]) -> bool:
    for each in numbers:  # noqa: SIM110  Compiled, `in` compares boxed numbers.
        if each == number:
            return True
    return False


class TrackFinder:
    """Grows lines one tile at a time, keeping a longer way to an edge only if it is cheaper.

    With `by_town`, ways through different towns do not compete, as they make different links.
    """

    def __init__(self, position: Position, seat: int, by_town: bool) -> None:
        self.position: Final = position
        self.placement: Final = TilePlacement(position, seat)
        self.by_town: Final = by_town
        self.facing: Final[dict[int, Section]] = {
            side(section.faces, OPPOSITE[section.edge]): section
            for section in position.network.sections
        }
        self.met: Final = position.network.cities.edges.copy()
        """By hex, the edges that meet a city or an open end."""
        for section in position.network.sections:
            self.met[section.faces] |= BIT[OPPOSITE[section.edge]]
        self.cash = ANY_PRICE
        self.paid_tiles = 0
        """A line is given up if this many of its first tiles cost more than `cash`."""
        self.cheapest: dict[int, int] = {}
        self.front: dict[int, Plan] = {}
        self.found: list[Plan] = []
        self.last_tile = False
        self.last_but_one = False

    def starts(self) -> list[int]:
        """The stops that the builder may lay track from."""
        colour = self.position.network.cities.colour
        own = int(self.placement.own_stops)
        return [stop for stop in range(len(colour)) if colour[stop] != NONE or own & BIT[stop]]

    def plans_from(
        self, stop: int, most_tiles: int, apart: bool = False, site: int = NONE
    ) -> list[Plan]:
        """With `apart`, lines that begin with different tiles do not compete.

        With a `site`, lines are not grown unless one of them begins on that hex.
        """
        self.cheapest, self.front, self.found = {}, {}, []
        self.last_tile = most_tiles == 1
        self.last_but_one = False  # A first tile is always kept, since `site` asks about it.
        self._set_out(stop)
        if site != NONE and not any(plan.hexes[0] == site for plan in self.front.values()):
            return self.found
        if apart:
            for key, plan in list(self.front.items()):
                self.cheapest, self.front = {}, {key: plan}
                self._carry_on(most_tiles)
        else:
            self._carry_on(most_tiles)
        return self.found

    def _carry_on(self, most_tiles: int) -> None:
        for tiles in range(2, most_tiles + 1):
            self.last_tile = tiles == most_tiles
            self.last_but_one = tiles == most_tiles - 1
            front = self.front
            self.front = {}
            for key, plan in front.items():
                entry = key // KEYS_PER_SIDE
                self._enter(plan, side_hex(entry), side_edge(entry))

    def _set_out(self, stop: int) -> None:
        """Lay each possible first tile."""
        map, network = self.position.map, self.position.network
        hex = map.stops[stop].hex
        empty = Plan((stop,), (), (), 0, 0)
        for edge in EDGES[ALL_EDGES - map.closed[hex]]:
            if network.cities.colour[stop] == NONE:
                self._through_town(empty, hex, 0, edge)
            else:
                self._enter(empty, map.beyond[side(hex, edge)], OPPOSITE[edge])
        for section in network.sections:
            if section.anchor == stop and self.placement.may_extend(section):
                length = len(section.pieces)
                self._enter(Plan((stop,), (), (), 0, length), section.faces, OPPOSITE[section.edge])
                if map.stop_at[section.hex] == NONE:
                    path = piece_edges(section.pieces[-1])
                    beside = LAYOUTS[network.tiles[section.hex]].edges - path
                    pivot = EDGES[path - BIT[section.edge]][0]
                    redirected = Plan((stop,), (), (), 0, length - 1)
                    self._across(redirected, section.hex, pivot, beside, BIT[section.edge])

    def _enter(self, plan: Plan, hex: i64, entry: i64) -> None:
        network = self.position.network
        old = network.tiles[hex]
        used = 0 if old == NONE else LAYOUTS[old].edges
        town = self.position.map.stop_at[hex]
        begun = len(plan.hexes) > 0 or self.placement.company.has_laid
        if used & 1 << entry or _among(hex, plan.hexes):
            return
        if self.last_tile and not self._can_end_on(hex):
            return
        if (
            len(plan.hexes) < self.paid_tiles
            and plan.cost + self.position.playable.cheapest_tile > self.cash
        ):
            return
        if town == NONE:
            self._across(plan, hex, entry, used, 0)
        elif network.cities.colour[town] == NONE and not _among(town, plan.stops) and begun:
            self._enter_town(plan.reaching(town, 0), hex, entry, used)

    def _across(self, plan: Plan, hex: i64, entry: i64, beside: i64, barred: i64) -> None:
        position = self.position
        if beside and not plan.hexes and not self.placement.company.has_laid:
            return
        exits = ALL_EDGES - (position.map.closed[hex] | 1 << entry | beside | barred)
        limited = position.playable.limited[hex]
        for edge in EDGES[exits & self.met[hex] if self.last_tile else exits]:
            layout = BY_PATHS[(1 << entry | 1 << edge) * EDGE_SETS + beside]
            if layout is None or (limited and self._is_refused(hex, layout)):
                continue
            if self._in_stock(plan, hex, layout):
                self._leave(plan, hex, layout, edge)

    def _is_refused(self, hex: int, layout: Layout) -> bool:
        position, number = self.position, self.position.network.tiles[hex]
        old = None if number == NONE else LAYOUTS[number]
        return position.map_rules.tile_refusal(position.map, hex, layout, old) is not None

    def _enter_town(self, plan: Plan, hex: i64, entry: i64, used: int) -> None:
        free = EDGES[ALL_EDGES - (self.position.map.closed[hex] | 1 << entry | used)]
        layout = self._town_tile(plan, hex, used | 1 << entry)
        for spare in free:  # The supply may have nothing but a tile with an exit too many.
            if layout is None and not self._meets(hex, spare) and not self.placement.must_finish:
                layout = self._town_tile(plan, hex, used | 1 << entry | BIT[spare])
        if layout is not None:
            self.found.append(plan.laying(hex, layout, price(self.position, hex, layout)))
        through = Plan(plan.stops, plan.hexes, plan.layouts, plan.cost, plan.pieces + 1)
        for edge in free:
            if not self.last_tile or self._meets(hex, edge):
                self._through_town(through, hex, 1 << entry, edge)

    def _through_town(self, plan: Plan, hex: i64, entry: i64, edge: int) -> None:
        old = self.position.network.tiles[hex]
        used = 0 if old == NONE else LAYOUTS[old].edges
        if not used & BIT[edge]:
            layout = self._town_tile(plan, hex, used | entry | BIT[edge])
            if layout is not None:
                self._leave(plan, hex, layout, edge)

    def _can_end_on(self, hex: i64) -> bool:
        return self.met[hex] != 0 or self.position.map.stop_at[hex] != NONE

    def _meets(self, hex: i64, edge: i64) -> bool:
        return self.met[hex] >> edge & 1 != 0

    def _leave(self, plan: Plan, hex: i64, layout: Layout, edge: i64) -> None:
        position = self.position
        beyond = position.map.beyond[side(hex, edge)]
        if self._meets(hex, edge):
            section = self.facing.get(side(hex, edge))
            if section is not None and section.owner not in (NONE, self.placement.company.seat):
                return
            end = position.map.stop_at[beyond] if section is None else section.anchor
            if not _among(end, plan.stops):
                laid = plan.laying(hex, layout, price(position, hex, layout))
                self.found.append(laid.reaching(end, 0 if section is None else len(section.pieces)))
        elif not self.last_tile and (not self.last_but_one or self._can_end_on(beyond)):
            cost = price(position, hex, layout)
            key = side(beyond, OPPOSITE[edge]) * KEYS_PER_SIDE + (
                plan.stops[-1] if self.by_town else 0
            )
            if plan.cost + cost < self.cheapest.get(key, ANY_PRICE):
                self.cheapest[key] = plan.cost + cost
                self.front[key] = plan.laying(hex, layout, cost)

    def _town_tile(self, plan: Plan, hex: int, exits: int) -> Layout | None:
        for layout in BY_EXITS[exits]:
            if self.position.playable.limited[hex] and self._is_refused(hex, layout):
                continue
            if self._in_stock(plan, hex, layout):
                return layout
        return None

    def _in_stock(self, plan: Plan, hex: int, layout: Layout) -> bool:
        network = self.position.network
        tiles, discs = network.stock[layout.tile], network.town_discs
        if tiles > len(plan.hexes) and not layout.disc:
            return True
        old = network.tiles[hex]
        if old != NONE:
            tiles += int(LAYOUTS[old].tile == layout.tile)
            discs += int(LAYOUTS[old].disc)
        for number in plan.layouts:
            tiles -= int(LAYOUTS[number].tile == layout.tile)
            discs -= int(LAYOUTS[number].disc)
        return tiles > 0 and (discs > 0 or not layout.disc)
