"""What players and the host may do at a table, apart from undo and seating."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import replace

from insuto.kernel.history import History
from insuto.tables import gestures
from insuto.tables.clock import Clock
from insuto.tables.errors import Conflict, NotAllowed
from insuto.tables.notes import CHAT, clean_chat
from insuto.tables.notices import Webhook
from insuto.tables.seats import MAX_TABLE_NAME_LENGTH, clean_name
from insuto.tables.table import Table, new_table


def move(
    table: Table,
    token: str | None,
    version: int,
    text: str,
    rng: random.Random,
    then: Sequence[str] = (),
) -> Table:
    seat = table.seat_of(token)
    table.require_current(version)
    table.require_turn(seat)
    moved = gestures.made(table, text, then, rng)
    return replace(moved, late=False) if moved.late else moved  # The player has come back.


def chat(table: Table, token: str | None, chat_id: str, text: str) -> Table:
    seat = table.member(token).seat
    return table.with_note(CHAT, f"{seat} {chat_id}", seat=seat, text=clean_chat(text))


def hint_seat(table: Table, token: str | None) -> int:
    """The caller's seat, if it may have a hint now."""
    seat = table.seat_of(token)
    table.require_current()
    if not table.hints:
        raise NotAllowed("hints-off")
    table.require_turn(seat)
    return seat


def note_hint(table: Table, token: str | None, version: int) -> Table:
    table.require_current(version)
    return table.with_note("hint-used", str(version), seat=hint_seat(table, token))


def pause(table: Table, token: str | None, paused: bool) -> Table:
    seat = table.member(token).seat
    clock = _clock(table)
    if clock.paused == paused:
        return table
    key = "clock-paused" if paused else "clock-resumed"
    return replace(table, clock=replace(clock, paused=paused)).with_note(key, seat=seat)


def let_bot_move(table: Table, token: str | None, version: int, now: float) -> Table:
    """Have a bot finish the turn of a player whose time has run out."""
    table.member(token)
    table.require_current(version)
    clock = _clock(table)
    if clock.since is None or clock.left(now) > 0:
        raise Conflict("time-is-left")
    if table.late:
        return table
    return replace(table, late=True, undo_request=None).with_note("out-of-time", seat=table.actor)


def set_webhook(table: Table, token: str | None, webhook: Webhook | None) -> Table:
    table.require_host(token)
    if webhook == table.webhook:
        return table
    return replace(table, webhook=webhook).with_note("notices-on" if webhook else "notices-off")


def rename(table: Table, token: str | None, text: str) -> Table:
    table.require_host(token)
    if (name := clean_name(text, MAX_TABLE_NAME_LENGTH)) == table.name:
        return table
    return replace(table, name=name).with_note("named" if name else "unnamed", text=name)


def hide_chat(table: Table, token: str | None, hidden: bool) -> Table:
    """Keep the chat from spectators. What has been hidden from them once stays hidden."""
    table.require_host(token)
    if hidden == (table.public_chat_from is None):
        return table
    changed = replace(table, public_chat_from=None if hidden else table.note_count)
    return changed.with_note("chat-hidden" if hidden else "chat-shown")


def close(table: Table, token: str | None) -> Table:
    """End the game where it stands. The whole record is then open to all."""
    table.require_host(token)
    return (
        table if table.over else replace(table, closed=True, undo_request=None).with_note("closed")
    )


def rematch_of(table: Table, creator: str, rng: random.Random, now: float) -> Table:
    """A new game with the same rules and players, whose tokens all open it."""
    seats = [replace(seat, bot=None) if seat.token_hash else seat for seat in table.seats]
    return new_table(
        History(table.state.setup.start()),
        seats,
        rng,
        now,
        creator=creator,
        host_hash=table.host_hash,
        invitation_hash=table.invitation_hash,
        hints=table.hints,
        clock=table.clock and Clock(table.clock.seconds),
        webhook=table.webhook,
        follows=table.id,
        name=table.name,
        public_chat_from=None if table.public_chat_from is None else 0,
    )


def note_rematch(table: Table, token: str | None, rematch_id: str) -> Table:
    """Name the table that follows this one, unless another has been named already."""
    seat = table.member(token).seat
    if table.rematch:
        return table
    return replace(table, rematch=rematch_id).with_note("rematch", seat=seat)


def _clock(table: Table) -> Clock:
    table.require_current()
    if table.clock is None:
        raise Conflict("no-clock")
    return table.clock
