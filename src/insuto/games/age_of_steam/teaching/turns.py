"""Whole build turns: a first line, and the lines that the builds and the cash left over allow."""

from __future__ import annotations

from typing import NamedTuple

from insuto.games.age_of_steam.bot.build_plans import BuildPlans, RatedPlan
from insuto.games.age_of_steam.rules.map import Map
from insuto.games.age_of_steam.rules.network import Link
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.rules.track_finder import Plan
from insuto.games.age_of_steam.teaching.expert_plans import expert_plans

CANDIDATES = 6
"""How many lines are tried at each place in a turn."""


class Turn(NamedTuple):
    worth: float
    """In points, beside building nothing."""
    plans: tuple[Plan, ...]


def links_of(*plans: Plan) -> frozenset[frozenset[int]]:
    """The pairs of stops that some plans join, whatever their order and direction."""
    return frozenset(
        frozenset(pair) for plan in plans for pair in zip(plan.stops, plan.stops[1:], strict=False)
    )


def special_plan(map: Map, number: int) -> Plan:
    special = map.special_links[number]
    return Plan((special.start, special.end), (), (), special.cost, special.size)


def builds_in(plan: Plan) -> int:
    """A special link lays no tile, and takes one build."""
    return max(1, len(plan.hexes))


class Turns:
    """Rates the lines of a turn together, since two of them may carry a cube that neither can."""

    def __init__(self, build_plans: BuildPlans, lines: list[RatedPlan]) -> None:
        self.build_plans = build_plans
        price = build_plans.valuation.dollar_prices[1]
        self.lines = sorted(lines, key=lambda line: price * line.cost - line.gain)
        self.gains: dict[frozenset[frozenset[int]], tuple[float, int]] = {}

    def best(self, cash: int, shares: int) -> Turn:
        """The best turn for a company with this cash and these shares."""
        firsts = [line for line in self.lines if line.cost <= cash]
        short = [line for line in firsts if builds_in(line.plan) < self.build_plans.left]
        tried = [*firsts[:CANDIDATES], *short[:CANDIDATES]]
        turns = [self.beginning_with(line, cash, shares) for line in tried]
        return max([Turn(0.0, ()), *turns], key=lambda turn: turn.worth)

    def beginning_with(self, first: RatedPlan, cash: int, shares: int) -> Turn:
        alone = RatedPlan(first.plan, first.gain, first.cost, first.income, 0)
        turn = Turn(self._worth(alone, cash, shares), (first.plan,))
        while longer := [
            Turn(self._worth(self._together(plans), cash, shares), plans)
            for plans in self._extensions(turn.plans, cash)
        ]:
            best = max(longer, key=lambda each: each.worth)
            if best.worth <= turn.worth:
                break
            turn = best
        return turn

    def _extensions(self, plans: tuple[Plan, ...], cash: int) -> list[tuple[Plan, ...]]:
        left = self.build_plans.left - sum(map(builds_in, plans))
        cash -= sum(plan.cost for plan in plans)
        hexes, links = {hex for plan in plans for hex in plan.hexes}, links_of(*plans)
        has_special = any(not plan.hexes for plan in plans)  # SC-15
        found: dict[frozenset[frozenset[int]], Plan] = {}
        for line in self.lines if left > 0 else []:
            plan = line.plan
            if builds_in(plan) > left or plan.cost > cash or (has_special and not plan.hexes):
                continue
            if hexes.isdisjoint(plan.hexes) and links.isdisjoint(links_of(plan)):
                found.setdefault(links_of(plan), plan)
                if len(found) == CANDIDATES:
                    break
        return [(*plans, plan) for plan in found.values()]

    def _together(self, plans: tuple[Plan, ...]) -> RatedPlan:
        build_plans, links = self.build_plans, links_of(*plans)
        valuation = build_plans.valuation
        if links not in self.gains:
            seat, round = valuation.company.seat, valuation.position.round
            pairs = sorted((min(link), max(link)) for link in links)
            new = [Link(seat, one, other, (), round) for one, other in pairs]
            worth = valuation.worth_within_discs(valuation.links + new, 0)
            self.gains[links] = worth - build_plans.as_it_is, valuation.income_now
        gain, income = self.gains[links]
        gain += build_plans.weights.piece * sum(plan.pieces for plan in plans)
        return RatedPlan(plans[0], gain, sum(plan.cost for plan in plans), income, 0)

    def _worth(self, rated: RatedPlan, cash: int, shares: int) -> float:
        build_plans = self.build_plans
        nothing = build_plans.rating(build_plans.nothing, cash, shares)
        return build_plans.rating(rated, cash, shares) - nothing


def turns_to_come(position: Position) -> Turns:
    """The actor's possible turns before the building begins, on the map as it is now."""
    build_plans, map = expert_plans(position), position.map
    taken = {link.special for link in position.network.links}
    free = [number for number in range(len(map.special_links)) if number not in taken]
    specials = [build_plans.weigh(special_plan(map, number)) for number in free]
    return Turns(build_plans, [*build_plans.lines(), *specials])
