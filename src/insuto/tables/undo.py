"""Taking a choice back: free until something is revealed or another seat acts, then by consent."""

from __future__ import annotations

import random
from dataclasses import replace

from insuto.kernel.events import EVERYONE
from insuto.kernel.history import History
from insuto.kernel.log_entry import Entry
from insuto.kernel.state import CHANCE
from insuto.tables.errors import Conflict, NotAllowed
from insuto.tables.table import Table, UndoRequest, play_automatic_moves
from insuto.tables.types import UndoWarning


def last_choice(table: Table, seat: int) -> int | None:
    """Where in the log the seat last had a choice."""
    entries = table.history.entries
    for number in reversed(range(max(0, table.start - len(table.earlier)), len(entries))):
        if entries[number].actor == seat and not entries[number].forced:
            return number
    return None


def must_consent(table: Table, seat: int) -> list[int]:
    """Who must agree to this seat's undo."""
    since = table.history.entries[_require_last_choice(table, seat) :]
    free = all(entry.actor == seat and not _reveals(entry) for entry in since)
    return [] if free else [other for other in table.people if other != seat]


def undone(table: Table, seat: int) -> Table:
    back_to = _require_last_choice(table, seat)
    drawn = [(e.source, e.text) for e in table.history.entries[back_to:] if e.actor == CHANCE]
    return replace(
        table,
        history=table.history.rewound(back_to),
        version=table.version + 1,
        undone_draws=(*drawn, *table.undone_draws),
        undo_request=None,
        late=False,
    )


def ask(table: Table, token: str | None, version: int) -> Table:
    """Take back the caller's last choice, or ask those who must agree to that."""
    seat = table.seat_of(token)
    table.require_current(version)
    if table.seats[seat].bot:
        raise NotAllowed("bot-has-seat")
    if waiting := must_consent(table, seat):
        return replace(table, undo_request=UndoRequest(seat, tuple(waiting)))
    return undone(table, seat)


def answer(table: Table, token: str | None, version: int, agree: bool) -> Table:
    seat = table.seat_of(token)
    table.require_current(version)
    if (request := table.undo_request) is None:
        raise Conflict("no-undo-request")
    if not agree:
        return replace(table, undo_request=None).with_note("undo-refused", seat=seat)
    waiting = tuple(other for other in request.waiting if other != seat)
    if waiting:
        return replace(table, undo_request=replace(request, waiting=waiting))
    return undone(table, request.seat).with_note("undo-agreed", seat=request.seat)


def warning(table: Table, token: str | None, version: int, text: str) -> UndoWarning | None:
    """How a move would end the caller's free undo. It is tried in a resample, to hide secrets."""
    seat = table.seat_of(token)
    table.require_current(version)
    table.require_turn(seat)
    rng = random.Random(0)  # Any draw gives the same warning, so the table's source is spared.
    trial = History(table.state.resample(seat, rng))
    trial.play(text)
    if table.people == [seat]:
        return None
    play_automatic_moves(trial, rng)
    if any(map(_reveals, trial.entries)):
        return "reveal"
    actors = {trial.state.actor, *(entry.actor for entry in trial.entries)}
    return None if actors == {seat} else "turn"


def _reveals(entry: Entry) -> bool:
    return entry.actor == CHANCE or any(event.audience != EVERYONE for event in entry.events)


def _require_last_choice(table: Table, seat: int) -> int:
    if (found := last_choice(table, seat)) is None:
        raise Conflict("nothing-to-undo")
    return found
