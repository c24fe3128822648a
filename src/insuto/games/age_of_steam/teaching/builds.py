"""What every legal build is worth, in points.

A bot needs only the best way to each stop. A review must also be fair to a player who began the
same line from its other end, went round the other side, or built two lines in the other order.
"""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import lru_cache

from insuto.games.age_of_steam.bot.build_plans import Project
from insuto.games.age_of_steam.rules import building
from insuto.games.age_of_steam.rules.position import LAY, Position
from insuto.games.age_of_steam.rules.tile_placement import Survey, price
from insuto.games.age_of_steam.rules.tiles import LAYOUTS
from insuto.games.age_of_steam.rules.track_finder import Plan
from insuto.games.age_of_steam.teaching.eyes import experts_projects
from insuto.kernel.game import Game

LATER = 0.1
"""The price of putting the best line off until after a lesser one."""
IDLE_CITY = -0.5


@dataclass(frozen=True)
class Build:
    worth: float
    plan: Plan | None = None
    """The line that it serves, if any."""


class Builds:
    """By choice, the pending decision of a build turn."""

    def __init__(self, game: Position) -> None:
        self.game = game
        self.projects = experts_projects(game)
        self.lines = self._lines()
        self.best = sorted(self.lines, key=lambda line: -line[0])
        self.by_tile: dict[tuple[int, int], Build] = {}
        for worth, project in self.best:
            tile = project.plan.hexes[0], project.plan.layouts[0]
            if tile not in self.by_tile:
                self.by_tile[tile] = Build(self._in_any_order(worth, project.plan), project.plan)
        choices = game.pending().choices(game)
        if game.step == LAY:
            self.choices = {layout: self._tile(game.site, layout) for layout in choices}
        else:
            self.choices = self._turn(choices)

    def _lines(self) -> list[tuple[float, Project]]:
        """For each first tile and set of links, the cheapest line that can be paid for."""
        projects = self.projects
        cheapest: dict[tuple[int, ...], Plan] = {}
        for plan in projects.plans(apart=True):
            key = (plan.hexes[0], plan.layouts[0], *projects.outcome(plan))
            if key not in cheapest or plan.cost < cheapest[key].cost:
                cheapest[key] = plan
        weighed: dict[tuple[int, ...], tuple[float, Project]] = {}
        lines = []
        for plan in cheapest.values():
            now = self._cost(plan, projects.left)
            if now <= projects.prospects.company.cash:
                key = (plan.cost, now, plan.pieces, len(plan.hexes), *projects.outcome(plan))
                if key not in weighed:
                    project = projects.weigh(plan)
                    weighed[key] = projects.rating_now(project), project
                worth, like = weighed[key]
                if like.cost <= projects.prospects.company.cash:
                    lines.append(
                        (worth, Project(plan, like.gain, like.cost, like.income, like.spare))
                    )
        return lines

    def _cost(self, plan: Plan, tiles: int) -> int:
        laid = zip(plan.hexes[:tiles], plan.layouts, strict=False)
        return sum(price(self.game, hex, LAYOUTS[layout]) for hex, layout in laid)

    def _in_any_order(self, worth: float, plan: Plan) -> float:
        """A line that leaves the builds and the cash for a better one loses only its own waste."""
        left = self.projects.left - max(1, len(plan.hexes))
        cash = self.projects.prospects.company.cash - plan.cost
        for other_worth, other in self.best:
            if other_worth <= max(0.0, worth):
                break
            fits = len(other.plan.hexes) <= left and other.cost <= cash
            shared = len({*plan.stops} & {*other.plan.stops})
            if fits and shared < 2 and {*plan.hexes}.isdisjoint(other.plan.hexes):
                return other_worth + min(0.0, worth) - LATER
        return worth

    def _tile(self, hex: int, layout: int) -> Build:
        """A tile is worth its best line, but no less than if it were simply thrown away."""
        projects, cost = self.projects, price(self.game, hex, LAYOUTS[layout])
        alone = Plan((), (hex,), (layout,), cost, 0)
        waste = projects.rating_now(Project(alone, 0.0, cost, projects.nothing.income, 0))
        wasted = Build(self._in_any_order(waste - LATER, alone))
        line = self.by_tile.get((hex, layout))
        return line if line and line.worth >= wasted.worth else wasted

    def _turn(self, choices: list[int]) -> dict[int, Build]:
        game, projects = self.game, self.projects
        chart, survey = game.chart, Survey(game, game.actor)
        hexes, first_city = len(chart.places), building.first_urbanizing(chart)
        builds = {hexes + building.DONE: Build(0.0)}
        for choice in choices:
            if choice < hexes:
                survey.look(choice)
                tiles = [self._tile(choice, layout.number) for layout in survey.legal_layouts()]
                builds[choice] = max(tiles, key=lambda tile: tile.worth)
            elif hexes + building.SPECIALS <= choice < first_city:
                special = chart.special_links[choice - hexes - building.SPECIALS]
                plan = Plan((special.start, special.end), (), (), special.cost, special.size)
                worth = projects.rating_now(projects.weigh(plan))
                builds[choice] = Build(self._in_any_order(worth, plan), plan)
        top = max(build.worth for build in builds.values())
        if projects.has_token:
            builds[hexes + building.TOKEN] = self._token(top)
        if building.may_urbanize(game):
            gains = projects.new_cities(projects.lines())
            for choice in choices:
                if choice >= first_city:
                    gain = gains.get(building.urbanizing(chart, choice), IDLE_CITY)
                    builds[choice] = Build(top + gain)
        return builds

    def _token(self, top: float) -> Build:
        unused = top - self.game.hooks.token_points
        for worth, project in self.best:
            if len(project.plan.hexes) == self.projects.left + 1 and worth > unused:
                return Build(worth - (LATER if self.projects.left else 0.0), project.plan)
        return Build(unused)


def builds(game: Position) -> dict[int, Build]:
    """Nothing is hidden, so each world of a hint or a review is the same one: keep the answer."""
    return _builds(game.setup.game, json.dumps(game.snapshot()))


@lru_cache(maxsize=8)
def _builds(rules: Game, snapshot: str) -> dict[int, Build]:
    game = rules.restore(json.loads(snapshot))
    assert isinstance(game, Position)
    return Builds(game).choices
