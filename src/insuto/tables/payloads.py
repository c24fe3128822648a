"""What a table tells one seat or a spectator. Everything that leaves a table is built here."""

from __future__ import annotations

import json
import math
import time
from collections.abc import Iterable
from dataclasses import asdict
from functools import cache, cached_property
from typing import Any

import orjson

from insuto.kernel.game import Game
from insuto.kernel.history import events_for
from insuto.kernel.records import record
from insuto.kernel.records.replay import Replay
from insuto.kernel.records.replay import replay as replay_record
from insuto.kernel.state import CHANCE, State
from insuto.tables import undo
from insuto.tables.notes import Note
from insuto.tables.table import Table
from insuto.teach.positions import frame


def glance(table: Table) -> dict[str, Any]:
    """Enough for a list of tables or a choice of seat."""
    state = table.state
    return _game(state) | {
        "id": table.id,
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
        "undo_request": table.undo_request and asdict(table.undo_request),
    }


def public(table: Table) -> dict[str, Any]:
    """The part of a position that is the same for everyone."""
    points = {number: undo.point(table, number) for number in table.people if not table.over}
    undoers = sorted(
        ((point, number) for number, point in points.items() if point is not None), reverse=True
    )
    clock, hook = table.clock, table.webhook
    return glance(table) | {
        "places": table.state.places(),
        "private": not table.over and table.state.is_private(),
        "may_undo": [number for _, number in undoers],
        "hints": table.hints,
        "clock": clock
        and {
            "seconds": clock.seconds,
            "left": math.ceil(10 * clock.left(time.time())) / 10,  # 0 only when it is really up.
            "running": clock.since is not None,
            "paused": clock.paused,
        },
        "notices": hook and {"form": hook.form, "after": hook.after},
        "rematch": table.rematch,
    }


def choices(table: Table, seat: int | None) -> dict[str, Any]:
    """What this seat may do now."""
    state = table.state
    moves = state.legal_moves() if seat is not None and seat == table.awaited else []
    previews = {state.text(move): state.preview(move) for move in moves}
    return {"seat": seat, "moves": list(previews), "previews": previews}


def whole(table: Table, seat: int | None) -> dict[str, Any]:
    """The position with the whole log and the table's notes."""
    past = {"log": events_for(table.history.entries, seat), "notes": _notes(table.notes)}
    return public(table) | choices(table, seat) | {"view": table.state.view(seat)} | past


class News:
    """What one change tells each seat. A message is built when first asked for, and only once."""

    def __init__(self, before: Table, table: Table) -> None:
        self._before = before
        self._table = table
        self._entries = table.history.entries[len(before.history.entries) :]
        self._messages: dict[int | None, str] = {}

    def to(self, seat: int | None) -> str:
        if seat not in self._messages:
            self._messages[seat] = encode(self._message(seat))
        return self._messages[seat]

    def _message(self, seat: int | None) -> dict[str, Any]:
        table = self._table
        if not self._follows:
            return whole(table, seat)
        own = choices(table, seat) | {"events": events_for(self._entries, seat)}
        if _has_secrets(table.state.setup.game):
            own["view"] = table.state.view(seat)
        return self._public | own

    @cached_property
    def _follows(self) -> bool:
        """Whether the log only goes on from where it was."""
        before, table = self._before, self._table
        if table.history is before.history:
            return table.closed == before.closed
        length = len(before.history.entries)
        kept = table.history.entries[max(0, length - 1) : length] == before.history.entries[-1:]
        return bool(self._entries) and kept and table.version == before.version + 1

    @cached_property
    def _public(self) -> dict[str, Any]:
        table = self._table
        shared = public(table) | {"notes": _notes(table.notes_since(self._before))}
        if not _has_secrets(table.state.setup.game):
            shared["view"] = orjson.Fragment(_bytes(table.state.view(None)))
        return shared


def encode(message: object) -> str:
    return _bytes(message).decode()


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
            frames.append(dict(frame(state, entry.actor)) | {"events": events, "next": entry.text})
            events = []
        state.apply(entry.move)
        events += events_for([entry], None)
    frames.append(dict(frame(state, None)) | {"events": events, "next": None})
    seats = [{"name": name, "bot": None} for name in replay.names]
    return _game(state) | {"seats": seats, "frames": frames, "unseen_at": replay.unseen_at}


def film_of(content: bytes) -> str:
    """The film of a record, encoded. A stranger's record belongs in a worker process."""
    return encode(film(replay_record(content)))


def _bytes(message: object) -> bytes:
    return orjson.dumps(message, option=orjson.OPT_NON_STR_KEYS)


@cache
def _has_secrets(game: Game) -> bool:
    return game.analysis().has_secrets


def _notes(notes: Iterable[Note]) -> list[dict[str, Any]]:
    return [
        {"number": note.number, "time": int(note.time), "key": note.key, "values": note.values}
        for note in notes
    ]


def _game(state: State) -> dict[str, Any]:
    return {"game": state.setup.game.id, "options": state.setup.outline()}
