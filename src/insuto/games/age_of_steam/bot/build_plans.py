"""The bots' view of building: each line that they could lay, with what it would bring."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.bot.position_value import Valuation
from insuto.games.age_of_steam.rules.building import builds_left
from insuto.games.age_of_steam.rules.components import NEW_CITY_COLOUR, NONE
from insuto.games.age_of_steam.rules.map_rules import EXTRA_BUILD
from insuto.games.age_of_steam.rules.network import Link
from insuto.games.age_of_steam.rules.tile_placement import price
from insuto.games.age_of_steam.rules.tiles import LAYOUTS
from insuto.games.age_of_steam.rules.track_finder import ANY_PRICE, Plan, TrackFinder

CARRIED_OVER: Final = 2
"""How many tiles of a line may be left for the next round."""
LONGEST_LINE: Final = 4
"""The expert plans no more tiles than this, as each one more doubles the time that it takes."""
SHORTLIST: Final = 6


class RatedPlan:
    """A plan for laying track, with what it would cost and bring."""

    def __init__(self, plan: Plan, gain: float, cost: int, income: int, spare: int) -> None:
        self.plan: Final = plan
        self.gain: Final = gain
        """What it adds, in points, before its cost is paid."""
        self.cost: Final = cost
        """The part of its cost that is paid in this round."""
        self.income: Final = income
        """The income expected from this round's deliveries."""
        self.spare: Final = spare
        """How many builds it leaves unused."""


class BuildPlans:
    """Finds and rates the lines that one company could build in this turn."""

    def __init__(self, valuation: Valuation) -> None:
        position, company = valuation.position, valuation.company
        self.valuation: Final = valuation
        self.weights: Final = valuation.weights
        self.left: Final = builds_left(position)
        self.has_token: Final = position.map_rules.can_spend_token(position, company, EXTRA_BUILD)
        self.sections: Final = min(1, len([s for s in position.network.sections if s.build]))
        turns = valuation.turns
        valuation.turns = 0
        self.next_round: Final = valuation.worth_within_discs(valuation.links, self.sections)
        valuation.turns = turns
        self.disc_loss: Final = self._disc_loss() if self.weights.expert else 0.0
        self.as_it_is: Final = valuation.worth_within_discs(valuation.links, self.sections)
        self.nothing: Final = RatedPlan(Plan((), (), (), 0, 0), 0.0, 0, valuation.income_now, 0)

    def _disc_loss(self) -> float:
        """What this round's deliveries lose if a link gives up its disc to unfinished track."""
        valuation = self.valuation
        discs, links, turns = valuation.position.map_rules.discs, valuation.links, valuation.turns
        if not discs or self.sections or len(links) < discs:
            return 0.0
        now = valuation.worth(links) - valuation.worth_within_discs(links, 1)
        valuation.turns = 0
        later = self.next_round - valuation.worth_within_discs(links, 1)
        valuation.turns = turns
        return max(0.0, now - self.weights.unfinished * later)

    def plans(self, apart: bool = False, site: int = NONE, cash: int = ANY_PRICE) -> list[Plan]:
        """The lines within reach. Those from the company's own stops may take another round.

        With `apart` there is one for every first tile, however long: a review needs them all.
        """
        valuation = self.valuation
        finder = TrackFinder(valuation.position, valuation.company.seat, by_town=True)
        now, longest = self.left + int(self.has_token), self.left + CARRIED_OVER
        if self.weights.expert and not apart:
            longest = min(longest, LONGEST_LINE)
            finder.cash, finder.paid_tiles = cash, self.left
        if finder.placement.must_finish:
            longest = now
        plans: list[Plan] = []
        for stop in finder.starts() if now else []:
            own = finder.placement.touches(stop)
            further = (own or not valuation.links) and valuation.rounds_left > 0 and self.left > 0
            plans += finder.plans_from(stop, longest if further else now, apart, site)
        return plans

    def outcome(self, plan: Plan) -> tuple[int, ...]:
        """What a plan takes in builds and makes in links, whichever way it runs."""
        stops = plan.stops if plan.stops[0] < plan.stops[-1] else plan.stops[::-1]
        return (min(len(plan.hexes), self.left + int(self.has_token) + 1), *stops)

    def lines(self, site: int = NONE, cash: int = ANY_PRICE) -> list[RatedPlan]:
        """The cheapest way to make each set of links. With a `site`, those that begin there."""
        cheapest: dict[tuple[int, ...], Plan] = {}
        for plan in self.plans(False, site, cash):
            if site == NONE or site == plan.hexes[0]:
                key = self.outcome(plan)
                known = cheapest.get(key)
                if known is None or plan.cost < known.cost:
                    cheapest[key] = plan
        return [self.weigh(plan) for plan in cheapest.values() if self._cost_now(plan) <= cash]

    def special_lines(self) -> list[RatedPlan]:
        """The special links still for sale, on a map where every player may buy one."""
        position = self.valuation.position
        if not position.map_rules.special_link_each:
            return []
        sold = [link.special for link in position.network.links]
        return [
            self.weigh(Plan((special.start, special.end), (), (), special.cost, special.size))
            for number, special in enumerate(position.map.special_links)
            if number not in sold
        ]

    def _cost_now(self, plan: Plan) -> int:
        if len(plan.hexes) <= self.left + int(self.has_token):
            return plan.cost
        position = self.valuation.position
        return sum(
            [price(position, plan.hexes[n], LAYOUTS[plan.layouts[n]]) for n in range(self.left)]
        )

    def links_with(self, plan: Plan) -> list[Link]:
        valuation, stops = self.valuation, plan.stops
        seat, round = valuation.company.seat, valuation.position.round
        new = [Link(seat, stops[n - 1], stops[n], (), round) for n in range(1, len(stops))]
        return valuation.links + new

    def weigh(self, plan: Plan) -> RatedPlan:
        valuation = self.valuation
        position = valuation.position
        tiles = max(1, len(plan.hexes))  # A special link lays none.
        if tiles <= self.left + int(self.has_token):
            gain = valuation.worth_within_discs(self.links_with(plan), 0) - self.as_it_is
            gain += self.weights.piece * plan.pieces - (
                position.map_rules.token_points if tiles > self.left else 0
            )
            return RatedPlan(plan, gain, plan.cost, valuation.income_now, max(0, self.left - tiles))
        cost = self._cost_now(plan)
        turns = valuation.turns
        valuation.turns = 0
        gain = valuation.worth_within_discs(self.links_with(plan), 0) - self.next_round
        valuation.turns = turns
        gain += self.weights.piece * plan.pieces - (plan.cost - cost) * valuation.dollar_prices[1]
        gain = (
            self.weights.unfinished * gain
            - self.weights.spare_build * (tiles - self.left)
            - self.disc_loss
        )
        return RatedPlan(plan, gain, cost, self.nothing.income, 0)

    def rating(self, rated: RatedPlan, cash: int, shares: int) -> float:
        """A plan's worth to a company with this cash, or far less if it cannot pay."""
        if rated.cost > cash:
            return -1000.0
        left = cash - rated.cost
        spare = self.weights.spare_build * min(rated.spare, left // 3) if rated.gain > 0 else 0.0
        return rated.gain + spare + self.valuation.budget(left, shares, rated.income)

    def rating_now(self, rated: RatedPlan) -> float:
        """How much better a plan is than building nothing."""
        cash, shares = self.valuation.company.cash, self.valuation.company.shares
        return self.rating(rated, cash, shares) - self.rating(self.nothing, cash, shares)

    def new_cities(self, lines: list[RatedPlan]) -> dict[tuple[int, int], float]:
        """By town and letter, the gain from a new city on the company's links or best lines."""
        valuation = self.valuation
        position = valuation.position
        best = sorted(lines, key=self.rating_now, reverse=True)[:SHORTLIST]
        top = max([0.0] + [self.rating_now(rated) for rated in best])
        placed = position.network.cities.placed
        letters = [letter for letter in range(len(NEW_CITY_COLOUR)) if placed[letter] == NONE]
        gains: dict[tuple[int, int], float] = {}
        takes_a_build = position.map_rules.urbanizing_is_a_build
        for rated in [self.nothing, *best]:
            links = self.links_with(rated.plan)
            before = valuation.worth(links)
            detour = 0.0 if rated is self.nothing else top - self.rating_now(rated)
            for town in sorted({stop for link in links for stop in (link.start, link.end)}):
                if valuation.colour[town] != NONE:
                    continue
                lost_build = 0.0
                if takes_a_build:
                    if len(rated.plan.hexes) >= self.left and town not in rated.plan.stops:
                        continue
                    lost_build = self.weights.spare_build
                exits = len([link for link in links if link.other_end(town) != NONE])
                for letter in letters:
                    valuation.found_city(town, letter)
                    gain = valuation.worth(links) - before - exits - detour - lost_build
                    if town in rated.plan.stops:
                        gain += (
                            3 * valuation.dollar_prices[1] + self.weights.spare_build
                        )  # Its tile is saved.
                    gains[town, letter] = max(gain, gains.get((town, letter), gain))
                valuation.found_city(town, NONE)
        return gains
