"""A map as the rules use it: hexes and stops by number. Nothing here changes once it is made."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.rules.components import (
    BOXES,
    BROWN,
    COLOUR_COUNT,
    COLOURS,
    COLUMNS,
    NEW_CITY_COLOUR,
    NONE,
    NUMBERED_COLUMNS,
    OWN_GOOD,
    TERRAINS,
)
from insuto.games.age_of_steam.rules.packing import BIT, EDGE_COUNT, cube_index, side
from insuto.games.age_of_steam.rules.tiles import OPPOSITE

VECTORS: Final = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
MAX_STOPS: Final = 60
"""This limit lets a set of stops fit in one machine word."""


class Stop:
    """AS-1: a city, or with the colour `NONE` a town."""

    def __init__(self, id: str, names: dict[str, str], hex: int, colour: int, goods: int) -> None:
        self.id: Final = id
        self.names: Final = names
        self.hex: Final = hex
        self.colour: Final = colour
        self.goods: Final = goods
        self.also_accepts = 0
        """The set of colours that it takes besides its own."""


class SpecialLink:
    """A link printed between two cities, which is bought whole."""

    def __init__(self, id: str, start: int, end: int, cost: int, size: int, ferry: bool) -> None:
        self.id: Final = id
        self.start: Final = start
        self.end: Final = end
        self.cost: Final = cost
        self.size: Final = size
        self.ferry: Final = ferry


class Map:
    """`map_file.py` fills this in. Cities come before towns among the stops."""

    def __init__(self, places: list[tuple[int, int]], terrain: list[int]) -> None:
        self.places: Final = places
        self.terrain: Final = terrain
        self.number: Final = {place: hex for hex, place in enumerate(places)}
        self.hex_names: Final = [f"{q},{r}" for q, r in places]
        self.beyond: Final = [
            self.number.get((q + dq, r + dr), NONE) for q, r in places for dq, dr in VECTORS
        ]
        """By `side`, the hex beyond it."""
        self.closed: Final = [
            sum([BIT[edge] for edge in range(EDGE_COUNT) if self.beyond[side(hex, edge)] == NONE])
            for hex in range(len(places))
        ]
        """AS-30: by hex, the edges that no track may reach."""
        self.printed_cost: Final = [0] * len(places)
        self.stop_at: Final = [NONE] * len(places)
        self.stops: Final[list[Stop]] = []
        self.first_town = 0
        self.column_city: Final = [NONE] * NUMBERED_COLUMNS
        self.first_goods: Final[list[int]] = []
        """A city for each cube that it starts with, in the order of drawing."""
        self.special_links: Final[list[SpecialLink]] = []
        self.terrain_names = TERRAINS
        self.colours = COLOURS
        """By colour, its name. The map's `OWN_GOOD` is the last, if it has one."""
        self.has_own_good = False
        self.cube_stop: Final[list[int]] = []
        self.cube_colour: Final[list[int]] = []
        """By place in `Position.cubes`, the stop and the colour."""
        self.also_taking: Final = [0] * (BROWN + 1)
        """By colour, the set of cities that take it besides their own."""
        self.mixed_cities = 0
        """The set of all those cities."""
        self.columns = len(COLUMNS)
        self.boxes = BOXES
        """How much of the goods display is in use, from its start."""
        self.names: dict[str, str] = {}
        self.players: tuple[int, ...] = ()
        self.pointy = False
        self.land_borders: tuple[str, ...] = ()
        self.second_hand = False

    def block(self, hex: int, edge: int) -> None:
        self.closed[hex] |= BIT[edge]
        other = self.beyond[side(hex, edge)]
        if other != NONE:
            self.closed[other] |= BIT[OPPOSITE[edge]]

    def accept(self, city: int, colour: int) -> None:
        self.stops[city].also_accepts |= BIT[colour]
        self.also_taking[colour] |= BIT[city]
        self.mixed_cities |= BIT[city]

    def number_cubes(self) -> None:
        """Each stop has a place for each usual colour. Those for the map's own good come after."""
        stops = list(range(len(self.stops)))
        for stop in stops:
            self.cube_stop.extend([stop] * COLOUR_COUNT)
            self.cube_colour.extend(range(COLOUR_COUNT))
        if self.has_own_good:
            self.cube_stop.extend(stops)
            self.cube_colour.extend([OWN_GOOD] * len(stops))

    def cube_index(self, stop: int, colour: int) -> int:
        """Where `Position.cubes` counts the cubes of one colour on one stop."""
        if colour == OWN_GOOD:
            return len(self.stops) * COLOUR_COUNT + stop
        return cube_index(stop, colour)

    def name(self, hex: int) -> str:
        return self.hex_names[hex]

    def edge_towards(self, hex: int, neighbour: int) -> int:
        return self.beyond[side(hex, 0) : side(hex + 1, 0)].index(neighbour)


class Cities:
    """Where the cities are, new ones included. Urbanizing makes another of these."""

    def __init__(self, map: Map, placed: tuple[int, ...]) -> None:
        self.placed: Final = placed
        """By new city, the town that it stands on."""
        colour = [stop.colour for stop in map.stops]
        for letter, town in enumerate(placed):
            if town != NONE:
                colour[town] = NEW_CITY_COLOUR[letter]
        stops = [stop for stop in range(len(colour)) if colour[stop] != NONE]
        coloured = map.also_taking.copy()
        edges = [0] * len(map.places)
        beside_cities: list[int] = []
        for stop in stops:
            coloured[colour[stop]] |= BIT[stop]
            hex = map.stops[stop].hex
            for edge in range(EDGE_COUNT):
                if not map.closed[hex] & BIT[edge]:
                    other = map.beyond[side(hex, edge)]
                    there = map.stop_at[other]
                    if not edges[other] and (there == NONE or colour[there] == NONE):
                        beside_cities.append(other)
                    edges[other] |= BIT[OPPOSITE[edge]]
        beside_cities.sort()
        self.colour: Final = colour
        self.stops: Final = stops
        self.coloured: Final = coloured
        """By colour, the set of cities that take it."""
        self.edges: Final = edges
        """By hex, the edges that meet a city."""
        self.beside_cities: Final = beside_cities
        """The hexes that touch a city and can take a tile."""
