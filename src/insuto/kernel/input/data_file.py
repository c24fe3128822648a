"""Maps and data files that people write by hand, in TOML or JSON."""

from __future__ import annotations

import json
import math
import re
import tomllib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, time
from functools import lru_cache
from pathlib import Path
from typing import Any, Generic, NoReturn, TypeVar

from insuto.kernel.errors import Problem, is_control, quote
from insuto.kernel.input.typed_text import MAX_FILE_BYTES, decode, normalised, plain, read_file

Parts = TypeVar("Parts")

Trail = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""
WholeNumbers = dict[Trail, tuple[int, int, int]]
"""Each whole number that was read, with the least and the most that it may be."""

MAX_CONTENT_BYTES = 50_000
"""The limit without comments and spacing. It lets the content be sent in one request."""

MAX_DEPTH = 32

KEY = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
LONG_DOTTED_KEY = re.compile(rf"(?:\.[ \t]*+{KEY}[ \t]*+){{{MAX_DEPTH}}}")
LONG_NUMBER = re.compile(rf"(?<![0-9A-Fa-f_])[0-9A-Fa-f_]{{{MAX_CONTENT_BYTES}}}")
CONSTANT = re.compile(r"([=:]\s*)(true|false|null)\b", re.IGNORECASE)
JSON_START = re.compile(r"(?:\s++|(?://|#).*+)*+\{")
STRING = r'("(?:[^"\\\n]|\\.)*+"?)'
COMMENT = re.compile(rf"{STRING}|(?://|#).*")
TRAILING_COMMA = re.compile(rf"{STRING}|,(?=\s*+[\]}}])")
TOML_TEXT = (
    r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']|'(?!''))*+'{0,5}"
    r"""|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#.*"""
)
TOML_PART = re.compile(rf"""{TOML_TEXT}|(\.|\n[ \t]*+(?=[\["'\w-]))""")
"""Outside strings and comments, a dot or a line with content. Each may make a table."""


class Node:
    """A value in a data file that knows its place, so that a refusal can name it.

    Keys and words are read without regard to case, and a number may be written as text.
    """

    def __init__(
        self, value: object, place: str = "", asked: set[tuple[int, str]] | None = None
    ) -> None:
        self.value = value
        self.place = place
        self._asked = set() if asked is None else asked
        """Each key that has been asked for anywhere in the file, with its table's identity."""
        self._trail: Trail = ()
        self._numbers: WholeNumbers | None = None

    def noting_numbers(self) -> WholeNumbers:
        """Return a table that gains each whole number that is read within this value."""
        self._numbers = {}
        return self._numbers

    def _within(self, value: object, place: str, *steps: str | int) -> Node:
        node = Node(value, place, self._asked)
        if self._numbers is not None:
            node._trail, node._numbers = (*self._trail, *steps), self._numbers
        return node

    def fail(self, key: str, /, **values: object) -> NoReturn:
        """Refuse the file. The message `key`, common or the game's, is given `place` too."""
        raise Problem(key, place=self.place or "/", **values)

    def named(self, place: str) -> Node:
        """This value under a name that its author will know better than its position."""
        return self._within(self.value, place)

    def entries(self, allowed: Iterable[str] | None = None) -> dict[str, Node]:
        """A table's values by key. With `allowed`, any other key is refused as a likely typo."""
        entries = self._entries(allowed)
        self._asked.update((id(self.value), key) for key in entries)
        return entries

    def key_names(self) -> list[str]:
        """A table's keys. Unlike `entries`, this does not count as reading them."""
        return list(self._entries())

    def unread(self, within: str = "") -> Iterator[tuple[str, str, Node]]:
        """For each key that nothing has asked for: the key above it, the key, and its table."""
        if isinstance(self.value, list):
            for item in self.items(0, len(self.value)):
                yield from item.unread(within)
        elif isinstance(self.value, dict):
            for key, entry in self._entries().items():
                if (id(self.value), key) in self._asked:
                    yield from entry.unread(key)
                else:
                    yield within, key, self

    def _entries(self, allowed: Iterable[str] | None = None) -> dict[str, Node]:
        if not isinstance(self.value, dict):
            self.fail("data-not-table")
        choices = None if allowed is None else list(allowed)
        entries: dict[str, Node] = {}
        for written, value in self.value.items():
            key = plain(written)
            if key in entries:
                self.fail("data-key-twice", given=quote(key))
            if choices is not None and key not in choices:
                self.fail("data-unknown-key", given=quote(key), choices=choices)
            entries[key] = self._within(value, f"{self.place}.{quote(key)}".lstrip("."), written)
        return entries

    def get(self, key: str) -> Node | None:
        found = self._entries().get(key)
        self._asked.add((id(self.value), key))
        return None if found is None or found.value is None else found

    def required(self, key: str) -> Node:
        return self.get(key) or self.fail("data-missing", name=key)

    def items(self, minimum: int = 0, maximum: int = 1000) -> list[Node]:
        if not isinstance(self.value, list):
            self.fail("data-not-list")
        if not minimum <= len(self.value) <= maximum:
            key = "data-exact-length" if minimum == maximum else "data-length"
            self.fail(key, count=len(self.value), least=minimum, most=maximum)
        numbered = enumerate(self.value, start=1)
        return [self._within(item, f"{self.place}[{n}]", n - 1) for n, item in numbered]

    def number(self, minimum: float, maximum: float) -> float:
        number = self._numeric()
        if not minimum <= number <= maximum:
            self.fail("data-not-number", given=self._quoted(), least=minimum, most=maximum)
        return number

    def integer(self, minimum: int, maximum: int) -> int:
        number = self._numeric()
        if not minimum <= number <= maximum or number % 1:
            self.fail("data-not-whole", given=self._quoted(), least=minimum, most=maximum)
        if self._numbers is not None:
            self._numbers[self._trail] = int(number), minimum, maximum
        return int(number)

    def flag(self) -> bool:
        word = plain(str(self.value))
        if word not in ("true", "false", "yes", "no"):
            self.fail("data-not-flag", given=self._quoted())
        return word in ("true", "yes")

    def text(self, maximum: int = 60) -> str:
        text = " ".join(self.value.split()) if isinstance(self.value, str) else ""
        if not 0 < len(text) <= maximum or any(map(is_control, text)):
            self.fail("data-not-text", given=self._quoted(), most=maximum)
        return text

    def word(self, choices: Iterable[str]) -> str:
        word, known = plain(self.text()), list(choices)
        if word not in known:
            self.fail("data-unknown-word", given=quote(word), choices=known)
        return word

    def _numeric(self) -> float:
        try:
            return float(str(self.value).replace("\N{MINUS SIGN}", "-"))
        except ValueError:
            return math.nan

    def _quoted(self) -> str:
        return quote(json.dumps(self.value, ensure_ascii=False))


@dataclass(frozen=True)
class Report:
    """What the page needs to teach from a data file, and to edit it, with no further request."""

    text: str
    """The file written out afresh, to be saved."""
    facts: dict[str, Any]
    """These replace the coach's facts. Under `file` is the content in its usual spelling."""
    figures: dict[str, int]
    """These replace the game's `figure-NAME` messages."""
    warnings: list[Problem]
    """Likely mistakes that do not stop a game. Each names its `place`."""


@dataclass(frozen=True, eq=False)
class DataOption(Generic[Parts]):
    """An option that takes a map or data file. A game has at most one.

    Its value is the name of a built-in file, or the content of any other as one line of JSON.
    """

    name: str
    default: str
    built_in: Mapping[str, Path]
    build: Callable[[Node], Parts]
    """Checks a file with `Node.fail` and turns it into what the rules use."""
    text_folder: Path | None = None
    describe: Callable[[Node], Report] | None = None
    """Reports on a file that `build` accepts, in a game whose page can edit one."""
    find_unused: Callable[[Node], list[Problem]] | None = None
    """Says what `build` leaves out of a file that it accepts."""
    layout_keys: tuple[str, ...] = ()
    """The keys whose numbers say where things are, and so are no figures for a study to change."""
    choices: None = field(default=None, init=False)

    def parts(self, value: object) -> Parts:
        """What `build` makes of a checked value. It is kept and shared, so never change it."""
        parts: Parts = _built(self, value)
        return parts

    def content(self, value: object) -> Any:
        """A checked value's file as plain values, which the caller may change."""
        return _node(self, str(value)).value

    def whole_numbers(self, value: object) -> WholeNumbers:
        """Those that `build` reads from a checked value."""
        file = _node(self, str(value))
        numbers = file.noting_numbers()
        self.build(file)
        return numbers

    def report(self, value: str) -> Report | None:
        """What `describe` says of a checked value."""
        if self.describe is None:
            return None
        report = self.describe(_node(self, value))
        for warning in report.warnings:
            warning.folder = self.text_folder
        return report

    def warnings(self, value: object) -> tuple[Problem, ...]:
        """What `find_unused` says of a checked value. A built-in file has nothing unused."""
        return () if value in self.built_in else _unused(self, value)

    def check(self, value: object) -> str:
        """The value for a built-in name, a file's text or its parsed content. Reads no path."""
        if isinstance(value, str) and value in self.built_in:
            return value
        if isinstance(value, str) and "{" not in value and "\n" not in value:
            choices = list(self.built_in)
            raise Problem("data-not-content", name=self.name, given=quote(value), choices=choices)
        content = _content(value) if isinstance(value, str) else _compact(value)
        self.parts(content)
        return content

    def parse(self, text: str) -> str:
        return self.check(plain(text))

    def open(self, value: object) -> object:
        """Replace a path by the content of its file. Only Python and the command line call this."""
        if isinstance(value, str) and plain(value) in self.built_in:
            return plain(value)
        if not isinstance(value, Path) and (not isinstance(value, str) or set(value) & set("{\n")):
            return value
        try:
            return self.read(read_file(value))
        except Problem as problem:
            raise problem.within("data-in-file", path=quote(value, 300)) from problem

    def read(self, file: bytes) -> str:
        return self.check(_content(decode(file)))


@lru_cache(maxsize=32)
def _built(option: DataOption[Any], value: str) -> Any:
    try:
        return option.build(_node(option, value))
    except Problem as problem:
        problem.folder = option.text_folder
        raise


@lru_cache(maxsize=32)
def _unused(option: DataOption[Any], value: str) -> tuple[Problem, ...]:
    problems = option.find_unused(_node(option, value)) if option.find_unused else []
    for problem in problems:
        problem.folder = option.text_folder
    return tuple(problems)


def _node(option: DataOption[Any], value: str) -> Node:
    path = option.built_in.get(value)
    return Node(_parse(path.read_text(encoding="utf-8") if path else value))


@lru_cache(maxsize=32)
def _content(text: str) -> str:
    if len(text) > MAX_FILE_BYTES:
        raise Problem("file-too-large", limit=MAX_FILE_BYTES)
    return _compact(_parse(text))


def _parse(written: str) -> object:
    if not (text := written.lstrip("\N{BYTE ORDER MARK}")).strip():
        raise Problem("file-empty")
    for candidate in _candidates(text):
        try:
            return _load(candidate)
        except Problem:
            raise
        except RecursionError:
            raise Problem("data-too-deep", limit=MAX_DEPTH) from None
        except ValueError as error:
            cause = quote(error, 200)
    raise Problem("data-unparsed", cause=cause)


def _candidates(text: str) -> Iterable[str]:
    """Yield the text as written, and then with common typing faults corrected.

    The corrections come second because they could change a name in a file that is valid.
    """
    yield text
    narrow = normalised("NFKC", text).replace("\N{MINUS SIGN}", "-")
    corrected = CONSTANT.sub(lambda found: found[0].lower(), narrow)
    if corrected != text:
        yield corrected
    if (straight := corrected.translate({0x201C: '"', 0x201D: '"'})) != corrected:
        yield straight  # Word processors curl quotation marks.


def _strict_json(text: str) -> str:
    """Blank out comments and trailing commas. All else keeps its line and column, for errors.

    No library reads these files as well. json5, jsonyx and json-with-comments refuse `#` comments.
    json5 also takes seconds over 100 kB, and json-with-comments gives the wrong line after a
    comment. hjson misreads without an error: `"a": True, "b": 2` becomes one string.
    """
    for extra in (COMMENT, TRAILING_COMMA):
        text = extra.sub(lambda found: found[1] or " " * len(found[0]), text)
    return text


def _load(text: str) -> object:
    if JSON_START.match(text):
        return json.loads(
            _strict_json(text),
            object_pairs_hook=_unique_keys,
            parse_float=_finite,
            parse_constant=str,
        )
    if LONG_DOTTED_KEY.search(text):  # tomllib would take quadratic memory over it.
        raise Problem("data-too-deep", limit=MAX_DEPTH)
    if LONG_NUMBER.search(text):  # tomllib takes over a hundred bytes for each digit.
        raise ValueError("a number is too long")
    if sum(1 for part in TOML_PART.finditer(text) if part[1]) > MAX_CONTENT_BYTES // 2:
        raise Problem("data-too-large", limit=MAX_CONTENT_BYTES)  # A table takes it a kilobyte.
    return tomllib.loads(text, parse_float=_finite)


def _finite(written: str) -> float | str:
    """Infinity and NaN stay text, to be refused by their place if a number is wanted there."""
    return float(written) if math.isfinite(float(written)) else written


def _unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    table: dict[str, object] = {}
    for key, value in pairs:
        if key in table:
            raise ValueError(f"{quote(key)!r} is given twice")
        table[key] = value
    return table


def _compact(data: object) -> str:
    if not isinstance(data, dict):
        Node(data).fail("data-not-table")
    if _deeper_than(MAX_DEPTH, data):
        raise Problem("data-too-deep", limit=MAX_DEPTH)
    try:
        content = json.dumps(
            data, ensure_ascii=False, separators=(",", ":"), allow_nan=False, default=_date_as_text
        )
        size = len(content.encode())
    except (TypeError, ValueError) as error:
        raise Problem("data-unparsed", cause=quote(error)) from error
    if size > MAX_CONTENT_BYTES:
        raise Problem("data-too-large", limit=MAX_CONTENT_BYTES)
    return content


def _deeper_than(depth: int, data: object) -> bool:
    if not isinstance(data, dict | list | tuple):
        return False
    inner = data.values() if isinstance(data, dict) else data
    return depth == 0 or any(_deeper_than(depth - 1, value) for value in inner)


def _date_as_text(value: object) -> str:
    if not isinstance(value, date | time):
        raise TypeError(f"{type(value).__name__} is no value of JSON")
    return value.isoformat()
