"""What every legal build is worth, in points.

A bot needs only the best way to each stop. A review must also be fair to a player who began the
same line from its other end, went round the other side, or built two lines in the other order.
"""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import lru_cache

from insuto.games.age_of_steam.bot.build_plans import RatedPlan
from insuto.games.age_of_steam.rules import building
from insuto.games.age_of_steam.rules.position import LAY, Position
from insuto.games.age_of_steam.rules.tile_placement import TilePlacement, price
from insuto.games.age_of_steam.rules.tiles import LAYOUTS
from insuto.games.age_of_steam.rules.track_finder import Plan
from insuto.games.age_of_steam.teaching.expert_plans import expert_plans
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

    def __init__(self, position: Position) -> None:
        self.position = position
        self.build_plans = expert_plans(position)
        self.lines = self._lines()
        self.best = sorted(self.lines, key=lambda line: -line[0])
        self.by_tile: dict[tuple[int, int], Build] = {}
        for worth, rated in self.best:
            tile = rated.plan.hexes[0], rated.plan.layouts[0]
            if tile not in self.by_tile:
                self.by_tile[tile] = Build(self._in_any_order(worth, rated.plan), rated.plan)
        choices = position.pending().choices(position)
        if position.step == LAY:
            self.choices = {layout: self._tile(position.site, layout) for layout in choices}
        else:
            self.choices = self._turn(choices)

    def _lines(self) -> list[tuple[float, RatedPlan]]:
        """For each first tile and set of links, the cheapest line that can be paid for."""
        build_plans = self.build_plans
        cheapest: dict[tuple[int, ...], Plan] = {}
        for plan in build_plans.plans(apart=True):
            key = (plan.hexes[0], plan.layouts[0], *build_plans.outcome(plan))
            if key not in cheapest or plan.cost < cheapest[key].cost:
                cheapest[key] = plan
        weighed: dict[tuple[int, ...], tuple[float, RatedPlan]] = {}
        lines = []
        for plan in cheapest.values():
            now = self._cost(plan, build_plans.left)
            if now <= build_plans.valuation.company.cash:
                key = (plan.cost, now, plan.pieces, len(plan.hexes), *build_plans.outcome(plan))
                if key not in weighed:
                    rated = build_plans.weigh(plan)
                    weighed[key] = build_plans.rating_now(rated), rated
                worth, like = weighed[key]
                if like.cost <= build_plans.valuation.company.cash:
                    lines.append(
                        (worth, RatedPlan(plan, like.gain, like.cost, like.income, like.spare))
                    )
        return lines

    def _cost(self, plan: Plan, tiles: int) -> int:
        laid = zip(plan.hexes[:tiles], plan.layouts, strict=False)
        return sum(price(self.position, hex, LAYOUTS[layout]) for hex, layout in laid)

    def _in_any_order(self, worth: float, plan: Plan) -> float:
        """A line that leaves the builds and the cash for a better one loses only its own waste."""
        left = self.build_plans.left - max(1, len(plan.hexes))
        cash = self.build_plans.valuation.company.cash - plan.cost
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
        build_plans, cost = self.build_plans, price(self.position, hex, LAYOUTS[layout])
        alone = Plan((), (hex,), (layout,), cost, 0)
        waste = build_plans.rating_now(RatedPlan(alone, 0.0, cost, build_plans.nothing.income, 0))
        wasted = Build(self._in_any_order(waste - LATER, alone))
        line = self.by_tile.get((hex, layout))
        return line if line and line.worth >= wasted.worth else wasted

    def _turn(self, choices: list[int]) -> dict[int, Build]:
        position, build_plans = self.position, self.build_plans
        map, placement = position.map, TilePlacement(position, position.actor)
        hexes, first_city = len(map.places), building.first_urbanizing(map)
        builds = {hexes + building.DONE: Build(0.0)}
        for choice in choices:
            if choice < hexes:
                placement.look_at(choice)
                tiles = [self._tile(choice, layout.number) for layout in placement.legal_layouts()]
                builds[choice] = max(tiles, key=lambda tile: tile.worth)
            elif hexes + building.SPECIALS <= choice < first_city:
                special = map.special_links[choice - hexes - building.SPECIALS]
                plan = Plan((special.start, special.end), (), (), special.cost, special.size)
                worth = build_plans.rating_now(build_plans.weigh(plan))
                builds[choice] = Build(self._in_any_order(worth, plan), plan)
        top = max(build.worth for build in builds.values())
        if build_plans.has_token:
            builds[hexes + building.TOKEN] = self._token(top)
        if building.may_urbanize(position):
            gains = build_plans.new_cities(build_plans.lines())
            for choice in choices:
                if choice >= first_city:
                    gain = gains.get(building.urbanizing(map, choice), IDLE_CITY)
                    builds[choice] = Build(top + gain)
        return builds

    def _token(self, top: float) -> Build:
        unused = top - self.position.map_rules.token_points
        for worth, rated in self.best:
            if len(rated.plan.hexes) == self.build_plans.left + 1 and worth > unused:
                return Build(worth - (LATER if self.build_plans.left else 0.0), rated.plan)
        return Build(unused)


def builds(position: Position) -> dict[int, Build]:
    """Nothing is hidden, so each world of a hint or a review is the same one: keep the answer."""
    return _builds(position.setup.game, json.dumps(position.snapshot()))


@lru_cache(maxsize=8)
def _builds(game: Game, snapshot: str) -> dict[int, Build]:
    position = game.restore(json.loads(snapshot))
    assert isinstance(position, Position)
    return Builds(position).choices
