"""Writes a position as a snapshot, and reads it back. Cards and tiles are written by their ids.

A space is written as its number on the road, and a hot spring as its points, as records do.
"""

from __future__ import annotations

from typing import Any, Final

from insuto.games.tokaido.rules import components
from insuto.games.tokaido.rules.position import ASIDE, HELD, MENU, Pawn, Position
from insuto.games.tokaido.rules.travellers import NO_TRAVELLER, Traveller
from insuto.kernel.cards.saving import DeckFormat, dump_pile, load_pile, without
from insuto.kernel.snapshot import Names

ACHIEVEMENTS: Final = Names(components.ACHIEVEMENTS)
ENCOUNTERS: Final = Names(components.ENCOUNTERS)
MEALS: Final = Names(components.MEALS)
PANORAMAS: Final = Names(components.PANORAMAS)
SOUVENIRS: Final = Names(components.SOUVENIRS)
ENCOUNTER_DECK: Final = DeckFormat(ENCOUNTERS, {HELD: "held"})
MEAL_DECK: Final = DeckFormat(MEALS, {MENU: "menu", ASIDE: "aside"})


def dump(position: Position) -> dict[str, Any]:
    """No card ever goes under the hot spring pile, so that pile needs no entry."""
    return {
        "step": position.pending().name,
        "actor": position.actor,
        "pawn": position.pawn.seat,
        "pawns": [_dump_pawn(pawn, position.options.travellers) for pawn in position.pawns],
        "wares": SOUVENIRS.names(position.wares),
        "souvenirs_under": dump_pile(position.souvenirs, SOUVENIRS),
        "encounters": ENCOUNTER_DECK.dump(position.encounters, position.players),
        "meals": MEAL_DECK.dump(position.meals, position.players),
    }


def load(position: Position, data: dict[str, Any]) -> None:
    position.resume_at(data["step"], int(data["actor"]))
    position.pawn = position.pawns[data["pawn"]]
    for pawn in position.pawns:
        _load_pawn(pawn, data["pawns"][pawn.seat], position.options.travellers)
    position.wares = tuple(sorted(SOUVENIRS.numbers(data["wares"])))
    owned = [card for pawn in position.pawns for card in pawn.souvenirs]
    left = without(position.souvenirs.top, owned + list(position.wares))
    position.souvenirs = load_pile(data["souvenirs_under"], SOUVENIRS, left)
    springs = [card for pawn in position.pawns for card in pawn.springs]
    position.springs.top = without(position.springs.top, springs)
    ENCOUNTER_DECK.load(position.encounters, data["encounters"], position.players)
    MEAL_DECK.load(position.meals, data["meals"], position.players)


def _dump_pawn(pawn: Pawn, travellers: list[Traveller]) -> dict[str, Any]:
    return {
        "space": pawn.space,
        "slot": pawn.slot,
        "tiles": [travellers[tile].id for tile in pawn.tiles],
        "traveller": None if pawn.traveller is NO_TRAVELLER else pawn.traveller.id,
        "coins": pawn.coins,
        "donated": pawn.donated,
        "paid_for_meals": pawn.paid_for_meals,
        "panoramas": {PANORAMAS.name(each): cards for each, cards in enumerate(pawn.panoramas)},
        "souvenirs": SOUVENIRS.names(pawn.souvenirs),
        "meals": MEALS.names(pawn.meals),
        "springs": list(pawn.springs),
        "encounters": ENCOUNTERS.names(pawn.encounters),
        "achievements": ACHIEVEMENTS.names(pawn.achievements),
    }


def _load_pawn(pawn: Pawn, data: dict[str, Any], travellers: list[Traveller]) -> None:
    tiles = Names([traveller.id for traveller in travellers])
    pawn.space = int(data["space"])
    pawn.slot = int(data["slot"])
    pawn.tiles = tuple(sorted(tiles.numbers(data["tiles"])))
    if data["traveller"] is not None:
        pawn.traveller = travellers[tiles.number(data["traveller"])]
    pawn.coins = int(data["coins"])
    pawn.donated = int(data["donated"])
    pawn.paid_for_meals = int(data["paid_for_meals"])
    for panorama, cards in data["panoramas"].items():
        pawn.panoramas[PANORAMAS.number(panorama)] = int(cards)
    pawn.souvenirs = tuple(SOUVENIRS.numbers(data["souvenirs"]))
    pawn.meals = tuple(MEALS.numbers(data["meals"]))
    pawn.springs = tuple([int(points) for points in data["springs"]])
    pawn.encounters = tuple(ENCOUNTERS.numbers(data["encounters"]))
    pawn.achievements = tuple(ACHIEVEMENTS.numbers(data["achievements"]))
