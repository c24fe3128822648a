"""Whose turn it is."""

from __future__ import annotations

from insuto.games.tokaido.rules.position import LEAD_NEUTRAL, WALK, Position


def next_turn(journey: Position) -> None:
    """TK-20: the pawn furthest behind moves."""
    last = journey.pawns[0]
    for pawn in journey.pawns:
        if journey.is_behind(pawn, last):
            last = pawn
    journey.pawn = last
    if journey.is_neutral(last):  # TK-71: the player further ahead moves it.
        journey.step = LEAD_NEUTRAL
        journey.actor = 1 if journey.is_behind(journey.pawns[0], journey.pawns[1]) else 0
    else:
        journey.ask(WALK)
