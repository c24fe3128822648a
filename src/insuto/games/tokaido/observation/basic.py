"""The basic observation. Trained agents depend on its layout and values, so they never change."""

from __future__ import annotations

import math
from typing import Final, cast

from insuto.games.tokaido.rules.components import (
    ACHIEVEMENTS,
    ENCOUNTERS,
    MEALS,
    PANORAMA_LENGTH,
    ROAD,
    SOUVENIRS,
)
from insuto.games.tokaido.rules.position import (
    ANSWER_OFFER,
    ASIDE,
    HELD,
    KEEP_TILE,
    MENU,
    Pawn,
    Position,
)
from insuto.games.tokaido.rules.road import capacity
from insuto.games.tokaido.rules.scoring import points_by_source
from insuto.games.tokaido.rules.setup import tiles_in_box
from insuto.games.tokaido.rules.travellers import BASE_TRAVELLERS
from insuto.games.tokaido.variants.crossroads.observation import CrossroadsBlocks
from insuto.kernel.interfaces.observer import NO_PLACE, Block, Layout, Observer, Rows, places_in
from insuto.kernel.state import State

STEPS: Final = "keep go neutral buy donate meet view sketch answer eat".split()
WHOLE_PANORAMA: Final = math.lcm(*PANORAMA_LENGTH)
"""A scale on which any share of any panorama is a whole number."""


class PawnBlocks:
    def __init__(self, layout: Layout, name: str) -> None:
        self.space: Final = layout.add(f"{name}.space", len(ROAD))
        self.slot: Final = layout.add(f"{name}.slot", 1, 5)
        self.donated: Final = layout.add(f"{name}.donated", 1, 20)


class PlayerBlocks:
    def __init__(self, layout: Layout, name: str) -> None:
        self.traveller: Final = layout.add(f"{name}.traveller", len(BASE_TRAVELLERS))
        self.coins: Final = layout.add(f"{name}.coins", 1, 30)
        self.points: Final = layout.add(f"{name}.points", 1, 150)
        self.panoramas: Final = layout.add(
            f"{name}.panoramas", len(PANORAMA_LENGTH), WHOLE_PANORAMA
        )
        self.souvenirs: Final = layout.add(f"{name}.souvenirs", len(SOUVENIRS))
        self.meals: Final = layout.add(f"{name}.meals", len(MEALS))
        self.springs: Final = layout.add(f"{name}.springs", 1, 8)
        self.encounters: Final = layout.add(f"{name}.encounters", 1, 12)
        self.achievements: Final = layout.add(f"{name}.achievements", len(ACHIEVEMENTS))

    def write(self, position: Position, pawn: Pawn, out: Rows) -> None:
        out.number(self.coins, pawn.coins)
        out.number(self.points, sum(points_by_source(position, pawn)))
        for panorama, length in enumerate(PANORAMA_LENGTH):
            out.put(self.panoramas, panorama, pawn.panoramas[panorama] * WHOLE_PANORAMA // length)
        out.count_tuple(self.souvenirs, pawn.souvenirs)
        out.count_tuple(self.meals, pawn.meals)
        out.number(self.springs, len(pawn.springs))
        out.number(self.encounters, len(pawn.encounters))
        out.count_tuple(self.achievements, pawn.achievements)


class BasicObserver(Observer):
    def __init__(self, origin: Position) -> None:
        super().__init__(origin)
        layout, seats = self.layout, range(origin.players)
        self.step_places: Final = places_in([step.name for step in origin.steps], STEPS)
        self.rooms: Final = [capacity(origin, space) for space in range(len(ROAD))]
        self.step: Final = layout.add("step", len(STEPS))
        self.pawn: Final = layout.add("pawn", origin.players)
        self.room: Final = layout.add("road.room", len(ROAD), 2)
        self.piles: Final = layout.add("piles", 4, 25)
        self.wares: Final = layout.add("wares", len(SOUVENIRS))
        self.menu_size: Final = layout.add("menu_size", 1, 6)
        self.menu: Final = layout.add("menu", len(MEALS), 3)
        self.offer: Final = layout.add("offer", len(MEALS))
        self.drawn: Final = layout.add("drawn", len(ENCOUNTERS), 2)
        self.tiles: Final = layout.add("tiles", len(BASE_TRAVELLERS))
        self.pawns: Final = [PawnBlocks(layout, f"pawn{n}") for n in range(len(origin.pawns))]
        self.players: Final = [PlayerBlocks(layout, f"player{n}") for n in seats]
        # What options bring comes last, so that the base game's blocks keep their places.
        extra = len(origin.options.extra_travellers)
        self.extra_tiles: Final = layout.add_if_any("extra_tiles", extra)
        self.extra_travellers: Final = [
            layout.add_if_any(f"player{n}.extra_traveller", extra) for n in seats
        ]
        self.crossroads: Final = (
            CrossroadsBlocks(layout, origin.players) if origin.options.crossroads else None
        )

    def write(self, state: State, seat: int | None, out: Rows) -> None:
        position = cast(Position, state)
        out.mark(self.step, self.step_places[position.step])
        out.mark_seat(self.pawn, position.pawn.seat)
        out.series(self.room, self.rooms)
        out.put(self.piles, 0, position.meals.pile.size())
        out.put(self.piles, 1, position.souvenirs.size())
        out.put(self.piles, 2, position.encounters.pile.size())
        out.put(self.piles, 3, position.springs.size())
        out.count_tuple(self.wares, position.wares)
        out.number(self.menu_size, len(position.meals.hands[MENU]))
        self._write_secrets(position, seat, out)
        if self.crossroads is not None:
            self.crossroads.write(position, seat, out)
        for pawn in position.pawns:
            place = pawn_place(position, pawn, out)
            out.mark(self.pawns[place].space, pawn.space)
            out.number(self.pawns[place].slot, pawn.slot)
            out.number(self.pawns[place].donated, pawn.donated)
            if not position.is_neutral(pawn):
                self.players[place].write(position, pawn, out)
                if pawn.seat == seat or not position.tiles_are_secret():
                    base, extra = self.players[place].traveller, self.extra_travellers[place]
                    _mark_tile(base, extra, _tile_of(position, pawn), out)

    def _write_secrets(self, position: Position, seat: int | None, out: Rows) -> None:
        if position.options.free_choice and position.step == KEEP_TILE:
            for tile in tiles_in_box(position):
                _mark_tile(self.tiles, self.extra_tiles, tile, out)
        elif seat is not None:
            for tile in position.pawns[seat].tiles:
                _mark_tile(self.tiles, self.extra_tiles, tile, out)
        menu = position.meals.remembered(MENU, seat)
        if menu is not None:
            out.count_list(self.menu, menu)
        if position.pawn.seat == seat:
            out.count_list(self.drawn, position.encounters.hands[HELD])
            if position.step == ANSWER_OFFER:
                out.mark(self.offer, position.meals.hands[ASIDE][0])


def pawn_place(position: Position, pawn: Pawn, out: Rows) -> int:
    """The neutral pawn comes after the seats, whoever is observing."""
    return pawn.seat if position.is_neutral(pawn) else out.place_of(pawn.seat)


def _tile_of(position: Position, pawn: Pawn) -> int:
    for tile, traveller in enumerate(position.options.travellers):
        if traveller is pawn.traveller:
            return tile
    return NO_PLACE


def _mark_tile(base: Block, extra: Block, tile: int, out: Rows) -> None:
    out.mark(base, tile)
    out.mark(extra, tile - len(BASE_TRAVELLERS))
