"""The geometry of the report's plots, which templates/plots.html.jinja draws."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from insuto.lab.study.findings import Table

MAX_BINS = 28


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    step: float
    in_percent: bool

    @classmethod
    def over(cls, values: Iterable[float], in_percent: bool = False) -> Scale:
        """Make a scale with round ends that covers the values in a few steps."""
        listed = list(values)
        low, high = min(listed), max(listed)
        step = _round_step(((high - low) or 1) / 6)
        start = math.floor(low / step) * step
        return cls(start, max(start + step, math.ceil(high / step) * step), step, in_percent)

    def ticks(self) -> list[float]:
        count = round((self.high - self.low) / self.step)
        return [round(self.low + n * self.step, 9) for n in range(count + 1)]

    def x(self, value: float) -> str:
        return f"{100 * min(1.0, max(0.0, (value - self.low) / (self.high - self.low))):.2f}%"

    def label(self, tick: float) -> str:
        if not self.in_percent:
            return f"{tick:g}"
        return f"{tick:.1%}" if self.step < 0.01 else f"{tick:.0%}"


@dataclass(frozen=True)
class Histogram:
    scale: Scale
    start: int
    """Where the first bin begins."""
    width: int
    heights: list[list[float]]
    """By sample and bin, the share of the sample's values. The tallest bin has a height of 1."""


def scale_of(table: Table) -> Scale:
    """Make a scale that covers a table's intervals. Means are bars, so theirs includes zero."""
    cells = [cell for row in table.rows for cell in row.cells if cell]
    ends = [end for cell in cells for end in (cell.value, *(cell.interval_95 or ()))]
    return Scale.over(ends, in_percent=True) if table.averages else Scale.over([0, *ends])


def histogram_of(counts: Sequence[Counter[int]]) -> Histogram:
    """Sort each sample's values into the same bins."""
    values = [value for each in counts for value in each]
    width = max(1, round(_round_step((max(values) - min(values) + 1) / MAX_BINS)))
    first, last = min(values) // width, max(values) // width
    shares = [[0.0] * (last - first + 1) for _ in counts]
    for bins, each in zip(shares, counts, strict=True):
        for value, count in each.items():
            bins[value // width - first] += count / each.total()
    top = max(map(max, shares))
    heights = [[share / top for share in bins] for bins in shares]
    return Histogram(Scale.over([first * width, (last + 1) * width]), first * width, width, heights)


def _round_step(rough: float) -> float:
    power = 10.0 ** math.floor(math.log10(rough))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= rough * 0.999)
