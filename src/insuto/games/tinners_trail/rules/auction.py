"""Auctions for the right to build a mine."""

from __future__ import annotations

from typing import Final

from insuto.games.tinners_trail.rules.components import MINE_TIME, MINES
from insuto.games.tinners_trail.rules.position import (
    BID,
    NOBODY,
    NOWHERE,
    ROLL_FOR_MINE,
    Player,
    Position,
)
from insuto.games.tinners_trail.rules.time_track import next_turn, spend_time
from insuto.kernel.events import Refusal
from insuto.kernel.move_runs import Runs
from insuto.kernel.steps import Decision

DROP: Final = 0


def offer_auctions(position: Position, player: Player, runs: Runs) -> None:
    if player.may_bid() and player.money:
        areas = position.board.land
        for each in position.seats:
            areas &= ~each.areas
        runs.add(position.moves.auction.first, areas)


def why_not_auction(position: Position, player: Player, area: int) -> Refusal | None:
    if position.ground.owner[area] != NOBODY:
        return Refusal("has-a-mine", "TT-29")
    if player.mines == MINES:
        return Refusal("no-mines-left", "TT-36")
    if not player.has_time(MINE_TIME):
        return Refusal("no-time-to-bid", "TT-30")
    if player.money == 0:
        return Refusal("too-poor", "TT-31", need=1, have=0)
    return None


def open_auction(position: Position, area: int) -> None:
    """TT-29, TT-30. A player who may not bid takes no part in the auction."""
    position.area = area
    for player in position.seats:
        player.bidding = player.may_bid()
    if position.narrating:
        position.emit("auctioned", "TT-29", seat=position.actor, area=position.area_id(area))
    position.step = BID


class Bid(Decision[Position]):
    """TT-31, TT-32. A choice is the sum bid, or `DROP`."""

    def choices(self, position: Position) -> list[int]:
        bids = [] if position.high_bidder == NOBODY else [DROP]
        for bid in range(position.high_bid + 1, position.seats[position.actor].money + 1):
            bids.append(bid)
        return bids

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        money = position.seats[position.actor].money
        if choice == DROP:
            return Refusal("must-open", "TT-31") if position.high_bidder == NOBODY else None
        if choice <= position.high_bid:
            return Refusal("bid-too-low", "TT-31", bid=position.high_bid)
        if choice > money:
            return Refusal("too-poor", "TT-32", need=choice, have=money)
        return None

    def make(self, position: Position, choice: int) -> None:
        seat = position.actor
        if choice == DROP:
            position.seats[seat].bidding = False
            if position.narrating:
                position.emit("dropped", "TT-31", seat=seat, area=position.area_id(position.area))
        else:
            position.high_bid = choice
            position.high_bidder = seat
            if position.narrating:
                name = position.area_id(position.area)
                position.emit("bid", "TT-31", seat=seat, bid=choice, area=name)
        seat = (seat + 1) % position.players  # TT-72: by seat, not by turn order.
        while not position.seats[seat].bidding:
            seat = (seat + 1) % position.players
        if seat == position.high_bidder:
            _build_mine(position, position.seats[seat])
        else:
            position.actor = seat


def _build_mine(position: Position, winner: Player) -> None:
    """TT-33 to TT-35."""
    area = position.area
    if position.narrating:
        name, money = position.area_id(area), -position.high_bid
        position.emit("mine", "TT-33", seat=winner.seat, area=name, money=money, time=MINE_TIME)
    winner.pay(position.high_bid)
    winner.mines += 1
    winner.bidding = False
    spend_time(position, winner, MINE_TIME)
    position.ground.put_mine(area, winner)
    position.high_bid = 0
    position.high_bidder = NOBODY
    if position.ground.has_no_cubes(area):  # TT-77
        position.draw(ROLL_FOR_MINE)
    else:
        position.area = NOWHERE
        next_turn(position)
