"""What a company's links, engine and cash are worth to it, in points."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.bot.delivery_reach import Hauls, best_haul
from insuto.games.age_of_steam.bot.weights import USUAL, Weights
from insuto.games.age_of_steam.rules.components import (
    COLUMNS,
    FIRST_BOX,
    INCOME_POINTS,
    MAX_ENGINE,
    MAX_SHARES,
    NEW_CITY_COLOUR,
    NONE,
    NUMBERED_COLUMNS,
    SHARE_CASH,
    SHARE_POINTS,
)
from insuto.games.age_of_steam.rules.goods import city_of
from insuto.games.age_of_steam.rules.network import Link
from insuto.games.age_of_steam.rules.position import MOVE, ROUTE, Position

HORIZON: Final = 3
"""How many rounds after this one have their deliveries planned."""
USUAL_SPENDING: Final = 7
"""The dollars that a company is expected to spend in a round, apart from its expenses."""
BANKRUPTCY: Final = 80.0
"""What going bankrupt costs, in points."""
UNSEEN_LINKS: Final = 2
"""By how many links the expert trusts its longest line to grow, given the rounds to do it."""


class Valuation:
    """Estimates one company's future. By default it is the company whose turn it is."""

    def __init__(self, position: Position, seat: int = NONE, weights: Weights = USUAL) -> None:
        self.weights: Final = weights
        company = position.company() if seat == NONE else position.companies[seat]
        self.position: Final = position
        self.company: Final = company
        self.links: Final = position.network.links_of(company.seat)
        self.rounds_left: Final = position.options.rounds - position.round
        """How many rounds follow this one."""
        self.move_turns: Final = position.map_rules.move_turns
        self.turns = (
            position.queue.count(company.seat)
            if position.step in (MOVE, ROUTE)
            else self.move_turns
        )
        """How many move turns the company has left in this round."""
        self.tokens: Final = position.map_rules.tokens(position, company)
        self.extra_reach = position.reach(company) - company.engine
        """How many links more than its engine the company may ship over in this round."""
        self.engine = company.engine
        self.may_improve = not company.improved
        self.colour: Final = position.network.cities.colour.copy()
        self.cubes: Final = position.cubes.copy()
        self.coming: Final[list[list[int]]] = [[] for _ in position.map.stops]
        for column in range(len(COLUMNS)):
            city = city_of(position, column)
            if city != NONE:
                self.coming[city].extend(self._next_cubes(column))
        self.hauls: Final = Hauls(position, company.seat, self.colour, weights.expert)
        self.dollar_prices: Final = self._prices()
        """By rounds from now, what a dollar is worth. The last entry is after the game."""
        self.recurring_prices: Final = [
            sum(self.dollar_prices[ahead:]) for ahead in range(self.rounds_left + 2)
        ]
        """The same for a dollar in every round from then on."""
        self.income_now = 0
        """What the last `worth` expected from this round's deliveries."""
        self.useful_engine = MAX_ENGINE
        """The highest level that the last `worth` saw any promise in."""
        self.schedules: Final[dict[tuple[int, ...], tuple[float, int]]] = {}
        """The best points and their `income_now`, by all that they depend on."""

    def _next_cubes(self, column: int) -> list[int]:
        boxes = self.position.display[FIRST_BOX[column] : FIRST_BOX[column + 1]]
        return [colour for colour in boxes if colour != NONE][: min(2, self.rounds_left)]

    def _prices(self) -> list[float]:
        """In a round that will need a share, a dollar costs its part of that share's burden."""
        cash, shares, income = self.company.cash, self.company.shares, self.company.income
        position = self.position
        borrows: list[bool] = []
        for ahead in range(self.rounds_left + 1):
            engine = min(self.engine + (ahead + 1) // 2, self.position.map_rules.discs or 5)
            income += engine + 1
            cash += income - position.map_rules.expenses(position, shares, engine)
            cash -= USUAL_SPENDING if ahead < self.rounds_left else 0
            income -= position.map_rules.income_reduction(position.round + ahead, income)
            borrows.append(cash < 0)
            while cash < 0:
                cash += SHARE_CASH - 1
                shares += 1
        scarcity = 1.0 + 0.1 * min(10, max(0, shares - MAX_SHARES))
        dollar_prices = [0.0]
        for borrowing in borrows[::-1]:
            burden = (
                self.weights.burden
                * (SHARE_POINTS * scarcity + sum(dollar_prices))
                / (SHARE_CASH - 1)
            )
            dollar_prices.insert(
                0,
                min(burden, self.weights.dearest_dollar)
                if borrowing
                else max(self.weights.spare_dollar, dollar_prices[0]),
            )
        return dollar_prices

    def income_worth(self, ahead: int) -> float:
        return self.weights.kept * (INCOME_POINTS + self.recurring_prices[ahead])

    def cash_worth(self, cash: int, income: int, expenses: int) -> float:
        """What the cash is worth once this round's accounts are settled."""
        left = cash + income - expenses
        if left >= 0:
            return left * (self.dollar_prices[1] + 0.01)
        return left * (INCOME_POINTS + self.recurring_prices[1]) - (
            BANKRUPTCY if income + left < 0 else 0.0
        )

    def budget(self, cash: int, shares: int, gain: int) -> float:
        """`cash_worth` before the deliveries, which rivals may yet spoil."""
        income, expenses = (
            self.company.income,
            self.position.map_rules.expenses(self.position, shares, self.engine),
        )
        hoped = self.cash_worth(cash, income + gain, expenses + 1)
        feared = self.cash_worth(cash, income + gain // 3, expenses + min(1, gain))
        return (
            self.weights.hope * hoped
            + (1.0 - self.weights.hope) * feared
            - gain * self.dollar_prices[1]
        )

    def found_city(self, town: int, letter: int) -> None:
        """Suppose that a town is urbanized, or with the letter `NONE` that it is not after all."""
        self.colour[town] = NONE if letter == NONE else NEW_CITY_COLOUR[letter]
        self.coming[town] = [] if letter == NONE else self._next_cubes(NUMBERED_COLUMNS + letter)

    def worth_without(self, link: Link) -> float:
        kept = [each for each in self.links if each is not link]
        return self.worth(kept) + self._compensation(link)

    def worth_with_reach(self, links: list[Link], extra_reach: int) -> float:
        """`worth` if this round's deliveries could use so many links more than the engine."""
        usual, self.extra_reach = self.extra_reach, extra_reach
        self.schedules.clear()
        points = self.worth(links)
        self.extra_reach = usual
        self.schedules.clear()
        return points

    def _compensation(self, link: Link) -> float:
        return self.position.map_rules.token_points + link.size(self.position.map) * (
            self.dollar_prices[1] - 1.0
        )

    def worth_within_discs(self, links: list[Link], sections: int) -> float:
        """`worth` after giving up the least useful old links, on a map that limits them."""
        discs = self.position.map_rules.discs
        returned = 0.0
        while discs and len(links) + sections > discs:
            best, kept, its_return = -1e9, links, 0.0
            for link in links:
                if link.round < self.position.round:
                    rest = [each for each in links if each is not link]
                    points = self.worth(rest) + self._compensation(link)
                    if points > best:
                        best, kept, its_return = points, rest, self._compensation(link)
            if kept is links:
                return -BANKRUPTCY
            links = kept
            returned += its_return
        return self.worth(links) + returned

    def worth(self, links: list[Link]) -> float:
        """The deliveries and engine steps that these links promise, on the best of a few plans."""
        hauls = self.hauls
        hauls.find(links, self.cubes, self.coming)
        if self.weights.expert:
            self.useful_engine = hauls.span + min(UNSEEN_LINKS, self.rounds_left - 1)
        figures = [NONE, self.turns, self.engine, int(self.may_improve), self.useful_engine]
        key = tuple(hauls.ready + figures + hauls.later)
        known = self.schedules.get(key)
        if known is None:
            known = self.schedules[key] = self._best_schedule()
        best, self.income_now = known
        cubes = (
            self.weights.cube_promise
            * self.rounds_left
            * min(8, len(hauls.ready) + len(hauls.later))
        )
        return best + self.weights.stop_promise * self.rounds_left * hauls.span + cubes

    def _best_schedule(self) -> tuple[float, int]:
        best, income = -1e9, 0
        for first in range(2):
            if first == 1 or (self.turns > 0 and self.may_improve):
                most = min(3, MAX_ENGINE - self.engine, self.rounds_left + 1 - first)
                for steps in range(1 - first, most + 1):
                    points = self._schedule(first, first + steps)
                    if points > best:
                        best, income = points, self.income_now
        return best, income

    def _engine_worth(self, level: int, ahead: int) -> float:
        """What one level of the engine promises and costs from some rounds ahead."""
        useful = level <= (self.position.map_rules.discs or MAX_ENGINE - 1)
        promise = self.weights.engine_promise[level] if useful else self.weights.needless_engine
        if level > self.useful_engine:
            promise = 0.0
        return promise * (self.rounds_left - ahead) - self.recurring_prices[ahead]

    def _schedule(self, first: int, last: int) -> float:
        """Improve the engine in the rounds from `first` up to `last`, and otherwise deliver."""
        ready, coming = self.hauls.ready.copy(), self.hauls.later.copy()
        engine = self.engine
        tokens = self.tokens if self.weights.expert else 0
        points = 0.0
        for level in range(2, engine + 1):
            points += self._engine_worth(level, 0)
        trust = 1.0
        self.income_now = 0
        for ahead in range(min(HORIZON, self.rounds_left) + 1):
            turns = self.move_turns if ahead else self.turns
            if first <= ahead < last:
                engine += 1
                turns -= 1
                points += trust * self._engine_worth(engine, ahead)
            reach, step = engine, self.income_worth(ahead)
            if not ahead and self.extra_reach:
                reach += self.extra_reach
            elif tokens and turns > 0:
                price = self.position.map_rules.token_points + self.weights.boost
                more = self._earnings(ready, reach + 1, turns) - self._earnings(ready, reach, turns)
                if more * step > price:
                    tokens -= 1
                    reach += 1
                    points -= trust * price
            for _ in range(turns):
                index, halves = best_haul(ready, reach)
                pay = self._pay(halves)
                if ahead:
                    later, its_halves = best_haul(coming, reach)
                    its_pay = self._pay(its_halves)
                    if its_pay * self.weights.ungrown > pay:
                        coming[later] = 0
                        points += trust * its_pay * self.weights.ungrown * step
                        continue
                if halves:
                    ready[index] = 0
                    points += trust * pay * step
                    self.income_now += 0 if ahead else (int(halves) + 1) // 2
            trust *= self.weights.patience
        return points

    def _pay(self, halves: int) -> float:
        """The income steps of a delivery, less a toll if it borrows a link."""
        return (halves + 1) // 2 - (self.weights.toll if halves & 1 else 0.0)

    def _earnings(self, ready: list[int], reach: int, turns: int) -> float:
        """What the best cube pays, or in two turns the best two."""
        index, halves = best_haul(ready, reach)
        pay = self._pay(halves)
        if halves and turns > 1:
            haul = ready[index]
            ready[index] = 0
            pay += self._pay(best_haul(ready, reach)[1])
            ready[index] = haul
        return pay
