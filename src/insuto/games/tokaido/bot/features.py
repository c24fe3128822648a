"""The features of a seat's position. Training learns what each is worth, at each stage."""

from __future__ import annotations

from insuto.games.tokaido.bot.weights import TRAINED_TRAVELLERS
from insuto.games.tokaido.rules import scoring
from insuto.games.tokaido.rules.components import (
    ACHIEVEMENTS,
    GOURMET,
    KINDS,
    MEAL_PRICE,
    PANORAMA_LENGTH,
    SOUVENIR_KIND,
)
from insuto.games.tokaido.rules.panoramas import is_unclaimed
from insuto.games.tokaido.rules.position import Pawn, Position


def features_of(position: Position, seat: int) -> list[float]:
    pawn = position.pawns[seat]
    points = sum(scoring.points_by_source(position, pawn))
    points += scoring.collection_points(pawn) if position.options.souvenirs_at_end else 0
    counts = [points, min(pawn.coins, 2), min(pawn.coins, 5), pawn.coins, pawn.slot]
    counts += [min(pawn.donated, 1), pawn.donated, scoring.temple_points(position, pawn.donated)]
    counts += [_set_potential(pawn), len([m for m in pawn.meals if MEAL_PRICE[m] == 1])]
    for panorama, length in enumerate(PANORAMA_LENGTH):
        cards = pawn.panoramas[panorama]
        nearly = cards == length - 1 and is_unclaimed(position, panorama)
        counts += [cards % length, int(cards == length), int(nearly)]
    for achievement in range(GOURMET, len(ACHIEVEMENTS)):
        counts.append(max(-3, min(2, _lead(position, pawn, achievement))))
    counts += [int(pawn.traveller is traveller) for traveller in TRAINED_TRAVELLERS]
    return [float(count) for count in counts]


def _set_potential(pawn: Pawn) -> int:
    """For each kind of souvenir, the size of the set that it would join, summed."""
    held = [0] * len(KINDS)
    for card in pawn.souvenirs:
        held[SOUVENIR_KIND[card]] += 1
    return len([own for own in held for other in held if other > own])


def _lead(position: Position, pawn: Pawn, achievement: int) -> int:
    others = [scoring.tally(position, p, achievement) for p in position.pawns if p is not pawn]
    return scoring.tally(position, pawn, achievement) - max(others)
