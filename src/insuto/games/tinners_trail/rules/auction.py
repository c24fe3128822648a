"""Auctions for the right to build a mine."""

from __future__ import annotations

from typing import Final

from insuto.games.tinners_trail.rules.components import MINE_TIME, MINES
from insuto.games.tinners_trail.rules.position import (
    BID,
    NOBODY,
    NOWHERE,
    SINK_MINE,
    Player,
    Position,
)
from insuto.games.tinners_trail.rules.time_track import next_turn, spend_time
from insuto.kernel.events import Refusal
from insuto.kernel.steps import Decision

DROP: Final = 0


def why_not_auction(game: Position, player: Player, area: int) -> Refusal | None:
    if game.ground.owner[area] != NOBODY:
        return Refusal("has-a-mine", "TT-29")
    if player.mines == MINES:
        return Refusal("no-mines-left", "TT-36")
    if not player.has_time(MINE_TIME):
        return Refusal("no-time-to-bid", "TT-30")
    if player.money == 0:
        return Refusal("too-poor", "TT-31", need=1, have=0)
    return None


def open_auction(game: Position, area: int) -> None:
    """TT-29, TT-30. Those who are barred never join."""
    game.area = area
    for player in game.seats:
        player.bidding = player.may_bid()
    if game.narrating:
        game.emit("auctioned", "TT-29", seat=game.actor, area=game.area_id(area))
    game.step = BID


class Bid(Decision[Position]):
    """TT-31, TT-32. A choice is the sum bid, or `DROP`."""

    def choices(self, game: Position) -> list[int]:
        bids = [] if game.high_bidder == NOBODY else [DROP]
        for bid in range(game.high_bid + 1, game.seats[game.actor].money + 1):
            bids.append(bid)
        return bids

    def why_not(self, game: Position, choice: int) -> Refusal | None:
        money = game.seats[game.actor].money
        if choice == DROP:
            return Refusal("must-open", "TT-31") if game.high_bidder == NOBODY else None
        if choice <= game.high_bid:
            return Refusal("bid-too-low", "TT-31", bid=game.high_bid)
        if choice > money:
            return Refusal("too-poor", "TT-32", need=choice, have=money)
        return None

    def make(self, game: Position, choice: int) -> None:
        seat = game.actor
        if choice == DROP:
            game.seats[seat].bidding = False
            if game.narrating:
                game.emit("dropped", "TT-31", seat=seat)
        else:
            game.high_bid = choice
            game.high_bidder = seat
            if game.narrating:
                game.emit("bid", "TT-31", seat=seat, bid=choice)
        seat = (seat + 1) % game.players  # TT-72: by seat, not by turn order.
        while not game.seats[seat].bidding:
            seat = (seat + 1) % game.players
        if seat == game.high_bidder:
            _build_mine(game, game.seats[seat])
        else:
            game.actor = seat


def _build_mine(game: Position, winner: Player) -> None:
    """TT-33 to TT-35."""
    area = game.area
    if game.narrating:
        name, money = game.area_id(area), -game.high_bid
        game.emit("mine", "TT-33", seat=winner.seat, area=name, money=money, time=MINE_TIME)
    winner.pay(game.high_bid)
    winner.mines += 1
    winner.bidding = False
    spend_time(game, winner, MINE_TIME)
    game.ground.owner[area] = winner.seat
    game.high_bid = 0
    game.high_bidder = NOBODY
    if game.ground.is_bare(area):  # TT-77
        game.draw(SINK_MINE)
    else:
        game.area = NOWHERE
        next_turn(game)
