"""How many shares a round's plan needs. The rules issue them and settle the accounts."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from insuto.games.age_of_steam.rules.company import Company
from insuto.games.age_of_steam.rules.components import (
    MAX_ENGINE,
    MAX_SHARES,
    SHARE_CASH,
    STARTING_SHARES,
)
from insuto.games.age_of_steam.rules.income import pay_expenses
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.rules.shares import issue_shares
from insuto.games.age_of_steam.teaching.score_sheet.map_sheet import map_sheet
from insuto.kernel.events import Event
from insuto.kernel.game import Setup
from insuto.kernel.input.form import Entries, Field, numbered
from insuto.kernel.interfaces.score_sheet import Answer, Calculator


@dataclass(frozen=True)
class Plan:
    """A company at the start of a round, and what it means to do."""

    company: Company
    engine_steps: int
    bid: int | None
    building: int
    deliveries: int
    late_cash: list[tuple[Event, int]]


@dataclass(frozen=True)
class Outcome:
    """How a plan turns out with some new shares."""

    new_shares: int
    after_building: int
    """The cash once the bid and the track are paid for, which is before any income."""
    expenses: int
    income_lost: int
    bankrupt: bool

    @property
    def is_safe(self) -> bool:
        return self.after_building >= 0 and not self.income_lost


class SharesCalculator(Calculator):
    id = "shares"
    options = ("map",)

    def __init__(self, start: Callable[[Setup], Position]) -> None:
        self._start = start

    def fields(self, setup: Setup) -> list[Field]:
        position = self._start(setup)
        sheet, one = map_sheet(position), partial(Field, per_player=False)
        steps = numbered(range(sheet.engine_steps(position) + 1))
        return [
            one("cash", "AS-13", needed=True),
            one("income-now", "AS-49", out_of_range="score-income.range"),
            one(
                "shares-now",
                "AS-14",
                least=STARTING_SHARES,
                most=MAX_SHARES,
                out_of_range="score-shares.range",
                needed=True,
            ),
            one(
                "engine", "AS-50", "choice", choices=numbered(range(1, MAX_ENGINE + 1)), default="1"
            ),
            *([one("bid", "AS-19")] if sheet.has_auction() else []),
            one("building", "AS-28"),
            *sheet.plan_fields(position),
            one("engine-steps", "AS-45", "choice", choices=steps, default="0"),
            one("deliveries", "AS-48"),
        ]

    def answer(self, setup: Setup, entries: Entries) -> Answer | None:
        position = self._start(setup)
        plan = _read(position, entries)
        if entries.impossible or entries.missing:
            return None
        room = MAX_SHARES - plan.company.shares
        outcomes = [_play_round(position, plan, count) for count in range(room + 1)]
        chosen = next((each for each in outcomes if each.is_safe), outcomes[-1])
        count = chosen.new_shares
        if chosen.is_safe:
            headline = Event("score-plan-issue", "AS-13", {"count": count})
            if count:
                _note_trouble(entries, outcomes[count - 1])
        else:
            headline = Event("score-plan-limit", "AS-14", {"most": MAX_SHARES, "count": room})
            _note_trouble(entries, chosen)
        map_sheet(position).plan_notes(entries)
        total = "score-term-left" if chosen.is_safe else "score-term-balance"
        return Answer(headline, _terms(plan, chosen), Event(total, "AS-50", {}))


def _read(position: Position, entries: Entries) -> Plan:
    company = position.companies[0]
    company.cash = entries.number("cash")
    company.income = entries.number("income-now")
    company.shares = entries.number("shares-now")
    company.engine = int(entries.choice("engine"))
    steps = int(entries.choice("engine-steps"))
    if company.engine + steps > MAX_ENGINE:
        entries.refuse("engine-steps", 0, "score-engine-steps.limit", "AS-45", most=MAX_ENGINE)
    return Plan(
        company,
        steps,
        bid=entries.number("bid") if map_sheet(position).has_auction() else None,
        building=entries.number("building"),
        deliveries=entries.number("deliveries"),
        late_cash=map_sheet(position).cash_after_building(position, entries),
    )


def _play_round(position: Position, plan: Plan, new_shares: int) -> Outcome:
    company = plan.company.clone()
    issue_shares(company, new_shares)
    after_building = company.cash - (plan.bid or 0) - plan.building
    company.cash = after_building + sum(amount for _, amount in plan.late_cash)
    company.engine += plan.engine_steps
    company.income = income = company.income + plan.deliveries
    pay_expenses(position, company)
    lost = income - company.income
    return Outcome(new_shares, after_building, position.expenses(company), lost, company.bankrupt)


def _note_trouble(entries: Entries, outcome: Outcome) -> None:
    count = outcome.new_shares
    if outcome.after_building < 0:
        entries.note("score-plan-cannot-build", "AS-28", count=count, short=-outcome.after_building)
    elif outcome.bankrupt:
        entries.note("score-plan-bankrupt", "AS-51", count=count, short=outcome.income_lost)
    else:
        entries.note("score-plan-loses-income", "AS-50", count=count, short=outcome.income_lost)


def _terms(plan: Plan, outcome: Outcome) -> list[tuple[Event, int]]:
    """The round's money, in the order in which it comes and goes."""
    company, count = plan.company, outcome.new_shares
    income = {"level": company.income, "gain": plan.deliveries}
    expenses = {"held": company.shares + count, "level": company.engine + plan.engine_steps}
    issued = {"count": count, "price": SHARE_CASH}
    return [
        (Event("score-term-cash", "AS-13", {}), company.cash),
        (Event("score-term-shares", "AS-13", {**issued}), count * SHARE_CASH),
        *([] if plan.bid is None else [(Event("score-term-bid", "AS-19", {}), -plan.bid)]),
        (Event("score-term-building", "AS-28", {}), -plan.building),
        *plan.late_cash,
        (Event("score-term-income", "AS-49", {**income}), company.income + plan.deliveries),
        (Event("score-term-expenses", "AS-50", {**expenses}), -outcome.expenses),
    ]
