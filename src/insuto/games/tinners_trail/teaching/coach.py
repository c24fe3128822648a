"""Judges moves and positions for hints and reviews."""

from __future__ import annotations

from collections.abc import Hashable
from pathlib import Path
from typing import Any

from insuto.games.tinners_trail.bot.move_ratings import POINTLESS, ActionRater
from insuto.games.tinners_trail.bot.position_value import Valuation, mines_of
from insuto.games.tinners_trail.bot.weights import USUAL
from insuto.games.tinners_trail.rules.auction import DROP
from insuto.games.tinners_trail.rules.board import Board
from insuto.games.tinners_trail.rules.components import MAX_TIME, ROUNDS
from insuto.games.tinners_trail.rules.position import ACT, BID, INVEST, PUMP, Player
from insuto.games.tinners_trail.rules.sale import ore_worth
from insuto.games.tinners_trail.state import TinnersState
from insuto.games.tinners_trail.teaching.holdings import holdings
from insuto.games.tinners_trail.teaching.measures import measures
from insuto.games.tinners_trail.teaching.outlook import RIVAL_BID_SHARE, likely_price
from insuto.games.tinners_trail.teaching.reasons import auction, context, reasons, top_bid, why_low
from insuto.kernel.events import Event
from insuto.kernel.input.data_file import DataOption
from insuto.kernel.interfaces.coach import Coach, Measure, shares

# These four were fitted to the winners of 500 games between `easy` and `normal` bots.
ERROR_WHILE_ACTING = (18.0, 10.0, 7.0, 4.0)
ERROR_AFTERWARDS = (11.0, 9.0, 6.0, 3.0)
"""By round, how many points a forecast of a final score is typically out."""
POINTS_FOR_TIME = 1.3
POINTS_FOR_A_MINE = 1.2
"""What unspent time and a mine bring beyond the digging that can be planned now."""

MAX_URGENCY = max(USUAL.urgency)
"""The bots overrate a gain by this much, so as to take a piece before it is gone."""
WASTE_PENALTY = 0.1
"""Keeps a move that does nothing for the player below one that is merely no loss."""


class TinnersCoach(Coach[TinnersState]):
    folder = Path(__file__).parent
    lessons = ("basics", "strategy", "refresher")

    def __init__(self, data: DataOption[Board]) -> None:
        self.data = data

    def reasons(self, state: TinnersState, move: int) -> list[Event]:
        return reasons(state, move)

    def measures(self, state: TinnersState, move: int) -> list[Measure]:
        return measures(state, move)

    def holdings(self, state: TinnersState, seat: int) -> list[Measure]:
        return holdings(state, seat)

    def context(self, state: TinnersState) -> list[Event]:
        return context(state)

    def bids(self, state: TinnersState) -> dict[int, int]:
        if state.step != BID:
            return {}
        first = state.pending().first
        return {move: move - first for move in state.legal_moves() if move - first != DROP}

    def outbid(self, state: TinnersState, price: int) -> TinnersState:
        """Only the richest rival is taken to be in, so who has dropped out moves no ceiling."""
        copy = state.clone()
        assert isinstance(copy, TinnersState)
        rivals = [player for player in copy.seats if player.seat != copy.actor]
        richest = max(rivals, key=lambda player: (player.may_bid(), player.money))
        for rival in rivals:
            rival.bidding = rival is richest
        copy.high_bidder = richest.seat
        copy.high_bid = price - 1
        return copy

    def ceiling(self, state: TinnersState, price: int) -> list[Event]:
        return [top_bid(price), *why_low(state, price)]

    def opening(
        self, state: TinnersState, move: int, ceiling: int
    ) -> tuple[list[Event], list[Measure]]:
        """The mine is priced as it is likely to go, but never above the ceiling."""
        area = move - state.moves.auction.first
        price = min(likely_price(state, area), ceiling)
        return [*auction(state, area, price), top_bid(ceiling)], measures(state, move, price)

    def idea(self, state: TinnersState, move: int) -> Hashable:
        """Sites and boxes are each worth a hint. Other moves of one kind differ only in detail."""
        verb, *things = state.text(move).split()
        if verb == "pump" and not _drains_own_ore(state, move - state.pending().first):
            return "no pump"
        return (
            (verb, things[0]) if verb in ("auction", "dig", "invest", "prospect", "pump") else verb
        )

    def worth(self, state: TinnersState, moves: list[int]) -> list[float]:
        """The bots' ratings, with the real cost of the moves that they dismiss unseen."""
        if state.step == BID:
            return _bids(state, [move - state.moves.drop.first for move in moves])
        ratings = state.ratings(moves)
        if state.step not in (ACT, PUMP):
            return ratings
        rater = ActionRater(state)
        worth = [
            min(rater.gain(move), 0.0) - WASTE_PENALTY
            if rating in (POINTLESS, POINTLESS / 2)
            else rating
            for move, rating in zip(moves, ratings, strict=True)
        ]
        return [min(each, each / MAX_URGENCY) for each in worth] if state.step == ACT else worth

    def judges_details(self, state: TinnersState) -> bool:
        """The master's values of bids a pound apart differ by noise, which would advise jumps."""
        return state.step == BID

    def chances(self, state: TinnersState) -> list[float]:
        errors = ERROR_WHILE_ACTING if state.step <= PUMP else ERROR_AFTERWARDS
        forecasts = [
            points + _points_to_come(state, player)
            for points, player in zip(state.scores(), state.seats, strict=True)
        ]
        return shares(forecasts, errors[state.round])

    def round_of(self, state: TinnersState) -> int:
        return state.round + 1

    def facts(self) -> dict[str, Any]:
        report = self.data.report(self.data.default)
        return report.facts if report else {}


def _drains_own_ore(state: TinnersState, area: int) -> bool:
    ground = state.ground
    own = area < len(ground.owner) and ground.owner[area] == state.actor
    return own and ground.tin[area] + ground.copper[area] > 0


def _bids(state: TinnersState, bids: list[int]) -> list[float]:
    """Jumping to a price that the rivals would have forced anyway loses next to nothing."""
    tops = [0]
    for player in state.seats:
        if player.bidding and player.seat != state.actor:
            theirs = state.clone()
            theirs.actor = player.seat
            tops.append(ActionRater(theirs).top_bid(state.area))
    rater = ActionRater(state)
    likely = min(round(RIVAL_BID_SHARE * max(tops)), rater.top_bid(state.area))
    gains = rater.gains_at_prices(state.area, [max(bid, likely) for bid in bids])
    return [
        0.0 if bid == DROP else gain - WASTE_PENALTY * (bid - state.high_bid - 1)
        for bid, gain in zip(bids, gains, strict=True)
    ]


def _points_to_come(state: TinnersState, player: Player) -> float:
    """The points still to come from what a player has now."""
    if state.step < ACT:  # There are no prices to plan with yet.
        return float(player.money)
    if state.step == INVEST and state.round == ROUNDS - 1:
        cost, points = state.board.costs[0], state.board.points[0][state.round]
        return 0.0 if player.passed else player.money // cost * points
    spent = player.time if state.step <= PUMP and not player.passed else MAX_TIME
    ore = ore_worth(state, player.tin, player.copper)
    planned = Valuation(state).value(mines_of(state, player.seat), player.money, ore, spent)
    return planned + POINTS_FOR_TIME * (MAX_TIME - spent) + POINTS_FOR_A_MINE * player.mines
