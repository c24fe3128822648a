"""NE-5, NE-E1: whether the builder can still turn every section into a link in this turn.

The search makes real builds on copies of the position, so it knows no rule of its own. `Outlook`
settles the plain cases first. Every section on this map is the builder's.

With tiles to spare, only builds at an open end need trying: any way to finish can be put in an
order that starts from one, and track that joins no section can be left out. When a tile has run
out, a build elsewhere can help too, by freeing that tile or by giving the second path of a complex
tile something to grow from. Those are tried last, and only if a full supply would be enough.
"""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.maps.new_england.outlook import Outlook
from insuto.games.age_of_steam.rules import building, track
from insuto.games.age_of_steam.rules.components import NONE
from insuto.games.age_of_steam.rules.network import Section
from insuto.games.age_of_steam.rules.packing import ALL_EDGES, BIT, side
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.rules.tile_placement import (
    LEGAL,
    NO_TILE,
    NO_TOWN_DISC,
    TilePlacement,
    price,
)
from insuto.games.age_of_steam.rules.tiles import (
    EDGES,
    LAYOUTS,
    OPPOSITE,
    STOCK,
    TOWN_DISCS,
    Layout,
)

TOWN_DISC: Final = len(STOCK)
"""A town disc's number in a set of the kinds of tile."""


def can_finish(position: Position) -> bool:
    return Search().finishes(position)


def can_finish_after(position: Position, hex: int, layout: Layout) -> bool:
    """`layout` must be legal on the hex in every other way."""
    if not _may_do(position, hex, layout, _met(position, hex), _steps_after_a_build(position)):
        return False
    return Search().finishes_after(position, hex, layout)


class Search:
    def __init__(self) -> None:
        self.lacking = 0
        """The set of the kinds of tile that the supply has been found to lack."""
        self.built: Final[list[int]] = []
        """The hexes built on along this branch. One tile would do for two on the same hex."""

    def finishes(self, position: Position) -> bool:
        sections = position.network.sections
        if not sections:
            return True
        if not _can_be_reached(position, sections, _builds(position) + _new_cities(position)):
            return False
        lacked_before = self.lacking
        self.lacking = 0
        ends = _hexes_at_ends(position)
        found = self._tries(position, ends, True)
        if not found and self.lacking and Search().finishes(_with_full_supply(position)):
            found = self._tries(position, self._hexes_that_help(position, ends), False)
        self.lacking |= lacked_before
        return found

    def finishes_after(self, position: Position, hex: int, layout: Layout) -> bool:
        outlook = Outlook(position, hex, layout)
        if outlook.surely_finishes():
            return True
        if not _may_urbanize_later(position) and not outlook.may_finish():
            return False
        return self.finishes(_with_tile(position, hex, layout))

    def _tries(self, position: Position, hexes: list[int], at_ends: bool) -> bool:
        """Whether a new city or a tile on one of some hexes begins a way to finish."""
        map, cities = position.map, position.network.cities
        if _new_cities(position):
            for town in range(map.first_town, len(map.stops)):
                if cities.colour[town] == NONE and (not at_ends or map.stops[town].hex in hexes):
                    trial = _copy(position)
                    building.urbanize(trial, town, cities.placed.index(NONE))
                    if self.finishes(trial):
                        return True
        if not _builds(position):
            return False
        placement = TilePlacement(position, position.actor)
        placement.must_finish = False
        steps, sections = _steps_after_a_build(position), position.network.sections
        sites = [
            hex
            for hex in hexes
            if hex not in self.built
            and _can_be_reached(position, _away_from(position, sections, hex), steps)
        ]
        # Tiles that leave no new open end come first, as they are the likeliest to do.
        for opening in range(2 if steps else 1):
            for hex in sites:
                placement.look_at(hex)
                if not placement.is_city() and self._tries_tiles(placement, steps, opening == 1):
                    return True
        return False

    def _tries_tiles(self, placement: TilePlacement, steps: int, opening: bool) -> bool:
        position, hex, closed = placement.position, placement.hex, placement.closed
        used = 0 if placement.old is None else placement.old.edges
        loose = ALL_EDGES & ~(placement.met | used)
        starts = ALL_EDGES if placement.town != NONE else placement.roots & ~used | placement.pivots
        for layout in placement.candidates() if starts else []:
            edges = layout.edges
            if edges & closed or not edges & starts or (edges & loose != 0) != opening:
                continue
            if layout.town and len(EDGES[edges & loose]) > steps and not _new_cities(position):
                continue
            fault = placement.fault(layout)
            if fault == NO_TILE:
                self.lacking |= BIT[layout.tile]
            elif fault == NO_TOWN_DISC:
                self.lacking |= BIT[TOWN_DISC]
            elif fault == LEGAL and _may_do(position, hex, layout, placement.met, steps):
                self.built.append(hex)
                found = self.finishes_after(position, hex, layout)
                self.built.pop()
                if found:
                    return True
        return False

    def _hexes_that_help(self, position: Position, ends: list[int]) -> list[int]:
        """Those that hold a lacking tile, and with builds enough, those beside them or an end."""
        map = position.map
        holding: list[int] = []
        for hex, number in enumerate(position.network.tiles):
            if number != NONE:
                layout = LAYOUTS[number]
                if self.lacking & (BIT[layout.tile] | (BIT[TOWN_DISC] if layout.disc else 0)):
                    holding.append(hex)
        helping = set(holding)
        if _builds(position) > 2:
            for hex in holding + ends:
                for edge in EDGES[ALL_EDGES - map.closed[hex]]:
                    helping.add(map.beyond[side(hex, edge)])
        return sorted(helping.difference(ends))


def _builds(position: Position) -> int:
    """The most builds that the builder has the turn and the cash for."""
    affordable = position.company().cash // position.playable.cheapest_tile
    return min(building.builds_left(position), affordable)


def _new_cities(position: Position) -> int:
    return int(building.may_urbanize(position) and NONE in position.network.cities.placed)


def _may_urbanize_later(position: Position) -> bool:
    return position.options.urbanize_any_time and _new_cities(position) > 0


def _steps_after_a_build(position: Position) -> int:
    """The most builds and new cities that could follow one more tile."""
    return _builds(position) - 1 + int(_may_urbanize_later(position))


def _may_do(position: Position, hex: int, layout: Layout, met: int, steps: int) -> bool:
    """A quick test that passes every tile after which `steps` more could finish."""
    old = position.network.tiles[hex]
    opened = len(EDGES[layout.edges & ~met & (ALL_EDGES if old == NONE else ~LAYOUTS[old].edges)])
    if opened and not _may_urbanize_later(position):
        cash = position.company().cash - price(position, hex, layout)
        builds = min(steps, cash // position.playable.cheapest_tile)
        if builds < (opened if layout.town else 1):  # Each spare exit faces a hex of its own.
            return False
    sections = position.network.sections
    return not sections or _can_be_reached(position, _away_from(position, sections, hex), steps)


def _can_be_reached(position: Position, sections: list[Section], steps: int) -> bool:
    """Whether so many hexes are enough to touch every open end, by extending or redirecting."""
    if len(sections) <= steps:
        return True
    if steps <= 0:
        return False
    first = sections[0]
    if _can_be_reached(position, _away_from(position, sections, first.faces), steps - 1):
        return True
    return _can_change(position, first) and _can_be_reached(
        position, _away_from(position, sections, first.hex), steps - 1
    )


def _can_change(position: Position, section: Section) -> bool:
    """Whether a section's last piece could be redirected, or removed with its town."""
    return position.map.stop_at[section.hex] == NONE or _new_cities(position) > 0


def _away_from(position: Position, sections: list[Section], hex: int) -> list[Section]:
    """The sections that nothing done on a hex could affect."""
    return [
        each
        for each in sections
        if each.faces != hex and not (each.hex == hex and _can_change(position, each))
    ]


def _hexes_at_ends(position: Position) -> list[int]:
    sections = position.network.sections
    hexes: list[int] = []
    for hex in [each.faces for each in sections] + [each.hex for each in sections]:
        if hex not in hexes:
            hexes.append(hex)
    return hexes


def _met(position: Position, hex: int) -> int:
    """The edges of a hex at which a city or an open end waits."""
    met = position.network.cities.edges[hex]
    for section in position.network.sections:
        if section.faces == hex:
            met |= BIT[OPPOSITE[section.edge]]
    return met


def _copy(position: Position) -> Position:
    trial = position.clone()
    assert isinstance(trial, Position)
    return trial


def _with_tile(position: Position, hex: int, layout: Layout) -> Position:
    trial = _copy(position)
    track.lay(trial, trial.actor, hex, layout)
    return trial


def _with_full_supply(position: Position) -> Position:
    trial = _copy(position)
    trial.network.stock = [max(STOCK)] * len(STOCK)
    trial.network.town_discs = TOWN_DISCS
    return trial
