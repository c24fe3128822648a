"""What each legal move would cost and bring."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from insuto.games.viticulture.rules.effects.cellar import DELIVERY
from insuto.games.viticulture.rules.position import Position
from insuto.games.viticulture.view.losses import losses
from insuto.kernel.events import Event

if TYPE_CHECKING:
    from insuto.games.viticulture.view.types import GameEvent, Preview

_FOLLOWED: Final = ("harvest", "make", "spend", "age", "build", "grape")
"""The steps that a table may play by itself, so that their result must be shown beforehand."""


def preview(position: Position, move: int) -> Preview:
    """The actor's own events that would follow, before any draw, open choice or other season."""
    seat = position.actor
    trial = position.clone()
    told = trial.narrate(move)
    while _goes_on(trial, seat):
        told += trial.narrate(trial.legal_moves()[0])
    events: list[Event] = []
    for event in told:
        if event.key == "season" or (event.key == "passes" and events):
            break
        if event.values.get("seat") == seat:
            events.append(event)
    shown: Preview = {"events": _views(events, seat)}
    warnings = losses(position, move, events)
    if warnings:
        shown["warnings"] = _views(warnings, seat)
    return shown


def _goes_on(trial: Position, seat: int) -> bool:
    """An order scores the same whichever wines fill it, so any delivery will do."""
    effect = trial.task.effect
    if trial.actor != seat:
        return False
    return effect is DELIVERY or (effect.step in _FOLLOWED and trial.plainly_forced())


def _views(events: list[Event], seat: int) -> list[GameEvent]:
    return [cast("GameEvent", event.view(seat)) for event in events]
