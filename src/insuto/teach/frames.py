"""Positions in the form in which a board draws them."""

from __future__ import annotations

from typing import Any

from insuto.kernel.state import OVER, State


def frame(state: State, seat: int | None) -> dict[str, Any]:
    return {
        "actor": state.actor,
        "over": state.actor == OVER,
        "view": state.view(seat),
        "scores": state.scores(),
        "places": state.places(),
    }


def position(state: State, seat: int | None) -> dict[str, Any]:
    """The frame with the seat's moves, if it is to act."""
    moves = state.legal_moves() if seat == state.actor else []
    return frame(state, seat) | {
        "moves": [state.text(move) for move in moves],
        "previews": {state.text(move): state.preview(move) for move in moves},
    }
