"""Rules of thumb for the bots: what each move is worth, in points."""

from __future__ import annotations

from typing import Final

from insuto.games.tinners_trail.bot.position_value import (
    Outlook,
    Pit,
    mean,
    pit_at,
    pits_of,
    points_a_pound,
)
from insuto.games.tinners_trail.bot.weights import USUAL, Weights
from insuto.games.tinners_trail.rules.actions import development_of
from insuto.games.tinners_trail.rules.auction import DROP
from insuto.games.tinners_trail.rules.components import (
    ADIT,
    CUBES,
    CUBES_IN_A_BOX,
    MAX_TIME,
    MINE_TIME,
    ROUNDS,
    TRAIN,
)
from insuto.games.tinners_trail.rules.investment import investors, worth
from insuto.games.tinners_trail.rules.position import ACT, BID, INVEST, NOBODY, PUMP, Position
from insuto.games.tinners_trail.rules.prospecting import roll_changes
from insuto.games.tinners_trail.rules.time_track import is_last

POINTLESS: Final = -12.0
"""So low that even a bot that misjudges leaves such a move alone."""


def rate(w: Weights, game: Position, moves: list[int]) -> list[float]:
    first = game.pending().first
    if game.step == INVEST:
        return [_investment(w, game, move - first) for move in moves]
    if game.step not in (ACT, BID, PUMP):  # The prospector is early in the next round's order.
        return [_fresh_pit(game, move - first).tin for move in moves]
    judge = Judge(game, w)
    if game.step == BID:
        return judge.bids([move - first for move in moves])
    return [judge.action(move) if game.step == ACT else judge.pump(move - first) for move in moves]


def _fresh_pit(game: Position, area: int) -> Pit:
    """What a new mine in an area can be expected to hold."""
    pit = pit_at(game, area)
    if game.ground.is_empty(area):
        dice, changes = game.board.dice, roll_changes(game, area)
        pit.tin = mean(dice[0]) + changes[0]
        pit.copper = mean(dice[1]) + changes[1]
        pit.water = max(0.0, mean(dice[2]) + changes[2])
    return pit


class Judge:
    """Rates the moves of the action phase by how they change the actor's plan."""

    def __init__(self, game: Position, w: Weights = USUAL) -> None:
        self.game = game
        self.w = w
        self.player = game.seats[game.actor]
        self.outlook = Outlook(game, w)
        self.own = self._value(game, pits_of(game, game.actor), 0, 0)
        self.before = self.own - self._grudge(game)
        self.likely_price = max(1, round(w.likely_price[game.round]))

    def action(self, move: int) -> float:
        game, verbs, w = self.game, self.game.moves, self.w
        if verbs.auction.has(move):
            rivals = [p.money for p in game.seats if p is not self.player and p.may_bid()]
            richest = max([0, *rivals])
            price = min(self.player.money, self.likely_price, richest + 1)
            # The richer the site, the more of its worth the rivals will bid away.
            share = w.auction_margin[game.round] if richest > price else w.uncontested
            edge = w.richer * max(-10, min(10, self.player.money - richest))
            return self._mine(move, price) * share + w.auction[game.round] + edge
        if verbs.passing.has(move):
            stopped = self._value(game, pits_of(game, game.actor), 0, MAX_TIME)
            place = 0.0 if is_last(game) else w.passing[game.round]
            first = not game.order and game.round < ROUNDS - 1
            return stopped - self.own + place + (w.first_to_pass if first else 0.0)
        if move < verbs.pumps.first and not self._touches_own_mine(move):
            return POINTLESS
        # Pieces on the display may be gone by the next turn, and ore in one's own mine will not.
        kind = self._kind(move)
        timing = w.late_liking[kind] * (game.round - 1) + w.haste[kind] * (self.player.time - 5)
        return self.gain(move) * w.urgency[kind] + w.liking[kind] + timing

    def _kind(self, move: int) -> int:
        """The move's place in `weights.WORKS`."""
        verbs = self.game.moves
        if move < verbs.adit.first:
            return development_of(self.game, move)[0]
        later = [verbs.pumps.first, verbs.pasties.first, verbs.dig.first]
        return ADIT + len([first for first in later if move >= first])

    def gain(self, move: int) -> float:
        """What a move adds to the actor's standing, with any pumps that it takes put to use."""
        after = self._after(self.game, move)
        while after.step == PUMP:
            pumps = Judge(after, self.w)
            choices = after.pending().choices(after)
            ratings = [pumps.pump(choice) for choice in choices]
            after.apply_unchecked(after.moves.pump.first + choices[ratings.index(max(ratings))])
        return self._standing(after) - self.before

    def pump(self, area: int) -> float:
        game = self.game
        if area == len(game.board.areas):
            return POINTLESS / 2
        if game.ground.owner[area] != game.actor:
            return POINTLESS
        return self._standing(self._after(game, game.moves.pump.first + area)) - self.before

    def bids(self, sums: list[int]) -> list[float]:
        """Raise by the least, for as long as the mine is a better buy than the next best site."""
        game = self.game
        least = game.high_bid + 1
        gain = self.bargains(game.area, [min(least, self.player.money)])[0]
        return [0.0 if bid == DROP else gain - 1.5 * (bid - least) for bid in sums]

    def bargains(self, area: int, prices: list[int]) -> list[float]:
        """How much better a mine is, at each of these prices, than waiting for another site."""
        free = [
            n for n, owner in enumerate(self.game.ground.owner) if owner == NOBODY and n != area
        ]
        usual = min(self.player.money, self.likely_price)
        margin, eagerness = self.w.bid_margin[self.game.round], self.w.bid[self.game.round]
        instead = margin * max([0.0] + [self._mine(other, usual) for other in free])
        return [self._mine(area, price) - instead + eagerness for price in prices]

    def top_bid(self, area: int) -> int:
        """Where a bot in the actor's place would stop raising."""
        gains = self.bargains(area, list(range(1, self.player.money + 1)))
        top = 0
        while top < len(gains) and gains[top] > 0.0:
            top += 1
        return top

    def _mine(self, area: int, price: int) -> float:
        pits = [*pits_of(self.game, self.player.seat), _fresh_pit(self.game, area)]
        game, w = self.game, self.w
        neighbours = len(game.board.areas[area].neighbours)
        setting = w.mine_held[game.round] * self.player.mines + w.neighbour * neighbours
        setting += w.late_mine * (self.player.time - 3)
        setting += w.unsurveyed if game.ground.is_empty(area) else 0.0
        return self._value(game, pits, price, MINE_TIME) - self.own + setting - w.dearness * price

    def _touches_own_mine(self, move: int) -> bool:
        game = self.game
        if game.moves.adit.has(move):
            areas = list(game.moves.pairs[move - game.moves.adit.first])
        else:
            kind, area = development_of(game, move)
            areas = [area, *game.board.areas[area].neighbours] if kind == TRAIN else [area]
        return any(game.ground.owner[area] == game.actor for area in areas)

    def _after(self, game: Position, move: int) -> Position:
        after = game.clone()
        assert isinstance(after, Position)
        after.apply_unchecked(move)
        return after

    def _value(self, game: Position, pits: list[Pit], price: int, time: int) -> float:
        """The actor's prospects with these mines, after paying a price and spending some time."""
        player = game.seats[self.player.seat]
        spent = MAX_TIME if is_last(game) else player.time + time
        ore = worth(game, player.tin, player.copper)
        return self.outlook.value(pits, player.money - price, ore, spent)

    def _standing(self, game: Position) -> float:
        return self._value(game, pits_of(game, self.player.seat), 0, 0) - self._grudge(game)

    def _grudge(self, game: Position) -> float:
        rivals = 0.0
        for area, owner in enumerate(game.ground.owner):
            if owner != NOBODY and owner != self.player.seat:
                rivals += self.outlook.later(pit_at(game, area))
        return self.w.rivalry * rivals


def _investment(w: Weights, game: Position, row: int) -> float:
    player = game.seats[game.actor]
    if row == len(game.board.costs):
        return _kept(w, game, player.money)
    room = [
        CUBES_IN_A_BOX - len(investors(game, n, game.round)) for n in range(len(game.board.costs))
    ]
    cubes = CUBES - len(player.investments)
    # Take the dear boxes first, since rivals may fill them.
    return _spend(w, game, row, len(room) - 1, player.money, cubes, room) + 0.01 * row


def _spend(
    w: Weights, game: Position, row: int, top: int, money: int, cubes: int, room: list[int]
) -> float:
    """The most that comes of buying a box in this row and then perhaps others, up to row `top`."""
    costs = game.board.costs
    money -= costs[row]
    room[row] -= 1
    best = _kept(w, game, money)
    for then in range(top + 1):
        if cubes > 1 and room[then] > 0 and costs[then] <= money <= costs[then] * 5:
            best = max(best, _spend(w, game, then, then, money, cubes - 1, room))
    room[row] += 1
    later_rounds = ROUNDS - 1 - game.round
    scarcity = 0 if cubes > 3 * later_rounds else 1 if cubes > 2 * later_rounds else 2
    cube = w.cube[scarcity] if later_rounds else 0.02
    return best + game.board.points[row][game.round] - cube


def _kept(w: Weights, game: Position, money: int) -> float:
    rate = points_a_pound(game, game.round + 1)
    reserve = w.reserve[game.round] + w.reserve_a_mine * (game.seats[game.actor].mines - 2)
    return rate * (money + w.kept[game.round] * min(float(money), reserve))
