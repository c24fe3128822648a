"""What a study takes from one finished game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import isclose
from statistics import fmean
from typing import NamedTuple

from insuto.kernel.history import History
from insuto.kernel.interfaces.analysis import Habits, Trait
from insuto.lab.statistics import win_shares


class Measure(NamedTuple):
    """`kind` is `wins` or `lead` for a trait, whose facet is the `table`. Otherwise `mean`."""

    kind: str
    table: str
    value: str | int


@dataclass
class Facts:
    scores: list[int] = field(default_factory=list)
    lengths: list[int] = field(default_factory=list)
    sums: dict[Measure, tuple[float, float]] = field(default_factory=dict)
    """Each measure's total, and how many values went into it."""

    def add(self, measure: Measure, total: float, count: float = 1) -> None:
        before = self.sums.get(measure, (0.0, 0.0))
        self.sums[measure] = before[0] + total, before[1] + count

    def merge(self, other: Facts) -> None:
        self.scores += other.scores
        self.lengths += other.lengths
        for measure, (total, count) in other.sums.items():
            self.add(measure, total, count)


def facts_of(history: History, bots: Sequence[str] = ()) -> Facts:
    """`bots` names who sat in each seat, where that is known."""
    state = history.state
    analysis, view, scores = state.setup.game.analysis(), state.view(None), state.scores()
    decisions = sum(entry.actor >= 0 and not entry.forced for entry in history.entries)
    facts = Facts(scores, [decisions])
    best, average = sorted(scores, reverse=True), fmean(scores)
    overall = {"score": average, "best": best[0]}
    if len(best) > 1:
        overall |= {"margin": best[0] - best[1], "spread": best[0] - best[-1]}
    for name, value in overall.items():
        facts.add(Measure("mean", "scores", name), value)
    facts.add(Measure("mean", "length", "decisions"), decisions)
    if (rounds := analysis.rounds(view)) is not None:
        facts.add(Measure("mean", "length", "rounds"), rounds)
    for sources in analysis.sources(view):
        for source, points in sources.items():
            facts.add(Measure("mean", "source", source), points)
    shares = win_shares(state.places())
    traits = [Trait(seat, "seat", seat + 1) for seat in range(state.players)]
    traits += [Trait(seat, "bot", name) for seat, name in enumerate(bots)]
    traits += [*analysis.traits(history), *_compared(analysis.habits(history))]
    for seat, facet, trait in traits:
        facts.add(Measure("wins", facet, trait), shares[seat])
        facts.add(Measure("lead", facet, trait), scores[seat] - average)
    return facts


def _compared(habits: Sequence[Habits]) -> Iterator[Trait]:
    """Who did `more` or `less` of each thing than the average of their table."""
    for seat, own in enumerate(habits):
        for name, amount in own.items():
            average = fmean(each[name] for each in habits)
            if not isclose(amount, average):
                yield Trait(seat, "more" if amount > average else "less", name)
