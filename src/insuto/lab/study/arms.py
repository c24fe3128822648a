"""The sets of rules that a study plays, from the changes that a designer typed."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from insuto.kernel.errors import Problem, quote
from insuto.kernel.game import Game
from insuto.kernel.input.typed_text import plain
from insuto.kernel.options import Value, value_text
from insuto.lab.study import figures

MAX_ARMS = 25
"""Beside the baseline, so that each has a letter."""

EQUALS = re.compile("[=＝]")
COMMA = re.compile("[,，、;；]")
NEXT_CHANGE = re.compile(r"[,，、;；\s]+(?=[\w.．'-]+\s*[=＝])")
NUMBER = r"\s*(-?\d{1,9})\s*"
RANGE = re.compile(rf"{NUMBER}(?:\.\.\.?|~|〜){NUMBER}(?::{NUMBER})?")


@dataclass(frozen=True)
class Arm:
    """One set of rules. Two are equal if they would play the same games."""

    options: Mapping[str, Value]
    figures: Mapping[str, int] = field(default_factory=dict)
    """Only those that differ from the usual."""
    changes: Sequence[str] = field(default=(), compare=False)
    """What was typed to make it from the arm before."""
    data_file: str = field(default="", compare=False)

    def changed(self, game: Game, pairs: Sequence[str]) -> Arm:
        """This arm with a preset, then named options, and then figures laid over it."""
        named = [_split(pair) for pair in pairs]
        of_options = [
            p for p, (name, _) in zip(pairs, named, strict=True) if _is_option(game, name)
        ]
        typed = game.parse_options(of_options, paths=True)
        preset = game.presets.get(str(typed.pop("preset", "")), {})
        options = game.settle({**self.options, **preset, **typed})
        values: dict[str, int] = {}
        data_file, changes = self.data_file, []
        for name, text in named:
            if not _is_option(game, name):
                figure = figures.find(game, options, name)
                if figure.name in values:
                    raise Problem("study-figure-twice", name=figure.name)
                values[figure.name] = figures.parse_value(figure, text)
                changes.append(f"{figure.name}={values[figure.name]}")
            elif game.data_option and plain(name) == game.data_option.name:
                data_file = Path(text).name
                changes.append(f"{plain(name)}={data_file}")
            else:
                changes.append(f"{figures.key_of(name)}={plain(text)}")
        values = {**self.figures, **values}
        usual = {each.name: each.usual for each in figures.in_play(game, options)} if values else {}
        values = {name: value for name, value in values.items() if usual.get(name, value) != value}
        return Arm(options, values, changes, data_file)


def arms_beside(
    game: Game, baseline: Arm, versus: Sequence[str], arms: Sequence[str], sweeps: Sequence[str]
) -> list[Arm]:
    """All of `versus` make one arm. A sweep's value that the baseline has needs none."""
    found = [baseline.changed(game, versus)] if versus else []
    if baseline in found:
        raise Problem("study-same-rules")
    for typed in arms:
        found.append(baseline.changed(game, NEXT_CHANGE.split(typed.strip())))
        if found[-1] == baseline:
            raise Problem("study-same-arm", given=quote(typed))
    for typed in sweeps:
        swept = [baseline.changed(game, [pair]) for pair in _swept(game, typed)]
        if all(arm == baseline for arm in swept):
            raise Problem("study-same-arm", given=quote(typed))
        found += swept
    distinct = [arm for n, arm in enumerate(found) if arm not in [baseline, *found[:n]]]
    _check_count(len(distinct), MAX_ARMS)
    return distinct


def _swept(game: Game, typed: str) -> Iterator[str]:
    """A pair for each value of `NAME=1,2,5..9:2`. An option with no values takes all its own."""
    option = game.options.get(figures.key_of(typed))
    if option and option.choices:
        yield from (f"{option.name}={value_text(choice)}" for choice in option.choices)
        return
    name, text = _split(typed)
    values: list[str] = []
    for part in filter(str.strip, COMMA.split(text)):
        if span := RANGE.fullmatch(plain(part).replace("\N{MINUS SIGN}", "-")):
            first, last, step = int(span[1]), int(span[2]), int(span[3] or 1)
            if first > last or step < 1:
                raise Problem("study-bad-range", given=quote(part))
            numbers = range(first, last + 1, step)
            _check_count(len(values) + len(numbers), MAX_ARMS + 1)
            values += map(str, numbers)
        else:
            values.append(part.strip())
    if not values:
        raise Problem("option-needs-value", given=quote(typed))
    _check_count(len(values), MAX_ARMS + 1)
    yield from (f"{name}={value}" for value in values)


def _check_count(count: int, most: int) -> None:
    if count > most:
        raise Problem("study-too-many-arms", most=MAX_ARMS)


def _split(pair: str) -> tuple[str, str]:
    name, *rest = EQUALS.split(pair, maxsplit=1)
    if not rest:
        raise Problem("option-needs-value", given=quote(pair))
    return name.strip(), rest[0].strip()


def _is_option(game: Game, name: str) -> bool:
    return figures.key_of(name) in (*game.options, "preset")
