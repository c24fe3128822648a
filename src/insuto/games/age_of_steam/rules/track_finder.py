"""Finds the cheapest track between stops, for the board's offers and for the bots."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.rules.components import NONE
from insuto.games.age_of_steam.rules.network import Section
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.rules.tile_placement import Survey, price
from insuto.games.age_of_steam.rules.tiles import (
    BIT,
    CHEAPEST,
    EDGES,
    LAYOUTS,
    OPPOSITE,
    TOWN_LAYOUTS,
    TRACK_LAYOUTS,
    Layout,
)

ANY_PRICE: Final = 1_000_000
BY_PATHS: Final = {
    one * 64 + other: layout
    for layout in TRACK_LAYOUTS
    for one, other in ((layout.first, layout.second), (layout.second, layout.first))
}
BY_EXITS: Final = [[each for each in TOWN_LAYOUTS if each.edges == edges] for edges in range(64)]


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
            _and(self.stops, stop), self.hexes, self.layouts, self.cost, self.pieces + pieces
        )

    def laying(self, hex: int, layout: Layout, cost: int) -> Plan:
        hexes, layouts = _and(self.hexes, hex), _and(self.layouts, layout.number)
        return Plan(self.stops, hexes, layouts, self.cost + cost, self.pieces + 1)


def _and(numbers: tuple[int, ...], number: int) -> tuple[int, ...]:
    return numbers + (number,)  # noqa: RUF005  Compiled, unpacking goes by way of a list.


def _among(number: int, numbers: tuple[int, ...]) -> bool:
    for each in numbers:  # noqa: SIM110  Compiled, `in` compares boxed numbers.
        if each == number:
            return True
    return False


class Planner:
    """Grows lines one tile at a time, keeping a longer way to an edge only if it is cheaper.

    With `by_town`, ways through different towns do not compete, as they make different links.
    """

    def __init__(self, game: Position, seat: int, by_town: bool) -> None:
        self.game: Final = game
        self.survey: Final = Survey(game, seat)
        self.by_town: Final = by_town
        self.facing: Final[dict[int, Section]] = {
            6 * section.faces + OPPOSITE[section.edge]: section for section in game.network.sections
        }
        self.met: Final = game.network.cities.edges.copy()
        """By hex, the edges that meet a city or an open end."""
        for section in game.network.sections:
            self.met[section.faces] |= BIT[OPPOSITE[section.edge]]
        self.cash = ANY_PRICE
        self.paid_tiles = 0
        """A line is given up if this many of its first tiles cost more than `cash`."""
        self.cheapest: dict[int, int] = {}
        self.front: dict[int, Plan] = {}
        self.found: list[Plan] = []
        self.last_tile = False

    def starts(self) -> list[int]:
        """The stops that the builder may lay track from."""
        colour = self.game.network.cities.colour
        own = int(self.survey.own_stops)
        return [stop for stop in range(len(colour)) if colour[stop] != NONE or own & BIT[stop]]

    def plans_from(
        self, stop: int, most_tiles: int, apart: bool = False, site: int = NONE
    ) -> list[Plan]:
        """With `apart`, lines that begin with different tiles do not compete.

        With a `site`, lines are not grown unless one of them begins on that hex.
        """
        self.cheapest, self.front, self.found = {}, {}, []
        self.last_tile = most_tiles == 1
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
            front = self.front
            self.front = {}
            for key, plan in front.items():
                self._enter(plan, key // 64 // 6, key // 64 % 6)

    def _set_out(self, stop: int) -> None:
        """Lay each possible first tile."""
        chart, network = self.game.chart, self.game.network
        hex = chart.stops[stop].hex
        empty = Plan((stop,), (), (), 0, 0)
        for edge in EDGES[63 - chart.closed[hex]]:
            if network.cities.colour[stop] == NONE:
                self._through_town(empty, hex, 0, edge)
            else:
                self._enter(empty, chart.beyond[6 * hex + edge], OPPOSITE[edge])
        for section in network.sections:
            if section.anchor == stop and self.survey.may_extend(section):
                length = len(section.pieces)
                self._enter(Plan((stop,), (), (), 0, length), section.faces, OPPOSITE[section.edge])
                if chart.stop_at[section.hex] == NONE:
                    path = section.pieces[-1] % 64
                    beside = LAYOUTS[network.tiles[section.hex]].edges - path
                    pivot = EDGES[path - BIT[section.edge]][0]
                    swung = Plan((stop,), (), (), 0, length - 1)
                    self._across(swung, section.hex, pivot, beside, BIT[section.edge])

    def _enter(self, plan: Plan, hex: int, entry: int) -> None:
        network = self.game.network
        old = network.tiles[hex]
        used = 0 if old == NONE else LAYOUTS[old].edges
        town = self.game.chart.stop_at[hex]
        begun = len(plan.hexes) > 0 or self.survey.company.has_laid
        if used & BIT[entry] or _among(hex, plan.hexes):
            return
        if self.last_tile and town == NONE and not self.met[hex]:
            return
        if len(plan.hexes) < self.paid_tiles and plan.cost + CHEAPEST > self.cash:
            return
        if town == NONE:
            self._across(plan, hex, entry, used, 0)
        elif network.cities.colour[town] == NONE and not _among(town, plan.stops) and begun:
            self._enter_town(plan.reaching(town, 0), hex, entry, used)

    def _across(self, plan: Plan, hex: int, entry: int, beside: int, barred: int) -> None:
        game = self.game
        if beside and not plan.hexes and not self.survey.company.has_laid:
            return
        exits = 63 - (game.chart.closed[hex] | BIT[entry] | beside | barred)
        for edge in EDGES[exits & self.met[hex] if self.last_tile else exits]:
            layout = BY_PATHS.get((BIT[entry] + BIT[edge]) * 64 + beside)
            if layout is not None and self._in_stock(plan, hex, layout):
                self._leave(plan, hex, layout, edge)

    def _enter_town(self, plan: Plan, hex: int, entry: int, used: int) -> None:
        free = EDGES[63 - (self.game.chart.closed[hex] | BIT[entry] | used)]
        layout = self._town_tile(plan, hex, used | BIT[entry])
        for spare in free:  # The supply may have nothing but a tile with an exit too many.
            if layout is None and not self._meets(hex, spare):
                layout = self._town_tile(plan, hex, used | BIT[entry] | BIT[spare])
        if layout is not None:
            self.found.append(plan.laying(hex, layout, price(self.game, hex, layout)))
        through = Plan(plan.stops, plan.hexes, plan.layouts, plan.cost, plan.pieces + 1)
        for edge in free:
            if not self.last_tile or self._meets(hex, edge):
                self._through_town(through, hex, BIT[entry], edge)

    def _through_town(self, plan: Plan, hex: int, entry: int, edge: int) -> None:
        old = self.game.network.tiles[hex]
        used = 0 if old == NONE else LAYOUTS[old].edges
        if not used & BIT[edge]:
            layout = self._town_tile(plan, hex, used | entry | BIT[edge])
            if layout is not None:
                self._leave(plan, hex, layout, edge)

    def _meets(self, hex: int, edge: int) -> bool:
        return self.met[hex] & BIT[edge] > 0

    def _leave(self, plan: Plan, hex: int, layout: Layout, edge: int) -> None:
        game = self.game
        beyond = game.chart.beyond[6 * hex + edge]
        if self._meets(hex, edge):
            section = self.facing.get(6 * hex + edge)
            if section is not None and section.owner not in (NONE, self.survey.company.seat):
                return
            end = game.chart.stop_at[beyond] if section is None else section.anchor
            if not _among(end, plan.stops):
                laid = plan.laying(hex, layout, price(game, hex, layout))
                self.found.append(laid.reaching(end, 0 if section is None else len(section.pieces)))
        elif not self.last_tile:
            cost = price(game, hex, layout)
            key = (6 * beyond + OPPOSITE[edge]) * 64 + (plan.stops[-1] if self.by_town else 0)
            if plan.cost + cost < self.cheapest.get(key, 1000):
                self.cheapest[key] = plan.cost + cost
                self.front[key] = plan.laying(hex, layout, cost)

    def _town_tile(self, plan: Plan, hex: int, exits: int) -> Layout | None:
        for layout in BY_EXITS[exits]:
            if self._in_stock(plan, hex, layout):
                return layout
        return None

    def _in_stock(self, plan: Plan, hex: int, layout: Layout) -> bool:
        network = self.game.network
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
