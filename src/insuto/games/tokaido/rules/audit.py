"""Accounts for every card, tile and pawn of a journey."""

from __future__ import annotations

from insuto.games.tokaido.rules.components import (
    ACHIEVEMENTS,
    ENCOUNTER_CARDS,
    GOURMET,
    INN,
    MEAL_CARDS,
    NO_TRAVELLER,
    PANORAMA_LENGTH,
    ROAD,
    SOUVENIR_CARDS,
    SPRING_CARDS,
    TRAVELLERS,
)
from insuto.games.tokaido.rules.position import LEAD_NEUTRAL, WALK, Pawn, Position
from insuto.games.tokaido.rules.road import room
from insuto.kernel.state import require


def audit(journey: Position) -> None:
    _audit_cards(journey)
    _audit_turn(journey)
    for pawn in journey.pawns:
        _audit_pawn(journey, pawn)


def _audit_cards(journey: Position) -> None:
    souvenirs = journey.souvenirs.cards() + list(journey.wares)
    springs = journey.springs.cards()
    encounters = journey.encounters.face_down()
    meals = journey.meals.face_down()
    tiles: list[int] = []
    firsts: list[int] = []
    for pawn in journey.pawns:
        souvenirs.extend(pawn.souvenirs)
        springs.extend(pawn.springs)
        encounters.extend(pawn.encounters)
        meals.extend(pawn.meals)
        tiles.extend({*pawn.tiles, pawn.traveller} - {NO_TRAVELLER})
        firsts.extend([card for card in pawn.achievements if card < GOURMET])
    require(tuple(sorted(souvenirs)) == SOUVENIR_CARDS, "the 24 souvenirs")
    require(tuple(sorted(springs)) == SPRING_CARDS, "the 12 hot springs")
    require(tuple(sorted(encounters)) == ENCOUNTER_CARDS, "the 14 encounters")
    require(tuple(sorted(meals)) == MEAL_CARDS, "the 25 meals")
    require(_are_distinct_below(tiles, len(TRAVELLERS)), "the 10 tiles")
    finished = [p for p in range(GOURMET) if any(pawn.has_finished(p) for pawn in journey.pawns)]
    require(sorted(firsts) == finished, "one achievement for each finished panorama")


def _audit_turn(journey: Position) -> None:
    journey.audit_actor()
    if journey.step == LEAD_NEUTRAL:
        require(journey.is_neutral(journey.pawn), "a neutral pawn to lead")
    elif journey.actor >= 0:
        require(journey.actor == journey.pawn.seat, "the pawn's owner decides")
    if journey.step in (WALK, LEAD_NEUTRAL):
        require(journey.pawn.space != journey.rules.goal, "road ahead")


def _audit_pawn(journey: Position, pawn: Pawn) -> None:
    require(0 <= pawn.space < len(ROAD), "pawns on the road")
    require(journey.crowd(pawn.space) <= room(journey, pawn.space), "room for every pawn")
    require(pawn.slot < journey.crowd(pawn.space), "slots filled in order")
    require(pawn.slot >= 0 or ROAD[pawn.space] == INN, "a slot for every pawn")
    require(min(pawn.coins, pawn.donated, pawn.paid_for_meals) >= 0, "no debts")
    require(len(set(pawn.meals)) == len(pawn.meals), "no dish twice")
    require(_are_distinct_below(list(pawn.achievements), len(ACHIEVEMENTS)), "the 7 achievements")
    for cards, length in zip(pawn.panoramas, PANORAMA_LENGTH, strict=True):
        require(0 <= cards <= length, "one set of each panorama")


def _are_distinct_below(cards: list[int], limit: int) -> bool:
    return len(set(cards)) == len(cards) and all(0 <= card < limit for card in cards)
