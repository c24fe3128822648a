"""What each legal move would cost and bring."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from insuto.games.viticulture.rules.position import Position

if TYPE_CHECKING:
    from insuto.games.viticulture.view.types import (
        GameEvent,
        Preview,
    )


def preview(position: Position, move: int) -> Preview:
    """The actor's own events that would follow at once, before any draw or other season."""
    seat = position.actor
    events: list[GameEvent] = []
    for event in position.clone().narrate(move):
        if event.key == "season" or (event.key == "passes" and events):
            break
        if event.values.get("seat") == seat:
            events.append(cast("GameEvent", event.view(seat)))
    return {"events": events}
