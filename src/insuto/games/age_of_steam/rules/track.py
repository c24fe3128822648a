"""What a legal build or a new city does to the links and sections."""

from __future__ import annotations

from insuto.games.age_of_steam.rules.components import NONE
from insuto.games.age_of_steam.rules.map import Cities
from insuto.games.age_of_steam.rules.network import Link, Section
from insuto.games.age_of_steam.rules.packing import BIT, piece, piece_edges, piece_hex, side
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.rules.tile_placement import price
from insuto.games.age_of_steam.rules.tiles import EDGES, LAYOUTS, OPPOSITE, Layout
from insuto.kernel.cards.pile import holds


def lay(position: Position, seat: int, hex: int, layout: Layout) -> None:
    """AS-28: pay for a tile, and put it down."""
    network, company = position.network, position.companies[seat]
    cost = price(position, hex, layout)
    old = network.tiles[hex]
    company.cash -= cost
    company.has_laid = True
    position.count += 1
    if position.narrating:
        name = position.map.name(hex)
        rule = position.map_rules.cost_rule(position.map, hex, old != NONE)
        if old == NONE:
            position.emit("built", rule, seat=seat, hex=name, cost=cost)
        else:
            position.emit("replaced", rule, seat=seat, hex=name, cost=cost)
    _lift(position, hex)
    network.tiles[hex] = layout.number
    network.stock[layout.tile] -= 1
    if layout.disc:
        network.town_discs -= 1
    before: list[int] = [] if old == NONE else LAYOUTS[old].pieces
    redirected = [
        section
        for section in network.sections
        if section.hex == hex and not holds(layout.pieces, piece_edges(section.pieces[-1]))
    ]
    for edges in layout.pieces:
        if holds(before, edges):
            continue
        if layout.town:
            _grow(
                position,
                seat,
                position.map.stop_at[hex],
                (piece(hex, edges),),
                EDGES[edges][0],
                None,
            )
        else:
            _add_path(position, seat, hex, edges, redirected)


def _lift(position: Position, hex: int) -> None:
    """AS-34."""
    network = position.network
    old = network.tiles[hex]
    if old != NONE:
        network.tiles[hex] = NONE
        network.stock[LAYOUTS[old].tile] += 1
        if LAYOUTS[old].disc:
            network.town_discs += 1


def _add_path(
    position: Position, seat: int, hex: int, edges: int, redirected: list[Section]
) -> None:
    new = (piece(hex, edges),)
    for section in redirected:  # AS-37
        pivot = piece_edges(section.pieces[-1]) - BIT[section.edge]
        if edges & pivot:
            position.network.sections.remove(section)
            pieces = section.pieces[:-1] + new
            _grow(position, seat, section.anchor, pieces, EDGES[edges - pivot][0], section)
            return
    for edge in EDGES[edges]:
        stop, pieces = _take_line_at(position, seat, hex, edge)
        if stop != NONE:
            _grow(position, seat, stop, pieces + new, EDGES[edges - BIT[edge]][0], None)
            return


def _take_line_at(
    position: Position, seat: int, hex: int, edge: int
) -> tuple[int, tuple[int, ...]]:
    """The stop that an edge leads to, and the pieces from there, which cease to be a section."""
    network = position.network
    if network.cities.edges[hex] & BIT[edge]:
        return position.map.stop_at[position.map.beyond[side(hex, edge)]], ()
    for index, section in enumerate(network.sections):
        if section.faces == hex and section.edge == OPPOSITE[edge]:
            network.sections.pop(index)
            if position.narrating and section.owner == NONE:
                position.emit("claimed", "AS-41", seat=seat, start=position.stop_id(section.anchor))
            return section.anchor, section.pieces
    return NONE, ()


def _grow(
    position: Position,
    seat: int,
    stop: int,
    pieces: tuple[int, ...],
    edge: int,
    redirected: Section | None,
) -> None:
    """AS-39, AS-41: record a chain whose last piece is new, as a link if it meets something."""
    end, rest = _take_line_at(position, seat, piece_hex(pieces[-1]), edge)
    if end != NONE:
        complete(position, Link(seat, stop, end, pieces + rest[::-1], position.round))
    elif redirected is None:
        position.network.sections.append(
            Section(position.map, seat, stop, pieces, edge, position.count)
        )
    else:
        section = Section(position.map, redirected.owner, stop, pieces, edge, redirected.build)
        position.network.sections.append(section)


def complete(position: Position, link: Link) -> None:
    position.network.add(link)
    if position.narrating:
        start, to = position.stop_id(link.start), position.stop_id(link.end)
        position.emit("linked", "AS-3", seat=link.owner, start=start, to=to)


def urbanize(position: Position, seat: int, town: int, letter: int) -> None:
    """AS-42, AS-43."""
    map, network = position.map, position.network
    hex = map.stops[town].hex
    placed = network.cities.placed
    network.cities = Cities(map, (*placed[:letter], town, *placed[letter + 1 :]))
    _lift(position, hex)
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
            complete(position, Link(owner, old.anchor, town, pieces, position.round))
        elif pieces:
            section = Section(map, old.owner, old.anchor, pieces, old.edge, old.build)
            network.sections.append(section)


def _without(pieces: tuple[int, ...], hex: int) -> tuple[int, ...]:
    return tuple([each for each in pieces if piece_hex(each) != hex])


def abandon(position: Position, section: Section, rule: str) -> None:
    """A section loses its owner and stays on the map."""
    sections = position.network.sections
    sections[sections.index(section)] = section.held_by(position.map, NONE)
    if position.narrating:
        position.emit("lapsed", rule, seat=section.owner, start=position.stop_id(section.anchor))
