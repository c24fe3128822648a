"""Saves a position with every hex, stop, tile, colour and action written by its id.

The bag and the supply of tiles are not saved. They hold whatever the snapshot places nowhere else.
"""

from __future__ import annotations

from typing import Any, Final

from insuto.games.age_of_steam.rules.company import Company
from insuto.games.age_of_steam.rules.components import (
    COLOURS,
    COLUMNS,
    CUBES,
    FIRST_BOX,
    NEW_CITIES,
    NONE,
    OWN_GOOD,
)
from insuto.games.age_of_steam.rules.map import Cities, Map
from insuto.games.age_of_steam.rules.network import STATE, Link, Section
from insuto.games.age_of_steam.rules.packing import (
    piece,
    piece_edges,
    piece_hex,
)
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.rules.tiles import EDGES, LAYOUTS, STOCK, TOWN_DISCS
from insuto.kernel.snapshot import Names
from insuto.kernel.state import require

COLOUR_NAMES: Final = Names(COLOURS)
LAYOUT_NAMES: Final = Names([layout.text() for layout in LAYOUTS])
EDGE_NAMES: Final = Names(["-".join([str(edge) for edge in edges]) for edges in EDGES])
EDGE_SUFFIXES: Final = [" " + name for name in EDGE_NAMES.names(range(len(EDGES)))]


def dump(position: Position) -> dict[str, Any]:
    map, network = position.map, position.network
    return {
        "step": position.pending().name,
        "actor": position.actor,
        "round": position.round,
        "count": position.count,
        "order": list(position.order),
        "queue": list(position.queue),
        "dropped": list(position.dropped),
        "urbanized": position.urbanized,
        "site": None if position.site == NONE else map.name(position.site),
        "held": [map.colours[colour] for colour in position.held],
        "route": [position.stop_id(stop) for stop in position.route],
        "carriers": [_dump_owner(owner) for owner in position.carriers],
        "companies": [_dump_company(position, company) for company in position.companies],
        "cubes": _dump_cubes(position),
        "display": {
            name: [
                None if position.display[box] == NONE else COLOURS[position.display[box]]
                for box in range(FIRST_BOX[column], FIRST_BOX[column + 1])
            ]
            for column, name in enumerate(COLUMNS[: map.columns])
        },
        "new_cities": {
            NEW_CITIES[letter]: position.stop_id(town)
            for letter, town in enumerate(network.cities.placed)
            if town != NONE
        },
        "tiles": {
            map.name(hex): LAYOUT_NAMES.name(layout)
            for hex, layout in enumerate(network.tiles)
            if layout != NONE
        },
        "links": [
            [
                _dump_owner(link.owner),
                position.stop_id(link.start),
                position.stop_id(link.end),
                link.round,
                None if link.special == NONE else map.special_links[link.special].id,
                _dump_pieces(map, link.pieces),
            ]
            for link in network.links
        ],
        "sections": [
            [
                _dump_owner(each.owner),
                position.stop_id(each.anchor),
                each.edge,
                each.build,
                _dump_pieces(map, each.pieces),
            ]
            for each in network.sections
        ],
        "dead_track": _dump_pieces(map, network.dead),
        "map": position.map_state.dump(map),
    }


def load(position: Position, data: dict[str, Any]) -> None:
    stops = Names([stop.id for stop in position.map.stops])
    hexes = Names(position.map.hex_names)
    position.resume_at(data["step"], int(data["actor"]))
    position.round = int(data["round"])
    position.count = int(data["count"])
    position.order = tuple([int(seat) for seat in data["order"]])
    position.queue = tuple([int(seat) for seat in data["queue"]])
    position.dropped = tuple([int(seat) for seat in data["dropped"]])
    position.urbanized = bool(data["urbanized"])
    position.site = hexes.number_or_none(data["site"])
    position.held = tuple(Names(position.map.colours).numbers(data["held"]))
    position.route = tuple(stops.numbers(data["route"]))
    position.carriers = tuple([_load_owner(owner) for owner in data["carriers"]])
    for company in position.companies:
        _load_company(position, company, data["companies"][company.seat])
    _load_cubes(position, data, stops)
    _load_tiles(position, data, hexes)
    _load_lines(position, data, stops, hexes)
    position.map_state.load(position.map, data["map"])


def _dump_owner(owner: int) -> int | str | None:
    return "state" if owner == STATE else None if owner == NONE else owner


def _load_owner(owner: Any) -> int:
    return STATE if owner == "state" else NONE if owner is None else int(owner)


def _dump_pieces(map: Map, pieces: tuple[int, ...]) -> list[str]:
    """A piece is its hex and its edges, as in `8,2 3-5`."""
    return [map.name(piece_hex(each)) + EDGE_SUFFIXES[piece_edges(each)] for each in pieces]


def _load_pieces(hexes: Names, saved: list[str]) -> tuple[int, ...]:
    pieces: list[int] = []
    for text in saved:
        hex, edges = text.split(" ")
        pieces.append(piece(hexes.number(hex), EDGE_NAMES.number(edges)))
    return tuple(pieces)


def _dump_company(position: Position, company: Company) -> dict[str, Any]:
    return {
        "cash": company.cash,
        "shares": company.shares,
        "income": company.income,
        "engine": company.engine,
        "bid": company.bid,
        "action": None
        if company.action == NONE
        else position.map_rules.action_names[company.action],
        "may_pass": company.may_pass,
        "improved": company.improved,
        "has_laid": company.has_laid,
        "bankrupt": company.bankrupt,
    }


def _load_company(position: Position, company: Company, saved: dict[str, Any]) -> None:
    company.cash = int(saved["cash"])
    company.shares = int(saved["shares"])
    company.income = int(saved["income"])
    company.engine = int(saved["engine"])
    company.bid = int(saved["bid"])
    company.action = Names(position.map_rules.action_names).number_or_none(saved["action"])
    company.may_pass = bool(saved["may_pass"])
    company.improved = bool(saved["improved"])
    company.has_laid = bool(saved["has_laid"])
    company.bankrupt = bool(saved["bankrupt"])


def _dump_cubes(position: Position) -> dict[str, dict[str, int]]:
    """By stop and colour, how many cubes lie there."""
    cubes: dict[str, dict[str, int]] = {}
    map = position.map
    for index, count in enumerate(position.cubes):
        if count:
            on_stop = cubes.setdefault(position.stop_id(map.cube_stop[index]), {})
            on_stop[map.colours[map.cube_colour[index]]] = count
    return cubes


def _load_cubes(position: Position, data: dict[str, Any], stops: Names) -> None:
    position.bag = CUBES.copy()
    position.cubes = [0] * len(position.cubes)
    colours = Names(position.map.colours)
    for stop, counts in data["cubes"].items():
        for name, count in counts.items():
            position.add_cube(stops.number(stop), colours.number(name), int(count))
            if colours.number(name) != OWN_GOOD:
                position.bag[colours.number(name)] -= int(count)
    position.display = [NONE] * position.map.boxes
    for name, boxes in data["display"].items():
        column = COLUMNS.index(name)
        require(len(boxes) <= FIRST_BOX[column + 1] - FIRST_BOX[column], "the boxes of a column")
        for number, box in enumerate(boxes):
            position.display[FIRST_BOX[column] + number] = COLOUR_NAMES.number_or_none(box)
    for colour in [*position.display, *position.held]:
        if colour not in (NONE, OWN_GOOD):
            position.bag[colour] -= 1


def _load_tiles(position: Position, data: dict[str, Any], hexes: Names) -> None:
    network = position.network
    network.tiles = [NONE] * len(network.tiles)
    network.stock = STOCK.copy()
    network.town_discs = TOWN_DISCS
    for hex, name in data["tiles"].items():
        layout = LAYOUTS[LAYOUT_NAMES.number(name)]
        network.tiles[hexes.number(hex)] = layout.number
        network.stock[layout.tile] -= 1
        network.town_discs -= int(layout.disc)


def _load_lines(position: Position, data: dict[str, Any], stops: Names, hexes: Names) -> None:
    network = position.network
    placed = [NONE] * len(NEW_CITIES)
    for letter, town in data["new_cities"].items():
        placed[NEW_CITIES.index(letter)] = stops.number(town)
    network.cities = Cities(position.map, tuple(placed))
    specials = Names([special.id for special in position.map.special_links])
    network.relink(
        [
            Link(
                _load_owner(owner),
                stops.number(start),
                stops.number(end),
                _load_pieces(hexes, pieces),
                int(round),
                specials.number_or_none(special),
            )
            for owner, start, end, round, special, pieces in data["links"]
        ]
    )
    network.sections = [
        Section(
            position.map,
            _load_owner(owner),
            stops.number(anchor),
            _load_pieces(hexes, pieces),
            int(edge),
            int(build),
        )
        for owner, anchor, edge, build, pieces in data["sections"]
    ]
    network.dead = _load_pieces(hexes, data["dead_track"])
