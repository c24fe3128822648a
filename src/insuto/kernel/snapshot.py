"""What the games share for saving a position by stable names.

A snapshot outlives the code that wrote it. So it names a card or a place by its id, never by its
index, and its keys are written out in the game's `snapshots/saving.py`, never taken from attribute
names. docs/contribute/stored-data.md says how to change one.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final


class Names:
    """The ids of one kind of component, in the order of the numbers that the rules use."""

    def __init__(self, ids: Iterable[str], none: int = -1) -> None:
        self._ids: Final = list(ids)
        self._numbers: Final = {name: number for number, name in enumerate(self._ids)}
        self._none: Final = none

    def name(self, number: int) -> str:
        return self._ids[number]

    def names(self, numbers: Iterable[int]) -> list[str]:
        return [self._ids[number] for number in numbers]

    def name_or_none(self, number: int) -> str | None:
        return None if number == self._none else self._ids[number]

    def number(self, name: str) -> int:
        return self._numbers[name]

    def numbers(self, names: Iterable[str]) -> list[int]:
        return [self._numbers[name] for name in names]

    def number_or_none(self, name: str | None) -> int:
        return self._none if name is None else self._numbers[name]
