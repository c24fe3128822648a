"""A game's table of moves: each one's number and text."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from insuto.kernel.state import NO_MOVE


class Verb:
    """A run of move numbers that share a first word. A move is `first` plus what was chosen."""

    def __init__(self, first: int, count: int) -> None:
        self.first: Final = first
        self.count: Final = count

    def has(self, move: int) -> bool:
        return self.first <= move < self.first + self.count


class Notation:
    """Numbers moves in the order in which their verbs are added. Records use only the texts."""

    def __init__(self) -> None:
        self.texts: Final[list[str]] = []
        self._numbers: Final[dict[str, int]] = {}

    def verb(self, word: str, objects: Iterable[object] = ("",)) -> Verb:
        first = len(self.texts)
        for thing in objects:
            text = f"{word} {thing}".strip()
            if text in self._numbers:
                raise ValueError(f"two moves are written {text!r}")
            self._numbers[text] = len(self.texts)
            self.texts.append(text)
        return Verb(first, len(self.texts) - first)

    def parse(self, text: str) -> int:
        return self._numbers.get(text, NO_MOVE)
