"""Reads a game's script for the real box. docs/contribute/scripts-and-aids.md has the format."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from insuto.kernel.errors import quote
from insuto.kernel.game import Game, Setup
from insuto.kernel.options import Option, Value
from insuto.teach.errors import NotTaught, coach_of

FILE = "script/script.toml"
CORRECTED = "corrected"
"""The value that the page gives the data option while an owner's corrected board is in use."""
ID = re.compile(r"[A-Za-z0-9][\w-]{0,63}", re.ASCII)
SECTIONS = {"passage": list, "unspoken": dict, "unspoken_when": dict}
PASSAGE_KEYS = {"id": str, "part": str, "rules": list, "when": dict, "picture": str}
TYPE_NAMES: dict[type, str] = {str: "text", list: "list", dict: "table"}

Condition = dict[str, list[Value]]
"""The values that `players` and some options may have. It holds if every one of them does."""


@dataclass(frozen=True)
class Passage:
    id: str
    part: str
    rules: list[str]
    when: Condition
    picture: str | None


@dataclass(frozen=True)
class Script:
    passages: tuple[Passage, ...]
    unspoken: Mapping[str, str]
    """The rules that a table need not hear, each with the reason."""
    unspoken_when: Mapping[str, Condition]
    """The rules that apply only under a condition."""


def holds(condition: Condition, setup: Setup) -> bool:
    values = {**setup.outline(), "players": setup.players}
    return all(values[name] in allowed for name, allowed in condition.items())


@cache
def script(game: Game) -> Script | None:
    """The game's script, or `None` if it has none."""
    path = coach_of(game).folder / FILE
    return read_script(path.read_text(encoding="utf-8-sig"), game) if path.is_file() else None


def read_script(text: str, game: Game) -> Script:
    try:
        file = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise NotTaught("script-not-toml", cause=str(error)) from error
    _check_keys(file, SECTIONS, FILE)
    passages: list[Passage] = []
    for entry in file.get("passage", []):
        passages.append(_passage(entry, passages, game))
    unspoken = file.get("unspoken", {})
    for rule, reason in unspoken.items():
        _check_type(reason, str, f"unspoken.{rule}")
    conditions = {
        rule: _condition(written, game, f"unspoken_when.{rule}")
        for rule, written in file.get("unspoken_when", {}).items()
    }
    return Script(tuple(passages), unspoken, conditions)


def _passage(entry: dict[str, Any], before: list[Passage], game: Game) -> Passage:
    place = f"passage[{len(before) + 1}]"
    _check_type(entry, dict, place)
    place = f"passage.{entry['id']}" if "id" in entry else place
    _check_keys(entry, PASSAGE_KEYS, place)
    last_part = before[-1].part if before else ""
    name, part = entry.get("id", ""), entry.get("part", last_part)
    for key, value in {"id": name, "part": part}.items():
        if not ID.fullmatch(value):
            raise NotTaught("script-bad-id", place=f"{place}.{key}")
    if any(each.id == name for each in before):
        raise NotTaught("script-id-twice", given=name)
    if part != last_part and any(each.part == part for each in before):
        raise NotTaught("script-part-twice", place=place, given=part)
    rules = entry.get("rules", [])
    for rule in rules:
        _check_type(rule, str, f"{place}.rules")
    when = _condition(entry.get("when", {}), game, f"{place}.when")
    return Passage(name, part, rules, when, entry.get("picture"))


def _condition(written: Condition, game: Game, place: str) -> Condition:
    choices = _choices(game)
    _check_type(written, dict, place)
    _check_keys(written, dict.fromkeys(choices, list), place)
    for name, values in written.items():
        # The types are compared too, since 1 equals True.
        known = [(type(choice), choice) for choice in choices[name]]
        if not values or any((type(value), value) not in known for value in values):
            listed = [str(choice).lower() for choice in choices[name]]
            raise NotTaught("script-bad-value", place=f"{place}.{name}", choices=listed)
    return written


def _choices(game: Game) -> dict[str, list[Value]]:
    """Every value that a condition may name."""
    counts = set(game.player_counts)
    choices: dict[str, list[Value]] = {}
    for name, option in game.options.items():
        if isinstance(option, Option):
            choices[name] = list(option.choices)
        else:
            choices[name] = [*option.built_in, "own", CORRECTED]
            counts.update(*(game.counts_for(game.settle({name: each})) for each in option.built_in))
    return {"players": [*sorted(counts)], **choices}


def _check_keys(table: Mapping[str, object], types: Mapping[str, type], place: str) -> None:
    for key, value in table.items():
        if key not in types:
            raise NotTaught("script-bad-key", place=place, given=quote(key), choices=list(types))
        _check_type(value, types[key], f"{place}.{key}")


def _check_type(value: object, wanted: type, place: str) -> None:
    if not isinstance(value, wanted):
        raise NotTaught("script-bad-type", place=place, wanted=TYPE_NAMES[wanted])
