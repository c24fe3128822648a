"""The fields of a form such as a score sheet, and the reading of what was entered in them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from insuto.kernel.errors import quote
from insuto.kernel.events import Event
from insuto.kernel.input.typed_text import plain

Kind = Literal["number", "choice", "pieces", "switch", "player"]

ON = "yes"
"""The entry of a switch that is on."""
_DASHES = str.maketrans(dict.fromkeys("−‐‑–—―ー", "-"))
_TERM = re.compile(r"[£$]? ?(-?[0-9]{1,9}) ?(?:vp|点|枚|個|金|株|本|ドル|ポンド|リラ)?")


@dataclass(frozen=True)
class Field:
    """Something to enter. The message `score-ID` is its label, with an optional `.help`.

    A `number` is typed. A `choice` is one of `choices`, and `pieces` has one of them for each card
    or cube. A `switch` is on or off. A `player` is one seat, so it is never `per_player`.
    """

    id: str
    rule: str
    kind: Kind = "number"
    per_player: bool = True
    least: int = 0
    most: int = 999
    out_of_range: str = "sheet-out-of-range"
    """The message for a number beyond `least` and `most`, which it is given."""
    choices: Mapping[str, int | str] = field(default_factory=dict)
    """Each choice's id, with the number or the message that it shows."""
    default: str = ""
    """What a blank stands for."""
    needed: bool = False
    """Whether a blank, once read, leaves the result provisional."""
    on_request: bool = False
    """Whether it is shown only when it is read, as a tie-breaker is."""
    is_role: bool = False
    """Whether this choice is the player's character, which a log of plays keeps."""


@dataclass(frozen=True)
class Fault:
    """What is wrong with a field, in one seat's entry or, with no seat, in all of them together."""

    field: str
    seat: int | None
    reason: Event
    blocks: bool
    """False if the entry is only unlikely, so that it can still be scored."""


class Entries:
    """What was entered, by field and seat. A field that is not `per_player` has only seat 0.

    Reading never fails. A bad entry is noted as a fault, and then reads as a blank.
    """

    def __init__(self, fields: Iterable[Field], typed: Mapping[str, Sequence[str]]) -> None:
        self._fields = {each.id: each for each in fields}
        self._typed = typed
        self.faults: list[Fault] = []
        self.notes: list[Event] = []
        """What is said beneath the result."""
        self.requested: dict[str, set[int]] = {}
        """The seats for which each `on_request` field was read, or that a `player` may be."""
        self.missing: dict[str, set[int]] = {}
        """The seats whose entry in a `needed` field was read and is blank."""

    @property
    def impossible(self) -> bool:
        return any(fault.blocks for fault in self.faults)

    def number(self, id: str, seat: int = 0) -> int:
        """A number, or for a blank the one nearest to 0 that the field allows."""
        given = self.given_number(id, seat)
        return max(0, self._fields[id].least) if given is None else given

    def given_number(self, id: str, seat: int = 0) -> int | None:
        """A number, which may be typed as a sum such as `4+3`."""
        declared, text = self._fields[id], self._text(id, seat)
        if not text:
            return None
        terms = [_TERM.fullmatch(term.strip()) for term in text.translate(_DASHES).split("+")]
        if text.startswith("+"):
            del terms[0]
        if not all(terms):
            self.refuse(id, seat, "sheet-not-a-number", "", given=quote(text, 20))
            return None
        number = sum(int(term[1]) for term in terms if term)
        if not declared.least <= number <= declared.most:
            bounds = {"least": declared.least, "most": declared.most}
            self.refuse(id, seat, declared.out_of_range, declared.rule, **bounds)
            return None
        return number

    def choice(self, id: str, seat: int = 0) -> str:
        """The id of the choice, or the field's default."""
        text = self._text(id, seat)
        return text if text and self._is_listed(id, seat, text) else self._fields[id].default

    def pieces(self, id: str, seat: int = 0) -> list[str]:
        """The id of a choice for each piece."""
        return [word for word in self._text(id, seat).split() if self._is_listed(id, seat, word)]

    def switch(self, id: str, seat: int = 0) -> bool:
        text = self._text(id, seat)
        return bool(text) and self._is_listed(id, seat, text, [ON])

    def player(self, id: str, among: Sequence[int]) -> int | None:
        """Which of some seats is named. Any other counts as a blank, and is asked for again."""
        self.requested[id] = set(among)
        named = {str(seat): seat for seat in among}.get(self._entry(id, 0))
        if named is None:
            self.missing[id] = {0}
        return named

    def refuse(self, id: str, seat: int | None, key: str, rule: str, /, **values: object) -> None:
        """Note that an entry is impossible, with the message `key` for its cause."""
        self._add(id, seat, Event(key, rule, values), blocks=True)

    def doubt(self, id: str, seat: int | None, key: str, rule: str, /, **values: object) -> None:
        """Note that an entry is probably a slip, though it can be scored."""
        self._add(id, seat, Event(key, rule, values), blocks=False)

    def note(self, key: str, rule: str, /, **values: object) -> None:
        self.notes.append(Event(key, rule, values))

    def compare_ties(
        self,
        points: Mapping[int, int],
        rule: str,
        breakers: Mapping[str, Callable[[int], int | None]],
    ) -> dict[str, dict[int, int]]:
        """Read each tie-breaker in turn, only for the seats still level, and note which decides.

        `points` is by seat. A breaker gives a seat's figure, or `None` while it is not entered, and
        the message `breaker-NAME` words it. Returns each breaker's figures by seat.
        """
        read: dict[str, dict[int, int]] = {name: {} for name in breakers}
        level = _level_groups(points)
        for name, breaker in breakers.items():
            groups, level = level, []
            for seats in groups:
                given = {seat: figure for seat in seats if (figure := breaker(seat)) is not None}
                if len(given) < len(seats):
                    self.note("sheet-tie-open", rule, seat=seats, breaker=name)
                    continue
                read[name] |= given
                level += _level_groups(given)
                if len(set(given.values())) > 1:
                    self.note("sheet-tie-broken", rule, seat=seats, breaker=name)
        for seats in level:
            self.note("sheet-tie-shared", rule, seat=seats)
        return read

    def _entry(self, id: str, seat: int) -> str:
        by_seat = self._typed.get(id, ())
        return plain(by_seat[seat]) if seat < len(by_seat) else ""

    def _text(self, id: str, seat: int) -> str:
        declared, text = self._fields[id], self._entry(id, seat)
        if declared.on_request:
            self.requested.setdefault(id, set()).add(seat)
        if declared.needed and not text:
            self.missing.setdefault(id, set()).add(seat)
        return text or declared.default

    def _is_listed(self, id: str, seat: int, word: str, listed: Sequence[str] = ()) -> bool:
        if word in listed or word in self._fields[id].choices:
            return True
        self.refuse(id, seat, "sheet-not-listed", "", given=quote(word, 20))
        return False

    def _add(self, id: str, seat: int | None, reason: Event, blocks: bool) -> None:
        """An entry keeps only its first fault, since the others tend to follow from it."""
        if seat is None or all((id, seat) != (each.field, each.seat) for each in self.faults):
            self.faults.append(Fault(id, seat, reason, blocks))


def numbered(numbers: Iterable[int]) -> dict[str, int | str]:
    """Choices that are plain numbers."""
    return {str(number): number for number in numbers}


def _level_groups(figures: Mapping[int, int]) -> list[list[int]]:
    """The groups of two or more seats that have the same figure, the highest first."""
    groups = [
        [seat for seat in figures if figures[seat] == figure]
        for figure in sorted(set(figures.values()), reverse=True)
    ]
    return [seats for seats in groups if len(seats) > 1]
