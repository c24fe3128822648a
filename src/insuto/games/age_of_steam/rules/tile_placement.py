"""AS-29 to AS-38: which tiles the builder may put on which hexes, and at what price."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from insuto.games.age_of_steam.rules.components import NONE, TOWN
from insuto.games.age_of_steam.rules.network import Section
from insuto.games.age_of_steam.rules.packing import ALL_EDGES, BIT, EDGE_COUNT, piece_edges, side
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.rules.tiles import (
    EDGES,
    GENTLE,
    GROWING_FROM,
    LAYOUTS,
    OPPOSITE,
    STRAIGHT,
    TOWN_LAYOUTS,
    TRACK_LAYOUTS,
    UPGRADES,
    Layout,
)
from insuto.kernel.cards.pile import insert
from insuto.kernel.events import Refusal

# What can be wrong with a tile, in the order of checking. The higher, the nearer to a legal build.
WRONG_KIND: Final = 0
LOSES_TRACK: Final = 1
NO_CHANGE: Final = 2
CLOSED_EDGE: Final = 3
UNCONNECTED: Final = 4
MEETS_RIVAL: Final = 5
LOOP: Final = 6
REFUSED_BY_MAP: Final = 7
FIRST_TILE: Final = 8
NOT_SIMPLE: Final = 9
NO_TILE: Final = 10
NO_TOWN_DISC: Final = 11
NO_OWNER_DISC: Final = 12
TOO_DEAR: Final = 13
UNFINISHABLE: Final = 14
LEGAL: Final = 15

AHEAD: Final = [
    sum([BIT[(edges[0] + turn) % EDGE_COUNT] for turn in (2, 3, 4)]) if edges else 0
    for edges in EDGES
]
"""By set of edges, where a straight or a gentle curve from the first of them can lead."""

REFUSALS: Final = {
    WRONG_KIND: Refusal("wrong-kind-of-tile", "AS-29"),
    LOSES_TRACK: Refusal("loses-track", "AS-36"),
    NO_CHANGE: Refusal("nothing-to-add", "AS-36"),
    CLOSED_EDGE: Refusal("closed-edge", "AS-30"),
    UNCONNECTED: Refusal("unconnected", "AS-31"),
    MEETS_RIVAL: Refusal("meets-rival", "AS-32"),
    LOOP: Refusal("loop", "AS-33"),
    FIRST_TILE: Refusal("first-tile", "AS-31"),
    NOT_SIMPLE: Refusal("printed-simple", "SC-12"),
    NO_TILE: Refusal("out-of-tiles", "AS-34"),
    NO_TOWN_DISC: Refusal("out-of-town-discs", "AS-34"),
}


def price(position: Position, hex: int, layout: Layout) -> int:
    """What the map charges for a layout on a hex, given what lies there now."""
    old = position.network.tiles[hex]
    return position.map_rules.tile_cost(
        position.map, hex, layout, None if old == NONE else LAYOUTS[old]
    )


class TilePlacement:
    """Judges one builder's tiles. Call `look_at` for a hex before asking about that hex."""

    def __init__(self, position: Position, seat: i64) -> None:
        self.position: Final = position
        self.network: Final = position.network
        self.company: Final = position.companies[seat]
        self.discs: Final[i64] = position.map_rules.discs
        self.must_finish = position.map_rules.whole_links
        """Whether to refuse a tile after which the builder's sections could not be finished."""
        self.own_stops: i64 = 0
        """The stops that the builder's lines touch. At a town, that means owning an exit."""
        self.new_links: i64 = 0
        self.new_sections: i64 = 0
        for link in position.network.links:
            if link.owner == seat:
                self.own_stops |= 1 << link.start | 1 << link.end
                if link.round == position.round:
                    self.new_links += 1
        for section in position.network.sections:
            if section.owner == seat:
                self.own_stops |= 1 << section.anchor
                if section.build:
                    self.new_sections += 1
        self.hex: i64 = NONE
        self.town: i64 = NONE
        self.old: Layout | None = None
        """The track that is on the hex."""
        self.closed: i64 = 0
        self.met: i64 = 0
        """The edges that meet a city or an open end."""
        self.roots: i64 = 0
        """Those of them that a new piece may grow from."""
        self.rivals: i64 = 0
        self.pivots: i64 = 0
        """The edges round which a piece on this hex may be redirected."""
        self.renewed: i64 = 0
        """The edges that lead into a section which was added to in this turn."""
        self.anchors: Final = [NONE] * EDGE_COUNT

    def touches(self, stop: i64) -> bool:
        return self.own_stops >> stop & 1 != 0

    def may_extend(self, section: Section) -> bool:
        """AS-31 (b) and (c)."""
        if section.owner != NONE:
            return section.owner == self.company.seat
        anchor = section.anchor
        return self.network.cities.colour[anchor] != NONE or self.touches(anchor)

    def has_discs(self, links: i64, sections: i64) -> bool:
        """Whether the builder could mark all of this turn's lines, with these added."""
        discs = self.discs
        return not discs or self.new_links + links + min(1, self.new_sections + sections) <= discs

    def look_at(self, hex: i64) -> None:
        self._look_at_hex(hex)
        self._look_at_sections(hex)

    def _look_at_hex(self, hex: i64) -> None:
        self.hex = hex
        self.town = self.position.map.stop_at[hex]
        number = self.network.tiles[hex]
        self.old = None if number == NONE else LAYOUTS[number]
        self.closed = self.position.map.closed[hex]
        self.met = self.roots = self.network.cities.edges[hex]
        self.rivals = self.pivots = self.renewed = 0

    def _look_at_sections(self, hex: i64) -> None:
        for section in self.network.sections:
            if section.faces == hex:
                edge: i64 = OPPOSITE[section.edge]
                self.met |= 1 << edge
                if self.may_extend(section):
                    self.roots |= 1 << edge
                elif section.owner != NONE:
                    self.rivals |= 1 << edge
            elif section.hex == hex and self.town == NONE and self.may_extend(section):
                edge = EDGES[piece_edges(section.pieces[-1]) - BIT[section.edge]][0]
                self.pivots |= 1 << edge
            else:
                continue
            self.anchors[edge] = section.anchor
            if section.build:
                self.renewed |= 1 << edge

    def is_city(self) -> bool:
        return self.town != NONE and self.network.cities.colour[self.town] != NONE

    def leads_to(self, edge: i64) -> int:
        """The stop at the far end of what an edge meets."""
        if not self.pivots & 1 << edge:
            if not self.met & 1 << edge:
                return NONE
            if self.network.cities.edges[self.hex] & 1 << edge:
                return self.position.map.stop_at[self.position.map.beyond[side(self.hex, edge)]]
        return self.anchors[edge]

    def candidates(self) -> list[Layout]:
        """In order, the layouts that may be legal. The others lose track or are unconnected."""
        old = self.old
        if old is not None and not self.pivots:
            return UPGRADES[old.number]
        if self.town != NONE:
            return TOWN_LAYOUTS
        kept: i64 = old.edges if old is not None and old.second else 0
        return GROWING_FROM[self.roots | self.pivots | kept]

    def fault(self, layout: Layout) -> int:
        """The first thing wrong with a layout on this hex, or `LEGAL`."""
        if layout.town != (self.town != NONE):
            return WRONG_KIND
        old = self.old
        fault = self._town_fault(layout, old) if layout.town else self._track_fault(layout, old)
        if fault < NO_OWNER_DISC:
            return fault
        if self.position.playable.limited[self.hex] and self._map_refusal(layout) is not None:
            return REFUSED_BY_MAP
        if not self.company.has_laid:
            from_city = layout.edges & self.network.cities.edges[self.hex]
            if layout.town or layout.second or not from_city:
                return FIRST_TILE
        printed = old is None and self.position.map.printed_cost[self.hex] > 0
        if printed and layout.second and self.position.options.printed_simple:
            return NOT_SIMPLE
        # AS-34: what is lifted goes back to the supply first.
        if not self.network.stock[layout.tile] and (old is None or old.tile != layout.tile):
            return NO_TILE
        if layout.disc and not self.network.town_discs and (old is None or not old.disc):
            return NO_TOWN_DISC
        if fault == LEGAL and price(self.position, self.hex, layout) > self.company.cash:
            return TOO_DEAR
        if self.must_finish and fault == LEGAL:
            allowed = self.position.map_rules.allows_tile(self.position, self.hex, layout)
            return LEGAL if allowed else UNFINISHABLE
        return fault

    def _map_refusal(self, layout: Layout) -> Refusal | None:
        return self.position.map_rules.tile_refusal(self.position.map, self.hex, layout, self.old)

    def _town_fault(self, layout: Layout, old: Layout | None) -> int:
        kept: i64 = 0 if old is None else old.edges
        if kept & layout.edges != kept:
            return LOSES_TRACK
        added = layout.edges - kept
        if not added:
            return NO_CHANGE
        if added & self.closed:
            return CLOSED_EDGE
        if not added & self.roots and not self.touches(self.town):
            return UNCONNECTED
        if added & self.rivals:
            return MEETS_RIVAL
        linked = EDGES[added & self.met]
        for edge in linked:
            if self.leads_to(edge) == self.town:
                return LOOP
        sections = len(EDGES[added]) - len(linked) - len(EDGES[added & self.renewed])
        return LEGAL if self.has_discs(len(linked), sections) else NO_OWNER_DISC

    def _track_fault(self, layout: Layout, old: Layout | None) -> int:
        first, second = layout.first, layout.second
        if old is not None:
            if first == old.first or first == old.second:
                first = 0
            if second == old.first or second == old.second:
                second = 0
            # Each old piece is kept as it is, or is redirected by a path of its own.
            kept = layout.edges - first - second
            pivots = (1 if first & self.pivots else 0) + (1 if second & self.pivots else 0)
            if len(EDGES[kept]) // 2 + pivots != len(old.pieces):
                return LOSES_TRACK
            if not first and not second:
                return NO_CHANGE
        changed = first | second
        if changed & self.closed:
            return CLOSED_EDGE
        roots = self.roots | self.pivots
        if (first and not first & roots) or (second and not second & roots):
            return UNCONNECTED
        if changed & self.rivals:
            return MEETS_RIVAL
        links: i64 = 0
        sections: i64 = -len(EDGES[changed & self.renewed]) if self.renewed else 0
        for index in range(2):
            path = second if index else first
            if not path:
                continue
            if path & (self.met | self.pivots) == path:
                if self.leads_to(EDGES[path][0]) == self.leads_to(EDGES[path][1]):
                    return LOOP
                links += 1
            elif path & self.renewed or not path & self.pivots:
                sections += 1
        return LEGAL if self.has_discs(links, sections) else NO_OWNER_DISC

    def _barred(self) -> i64:
        """The edges that no new piece may have. Testing them spares most calls of `fault`."""
        barred = self.closed | self.rivals
        return barred if self.old is None else barred & ~self.old.edges

    def legal_layouts(self) -> list[Layout]:
        barred = self._barred()
        return [
            layout
            for layout in self.candidates()
            if not layout.edges & barred and self.fault(layout) == LEGAL
        ]

    def takes_a_tile(self) -> bool:
        used: i64 = 0 if self.old is None else self.old.edges
        starts = self.roots & ~used | self.pivots
        if self.town != NONE and self.touches(self.town):
            starts = ALL_EDGES
        if not starts:
            return False
        barred = self._barred()
        for layout in self.candidates():
            if (
                layout.edges & starts
                and not layout.edges & barred
                and self._can_pay_for(layout)
                and self.fault(layout) == LEGAL
            ):
                return True
        return False

    def _can_pay_for(self, layout: Layout) -> bool:
        position = self.position
        cost = position.map_rules.tile_cost(position.map, self.hex, layout, self.old)
        return cost <= self.company.cash

    def sites(self) -> list[int]:
        """The hexes that can take a tile, sorted. Only those beside a city or a line can."""
        cash, playable = self.company.cash, self.position.playable
        if cash < playable.cheapest_tile:
            return []
        map, network = self.position.map, self.network
        cities = network.cities
        near_track = [False] * len(map.places)  # Compiled, a list is quicker to ask than a set.
        further: list[int] = []
        for section in network.sections:
            near_track[section.faces] = True
            if self.may_extend(section):
                near_track[section.hex] = True
                further.append(section.faces)
                further.append(section.hex)
        for town in range(map.first_town, len(map.stops)):
            if self.touches(town) and cities.colour[town] == NONE:
                near_track[map.stops[town].hex] = True
                further.append(map.stops[town].hex)
        stock = network.stock
        unhindered = stock[STRAIGHT] > 0 and stock[GENTLE] > 0 and self.has_discs(1, 1)
        unhindered = unhindered and not self.must_finish
        sites: list[int] = []
        for site in cities.beside_cities:
            hex: i64 = site
            edges: i64 = cities.edges[hex]
            old: i64 = network.tiles[hex]
            near = near_track[hex]
            if map.terrain[hex] == TOWN:
                pass
            elif old != NONE:
                if not edges & ~LAYOUTS[old].edges and not near:
                    continue
            elif cash < playable.highest_simple_cost[hex]:
                if cash < playable.lowest_simple_cost[hex]:
                    continue
            # A straight or a gentle curve will do, if one leads to an open edge.
            elif unhindered and not near and not playable.limited[hex]:
                closed: i64 = map.closed[hex]
                if not closed or AHEAD[edges] & ~closed:
                    sites.append(hex)
                    continue
            self._look_at_hex(hex)
            if near:
                self._look_at_sections(hex)
            if self.takes_a_tile():
                sites.append(hex)
        for site in further:
            if near_track[site] and not cities.edges[site]:
                near_track[site] = False  # So that it is tried only once.
                self.look_at(site)
                if self.takes_a_tile():
                    insert(sites, site)
        return sites

    def refusal(self, layout: Layout) -> Refusal | None:
        fault = self.fault(layout)
        if fault == LEGAL:
            return None
        map_rules = self.position.map_rules
        if fault == TOO_DEAR:
            cost = price(self.position, self.hex, layout)
            rule = map_rules.cost_rule(self.position.map, self.hex, self.old is not None)
            return Refusal("too-dear", rule, cost=cost, cash=self.company.cash)
        if fault == REFUSED_BY_MAP:
            return self._map_refusal(layout)
        if fault == UNFINISHABLE:
            return map_rules.section_refusal(False)
        return map_rules.short_of_discs() if fault == NO_OWNER_DISC else REFUSALS[fault]

    def site_refusal(self) -> Refusal | None:
        """Why this hex takes no tile, told by the layout that comes nearest to being legal."""
        if self.is_city():
            return Refusal("city-takes-no-tile", "AS-29")
        if self.takes_a_tile():
            return None
        nearest, nearness = LAYOUTS[0], (-1, 0)
        for layout in TRACK_LAYOUTS if self.town == NONE else TOWN_LAYOUTS:
            its = (self.fault(layout), -price(self.position, self.hex, layout))
            if its > nearness:
                nearest, nearness = layout, its
        return self.refusal(nearest)
