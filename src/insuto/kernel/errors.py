"""Errors that a person can act on. Each carries a message key, so it reads in either language."""

from __future__ import annotations

import unicodedata
from pathlib import Path
from typing import Any

from insuto.kernel.i18n import say

QUOTE_LIMIT = 60
DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def is_control(letter: str) -> bool:
    """Whether a character could garble a terminal, a line of a file or the text round it."""
    unprintable = unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp")
    return unprintable or unicodedata.bidirectional(letter) in DIRECTION_CONTROLS


def quote(value: object, most: int = QUOTE_LIMIT) -> str:
    """Someone's input made fit to repeat in a message: short, and free of control characters."""
    text = str(value)
    short = "".join("?" if is_control(c) else c for c in text[:most])
    return short + "…" if len(text) > most else short


def _revive(kind: type[Problem], attributes: dict[str, Any]) -> Problem:
    problem = kind.__new__(kind)
    problem.__dict__.update(attributes)
    return problem


class Problem(ValueError):
    """Bad input, or a request that cannot be met. `str()` gives the English message."""

    rule: str | None = None
    folder: Path | None = None
    """Where to look for the message, if it is a game's own."""
    cause: Problem | None = None

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values

    def within(self, key: str, /, **values: object) -> Problem:
        """This problem as the `cause` in another message, which says where it arose."""
        outer = Problem(key, **values)
        outer.cause = self
        outer.rule = self.rule
        return outer

    def message(self, language: str) -> str:
        cause = {"cause": self.cause.message(language)} if self.cause else {}
        return say(language, self.key, self.values | cause, self.folder)

    def explain(self, language: str) -> str:
        """The message, followed by the id of the rule that it rests on."""
        message = self.message(language)
        return f"{message} ({self.rule})" if self.rule else message

    def __str__(self) -> str:
        return self.explain("en")

    def __reduce__(self) -> tuple[Any, ...]:
        return _revive, (type(self), self.__dict__)


class IllegalMove(Problem):
    """A move that the rules refuse. `rule` is the id of the rule, such as `TK-23`."""

    rule: str

    def __init__(self, key: str, rule: str, values: dict[str, object], folder: Path | None) -> None:
        super().__init__(key, **values)
        self.rule = rule
        self.folder = folder


class DataWarning(UserWarning):
    """Part of a map or data file is not used. Its `problem` says which, in either language."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


class RecordError(Problem):
    """A problem at one line of a record."""

    cause: Problem

    def __init__(self, line: int, cause: Problem) -> None:
        super().__init__("record-at-line", line=str(line))
        self.line = line
        self.cause = cause
        self.rule = cause.rule
