"""A state together with the log of moves that led to it."""

from __future__ import annotations

from collections.abc import Iterable
from operator import index
from typing import Any

from insuto.kernel.events import sees
from insuto.kernel.log_entry import Entry
from insuto.kernel.state import CHANCE, State


class History:
    """Makes moves and keeps their log. `origin` is the state before the first of them."""

    def __init__(self, origin: State, now: State | None = None) -> None:
        self.origin = origin
        self.state = (now or origin).clone()
        self.entries: list[Entry] = []

    def copy(self) -> History:
        copy = History(self.origin, self.state)
        copy.entries = self.entries.copy()
        return copy

    def apply(self, move: int) -> Entry:
        state = self.state
        entry = Entry(
            actor=state.actor,
            move=index(move),
            text=state.text(move),
            audience=state.audience(),
            forced=state.plainly_forced(),
            source=state.chance_source() if state.actor == CHANCE else "",
            events=tuple(state.narrate(move)),
        )
        self.entries.append(entry)
        return entry

    def play(self, text: str) -> Entry:
        return self.apply(self.state.read(text))

    def rewound(self, length: int) -> History:
        """This history as it was when its log had `length` entries."""
        earlier = History(self.origin)
        earlier.entries = self.entries[:length]
        for entry in earlier.entries:
            earlier.state.apply(entry.move)
        return earlier

    def text_for(self, entry: Entry, seat: int | None) -> str:
        """A move's text, with `?` for what this seat has not seen."""
        if sees(entry.audience, seat) or self.state.disclosed(entry.move):
            return entry.text
        return f"{entry.text.partition(' ')[0]} ?"


def events_for(entries: Iterable[Entry], seat: int | None) -> list[dict[str, Any]]:
    """The events of some moves as one seat met them."""
    return [event.view(seat) for entry in entries for event in entry.events]
