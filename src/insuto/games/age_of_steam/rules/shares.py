"""Issuing shares."""

from __future__ import annotations

from insuto.games.age_of_steam.rules.auction import begin_auction
from insuto.games.age_of_steam.rules.company import Company
from insuto.games.age_of_steam.rules.components import (
    MAX_SHARES,
    SHARE_CASH,
)
from insuto.games.age_of_steam.rules.position import BID, ISSUE, Position
from insuto.kernel.events import Refusal
from insuto.kernel.rng import Rng
from insuto.kernel.steps import Decision


def issue_shares(company: Company, count: int) -> None:
    company.shares += count
    company.cash += count * SHARE_CASH


class Issue(Decision[Position]):
    """AS-13, AS-14."""

    def choices(self, position: Position) -> list[int]:
        return list(range(MAX_SHARES - position.company().shares + 1))

    def pick(self, position: Position, rng: Rng) -> int:
        return rng.below(MAX_SHARES - position.company().shares + 1)

    def why_not(self, position: Position, count: int) -> Refusal | None:
        left = MAX_SHARES - position.company().shares
        return Refusal("share-limit", "AS-14", left=left) if count > left else None

    def make(self, position: Position, count: int) -> None:
        company = position.company()
        issue_shares(company, count)
        if position.narrating:
            position.emit(
                "issued", "AS-13", seat=company.seat, count=count, cash=count * SHARE_CASH
            )
        if not position.next_turn(ISSUE) and not position.map_rules.before_phase(position, BID):
            begin_auction(position)
