"""Whose turn it is."""

from __future__ import annotations

from insuto.games.tokaido.rules.position import MOVE_NEUTRAL, WALK, Position


def next_turn(position: Position) -> None:
    """TK-20: the pawn furthest behind moves."""
    last = position.pawns[0]
    for pawn in position.pawns:
        if position.is_behind(pawn, last):
            last = pawn
    position.pawn = last
    if position.is_neutral(last):  # TK-71: the player further ahead moves it.
        position.step = MOVE_NEUTRAL
        position.actor = 1 if position.is_behind(position.pawns[0], position.pawns[1]) else 0
    else:
        position.ask(WALK)
