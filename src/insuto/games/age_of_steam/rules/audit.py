"""Accounts for every cube, tile and piece of track in a game."""

from __future__ import annotations

from insuto.games.age_of_steam.rules.components import (
    BOXES,
    COLOUR_COUNT,
    CUBES,
    MAX_ENGINE,
    MAX_SHARES,
    NONE,
)
from insuto.games.age_of_steam.rules.network import STATE, piece
from insuto.games.age_of_steam.rules.position import ENDED, Position
from insuto.games.age_of_steam.rules.tiles import BIT, EDGES, LAYOUTS, OPPOSITE, STOCK, TOWN_DISCS
from insuto.kernel.state import CHANCE, OVER, require
from insuto.kernel.steps import Draw


def audit(game: Position) -> None:
    _audit_cubes(game)
    _audit_tiles(game)
    _audit_lines(game)
    for company in game.companies:
        require(company.cash >= 0 and company.tokens >= 0, "no debts")
        require(company.shares <= MAX_SHARES and company.engine <= MAX_ENGINE, "the limits")
        require((company.income < 0) == company.bankrupt, "bankrupt just when income is below 0")
    if game.step == ENDED:
        require(game.actor == OVER, "nobody acts after the end")
    else:
        step = game.pending()
        due = CHANCE if isinstance(step, Draw) else game.queue[0]
        require(game.actor == due and len(step.choices(game)) > 0, "someone has a move to make")
    if game.round:
        solvent = [company.seat for company in game.companies if not company.bankrupt]
        require(sorted(game.order) == solvent, "the solvent make up the player order")
    game.hooks.audit(game)


def _audit_cubes(game: Position) -> None:
    counts = game.bag.copy()
    for index, count in enumerate(game.cubes):
        counts[index % COLOUR_COUNT] += count
        in_city = game.network.cities.colour[index // COLOUR_COUNT] != NONE
        require(count == 0 or (count > 0 and in_city), "cubes lie on cities")
    for colour in [*game.display, *game.held]:
        if colour != NONE:
            counts[colour] += 1
    require(counts == CUBES and min(game.bag) >= 0 and len(game.display) == BOXES, "the 96 cubes")


def _audit_tiles(game: Position) -> None:
    network = game.network
    tiles, discs = network.stock.copy(), network.town_discs
    laid: list[int] = []
    for hex, number in enumerate(network.tiles):
        if number != NONE:
            layout, stop = LAYOUTS[number], game.chart.stop_at[hex]
            tiles[layout.tile] += 1
            discs += int(layout.disc)
            laid.extend([piece(hex, edges) for edges in layout.pieces])
            require(layout.town == (stop != NONE), "town tiles on towns")
            require(stop == NONE or network.cities.colour[stop] == NONE, "no tile on a city")
            require(not layout.edges & game.chart.closed[hex], "no track at a closed edge")
    require(tiles == STOCK and min(network.stock) >= 0, "the 136 tiles")
    require(discs == TOWN_DISCS and network.town_discs >= 0, "the 8 town discs")
    filed = list(network.dead)
    for link in network.links:
        filed.extend(link.pieces)
    for section in network.sections:
        filed.extend(section.pieces)
    require(sorted(filed) == sorted(laid), "every piece is in exactly one line")


def _audit_lines(game: Position) -> None:
    """Trace each line on the map, which play itself never does."""
    chart, network = game.chart, game.network
    for link in network.links:
        require(link.start != link.end, "no loops")
        require(0 <= link.owner < game.players or link.owner == STATE, "a link has an owner")
        if link.special == NONE:
            hex, _ = _trace(game, link.start, link.pieces)
            require(hex == chart.stops[link.end].hex, "a link reaches its far stop")
    for section in network.sections:
        hex, edge = _trace(game, section.anchor, section.pieces)
        require(hex == section.faces and edge == section.edge, "a section knows its open end")
        beyond = network.tiles[hex]
        met = beyond != NONE and LAYOUTS[beyond].edges & BIT[OPPOSITE[edge]] != 0
        at_city = network.cities.edges[section.hex] & BIT[edge] != 0
        require(not met and not at_city, "an open end meets nothing")
        require(section.owner == NONE or section.owner in game.order, "only the solvent build")


def _trace(game: Position, stop: int, pieces: tuple[int, ...]) -> tuple[int, int]:
    """The hex where a chain from a stop comes out, and the edge that it last left by."""
    beyond = game.chart.beyond
    hex = game.chart.stops[stop].hex
    if pieces[0] // 64 == hex:
        edge = EDGES[pieces[0] % 64][0]
        pieces = pieces[1:]
    else:
        require(game.network.cities.colour[stop] != NONE, "a line leaves a town by an exit")
        edge = beyond[6 * hex : 6 * hex + 6].index(pieces[0] // 64)
    for each in pieces:
        hex = beyond[6 * hex + edge]
        require(each // 64 == hex and each & BIT[OPPOSITE[edge]] != 0, "a line is unbroken")
        rest = each % 64 - BIT[OPPOSITE[edge]]
        if not rest:
            return hex, NONE
        edge = EDGES[rest][0]
    return beyond[6 * hex + edge], edge
