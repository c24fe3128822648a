"""What a game offers people at the real box: a score sheet, and other sums that are worth a form.

A game declares fields, and one page draws them all. docs/contribute/score-sheets.md is the guide.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from insuto.kernel.events import Event
from insuto.kernel.input.form import Entries, Field

if TYPE_CHECKING:
    from insuto.kernel.game import Setup


class Form:
    options: tuple[str, ...] = ()
    """The game's options that change the fields or the result. The page offers only these."""

    def fields(self, setup: Setup) -> list[Field]:
        raise NotImplementedError


@dataclass(frozen=True)
class Score:
    """By seat, the points from each source and the place. `source-NAME` words a source."""

    sources: list[dict[str, int]]
    places: list[int]


@dataclass(frozen=True)
class Answer:
    """A calculator's answer, and the sum behind it."""

    headline: Event
    terms: list[tuple[Event, int]]
    total: Event
    """What the terms add up to is shown beside this."""


class Calculator(Form):
    """A sum that one player wants during a game. The message `score-calculator-ID` names it."""

    id: str

    def answer(self, setup: Setup, entries: Entries) -> Answer | None:
        """The answer, or nothing if the entries are impossible."""
        raise NotImplementedError


class ScoreSheet(Form):
    """Subclass this and return it from `Game.score_sheet`."""

    calculators: Sequence[Calculator] = ()

    def score(self, setup: Setup, entries: Entries) -> Score | None:
        """The final score by the game's own rules, or nothing if the entries are impossible."""
        raise NotImplementedError
