"""What a table tells one seat or a spectator. Everything that leaves a table is built here."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from random import Random
from typing import Any, cast

from insuto.kernel.game import Game
from insuto.kernel.log_entry import Entry
from insuto.kernel.records import record
from insuto.kernel.state import CHANCE
from insuto.kernel.types import Choices, GameEvent
from insuto.tables import types, undo
from insuto.tables.clock import Clock
from insuto.tables.notes import CHAT, Note
from insuto.tables.packing import entries_from
from insuto.tables.table import Caller, Table

UNDO_EVENTS = 12
"""Enough to tell a move by, without all the bookkeeping that may have followed it."""


def summary(table: Table, caller: Caller) -> types.TableSummary:
    """Enough for a list of tables or a choice of seat."""
    return {
        **_outline(table),
        "seat": caller.seat,
        "host": caller.host,
        "guest": caller.guest,
        "follows": table.follows,
    }


def whole_state(table: Table, seat: int | None, now: float) -> types.WholeState:
    """The position with the whole log and the table's notes."""
    return {
        **_public(table, now),
        "notes": notes_for(table, table.notes, seat is not None),
        **_choices(table, seat),
        "seat": seat,
        "view": table.state.view(seat),
        "log": _events(entries_from(table.history, 0), seat),
    }


class Updates:
    """What one change tells each seat. The part that they all share is built only once."""

    def __init__(self, before: Table, table: Table, now: float) -> None:
        self.table = table
        self._before = before
        self._now = now
        self._entries = entries_from(table.history, len(before.history.entries))

    def to(self, seat: int | None) -> types.Update | types.WholeState:
        table = self.table
        if not self._log_goes_on:
            return whole_state(table, seat, self._now)
        return {
            **self._public,
            "notes": notes_for(table, table.notes_since(self._before), seat is not None),
            **_choices(table, seat),
            "seat": seat,
            "view": table.state.view(seat) if self.shared_view is None else self.shared_view,
            "events": _events(self._entries, seat),
        }

    @cached_property
    def shared_view(self) -> Mapping[str, Any] | None:
        """The one view that every seat gets, in a game with no secrets."""
        state = self.table.state
        return None if _has_secrets(state.setup.game) else state.view(None)

    @cached_property
    def _log_goes_on(self) -> bool:
        """Whether the change at most added to the log, so that a client can keep what it has."""
        before, table = self._before, self.table
        if table.history is before.history:
            return table.closed == before.closed
        length = len(before.history.entries)
        kept = table.history.entries[max(0, length - 1) : length] == before.history.entries[-1:]
        return bool(self._entries) and kept and table.version == before.version + 1

    @cached_property
    def _public(self) -> types.PublicPosition:
        return _public(self.table, self._now)


def notes_for(table: Table, notes: Iterable[Note], member: bool) -> list[types.Note]:
    """The notes, less any chat that is hidden from a spectator."""
    first = 0 if member else table.public_chat_from
    return [
        {"number": note.number, "time": int(note.time), "key": note.key, "values": note.values}
        for note in notes
        if note.key != CHAT or (first is not None and note.number >= first)
    ]


def record_text(table: Table, seat: int | None) -> str:
    """The whole record once the table is over. Until then, what this seat has seen."""
    history = table.history
    snapshot = ""
    shown = {n - 1 for n, e in enumerate(history.entries) if table.state.shows_last_draw(e.move)}
    if table.restored:
        snapshot = json.dumps(history.origin.snapshot()) if table.over else record.UNSEEN
    return record.write(
        table.state.setup,
        [
            (e.actor, e.text if table.over or n in shown else history.text_for(e, seat))
            for n, e in enumerate(history.entries)
        ],
        end=table.state,
        names=[each.name for each in table.seats],
        snapshot=snapshot,
        earlier=table.earlier if table.over else (),
        not_chosen=_not_chosen(table) if table.over else (),
    )


def _not_chosen(table: Table) -> list[int]:
    """Where the history has moves that came with the table, or that were made for a player."""
    skipped = len(table.earlier)
    return [n - skipped for n in (*range(table.start), *table.stood_in) if n >= skipped]


def position_record(table: Table) -> str:
    """A record that anyone may be given, and that opens at the table's present position.

    While the game has secrets, it is a snapshot in which all that a spectator has not seen is
    dealt afresh. The seed is fixed, so the text depends on nothing but what is public.
    """
    state = table.state
    if table.over or not (table.restored or _has_secrets(state.setup.game)):
        return record_text(table, None)
    snapshot = json.dumps(state.resample(None, Random(0)).snapshot(), separators=(",", ":"))
    return record.write(state.setup, [], names=[s.name for s in table.seats], snapshot=snapshot)


def _outline(table: Table) -> types.TableOutline:
    state = table.state
    return {
        "game": state.setup.game.id,
        "options": state.setup.outline(),
        "id": table.id,
        "name": table.name,
        "version": table.version,
        "revision": table.revision,
        "actor": table.actor,
        "over": table.over,
        "closed": table.closed,
        "scores": state.scores(),
        "seats": [
            {
                "name": seat.name,
                "bot": seat.bot,
                "free": seat.free,
                "owned": seat.token_hash is not None,
                "lent": seat.guest_hash is not None,
            }
            for seat in table.seats
        ],
        "undo_request": _pending_undo(table),
        "rematch": table.rematch,
    }


def _pending_undo(table: Table) -> types.PendingUndo | None:
    request = table.undo_request
    if request is None or undo.last_choice(table, request.seat) is None:
        return None
    entries, later = undo.taken_back(table, request.seat)
    own = [entry for entry in entries if entry.actor == request.seat]
    return {
        "seat": request.seat,
        "waiting": list(request.waiting),
        "moves": [table.history.text_for(entry, None) for entry in own],
        "events": (_events(own, None) or _events(entries, None))[:UNDO_EVENTS],
        "later": later,
    }


def _public(table: Table, now: float) -> types.PublicPosition:
    clock, hook = table.clock, table.webhook
    return {
        **_outline(table),
        "places": table.state.places(),
        "private": not table.over and table.state.is_private(),
        "may_undo": _may_undo(table),
        "hints": table.hints,
        "clock": _clock(clock, now) if clock else None,
        "notices": {"form": hook.form, "after": hook.after} if hook else None,
        "chat_hidden": table.public_chat_from is None,
    }


def _clock(clock: Clock, now: float) -> types.ClockReading:
    return {
        "seconds": clock.seconds,
        "left": math.ceil(10 * clock.left(now)) / 10,  # It is 0 only when time is really up.
        "running": clock.since is not None,
        "paused": clock.paused,
    }


def _may_undo(table: Table) -> list[int]:
    """The people who have a choice to take back, the latest first."""
    people = [] if undo.is_final(table) else table.people
    choices = ((undo.last_choice(table, seat), seat) for seat in people)
    made = [(at, seat) for at, seat in choices if at is not None]
    return [seat for _, seat in sorted(made, reverse=True)]


def _choices(table: Table, seat: int | None) -> Choices:
    state = table.state
    moves = state.legal_moves() if seat is not None and seat == table.awaited else []
    previews = {state.text(move): state.preview(move) for move in moves}
    return {"moves": list(previews), "previews": previews}


def _events(entries: Iterable[Entry], seat: int | None) -> list[GameEvent]:
    """What a seat met. Who made each choice is public, since everyone saw whose turn it was."""
    events: list[GameEvent] = []
    chooser = None
    for entry in entries:
        if entry.actor != CHANCE and not entry.forced:
            chooser = entry.actor
        for event in entry.events:
            events.append(cast("GameEvent", event.view(seat)))
            if chooser is not None:
                events[-1]["by"], chooser = chooser, None
    return events


@cache
def _has_secrets(game: Game) -> bool:
    return game.analysis().has_secrets
