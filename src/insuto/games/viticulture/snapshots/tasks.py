"""Writes a task by name. Its effect says what its `done` and its `note` hold."""

from __future__ import annotations

from typing import Any

from insuto.games.viticulture.rules.packing import (
    delivery_last_wine,
    delivery_order,
    pack_delivery,
    pack_planting,
    planting_field,
    planting_vine,
)
from insuto.games.viticulture.rules.position import EFFECTS, Task
from insuto.games.viticulture.snapshots.names import (
    CARD_IDS,
    DECK_IDS,
    FIELD_IDS,
    ORDER_IDS,
    TOKEN_IDS,
    VINE_IDS,
)
from insuto.kernel.bit_sets import bit_set, members
from insuto.kernel.state import require


def dump_task(task: Task) -> dict[str, Any]:
    effect = task.effect
    saved: dict[str, Any] = {"effect": effect.name, "seat": task.seat}
    if effect.done_holds != "count" or task.done:
        saved[effect.done_holds] = _write(effect.done_holds, task.done)
    if effect.note_holds or task.note:
        saved[effect.note_holds] = _write(effect.note_holds, task.note)
    return saved


def load_task(saved: dict[str, Any], below: Task | None) -> Task:
    effect = EFFECTS[saved["effect"]]
    done = _read(effect.done_holds, saved.get(effect.done_holds, 0))
    note = _read(effect.note_holds, saved[effect.note_holds]) if effect.note_holds else 0
    return Task(effect, saved["seat"], done, note, below)


def _write(holds: str, number: int) -> object:
    if holds == "count":
        return number
    if holds == "chosen":
        return [part + 1 for part in members(number)]
    if holds == "seats":
        return members(number)
    if holds == "deck":
        return DECK_IDS.name(number)
    if holds == "decks":
        return DECK_IDS.names(members(number))
    if holds == "card":
        return CARD_IDS.name(number)
    if holds == "wines":
        return TOKEN_IDS.names(members(number))
    if holds == "planting":
        vine, field = planting_vine(number), planting_field(number)
        return {"vine": CARD_IDS.name(vine), "field": FIELD_IDS.name(field)}
    if holds == "delivery":
        order, wine = delivery_order(number), delivery_last_wine(number)
        return {"order": ORDER_IDS.name(order), "last_wine": TOKEN_IDS.name(wine)}
    raise ValueError(f"a task holds {holds!r}, which snapshots cannot write")


def _read(holds: str, saved: Any) -> int:
    if holds == "count":
        return int(saved)
    if holds == "chosen":
        return small_set([part - 1 for part in saved])
    if holds == "seats":
        return small_set(saved)
    if holds == "deck":
        return DECK_IDS.number(saved)
    if holds == "decks":
        return bit_set(DECK_IDS.numbers(saved))
    if holds == "card":
        return CARD_IDS.number(saved)
    if holds == "wines":
        return bit_set(TOKEN_IDS.numbers(saved))
    if holds == "planting":
        return pack_planting(VINE_IDS.number(saved["vine"]), FIELD_IDS.number(saved["field"]))
    if holds == "delivery":
        order, wine = saved["order"], saved["last_wine"]
        return pack_delivery(ORDER_IDS.number(order), TOKEN_IDS.number(wine))
    raise ValueError(f"a task holds {holds!r}, which snapshots cannot read")


def small_set(numbers: list[int]) -> int:
    """The bit set of some stored numbers. A damaged one could otherwise fill the memory."""
    require(all(0 <= number < 63 for number in numbers), "a small number")
    return bit_set(numbers)
