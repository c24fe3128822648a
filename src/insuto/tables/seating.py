"""Joining, reissuing a link, and handing a seat over. Each is logged for all to see."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from insuto.kernel.errors import Problem
from insuto.tables.errors import Conflict, NotAllowed, UnknownToken
from insuto.tables.notes import Note
from insuto.tables.seats import Seat, clean_name, hashed, level_of, same
from insuto.tables.table import Table


def note_of(table: Table, new_token: str) -> Note | None:
    """The note of the request that made this token. A request that finds one is a repeat."""
    ref = hashed(new_token)
    return next((note for note in table.notes if note.ref == ref), None)


def join(table: Table, invitation: str, number: int, name: str, new_token: str) -> Table:
    if note_of(table, new_token):
        return table
    if not same(table.invitation_hash, hashed(invitation)):
        raise UnknownToken("unknown-invitation")
    table.require_current()
    if not (seat := _seat(table, number)).free:
        raise Conflict("seat-taken")
    taken = Seat(clean_name(name) or seat.name, token_hash=hashed(new_token))
    log = enumerate(table.history.entries, start=len(table.earlier))
    inherited = {n for n, entry in log if entry.actor == number and not entry.forced}
    table = replace(table, stood_in=tuple(sorted({*table.stood_in, *inherited})))
    return _with(table, number, taken).with_note("joined", hashed(new_token), seat=number)


def reinvite(table: Table, token: str | None, new_invitation: str) -> Table:
    table.require_host(token)
    if note_of(table, new_invitation):
        return table
    new_hash = hashed(new_invitation)
    return replace(table, invitation_hash=new_hash).with_note("invitation-reissued", new_hash)


def reissue(table: Table, token: str | None, number: int, new_token: str) -> Table:
    """Give a seat a new token, which voids its old ones. So a repeat may come with a void token."""
    if note_of(table, new_token):
        return table
    seat = _managed(table, token, number)
    if seat.token_hash is None:
        raise Conflict("seat-has-no-owner")
    key = "link-renewed" if table.caller(token).seat == number else "link-reissued"
    changed = _with_token(table, seat.token_hash, new_token)
    return changed.with_note(key, hashed(new_token), seat=number)


def reissue_host(table: Table, new_token: str) -> Table:
    """Give the host a new token, for their seat too. Only the operator can ask for this."""
    changed = _with_token(table, table.host_hash, new_token)
    return replace(changed, host_hash=hashed(new_token)).with_note("host-reissued")


def hand_over(
    table: Table, token: str | None, number: int, to: str, new_token: str, levels: Sequence[str]
) -> Table:
    """Hand a seat to `bot:LEVEL`, to a `friend` who gets `new_token`, or leave it `open`."""
    seat = _managed(table, token, number)
    if note_of(table, new_token):
        return table
    table.require_current()
    ref = hashed(new_token)
    if level := level_of(to, levels, "friend", "open"):
        handed = replace(seat, bot=level, guest_hash=None)
        return _with(table, number, handed).with_note(
            "handed-to-bot", ref, seat=number, level=level
        )
    if to == "open":
        table.require_host(token)
        return _with(table, number, Seat("")).with_note("seat-freed", ref, number=number + 1)
    if table.caller(token).seat != number:
        raise NotAllowed("not-your-seat")
    handed = replace(seat, bot=None, guest_hash=ref)
    return _with(table, number, handed).with_note("handed-to-friend", ref, seat=number)


def take_back(table: Table, token: str | None, number: int) -> Table:
    seat = _managed(table, token, number)
    if seat.token_hash is None:
        raise Conflict("seat-has-no-owner")
    if not (seat.bot or seat.guest_hash):
        return table
    back = replace(seat, bot=None, guest_hash=None)
    return _with(table, number, back).with_note("taken-back", seat=number)


def _seat(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.seats):
        raise Problem("unknown-seat", given=str(number), last=len(table.seats) - 1)
    return table.seats[number]


def _managed(table: Table, token: str | None, number: int) -> Seat:
    """A seat that the caller owns, or any seat for the host."""
    caller = table.member(token)
    if not caller.host and (caller.seat != number or caller.guest):
        raise NotAllowed("not-your-seat")
    return _seat(table, number)


def _with(table: Table, number: int, seat: Seat) -> Table:
    """A change of player also ends an undo request, which was put to the players before it."""
    seats = (*table.seats[:number], seat, *table.seats[number + 1 :])
    return replace(table, seats=seats, undo_request=None)


def _with_token(table: Table, old_hash: str | None, new_token: str) -> Table:
    new_hash = hashed(new_token)
    seats = tuple(
        replace(seat, token_hash=new_hash, guest_hash=None)
        if same(seat.token_hash, old_hash)
        else seat
        for seat in table.seats
    )
    host_hash = new_hash if same(table.host_hash, old_hash) else table.host_hash
    return replace(table, seats=seats, host_hash=host_hash)
