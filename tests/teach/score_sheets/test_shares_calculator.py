"""Age of Steam's "How many shares do I need?"."""

import random

import pytest

from insuto.service import score_sheets
from tests.support.score_sheets import faults, notes


def plan(cash, income, shares, engine, map="rust-belt", **more):
    given = {"cash": cash, "income-now": income, "shares-now": shares, "engine": engine}
    given |= {name.replace("_", "-"): value for name, value in more.items()}
    request = {"players": 4, "options": {"map": map}, "entries": {n: [v] for n, v in given.items()}}
    return score_sheets.calculate("age-of-steam", "shares", request)


def advice(reply):
    """The shares to issue, or `None` if no number is enough, and the cash left."""
    headline = reply["answer"]["headline"]
    count = headline["values"]["count"] if headline["key"] == "score-plan-issue" else None
    return count, reply["answer"]["total"]["amount"]


@pytest.mark.parametrize(
    ("figures", "expected", "without"),
    [
        ((4, 2, 4, 2), (0, 0), []),
        ((2, 3, 6, 2), (1, 1), [("score-plan-loses-income", "AS-50", 0, 3)]),
        ((1, 3, 6, 2), (1, 0), [("score-plan-bankrupt", "AS-51", 0, 4)]),
        ((3, 21, 12, 5), (0, 7), []),
    ],
)
def test_the_sheets_examples_of_expenses(figures, expected, without):
    """AS-49 to AS-51."""
    reply = plan(*figures)
    assert (advice(reply), notes(reply, "score-plan")) == (expected, without)


def test_a_new_share_adds_to_the_expenses():
    """AS-13, AS-50: five dollars short takes two shares."""
    assert advice(plan(0, 0, 4, 1)) == (2, 3)


def test_income_comes_too_late_for_the_bid_and_the_track():
    """AS-12, AS-28."""
    reply = plan(0, 30, 5, 2, bid=3, building=8)
    assert advice(reply) == (3, 24)
    assert notes(reply, "score-plan") == [("score-plan-cannot-build", "AS-28", 2, 1)]


def test_compensation_pays_expenses_but_not_track():
    """SC-19."""
    assert advice(plan(7, 9, 5, 2, "southern-china", building=8, nationalised=2))[0] == 1
    assert advice(plan(8, 5, 5, 2, "southern-china", building=8, nationalised=2)) == (0, 0)


def test_the_limits():
    """AS-14, AS-24, AS-45, SC-6."""
    assert advice(plan(0, 9, 14, 6)) == (None, -7)
    assert faults(plan(0, 0, 2, 5, engine_steps=2)) == [("engine-steps", 0, "AS-45")]
    assert faults(plan(0, 0, 2, 1, engine_steps=2)) == []
    assert faults(plan(0, 0, 2, 1, "southern-china", engine_steps=2)) == [("engine-steps", 0, "")]


def test_it_is_the_fewest_shares_that_meet_the_sheets_budget():
    """AS-13, AS-14, AS-50."""
    rng = random.Random(0)
    for _ in range(60):
        cash, income, bid, building, gain = (rng.randrange(14) for _ in range(5))
        shares, engine, steps = rng.randint(2, 15), rng.randint(1, 4), rng.randrange(3)
        enough = [
            new
            for new in range(16 - shares)
            if (spare := cash + 5 * new - bid - building) >= 0
            and spare + income + gain >= shares + new + engine + steps
        ]
        more = {"bid": bid, "building": building, "deliveries": gain, "engine_steps": steps}
        assert advice(plan(cash, income, shares, engine, **more))[0] == min(enough, default=None)
