"""The moves of Age of Steam as the master's networks see them. A build is judged by its line."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.bot import pruning
from insuto.games.age_of_steam.bot.build_plans import BuildPlans, RatedPlan
from insuto.games.age_of_steam.bot.move_ratings import USELESS_MOVE, rate_builds
from insuto.games.age_of_steam.bot.position_value import Valuation
from insuto.games.age_of_steam.bot.weights import Weights
from insuto.games.age_of_steam.rules import building, shipping
from insuto.games.age_of_steam.rules.auction import BIDS, DROP, PASS, charge
from insuto.games.age_of_steam.rules.components import (
    COLOUR_COUNT,
    NEW_CITY_COLOUR,
    NONE,
    SHARE_CASH,
)
from insuto.games.age_of_steam.rules.position import BID, CHOOSE, ISSUE, MOVE, Position
from insuto.games.age_of_steam.rules.routes import Routes
from insuto.kernel.interfaces.encoder import Choices, Inputs, best_rated

ACTION_KINDS: Final = 9
"""The usual actions, and the first two that a map adds."""
KINDS_OF_STEP: Final = {ISSUE: "issue", BID: "bid", CHOOSE: "action", MOVE: "move"}
MARGIN: Final = 12.0
"""A move that is rated this many points below the best is not shortlisted."""


class SteamChoices(Choices):
    def __init__(self, position: Position, moves: list[int], ratings: list[float]) -> None:
        super().__init__(KINDS_OF_STEP.get(position.step, "other"), moves, ratings)
        self.position: Final = position

    def shortlist(self) -> list[int]:
        position, ratings = self.position, self.ratings
        every, first = list(range(len(self.moves))), position.pending().first
        if position.step == BID:  # Leaving or passing, and the least raise.
            raises = [index for index in every if self.moves[index] - first >= BIDS]
            return [int(position.company().may_pass), *raises[:1]]
        if position.step == CHOOSE:
            useful = [index for index in every if ratings[index] > pruning.USELESS_ACTION]
            return best_rated(ratings, useful or every, 5, MARGIN, -1.0)
        if position.step == ISSUE:
            return best_rated(ratings, every, 3, MARGIN)
        return best_rated(ratings, every, 4 if position.step == MOVE else 1, MARGIN)

    def write(self, index: int, out: Inputs) -> None:
        position, company = self.position, self.position.company()
        choice = self.moves[index] - position.pending().first
        balance = company.income - position.expenses(company)
        if position.step == ISSUE:
            cash = company.cash + SHARE_CASH * choice
            out.count(choice, 5)
            out.count(cash, 36)
            out.count(cash + min(0, balance - choice), 28)
            out.count(company.shares + choice, 15)
        elif position.step == BID:
            leaving = choice in (DROP, PASS)
            place, bidders = len(position.queue) - 1, len(position.order)
            paid = charge(company.bid, place, bidders) if leaving else choice - BIDS
            out.kind(choice, BIDS)
            out.count(paid, 12)
            out.count(company.cash - paid, 24)
            out.count(company.cash - paid + min(0, balance), 20)
        elif position.step == CHOOSE:
            out.kind(choice, ACTION_KINDS)
            out.amount(self.ratings[index], -4.0, 20.0, 12)
        else:
            self._write_move(choice, out)

    def _write_move(self, choice: int, out: Inputs) -> None:
        position, cube = self.position, choice - shipping.SHIP
        own = others = rivals_there = alike = 0
        if cube >= 0:
            stop = position.map.cube_stop[cube]
            way = Routes(position, position.map.cube_colour[cube]).onward((stop,), ())[0]
            own = way.gains[position.actor]
            others, alike = sum(way.gains) - own, position.cubes[cube]
            rivals_there = _links_at(position, stop, False)
        out.kind(choice, shipping.SHIP)
        out.count(own, 7)
        out.count(others, 3)
        out.count(position.reach(position.company()) - own if cube >= 0 else 0, 3)
        out.count(rivals_there, 3)
        out.count(alike, 2)
        out.count((position.company().income + own) % 10, 9)


def _links_at(position: Position, stop: int, own: bool) -> int:
    """How many of the actor's links, or of the others', end at a stop."""
    count = 0
    for link in position.network.links:
        if (link.owner == position.actor) == own and link.other_end(stop) != NONE:
            count += 1
    return count


class Builds(Choices):
    def __init__(self, weights: Weights, position: Position, moves: list[int]) -> None:
        self.position: Final = position
        self.plans: Final = BuildPlans(Valuation(position, NONE, weights))
        self.lines: Final[dict[int, RatedPlan]] = {}
        """By choice, the best line that it begins."""
        choices = [move - position.pending().first for move in moves]
        super().__init__("build", moves, rate_builds(self.plans, choices, self.lines))

    def shortlist(self) -> list[int]:
        wasted = pruning.wasted(self.position, self.moves, self.ratings)
        among = [
            index
            for index, move in enumerate(self.moves)
            if self.ratings[index] > USELESS_MOVE and move not in wasted
        ]
        return best_rated(self.ratings, among or list(range(len(self.moves))), 6, MARGIN)

    def write(self, index: int, out: Inputs) -> None:
        position, plans, company = self.position, self.plans, self.position.company()
        choice = self.moves[index] - position.pending().first
        line = self.lines.get(choice, plans.nothing)
        plan, stops, colour = line.plan, list(line.plan.stops), NONE
        if choice >= building.first_urbanizing(position.map):
            town, letter = building.urbanizing(position.map, choice)
            stops, colour = [town], NEW_CITY_COLOUR[letter]
        out.kind(colour, COLOUR_COUNT)
        out.kind(choice - len(position.map.places) if colour == NONE else -1, building.SPECIALS + 1)
        out.amount(self.ratings[index], -8.0, 40.0)
        out.amount(line.gain, -4.0, 44.0)
        out.count(line.cost, 14)
        out.count(company.cash - line.cost, 16)
        balance = company.income + line.income - position.expenses(company)
        out.lead(company.cash - line.cost + balance, 8)
        out.count(line.income - plans.nothing.income, 6)
        out.count(len(plan.hexes), 4)
        out.flag(len(plan.hexes) > plans.left)
        out.count(line.spare, 3)
        out.count(plan.pieces, 7)
        out.count(len(plan.stops) - 1, 3)
        self._write_stops(stops, colour, out)

    def _write_stops(self, stops: list[int], new_colour: int, out: Inputs) -> None:
        """What a line joins, or where a new city goes."""
        position, valuation = self.position, self.plans.valuation
        served = {valuation.colour[s] for link in valuation.links for s in (link.start, link.end)}
        served.add(NONE)
        joined = branches = rivals = cubes = coming = towns = 0
        fresh = int(new_colour not in served)
        for stop in stops:
            own = _links_at(position, stop, True)
            joined += int(own > 0)
            branches += int(own > 1)
            rivals += _links_at(position, stop, False)
            if not own:
                cubes += sum(position.cubes[stop * COLOUR_COUNT : (stop + 1) * COLOUR_COUNT])
                coming += len(valuation.coming[stop])
                towns += int(valuation.colour[stop] == NONE)
                fresh += int(valuation.colour[stop] not in served)
        out.count(joined, 2)
        out.count(branches, 2)
        out.count(rivals, 5)
        out.count(cubes, 8)
        out.count(coming, 4)
        out.count(towns, 2)
        out.count(fresh, 2)
