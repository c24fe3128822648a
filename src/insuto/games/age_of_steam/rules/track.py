"""What a legal build or a new city does to the links and sections."""

from __future__ import annotations

from insuto.games.age_of_steam.rules.components import NONE
from insuto.games.age_of_steam.rules.map import Cities
from insuto.games.age_of_steam.rules.network import Link, Section, piece
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.rules.tile_placement import price
from insuto.games.age_of_steam.rules.tiles import BIT, EDGES, LAYOUTS, OPPOSITE, Layout


def lay(game: Position, seat: int, hex: int, layout: Layout) -> None:
    """AS-28: pay for a tile, and put it down."""
    network, company = game.network, game.companies[seat]
    cost = price(game, hex, layout)
    old = network.tiles[hex]
    company.cash -= cost
    company.has_laid = True
    game.count += 1
    if game.narrating:
        name = game.chart.name(hex)
        if old == NONE:
            game.emit("built", "AS-35", seat=seat, hex=name, cost=cost)
        else:
            game.emit("replaced", "AS-38", seat=seat, hex=name, cost=cost)
    _lift(game, hex)
    network.tiles[hex] = layout.number
    network.stock[layout.tile] -= 1
    if layout.disc:
        network.town_discs -= 1
    before: list[int] = [] if old == NONE else LAYOUTS[old].pieces
    swung = [
        section
        for section in network.sections
        if section.hex == hex and section.pieces[-1] % 64 not in layout.pieces
    ]
    for edges in layout.pieces:
        if edges in before:
            continue
        if layout.town:
            _grow(game, seat, game.chart.stop_at[hex], (piece(hex, edges),), EDGES[edges][0], None)
        else:
            _add_path(game, seat, hex, edges, swung)


def _lift(game: Position, hex: int) -> None:
    """AS-34."""
    network = game.network
    old = network.tiles[hex]
    if old != NONE:
        network.tiles[hex] = NONE
        network.stock[LAYOUTS[old].tile] += 1
        if LAYOUTS[old].disc:
            network.town_discs += 1


def _add_path(game: Position, seat: int, hex: int, edges: int, swung: list[Section]) -> None:
    new = (piece(hex, edges),)
    for section in swung:  # AS-37
        pivot = section.pieces[-1] % 64 - BIT[section.edge]
        if edges & pivot:
            game.network.sections.remove(section)
            pieces = section.pieces[:-1] + new
            _grow(game, seat, section.anchor, pieces, EDGES[edges - pivot][0], section)
            return
    for edge in EDGES[edges]:
        stop, pieces = _take_up(game, seat, hex, edge)
        if stop != NONE:
            _grow(game, seat, stop, pieces + new, EDGES[edges - BIT[edge]][0], None)
            return


def _take_up(game: Position, seat: int, hex: int, edge: int) -> tuple[int, tuple[int, ...]]:
    """The stop that an edge leads to, and the pieces from there, which cease to be a section."""
    network = game.network
    if network.cities.edges[hex] & BIT[edge]:
        return game.chart.stop_at[game.chart.beyond[6 * hex + edge]], ()
    for index, section in enumerate(network.sections):
        if section.faces == hex and section.edge == OPPOSITE[edge]:
            network.sections.pop(index)
            if game.narrating and section.owner == NONE:
                game.emit("claimed", "AS-41", seat=seat, start=game.stop_id(section.anchor))
            return section.anchor, section.pieces
    return NONE, ()


def _grow(
    game: Position, seat: int, stop: int, pieces: tuple[int, ...], edge: int, swung: Section | None
) -> None:
    """AS-39, AS-41: file a chain whose last piece is new, as a link if that meets something."""
    end, rest = _take_up(game, seat, pieces[-1] // 64, edge)
    if end != NONE:
        complete(game, Link(seat, stop, end, pieces + rest[::-1], game.round))
    elif swung is None:
        game.network.sections.append(Section(game.chart, seat, stop, pieces, edge, game.count))
    else:
        section = Section(game.chart, swung.owner, stop, pieces, edge, swung.build)
        game.network.sections.append(section)


def complete(game: Position, link: Link) -> None:
    game.network.add(link)
    if game.narrating:
        start, to = game.stop_id(link.start), game.stop_id(link.end)
        game.emit("linked", "AS-3", seat=link.owner, start=start, to=to)


def urbanize(game: Position, seat: int, town: int, letter: int) -> None:
    """AS-42, AS-43."""
    chart, network = game.chart, game.network
    hex = chart.stops[town].hex
    placed = network.cities.placed
    network.cities = Cities(chart, (*placed[:letter], town, *placed[letter + 1 :]))
    _lift(game, hex)
    links: list[Link] = []
    for link in network.links:
        if link.other_end(town) == NONE:
            links.append(link)
        elif pieces := _without(link.pieces, hex):
            links.append(Link(link.owner, link.start, link.end, pieces, link.round))
    network.relink(links)
    sections = network.sections
    network.sections = []
    for old in sections:
        pieces = _without(old.pieces, hex)
        if old.faces == hex and old.anchor == town:
            network.dead += pieces
        elif old.faces == hex:
            owner = seat if old.owner == NONE else old.owner
            complete(game, Link(owner, old.anchor, town, pieces, game.round))
        elif pieces:
            section = Section(chart, old.owner, old.anchor, pieces, old.edge, old.build)
            network.sections.append(section)


def _without(pieces: tuple[int, ...], hex: int) -> tuple[int, ...]:
    return tuple([each for each in pieces if each // 64 != hex])


def abandon(game: Position, section: Section, rule: str) -> None:
    """A section loses its owner and stays on the map."""
    sections = game.network.sections
    sections[sections.index(section)] = section.held_by(game.chart, NONE)
    if game.narrating:
        game.emit("lapsed", rule, seat=section.owner, start=game.stop_id(section.anchor))
