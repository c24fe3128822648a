"""Accounts for every card, tile and pawn of a journey."""

from __future__ import annotations

from insuto.games.tokaido.rules.components import (
    ACHIEVEMENTS,
    ENCOUNTER_CARDS,
    GOURMET,
    INN,
    MEAL_CARDS,
    PANORAMA_LENGTH,
    ROAD,
    SOUVENIR_CARDS,
    SPRING_CARDS,
)
from insuto.games.tokaido.rules.position import MOVE_NEUTRAL, WALK, Pawn, Position
from insuto.games.tokaido.rules.road import capacity
from insuto.games.tokaido.rules.travellers import NO_TRAVELLER
from insuto.kernel.state import require


def audit(position: Position) -> None:
    _audit_cards(position)
    _audit_turn(position)
    for pawn in position.pawns:
        _audit_pawn(position, pawn)


def _audit_cards(position: Position) -> None:
    souvenirs = position.souvenirs.cards() + list(position.wares)
    springs = position.springs.cards()
    encounters = position.encounters.face_down()
    meals = position.meals.face_down()
    travellers = position.options.travellers
    tiles: list[int] = []
    firsts: list[int] = []
    for pawn in position.pawns:
        souvenirs.extend(pawn.souvenirs)
        springs.extend(pawn.springs)
        encounters.extend(pawn.encounters)
        meals.extend(pawn.meals)
        kept = [] if pawn.traveller is NO_TRAVELLER else [travellers.index(pawn.traveller)]
        tiles.extend({*pawn.tiles, *kept})
        firsts.extend([card for card in pawn.achievements if card < GOURMET])
    require(tuple(sorted(souvenirs)) == SOUVENIR_CARDS, "every souvenir once")
    require(tuple(sorted(springs)) == SPRING_CARDS, "every hot spring once")
    require(tuple(sorted(encounters)) == ENCOUNTER_CARDS, "every encounter once")
    require(tuple(sorted(meals)) == MEAL_CARDS, "every meal once")
    require(_are_distinct_below(tiles, len(travellers)), "no tile twice")
    finished = [p for p in range(GOURMET) if any(pawn.has_finished(p) for pawn in position.pawns)]
    require(sorted(firsts) == finished, "one achievement for each finished panorama")


def _audit_turn(position: Position) -> None:
    position.audit_actor()
    if position.step == MOVE_NEUTRAL:
        require(position.is_neutral(position.pawn), "a neutral pawn to move")
    elif position.actor >= 0:
        require(position.actor == position.pawn.seat, "the pawn's owner decides")
    if position.step in (WALK, MOVE_NEUTRAL):
        require(position.pawn.space != position.options.goal, "road ahead")


def _audit_pawn(position: Position, pawn: Pawn) -> None:
    require(0 <= pawn.space < len(ROAD), "pawns on the road")
    room = max(capacity(position, pawn.space), 2 if position.options.crossroads else 1)  # TX-37
    require(position.pawns_on(pawn.space) <= room, "room for every pawn")
    require(pawn.slot < position.pawns_on(pawn.space), "slots filled in order")
    require(pawn.slot >= 0 or ROAD[pawn.space] == INN, "a slot for every pawn")
    require(min(pawn.coins, pawn.donated, pawn.paid_for_meals) >= 0, "no debts")
    require(len(set(pawn.meals)) == len(pawn.meals), "no dish twice")
    require(_are_distinct_below(list(pawn.achievements), len(ACHIEVEMENTS)), "no achievement twice")
    for cards, length in zip(pawn.panoramas, PANORAMA_LENGTH, strict=True):
        require(0 <= cards <= length, "one set of each panorama")


def _are_distinct_below(cards: list[int], limit: int) -> bool:
    return len(set(cards)) == len(cards) and all(0 <= card < limit for card in cards)
