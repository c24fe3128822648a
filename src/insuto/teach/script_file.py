"""Reads a game's script for the real box. docs/contribute/scripts-and-aids.md has the format."""

from __future__ import annotations

import re
import tomllib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from insuto.kernel.errors import quote
from insuto.kernel.game import Game, Setup
from insuto.kernel.options import Option, Value
from insuto.teach.errors import NotTaught, coach_of
from insuto.teach.map_script import Addition, Condition, MapScript, Passage, with_maps

FILE = "script/script.toml"
CORRECTED = "corrected"
"""The value that the page gives the data option while an owner's corrected board is in use."""
ID = re.compile(r"[A-Za-z0-9][\w-]{0,63}", re.ASCII)
SECTIONS = {"passage": list, "unspoken": dict, "unspoken_when": dict}
PASSAGE_KEYS = {"id": str, "part": str, "rules": list, "when": dict, "picture": str}
MAP_SECTIONS = {"passage": list, "left_out": list}
PLACES = ("before", "after", "instead_of")
TYPE_NAMES: dict[type, str] = {str: "text", list: "list", dict: "table"}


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
    """The game's script with its maps' and expansions' passages, or `None` if it has none."""
    return script_with(game, {})


def script_with(game: Game, more: Mapping[str, MapScript]) -> Script | None:
    """The script, with the passages of some more maps too."""
    coach = coach_of(game)
    if not (coach.folder / FILE).is_file():
        return None
    expansions = {
        option: _text(folder)
        for option, folder in coach.expansion_folders.items()
        if (folder / FILE).is_file()
    }
    base = read_script(_text(coach.folder), game, expansions)
    if not coach.map_folders:
        return base
    maps = {
        name: read_map_script(_text(folder), game, base.passages)
        for name, folder in coach.map_folders.items()
        if (folder / FILE).is_file()
    }
    option = game.need_data_option().name
    passages = with_maps(base.passages, option, {**maps, **more}, [*_choices(game)[option], *more])
    for name, count in Counter(passage.id for passage in passages).items():
        if count > 1:
            raise NotTaught("script-id-twice", given=name)
    return replace(base, passages=tuple(passages))


def read_map_script(text: str, game: Game, base: Sequence[Passage]) -> MapScript:
    """A passage that names no place follows the one before it."""
    file, ids = _parsed(text, MAP_SECTIONS), [passage.id for passage in base]
    found = MapScript(left_out={_among(ids, name, "left_out") for name in file.get("left_out", [])})
    beside, after = ids[0], False
    for number, entry in enumerate(file.get("passage", []), start=1):
        _check_type(entry, dict, f"passage[{number}]")
        for how in filter(entry.__contains__, PLACES):
            beside = _among(ids, entry.pop(how), f"passage[{number}].{how}")
            after = how != "before"
            if how == "instead_of":
                found.left_out.add(beside)
        before = [each.passage for each in found.additions]
        found.additions.append(
            Addition(_passage(entry | {"part": "map"}, before, game), beside, after)
        )
    return found


def read_script(text: str, game: Game, expansions: Mapping[str, str] | None = None) -> Script:
    """`expansions` has the text of each expansion's script, by the option that turns it on."""
    file = _parsed(text, SECTIONS)
    for option, added in (expansions or {}).items():
        _add_expansion(file, option, _parsed(added, SECTIONS))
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


def _add_expansion(file: dict[str, Any], option: str, added: Mapping[str, Any]) -> None:
    """A passage follows the one that its `after` names, or else the expansion's previous one."""
    passages = file.setdefault("passage", [])
    at = len(passages)
    for number, entry in enumerate(added.get("passage", []), start=1):
        place = f"{option}.passage[{number}]"
        _check_type(entry, dict, place)
        _check_keys(entry, PASSAGE_KEYS | {"after": str}, place)
        if "after" in entry:
            ids = [each.get("id", "") for each in passages]
            at = ids.index(_among(ids, entry.pop("after"), f"{place}.after")) + 1
        passages.insert(at, entry | {"when": {option: [True], **entry.get("when", {})}})
        at += 1
    for section in ("unspoken", "unspoken_when"):
        file[section] = file.get(section, {}) | added.get(section, {})


def _text(folder: Path) -> str:
    return (folder / FILE).read_text(encoding="utf-8-sig")


def _parsed(text: str, sections: Mapping[str, type]) -> dict[str, Any]:
    try:
        file = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise NotTaught("script-not-toml", cause=str(error)) from error
    _check_keys(file, sections, FILE)
    return file


def _among(ids: list[str], name: str, place: str) -> str:
    if name not in ids:
        raise NotTaught("script-no-passage", place=place, given=quote(name), choices=ids)
    return name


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
