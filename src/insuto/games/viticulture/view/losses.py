"""What a move would throw away. Each key is that of a message `warning-KEY`."""

from __future__ import annotations

from typing import Final, cast

from insuto.games.viticulture.rules.components import CARDS, VINE
from insuto.games.viticulture.rules.estate import Estate
from insuto.games.viticulture.rules.position import WINTER_SEASON, Position
from insuto.kernel.bit_sets import size
from insuto.kernel.events import Event

_REPEATED: Final = ("make", "harvest", "plant", "play")


def losses(position: Position, move: int, events: list[Event]) -> list[Event]:
    """`events` are the actor's own that the move leads to."""
    me, step = position.estates[position.actor], position.task.effect.step
    words = position.move_text(move).split()
    found: list[Event] = []
    passing = words[0] == "pass" or step == "shift"
    if passing and position.season == WINTER_SEASON and me.available():
        found.append(Event("idle-workers", "VT-31", {"count": me.available()}))
    if step in _REPEATED and words[-1] == "done" and len(position.legal_moves()) > 1:
        found.append(Event("stops-early", position.rule(), {}))
    token_spent = position.options.solo and step == "place" and "bonus" in words
    if token_spent and _too_few_for_bonus(me, words[1]):
        found.append(Event("token-wasted", "VT-307", {}))
    for event in events:
        key = _loss_in(position, event)
        if key:
            found.append(Event(key, event.rule, event.values))
    return found


def _too_few_for_bonus(me: Estate, action: str) -> bool:
    if action == "harvest":
        return len([n for n, vines in enumerate(me.fields) if vines and ~me.harvested >> n & 1]) < 2
    if action == "plant":
        return me.holding(1 << VINE) < 2
    return action == "make_wine" and size(me.grapes) < 3


def _loss_in(position: Position, event: Event) -> str:
    values = event.values
    if event.key in ("grape-lost", "residual-capped"):
        return event.key
    if event.key == "trains":
        at_once = "governess" in [CARDS[card] for card in position.cards_in_play()]
        return "trains-too-late" if position.last_year and not at_once else ""
    if event.key in ("grape", "makes") and cast("int", values["value"]) < cast(
        "int", values["worth"]
    ):
        if event.key == "grape":
            return "grape-drops"
        return "wine-capped" if values["value"] == values["cap"] else "wine-drops"
    return ""
