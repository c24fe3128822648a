"""The start of a round: shares, the auction for player order, and the choice of actions."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.rules.building import begin_building
from insuto.games.age_of_steam.rules.components import (
    LOCOMOTIVE,
    MAX_BID,
    MAX_ENGINE,
    MAX_SHARES,
    SHARE_CASH,
    TURN_ORDER,
)
from insuto.games.age_of_steam.rules.position import BID, CHOOSE, ISSUE, Position
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Decision

DROP: Final = 0
PASS: Final = 1
BIDS: Final = 2
"""A bid's choice is this plus its amount."""


class Issue(Decision[Position]):
    """AS-13, AS-14."""

    def choices(self, game: Position) -> list[int]:
        return list(range(MAX_SHARES - game.company().shares + 1))

    def why_not(self, game: Position, count: int) -> Refusal | None:
        left = MAX_SHARES - game.company().shares
        return Refusal("share-limit", "AS-14", left=left) if count > left else None

    def make(self, game: Position, count: int) -> None:
        company = game.company()
        company.shares += count
        company.cash += count * SHARE_CASH
        if game.narrating:
            game.emit("issued", "AS-13", seat=company.seat, count=count, cash=count * SHARE_CASH)
        if not game.next_turn(ISSUE):
            game.queue = game.order
            game.ask(BID)


def high_bid(game: Position) -> int:
    high = 0
    for company in game.companies:
        high = max(high, company.bid)
    return high


def charge(bid: int, place: int, bidders: int) -> int:
    """AS-19: what a place in the new order, counted from 0, costs."""
    if place == bidders - 1:
        return 0
    return bid if place < 2 else (bid + 1) // 2


class Bid(Decision[Position]):
    """AS-15 to AS-19. The queue holds those who are still in."""

    def choices(self, game: Position) -> list[int]:
        company = game.company()
        choices = [DROP, PASS] if company.may_pass else [DROP]
        for amount in range(high_bid(game) + 1, min(company.cash, MAX_BID) + 1):
            choices.append(BIDS + amount)
        return choices

    def why_not(self, game: Position, choice: int) -> Refusal | None:
        company = game.company()
        if choice < BIDS:
            return None if choice == DROP or company.may_pass else Refusal("no-pass", "AS-17")
        if choice - BIDS <= high_bid(game):
            return Refusal("bid-too-low", "AS-15", least=high_bid(game) + 1)
        if choice - BIDS > company.cash:
            return Refusal("too-dear", "AS-15", cost=choice - BIDS, cash=company.cash)
        return None

    def make(self, game: Position, choice: int) -> None:
        company = game.company()
        seat = company.seat
        if choice == DROP:
            game.dropped = (seat, *game.dropped)
            game.queue = game.queue[1:]
            if game.narrating:
                game.emit("dropped", "AS-16", seat=seat)
        elif choice == PASS:
            company.may_pass = False
            _to_the_back(game)
            if game.narrating:
                game.emit("passed", "AS-17", seat=seat)
        else:
            company.bid = choice - BIDS
            _to_the_back(game)
            if game.narrating:
                game.emit("bid", "AS-15", seat=seat, amount=company.bid)
        if len(game.queue) == 1:
            _close_auction(game)
            return
        if 0 < game.company().bid == high_bid(game):  # AS-18
            _to_the_back(game)
        game.ask(BID)


def _to_the_back(game: Position) -> None:
    game.queue = game.queue[1:] + game.queue[:1]


def _close_auction(game: Position) -> None:
    game.order = game.queue + game.dropped
    game.dropped = ()
    for place, seat in enumerate(game.order):
        company = game.companies[seat]
        cost = charge(company.bid, place, len(game.order))
        company.cash -= cost
        company.bid = 0
        company.may_pass = False
        if game.narrating:
            game.emit("ranked", "AS-19", seat=seat, rank=place + 1, cost=cost)
    game.queue = game.order
    game.ask(CHOOSE)


def _is_taken(game: Position, action: int) -> bool:
    return any(company.action == action for company in game.companies)


class Choose(Decision[Position]):
    """AS-20 to AS-27."""

    def choices(self, game: Position) -> list[int]:
        return [action for action in game.hooks.actions if not _is_taken(game, action)]

    def why_not(self, game: Position, action: int) -> Refusal | None:
        if action not in game.hooks.actions:
            return game.hooks.missing_action()
        return Refusal("action-taken", "AS-20") if _is_taken(game, action) else None

    def make(self, game: Position, action: int) -> None:
        company = game.company()
        company.action = action
        company.may_pass = action == TURN_ORDER
        if game.narrating:
            game.emit("chose", "AS-20", seat=company.seat, action=game.hooks.action_names[action])
        if action == LOCOMOTIVE and company.engine < MAX_ENGINE:
            company.engine += 1
            if game.narrating:
                game.emit("improved", "AS-24", seat=company.seat, engine=company.engine)
        game.hooks.action_taken(game, company)
        if not game.next_turn(CHOOSE):
            begin_building(game)
