"""A gesture: one choice that the rules split into several moves, made all at once."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import replace

from insuto.kernel.errors import IllegalMove
from insuto.kernel.input.typed_text import plain
from insuto.tables.table import Table


def made(table: Table, first: str, then: Sequence[str], rng: random.Random) -> Table:
    """The table after the actor's moves, as one version and one step of undo.

    The first must be legal. A later one is passed over if the table has made it as a forced move,
    or if it is not on offer when its turn comes, as "done" is not once nothing is left to choose.
    """
    seat, seen = table.actor, len(table.history.entries) + 1
    moved = table.after(table.state.read(first), rng)
    for text in then:
        entries = moved.history.entries
        forced = next((n for n in range(seen, len(entries)) if entries[n].actor == seat), None)
        if forced is not None and entries[forced].text == plain(text):
            seen = forced + 1
            continue
        if moved.actor != seat:
            break
        try:
            move = moved.state.read(text)
        except IllegalMove:
            continue
        seen = len(entries) + 1
        continued = (*moved.continued, len(moved.earlier) + len(entries))
        moved = replace(moved.after(move, rng), version=moved.version, continued=continued)
    return moved
