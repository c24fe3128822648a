"""Upgrades a snapshot of version 1, which held indices and bit sets, to version 2.

`version_1.json` has the orderings that those numbers referred to. Neither file may ever change,
and this one imports nothing from the game, since the game may.
"""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

NONE = -1
SEASONS = ["setup", "spring", "summer", "fall", "winter", "year_end"]
DECKS = ["vine", "summer", "order", "winter"]
FIELDS = ["5", "6", "7"]
SOURCES = ["orders", "visitors", "board", "structures", "start"]
TOKENS = [f"{letter}{value}" for letter in "rwbs" for value in range(1, 10)]
CARD_PLACES = [*"012345", *[f"pledge{seat}" for seat in range(6)], "deck", "table"]
VINE_COUNT = 9
FIRST_ORDER = 47


@cache
def _frozen() -> dict[str, Any]:
    text = Path(__file__).with_suffix(".json").read_text(encoding="utf-8")
    return dict(json.loads(text))


def _name(names: list[str], number: int) -> str:
    if number < 0:
        raise IndexError(number)
    return names[number]


def _names(names: list[str], numbers: Iterable[int]) -> list[str]:
    return [_name(names, number) for number in numbers]


def _name_or_none(names: list[str], number: int) -> str | None:
    return None if number == NONE else _name(names, number)


def _members(bits: int) -> list[int]:
    if bits < 0:
        raise ValueError(f"{bits} is not a bit set")
    return [number for number in range(bits.bit_length()) if bits >> number & 1]


def upgrade(old: dict[str, Any]) -> dict[str, Any]:
    """The draw piles, the actor and the latest effect's outcome follow from what is kept."""
    cards, spots, placements = (_frozen()[key] for key in ("cards", "spots", "placements"))
    return {
        "year": old["year"],
        "season": _name(SEASONS, old["season"]),
        "first": old["first"],
        "last_year": old["last_year"],
        "temporary_worker": None if old["temporary"] == NONE else old["temporary"],
        "taken": _names(spots, _members(old["taken"])),
        "placing": _name_or_none(placements, old["placing"]),
        "plans": [{"seat": n % 8, "place": _name(placements, n // 8)} for n in old["plans"]],
        "visitor_seat": old["host"],
        "offers_accepted": old["takers"],
        "checks_dead_ends": old["careful"],
        "shown": _names(cards, old["shown"]),
        "pledges": [{"seat": n % 8, "card": _name(cards, n // 8)} for n in old["pledges"]],
        "automa_spots": _names(spots, _members(old["automa_spots"])),
        "automa_drawn": [card + 1 for card in _members(old["automa_drawn"])],
        "rows_used": [row + 1 for row in _members(old["rows_used"])],
        "bonus_tokens": old["bonus_tokens"],
        "estates": [_estate(estate) for estate in old["estates"]],
        "discards": {
            deck: _names(cards, pile) for deck, pile in zip(DECKS, old["discards"], strict=True)
        },
        "tasks": [_task(*task) for task in old["tasks"]],
        "card_moves": [_card_move(*move) for move in old["trail"]],
    }


def _estate(old: dict[str, Any]) -> dict[str, Any]:
    frozen = _frozen()
    cards, spots, parents = frozen["cards"], frozen["spots"], frozen["parents"]
    unchanged = ("lira", "points", "residual", "row", "passed", "workers", "trainees", "idle")
    return {
        **{key: old[key] for key in (*unchanged, "earning")},
        "sources": dict(zip(SOURCES, old["sources"], strict=True)),
        "built": _names(frozen["structures"], _members(old["built"])),
        "used": _names(frozen["structures"], _members(old["used"])),
        "fields": {name: _vines(field) for name, field in zip(FIELDS, old["fields"], strict=True)},
        "sold": _names(FIELDS, _members(old["sold"])),
        "harvested": _names(FIELDS, _members(old["harvested"])),
        "grapes": _names(TOKENS, _members(old["grapes"])),
        "wines": _names(TOKENS, _members(old["wines"])),
        "spots": _names(spots, _members(old["spots"])),
        "grande": _name_or_none(spots, old["grande"]),
        "mama": _name_or_none(parents, old["mama"]),
        "papa": _name_or_none(parents, old["papa"]),
        "offers": _names(parents, old["offers"]),
        "hand": _names(cards, old["hand"]),
    }


def _vines(field: int) -> list[str]:
    """A field began with three bits of count for each variety."""
    cards = _frozen()["cards"]
    return [cards[vine] for vine in range(VINE_COUNT) for _ in range(field >> 3 * vine & 7)]


def _card_move(card: int, source: int, target: int, audience: int) -> str:
    seen_by = "all" if audience == -1 else "".join(map(str, _members(audience)))
    places = _names(CARD_PLACES, (source, target))
    return " ".join([_name(_frozen()["cards"], card), *places, seen_by])


def _task(old_name: str, seat: int, done: int, note: int) -> dict[str, Any]:
    """Each effect has its name in version 2, then what its `done` held, then what its note did."""
    name, done_held, *note_held = _frozen()["effects"][old_name].split()
    task = {"effect": name, "seat": seat}
    if done_held != "count" or done:
        task[done_held] = _by_name(done_held, done)
    return task | {held: _by_name(held, note) for held in note_held}


def _by_name(held: str, number: int) -> object:
    cards = _frozen()["cards"]
    match held:
        case "chosen":
            return [part + 1 for part in _members(number)]
        case "seats":
            return _members(number)
        case "deck":
            return _name(DECKS, number)
        case "decks":
            return _names(DECKS, _members(number))
        case "card":
            return _name(cards, number)
        case "wines":
            return _names(TOKENS, _members(number))
        case "planting":
            return {"vine": _name(cards, number // 3), "field": FIELDS[number % 3]}
        case "delivery":
            order = _name(cards[FIRST_ORDER:], number // 64)
            return {"order": order, "last_wine": TOKENS[number % 64]}
        case _:
            return number
