"""Intervals, against printed tables and against simulation."""

import random

import pytest

from insuto.lab.statistics import Mean, Products, Rate, difference_error, t_critical
from insuto.lab.study.findings import assess


@pytest.mark.parametrize(
    ("freedom", "chance", "printed"),
    [(1, 0.05, 12.706), (2, 0.05, 4.303), (4, 0.05, 2.776), (30, 0.05, 2.042), (10, 0.001, 4.587)],
)
def test_students_t(freedom, chance, printed):
    assert t_critical(freedom, chance) == pytest.approx(printed, abs=0.003)


@pytest.mark.parametrize("kind", [Mean, Rate])
def test_nineteen_intervals_in_twenty_hold_the_truth_though_values_come_in_clusters(kind):
    rng, held = random.Random(1), 0
    for _ in range(1000):
        mean = kind()
        for _ in range(60):
            count = rng.randint(1, 6)
            mean.add(count * (rng.random() < 0.3), count)
        low, high = mean.interval()
        held += low <= 0.3 <= high
    assert 925 <= held <= 975


def test_no_wins_in_ten_games_is_not_certainly_none():
    rate = Rate()
    for _ in range(10):
        rate.add(0, 1)
    assert rate.interval() == pytest.approx((0, 0.2775), abs=1e-4)
    assert assess(rate.value - 0.15, rate.error, rate.clusters, 1).verdict == "noise"


def test_a_paired_difference_is_students_of_the_two_sleeping_drugs():
    first, second, paired = Mean(), Mean(), Products()
    hours = zip(
        [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0],
        [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4],
        strict=True,
    )
    for one, other in hours:
        first.add(one, 1)
        second.add(other, 1)
        paired.add((one, 1), (other, 1))
    gain = second.value - first.value
    assert gain / difference_error(first, second, paired) == pytest.approx(4.062, abs=1e-3)
    assert gain / difference_error(first, second, None) == pytest.approx(1.861, abs=1e-3)


def test_a_long_table_asks_more_of_a_clear_difference():
    cases = [(1.9, 500, 1), (2.5, 500, 1), (2.5, 500, 20), (-4, 500, 20), (9, 5, 1)]
    verdicts = [assess(value, 1, clusters, tests).verdict for value, clusters, tests in cases]
    assert verdicts == ["noise", "clear", "perhaps", "clear", "few"]
