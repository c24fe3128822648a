"""Packs a log's older events, which are most of a table's memory and are seldom read."""

from __future__ import annotations

import pickle
import zlib
from functools import lru_cache

from insuto.kernel.events import Event
from insuto.kernel.history import History
from insuto.kernel.log_entry import Entry

ENTRIES_PER_PACK = 32


class PackedHistory(History):
    """Its first entries have no `events`. `entries_from` gives them back whole."""

    packs: tuple[bytes, ...] = ()

    def copy(self) -> PackedHistory:
        return _with_packs(self, self.packs)

    def rewound(self, length: int) -> History:
        earlier = super().rewound(length)
        earlier.entries = entries_from(self, 0)[:length]
        return earlier


def packed(history: History) -> History:
    """The same history in less memory. Its last entry stays as it is."""
    packs = _packs_of(history)
    starts = range(
        len(packs) * ENTRIES_PER_PACK, len(history.entries) - ENTRIES_PER_PACK, ENTRIES_PER_PACK
    )
    if not starts:
        return history
    smaller = _with_packs(history, packs)
    for start in starts:
        entries = history.entries[start : start + ENTRIES_PER_PACK]
        smaller.packs += (_pack(entries),)
        smaller.entries[start : start + ENTRIES_PER_PACK] = [
            _without_events(e.actor, e.move, e.text, e.audience, e.forced, e.source)
            for e in entries
        ]
    return smaller


def entries_from(history: History, first: int) -> list[Entry]:
    """The log from this entry on, with all its events."""
    first_pack, skipped = divmod(first, ENTRIES_PER_PACK)
    events = [each for pack in _packs_of(history)[first_pack:] for each in _unpack(pack)][skipped:]
    entries = history.entries[first:]
    entries[: len(events)] = [
        Entry(e.actor, e.move, e.text, e.audience, e.forced, e.source, its_events)
        for e, its_events in zip(entries, events, strict=False)
    ]
    return entries


def _packs_of(history: History) -> tuple[bytes, ...]:
    return history.packs if isinstance(history, PackedHistory) else ()


def _with_packs(history: History, packs: tuple[bytes, ...]) -> PackedHistory:
    copy = PackedHistory(history.origin, history.state)
    copy.entries, copy.packs = history.entries.copy(), packs
    return copy


@lru_cache(maxsize=32_768)
def _without_events(
    actor: int, move: int, text: str, audience: int, forced: bool, source: str
) -> Entry:
    """Tables share these, since a game has only so many moves."""
    return Entry(actor, move, text, audience, forced, source, ())


def _pack(entries: list[Entry]) -> bytes:
    fields = [
        [(e.key, e.rule, e.values, e.audience, e.secret or None) for e in entry.events]
        for entry in entries
    ]
    return zlib.compress(pickle.dumps(fields), 1)


def _unpack(pack: bytes) -> list[tuple[Event, ...]]:
    """A pack never leaves this process, so it is safe to unpickle."""
    fields = pickle.loads(zlib.decompress(pack))
    return [tuple([Event(*event) for event in events]) for events in fields]
