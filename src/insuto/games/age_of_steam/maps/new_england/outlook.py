"""Quick answers to NE-E1, which spare most of the search in `finishing.py`.

Nothing here copies the position. `may_finish` errs only towards yes, and `surely_finishes` only
towards no. Neither allows for a new city.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from insuto.games.age_of_steam.rules.building import builds_left
from insuto.games.age_of_steam.rules.components import NONE
from insuto.games.age_of_steam.rules.network import Section
from insuto.games.age_of_steam.rules.packing import (
    ALL_EDGES,
    BIT,
    EDGE_SETS,
    piece,
    piece_edges,
    side,
)
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.rules.tile_placement import price
from insuto.games.age_of_steam.rules.tiles import EDGES, LAYOUTS, OPPOSITE, Layout
from insuto.games.age_of_steam.rules.track_finder import BY_EXITS, BY_PATHS


class Outlook:
    """What the builder would have left after a tile that is legal in every other way."""

    def __init__(self, position: Position, hex: int, layout: Layout) -> None:
        self.position: Final = position
        self.map: Final = position.map
        self.network: Final = position.network
        self.hex: Final[i64] = hex
        self.sections: Final = _sections_after(position, hex, layout)
        self.builds: Final[i64] = builds_left(position) - 1
        self.cash: Final[i64] = position.company().cash - price(position, hex, layout)
        self.crossed: Final[list[int]] = []
        """The hexes that `may_finish` is counting on."""
        self.hexes: Final = [hex]
        self.layouts: Final = [layout]
        """These two are the tile, and the line that `surely_finishes` is trying after it."""

    def may_finish(self) -> bool:
        """Whether there are builds and cash for some hexes that lead every section to an end.

        A hex is taken to cost its lowest price, once, and to carry any number of lines.
        """
        return self._may_finish_from(0, self.cash)

    def _may_finish_from(self, index: i64, cash: i64) -> bool:
        if index == len(self.sections):
            return True
        section = self.sections[index]
        if self._may_cross(index, section.faces, self.builds, cash):
            return True
        return self.map.stop_at[section.hex] == NONE and self._may_cross(
            index, section.hex, self.builds, cash
        )

    def _may_cross(self, index: i64, hex: i64, length: i64, cash: i64) -> bool:
        """The same with one section going on over `hex`, and over `length` hexes at most."""
        if hex in self.crossed:
            return self._may_go_on(index, hex, length, cash)
        playable = self.position.playable
        empty = hex != self.hex and self.network.tiles[hex] == NONE
        cost: i64 = playable.lowest_simple_cost[hex] if empty else playable.cheapest_tile
        if len(self.crossed) >= self.builds or cost > cash:
            return False
        self.crossed.append(hex)
        found = self._may_go_on(index, hex, length, cash - cost)
        self.crossed.pop()
        return found

    def _may_go_on(self, index: i64, hex: i64, length: i64, cash: i64) -> bool:
        map = self.map
        if self._may_end_on(hex, self.sections[index].anchor):
            return self._may_finish_from(index + 1, cash)
        if length > 1 and map.stop_at[hex] == NONE:
            for edge in EDGES[ALL_EDGES & ~(map.closed[hex] | self.network.cities.edges[hex])]:
                if self._may_cross(index, map.beyond[side(hex, edge)], length - 1, cash):
                    return True
        return False

    def _may_end_on(self, hex: i64, anchor: int) -> bool:
        """AS-3, AS-33: whether a line from `anchor` could meet another stop, or its section."""
        map = self.map
        if map.stop_at[hex] != NONE:
            return map.stop_at[hex] != anchor
        for edge in EDGES[self.network.cities.edges[hex]]:
            if map.stop_at[map.beyond[side(hex, edge)]] != anchor:
                return True
        for other in self.sections:
            if other.anchor != anchor and (other.faces == hex or other.hex == hex):
                return True
        return False

    def surely_finishes(self) -> bool:
        """Whether no section is left, or only one that can be carried on to another stop."""
        if len(self.sections) != 1 or self.position.map_rules.discs:
            return not self.sections
        section = self.sections[0]
        return self._runs_on(section, section.faces, OPPOSITE[section.edge], self.cash)

    def _runs_on(self, section: Section, hex: i64, entry: i64, cash: i64) -> bool:
        map, position = self.map, self.position
        if len(self.hexes) > self.builds or position.playable.limited[hex]:
            return False
        old = self.network.tiles[hex]
        used: i64 = 0 if old == NONE else LAYOUTS[old].edges
        if hex == section.hex or hex in self.hexes or used & 1 << entry:
            return False
        if map.stop_at[hex] != NONE:
            for tile in BY_EXITS[used | 1 << entry] if map.stop_at[hex] != section.anchor else []:
                if self._in_stock(tile) and price(position, hex, tile) <= cash:
                    return True
            return False
        to_cities: i64 = self.network.cities.edges[hex]
        exits: i64 = to_cities if len(self.hexes) == self.builds else ALL_EDGES
        for edge in EDGES[exits & ~(map.closed[hex] | used | 1 << entry)]:
            layout = BY_PATHS[(1 << entry | BIT[edge]) * EDGE_SETS + used]
            if layout is None or not self._in_stock(layout):
                continue
            left, beyond = cash - price(position, hex, layout), map.beyond[side(hex, edge)]
            if left < 0:
                continue
            if to_cities & BIT[edge]:
                if map.stop_at[beyond] != section.anchor:
                    return True
                continue
            self.hexes.append(hex)
            self.layouts.append(layout)
            found = self._runs_on(section, beyond, OPPOSITE[edge], left)
            self.hexes.pop()
            self.layouts.pop()
            if found:
                return True
        return False

    def _in_stock(self, layout: Layout) -> bool:
        """Tiles that would be lifted are not counted on."""
        tiles, discs = self.network.stock[layout.tile], self.network.town_discs
        for laid in self.layouts:
            tiles -= int(laid.tile == layout.tile)
            discs -= int(laid.disc)
        return tiles > 0 and (discs > 0 or not layout.disc)


def _sections_after(position: Position, hex: int, layout: Layout) -> list[Section]:
    """A section that the tile would make or change is given with its last piece alone."""
    map, old = position.map, position.network.tiles[hex]
    sections: list[Section] = []
    for section in position.network.sections:
        joined = section.faces == hex and layout.edges & BIT[OPPOSITE[section.edge]]
        if not joined and not _is_redirected(section, hex, layout):
            sections.append(section)
    for path in layout.pieces:
        if old != NONE and path in LAYOUTS[old].pieces:
            continue
        anchor, open_edge = map.stop_at[hex], NONE
        for edge in EDGES[path]:
            stop = _stop_behind(position, hex, layout, edge)
            if stop == NONE:
                open_edge = edge
            else:
                anchor = stop
        if open_edge != NONE:
            sections.append(Section(map, position.actor, anchor, (piece(hex, path),), open_edge, 0))
    return sections


def _is_redirected(section: Section, hex: int, layout: Layout) -> bool:
    return section.hex == hex and piece_edges(section.pieces[-1]) not in layout.pieces


def _stop_behind(position: Position, hex: int, layout: Layout, edge: int) -> int:
    """The stop that an edge of a new piece would lead to, if any."""
    if position.network.cities.edges[hex] & BIT[edge]:
        return position.map.stop_at[position.map.beyond[side(hex, edge)]]
    for section in position.network.sections:
        if section.faces == hex and OPPOSITE[section.edge] == edge:
            return section.anchor
        pivot = piece_edges(section.pieces[-1]) - BIT[section.edge]
        if pivot == BIT[edge] and _is_redirected(section, hex, layout):
            return section.anchor
    return NONE
