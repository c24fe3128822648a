"""Reads and writes the text of a `.insuto` record. docs/library/records.md describes the format."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from insuto.kernel import figures
from insuto.kernel.errors import Problem, RecordError, quote
from insuto.kernel.game import Setup
from insuto.kernel.input.typed_text import decode, plain
from insuto.kernel.options import value_text
from insuto.kernel.records import unchosen
from insuto.kernel.state import CHANCE, OVER, State

FORMAT = 1
UNSEEN = "?"
LONGEST_MOVE = 1000

WORD_HEADERS = ("format", "game", "players", "options", "rules", "scores", "places")
JSON_HEADERS = ("names", "data", "snapshot")

HEADER = re.compile(r"\s*(\w+)\s*[:：](.*)")
MOVE = re.compile(r"(\*|[0-9]{1,2}(?![0-9])) ?(\S.*)")
NUMBER = re.compile(r"-?[0-9]{1,9}")


@dataclass(frozen=True)
class Header:
    line: int
    value: str

    def items(self) -> list[str]:
        """The parts of a list, which commas, semicolons or spaces may separate."""
        tight = re.sub(r" ?= ?", "=", self.value)
        return [item for item in re.split(r"[,;、 ]+", tight) if item]

    def numbers(self) -> list[int]:
        return [_number(item) for item in self.items()]

    def number(self) -> int:
        return _number(self.value)

    def json(self) -> Any:
        try:
            return json.loads(self.value)
        except (ValueError, RecursionError) as error:
            raise Problem("record-bad-json", cause=quote(error)) from error


@dataclass(frozen=True)
class Line:
    line: int
    actor: int
    text: str


@dataclass(frozen=True)
class Record:
    """A record's headers and move lines, not yet checked against any rules."""

    headers: dict[str, Header]
    lines: list[Line]
    unchosen: list[range] = field(default_factory=list)


@contextmanager
def at_line(line: int) -> Iterator[None]:
    """Give any problem raised inside the number of the line that caused it."""
    try:
        yield
    except Problem as problem:
        raise RecordError(line, problem) from problem


def parse(content: bytes) -> Record:
    """Split a record into headers and moves, forgiving all that an editor or a typist varies."""
    record = Record({}, [])
    for number, raw in enumerate(decode(content).split("\n"), start=1):
        typed = plain(raw)
        if text := typed.partition("#")[0].strip():
            with at_line(number):
                if header := HEADER.match(raw):
                    _add_header(record, number, plain(header[1]), header[2])
                elif line := move_line(number, text):
                    record.lines.append(line)
                else:
                    raise Problem("record-bad-line", given=quote(raw.strip()))
        else:
            record.unchosen.extend(unchosen.spans_in(typed))
    return record


def move_line(number: int, text: str) -> Line | None:
    """The move that a line of plain text holds, if it holds one."""
    move = MOVE.fullmatch(text)
    if move and len(move[2]) > LONGEST_MOVE:
        raise Problem("record-long-move", most=LONGEST_MOVE)
    return Line(number, _actor(move[1]), move[2]) if move else None


def write(
    setup: Setup,
    moves: Iterable[tuple[int, str]],
    *,
    end: State | None = None,
    names: Sequence[str] = (),
    snapshot: str = "",
    earlier: Iterable[tuple[int, str]] = (),
    not_chosen: Iterable[int] = (),
) -> str:
    """The text of a record. `earlier` moves, from before the snapshot, are kept as comments.

    `not_chosen` has the places among `moves` of those that the seat's player did not choose.
    """
    options = setup.changed_options()
    data = options.pop(setup.own_data) if setup.own_data else ""
    headers = {
        "format": str(FORMAT),
        "game": setup.game.id,
        "rules": str(setup.game.rules_version),
        "players": str(setup.players),
        "names": json.dumps(list(names), ensure_ascii=False) if any(names) else "",
        "options": ", ".join(f"{name}={value_text(value)}" for name, value in options.items()),
        "figures": figures.as_text(figures.changed(setup.game.id)),
        "data": str(data),
        "snapshot": snapshot,
    }
    if end is not None and end.actor == OVER:
        headers["scores"] = ", ".join(map(str, end.scores()))
        headers["places"] = ", ".join(map(str, end.places()))
    lines = [f"{name}: {value}" for name, value in headers.items() if value]
    lines.append("")
    if comment := unchosen.comment(not_chosen):
        lines.append(comment)
    lines += [f"# {who(actor)} {text}" for actor, text in earlier]
    lines += [f"{who(actor)} {text}" for actor, text in moves]
    return "\n".join(lines) + "\n"


def who(actor: int) -> str:
    """An actor as records write it."""
    return "*" if actor == CHANCE else str(actor + 1)


def _actor(text: str) -> int:
    if text == "*":
        return CHANCE
    if int(text) == 0:
        raise Problem("record-seat-zero")
    return int(text) - 1


def _number(text: str) -> int:
    digits = text.replace("\N{MINUS SIGN}", "-")
    if not NUMBER.fullmatch(digits):
        raise Problem("record-not-a-number", given=quote(text))
    return int(digits)


def _add_header(record: Record, line: int, name: str, value: str) -> None:
    if name == "figures":
        raise Problem("other-figures", given=quote(value.strip(), 200))
    if name not in WORD_HEADERS + JSON_HEADERS:
        choices = WORD_HEADERS + JSON_HEADERS
        raise Problem("record-unknown-header", given=quote(name), choices=choices)
    if name in record.headers:
        raise Problem("record-header-twice", name=name)
    if record.lines:
        raise Problem("record-late-header", name=name)
    if name in WORD_HEADERS:
        value = plain(value).partition("#")[0]
    record.headers[name] = Header(line, value.strip())
