"""What a company's links, engine and cash are worth to it, in points. The bots' yardstick."""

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
    reduction,
)
from insuto.games.age_of_steam.rules.goods import city_of
from insuto.games.age_of_steam.rules.network import Link
from insuto.games.age_of_steam.rules.position import BOOST, MOVE, ROUTE, Position

HORIZON: Final = 3
"""How many rounds after this one have their deliveries planned."""
USUAL_SPENDING: Final = 7
RUIN: Final = 80.0
UNSEEN_LINKS: Final = 2
"""By how many links a keen bot trusts its longest line to grow, given the rounds to do it."""


class Prospects:
    """By default the company is the one whose turn it is."""

    def __init__(self, game: Position, seat: int = NONE, w: Weights = USUAL) -> None:
        self.w: Final = w
        company = game.company() if seat == NONE else game.companies[seat]
        self.game: Final = game
        self.company: Final = company
        self.links: Final = game.network.links_of(company.seat)
        self.future: Final = game.rules.rounds - game.round
        self.turns = game.queue.count(company.seat) if game.step in (MOVE, ROUTE) else 2
        self.engine = company.engine
        self.may_improve = not company.improved
        self.colour: Final = game.network.cities.colour.copy()
        self.cubes: Final = game.cubes.copy()
        self.coming: Final[list[list[int]]] = [[] for _ in game.chart.stops]
        for column in range(len(COLUMNS)):
            city = city_of(game, column)
            if city != NONE:
                self.coming[city].extend(self._next_cubes(column))
        self.hauls: Final = Hauls(game, company.seat, self.colour, w.keen)
        self.prices: Final = self._prices()
        """By rounds from now, what a dollar is worth. The last entry is after the game."""
        self.rents: Final = [sum(self.prices[ahead:]) for ahead in range(self.future + 2)]
        """The same for a dollar in every round from then on."""
        self.income_now = 0
        """What the last `worth` expected from this round's deliveries."""
        self.useful_engine = MAX_ENGINE
        """The highest level that the last `worth` saw any promise in."""
        self.timetables: Final[dict[tuple[int, ...], tuple[float, int]]] = {}
        """The best points and their `income_now`, by all that they depend on."""

    def _next_cubes(self, column: int) -> list[int]:
        boxes = self.game.display[FIRST_BOX[column] : FIRST_BOX[column + 1]]
        return [colour for colour in boxes if colour != NONE][: min(2, self.future)]

    def _prices(self) -> list[float]:
        """In a round that will need a share, a dollar costs its part of that share's burden."""
        cash, shares, income = self.company.cash, self.company.shares, self.company.income
        borrows: list[bool] = []
        for ahead in range(self.future + 1):
            engine = min(self.engine + (ahead + 1) // 2, self.game.hooks.discs or 5)
            income += engine + 1
            cash += income - shares - engine - (USUAL_SPENDING if ahead < self.future else 0)
            income -= reduction(income)
            borrows.append(cash < 0)
            while cash < 0:
                cash += SHARE_CASH - 1
                shares += 1
        scarcity = 1.0 + 0.1 * min(10, max(0, shares - MAX_SHARES))
        prices = [0.0]
        for borrowing in borrows[::-1]:
            burden = self.w.burden * (SHARE_POINTS * scarcity + sum(prices)) / (SHARE_CASH - 1)
            prices.insert(
                0,
                min(burden, self.w.dearest_dollar)
                if borrowing
                else max(self.w.spare_dollar, prices[0]),
            )
        return prices

    def income_worth(self, ahead: int) -> float:
        return self.w.kept * (INCOME_POINTS + self.rents[ahead])

    def cash_worth(self, cash: int, income: int, expenses: int) -> float:
        """What the cash is worth once this round's accounts are settled."""
        left = cash + income - expenses
        if left >= 0:
            return left * (self.prices[1] + 0.01)
        return left * (INCOME_POINTS + self.rents[1]) - (RUIN if income + left < 0 else 0.0)

    def budget(self, cash: int, shares: int, gain: int) -> float:
        """`cash_worth` before the deliveries, which rivals may yet spoil."""
        income, expenses = self.company.income, shares + self.engine
        hoped = self.cash_worth(cash, income + gain, expenses + 1)
        feared = self.cash_worth(cash, income + gain // 3, expenses + min(1, gain))
        return self.w.hope * hoped + (1.0 - self.w.hope) * feared - gain * self.prices[1]

    def found_city(self, town: int, letter: int) -> None:
        """Suppose that a town is urbanized, or with the letter `NONE` that it is not after all."""
        self.colour[town] = NONE if letter == NONE else NEW_CITY_COLOUR[letter]
        self.coming[town] = [] if letter == NONE else self._next_cubes(NUMBERED_COLUMNS + letter)

    def worth_without(self, link: Link) -> float:
        kept = [each for each in self.links if each is not link]
        return self.worth(kept) + self._compensation(link)

    def _compensation(self, link: Link) -> float:
        return self.game.hooks.token_points + link.size(self.game.chart) * (self.prices[1] - 1.0)

    def worth_within_discs(self, links: list[Link], sections: int) -> float:
        """`worth` after giving up the least useful old links, on a map that limits them."""
        discs = self.game.hooks.discs
        returned = 0.0
        while discs and len(links) + sections > discs:
            best, kept, its_return = -1e9, links, 0.0
            for link in links:
                if link.round < self.game.round:
                    rest = [each for each in links if each is not link]
                    points = self.worth(rest) + self._compensation(link)
                    if points > best:
                        best, kept, its_return = points, rest, self._compensation(link)
            if kept is links:
                return -RUIN
            links = kept
            returned += its_return
        return self.worth(links) + returned

    def worth(self, links: list[Link]) -> float:
        """The deliveries and engine steps that these links promise, on the best of a few plans."""
        hauls = self.hauls
        hauls.find(links, self.cubes, self.coming)
        if self.w.keen:
            self.useful_engine = hauls.span + min(UNSEEN_LINKS, self.future - 1)
        figures = [NONE, self.turns, self.engine, int(self.may_improve), self.useful_engine]
        key = tuple(hauls.ready + figures + hauls.later)
        known = self.timetables.get(key)
        if known is None:
            known = self.timetables[key] = self._best_timetable()
        best, self.income_now = known
        cubes = self.w.cube_promise * self.future * min(8, len(hauls.ready) + len(hauls.later))
        return best + self.w.stop_promise * self.future * hauls.span + cubes

    def _best_timetable(self) -> tuple[float, int]:
        best, income = -1e9, 0
        for first in range(2):
            if first == 1 or (self.turns > 0 and self.may_improve):
                most = min(3, MAX_ENGINE - self.engine, self.future + 1 - first)
                for steps in range(1 - first, most + 1):
                    points = self._timetable(first, first + steps)
                    if points > best:
                        best, income = points, self.income_now
        return best, income

    def _engine_worth(self, level: int, ahead: int) -> float:
        """What one level of the engine promises and costs from some rounds ahead."""
        useful = level <= (self.game.hooks.discs or MAX_ENGINE - 1)
        promise = self.w.engine_promise[level] if useful else self.w.needless_engine
        if level > self.useful_engine:
            promise = 0.0
        return promise * (self.future - ahead) - self.rents[ahead]

    def _timetable(self, first: int, last: int) -> float:
        """Improve the engine in the rounds from `first` up to `last`, and otherwise deliver."""
        ready, coming = self.hauls.ready.copy(), self.hauls.later.copy()
        engine, company = self.engine, self.company
        tokens = company.tokens if self.w.keen else 0
        points = 0.0
        for level in range(2, engine + 1):
            points += self._engine_worth(level, 0)
        trust = 1.0
        self.income_now = 0
        for ahead in range(min(HORIZON, self.future) + 1):
            turns = 2 if ahead else self.turns
            if first <= ahead < last:
                engine += 1
                turns -= 1
                points += trust * self._engine_worth(engine, ahead)
            reach, step = engine, self.income_worth(ahead)
            if not ahead and company.bought & BOOST:
                reach += 1
            elif tokens and turns > 0:
                price = self.game.hooks.token_points + self.w.boost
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
                    if its_pay * self.w.ungrown > pay:
                        coming[later] = 0
                        points += trust * its_pay * self.w.ungrown * step
                        continue
                if halves:
                    ready[index] = 0
                    points += trust * pay * step
                    self.income_now += 0 if ahead else (int(halves) + 1) // 2
            trust *= self.w.patience
        return points

    def _pay(self, halves: int) -> float:
        """The income steps of a delivery, less a toll if it borrows a link."""
        return (halves + 1) // 2 - (self.w.toll if halves & 1 else 0.0)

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
