"""Points, achievements and the end of the journey."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from insuto.games.tokaido.rules.components import (
    ACHIEVEMENT_POINTS,
    ACHIEVEMENTS,
    BATHER,
    CHATTERBOX,
    COLLECTOR,
    GOURMET,
    KINDS,
    MEAL_POINTS,
    MEAL_PRICE,
    SAMURAI,
    SAMURAI_POINTS,
    SET_POINTS,
    SOUVENIR_KIND,
    SOUVENIR_POINTS,
    TEMPLE_RANK_POINTS,
)
from insuto.games.tokaido.rules.position import DRAW_ENCOUNTER, ENDED, Pawn, Position
from insuto.games.tokaido.variants.crossroads.rules import scoring as crossroads
from insuto.kernel.state import OVER, places_by

SOURCES: Final = [
    "panoramas",
    "souvenirs",
    "meals",
    "springs",
    "encounters",
    "donations",
    "temple",
    "achievements",
]


# The bots score souvenirs very often, so the count of each kind is packed into one integer.
BITS_PER_KIND: Final = 4
KIND_MASK: Final = (1 << BITS_PER_KIND) - 1


def _count_of(counts: i64, kind: i64) -> i64:
    return counts >> BITS_PER_KIND * kind & KIND_MASK


def _with_one_more(counts: i64, kind: i64) -> i64:
    return counts + (i64(1) << BITS_PER_KIND * kind)


def souvenir_points(souvenirs: tuple[int, ...]) -> int:
    """TK-35: a card scores 1, and 2 more for each other card in the set that it joins."""
    points = 0
    counts: i64 = 0
    for card in souvenirs:
        kind = SOUVENIR_KIND[card]
        held = _count_of(counts, kind)
        points += SOUVENIR_POINTS
        for other in range(len(KINDS)):
            if _count_of(counts, other) > held:
                points += SET_POINTS
        counts = _with_one_more(counts, kind)
    return points


def collection_points(pawn: Pawn) -> int:
    """The points of a pawn's souvenirs and legendary objects together."""
    return souvenir_points(pawn.souvenirs) + crossroads.legend_points(
        pawn.souvenirs, pawn.extras.legends
    )


def achievement_points(pawn: Pawn) -> int:
    """TK-60: what each achievement is worth to this pawn."""
    return ACHIEVEMENT_POINTS + pawn.traveller.achievement_points


def temple_points(position: Position, donated: int) -> int:
    """TK-64, TK-65, TK-73: what a total donation earns against the others as they stand."""
    if donated == 0:
        return 0
    larger = {pawn.donated for pawn in position.pawns if pawn.donated > donated}
    return TEMPLE_RANK_POINTS[len(larger)]


def sources(position: Position) -> list[str]:
    return SOURCES + crossroads.EXTRA_SOURCES if position.options.crossroads else SOURCES


def points_by_source(position: Position, pawn: Pawn) -> list[int]:
    """The points scored so far, in the order of `sources`."""
    ended = position.step == ENDED
    panoramas = 0
    for cards in pawn.panoramas:
        panoramas += cards * (cards + 1) // 2
    springs = 0
    for card in pawn.springs:
        springs += card + pawn.traveller.spring_points
    meals = len(pawn.meals) * MEAL_POINTS
    if position.options.crossroads:
        encounter_stops = pawn.extras.encounter_stops
        meals += sum([crossroads.meal_bonus(pawn, meal) for meal in pawn.meals])
    else:
        # A traveller's points for an encounter are scored before its card is drawn (TK-58).
        drawing = position.step == DRAW_ENCOUNTER and position.pawn is pawn
        encounter_stops = len(pawn.encounters) + (1 if drawing else 0)
    encounters = pawn.traveller.encounter_points * encounter_stops
    for card in pawn.encounters:
        if card == SAMURAI:
            encounters += SAMURAI_POINTS
    points = [
        panoramas,
        souvenir_points(pawn.souvenirs) if ended or not position.options.souvenirs_at_end else 0,
        meals,
        springs,
        encounters,
        pawn.donated,
        temple_points(position, pawn.donated) if ended else 0,
        len(pawn.achievements) * achievement_points(pawn),
    ]
    if position.options.crossroads:
        points.extend(crossroads.extra_points(position, pawn))
    return points


def scores(position: Position) -> list[int]:
    return [sum(points_by_source(position, pawn)) for pawn in position.player_pawns()]


def places(position: Position) -> list[int]:
    """TK-66: by points, then by number of achievements."""
    return places_by(
        [
            points * (len(ACHIEVEMENTS) + 1) + len(position.pawns[seat].achievements)
            for seat, points in enumerate(scores(position))
        ]
    )


def tally(position: Position, pawn: Pawn, achievement: int) -> int:
    """TK-62: what an end-of-game achievement counts."""
    extra = (
        crossroads.extra_tally(position, pawn, achievement) if position.options.crossroads else 0
    )
    if achievement == COLLECTOR:
        return len(pawn.souvenirs) + extra
    if achievement == BATHER:
        return len(pawn.springs) + extra
    if achievement == CHATTERBOX:
        return len(pawn.encounters) + extra
    if position.options.gourmet_by_paid:
        return pawn.paid_for_meals
    return sum(MEAL_PRICE[meal] for meal in pawn.meals)


def leaders(position: Position, achievement: int) -> list[Pawn]:
    """TK-60: all who share the highest tally, unless it is nothing."""
    pawns = position.player_pawns()
    tallies = [tally(position, pawn, achievement) for pawn in pawns]
    best = max(tallies)
    return [pawn for pawn in pawns if best > 0 and tallies[pawn.seat] == best]


def award(position: Position, pawn: Pawn, achievement: int) -> None:
    pawn.achievements += (achievement,)
    if position.narrating:
        position.emit(
            "achieved",
            "TK-61" if achievement < GOURMET else "TK-62",
            seat=pawn.seat,
            achievement=ACHIEVEMENTS[achievement],
            points=achievement_points(pawn),
        )


def end_game(position: Position) -> None:
    """TK-63: score the temple ranking and award the last four achievements."""
    position.step = ENDED
    position.actor = OVER
    if position.narrating:
        position.emit("ended", "TK-63")
        for pawn in position.player_pawns():
            if position.options.souvenirs_at_end and (pawn.souvenirs or pawn.extras.legends):
                points = collection_points(pawn)
                position.emit("souvenirs-scored", "TK-35", seat=pawn.seat, points=points)
            if pawn.donated:
                points = temple_points(position, pawn.donated)
                position.emit("ranked", "TK-64", seat=pawn.seat, total=pawn.donated, points=points)
    for achievement in range(GOURMET, len(ACHIEVEMENTS)):
        for pawn in leaders(position, achievement):
            award(position, pawn, achievement)
    if position.options.crossroads:
        crossroads.show_calligraphy(position)
