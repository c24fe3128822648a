"""Points, achievements and the end of the journey."""

from __future__ import annotations

from typing import Final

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
    MITSUKUNI,
    SAMURAI,
    SAMURAI_POINTS,
    SOUVENIR_KIND,
    TEMPLE_RANK_POINTS,
    UMEGAE,
)
from insuto.games.tokaido.rules.position import DRAW_ENCOUNTER, ENDED, Pawn, Position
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


def souvenir_sets(souvenirs: tuple[int, ...]) -> list[list[int]]:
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


def souvenir_points(souvenirs: tuple[int, ...]) -> int:
    """TK-35: a card scores 1, and 2 more for each other card in the set that it joins."""
    points = 0
    held = 0  # Four bits of count for each kind.
    for card in souvenirs:
        shift = 4 * SOUVENIR_KIND[card]
        number = held >> shift & 15
        points += 1
        for kind in range(len(KINDS)):
            if held >> 4 * kind & 15 > number:
                points += 2
        held += 1 << shift
    return points


def old_man_bonus(pawn: Pawn) -> int:
    """TK-55: the extra point on each hot spring and achievement."""
    return 1 if pawn.traveller == MITSUKUNI else 0


def temple_points(journey: Position, donated: int) -> int:
    """TK-64, TK-65, TK-73: what a total donation earns against the others as they stand."""
    if donated == 0:
        return 0
    larger = {pawn.donated for pawn in journey.pawns if pawn.donated > donated}
    return TEMPLE_RANK_POINTS[len(larger)]


def points_by_source(journey: Position, pawn: Pawn) -> list[int]:
    """The points scored so far, in the order of `SOURCES`."""
    ended = journey.step == ENDED
    panoramas = 0
    for cards in pawn.panoramas:
        panoramas += cards * (cards + 1) // 2
    springs = 0
    for card in pawn.springs:
        springs += card + old_man_bonus(pawn)
    encounters = 0
    if pawn.traveller == UMEGAE:  # TK-58: her point comes before the card does.
        drawing = journey.step == DRAW_ENCOUNTER and journey.pawn is pawn
        encounters = len(pawn.encounters) + (1 if drawing else 0)
    for card in pawn.encounters:
        if card == SAMURAI:
            encounters += SAMURAI_POINTS
    return [
        panoramas,
        souvenir_points(pawn.souvenirs) if ended or not journey.rules.souvenirs_at_end else 0,
        len(pawn.meals) * MEAL_POINTS,
        springs,
        encounters,
        pawn.donated,
        temple_points(journey, pawn.donated) if ended else 0,
        len(pawn.achievements) * (ACHIEVEMENT_POINTS + old_man_bonus(pawn)),
    ]


def scores(journey: Position) -> list[int]:
    return [sum(points_by_source(journey, pawn)) for pawn in journey.travellers()]


def places(journey: Position) -> list[int]:
    """TK-66: by points, then by number of achievements."""
    return places_by(
        [
            points * (len(ACHIEVEMENTS) + 1) + len(journey.pawns[seat].achievements)
            for seat, points in enumerate(scores(journey))
        ]
    )


def tally(journey: Position, pawn: Pawn, achievement: int) -> int:
    """TK-62: what an end-of-game achievement counts."""
    if achievement == COLLECTOR:
        return len(pawn.souvenirs)
    if achievement == BATHER:
        return len(pawn.springs)
    if achievement == CHATTERBOX:
        return len(pawn.encounters)
    if journey.rules.gourmet_by_paid:
        return pawn.paid_for_meals
    return sum([MEAL_PRICE[meal] for meal in pawn.meals])


def leaders(journey: Position, achievement: int) -> list[Pawn]:
    """TK-60: all who share the highest tally, unless it is nothing."""
    travellers = journey.travellers()
    tallies = [tally(journey, pawn, achievement) for pawn in travellers]
    best = max(tallies)
    return [pawn for pawn in travellers if best > 0 and tallies[pawn.seat] == best]


def award(journey: Position, pawn: Pawn, achievement: int) -> None:
    pawn.achievements += (achievement,)
    if journey.narrating:
        journey.emit(
            "achieved",
            "TK-61" if achievement < GOURMET else "TK-62",
            seat=pawn.seat,
            achievement=ACHIEVEMENTS[achievement],
            points=ACHIEVEMENT_POINTS + old_man_bonus(pawn),
        )


def end_journey(journey: Position) -> None:
    """TK-63."""
    journey.step = ENDED
    journey.actor = OVER
    if journey.narrating:
        journey.emit("ended", "TK-63")
        for pawn in journey.travellers():
            if journey.rules.souvenirs_at_end and pawn.souvenirs:
                points = souvenir_points(pawn.souvenirs)
                journey.emit("souvenirs-scored", "TK-35", seat=pawn.seat, points=points)
            if pawn.donated:
                points = temple_points(journey, pawn.donated)
                journey.emit("ranked", "TK-64", seat=pawn.seat, total=pawn.donated, points=points)
    for achievement in range(GOURMET, len(ACHIEVEMENTS)):
        for pawn in leaders(journey, achievement):
            award(journey, pawn, achievement)
