"""Income, expenses, bankruptcy and the income reduction."""

from __future__ import annotations

from insuto.games.age_of_steam.rules.company import Company
from insuto.games.age_of_steam.rules.goods import begin_growth
from insuto.games.age_of_steam.rules.position import PRODUCE, Position
from insuto.games.age_of_steam.rules.track import abandon


def settle_accounts(position: Position) -> None:
    """AS-49 to AS-52."""
    for seat in position.order:
        pay_expenses(position, position.companies[seat])
    position.order = tuple(
        [seat for seat in position.order if not position.companies[seat].bankrupt]
    )
    if len(position.order) < 2:  # AS-56
        position.end()
        return
    for seat in position.order:
        company = position.companies[seat]
        loss = position.map_rules.income_reduction(position.round, company.income)
        company.income -= loss
        if position.narrating and loss:
            position.emit("reduced", "AS-52", seat=seat, loss=loss, income=company.income)
    if not position.map_rules.before_phase(position, PRODUCE):
        begin_growth(position)


def pay_expenses(position: Position, company: Company) -> None:
    """AS-49 to AS-51: collect the income, and pay from it and from the cash in hand."""
    seat, expenses = company.seat, position.expenses(company)
    had, income = company.cash, company.income
    left = had + income - expenses
    company.cash = max(0, left)
    if position.narrating:
        position.emit(
            "paid",
            "AS-50",
            seat=seat,
            had=had,
            income=income,
            expenses=expenses,
            shares=company.shares,
            engine=company.engine,
            left=left,
            cash=company.cash,
        )
    if left >= 0:
        return
    company.income += left
    if position.narrating:
        position.emit("short", "AS-50", seat=seat, loss=-left, income=company.income)
    if company.income < 0:
        company.bankrupt = True
        company.may_pass = False
        if position.narrating:
            position.emit(
                "bankrupt",
                "AS-51",
                seat=seat,
                round=position.round,
                had=had,
                income=income,
                expenses=expenses,
                loss=-left,
            )
        for section in position.network.sections_of(seat):
            abandon(position, section, "AS-51")
