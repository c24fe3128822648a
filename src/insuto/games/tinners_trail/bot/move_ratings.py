"""Rules of thumb for the bots: what each move is worth, in points."""

from __future__ import annotations

from typing import Final

from insuto.games.tinners_trail.bot.position_value import (
    Mine,
    Valuation,
    mean,
    mine_at,
    mines_of,
    points_per_pound,
)
from insuto.games.tinners_trail.bot.weights import USUAL, Weights
from insuto.games.tinners_trail.rules.auction import DROP
from insuto.games.tinners_trail.rules.components import (
    ADIT,
    COPPER,
    CUBES,
    CUBES_IN_A_BOX,
    MAX_TIME,
    MINE_TIME,
    ROUNDS,
    TIN,
    TRAIN,
    WATER,
)
from insuto.games.tinners_trail.rules.investment import investors
from insuto.games.tinners_trail.rules.position import ACT, BID, INVEST, NOBODY, PUMP, Position
from insuto.games.tinners_trail.rules.prospecting import roll_changes
from insuto.games.tinners_trail.rules.sale import ore_worth
from insuto.games.tinners_trail.rules.time_track import is_last_player

POINTLESS: Final = -12.0
"""So low that even a bot that misjudges leaves such a move alone."""


def rate(weights: Weights, position: Position, moves: list[int]) -> list[float]:
    first = position.pending().first
    if position.step == INVEST:
        return [_investment(weights, position, move - first) for move in moves]
    if position.step not in (ACT, BID, PUMP):  # The prospector is early in the next round's order.
        return [new_mine(position, move - first).tin for move in moves]
    rater = ActionRater(position, weights)
    if position.step == BID:
        return rater.bids([move - first for move in moves])
    return [
        rater.action(move) if position.step == ACT else rater.pump(move - first) for move in moves
    ]


def new_mine(position: Position, area: int) -> Mine:
    """What a new mine in an area can be expected to hold."""
    mine = mine_at(position, area)
    if position.ground.is_empty(area):
        dice, changes = position.board.dice, roll_changes(position, area)
        mine.tin = mean(dice[TIN]) + changes[TIN]
        mine.copper = mean(dice[COPPER]) + changes[COPPER]
        mine.water = max(0.0, mean(dice[WATER]) + changes[WATER])
    return mine


class ActionRater:
    """Rates the moves of the action phase by how they change the actor's plan."""

    def __init__(self, position: Position, weights: Weights = USUAL) -> None:
        self.position = position
        self.weights = weights
        self.player = position.seats[position.actor]
        self.valuation = Valuation(position, weights)
        self.own = self._value(position, mines_of(position, position.actor), 0, 0)
        self.before = self.own - self._rival_penalty(position)
        self.likely_price = max(1, round(weights.likely_price[position.round]))

    def action(self, move: int) -> float:
        position, move_table, weights = self.position, self.position.moves, self.weights
        if move_table.auction.has(move):
            rivals = [p.money for p in position.seats if p is not self.player and p.may_bid()]
            richest = max([0, *rivals])
            price = min(self.player.money, self.likely_price, richest + 1)
            # The richer the site, the more of its worth the rivals will bid away.
            contested = richest > price
            share = weights.auction_margin[position.round] if contested else weights.uncontested
            edge = weights.richer * max(-10, min(10, self.player.money - richest))
            gain = self._gain_from_mine(move, price)
            return gain * share + weights.auction[position.round] + edge
        if move_table.passing.has(move):
            stopped = self._value(position, mines_of(position, position.actor), 0, MAX_TIME)
            place = 0.0 if is_last_player(position) else weights.passing[position.round]
            first = not position.order and position.round < ROUNDS - 1
            return stopped - self.own + place + (weights.first_to_pass if first else 0.0)
        if move < move_table.pumps.first and not self._touches_own_mine(move):
            return POINTLESS
        # Pieces on the display may be gone by the next turn, and ore in one's own mine will not.
        kind = self._kind(move)
        timing = weights.bonus_by_round[kind] * (position.round - 1)
        timing += weights.bonus_by_time[kind] * (self.player.time - 5)
        return self.gain(move) * weights.urgency[kind] + weights.action_bonus[kind] + timing

    def _kind(self, move: int) -> int:
        """The move's place in `weights.RATED_ACTIONS`."""
        move_table = self.position.moves
        if move < move_table.adit.first:
            return move_table.development_of(move)[0]
        later = [move_table.pumps.first, move_table.pasties.first, move_table.dig.first]
        return ADIT + len([first for first in later if move >= first])

    def gain(self, move: int) -> float:
        """What a move adds to the actor's net value, with any pumps that it takes put to use."""
        after = self._after(self.position, move)
        while after.step == PUMP:
            pumps = ActionRater(after, self.weights)
            choices = after.pending().choices(after)
            ratings = [pumps.pump(choice) for choice in choices]
            after.apply_unchecked(after.moves.pump.first + choices[ratings.index(max(ratings))])
        return self._net_value(after) - self.before

    def pump(self, area: int) -> float:
        position = self.position
        if area == len(position.board.areas):
            return POINTLESS / 2
        if position.ground.owner[area] != position.actor:
            return POINTLESS
        after = self._after(position, position.moves.pump.first + area)
        return self._net_value(after) - self.before

    def bids(self, sums: list[int]) -> list[float]:
        """Raise by the least, for as long as the mine is a better buy than the next best site."""
        position = self.position
        least = position.high_bid + 1
        gain = self.gains_at_prices(position.area, [min(least, self.player.money)])[0]
        return [0.0 if bid == DROP else gain - 1.5 * (bid - least) for bid in sums]

    def gains_at_prices(self, area: int, prices: list[int]) -> list[float]:
        """How much better a mine is, at each of these prices, than waiting for another site."""
        free = [
            n for n, owner in enumerate(self.position.ground.owner) if owner == NOBODY and n != area
        ]
        usual = min(self.player.money, self.likely_price)
        margin = self.weights.bid_margin[self.position.round]
        bonus = self.weights.bid[self.position.round]
        instead = margin * max([0.0] + [self._gain_from_mine(other, usual) for other in free])
        return [self._gain_from_mine(area, price) - instead + bonus for price in prices]

    def top_bid(self, area: int) -> int:
        """Where a bot in the actor's place would stop raising."""
        gains = self.gains_at_prices(area, list(range(1, self.player.money + 1)))
        top = 0
        while top < len(gains) and gains[top] > 0.0:
            top += 1
        return top

    def _gain_from_mine(self, area: int, price: int) -> float:
        mines = [*mines_of(self.position, self.player.seat), new_mine(self.position, area)]
        position, weights = self.position, self.weights
        neighbours = len(position.board.areas[area].neighbours)
        bonus = weights.mine_held[position.round] * self.player.mines
        bonus += weights.neighbour * neighbours
        bonus += weights.late_mine * (self.player.time - 3)
        bonus += weights.unsurveyed if position.ground.is_empty(area) else 0.0
        gain = self._value(position, mines, price, MINE_TIME) - self.own
        return gain + bonus - weights.price_penalty * price

    def _touches_own_mine(self, move: int) -> bool:
        position = self.position
        if position.moves.adit.has(move):
            areas = list(position.moves.pairs[move - position.moves.adit.first])
        else:
            kind, area = position.moves.development_of(move)
            areas = [area, *position.board.areas[area].neighbours] if kind == TRAIN else [area]
        return any(position.ground.owner[area] == position.actor for area in areas)

    def _after(self, position: Position, move: int) -> Position:
        after = position.clone()
        assert isinstance(after, Position)
        after.apply_unchecked(move)
        return after

    def _value(self, position: Position, mines: list[Mine], price: int, time: int) -> float:
        """The actor's worth in points with these mines, after paying a price and some time."""
        player = position.seats[self.player.seat]
        spent = MAX_TIME if is_last_player(position) else player.time + time
        ore = ore_worth(position, player.tin, player.copper)
        return self.valuation.value(mines, player.money - price, ore, spent)

    def _net_value(self, position: Position) -> float:
        mines = mines_of(position, self.player.seat)
        return self._value(position, mines, 0, 0) - self._rival_penalty(position)

    def _rival_penalty(self, position: Position) -> float:
        rivals = 0.0
        for area, owner in enumerate(position.ground.owner):
            if owner != NOBODY and owner != self.player.seat:
                rivals += self.valuation.later(mine_at(position, area))
        return self.weights.rivalry * rivals


def _investment(weights: Weights, position: Position, row: int) -> float:
    player = position.seats[position.actor]
    if row == len(position.board.costs):
        return _value_of_keeping(weights, position, player.money)
    room = [
        CUBES_IN_A_BOX - len(investors(position, n, position.round))
        for n in range(len(position.board.costs))
    ]
    cubes = CUBES - len(player.investments)
    # Take the dear boxes first, since rivals may fill them.
    value = _value_of_buying(weights, position, row, len(room) - 1, player.money, cubes, room)
    return value + 0.01 * row


def _value_of_buying(
    weights: Weights,
    position: Position,
    row: int,
    top: int,
    money: int,
    cubes: int,
    room: list[int],
) -> float:
    """The most that comes of buying a box in this row and then perhaps others, up to row `top`."""
    costs = position.board.costs
    money -= costs[row]
    room[row] -= 1
    best = _value_of_keeping(weights, position, money)
    for then in range(top + 1):
        if cubes > 1 and room[then] > 0 and costs[then] <= money <= costs[then] * 5:
            value = _value_of_buying(weights, position, then, then, money, cubes - 1, room)
            best = max(best, value)
    room[row] += 1
    later_rounds = ROUNDS - 1 - position.round
    scarcity = 0 if cubes > 3 * later_rounds else 1 if cubes > 2 * later_rounds else 2
    cube = weights.cube[scarcity] if later_rounds else 0.02
    return best + position.board.points[row][position.round] - cube


def _value_of_keeping(weights: Weights, position: Position, money: int) -> float:
    rate = points_per_pound(position, position.round + 1)
    reserve = weights.reserve[position.round] + weights.reserve_a_mine * (
        position.seats[position.actor].mines - 2
    )
    return rate * (money + weights.kept[position.round] * min(float(money), reserve))
