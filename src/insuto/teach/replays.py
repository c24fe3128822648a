"""A record as positions to step through."""

from __future__ import annotations

from insuto.kernel.records.replay import Replay
from insuto.kernel.state import CHANCE
from insuto.teach import types
from insuto.teach.positions import events, frame


def frames_of(replay: Replay) -> types.Replay:
    """One frame for each choice, as its maker saw it, and one for the end."""
    state = replay.history.origin.clone()
    frames: list[types.ReplayFrame] = []
    since = 0
    entries = replay.history.entries
    for number, entry in enumerate(entries):
        if entry.actor != CHANCE and not entry.forced:
            happened = events(entries[since:number], None)
            frames.append({**frame(state, entry.actor), "events": happened, "next": entry.text})
            since = number
        state.apply(entry.move)
    frames.append({**frame(state, None), "events": events(entries[since:], None), "next": None})
    return {**seating(replay), "frames": frames, "unseen_at": replay.unseen_at}


def seating(replay: Replay) -> types.Seating:
    setup = replay.history.state.setup
    return {
        "game": setup.game.id,
        "options": setup.outline(),
        "seats": [{"name": name, "bot": None} for name in replay.names],
    }
