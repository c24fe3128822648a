"""What a calligraphy card has earned while the game is still going on."""

from __future__ import annotations

from insuto.games.tokaido.rules.components import INN, ROAD
from insuto.games.tokaido.rules.position import EAT, Pawn, Position
from insuto.games.tokaido.variants.crossroads.rules.components import (
    CALLIGRAPHY_PRICE,
    FASTING,
    FORESIGHT,
    PATIENCE,
    PATIENCE_POINTS,
    PERFECTION,
    POINTS_PER_COIN,
    POINTS_PER_MISSED_MEAL,
)
from insuto.games.tokaido.variants.crossroads.rules.scoring import calligraphy_points


def meals_missed(position: Position, pawn: Pawn) -> int:
    """At how many inns the pawn has gone without. An inn where it is ordering does not count."""
    start, direction = position.options.start, position.options.direction
    inns = 0
    for space in range(start + direction, pawn.space + direction, direction):
        inns += int(ROAD[space] == INN)
    ordering = position.step == EAT and position.pawn is pawn
    return inns - int(ordering) - len(pawn.meals)


def calligraphy_so_far(position: Position, pawn: Pawn, card: int, buying: bool) -> int:
    """What a card would score as things stand. `buying` counts it as just bought."""
    if card == FASTING:
        return POINTS_PER_MISSED_MEAL * meals_missed(position, pawn)
    if card == PATIENCE and pawn.space != position.options.goal:
        return PATIENCE_POINTS[-1]
    points = calligraphy_points(position, pawn, card)
    if buying and card == FORESIGHT:
        return points - POINTS_PER_COIN * CALLIGRAPHY_PRICE
    return points + 1 if buying and card == PERFECTION else points
