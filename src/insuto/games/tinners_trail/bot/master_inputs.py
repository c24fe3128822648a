"""A seat of Tinners' Trail as the master's networks see it."""

from __future__ import annotations

from typing import Final

from insuto.games.tinners_trail.bot.evaluator import TinnersEvaluator
from insuto.games.tinners_trail.bot.master_moves import TinnersChoices, site_profit, write_site
from insuto.games.tinners_trail.bot.position_value import Mine, mines_of
from insuto.games.tinners_trail.rules.components import COPPER, CUBES, MINES, ROUNDS, TIN
from insuto.games.tinners_trail.rules.position import (
    BID,
    ENDED,
    NOBODY,
    NOWHERE,
    Player,
    Position,
)
from insuto.games.tinners_trail.rules.sale import ore_worth
from insuto.games.tinners_trail.rules.scoring import points_by_round
from insuto.kernel.game import Setup
from insuto.kernel.interfaces.encoder import Choices, Encoder, Inputs
from insuto.kernel.interfaces.evaluator import Evaluator
from insuto.kernel.state import State

MAX_DIGS: Final = 4
LATER_TIN: Final = 5.5
LATER_COPPER: Final = 6.5


class TinnersEncoder(Encoder):
    def __init__(self, setup: Setup, evaluator: Evaluator | None) -> None:
        super().__init__(evaluator)
        assert isinstance(evaluator, TinnersEvaluator)
        self.ratings: Final = evaluator

    def choices(self, state: State, moves: list[int]) -> Choices:
        assert isinstance(state, Position)
        return TinnersChoices(state, moves, self.ratings.rate(state, moves))

    def points(self, state: State, seat: int) -> float:
        """Money and dug ore count at this round's best rate, so that investing changes little."""
        assert isinstance(state, Position)
        player, board = state.seats[seat], state.board
        pounds = player.money + ore_worth(state, player.tin, player.copper)
        rate = board.points[-1][state.round] / board.costs[-1]
        return sum(points_by_round(state, player)) + rate * pounds

    def write_seat(self, state: State, seat: int, out: Inputs) -> None:
        assert isinstance(state, Position)
        player = state.seats[seat]
        out.kind(state.round, ROUNDS)
        out.flag(state.players == 3)
        out.kind(state.step, ENDED)
        out.flag(state.actor == seat)
        out.count(state.price(TIN), 8)
        out.count(state.price(COPPER) // 2, 5)
        for count in state.display:
            out.count(count, 3)
        out.count(max(state.stacks) if state.stacks else 0, 4)
        _write_player(state, player, out)
        _write_mines(state, seat, out)
        _write_rivals(state, player, out)
        _write_sites(state, player, out)


def _write_player(position: Position, player: Player, out: Inputs) -> None:
    means = player.money + ore_worth(position, player.tin, player.copper)
    out.count(player.money, 24)
    out.count(means // 2, 16)
    out.count(means // 5, 24)
    out.count(player.time, 10)
    out.flag(player.passed)
    out.flag(player.may_bid())
    out.count(position.order.index(player.seat) + 1 if player.seat in position.order else 0, 4)
    out.count(player.mines, MINES)
    out.count(len(player.investments), CUBES)


def _write_mines(position: Position, seat: int, out: Inputs) -> None:
    """The best digs at today's prices, and at usual ones as the mines are and once improved."""
    mines = mines_of(position, seat)
    now = _digs(mines, float(position.price(TIN)), float(position.price(COPPER)), 0.0, 0.0)
    player = position.seats[seat]
    time = 0 if player.passed else 10 - player.time
    out.amount(sum(now[:time], 0.0), 0.0, 120.0, 24)
    out.amount(sum(now[:1], 0.0), 0.0, 40.0)
    out.amount(sum(now[1:3], 0.0), 0.0, 48.0)
    for drained, enlarged in [(0.0, 0.0), (2.0, 1.0)]:
        later = _digs(mines, LATER_TIN, LATER_COPPER, drained, enlarged)
        out.amount(sum(later[:3], 0.0), 0.0, 72.0, 24)
        out.amount(sum(later[3:7], 0.0), 0.0, 64.0)
        out.amount(sum(later[7:], 0.0), 0.0, 40.0, 10)
    tin = copper = water = room = 0.0
    for mine in mines:
        tin += mine.tin
        copper += mine.copper
        water += mine.water * (mine.tin + mine.copper)
        room += mine.capacity * (mine.tin + mine.copper)
    out.count(int(tin), 16)
    out.count(int(copper), 16)
    out.amount(water / max(1.0, tin + copper), 0.0, 6.0, 12)
    out.amount(room / max(1.0, tin + copper), 2.0, 5.0, 6)


def _digs(
    mines: list[Mine], tin_price: float, copper_price: float, drained: float, enlarged: float
) -> list[float]:
    """The profit of each dig that the mines allow, the best first."""
    profits: list[float] = []
    for mine in mines:
        left = Mine(mine.tin, mine.copper, max(0.0, mine.water - drained), mine.capacity + enlarged)
        for _ in range(MAX_DIGS):
            ore, water = left.tin + left.copper, left.water
            profit = left.dig(tin_price, copper_price, 1000.0)
            profit -= (ore - left.tin - left.copper) * water
            if profit <= 0.0:
                break
            profits.append(profit)
    profits.sort()
    profits.reverse()
    return profits


def _write_rivals(position: Position, player: Player, out: Inputs) -> None:
    richest = second = bidders = active = mines = earlier = 0
    earliest = 10
    for rival in position.seats:
        if rival is player:
            continue
        mines += rival.mines
        if not rival.passed:
            active += 1
            earliest = min(earliest, rival.time)
            earlier += int(rival.time <= player.time)
        if rival.bidding if position.step == BID else rival.may_bid():
            bidders += 1
            second = max(second, min(richest, rival.money))
            richest = max(richest, rival.money)
    out.count(richest, 24)
    out.count(second, 16)
    out.lead(player.money - richest, 8)
    out.count(bidders, 3)
    out.count(active, 3)
    out.count(earlier, 3)
    out.lead(player.time - earliest, 4)
    out.count(mines, 14)
    out.count(sum([rival.money for rival in position.seats if rival is not player]) // 5, 16)


def _write_sites(position: Position, player: Player, out: Inputs) -> None:
    """The areas that are still to be had, and the one being auctioned."""
    ground = position.ground
    best = second = 0.0
    known = 0
    for area, owner in enumerate(ground.owner):
        if owner == NOBODY and area != position.area and not ground.has_no_cubes(area):
            profit = site_profit(position, area)
            known += 1
            second = max(second, min(best, profit))
            best = max(best, profit)
    out.amount(best, 0.0, 48.0, 12)
    out.amount(second, 0.0, 48.0, 12)
    out.count(known, 7)
    bidding = position.step == BID and player.bidding
    leading = position.high_bidder == player.seat
    out.kind(int(leading) if bidding else -1, 2)
    out.count(position.high_bid if bidding else 0, 20)
    write_site(position, position.area if bidding else NOWHERE, out)
