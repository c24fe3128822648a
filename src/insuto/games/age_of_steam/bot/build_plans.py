"""The bots' view of building: each line that they could lay, with what it would bring."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.bot.position_value import Prospects
from insuto.games.age_of_steam.rules.building import builds_left
from insuto.games.age_of_steam.rules.components import NEW_CITY_COLOUR, NONE
from insuto.games.age_of_steam.rules.network import Link
from insuto.games.age_of_steam.rules.position import EXTRA_BUILD
from insuto.games.age_of_steam.rules.tile_placement import price
from insuto.games.age_of_steam.rules.tiles import LAYOUTS
from insuto.games.age_of_steam.rules.track_finder import ANY_PRICE, Plan, Planner

CARRIED_OVER: Final = 2
"""How many tiles of a line may be left for the next round."""
LONGEST_LINE: Final = 4
"""A keen bot plans no more tiles than this, as each one more doubles the time that it takes."""
SHORTLIST: Final = 6


class Project:
    def __init__(self, plan: Plan, gain: float, cost: int, income: int, spare: int) -> None:
        self.plan: Final = plan
        self.gain: Final = gain
        """In points, before paying."""
        self.cost: Final = cost
        """This round's part of it."""
        self.income: Final = income
        """Expected from this round's deliveries."""
        self.spare: Final = spare
        """Builds left over."""


class Projects:
    def __init__(self, prospects: Prospects) -> None:
        game, company = prospects.game, prospects.company
        self.prospects: Final = prospects
        self.w: Final = prospects.w
        self.left: Final = builds_left(game)
        self.has_token: Final[bool] = company.tokens > 0 and not company.bought & EXTRA_BUILD
        self.sections: Final = min(1, len([s for s in game.network.sections if s.build]))
        turns = prospects.turns
        prospects.turns = 0
        self.next_round: Final = prospects.worth_within_discs(prospects.links, self.sections)
        prospects.turns = turns
        self.disc_loss: Final = self._disc_loss() if self.w.keen else 0.0
        self.as_it_is: Final = prospects.worth_within_discs(prospects.links, self.sections)
        self.nothing: Final = Project(Plan((), (), (), 0, 0), 0.0, 0, prospects.income_now, 0)

    def _disc_loss(self) -> float:
        """What this round's deliveries lose if a link gives up its disc to unfinished track."""
        prospects = self.prospects
        discs, links, turns = prospects.game.hooks.discs, prospects.links, prospects.turns
        if not discs or self.sections or len(links) < discs:
            return 0.0
        now = prospects.worth(links) - prospects.worth_within_discs(links, 1)
        prospects.turns = 0
        later = self.next_round - prospects.worth_within_discs(links, 1)
        prospects.turns = turns
        return max(0.0, now - self.w.unfinished * later)

    def plans(self, apart: bool = False, site: int = NONE, cash: int = ANY_PRICE) -> list[Plan]:
        """The lines within reach. Those from the company's own stops may take another round.

        With `apart` there is one for every first tile, however long: a review needs them all.
        """
        prospects = self.prospects
        planner = Planner(prospects.game, prospects.company.seat, by_town=True)
        now, longest = self.left + int(self.has_token), self.left + CARRIED_OVER
        if self.w.keen and not apart:
            longest = min(longest, LONGEST_LINE)
            planner.cash, planner.paid_tiles = cash, self.left
        plans: list[Plan] = []
        for stop in planner.starts() if now else []:
            own = planner.survey.touches(stop)
            further = (own or not prospects.links) and prospects.future > 0 and self.left > 0
            plans += planner.plans_from(stop, longest if further else now, apart, site)
        return plans

    def outcome(self, plan: Plan) -> tuple[int, ...]:
        """What a plan takes in builds and makes in links, whichever way it runs."""
        stops = plan.stops if plan.stops[0] < plan.stops[-1] else plan.stops[::-1]
        return (min(len(plan.hexes), self.left + int(self.has_token) + 1), *stops)

    def lines(self, site: int = NONE, cash: int = ANY_PRICE) -> list[Project]:
        """The cheapest way to make each set of links. With a `site`, those that begin there."""
        cheapest: dict[tuple[int, ...], Plan] = {}
        for plan in self.plans(False, site, cash):
            if site == NONE or site == plan.hexes[0]:
                key = self.outcome(plan)
                known = cheapest.get(key)
                if known is None or plan.cost < known.cost:
                    cheapest[key] = plan
        return [self.weigh(plan) for plan in cheapest.values() if self._cost_now(plan) <= cash]

    def _cost_now(self, plan: Plan) -> int:
        if len(plan.hexes) <= self.left + int(self.has_token):
            return plan.cost
        game = self.prospects.game
        return sum([price(game, plan.hexes[n], LAYOUTS[plan.layouts[n]]) for n in range(self.left)])

    def links_with(self, plan: Plan) -> list[Link]:
        prospects, stops = self.prospects, plan.stops
        seat, round = prospects.company.seat, prospects.game.round
        new = [Link(seat, stops[n - 1], stops[n], (), round) for n in range(1, len(stops))]
        return prospects.links + new

    def weigh(self, plan: Plan) -> Project:
        prospects = self.prospects
        game = prospects.game
        tiles = max(1, len(plan.hexes))  # A special link lays none.
        if tiles <= self.left + int(self.has_token):
            gain = prospects.worth_within_discs(self.links_with(plan), 0) - self.as_it_is
            gain += self.w.piece * plan.pieces - (
                game.hooks.token_points if tiles > self.left else 0
            )
            return Project(plan, gain, plan.cost, prospects.income_now, max(0, self.left - tiles))
        cost = self._cost_now(plan)
        turns = prospects.turns
        prospects.turns = 0
        gain = prospects.worth_within_discs(self.links_with(plan), 0) - self.next_round
        prospects.turns = turns
        gain += self.w.piece * plan.pieces - (plan.cost - cost) * prospects.prices[1]
        gain = self.w.unfinished * gain - self.w.spare_build * (tiles - self.left) - self.disc_loss
        return Project(plan, gain, cost, self.nothing.income, 0)

    def rating(self, project: Project, cash: int, shares: int) -> float:
        """A project's worth to a company with this cash, or far less if it cannot pay."""
        if project.cost > cash:
            return -1000.0
        left = cash - project.cost
        spare = self.w.spare_build * min(project.spare, left // 3) if project.gain > 0 else 0.0
        return project.gain + spare + self.prospects.budget(left, shares, project.income)

    def rating_now(self, project: Project) -> float:
        """How much better a project is than building nothing."""
        cash, shares = self.prospects.company.cash, self.prospects.company.shares
        return self.rating(project, cash, shares) - self.rating(self.nothing, cash, shares)

    def new_cities(self, lines: list[Project]) -> dict[tuple[int, int], float]:
        """By town and letter, the gain from a new city on the company's links or best lines."""
        prospects = self.prospects
        game = prospects.game
        best = sorted(lines, key=self.rating_now, reverse=True)[:SHORTLIST]
        top = max([0.0] + [self.rating_now(project) for project in best])
        placed = game.network.cities.placed
        letters = [letter for letter in range(len(NEW_CITY_COLOUR)) if placed[letter] == NONE]
        gains: dict[tuple[int, int], float] = {}
        for project in [self.nothing, *best]:
            links = self.links_with(project.plan)
            before = prospects.worth(links)
            detour = 0.0 if project is self.nothing else top - self.rating_now(project)
            for town in sorted({stop for link in links for stop in (link.start, link.end)}):
                if prospects.colour[town] != NONE:
                    continue
                exits = len([link for link in links if link.other_end(town) != NONE])
                for letter in letters:
                    prospects.found_city(town, letter)
                    gain = prospects.worth(links) - before - exits - detour
                    if town in project.plan.stops:
                        gain += 3 * prospects.prices[1] + self.w.spare_build  # Its tile is saved.
                    gains[town, letter] = max(gain, gains.get((town, letter), gain))
                prospects.found_city(town, NONE)
        return gains
