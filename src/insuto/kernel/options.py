"""A game's rule options, and their text form `name=value`."""

from __future__ import annotations

from dataclasses import dataclass
from numbers import Integral

from insuto.kernel.errors import Problem, quote
from insuto.kernel.input.typed_text import plain

Value = bool | int | str

SYNONYMS = {"yes": "true", "on": "true", "no": "false", "off": "false"}


def value_text(value: object) -> str:
    """A value as records and the command line write it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


@dataclass(frozen=True)
class Option:
    """One choice of rule. The default is the published game."""

    name: str
    default: Value
    choices: tuple[Value, ...] = (False, True)
    maps: tuple[str, ...] = ()
    """The built-in maps on which it matters, if it is one of theirs."""

    def check(self, value: object) -> Value:
        """The choice that `value` is. 1 is not True here, and True is not 1."""
        if isinstance(value, Integral | str):
            for choice in self.choices:
                if isinstance(choice, bool) == isinstance(value, bool) and choice == value:
                    return choice
        raise self._refuse(repr(value))

    def parse(self, text: str) -> Value:
        """The choice that someone typed."""
        word = plain(text)
        for choice in self.choices:
            if value_text(choice) in (word, word.replace("-", "_"), SYNONYMS.get(word)):
                return choice
        raise self._refuse(text)

    def _refuse(self, given: str) -> Problem:
        choices = [value_text(choice) for choice in self.choices]
        return Problem("bad-option-value", name=self.name, given=quote(given), choices=choices)
