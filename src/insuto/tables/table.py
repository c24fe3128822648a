"""One table. A change makes a new `Table`, so a failed write leaves no trace."""

from __future__ import annotations

import random
from dataclasses import dataclass, replace
from typing import Any, Unpack

from insuto.kernel.history import History
from insuto.kernel.state import CHANCE, OVER, State
from insuto.tables.clock import Clock
from insuto.tables.errors import Conflict, NotAllowed, UnknownToken
from insuto.tables.notes import Note, latest
from insuto.tables.notices import Notice, Webhook
from insuto.tables.seats import Seat, hashed, same
from insuto.tables.turns import same_turn
from insuto.tables.types import NoteValues

ID_BYTES = 8
LATE_BOT = "normal"
"""The level that finishes the turn of a player whose time has run out."""

Draws = tuple[tuple[str, str], ...]
"""Chance outcomes, each as its source (a pile or a die) and its text."""


@dataclass(frozen=True)
class Caller:
    """What a token is good for at a table."""

    seat: int | None = None
    host: bool = False
    guest: bool = False


@dataclass(frozen=True)
class UndoRequest:
    """An undo that waits for consent. It lapses with the next move."""

    seat: int
    waiting: tuple[int, ...]


@dataclass(frozen=True)
class Table:
    id: str
    seats: tuple[Seat, ...]
    history: History
    version: int = 0
    """Grows by one with each undo, and each move or gesture with all that follows by itself."""
    revision: int = 0
    """Grows by one with each stored change of any kind."""
    undone_draws: Draws = ()
    """Each comes again at its source's next draw, so that an undo cannot buy another try."""
    continued: tuple[int, ...] = ()
    """The moves that went on with a gesture, by their numbers in the whole log."""
    stood_in: tuple[int, ...] = ()
    """The moves made for a seat's player by a bot, or before they joined, numbered likewise."""
    earlier: tuple[tuple[int, str], ...] = ()
    """Moves from before `history`, which a rule fix has stopped from replaying."""
    closed: bool = False
    start: int = 0
    """How many moves came with the table, from a record. Undo never goes back into them."""
    restored: bool = False
    """Whether `history` begins at a snapshot, not at the start of the game."""
    creator: str = ""
    """The client that the table and its bots' time count against."""
    host_hash: str | None = None
    invitation_hash: str | None = None
    hints: bool = True
    clock: Clock | None = None
    late: bool = False
    """The clock ran out, and the others have let a bot finish this turn."""
    webhook: Webhook | None = None
    notice: Notice | None = None
    undo_request: UndoRequest | None = None
    rematch: str | None = None
    follows: str | None = None
    """The table of which this is the rematch."""
    name: str = ""
    public_chat_from: int | None = 0
    """The number of the first line that spectators may read. With `None`, they may read none."""
    notes: tuple[Note, ...] = ()

    @property
    def state(self) -> State:
        return self.history.state

    @property
    def actor(self) -> int:
        return OVER if self.closed else self.state.actor

    @property
    def over(self) -> bool:
        return self.actor == OVER

    @property
    def people(self) -> list[int]:
        """The seats that people are playing."""
        return [number for number, seat in enumerate(self.seats) if seat.person]

    @property
    def awaited(self) -> int | None:
        """The seat to act, if a person plays it."""
        return self.actor if not self.over and self.seats[self.actor].person else None

    @property
    def bot_to_move(self) -> str | None:
        """The level that should move now. Bots wait while an undo is being asked for."""
        if self.over or self.undo_request:
            return None
        return self.seats[self.actor].bot or (LATE_BOT if self.late else None)

    def caller(self, token: str | None) -> Caller:
        """Who holds a token. With none at all, a spectator."""
        if token is None:
            return Caller()
        key = hashed(token)
        host = same(self.host_hash, key)
        for number, seat in enumerate(self.seats):
            if same(seat.token_hash, key) or same(seat.guest_hash, key):
                return Caller(number, host, guest=same(seat.guest_hash, key))
        if not host:
            raise UnknownToken("unknown-token")
        return Caller(host=True)

    def member(self, token: str | None) -> Caller:
        """A player or the host."""
        if token is None:
            raise UnknownToken("token-needed")
        return self.caller(token)

    def seat_of(self, token: str | None) -> int:
        if (seat := self.member(token).seat) is None:
            raise NotAllowed("token-needed")
        return seat

    def require_host(self, token: str | None) -> None:
        if not self.member(token).host:
            raise NotAllowed("host-only")

    def require_turn(self, seat: int) -> None:
        if seat != self.actor:
            raise NotAllowed("not-your-turn")
        if self.seats[seat].bot:
            raise NotAllowed("bot-has-seat")

    def require_current(self, version: int | None = None) -> None:
        """Refuse a command that comes after the end, or answers some other position."""
        if self.over:
            raise Conflict("table-over")
        if version not in (None, self.version):
            raise Conflict("stale-version")

    def after(self, move: int, rng: random.Random) -> Table:
        """This table after a move, and after the chance and forced moves that follow it."""
        history = self.history.copy()
        history.apply(move)
        left = play_automatic_moves(history, rng, self.undone_draws)
        return self._with(
            history=history, version=self.version + 1, undone_draws=left, undo_request=None
        )

    def after_bots_move(self, move: int, rng: random.Random) -> Table:
        """`after`, noting the move if the bot made it in a person's place."""
        moved = self.after(move, rng)
        if self.seats[self.actor].token_hash is None:
            return moved
        number = len(self.earlier) + len(self.history.entries)
        return moved._with(stood_in=(*self.stood_in, number))

    def with_note(self, key: str, ref: str = "", **values: Unpack[NoteValues]) -> Table:
        """This table with one more line in its own log, unless `ref` shows it to be a repeat.

        The note gets its time from `next_revision`.
        """
        if ref and any((note.key, note.ref) == (key, ref) for note in self.notes):
            return self
        note = Note(self.note_count, 0.0, key, values, ref)
        return replace(self, notes=latest((*self.notes, note)))

    @property
    def note_count(self) -> int:
        return self.notes[-1].number + 1 if self.notes else 0

    def notes_since(self, before: Table) -> list[Note]:
        if self.notes is before.notes:
            return []
        return [note for note in self.notes if note.number >= before.note_count]

    def next_revision(self, before: Table | None, now: float) -> Table:
        """This table as it is to be stored after `before`, with its clock, notice and notes set."""
        clock, notice, late, notes = self.clock, self.notice, self.late, self.notes
        awaited = self.awaited
        new_turn = before is None or before.awaited != awaited or self._turn_ended(before)
        if new_turn:
            clock, late = clock and clock.reset(), False
        if before is None or new_turn or before.webhook != self.webhook:
            hook = self.webhook
            notice = Notice(now + hook.after) if hook and awaited is not None else None
        if clock:
            all_here = not any(seat.free for seat in self.seats)
            clock = clock.run(awaited is not None and all_here and not self.undo_request, now)
        if (first_new := before.note_count if before else 0) < self.note_count:
            notes = tuple(replace(n, time=now) if n.number >= first_new else n for n in notes)
        revision = before.revision + 1 if before else 0
        return self._with(revision=revision, clock=clock, notice=notice, late=late, notes=notes)

    def _with(self, **fields: object) -> Table:
        """`replace`, in a tenth of the time, for the steps that every move takes."""
        table = object.__new__(Table)
        vars(table).update(vars(self), **fields)
        return table

    def _turn_ended(self, before: Table) -> bool:
        """Whether the same person is now in another turn. Only a clock or a notice asks."""
        if self.awaited is None or not (self.clock or self.webhook):
            return False
        return self.history is not before.history and not same_turn(before.history, self.history)


def new_table(
    history: History, seats: list[Seat], rng: random.Random, now: float, **arrangements: Any
) -> Table:
    """A table that goes on from the end of a history, which becomes its own."""
    restored = history.origin.dump() != history.origin.setup.start().dump()
    start = len(history.entries)
    play_automatic_moves(history, rng)
    table_id = rng.randbytes(ID_BYTES).hex()
    table = Table(table_id, tuple(seats), history, start=start, restored=restored, **arrangements)
    return table.next_revision(None, now)


def play_automatic_moves(history: History, rng: random.Random, undone_draws: Draws = ()) -> Draws:
    """Play chance and plainly forced moves until a seat has a choice.

    Returns the undone draws that have yet to come again.
    """
    left = list(undone_draws)
    state = history.state
    while state.actor == CHANCE or (state.actor != OVER and state.plainly_forced()):
        history.apply(_draw(state, rng, left) if state.actor == CHANCE else state.legal_moves()[0])
    return tuple(left)


def _draw(state: State, rng: random.Random, undone_draws: list[tuple[str, str]]) -> int:
    """An outcome that was undone, if one can still come, or else a new one."""
    moves, odds = zip(*state.chances(), strict=True)
    source = state.chance_source()
    for outcome in undone_draws:
        if outcome[0] == source and (move := state.parse(outcome[1])) in moves:
            undone_draws.remove(outcome)
            return move
    drawn: int = rng.choices(moves, odds)[0]
    return drawn
