"""What each seat is shown. `types.py` describes the fields."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from insuto.games.tokaido.rules import scoring
from insuto.games.tokaido.rules.components import (
    ACHIEVEMENTS,
    ENCOUNTERS,
    GOURMET,
    KINDS,
    MEAL_PRICE,
    MEALS,
    NO_TRAVELLER,
    PANORAMA_LENGTH,
    PANORAMAS,
    ROAD,
    SOUVENIR_KIND,
    SOUVENIR_PRICE,
    SOUVENIRS,
    STARTING_COINS,
    STOPS,
    TRAVELLERS,
)
from insuto.games.tokaido.rules.departure import tiles_in_box
from insuto.games.tokaido.rules.notation import BASKETS, BUY, KEEP
from insuto.games.tokaido.rules.position import (
    ANSWER_OFFER,
    ASIDE,
    HELD,
    KEEP_TILE,
    MENU,
    SHOP,
    Pawn,
    Position,
)
from insuto.games.tokaido.rules.road import room
from insuto.games.tokaido.rules.village import basket_points

if TYPE_CHECKING:
    from insuto.games.tokaido.view import types


def view(journey: Position, seat: int | None) -> types.View:
    own_step = seat == journey.pawn.seat
    menu = journey.meals.remembered(MENU, seat)
    offered = own_step and journey.step == ANSWER_OFFER
    return {
        "step": journey.pending().name,
        "pawn": journey.pawn.seat,
        "start": journey.rules.start,
        "road": [{"stop": STOPS[stop], "room": room(journey, n)} for n, stop in enumerate(ROAD)],
        "pawns": [_pawn(journey, pawn) for pawn in journey.pawns],
        "players": [_player(journey, pawn, seat) for pawn in journey.travellers()],
        "achievements": [_achievement(journey, number) for number in range(len(ACHIEVEMENTS))],
        "piles": {
            "meals": journey.meals.pile.size(),
            "souvenirs": journey.souvenirs.size(),
            "encounters": journey.encounters.pile.size(),
            "springs": journey.springs.size(),
        },
        "wares": [_souvenir(card) for card in journey.wares],
        "menu_size": len(journey.meals.hands[MENU]),
        "menu": None if menu is None else [_meal(meal) for meal in menu],
        "offer": _meal(journey.meals.hands[ASIDE][0]) if offered else None,
        "drawn": [ENCOUNTERS[card] for card in journey.encounters.hands[HELD]] if own_step else [],
        "tiles": [{"id": TRAVELLERS[t], "coins": STARTING_COINS[t]} for t in _tiles(journey, seat)],
    }


def preview(journey: Position, move: int) -> types.Preview:
    """The coins and points that a move itself brings, before any card is drawn."""
    if journey.step == KEEP_TILE:
        return {"coins": STARTING_COINS[move - KEEP.first], "points": 0}
    coins = points = 0
    for event in journey.clone().narrate(move):
        if event.key == "ended":
            break
        values: dict[str, Any] = event.values
        coins += values.get("coins", 0)
        points += values.get("points", 0)
    if journey.step == SHOP:  # Worth knowing even where souvenirs are scored at the end.
        points = basket_points(journey.pawn, BASKETS[move - BUY.first])
    return {"coins": coins, "points": points}


def _tiles(journey: Position, seat: int | None) -> list[int]:
    if journey.rules.free_choice and journey.step == KEEP_TILE:
        return tiles_in_box(journey)
    return [] if seat is None else list(journey.pawns[seat].tiles)


def _pawn(journey: Position, pawn: Pawn) -> types.Pawn:
    return {
        "space": pawn.space,
        "slot": pawn.slot,
        "donated": pawn.donated,
        "temple_points": scoring.temple_points(journey, pawn.donated),
    }


def _player(journey: Position, pawn: Pawn, seat: int | None) -> types.Player:
    own = seat == pawn.seat
    tile_shown = pawn.traveller != NO_TRAVELLER and (own or not journey.tiles_are_secret())
    cards_shown = own or not journey.rules.encounters_in_hand
    points = scoring.points_by_source(journey, pawn)
    return {
        "traveller": TRAVELLERS[pawn.traveller] if tile_shown else None,
        "coins": pawn.coins,
        "points": sum(points),
        "sources": dict(zip(scoring.SOURCES, points, strict=True)),
        "panoramas": [
            {"id": name, "cards": pawn.panoramas[number], "length": PANORAMA_LENGTH[number]}
            for number, name in enumerate(PANORAMAS)
        ],
        "sets": [
            {
                "cards": [_souvenir(c) for c in cards],
                "points": scoring.souvenir_points(tuple(cards)),
            }
            for cards in scoring.souvenir_sets(pawn.souvenirs)
        ],
        "meals": [_meal(meal) for meal in pawn.meals],
        "springs": list(pawn.springs),
        "encounters": [ENCOUNTERS[card] if cards_shown else None for card in pawn.encounters],
        "achievements": [ACHIEVEMENTS[number] for number in pawn.achievements],
    }


def _achievement(journey: Position, number: int) -> types.Achievement:
    """Who holds an achievement, and for one given at the end, who leads and with what."""
    leaders = scoring.leaders(journey, number) if number >= GOURMET else []
    return {
        "id": ACHIEVEMENTS[number],
        "holders": [pawn.seat for pawn in journey.pawns if number in pawn.achievements],
        "leaders": [pawn.seat for pawn in leaders],
        "best": scoring.tally(journey, leaders[0], number) if leaders else 0,
    }


def _souvenir(card: int) -> types.Souvenir:
    return {
        "id": SOUVENIRS[card],
        "kind": KINDS[SOUVENIR_KIND[card]],
        "price": SOUVENIR_PRICE[card],
    }


def _meal(meal: int) -> types.Meal:
    return {"id": MEALS[meal], "price": MEAL_PRICE[meal]}
