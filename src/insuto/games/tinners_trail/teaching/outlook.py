"""What a player's round comes to in pounds, if they go on to dig whatever pays."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from insuto.games.tinners_trail.bot.move_ratings import ActionRater, rate
from insuto.games.tinners_trail.bot.position_value import Mine, Valuation, mean, mine_at, mines_of
from insuto.games.tinners_trail.bot.pruning import leaves_too_little
from insuto.games.tinners_trail.bot.weights import USUAL, Weights
from insuto.games.tinners_trail.rules.components import (
    COPPER,
    MAX_TIME,
    MINE_TIME,
    PASTY_MONEY,
    TIN,
    WATER,
)
from insuto.games.tinners_trail.rules.position import NOBODY, PUMP, Position
from insuto.games.tinners_trail.rules.prospecting import roll_changes
from insuto.games.tinners_trail.rules.sale import ore_worth
from insuto.games.tinners_trail.rules.time_track import is_last_player
from insuto.kernel.game import Game
from insuto.kernel.interfaces.coach import expert_weights

RIVAL_BID_SHARE = 0.7
"""How far a rival can be expected to bid, as a share of where a bot would stop."""


class Outlook(NamedTuple):
    sale: int
    """The money in hand once this round's ore is sold."""
    later: int
    """The profit left in the player's mines, at the usual prices of later rounds."""


@cache
def expert(game: Game) -> Weights:
    return Weights(expert_weights(game))


def _keenest_bid(position: Position, area: int) -> int:
    """The most that the expert would bid for an area by its rule of thumb."""
    top = ActionRater(position, expert(position.setup.game)).top_bid(area)
    while top and leaves_too_little(position, top):
        top -= 1
    return top


def likely_price(position: Position, area: int) -> int:
    """What the actor should expect to pay for an area."""
    rivals = [p.money for p in position.seats if p.seat != position.actor and p.may_bid()]
    usual = max(ActionRater(position).likely_price, RIVAL_BID_SHARE * _keenest_bid(position, area))
    most = min(position.seats[position.actor].money, max(rivals, default=0) + 1)
    return max(1, min(most, round(usual)))


def site(position: Position, area: int) -> Mine:
    """What an area holds, or for an empty one the mean of what the dice will put there."""
    mine = mine_at(position, area)
    if position.ground.is_empty(area):
        dice, changes = position.board.dice, roll_changes(position, area)
        mine.tin = mean(dice[TIN]) + changes[TIN]
        mine.copper = mean(dice[COPPER]) + changes[COPPER]
        mine.water = mean([max(0, face + changes[WATER]) for face in dice[WATER]])
    return mine


def as_it_is(position: Position, passing: bool = False) -> Outlook:
    seat = position.actor
    time = 0 if passing else _time_left(position, seat)
    return dig_what_pays(position, seat, mines_of(position, seat), 0, time)


def with_mine(position: Position, area: int, price: int) -> Outlook:
    seat = position.actor
    mines = [*mines_of(position, seat), site(position, area)]
    return dig_what_pays(position, seat, mines, price, _time_left(position, seat) - MINE_TIME)


def clears(position: Position, area: int, price: int) -> int:
    """How many pounds better off a mine makes the actor in the end, after its price and time."""
    return sum(with_mine(position, area, price)) - sum(as_it_is(position))


def best_other_site(position: Position, on_sale: int) -> int | None:
    """Of the free areas but the one on sale, the one that would clear most."""
    owners = enumerate(position.ground.owner)
    free = [area for area, owner in owners if owner == NOBODY and area != on_sale]
    return max(free, key=lambda area: clears(position, area, 1), default=None)


def after_action(position: Position, move: int) -> Position:
    """The position after a move, with any pumps that it leaves in hand put to their best use."""
    after = position.clone()
    assert isinstance(after, Position)
    after.apply(move)
    while after.step == PUMP:
        moves = after.legal_moves()
        ratings = rate(USUAL, after, moves)
        after.apply(moves[ratings.index(max(ratings))])
    return after


def outlook_of(position: Position, seat: int) -> Outlook:
    return dig_what_pays(position, seat, mines_of(position, seat), 0, _time_left(position, seat))


def profit_later(valuation: Valuation, mines: list[Mine]) -> int:
    points = valuation.later_rate
    return round(sum(map(valuation.later, mines)) / points) if points else 0


def _time_left(position: Position, seat: int) -> int:
    """TT-56: the last player in the round has one more action, and then none."""
    left = MAX_TIME - position.seats[seat].time
    return min(left, int(not position.last_action_taken)) if is_last_player(position) else left


def dig_what_pays(
    position: Position, seat: int, mines: list[Mine], price: int, time: int
) -> Outlook:
    """Each time point goes on the best dig, or on pasties if the ore is better left for later."""
    valuation, player = Valuation(position), position.seats[seat]
    cash, ore = float(player.money - price), float(ore_worth(position, player.tin, player.copper))
    for _ in range(time):
        best, best_gain = None, PASTY_MONEY * valuation.rate
        for number, mine in enumerate(mines):
            dug = mine.clone()
            takings = dug.dig(valuation.tin, valuation.copper, cash)
            cost = dug.cost_since(mine)
            gain = (takings - cost) * valuation.rate + valuation.later(dug) - valuation.later(mine)
            if gain > best_gain:
                best, best_gain = (number, dug, takings, cost), gain
        if best is None:
            cash += PASTY_MONEY
        else:
            number, mines[best[0]], takings, cost = best
            cash, ore = cash - cost, ore + takings
    return Outlook(round(cash + ore), profit_later(valuation, mines))
