"""What each seat is shown. `types.py` describes the fields."""

from __future__ import annotations

from typing import TYPE_CHECKING

from insuto.games.tokaido.rules import scoring
from insuto.games.tokaido.rules.components import (
    ACHIEVEMENTS,
    ENCOUNTERS,
    GOURMET,
    KINDS,
    MEAL_PRICE,
    MEALS,
    PANORAMA_LENGTH,
    PANORAMAS,
    ROAD,
    SOUVENIR_KIND,
    SOUVENIR_PRICE,
    SOUVENIRS,
    STOPS,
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
from insuto.games.tokaido.rules.setup import tiles_in_box
from insuto.games.tokaido.rules.travellers import NO_TRAVELLER, Traveller

if TYPE_CHECKING:
    from insuto.games.tokaido.view import types


def view(position: Position, seat: int | None) -> types.View:
    own_step = seat == position.pawn.seat
    menu = position.meals.remembered(MENU, seat)
    offered = own_step and position.step == ANSWER_OFFER
    shown: types.View = {
        "step": position.pending().name,
        "pawn": position.pawn.seat,
        "start": position.options.start,
        "road": [
            {"stop": STOPS[stop], "room": capacity(position, n)} for n, stop in enumerate(ROAD)
        ],
        "pawns": [_pawn(position, pawn) for pawn in position.pawns],
        "players": [_player(position, pawn, seat) for pawn in position.player_pawns()],
        "achievements": [_achievement(position, number) for number in range(len(ACHIEVEMENTS))],
        "piles": {
            "meals": position.meals.pile.size(),
            "souvenirs": position.souvenirs.size(),
            "encounters": position.encounters.pile.size(),
            "springs": position.springs.size(),
        },
        "wares": [_souvenir(card) for card in position.wares],
        "menu_size": len(position.meals.hands[MENU]),
        "menu": None if menu is None else [_meal(meal) for meal in menu],
        "offer": _meal(position.meals.hands[ASIDE][0]) if offered else None,
        "drawn": [ENCOUNTERS[card] for card in position.encounters.hands[HELD]] if own_step else [],
        "tiles": [tile(position.options.travellers[each]) for each in _tiles(position, seat)],
    }
    if position.options.extra_travellers:
        shown["extra_travellers"] = [each.id for each in position.options.extra_travellers]
    return shown


def tile(traveller: Traveller) -> types.Tile:
    return {"id": traveller.id, "coins": traveller.coins}


def _tiles(position: Position, seat: int | None) -> list[int]:
    if position.options.free_choice and position.step == KEEP_TILE:
        return tiles_in_box(position)
    return [] if seat is None else list(position.pawns[seat].tiles)


def _pawn(position: Position, pawn: Pawn) -> types.Pawn:
    return {
        "space": pawn.space,
        "slot": pawn.slot,
        "donated": pawn.donated,
        "temple_points": scoring.temple_points(position, pawn.donated),
    }


def _player(position: Position, pawn: Pawn, seat: int | None) -> types.Player:
    own = seat == pawn.seat
    tile_shown = pawn.traveller is not NO_TRAVELLER and (own or not position.tiles_are_secret())
    cards_shown = own or not position.options.encounters_in_hand
    points = scoring.points_by_source(position, pawn)
    return {
        "traveller": pawn.traveller.id if tile_shown else None,
        "coins": pawn.coins,
        "points": sum(points),
        "sources": dict(zip(scoring.sources(position), points, strict=True)),
        "panoramas": [
            {"id": name, "cards": pawn.panoramas[number], "length": PANORAMA_LENGTH[number]}
            for number, name in enumerate(PANORAMAS)
        ],
        "sets": [
            {
                "cards": [_souvenir(c) for c in cards],
                "points": scoring.souvenir_points(tuple(cards)),
            }
            for cards in _souvenir_sets(pawn.souvenirs)
        ],
        "meals": [_meal(meal) for meal in pawn.meals],
        "springs": list(pawn.springs),
        "encounters": [ENCOUNTERS[card] if cards_shown else None for card in pawn.encounters],
        "achievements": [ACHIEVEMENTS[number] for number in pawn.achievements],
    }


def _souvenir_sets(souvenirs: tuple[int, ...]) -> list[list[int]]:
    """TK-35: each card goes into the largest set that lacks its kind."""
    sets: list[list[int]] = []
    held = [0] * len(KINDS)
    for card in souvenirs:
        number = held[SOUVENIR_KIND[card]]
        held[SOUVENIR_KIND[card]] = number + 1
        if number == len(sets):
            sets.append([])
        sets[number].append(card)
    return sets


def _achievement(position: Position, number: int) -> types.Achievement:
    """Who holds an achievement, and for one given at the end, who leads and with what."""
    leaders = scoring.leaders(position, number) if number >= GOURMET else []
    return {
        "id": ACHIEVEMENTS[number],
        "holders": [pawn.seat for pawn in position.pawns if number in pawn.achievements],
        "leaders": [pawn.seat for pawn in leaders],
        "best": scoring.tally(position, leaders[0], number) if leaders else 0,
    }


def _souvenir(card: int) -> types.Souvenir:
    return {
        "id": SOUVENIRS[card],
        "kind": KINDS[SOUVENIR_KIND[card]],
        "price": SOUVENIR_PRICE[card],
    }


def _meal(meal: int) -> types.Meal:
    return {"id": MEALS[meal], "price": MEAL_PRICE[meal]}
