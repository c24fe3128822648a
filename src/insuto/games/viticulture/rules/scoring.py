"""Who has won."""

from __future__ import annotations

from insuto.games.viticulture.rules.estate import total_value
from insuto.games.viticulture.rules.position import Position
from insuto.games.viticulture.variants.solo.automa import automa_points


def places(position: Position) -> list[int]:
    """VT-2, VT-301."""
    if position.options.solo:
        return [1 if position.estates[0].points > automa_points(position) else 2]
    return places_by_standing(
        [
            standing(me.points, me.lira, total_value(me.wines), total_value(me.grapes))
            for me in position.estates
        ]
    )


def standing(points: int, lira: int, wine_value: int, grape_value: int) -> list[int]:
    """The points, and then each tie-breaker in turn."""
    return [points, lira, wine_value, grape_value]


def places_by_standing(standings: list[list[int]]) -> list[int]:
    return [1 + len([other for other in standings if other > own]) for own in standings]
