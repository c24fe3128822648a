"""The track on the map, kept as whole links and sections so that nothing has to be traced."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.rules.components import MAX_PLAYERS, NONE
from insuto.games.age_of_steam.rules.map import Cities, Map
from insuto.games.age_of_steam.rules.packing import BIT, piece_edges, piece_hex, side
from insuto.games.age_of_steam.rules.tiles import EDGES, TOWN_DISCS

STATE: Final = MAX_PLAYERS
"""The owner of a link that has passed out of private hands for good."""


class Link:
    """AS-3. Its pieces run from `start` to `end`. A special link has none, but has a size."""

    def __init__(
        self,
        owner: int,
        start: int,
        end: int,
        pieces: tuple[int, ...],
        round: int,
        special: int = NONE,
    ) -> None:
        self.owner: Final = owner
        self.start: Final = start
        self.end: Final = end
        self.pieces: Final = pieces
        self.round: Final = round
        """When it was completed."""
        self.special: Final = special

    def size(self, map: Map) -> int:
        return len(self.pieces) if self.special == NONE else map.special_links[self.special].size

    def other_end(self, stop: int) -> int:
        if stop == self.start:
            return self.end
        return self.start if stop == self.end else NONE

    def edge_at(self, map: Map, stop: int) -> int:
        """The edge by which its track leaves one of its two stops."""
        nearest = self.pieces[0 if stop == self.start else -1]
        hex = map.stops[stop].hex
        if piece_hex(nearest) == hex:
            return EDGES[piece_edges(nearest)][0]
        return map.edge_towards(hex, piece_hex(nearest))


class Section:
    """AS-4. Its pieces run from `anchor` to the open end, which is `edge` of `hex`."""

    def __init__(
        self, map: Map, owner: int, anchor: int, pieces: tuple[int, ...], edge: int, build: int
    ) -> None:
        self.owner: Final = owner
        self.anchor: Final = anchor
        self.pieces: Final = pieces
        self.edge: Final = edge
        self.build: Final = build
        """Which build of the present turn last added to it, counting from 1, or else 0."""
        self.hex: Final = piece_hex(pieces[-1])
        self.faces: Final = map.beyond[side(piece_hex(pieces[-1]), edge)]

    def held_by(self, map: Map, owner: int) -> Section:
        return Section(map, owner, self.anchor, self.pieces, self.edge, 0)


class Network:
    """Links, sections and cities are never changed in place, so clones share them."""

    def __init__(
        self,
        cities: Cities,
        tiles: list[int],
        stock: list[int],
        links: list[Link],
        sections: list[Section],
        joined: list[int],
        joined_privately: list[int],
    ) -> None:
        self.cities = cities
        self.tiles = tiles
        """By hex, the number of the layout on it."""
        self.stock = stock
        """By tile, how many are left in the supply."""
        self.links = links
        self.sections = sections
        self.joined = joined
        """By stop, the set of stops one link away."""
        self.joined_privately = joined_privately
        """The same without the state's links."""
        self.town_discs = TOWN_DISCS
        self.dead: tuple[int, ...] = ()
        """The pieces of loops that urbanizing has closed."""

    def clone(self) -> Network:
        copy = Network(
            self.cities,
            self.tiles.copy(),
            self.stock.copy(),
            self.links.copy(),
            self.sections.copy(),
            self.joined.copy(),
            self.joined_privately.copy(),
        )
        copy.town_discs = self.town_discs
        copy.dead = self.dead
        return copy

    def add(self, link: Link) -> None:
        self.links.append(link)
        self.joined[link.start] |= BIT[link.end]
        self.joined[link.end] |= BIT[link.start]
        if link.owner != STATE:
            self.joined_privately[link.start] |= BIT[link.end]
            self.joined_privately[link.end] |= BIT[link.start]

    def relink(self, links: list[Link]) -> None:
        self.links = []
        self.joined = [0] * len(self.joined)
        self.joined_privately = [0] * len(self.joined)
        for link in links:
            self.add(link)

    def links_of(self, seat: int) -> list[Link]:
        return [link for link in self.links if link.owner == seat]

    def sections_of(self, seat: int) -> list[Section]:
        return [section for section in self.sections if section.owner == seat]
