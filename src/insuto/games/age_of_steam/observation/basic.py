"""The basic observation. Trained agents depend on its layout and values, so they never change."""

from __future__ import annotations

from typing import Final, cast

from insuto.games.age_of_steam.rules.building import builds_left
from insuto.games.age_of_steam.rules.company import Company
from insuto.games.age_of_steam.rules.components import (
    COLOUR_COUNT,
    COLOURLESS,
    MAX_ENGINE,
    MAX_SHARES,
    NEW_CITY_COUNT,
    NONE,
)
from insuto.games.age_of_steam.rules.network import STATE
from insuto.games.age_of_steam.rules.packing import (
    EDGE_COUNT,
    piece,
    piece_edges,
    piece_hex,
    side,
)
from insuto.games.age_of_steam.rules.position import BUILD, LAY, Position
from insuto.games.age_of_steam.rules.tiles import EDGES
from insuto.kernel.interfaces.observer import Block, Layout, Observer, Rows, places_in
from insuto.kernel.state import State

# The block has the same steps on every map, so that its size never changes.
STEPS: Final = "shares bid action build lay move route produce place keep nationalise".split()
EXTRA_STEPS: Final = ["deurbanize"]
"""These have a block of their own, on the maps that have them."""
PLAYER_SCALES: Final = {
    "cash": 100,
    "shares": MAX_SHARES,
    "income": 60,
    "engine": MAX_ENGINE,
    "reach": MAX_ENGINE + 1,
    "bid": 50,
    "may_pass": 1,
    "tokens": 10,
    "bankrupt": 1,
}


def owner_names(players: int) -> list[str]:
    """All who can own track, in the order of `owner_place`."""
    return [*[f"player{n}" for n in range(players)], "state", "unowned"]


def owner_place(owner: int, out: Rows) -> int:
    if owner == STATE:
        return out.players
    return out.players + 1 if owner == NONE else out.place_of(owner)


def city_colours(origin: Position) -> int:
    """How many places a city's colour needs: the usual ones, `any`, and on some maps brown."""
    return COLOUR_COUNT + 1 + int(origin.map_rules.allows_brown_cities)


def colour_place(colour: int) -> int:
    """No city has the colour of a map's own good."""
    return colour - 1 if colour >= COLOURLESS else colour


class StopBlocks:
    def __init__(self, layout: Layout, name: str, origin: Position) -> None:
        self.colour: Final = layout.add(f"{name}.colour", city_colours(origin))
        self.cubes: Final = layout.add(f"{name}.cubes", len(origin.map.colours), 6)


class TableObserver(Observer):
    """All of the basic observation but the track, which the two encodings lay out differently."""

    def __init__(self, origin: Position) -> None:
        super().__init__(origin)
        layout, players, map, rules = self.layout, origin.players, origin.map, origin.map_rules
        steps = [step.name for step in origin.steps]
        extra_steps = [name for name in EXTRA_STEPS if name in steps]
        self.step_places: Final = places_in(steps, STEPS)
        self.extra_step_places: Final = places_in(steps, extra_steps)
        self.action_places: Final = places_in(range(len(rules.action_names)), rules.actions)
        self.step: Final = layout.add("step", len(STEPS))
        self.round: Final = layout.add("round", origin.options.rounds)
        self.order: Final = layout.add("order", players, players)
        self.queue: Final = layout.add("queue", players, players)
        self.dropped: Final = layout.add("dropped", players, players)
        self.builds_left: Final = layout.add("builds_left", 1, 4)
        self.site: Final = layout.add("site", len(map.places))
        self.held: Final = layout.add("held", len(map.colours), 2)
        self.route: Final = layout.add("route", len(map.stops))
        self.route_end: Final = layout.add("route.end", len(map.stops))
        self.bag: Final = layout.add("bag", COLOUR_COUNT, 20)
        self.tiles: Final = layout.add("tiles", len(origin.network.stock), 10)
        self.discs: Final = layout.add("discs", 2, 10)
        self.new_cities: Final = layout.add("new_cities", NEW_CITY_COUNT)
        self.display: Final = layout.add("display", len(origin.display) * COLOUR_COUNT)
        self.stops: Final = [StopBlocks(layout, f"stop.{stop.id}", origin) for stop in map.stops]
        self.players: Final = [
            layout.add_numbers(f"player{n}", PLAYER_SCALES) for n in range(players)
        ]
        self.actions: Final = [
            layout.add(f"player{n}.action", len(rules.actions)) for n in range(players)
        ]
        self.extra_step: Final = layout.add_if_any("extra_step", len(extra_steps))

    def write(self, state: State, seat: int | None, out: Rows) -> None:
        position = cast(Position, state)
        self._write_turn(position, out)
        self._write_supplies(position, out)
        for stop, blocks in enumerate(self.stops):
            out.mark(blocks.colour, colour_place(position.network.cities.colour[stop]))
        map = position.map
        for index, cubes in enumerate(position.cubes):
            if cubes:
                out.put(self.stops[map.cube_stop[index]].cubes, map.cube_colour[index], cubes)
        for company in position.companies:
            self._write_company(position, company, out)

    def _write_turn(self, position: Position, out: Rows) -> None:
        out.mark(self.step, self.step_places[position.step])
        out.mark(self.extra_step, self.extra_step_places[position.step])
        out.mark(self.round, position.round - 1)
        out.ranks(self.order, position.order)
        out.ranks(self.queue, position.queue)
        out.ranks(self.dropped, position.dropped)
        if position.step in (BUILD, LAY):
            out.number(self.builds_left, builds_left(position))
        out.mark(self.site, position.site)
        out.count_tuple(self.held, position.held)
        out.count_tuple(self.route, position.route)
        if position.route:
            out.mark(self.route_end, position.route[-1])

    def _write_supplies(self, position: Position, out: Rows) -> None:
        network = position.network
        out.series(self.bag, position.bag)
        out.series(self.tiles, network.stock)
        out.put(self.discs, 0, network.town_discs)
        out.put(self.discs, 1, position.map_rules.discs)
        for letter, town in enumerate(network.cities.placed):
            out.put(self.new_cities, letter, town != NONE)
        for box, colour in enumerate(position.display):
            if colour != NONE:
                out.mark(self.display, box * COLOUR_COUNT + colour)

    def _write_company(self, position: Position, company: Company, out: Rows) -> None:
        place = out.place_of(company.seat)
        figures = [
            company.cash,
            company.shares,
            company.income,
            company.engine,
            position.reach(company),
            company.bid,
            company.may_pass,
            position.map_rules.tokens(position, company),
            company.bankrupt,
        ]
        out.numbers(self.players[place], figures)
        if company.action != NONE:
            out.mark(self.actions[place], self.action_places[company.action])


class TrackBlocks:
    """One owner's track: a mark for each edge of each hex that it crosses."""

    def __init__(self, layout: Layout, owner: str, origin: Position) -> None:
        self.track: Final = layout.add(f"{owner}.track", EDGE_COUNT * len(origin.map.places))
        self.special: Final = layout.add(f"{owner}.special_links", len(origin.map.special_links))


def _sides(hexes: int, which: int) -> list[int]:
    """By piece, the side at one of its ends. The two ends of a town's exit are the same."""
    ends = [edges[which] if edges else 0 for edges in EDGES]
    return [side(piece_hex(each), ends[piece_edges(each)]) for each in range(piece(hexes, 0))]


class BasicObserver(TableObserver):
    def __init__(self, origin: Position) -> None:
        super().__init__(origin)
        self.owners: Final = [
            TrackBlocks(self.layout, owner, origin) for owner in owner_names(origin.players)
        ]
        self.first_side: Final = _sides(len(origin.map.places), 0)
        self.last_side: Final = _sides(len(origin.map.places), -1)

    def write(self, state: State, seat: int | None, out: Rows) -> None:
        super().write(state, seat, out)
        network = cast(Position, state).network
        for link in network.links:
            blocks = self.owners[owner_place(link.owner, out)]
            self._mark_pieces(blocks.track, link.pieces, out)
            if link.special != NONE:
                out.mark(blocks.special, link.special)
        for section in network.sections:
            blocks = self.owners[owner_place(section.owner, out)]
            self._mark_pieces(blocks.track, section.pieces, out)
        self._mark_pieces(self.owners[owner_place(NONE, out)].track, network.dead, out)

    def _mark_pieces(self, track: Block, pieces: tuple[int, ...], out: Rows) -> None:
        for each in pieces:
            out.mark(track, self.first_side[each])
            out.mark(track, self.last_side[each])
