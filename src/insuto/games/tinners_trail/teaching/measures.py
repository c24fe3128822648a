"""What two moves are compared by."""

from __future__ import annotations

from insuto.games.tinners_trail.bot.move_ratings import rate
from insuto.games.tinners_trail.bot.position_value import Valuation, mines_of, points_per_pound
from insuto.games.tinners_trail.rules.components import CUBES, DEVELOPMENTS, ROUNDS
from insuto.games.tinners_trail.rules.position import ACT, BID, INVEST, PUMP, Position
from insuto.games.tinners_trail.rules.time_track import is_last_player
from insuto.games.tinners_trail.teaching import outlook
from insuto.kernel.interfaces.coach import Measure

WORKING_MONEY = 15
"""About what a round's auctions and digging need in hand."""


def measures(position: Position, move: int, price: int | None = None) -> list[Measure]:
    """`price` is what the mine of an auction is taken to cost, if not its likely price."""
    choice = move - position.pending().first
    if position.step in (ACT, PUMP):
        return _action(position, move, price)
    if position.step == BID:
        return _bid(position, choice)
    if position.step == INVEST:
        return _investment(position, choice)
    if position.text(move).startswith("prospect"):
        mine = outlook.site(position, choice)
        return [
            Measure("site-ore", "TT-64", round(mine.tin + mine.copper, 1), 0.5),
            Measure("site-water", "TT-64", round(mine.water, 1), -0.5),
        ]
    return []


def _action(position: Position, move: int, price: int | None) -> list[Measure]:
    seat, verb, valuation = position.actor, position.text(move).split()[0], Valuation(position)
    after, found = position, []
    if verb == "pass":
        ahead = outlook.as_it_is(position, passing=True)
        if not is_last_player(position):
            found.append(Measure("passes-now", "TT-54", 1, 1.0))
    elif verb == "auction":
        area = move - position.moves.auction.first
        ahead = outlook.with_mine(position, area, price or outlook.likely_price(position, area))
        found.append(Measure("may-be-outbid", "TT-31", int(is_contested(position)), -0.5))
    else:
        after = outlook.after_action(position, move)
        ahead = outlook.outlook_of(after, seat)
    if verb in (*DEVELOPMENTS, "pumps") and not is_last_player(position):
        found.append(Measure("takes-piece", "TT-42", 1, 1.0))
    rivals = [
        mine for each in range(position.players) if each != seat for mine in mines_of(after, each)
    ]
    return [
        *found,
        Measure("sale", "TT-57", ahead.sale, valuation.rate),
        Measure("later", "TT-41", ahead.later, valuation.later_rate),
        Measure("rivals", "TT-82", outlook.profit_later(valuation, rivals), -0.2),
    ]


def is_contested(position: Position) -> bool:
    return any(p.money > 1 and p.may_bid() for p in position.seats if p.seat != position.actor)


def _bid(position: Position, bid: int) -> list[Measure]:
    """Dropping out is a bid of 0."""
    profit = outlook.clears(position, position.area, bid) if bid else 0
    return [
        Measure("clears", "TT-31", profit, 0.5),
        Measure("cash", "TT-79", position.seats[position.actor].money - bid, 0.1),
    ]


def investments(position: Position, row: int) -> list[int]:
    """This row, and those that the expert's rule of thumb would buy next if no rival took them."""
    trial, seat, rows = position.clone(), position.actor, []
    assert isinstance(trial, Position)
    while row < len(position.board.costs):
        rows.append(row)
        trial.apply(trial.pending().first + row)
        trial.actor = seat
        moves = trial.legal_moves()
        ratings = rate(outlook.expert(position.setup.game), trial, moves)
        row = moves[ratings.index(max(ratings))] - trial.pending().first
    return rows


def _investment(position: Position, row: int) -> list[Measure]:
    board, player = position.board, position.seats[position.actor]
    rows = investments(position, row)
    points = [board.points[each][position.round] for each in rows]
    kept = player.money - sum(board.costs[each] for each in rows)
    found = [
        Measure("points", "TT-59", sum(points), 1.0),
        Measure("points-at-risk", "TT-61", sum(points[1:]), -0.05),
    ]
    if position.round < ROUNDS - 1:
        found += [
            Measure("kept", "TT-65", kept, points_per_pound(position, position.round + 1)),
            Measure("short", "TT-65", max(0, WORKING_MONEY - kept), -0.5),
            Measure("cubes", "TT-62", CUBES - len(player.investments) - len(rows), 1.0),
        ]
    return found
