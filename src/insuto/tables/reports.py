"""What a table tells one seat or a spectator. Everything that leaves a table is built here."""

from __future__ import annotations

import json
from typing import Any

from insuto.kernel import record
from insuto.kernel.history import events_for
from insuto.kernel.replay import Replay
from insuto.kernel.state import CHANCE, OVER, State
from insuto.tables.table import Table


def position(table: Table, seat: int | None) -> dict[str, Any]:
    """The table as it stands."""
    state = table.state
    moves = state.legal_moves() if seat == table.actor else []
    points = {number: table.undo_point(number) for number in table.people if not table.over}
    undoers = sorted(
        ((point, number) for number, point in points.items() if point is not None), reverse=True
    )
    return _game(state) | _frame(state, seat) | {
        "id": table.id,
        "version": table.version,
        "actor": table.actor,
        "over": table.over,
        "closed": table.closed,
        "seat": seat,
        "seats": [{"name": each.name, "bot": each.bot} for each in table.seats],
        "private": not table.over and state.is_private(),
        "moves": [state.text(move) for move in moves],
        "previews": {state.text(move): state.preview(move) for move in moves},
        "may_undo": [number for _, number in undoers],
    }  # fmt: skip


def whole(table: Table, seat: int | None) -> dict[str, Any]:
    """The position with the whole log."""
    return position(table, seat) | {"log": events_for(table.history.entries, seat)}


def step(before: Table, table: Table, seat: int | None) -> dict[str, Any]:
    """The position with the events of the move that led to it."""
    entries = table.history.entries[len(before.history.entries) :]
    return position(table, seat) | {"events": events_for(entries, seat)}


def record_text(table: Table, seat: int | None) -> str:
    """The whole record once the table is over. Until then, what this seat has seen."""
    history = table.history
    snapshot = ""
    if table.restored:
        snapshot = json.dumps(history.origin.snapshot()) if table.over else record.UNSEEN
    return record.write(
        table.state.setup,
        [(e.actor, e.text if table.over else history.text_for(e, seat)) for e in history.entries],
        end=table.state,
        names=[each.name for each in table.seats],
        snapshot=snapshot,
        earlier=table.earlier if table.over else (),
    )


def film(replay: Replay) -> dict[str, Any]:
    """A record as frames to step through: one for each choice, as its maker saw it, and the end."""
    state = replay.history.origin.clone()
    frames: list[dict[str, Any]] = []
    events: list[dict[str, Any]] = []
    for entry in replay.history.entries:
        if entry.actor != CHANCE and not entry.forced:
            frames.append(_frame(state, entry.actor) | {"events": events, "next": entry.text})
            events = []
        state.apply(entry.move)
        events += events_for([entry], None)
    frames.append(_frame(state, None) | {"events": events, "next": None})
    seats = [{"name": name, "bot": None} for name in replay.names]
    return _game(state) | {"seats": seats, "frames": frames, "unseen_at": replay.unseen_at}


def _game(state: State) -> dict[str, Any]:
    return {"game": state.setup.game.id, "options": state.setup.outline()}


def _frame(state: State, seat: int | None) -> dict[str, Any]:
    return {
        "actor": state.actor,
        "over": state.actor == OVER,
        "view": state.view(seat),
        "scores": state.scores(),
        "places": state.places(),
    }
