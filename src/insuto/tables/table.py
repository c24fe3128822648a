"""One table's game. A change makes a new `Table`, so a failed write leaves no trace."""

from __future__ import annotations

import secrets
from dataclasses import dataclass, replace

from insuto.kernel.events import EVERYONE
from insuto.kernel.history import History
from insuto.kernel.state import CHANCE, OVER, State
from insuto.tables.errors import Conflict
from insuto.tables.seats import Seat


@dataclass(frozen=True)
class Table:
    id: str
    seats: tuple[Seat, ...]
    history: History
    version: int = 0
    """Grows by one with each undo, and each move together with all that follows it by itself."""
    fate: tuple[tuple[str, str], ...] = ()
    """Undone chance outcomes, as source and text. Each comes again at its source's next draw."""
    earlier: tuple[tuple[int, str], ...] = ()
    """Moves from before `history`, which a rule fix has stopped from replaying."""
    closed: bool = False
    start: int = 0
    """How many moves came with the table, from a record. Undo never goes back into them."""
    restored: bool = False
    """Whether `history` begins at a snapshot, not at the start of the game."""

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
        """The seats that no bot holds. The first is the host's."""
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    def expect(self, version: int) -> None:
        """Refuse a command that answers some other position."""
        if self.over:
            raise Conflict("table-over")
        if version != self.version:
            raise Conflict("stale-version")

    def after(self, move: int) -> Table:
        history = self.history.copy()
        history.apply(move)
        return _settled(replace(self, history=history, version=self.version + 1))

    def undo_point(self, seat: int) -> int | None:
        """Where in the log the seat last had a choice."""
        entries = self.history.entries
        for number in reversed(range(max(0, self.start - len(self.earlier)), len(entries))):
            if entries[number].actor == seat and not entries[number].forced:
                return number
        return None

    def must_consent(self, seat: int) -> list[int]:
        """Who must agree to this seat's undo: nobody, until something is seen or another acts."""
        free = all(
            entry.actor == seat and all(event.audience == EVERYONE for event in entry.events)
            for entry in self.history.entries[self._undo_point(seat) :]
        )
        return [] if free else [other for other in self.people if other != seat]

    def undone(self, seat: int) -> Table:
        point = self._undo_point(seat)
        drawn = [(e.source, e.text) for e in self.history.entries[point:] if e.actor == CHANCE]
        return replace(
            self,
            history=self.history.rewound(point),
            version=self.version + 1,
            fate=(*drawn, *self.fate),
        )

    def _undo_point(self, seat: int) -> int:
        point = self.undo_point(seat)
        if point is None:
            raise Conflict("nothing-to-undo")
        return point


def new_table(history: History, seats: list[Seat]) -> Table:
    """A table that goes on from the end of a history, which becomes its own."""
    restored = history.origin.dump() != history.origin.setup.start().dump()
    start = len(history.entries)
    return _settled(
        Table(secrets.token_hex(8), tuple(seats), history, start=start, restored=restored)
    )


def _settled(table: Table) -> Table:
    """Play chance and plainly forced moves, in a history of our own, until a seat has a choice."""
    fate = list(table.fate)
    state = table.state
    while state.actor == CHANCE or (state.actor != OVER and state.plainly_forced()):
        table.history.apply(_draw(state, fate) if state.actor == CHANCE else state.legal_moves()[0])
    return replace(table, fate=tuple(fate))


def _draw(state: State, fate: list[tuple[str, str]]) -> int:
    """An outcome that was undone, if one can still come, or else a fresh one."""
    moves, odds = zip(*state.chances(), strict=True)
    source = state.chance_source()
    for outcome in fate:
        if outcome[0] == source and (move := state.parse(outcome[1])) in moves:
            fate.remove(outcome)
            return move
    drawn: int = secrets.SystemRandom().choices(moves, odds)[0]
    return drawn
