"""A study's tables: each figure with its interval, and whether a difference is more than noise."""

from __future__ import annotations

import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from insuto.lab.statistics import ALPHA, Mean, difference_error, t_critical
from insuto.lab.study.facts import Measure
from insuto.lab.study.samples import Sample

MIN_CLUSTERS = 10
MIN_ROWS_TO_CORRELATE = 5
FIRST_TABLES = ("scores", "source", "length", "bot", "seat", "order")


@dataclass(frozen=True)
class Difference:
    value: float
    margin_95: float | None
    verdict: str
    """`clear`, `perhaps`, `noise` or `few`."""
    joint_margin_95: float | None = None
    """The margin widened so that the intervals of all the arms hold together."""


@dataclass(frozen=True)
class Cell:
    """One sample's figure. For a trait it is a win rate."""

    value: float
    interval_95: tuple[float, float] | None
    count: int
    lead: float | None
    """For a trait, its holders' points above the mean of their table."""
    from_average: Difference | None
    from_first: Difference | None


@dataclass(frozen=True)
class Row:
    value: str | int
    cells: list[Cell | None]


@dataclass(frozen=True)
class Table:
    """Its lists go by sample."""

    name: str
    rows: list[Row]
    averages: list[float | None] | None
    """For a facet, the win rate over all its traits."""
    correlations: list[float | None] | None
    """For a facet, between each sample's win rates and the first's."""


def tables(samples: Sequence[Sample]) -> list[Table]:
    listed: dict[tuple[str, str], dict[str | int, None]] = {}
    for sample in samples:
        for kind, table, value in sample.means:
            if kind != "lead":
                listed.setdefault((kind, table), {})[value] = None
    found = [
        _table(samples, [Measure(kind, table, value) for value in values])
        for (kind, table), values in listed.items()
        if kind == "mean" or len(values) > 1
    ]
    order = {name: number for number, name in enumerate(FIRST_TABLES)}
    return sorted(found, key=lambda table: order.get(table.name, len(order)))


def assess(value: float, error: float, clusters: int, tests: int, arms: int = 1) -> Difference:
    """Give a difference its verdict, with Bonferroni's correction for `arms` comparisons.

    `clear` needs the correction for each arm's `tests` rows as well.
    """
    if clusters < MIN_CLUSTERS:
        return Difference(value, None, "few")
    margin, joint, strictest = (
        t_critical(clusters - 1, ALPHA / count) * error for count in (1, arms, arms * tests)
    )
    if abs(value) <= joint + 1e-9:
        return Difference(value, margin, "noise", joint)
    return Difference(value, margin, "clear" if abs(value) > strictest else "perhaps", joint)


def arm_count(samples: Sequence[Sample]) -> int:
    """How many samples were played with the luck of the first."""
    return sum(sample.paired is not None for sample in samples)


def _table(samples: Sequence[Sample], measures: list[Measure]) -> Table:
    is_facet = measures[0].kind == "wins"
    averages = [_average(sample, measures) if is_facet else None for sample in samples]
    arms = max(1, arm_count(samples))
    rows = [
        Row(
            measure.value,
            [
                _cell(sample, samples[0], measure, average, len(measures), arms)
                for sample, average in zip(samples, averages, strict=True)
            ],
        )
        for measure in measures
    ]
    if not is_facet:
        return Table(measures[0].table, rows, None, None)
    if all(isinstance(row.value, int) for row in rows):
        rows.sort(key=lambda row: row.value)
    else:
        rows.sort(key=lambda row: (-next(filter(None, row.cells)).value, str(row.value)))
    correlations = [_correlation(rows, number) for number in range(len(samples))]
    return Table(measures[0].table, rows, averages, correlations)


def _average(sample: Sample, measures: list[Measure]) -> float | None:
    means = [sample.means[measure] for measure in measures if measure in sample.means]
    return sum(mean.total for mean in means) / sum(mean.count for mean in means) if means else None


def _cell(
    sample: Sample, first: Sample, measure: Measure, average: float | None, tests: int, arms: int
) -> Cell | None:
    mean = sample.means.get(measure)
    if mean is None:
        return None
    lead = from_average = from_first = None
    if average is not None:
        lead = sample.means[measure._replace(kind="lead")].value
        from_average = assess(mean.value - average, mean.error, mean.clusters, tests)
    other: Mean | None = None if sample is first else first.means.get(measure)
    # Win rates at tables of different sizes cannot be compared.
    if other and (average is None or sample.origin.players == first.origin.players):
        paired = None if sample.paired is None else sample.paired.get(measure)
        error = difference_error(other, mean, paired)
        clusters = min(mean.clusters, other.clusters)
        from_first = assess(mean.value - other.value, error, clusters, tests, arms)
    return Cell(mean.value, mean.interval(), round(mean.count), lead, from_average, from_first)


def _correlation(rows: list[Row], number: int) -> float | None:
    pairs = [(a.value, b.value) for r in rows if (a := r.cells[0]) and (b := r.cells[number])]
    if number == 0 or len(pairs) < MIN_ROWS_TO_CORRELATE:
        return None
    try:
        return statistics.correlation(*zip(*pairs, strict=True))
    except statistics.StatisticsError:  # One of them never varies.
        return None
