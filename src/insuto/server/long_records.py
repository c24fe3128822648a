"""Reads a new table's long record in a worker, so that the server replays only its moves."""

from __future__ import annotations

import json

from insuto.kernel.records import record
from insuto.server.limits import MAX_RECORD_MOVES
from insuto.service.creating import history_asked_for
from insuto.service.errors import TooLarge
from insuto.service.types import NewTableRequest

LONG = 50_000
"""A record of more characters than this could take long, or much memory, to read."""


def is_long(request: NewTableRequest) -> bool:
    return len(request.get("record") or "") > LONG


def shortened(request: NewTableRequest, trusted: bool) -> NewTableRequest:
    """A request for the same table, with a record that is known to be sound and holds no more."""
    history = history_asked_for(request, trusted)
    origin, moves = history.origin, [(entry.actor, entry.text) for entry in history.entries]
    if len(moves) > MAX_RECORD_MOVES and not trusted:
        raise TooLarge("record-too-long", limit=MAX_RECORD_MOVES)
    from_the_start = origin.dump() == origin.setup.start().dump()
    snapshot = "" if from_the_start else json.dumps(origin.snapshot())
    text = record.write(origin.setup, moves, snapshot=snapshot)
    return {**request, "options": {}, "record": text, "at": len(moves)}
