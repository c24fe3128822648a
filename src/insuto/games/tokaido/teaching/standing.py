"""How a traveller stands: the points so far, and what the road ahead still offers."""

from __future__ import annotations

from insuto.games.tokaido.rules import components, scoring
from insuto.games.tokaido.rules.position import ENDED, Pawn, Position

COIN_POINTS = 2.0
"""What one more coin adds to the master's forecast of a traveller's lead, before the last day."""
PLACE_POINTS = 2.0
"""The same for leaving an inn one place sooner."""


def panorama_promise(position: Position, pawn: Pawn) -> int:
    """The points for the next two cards of each begun panorama, where the road still has them."""
    ahead = stops_ahead(position, pawn.space)
    return sum(
        card
        for panorama, held in enumerate(pawn.panoramas)
        for card in range(held + 1, held + 1 + min(2, ahead.count(panorama)))
        if held and card <= components.PANORAMA_LENGTH[panorama]
    )


def stops_ahead(position: Position, space: int) -> list[int]:
    """The kind of each space after this one, in the order of the walk."""
    road = components.ROAD
    return road[space + 1 :] if position.options.direction > 0 else road[:space][::-1]


def points_of(position: Position, pawn: Pawn) -> int:
    deferred = position.options.souvenirs_at_end and position.step != ENDED
    souvenirs = scoring.collection_points(pawn) if deferred else 0
    return sum(scoring.points_by_source(position, pawn)) + souvenirs
