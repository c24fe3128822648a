"""Accounts for every cube, tile and piece of track in a game."""

from __future__ import annotations

from insuto.games.age_of_steam.rules.components import (
    CUBES,
    MAX_ENGINE,
    MAX_SHARES,
    NONE,
    OWN_GOOD,
)
from insuto.games.age_of_steam.rules.network import STATE
from insuto.games.age_of_steam.rules.packing import (
    BIT,
    piece,
    piece_edges,
    piece_hex,
    side,
)
from insuto.games.age_of_steam.rules.position import ENDED, Position
from insuto.games.age_of_steam.rules.tiles import EDGES, LAYOUTS, OPPOSITE, STOCK, TOWN_DISCS
from insuto.kernel.state import CHANCE, OVER, require
from insuto.kernel.steps import Draw


def audit(position: Position) -> None:
    _audit_cubes(position)
    _audit_tiles(position)
    _audit_lines(position)
    for company in position.companies:
        require(company.cash >= 0, "no debts")
        require(company.shares <= MAX_SHARES and company.engine <= MAX_ENGINE, "the limits")
        require((company.income < 0) == company.bankrupt, "bankrupt just when income is below 0")
    if position.step == ENDED:
        require(position.actor == OVER, "nobody acts after the end")
    else:
        step = position.pending()
        due = CHANCE if isinstance(step, Draw) else position.queue[0]
        require(
            position.actor == due and len(step.choices(position)) > 0, "someone has a move to make"
        )
    if position.round:
        solvent = [company.seat for company in position.companies if not company.bankrupt]
        require(sorted(position.order) == solvent, "the solvent make up the player order")
    position.map_rules.audit(position)


def _audit_cubes(position: Position) -> None:
    """A map accounts for its own good in its own audit."""
    map, counts = position.map, position.bag.copy()
    for index, count in enumerate(position.cubes):
        if map.cube_colour[index] != OWN_GOOD:
            counts[map.cube_colour[index]] += count
            in_city = position.network.cities.colour[map.cube_stop[index]] != NONE
            require(count == 0 or (count > 0 and in_city), "cubes lie on cities")
    for colour in [*position.display, *position.held]:
        if colour not in (NONE, OWN_GOOD):
            counts[colour] += 1
    require(
        counts == CUBES and min(position.bag) >= 0 and len(position.display) == map.boxes,
        "the 96 cubes",
    )


def _audit_tiles(position: Position) -> None:
    network = position.network
    tiles, discs = network.stock.copy(), network.town_discs
    laid: list[int] = []
    for hex, number in enumerate(network.tiles):
        if number != NONE:
            layout, stop = LAYOUTS[number], position.map.stop_at[hex]
            tiles[layout.tile] += 1
            discs += int(layout.disc)
            laid.extend([piece(hex, edges) for edges in layout.pieces])
            require(layout.town == (stop != NONE), "town tiles on towns")
            require(stop == NONE or network.cities.colour[stop] == NONE, "no tile on a city")
            require(not layout.edges & position.map.closed[hex], "no track at a closed edge")
    require(tiles == STOCK and min(network.stock) >= 0, "the 136 tiles")
    require(discs == TOWN_DISCS and network.town_discs >= 0, "the 8 town discs")
    filed = list(network.dead)
    for link in network.links:
        filed.extend(link.pieces)
    for section in network.sections:
        filed.extend(section.pieces)
    require(sorted(filed) == sorted(laid), "every piece is in exactly one line")


def _audit_lines(position: Position) -> None:
    """Follow each line across the map, to check what play has recorded about it."""
    map, network = position.map, position.network
    for link in network.links:
        require(link.start != link.end, "no loops")
        require(0 <= link.owner < position.players or link.owner == STATE, "a link has an owner")
        if link.special == NONE:
            hex, _ = _trace(position, link.start, link.pieces)
            require(hex == map.stops[link.end].hex, "a link reaches its far stop")
    for section in network.sections:
        hex, edge = _trace(position, section.anchor, section.pieces)
        require(hex == section.faces and edge == section.edge, "a section knows its open end")
        beyond = network.tiles[hex]
        met = beyond != NONE and LAYOUTS[beyond].edges & BIT[OPPOSITE[edge]] != 0
        at_city = network.cities.edges[section.hex] & BIT[edge] != 0
        require(not met and not at_city, "an open end meets nothing")
        require(section.owner == NONE or section.owner in position.order, "only the solvent build")


def _trace(position: Position, stop: int, pieces: tuple[int, ...]) -> tuple[int, int]:
    """The hex where a chain from a stop comes out, and the edge that it last left by."""
    beyond = position.map.beyond
    hex = position.map.stops[stop].hex
    if piece_hex(pieces[0]) == hex:
        edge = EDGES[piece_edges(pieces[0])][0]
        pieces = pieces[1:]
    else:
        require(position.network.cities.colour[stop] != NONE, "a line leaves a town by an exit")
        edge = position.map.edge_towards(hex, piece_hex(pieces[0]))
    for each in pieces:
        hex = beyond[side(hex, edge)]
        require(piece_hex(each) == hex and each & BIT[OPPOSITE[edge]] != 0, "a line is unbroken")
        rest = piece_edges(each) - BIT[OPPOSITE[edge]]
        if not rest:
            return hex, NONE
        edge = EDGES[rest][0]
    return beyond[side(hex, edge)], edge
