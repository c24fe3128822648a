"""Income, expenses, bankruptcy and the score."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.rules.components import INCOME_POINTS, SHARE_POINTS, reduction
from insuto.games.age_of_steam.rules.goods import begin_growth
from insuto.games.age_of_steam.rules.position import Company, Position
from insuto.games.age_of_steam.rules.track import abandon

SOURCES: Final = ["income", "shares", "track", "tokens"]


def settle_accounts(game: Position) -> None:
    """AS-49 to AS-52."""
    for seat in game.order:
        _pay(game, game.companies[seat])
    game.order = tuple([seat for seat in game.order if not game.companies[seat].bankrupt])
    if len(game.order) < 2:  # AS-56
        game.end()
        return
    for seat in game.order:
        company = game.companies[seat]
        loss = reduction(company.income)
        company.income -= loss
        if game.narrating and loss:
            game.emit("reduced", "AS-52", seat=seat, loss=loss, income=company.income)
    begin_growth(game)


def _pay(game: Position, company: Company) -> None:
    seat, expenses = company.seat, company.expenses()
    left = company.cash + company.income - expenses
    company.cash = max(0, left)
    if game.narrating:
        game.emit(
            "paid", "AS-50", seat=seat, income=company.income, expenses=expenses, cash=company.cash
        )
    if left >= 0:
        return
    company.income += left
    if game.narrating:
        game.emit("short", "AS-50", seat=seat, loss=-left, income=company.income)
    if company.income < 0:
        company.bankrupt = True
        company.may_pass = False
        if game.narrating:
            game.emit("bankrupt", "AS-51", seat=seat)
        for section in game.network.sections_of(seat):
            abandon(game, section, "AS-51")


def points_by_source(game: Position, company: Company) -> list[int]:
    """AS-57, in the order of `SOURCES`."""
    if company.bankrupt:
        return [0] * len(SOURCES)
    return [
        INCOME_POINTS * company.income,
        -SHARE_POINTS * company.shares,
        sum([link.size(game.chart) for link in game.network.links_of(company.seat)]),
        game.hooks.token_points * company.tokens,
    ]


def scores(game: Position) -> list[int]:
    return [sum(points_by_source(game, company)) for company in game.companies]


def places(game: Position) -> list[int]:
    """AS-51, AS-58: the bankrupt come after all the solvent, and never first."""
    points = scores(game)
    solvent = [points[each.seat] for each in game.companies if not each.bankrupt]
    return [
        max(2, len(solvent) + 1)
        if each.bankrupt
        else 1 + len([other for other in solvent if other > points[each.seat]])
        for each in game.companies
    ]
