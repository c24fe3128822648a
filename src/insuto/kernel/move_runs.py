"""Lets a step describe its choices once, both to list them and to pick one without a list."""

from __future__ import annotations

from typing import Final, TypeVar

from mypy_extensions import i64

from insuto.kernel.bit_sets import member_at, size
from insuto.kernel.rng import Rng
from insuto.kernel.state import State
from insuto.kernel.steps import Decision

S = TypeVar("S", bound=State)


class Runs:
    """Is told a step's choices in rising order, a run of neighbouring numbers at a time."""

    wants_more = True
    """Once this is false, a step may spare itself the runs that remain."""

    def add(self, first: i64, legal: i64) -> None:
        """`legal` is a bit set, whose member 0 stands for the choice `first`."""
        raise NotImplementedError


class _Listing(Runs):
    def __init__(self) -> None:
        self.choices: Final[list[int]] = []

    def add(self, first: i64, legal: i64) -> None:
        while legal:
            if legal & 1:
                self.choices.append(first)
            legal >>= 1
            first += 1


class _Counting(Runs):
    def __init__(self) -> None:
        self.count: i64 = 0
        self.wanted: i64 = -1
        """The place, among all the choices, of the one to keep as `found`."""
        self.found: i64 = -1

    def add(self, first: i64, legal: i64) -> None:
        before = self.count
        self.count += size(legal)
        if before <= self.wanted < self.count:
            self.found = first + member_at(legal, self.wanted - before)
            self.wants_more = False


class DecisionInRuns(Decision[S]):
    """A decision with many choices, which fills in `offer` in place of `choices`."""

    def offer(self, state: S, runs: Runs, /) -> None:
        raise NotImplementedError

    def choices(self, state: S, /) -> list[int]:
        listing = _Listing()
        self.offer(state, listing)
        return listing.choices

    def pick(self, state: S, rng: Rng, /) -> int:
        counting = _Counting()
        self.offer(state, counting)
        counting.wanted = rng.below(counting.count)
        counting.count = 0
        self.offer(state, counting)
        return counting.found
