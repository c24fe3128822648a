"""Snapshots, and the audit that accounts for every card and worker."""

from __future__ import annotations

from typing import Any, Final

from insuto.games.viticulture.rules.components import (
    BESIDE,
    FEWEST_POINTS,
    FIRST_ORDER,
    GRAPE_SLOTS,
    LARGE_CELLAR,
    LIRA_SPOT,
    LOWEST_WINE,
    MAX_RESIDUAL,
    MAX_WORKERS,
    MAX_YEARS,
    MEDIUM_CELLAR,
    full_deck,
)
from insuto.games.viticulture.rules.effects.cards import FAREWELL
from insuto.games.viticulture.rules.effects.cellar import DELIVERY
from insuto.games.viticulture.rules.estate import NONE, Estate, vines_on
from insuto.games.viticulture.rules.hidden_cards import passages
from insuto.games.viticulture.rules.position import EFFECTS, Position, Task
from insuto.kernel.bit_sets import members, size
from insuto.kernel.state import require

_VALLEY: Final = [
    "actor",
    "year",
    "season",
    "first",
    "last_year",
    "temporary",
    "taken",
    "placing",
    "plans",
    "host",
    "outcome",
    "takers",
    "careful",
    "shown",
    "pledges",
    "automa_spots",
    "automa_drawn",
    "rows_used",
    "bonus_tokens",
]
_ESTATE: Final = [
    "lira",
    "points",
    "sources",
    "residual",
    "built",
    "used",
    "fields",
    "sold",
    "harvested",
    "grapes",
    "wines",
    "row",
    "passed",
    "workers",
    "trainees",
    "idle",
    "spots",
    "earning",
    "grande",
    "mama",
    "papa",
    "offers",
]
_ALL_CARDS: Final = [
    [card for deck in range(4) for card in full_deck(deck, solo)] for solo in (False, True)
]


def _write(thing: object, names: list[str]) -> dict[str, Any]:
    values = {name: getattr(thing, name) for name in names}
    return {name: list(v) if isinstance(v, tuple) else v for name, v in values.items()}


def _read(thing: object, names: list[str], data: dict[str, Any]) -> None:
    for name in names:
        setattr(thing, name, tuple(data[name]) if isinstance(data[name], list) else data[name])


def dump(state: Position) -> dict[str, Any]:
    return {
        **_write(state, _VALLEY),
        "estates": [{**_write(me, _ESTATE), "hand": me.hand.copy()} for me in state.estates],
        "decks": [deck.copy() for deck in state.decks],
        "discards": [list(pile) for pile in state.discards],
        "tasks": [[task.effect.name, task.seat, task.done, task.note] for task in state.tasks()],
        "trail": [[each.card, each.source, each.target, each.audience] for each in passages(state)],
    }


def load(state: Position, data: dict[str, Any]) -> None:
    _read(state, _VALLEY, data)
    for me, saved in zip(state.estates, data["estates"], strict=True):
        _read(me, _ESTATE, saved)
        me.hand = list(saved["hand"])
    for deck in range(4):
        state.decks[deck] = list(data["decks"][deck])
        state.discards[deck] = tuple(data["discards"][deck])
    below: Task | None = None
    for name, seat, done, note in reversed(data["tasks"]):
        below = state.task = Task(EFFECTS[name], seat, done, note, below)
    for card, source, target, audience in data["trail"]:
        state.track(card, source, target, audience)


def in_play(state: Position) -> list[int]:
    """The visitors and the order that are being resolved, the earliest first."""
    return [
        task.note if task.effect is FAREWELL else FIRST_ORDER + task.note // 64
        for task in reversed(state.tasks())
        if task.effect is FAREWELL or task.effect is DELIVERY
    ]


def audit(state: Position) -> None:
    cards = [*in_play(state), *state.shown, *[pledge // 8 for pledge in state.pledges]]
    for deck in range(4):
        cards += state.decks[deck]
        cards += state.discards[deck]
    taken = state.automa_spots
    for me in state.estates:
        cards += me.hand
        cards += [vine for field in me.fields if field for vine in vines_on(field)]
        spots = me.spots
        require(me.grande < 64, "the grande is on a space")
        if me.grande != NONE and me.grande % 4 != BESIDE:
            spots |= 1 << me.grande
        spots &= (1 << LIRA_SPOT) - 1
        require(not taken & spots, "a space holds one worker")
        taken |= spots
        _audit_estate(state, me)
    require(sorted(cards) == _ALL_CARDS[state.rules.solo], "every card is in one place")
    require(taken == state.taken, "the taken spaces are those with workers")
    rows = [me.row for me in state.estates if me.row]
    require(len(set(rows)) == len(rows), "a row holds one rooster")
    require(0 <= state.year <= MAX_YEARS and state.bonus_tokens >= 0, "the counters are in range")


def _audit_estate(state: Position, me: Estate) -> None:
    counted = 1 + me.idle + me.trainees + me.earning + size(me.spots)
    require(counted == me.workers + int(state.temporary == me.seat), "every worker is in one place")
    require(me.idle >= 0 and me.workers <= MAX_WORKERS, "workers are within their limits")
    require(me.lira >= 0 and 0 <= me.residual <= MAX_RESIDUAL, "lira and residual are in range")
    require(FEWEST_POINTS <= me.points == sum(me.sources), "every point has a source")
    require(me.hand == sorted(me.hand), "a hand is sorted")
    require(me.has(MEDIUM_CELLAR) or not me.has(LARGE_CELLAR), "the medium cellar comes first")
    require(not any(me.fields[field] for field in members(me.sold)), "a sold field is bare")
    require(0 <= me.grapes < 1 << GRAPE_SLOTS and me.wines >= 0, "tokens are in their slots")
    for wine in members(me.wines):
        require(wine % 9 + 1 >= LOWEST_WINE[wine // 9], "a wine is in a slot of the cellar")
