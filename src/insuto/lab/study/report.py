"""A study as one HTML page, which needs no other file and runs no script."""

from __future__ import annotations

import math
from collections import Counter
from typing import NamedTuple

import insuto
from insuto.kernel.display.rendering import render
from insuto.lab.study import overview, plots, wording
from insuto.lab.study.findings import Cell, Difference, Row, Table, arm_count
from insuto.lab.study.question import Answer

MAX_HIGHLIGHTS = 4


class Highlight(NamedTuple):
    row: Row
    cell: Cell
    difference: Difference


class TableSummary(NamedTuple):
    """The largest clear differences in one table, and how many `more` there are."""

    number: int
    table: Table
    highlights: list[Highlight]
    more: int


def page(answer: Answer, language: str) -> str:
    samples = answer.samples
    return render(
        "insuto.lab.study",
        "report.html.jinja",
        answer=answer,
        version=insuto.__version__,
        several=len(samples) > 1,
        arms=arm_count(samples),
        arm_lines=overview.lines(answer),
        arm_measures=overview.measures(answer),
        summaries=[_summary(answer.tables, sample) for sample in range(len(samples))],
        distributions={
            "scores": [sample.scores for sample in samples],
            "length": [sample.lengths for sample in samples],
        },
        describe=_describe,
        histogram_of=plots.histogram_of,
        scale_of=plots.scale_of,
        words=wording.Wording(answer, language),
        change=wording.change,
        figure=wording.figure,
        interval=wording.interval,
        letter=wording.letter,
        signed=wording.signed,
    )


def _summary(tables: list[Table], sample: int) -> list[TableSummary]:
    """Find where the first sample clearly differs from the average, or another from the first."""
    summaries = []
    for number, table in enumerate(tables):
        clear = [
            Highlight(row, cell, difference)
            for row in table.rows
            if (cell := row.cells[sample])
            and (difference := cell.from_first if sample else cell.from_average)
            and difference.verdict == "clear"
        ]
        largest = sorted(clear, key=lambda each: -abs(each.difference.value))[:MAX_HIGHLIGHTS]
        largest.sort(key=lambda each: -each.difference.value)
        if clear:
            summaries.append(TableSummary(number, table, largest, len(clear) - len(largest)))
    return summaries


def _describe(counts: Counter[int]) -> dict[str, str]:
    total = counts.total()
    mean = sum(value * count for value, count in counts.items()) / total
    squares = sum((value - mean) ** 2 * count for value, count in counts.items())

    def quantile(share: float) -> str:
        left = share * total
        return str(next(v for v in sorted(counts) if (left := left - counts[v]) <= 0))

    return {
        "deviation": f"{math.sqrt(squares / max(1, total - 1)):.1f}",
        "low": quantile(0.05),
        "high": quantile(0.95),
        "least": str(min(counts)),
        "most": str(max(counts)),
    }
