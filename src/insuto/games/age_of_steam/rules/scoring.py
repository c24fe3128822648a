"""The score and the final places."""

from __future__ import annotations

from insuto.games.age_of_steam.rules.company import Company
from insuto.games.age_of_steam.rules.components import INCOME_POINTS, SHARE_POINTS
from insuto.games.age_of_steam.rules.position import Position


def points_by_source(position: Position, company: Company) -> dict[str, int]:
    pieces = sum([link.size(position.map) for link in position.network.links_of(company.seat)])
    return points_with_track(position, company, pieces)


def points_with_track(position: Position, company: Company, pieces: int) -> dict[str, int]:
    """AS-57, given the pieces in a company's links. A bankrupt company has no points at all."""
    points = {
        "income": INCOME_POINTS * company.income,
        "shares": -SHARE_POINTS * company.shares,
        "track": pieces,
    }
    position.map_rules.add_points(position, company, points)
    return dict.fromkeys(points, 0) if company.bankrupt else points


def score(position: Position, company: Company) -> int:
    return sum(points_by_source(position, company).values())


def scores(position: Position) -> list[int]:
    return [score(position, company) for company in position.companies]


def places(position: Position) -> list[int]:
    return places_with_points(position, scores(position))


def places_with_points(position: Position, points: list[int]) -> list[int]:
    """AS-51, AS-58: the bankrupt come after all the solvent, and never first."""
    solvent = [points[each.seat] for each in position.companies if not each.bankrupt]
    return [
        max(2, len(solvent) + 1)
        if each.bankrupt
        else 1 + len([other for other in solvent if other > points[each.seat]])
        for each in position.companies
    ]
