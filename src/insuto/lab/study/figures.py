"""The figures that an arm may change: those of the rules, and those in a map or board file."""

from __future__ import annotations

import difflib
import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from insuto.kernel import figures, registry
from insuto.kernel.errors import Problem, quote
from insuto.kernel.figures import Figure
from insuto.kernel.game import Game
from insuto.kernel.input.data_file import DataOption, Trail
from insuto.kernel.input.typed_text import plain
from insuto.kernel.options import Value, value_text

MAX_SUGGESTIONS = 3
LONGEST_NAME = 200


def list_figures(game_id: str, **options: object) -> list[Figure]:
    """Every figure that plays a part under these options, which are those of `start`."""
    game = registry.game(game_id)
    return in_play(game, game.start(None, **options).setup.options)


def in_play(game: Game, options: Mapping[str, Value]) -> list[Figure]:
    """The same for settled options."""
    # Opening a map imports its rules, which declare their figures, so the file comes first.
    of_file = [figure for figure, _ in _of_file(game, options).values()]
    return [each for each in figures.declared(game.id) if _applies(game, each, options)] + of_file


def key_of(name: str) -> str:
    """A name without the differences that mean nothing."""
    return plain(name).replace("-", "_")


def find(game: Game, options: Mapping[str, Value], typed: str) -> Figure:
    """The figure that someone named."""
    key = key_of(typed)
    known = {key_of(figure.name): figure for figure in in_play(game, options)}
    if key in known:
        return known[key]
    for figure in figures.declared(game.id):
        if key_of(figure.name) == key:
            raise Problem("study-figure-needs-option", name=figure.name, needs=figure.needs)
    names = [*(figure.name for figure in known.values()), *game.options]
    if near := nearest(key, names):
        raise Problem("study-figure-misspelt", id=game.id, given=quote(typed), near=near)
    raise Problem("study-figure-unknown", id=game.id, given=quote(typed), choices=[*game.options])


def nearest(key: str, names: Iterable[str]) -> list[str]:
    """The names that hold every part of `key`, or else those that are spelt most like it."""
    listed, key = list(names), key[:LONGEST_NAME]
    parts = set(key.replace("_", ".").split("."))
    holding = [name for name in listed if parts <= set(key_of(name).replace("_", ".").split("."))]
    return holding[:MAX_SUGGESTIONS] or difflib.get_close_matches(key, listed, MAX_SUGGESTIONS, 0.7)


def parse_value(figure: Figure, typed: str) -> int:
    try:
        value = int(plain(typed).replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        value = None
    if value is None or not figure.low <= value <= figure.high:
        limits = {"low": figure.low, "high": figure.high, "usual": figure.usual}
        raise Problem("study-figure-bad-value", name=figure.name, given=quote(typed), **limits)
    return value


def put_into_file(
    game: Game, options: Mapping[str, Value], values: Mapping[str, int]
) -> tuple[dict[str, Value], dict[str, int]]:
    """Options whose file has its figures changed, and the values that are not the file's."""
    of_file = _of_file(game, options)
    edits = {name: value for name, value in values.items() if name in of_file}
    others = {name: value for name, value in values.items() if name not in of_file}
    if not edits:
        return dict(options), others
    option = game.need_data_option()
    content = option.content(options[option.name])
    for name, value in edits.items():
        *steps, last = of_file[name][1]
        holder = content
        for step in steps:
            holder = holder[step]
        holder[last] = value
    try:
        return {**options, option.name: option.check(json.dumps(content))}, others
    except Problem as problem:
        raise problem.within("study-figure-breaks-file", given=figures.as_text(edits)) from problem


def _applies(game: Game, figure: Figure, options: Mapping[str, Value]) -> bool:
    """Someone's own map may have the rules of any built-in one."""
    name, _, value = figure.needs.partition("=")
    option = game.data_option
    if option and option.name == name and options[name] not in option.built_in:
        return value in str(options[name])
    return not name or value_text(options.get(name)) == value


def _of_file(game: Game, options: Mapping[str, Value]) -> Mapping[str, tuple[Figure, Trail]]:
    option = game.data_option
    return _read_file(option, options[option.name]) if option else {}


@lru_cache(maxsize=32)
def _read_file(option: DataOption[Any], value: Value) -> dict[str, tuple[Figure, Trail]]:
    content, found = option.content(value), {}
    for trail, (usual, low, high) in option.whole_numbers(value).items():
        if low < high and not {plain(str(step)) for step in trail} & set(option.layout_keys):
            name = ".".join([option.name, *_words(content, trail)])
            found[name] = Figure(name, usual, low, high), trail
    return found


def _words(content: Any, trail: Trail) -> Iterable[str]:
    """A list's entry is named by its id, or else by its hex, or else by its number from 1."""
    for step in trail:
        content = content[step]
        keys = {plain(key): content[key] for key in content} if isinstance(content, dict) else {}
        if isinstance(step, str):
            yield plain(step)
        elif "id" in keys:
            yield plain(str(keys["id"])).replace(" ", "-")
        else:
            yield f"q{keys['q']}_r{keys['r']}" if {"q", "r"} <= set(keys) else str(step + 1)
