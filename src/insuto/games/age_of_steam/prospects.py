"""What a company's links, engine and cash are worth to it, in points. The bots' yardstick."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.components import (
    COLOUR_COUNT,
    COLUMNS,
    FIRST_BOX,
    INCOME_POINTS,
    MOST_ENGINE,
    MOST_SHARES,
    NEW_CITY_COLOUR,
    NONE,
    NUMBERED_COLUMNS,
    SHARE_CASH,
    SHARE_POINTS,
    reduction,
)
from insuto.games.age_of_steam.goods import city_of
from insuto.games.age_of_steam.network import Link
from insuto.games.age_of_steam.railways import MOVE, ROUTE, Railways
from insuto.games.age_of_steam.shipping import STOP_OF_BIT
from insuto.games.age_of_steam.tiles import BIT
from insuto.games.age_of_steam.weights import USUAL, Weights

HORIZON: Final = 3
"""How many rounds after this one have their deliveries planned."""
USUAL_SPENDING: Final = 7
RUIN: Final = 80.0

LONGEST: Final = [max(0, lengths.bit_length() - 1) for lengths in range(256)]
"""A cube is judged by the bit set of the lengths of its routes. This gives the greatest."""


class Prospects:
    """Only the company's own links are counted on. By default it is the one whose turn it is."""

    def __init__(self, game: Railways, seat: int = NONE, w: Weights = USUAL) -> None:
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
            if city_of(game, column) != NONE:
                self.coming[city_of(game, column)].extend(self._next_cubes(column))
        self.ports: Final = game.hooks.open_ports(game, game.round)
        self.prices: Final = self._prices()
        """By rounds from now, what a dollar is worth. The last entry is after the game."""
        self.rents: Final = [sum(self.prices[ahead:]) for ahead in range(self.future + 2)]
        """The same for a dollar in every round from then on."""
        self.income_now = 0
        """What the last `worth` expected from this round's deliveries."""
        self.joined: list[int] = []
        self.lengths: list[int] = []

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
        scarcity = 1.0 + 0.1 * min(10, max(0, shares - MOST_SHARES))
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
        self.joined = [0] * len(self.colour)
        for link in links:
            self.joined[link.start] |= BIT[link.end]
            self.joined[link.end] |= BIT[link.start]
        ready: list[int] = []
        coming: list[int] = []
        largest = 0
        for stop in range(len(self.colour)):
            if self.joined[stop] and self.colour[stop] != NONE:
                self.lengths = [0] * COLOUR_COUNT
                largest = max(largest, self._walk(stop, 0, BIT[stop], BIT[COLOUR_COUNT] - 1))
                for colour in range(COLOUR_COUNT):
                    if self.lengths[colour]:
                        for _ in range(self.cubes[stop * COLOUR_COUNT + colour]):
                            ready.append(self.lengths[colour])
                for colour in self.coming[stop]:
                    if self.lengths[colour]:
                        coming.append(self.lengths[colour])
        ready.sort()
        coming.sort()
        best, income = -1e9, 0
        for first in range(2):
            if first == 1 or (self.turns > 0 and self.may_improve):
                for steps in range(1 - first, min(3, MOST_ENGINE - self.engine) + 1):
                    points = self._timetable(ready.copy(), coming.copy(), first, first + steps)
                    if points > best:
                        best, income = points, self.income_now
        self.income_now = income
        cubes = self.w.cube_promise * self.future * min(8, len(ready) + len(coming))
        return best + self.w.stop_promise * self.future * largest + cubes

    def _walk(self, stop: int, length: int, seen: int, moving: int) -> int:
        """Note where each colour still `moving` can be delivered. Returns the longest way."""
        longest = length
        ahead = self.joined[stop] - (self.joined[stop] & seen) if length < MOST_ENGINE else 0
        while ahead:
            rest = ahead & (ahead - 1)
            there = STOP_OF_BIT[(ahead - rest) % 67]
            ahead = rest
            stopped = 0
            if self.ports & BIT[there]:
                stopped = moving
            elif self.colour[there] != NONE:
                stopped = moving & BIT[self.colour[there]]
            if stopped:
                for colour in range(COLOUR_COUNT):
                    if stopped & BIT[colour]:
                        self.lengths[colour] |= BIT[length + 1]
            longest = max(
                longest, self._walk(there, length + 1, seen | BIT[there], moving - stopped)
            )
        return longest

    def _engine_worth(self, level: int, ahead: int) -> float:
        """What one level of the engine promises and costs from some rounds ahead."""
        useful = level <= (self.game.hooks.discs or MOST_ENGINE - 1)
        promise = self.w.engine_promise[level] if useful else self.w.needless_engine
        return promise * (self.future - ahead) - self.rents[ahead]

    def _timetable(self, ready: list[int], coming: list[int], first: int, last: int) -> float:
        """Improve the engine in the rounds from `first` up to `last`, and otherwise deliver."""
        engine = self.engine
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
            reach = engine if ahead else engine + self.company.reach() - self.company.engine
            for _ in range(turns):
                index, length = _longest(ready, reach)
                later, its_length = _longest(coming, reach) if ahead else (0, 0)
                if its_length * self.w.ungrown > length:
                    coming[later] = 0
                    points += trust * its_length * self.w.ungrown * self.income_worth(ahead)
                elif length:
                    ready[index] = 0
                    points += trust * length * self.income_worth(ahead)
                    self.income_now += 0 if ahead else length
            trust *= self.w.patience
        return points


def _longest(cubes: list[int], reach: int) -> tuple[int, int]:
    """Which cube goes furthest with an engine, and how far."""
    within = BIT[reach + 1] - 1
    best = longest = 0
    for index in range(len(cubes)):
        length = LONGEST[cubes[index] & within]
        if length > longest:
            best, longest = index, length
    return best, longest
