"""Means and rates with 95% intervals, from running sums.

What happens within one game, or in games that share their luck, is not independent. So values are
added a cluster at a time, and the error comes from how the clusters differ.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from statistics import NormalDist

Z_95 = 1.96
ALPHA = 0.05


def wilson_interval(rate: float, games: float) -> tuple[float, float]:
    """The 95% interval of a win rate."""
    shrinkage = Z_95**2 / games
    centre = (rate + shrinkage / 2) / (1 + shrinkage)
    half = Z_95 * math.sqrt(rate * (1 - rate) / games + shrinkage / (4 * games)) / (1 + shrinkage)
    return max(0.0, centre - half), min(1.0, centre + half)


def t_critical(degrees_of_freedom: int, alpha: float = ALPHA) -> float:
    """Return the two-sided critical value of Student's t distribution."""
    inside = 1 - alpha
    if degrees_of_freedom == 1:
        return math.tan(math.pi * inside / 2)
    if degrees_of_freedom == 2:
        return inside * math.sqrt(2 / (1 - inside**2))
    z = NormalDist().inv_cdf(1 - alpha / 2)
    series = (  # Abramowitz and Stegun, 26.7.5
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return float(sum(term / degrees_of_freedom**power for power, term in enumerate(series)))


def win_shares(places: list[int]) -> list[float]:
    """A win that two share counts as half for each."""
    return [1 / places.count(1) if place == 1 else 0.0 for place in places]


@dataclass
class Products:
    """Sums over clusters of the products of two series' totals and counts."""

    totals: float = 0.0
    total_count: float = 0.0
    count_total: float = 0.0
    counts: float = 0.0

    def add(self, first: tuple[float, float], second: tuple[float, float]) -> None:
        self.totals += first[0] * second[0]
        self.total_count += first[0] * second[1]
        self.count_total += first[1] * second[0]
        self.counts += first[1] * second[1]

    def residual_products(self, first: float, second: float) -> float:
        """The sum of the products of the clusters' residuals from these two means."""
        mixed = second * self.total_count + first * self.count_total
        return self.totals - mixed + first * second * self.counts


class Mean:
    def __init__(self) -> None:
        self.clusters = 0
        self.total = 0.0
        self.count = 0.0
        self._squares = Products()

    def add(self, total: float, count: float) -> None:
        """One cluster of `count` values."""
        self.clusters += 1
        self.total += total
        self.count += count
        self._squares.add((total, count), (total, count))

    @property
    def value(self) -> float:
        return self.total / self.count

    @property
    def squared_residuals(self) -> float:
        """The clusters' summed squared residuals."""
        return max(0.0, self._squares.residual_products(self.value, self.value))

    @property
    def error(self) -> float:
        """The standard error."""
        if self.clusters < 2:
            return math.inf
        return math.sqrt(self.squared_residuals * self.clusters / (self.clusters - 1)) / self.count

    def interval(self) -> tuple[float, float] | None:
        if self.clusters < 2:
            return None
        half = t_critical(self.clusters - 1) * self.error
        return self.value - half, self.value + half


class Rate(Mean):
    """A mean of values from 0 to 1, whose interval stays wide after a few games with no win."""

    @property
    def trials(self) -> float:
        """How many independent trials the clusters are worth."""
        binomial_variance, variance = self.value * (1 - self.value), super().error ** 2
        if binomial_variance < 1e-12 or not 1e-18 < variance < math.inf:
            return self.clusters
        return min(self.count, binomial_variance / variance)

    @property
    def error(self) -> float:
        """With Agresti and Coull's two more wins and two more losses."""
        trials = self.trials + 4
        rate = (self.value * self.trials + 2) / trials
        return math.sqrt(rate * (1 - rate) / trials)

    def interval(self) -> tuple[float, float]:
        return wilson_interval(min(1.0, self.value), self.trials)


def difference_error(first: Mean, second: Mean, paired: Products | None) -> float:
    """The standard error of a difference. Clusters that were played in pairs cancel some luck."""
    correlation = 0.0
    if paired and first.squared_residuals * second.squared_residuals > 1e-12:
        shared = paired.residual_products(first.value, second.value)
        correlation = shared / math.sqrt(first.squared_residuals * second.squared_residuals)
    if math.inf in (first.error, second.error):
        return math.inf
    variance = first.error**2 + second.error**2 - 2 * correlation * first.error * second.error
    return math.sqrt(max(0.0, variance))
