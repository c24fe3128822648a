"""Fits each map's passages into its game's script."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from insuto.kernel.options import Value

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
class Addition:
    """A map's passage, which stands next to one of the game's and belongs to the same part."""

    passage: Passage
    beside: str
    after: bool


@dataclass(frozen=True)
class MapScript:
    additions: list[Addition] = field(default_factory=list)
    left_out: set[str] = field(default_factory=set)
    """The game's passages that a table on this map does not hear."""


def with_maps(
    passages: Sequence[Passage], option: str, maps: Mapping[str, MapScript], values: Sequence[Value]
) -> list[Passage]:
    """One list for every map. `values` are all that `option` may have."""
    added: dict[tuple[str, bool], list[Passage]] = defaultdict(list)
    for name, script in maps.items():
        for addition in script.additions:
            only_here: Condition = {**addition.passage.when, option: [name]}
            added[addition.beside, addition.after].append(replace(addition.passage, when=only_here))
    joined = []
    for passage in passages:
        without = [name for name, script in maps.items() if passage.id in script.left_out]
        heard = [each for each in passage.when.get(option, values) if each not in without]
        kept = replace(passage, when=passage.when | {option: heard}) if without else passage
        group = [*added[passage.id, False], kept, *added[passage.id, True]]
        joined += [replace(each, part=passage.part) for each in group]
    return joined
