"""The score and the final places."""

from __future__ import annotations

from insuto.games.age_of_steam.rules.company import Company
from insuto.games.age_of_steam.rules.components import INCOME_POINTS, SHARE_POINTS
from insuto.games.age_of_steam.rules.position import Position


def points_by_source(position: Position, company: Company) -> dict[str, int]:
    """AS-57. A bankrupt company has none from any source."""
    points = {
        "income": INCOME_POINTS * company.income,
        "shares": -SHARE_POINTS * company.shares,
        "track": sum([link.size(position.map) for link in position.network.links_of(company.seat)]),
    }
    position.map_rules.add_points(position, company, points)
    return dict.fromkeys(points, 0) if company.bankrupt else points


def score(position: Position, company: Company) -> int:
    return sum(points_by_source(position, company).values())


def scores(position: Position) -> list[int]:
    return [score(position, company) for company in position.companies]


def places(position: Position) -> list[int]:
    """AS-51, AS-58: the bankrupt come after all the solvent, and never first."""
    points = scores(position)
    solvent = [points[each.seat] for each in position.companies if not each.bankrupt]
    return [
        max(2, len(solvent) + 1)
        if each.bankrupt
        else 1 + len([other for other in solvent if other > points[each.seat]])
        for each in position.companies
    ]
