"""Positions and events in the form in which a board draws them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import cast

from insuto.kernel.history import events_for
from insuto.kernel.log_entry import Entry
from insuto.kernel.state import OVER, State
from insuto.kernel.types import Frame, GameEvent
from insuto.teach.types import LearnerPosition


def frame(state: State, seat: int | None) -> Frame:
    return {
        "actor": state.actor,
        "over": state.actor == OVER,
        "view": state.view(seat),
        "scores": state.scores(),
        "places": state.places(),
    }


def position(state: State, seat: int, log: Iterable[Entry]) -> LearnerPosition:
    """What a seat sees after the moves in `log`, with its legal moves if it is to act."""
    moves = state.legal_moves() if seat == state.actor else []
    return {
        **frame(state, seat),
        "moves": [state.text(move) for move in moves],
        "previews": {state.text(move): state.preview(move) for move in moves},
        "log": events(log, seat),
    }


def events(entries: Iterable[Entry], seat: int | None) -> list[GameEvent]:
    return cast("list[GameEvent]", events_for(entries, seat))
