"""A record as positions to step through."""

from __future__ import annotations

import json

from insuto.kernel.records import record
from insuto.kernel.records.replay import Replay
from insuto.kernel.state import CHANCE
from insuto.teach import types
from insuto.teach.positions import events, frame


def frames_of(replay: Replay, partial: bool = False) -> types.Replay:
    """One frame for each choice, as its maker saw it, and one for the end.

    A `partial` record's hidden cards are guesses, so all its frames are a spectator's.
    """
    state = replay.history.origin.clone()
    frames: list[types.ReplayFrame] = []
    since = 0
    entries = replay.history.entries
    for number, entry in enumerate(entries):
        if entry.actor != CHANCE and not entry.forced:
            happened = events(entries[since:number], None)
            shown = frame(state, None if partial else entry.actor)
            text = replay.history.text_for(entry, None) if partial else entry.text
            frames.append({**shown, "at": number, "events": happened, "next": text})
            since = number
        state.apply(entry.move)
    happened = events(entries[since:], None)
    frames.append({**frame(state, None), "at": len(entries), "events": happened, "next": None})
    whole = None if partial or replay.unseen_at is not None else _record_text(replay)
    return {**seating(replay), "frames": frames, "unseen_at": replay.unseen_at, "record": whole}


def _record_text(replay: Replay) -> str:
    history, origin = replay.history, replay.history.origin
    from_the_start = origin.dump() == origin.setup.start().dump()
    return record.write(
        origin.setup,
        [(entry.actor, entry.text) for entry in history.entries],
        end=history.state,
        names=replay.names,
        snapshot="" if from_the_start else json.dumps(origin.snapshot()),
        not_chosen=replay.unchosen,
    )


def seating(replay: Replay) -> types.Seating:
    setup = replay.history.state.setup
    return {
        "game": setup.game.id,
        "options": setup.outline(),
        "seats": [{"name": name, "bot": None} for name in replay.names],
    }
