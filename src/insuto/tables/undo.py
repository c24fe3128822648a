"""Taking a choice back: free until something is revealed or another seat acts, then by consent."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import replace

from insuto.kernel.events import EVERYONE
from insuto.kernel.history import History
from insuto.kernel.log_entry import Entry
from insuto.kernel.state import CHANCE
from insuto.tables import gestures
from insuto.tables.errors import Conflict, NotAllowed
from insuto.tables.packing import entries_from
from insuto.tables.table import Table, UndoRequest
from insuto.tables.types import UndoWarning


def last_choice(table: Table, seat: int) -> int | None:
    """Where in the log the seat last had a choice: the first move of its last gesture."""
    entries = table.history.entries
    for number in reversed(range(max(0, table.start - len(table.earlier)), len(entries))):
        if entries[number].actor == seat and _begins_a_choice(table, number):
            return number
    return None


def is_final(table: Table) -> bool:
    """Whether nothing can be undone any more. A game's end can be, until a rematch is laid."""
    return table.closed or (table.over and table.rematch is not None)


def taken_back(table: Table, seat: int) -> tuple[list[Entry], int]:
    """The moves of the seat's last choice, and how many choices have been made since."""
    entries, first = table.history.entries, _require_last_choice(table, seat)
    later = [n for n in range(first + 1, len(entries)) if _begins_a_choice(table, n)]
    return entries_from(table.history, first)[: later[0] - first if later else None], len(later)


def must_consent(table: Table, seat: int) -> list[int]:
    """Who must agree to this seat's undo. The end of a game reveals its whole record."""
    since = entries_from(table.history, _require_last_choice(table, seat))
    free = not table.over and all(entry.actor == seat and not _reveals(entry) for entry in since)
    return [] if free else [other for other in table.people if other != seat]


def undone(table: Table, seat: int) -> Table:
    back_to = _require_last_choice(table, seat)
    drawn = [(e.source, e.text) for e in table.history.entries[back_to:] if e.actor == CHANCE]
    return replace(
        table,
        history=table.history.rewound(back_to),
        version=table.version + 1,
        undone_draws=(*drawn, *table.undone_draws),
        continued=tuple(n for n in table.continued if n < len(table.earlier) + back_to),
        stood_in=tuple(n for n in table.stood_in if n < len(table.earlier) + back_to),
        undo_request=None,
        late=False,
    )


def ask(table: Table, token: str | None, version: int) -> Table:
    """Take back the caller's last choice, or ask those who must agree to that."""
    seat = table.seat_of(token)
    _require_open(table, version)
    if table.seats[seat].bot:
        raise NotAllowed("bot-has-seat")
    if waiting := must_consent(table, seat):
        return replace(table, undo_request=UndoRequest(seat, tuple(waiting)))
    return undone(table, seat).with_note("undo-free", seat=seat)


def answer(table: Table, token: str | None, version: int, agree: bool) -> Table:
    seat = table.seat_of(token)
    _require_open(table, version)
    if (request := table.undo_request) is None:
        raise Conflict("no-undo-request")
    if not agree:
        return replace(table, undo_request=None).with_note("undo-refused", seat=seat)
    waiting = tuple(other for other in request.waiting if other != seat)
    if waiting:
        return replace(table, undo_request=replace(request, waiting=waiting))
    return undone(table, request.seat).with_note("undo-agreed", seat=request.seat)


def with_lapse_noted(before: Table, table: Table) -> Table:
    """A changed table, with a note if the change ended an undo request that had no answer."""
    if (request := before.undo_request) is None:
        return table
    if is_final(table):
        table = replace(table, undo_request=None)
    stands = table.undo_request is not None and table.undo_request.seat == request.seat
    answered = any(n.key in ("undo-agreed", "undo-refused") for n in table.notes_since(before))
    return table if stands or answered else table.with_note("undo-lapsed", seat=request.seat)


def warning(
    table: Table, token: str | None, version: int, text: str, then: Sequence[str] = ()
) -> UndoWarning | None:
    """How a gesture would end the caller's free undo. A resample tries it, to hide secrets."""
    seat = table.seat_of(token)
    table.require_current(version)
    table.require_turn(seat)
    rng = random.Random(0)  # Any draw gives the same warning, so the table's source is spared.
    unseen = replace(table, history=History(table.state.resample(seat, rng)), undone_draws=())
    trial = gestures.made(unseen, text, then, rng)
    if table.people == [seat]:
        return None
    entries = trial.history.entries
    if trial.over or any(map(_reveals, entries)):
        return "reveal"
    return None if {trial.actor, *(entry.actor for entry in entries)} == {seat} else "turn"


def _begins_a_choice(table: Table, number: int) -> bool:
    entry = table.history.entries[number]
    chosen = entry.actor != CHANCE and not entry.forced
    return chosen and len(table.earlier) + number not in table.continued


def _require_open(table: Table, version: int) -> None:
    if is_final(table):
        raise Conflict("table-over")
    if version != table.version:
        raise Conflict("stale-version")


def _reveals(entry: Entry) -> bool:
    return entry.actor == CHANCE or any(event.audience != EVERYONE for event in entry.events)


def _require_last_choice(table: Table, seat: int) -> int:
    if (found := last_choice(table, seat)) is None:
        raise Conflict("nothing-to-undo")
    return found
