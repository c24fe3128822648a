"""The moves of Tinners' Trail as the master's networks see them."""

from __future__ import annotations

from typing import Final

from insuto.games.tinners_trail.bot.move_ratings import POINTLESS, new_mine
from insuto.games.tinners_trail.bot.pruning import is_useless
from insuto.games.tinners_trail.rules.components import (
    ADIT,
    COPPER,
    DEVELOPMENT_TIME,
    SHORT_TIME,
    TIN,
)
from insuto.games.tinners_trail.rules.investment import investors
from insuto.games.tinners_trail.rules.position import (
    ACT,
    BID,
    INVEST,
    NOBODY,
    NOWHERE,
    PUMP,
    Position,
)
from insuto.kernel.interfaces.encoder import Choices, Inputs, best_rated

# The kinds of action. The four developments come first.
PUMPS: Final = ADIT + 1
PASTIES: Final = ADIT + 2
PASSING: Final = ADIT + 3
DIG: Final = ADIT + 4
AUCTION: Final = ADIT + 5
PER_KIND: Final = [1, 1, 1, 1, 1, 1, 1, 2, 3]
"""How many actions of each kind are shortlisted."""
MARGIN: Final = 16.0
RAISES: Final = 3
KINDS_OF_STEP: Final = {ACT: "act", BID: "bid", INVEST: "invest", PUMP: "pump"}


def site_profit(position: Position, area: int) -> float:
    """A rough figure for the pounds in an area's ore."""
    mine = new_mine(position, area)
    water = max(0.0, mine.water - 0.5)
    return mine.tin * max(0.5, 5.5 - water) + mine.copper * max(0.5, 6.5 - water)


def write_site(position: Position, area: int, out: Inputs) -> None:
    mine, there = new_mine(position, max(0, area)), area != NOWHERE
    out.amount(site_profit(position, area) if there else 0.0, 0.0, 48.0)
    out.count(int(mine.tin + 0.5) if there else 0, 6)
    out.count(int(mine.copper + 0.5) if there else 0, 6)
    out.count(int(mine.water + 0.5) if there else 0, 6)
    out.count(int(mine.capacity) - 2 if there else 0, 3)
    out.flag(there and position.board.areas[area].coastal)
    out.flag(there and position.ground.is_empty(area))


class TinnersChoices(Choices):
    def __init__(self, position: Position, moves: list[int], ratings: list[float]) -> None:
        super().__init__(KINDS_OF_STEP.get(position.step, "prospect"), moves, ratings)
        self.position: Final = position

    def shortlist(self) -> list[int]:
        position, ratings = self.position, self.ratings
        every = list(range(len(self.moves)))
        if position.step == BID:
            return every[: RAISES + int(position.high_bidder != NOBODY)]
        if position.step == INVEST:  # Of the boxes that begin one plan, the dearest comes first.
            boxes = best_rated(ratings, every[:-1], 4, MARGIN, 0.1)
            return [*boxes, every[-1]]
        if position.step == PUMP:
            return best_rated(ratings, every, 2, 3.0)
        if position.step != ACT:
            return best_rated(ratings, every, 4, MARGIN, -1.0)
        floor = max(max(ratings) - MARGIN, POINTLESS)
        by_kind: list[list[int]] = [[] for _ in PER_KIND]
        for index, move in enumerate(self.moves):
            kind = self._kind(move)
            if kind == PASSING or (ratings[index] > floor and not is_useless(position, move)):
                by_kind[kind].append(index)
        return [
            index
            for kind, among in enumerate(by_kind)
            for index in best_rated(ratings, among, PER_KIND[kind], MARGIN)
        ]

    def _kind(self, move: int) -> int:
        table = self.position.moves
        if table.auction.has(move):
            return AUCTION
        if move < table.adit.first:
            return table.development_of(move)[0]
        if move < table.pasties.first:
            return ADIT if table.adit.has(move) else PUMPS
        return PASTIES if table.pasties.has(move) else PASSING if table.passing.has(move) else DIG

    def write(self, index: int, out: Inputs) -> None:
        position, move = self.position, self.moves[index]
        choice, money = move - position.pending().first, position.seats[position.actor].money
        out.amount(self.ratings[index], -12.0, 20.0)
        if position.step == ACT:
            self._write_action(move, out)
        elif position.step == BID:
            rivals = [p.money for p in position.seats if p.bidding and p.seat != position.actor]
            out.kind(choice - position.high_bid if choice else 0, RAISES + 1)
            out.count(choice, 24)
            out.count(money - choice, 24)
            out.count(len([each for each in rivals if each > choice]) if choice else 0, 3)
            out.lead(max([0, *rivals]) - choice if choice else 0, 4)
        elif position.step == INVEST:
            costs = position.board.costs
            stops = choice == len(costs)
            out.kind(-1 if stops else choice, 8)
            out.count((money if stops else money - costs[choice]) // 2, 30)
            out.count(0 if stops else len(investors(position, choice, position.round)), 1)
        elif position.step != PUMP:
            write_site(position, choice, out)
            self._write_neighbours(choice, out)

    def _write_action(self, move: int, out: Inputs) -> None:
        position, table, kind = self.position, self.position.moves, self._kind(move)
        player, ground = position.seats[position.actor], position.ground
        area, tin, copper, time = NOWHERE, 0, 0, SHORT_TIME
        if kind == AUCTION:
            area, time = move - table.auction.first, 0
        elif kind < ADIT:
            area, time = table.development_of(move)[1], DEVELOPMENT_TIME[kind]
        elif kind == ADIT:
            one, other = table.pairs[move - table.adit.first]
            area, time = one if ground.owner[one] == player.seat else other, DEVELOPMENT_TIME[kind]
        elif kind == DIG:
            area, tin, copper = table.dig_of(move)
        cost = (tin + copper) * ground.water[area]
        takings = tin * position.price(TIN) + copper * position.price(COPPER)
        out.kind(kind, len(PER_KIND))
        out.count(move - table.pumps.first + 1 if kind == PUMPS else 0, 4)
        out.count(player.time + time, 10)
        out.count(player.money - cost, 20)
        out.count((takings - cost) // 2, 20)
        out.count(tin, 5)
        out.count(copper, 5)
        write_site(position, area, out)
        self._write_neighbours(area, out)

    def _write_neighbours(self, area: int, out: Inputs) -> None:
        position = self.position
        near = [] if area == NOWHERE else position.board.areas[area].neighbours
        owners = [position.ground.owner[each] for each in near]
        out.count(owners.count(position.actor), 3)
        out.count(owners.count(NOBODY), 4)
