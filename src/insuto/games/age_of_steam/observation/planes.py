"""The map as a stack of grids, for a convolutional network.

A hex's row is its `r` and its column is its `q`, each counted from the least on the map. A hex's
six neighbours are then at the same offsets everywhere.
"""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.observation.basic import (
    city_colours,
    colour_place,
    owner_names,
    owner_place,
)
from insuto.games.age_of_steam.rules.components import MAX_ENGINE, NONE
from insuto.games.age_of_steam.rules.map import Map
from insuto.games.age_of_steam.rules.packing import EDGE_COUNT, piece_edges, piece_hex
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.rules.tiles import EDGES, LAYOUTS
from insuto.games.age_of_steam.view.map_view import map_view
from insuto.kernel.bit_sets import members
from insuto.kernel.interfaces.observer import Block, Layout, Rows


class Grid:
    def __init__(self, map: Map) -> None:
        left, top = min([q for q, _ in map.places]), min([r for _, r in map.places])
        self.row_of: Final = [r - top for _, r in map.places]
        self.column_of: Final = [q - left for q, _ in map.places]
        self.rows: Final = max(self.row_of) + 1
        self.columns: Final = max(self.column_of) + 1
        self.size: Final = self.rows * self.columns
        self.cells: Final = [(r - top) * self.columns + q - left for q, r in map.places]

    def place(self, plane: int, hex: int) -> int:
        return plane * self.size + self.cells[hex]


class PrintedPlanes:
    """What is printed on the board, and so is worked out once."""

    def __init__(self, layout: Layout, origin: Position, grid: Grid) -> None:
        map = origin.map
        self.cells: Final[list[tuple[Block, int, int]]] = []
        """The block, the place and the value of each number that is not 0."""
        wet = map_view(origin).fields(origin).get("water_edges", {})
        goods = len(map.colours) if map.mixed_cities else 0
        terrain = layout.add("planes.terrain", len(map.terrain_names) * grid.size)
        cost = layout.add("planes.printed_cost", grid.size, 10)
        closed = layout.add("planes.closed", EDGE_COUNT * grid.size)
        water = layout.add_if_any("planes.water", EDGE_COUNT * grid.size if wet else 0)
        also = layout.add_if_any("planes.also_accepts", goods * grid.size)
        for hex, name in enumerate(map.hex_names):
            marks = [(terrain, map.terrain[hex])]
            marks += [(closed, edge) for edge in EDGES[map.closed[hex]]]
            marks += [(water, edge) for edge in wet.get(name, [])]
            if map.stop_at[hex] != NONE:
                marks += [
                    (also, good) for good in members(map.stops[map.stop_at[hex]].also_accepts)
                ]
            self.cells.extend([(block, grid.place(plane, hex), 1) for block, plane in marks])
            if map.printed_cost[hex]:
                self.cells.append((cost, grid.cells[hex], map.printed_cost[hex]))

    def write(self, out: Rows) -> None:
        for block, place, value in self.cells:
            out.put(block, place, value)


class Planes:
    def __init__(self, layout: Layout, origin: Position) -> None:
        grid = self.grid = Grid(origin.map)
        start, edges = len(layout.scales), EDGE_COUNT * grid.size
        self.printed: Final = PrintedPlanes(layout, origin, grid)
        self.colour: Final = layout.add("planes.colour", city_colours(origin) * grid.size)
        self.cubes: Final = layout.add("planes.cubes", len(origin.map.colours) * grid.size, 6)
        self.site: Final = layout.add("planes.site", grid.size)
        self.route: Final = layout.add("planes.route", grid.size, MAX_ENGINE + 1)
        self.track: Final = [
            layout.add(f"planes.{owner}.track", edges) for owner in owner_names(origin.players)
        ]
        self.second_path: Final = layout.add("planes.second_path", edges)
        self.town_disc: Final = layout.add("planes.town_disc", grid.size)
        self.new_links: Final = layout.add("planes.new_links", edges)
        self.open_ends: Final = layout.add("planes.open_ends", edges)
        layout.add_planes("planes", start, grid.rows, grid.columns)

    def write(self, position: Position, out: Rows) -> None:
        grid, map = self.grid, position.map
        self.printed.write(out)
        for hex, number in enumerate(position.network.tiles):
            if number != NONE:
                self._mark_edges(self.second_path, hex, LAYOUTS[number].second, out)
                out.put(self.town_disc, grid.cells[hex], LAYOUTS[number].disc)
        for stop in position.network.cities.stops:
            plane = colour_place(position.network.cities.colour[stop])
            out.mark(self.colour, grid.place(plane, map.stops[stop].hex))
        for index, cubes in enumerate(position.cubes):
            if cubes:
                hex = map.stops[map.cube_stop[index]].hex
                out.put(self.cubes, grid.place(map.cube_colour[index], hex), cubes)
        if position.site != NONE:
            out.mark(self.site, grid.cells[position.site])
        for index, stop in enumerate(position.route):
            out.put(self.route, grid.cells[map.stops[stop].hex], index + 1)
        self._write_track(position, out)

    def _write_track(self, position: Position, out: Rows) -> None:
        network = position.network
        for link in network.links:
            self._mark_pieces(self.track[owner_place(link.owner, out)], link.pieces, out)
            if link.round == position.round:
                self._mark_pieces(self.new_links, link.pieces, out)
        for section in network.sections:
            self._mark_pieces(self.track[owner_place(section.owner, out)], section.pieces, out)
            out.put(self.open_ends, self.grid.place(section.edge, section.hex), 1 + section.build)
        self._mark_pieces(self.track[owner_place(NONE, out)], network.dead, out)

    def _mark_pieces(self, block: Block, pieces: tuple[int, ...], out: Rows) -> None:
        for piece in pieces:
            self._mark_edges(block, piece_hex(piece), piece_edges(piece), out)

    def _mark_edges(self, block: Block, hex: int, edges: int, out: Rows) -> None:
        if edges:
            for edge in EDGES[edges]:
                out.mark(block, self.grid.place(edge, hex))
