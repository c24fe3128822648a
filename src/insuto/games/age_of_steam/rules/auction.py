"""The auction for player order."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.rules.actions import begin_actions
from insuto.games.age_of_steam.rules.components import (
    MAX_BID,
)
from insuto.games.age_of_steam.rules.position import BID, CHOOSE, Position
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Decision

DROP: Final = 0
PASS: Final = 1
BIDS: Final = 2
"""A bid's choice is this plus its amount."""


def begin_auction(position: Position) -> None:
    position.queue = position.order
    position.ask(BID)


def high_bid(position: Position) -> int:
    high = 0
    for company in position.companies:
        high = max(high, company.bid)
    return high


def charge(bid: int, place: int, bidders: int) -> int:
    """AS-19: what a place in the new order, counted from 0, costs."""
    if place == bidders - 1:
        return 0
    return bid if place < 2 else (bid + 1) // 2


class Bid(Decision[Position]):
    """AS-15 to AS-19. The queue holds those who are still in."""

    def choices(self, position: Position) -> list[int]:
        company = position.company()
        choices = [DROP, PASS] if company.may_pass else [DROP]
        for amount in range(high_bid(position) + 1, min(company.cash, MAX_BID) + 1):
            choices.append(BIDS + amount)
        return choices

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        company = position.company()
        if choice < BIDS:
            return None if choice == DROP or company.may_pass else Refusal("no-pass", "AS-17")
        if choice - BIDS <= high_bid(position):
            return Refusal("bid-too-low", "AS-15", least=high_bid(position) + 1)
        if choice - BIDS > company.cash:
            return Refusal("too-dear", "AS-15", cost=choice - BIDS, cash=company.cash)
        return None

    def make(self, position: Position, choice: int) -> None:
        company = position.company()
        seat = company.seat
        if choice == DROP:
            position.dropped = (seat, *position.dropped)
            position.queue = position.queue[1:]
            if position.narrating:
                position.emit("dropped", "AS-16", seat=seat)
        elif choice == PASS:
            company.may_pass = False
            _to_the_back(position)
            if position.narrating:
                position.emit("passed", "AS-17", seat=seat)
        else:
            company.bid = choice - BIDS
            _to_the_back(position)
            if position.narrating:
                position.emit("bid", "AS-15", seat=seat, amount=company.bid)
        if len(position.queue) == 1:
            _close_auction(position)
            return
        if 0 < position.company().bid == high_bid(position):  # AS-18
            _to_the_back(position)
        position.ask(BID)


def _to_the_back(position: Position) -> None:
    position.queue = position.queue[1:] + position.queue[:1]


def _close_auction(position: Position) -> None:
    position.order = position.queue + position.dropped
    position.dropped = ()
    for place, seat in enumerate(position.order):
        company = position.companies[seat]
        cost = charge(company.bid, place, len(position.order))
        company.cash -= cost
        company.bid = 0
        company.may_pass = False
        if position.narrating:
            position.emit("ranked", "AS-19", seat=seat, rank=place + 1, cost=cost)
    if not position.map_rules.before_phase(position, CHOOSE):
        begin_actions(position)
