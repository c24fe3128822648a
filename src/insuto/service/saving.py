"""A table to and from a plain JSON value. The database keeps the same fields, as rows."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Literal, TypedDict

from insuto.kernel import registry
from insuto.kernel.errors import Problem, quote
from insuto.kernel.game import Setup
from insuto.kernel.history import History
from insuto.service.errors import Unavailable
from insuto.tables import notes
from insuto.tables.clock import Clock
from insuto.tables.errors import UnknownTable
from insuto.tables.notices import Notice, Webhook
from insuto.tables.seats import Seat
from insuto.tables.table import Table, UndoRequest

log = logging.getLogger(__name__)

UNLESS_SET: dict[str, Any] = {"follows": None, "name": "", "public_chat_from": 0}
"""Arrangements that are saved only when they differ from these values."""


class Progress(TypedDict):
    """The fields that are written again with every change."""

    version: int
    revision: int
    status: Literal["playing", "over", "closed"]
    snapshot: dict[str, Any]
    origin: dict[str, Any] | None
    """The snapshot from which the log replays, if that is not the start of the game."""
    origin_at: int
    """How many moves came before `origin`."""
    fate: list[list[str]]
    """The table's `undone_draws`."""
    arrangements: dict[str, Any]


class SavedMove(TypedDict):
    actor: int
    text: str


class SavedTable(Progress):
    """It holds every secret of the game. Stored tables must keep opening, so no key may change."""

    id: str
    game: str
    start: int
    creator: str
    seats: list[dict[str, Any]]
    moves: list[SavedMove]
    notes: list[dict[str, Any]]


def save(table: Table) -> SavedTable:
    moves = [*table.earlier, *((entry.actor, entry.text) for entry in table.history.entries)]
    return {
        **progress(table),
        "id": table.id,
        "game": table.state.setup.game.id,
        "start": table.start,
        "creator": table.creator,
        "seats": [saved_seat(seat) for seat in table.seats],
        "moves": [{"actor": actor, "text": text} for actor, text in moves],
        "notes": [saved_note(note) for note in table.notes],
    }


def progress(table: Table) -> Progress:
    undoing = table.undo_request
    return {
        "version": table.version,
        "revision": table.revision,
        "status": "closed" if table.closed else "over" if table.over else "playing",
        "snapshot": table.state.snapshot(),
        "origin": table.history.origin.snapshot() if table.restored else None,
        "origin_at": len(table.earlier),
        "fate": [list(draw) for draw in table.undone_draws],
        "arrangements": {
            "host_hash": table.host_hash,
            "invitation_hash": table.invitation_hash,
            "hints": table.hints,
            "clock": table.clock and dict(vars(table.clock)),
            "late": table.late,
            "webhook": table.webhook and dict(vars(table.webhook)),
            "notice": table.notice and dict(vars(table.notice)),
            "undo_request": undoing and {"seat": undoing.seat, "waiting": list(undoing.waiting)},
            "rematch": table.rematch,
            **({"continued": list(table.continued)} if table.continued else {}),
            **({"stood_in": list(table.stood_in)} if table.stood_in else {}),
            **{
                name: value
                for name, usual in UNLESS_SET.items()
                if (value := getattr(table, name)) != usual
            },
        },
    }


def saved_seat(seat: Seat) -> dict[str, Any]:
    return dict(vars(seat))


def saved_note(note: notes.Note) -> dict[str, Any]:
    return {
        "number": note.number,
        "time": note.time,
        "key": note.key,
        "content": dict(note.values),
        "ref": note.ref,
    }


def load(saved: SavedTable) -> Table:
    """The table, from its log. If that no longer leads to its snapshot, from the snapshot."""
    with reading_a_table():
        moves = [(move["actor"], move["text"]) for move in saved["moves"]]
        history, replays = _history(saved)
        if len(saved["seats"]) != history.state.players:
            raise Problem("snapshot-mismatch")
        table = Table(
            id=saved["id"],
            seats=(),
            history=history,
            version=saved["version"],
            earlier=tuple(moves[: saved["origin_at"]] if replays else moves),
            start=saved["start"],
            creator=saved["creator"],
            restored=not replays or saved["origin"] is not None,
        )
        return with_arrangements(table, saved)


def with_arrangements(table: Table, saved: SavedTable) -> Table:
    """The table's own game, with the saved seats, notes and all else that surrounds a game."""
    seats = tuple(
        Seat(s["name"], s["bot"], s["token_hash"], s["guest_hash"]) for s in saved["seats"]
    )
    # In the oldest tables, the first person's token is also the host's.
    first_token = next((seat.token_hash for seat in seats if seat.token_hash), None)
    arranged: dict[str, Any] = {"host_hash": first_token, **UNLESS_SET, **saved["arrangements"]}
    for name, kind in (("clock", Clock), ("webhook", Webhook), ("notice", Notice)):
        if arranged.get(name):
            arranged[name] = kind(**arranged[name])
    for name in ("continued", "stood_in"):
        arranged[name] = tuple(arranged.get(name, ()))
    if request := arranged.get("undo_request"):
        arranged["undo_request"] = UndoRequest(request["seat"], tuple(request["waiting"]))
    return replace(
        table,
        **arranged,
        seats=seats,
        revision=saved["revision"],
        undone_draws=tuple((source, text) for source, text in saved["fate"]),
        closed=saved["status"] == "closed",
        notes=notes.latest(
            notes.Note(n["number"], n["time"], n["key"], n["content"], n["ref"])
            for n in saved["notes"]
        ),
    )


@contextmanager
def reading_a_table() -> Iterator[None]:
    """Report any failure inside as a table that does not open, with its cause."""
    try:
        yield
    except (UnknownTable, Unavailable):
        raise
    except Exception as error:  # Damaged data can trip any line.
        why = str(error) if isinstance(error, Problem) else quote(repr(error))
        raise Unavailable("table-unreadable", cause=why) from error


def _history(saved: SavedTable) -> tuple[History, bool]:
    """The game so far, and whether it came from the log.

    Only a damaged snapshot is made good from the log. One from a newer release is sound, and is
    refused so that it is never written over.
    """
    game, snapshot = registry.game(saved["game"]), saved["snapshot"]
    moves = saved["moves"][saved["origin_at"] :]
    try:
        state = game.restore(snapshot)
    except Problem as problem:
        if problem.key != "bad-snapshot":
            raise
        setup = game.setup(snapshot["players"], snapshot["options"])
        if (history := _replayed(setup, saved["origin"], moves)) is None:
            raise
        log.warning("Table %s has a damaged snapshot. It goes on from its log.", saved["id"])
        return history, True
    history = _replayed(state.setup, saved["origin"], moves)
    # Restoring upgrades an older snapshot, so both dumps are in today's form.
    if history is not None and history.state.dump() == state.dump():
        return history, True
    log.warning("Table %s no longer replays. It goes on from its snapshot.", saved["id"])
    return History(state), False


def _replayed(
    setup: Setup, origin: dict[str, Any] | None, moves: Sequence[SavedMove]
) -> History | None:
    try:
        history = History(setup.game.restore(origin) if origin else setup.start())
        for move in moves:
            history.play(move["text"])
    except Problem as problem:
        if problem.key in ("newer-snapshot", "newer-rules"):
            raise
        return None
    return history
