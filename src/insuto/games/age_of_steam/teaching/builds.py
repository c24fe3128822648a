"""What every legal build is worth, in points: the worth of the best whole turn that it begins.

A bot needs only the best way to each stop. A review must also be fair to a player who began the
same line from its other end, went round the other side, or built two lines in the other order.
"""

from __future__ import annotations

from insuto.games.age_of_steam.bot.build_plans import RatedPlan
from insuto.games.age_of_steam.rules import building
from insuto.games.age_of_steam.rules.position import LAY, Position
from insuto.games.age_of_steam.rules.tile_placement import TilePlacement, price
from insuto.games.age_of_steam.rules.tiles import LAYOUTS
from insuto.games.age_of_steam.rules.track_finder import Plan
from insuto.games.age_of_steam.teaching.expert_plans import expert_plans
from insuto.games.age_of_steam.teaching.position_cache import by_position
from insuto.games.age_of_steam.teaching.turns import Turn, Turns, special_plan

WASTE = 0.1
"""Keeps a needless tile, or a token spent before it is needed, below the turn without it."""
IDLE_CITY = -0.5


class Builds:
    """By choice, the pending decision of a build turn. A tile that serves no line has no stops."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.company = position.company()
        self.build_plans = expert_plans(position)
        choices = position.pending().choices(position)
        first = len(position.map.places) + building.SPECIALS
        self.specials = {
            choice: self.build_plans.weigh(special_plan(position.map, choice - first))
            for choice in ([] if position.step == LAY else choices)
            if first <= choice < building.first_urbanizing(position.map)
        }
        lines = self._lines()
        self.turns = Turns(self.build_plans, [*lines, *self.specials.values()])
        self.by_tile: dict[tuple[int, int], Turn] = {}
        self.lines = sorted(map(self._whole, lines), key=lambda turn: -turn.worth)
        for turn in self.lines:
            self.by_tile.setdefault((turn.plans[0].hexes[0], turn.plans[0].layouts[0]), turn)
        self.wasted: dict[tuple[int, int], Turn] = {}
        if position.step == LAY:
            self.choices = {layout: self._tile(position.site, layout) for layout in choices}
        else:
            self.choices = self._turn(choices)

    def _lines(self) -> list[RatedPlan]:
        """For each first tile and set of links, the cheapest line that can be paid for."""
        build_plans = self.build_plans
        cheapest: dict[tuple[int, ...], Plan] = {}
        for plan in build_plans.plans(apart=True):
            key = (plan.hexes[0], plan.layouts[0], *build_plans.outcome(plan))
            if key not in cheapest or plan.cost < cheapest[key].cost:
                cheapest[key] = plan
        weighed: dict[tuple[int, ...], RatedPlan] = {}
        lines = []
        for plan in cheapest.values():
            now = self._cost(plan, build_plans.left)
            if now <= self.company.cash:
                key = (plan.cost, now, plan.pieces, len(plan.hexes), *build_plans.outcome(plan))
                if key not in weighed:
                    weighed[key] = build_plans.weigh(plan)
                like = weighed[key]
                if like.cost <= self.company.cash:
                    lines.append(RatedPlan(plan, like.gain, like.cost, like.income, like.spare))
        return lines

    def _cost(self, plan: Plan, tiles: int) -> int:
        laid = zip(plan.hexes[:tiles], plan.layouts, strict=False)
        return sum(price(self.position, hex, LAYOUTS[layout]) for hex, layout in laid)

    def _whole(self, first: RatedPlan) -> Turn:
        return self.turns.beginning_with(first, self.company.cash, self.company.shares)

    def _tile(self, hex: int, layout: int) -> Turn:
        """A tile is worth its best turn, but no less than if it were simply thrown away."""
        cost = price(self.position, hex, LAYOUTS[layout])
        alone = Plan((), (hex,), (layout,), cost, 0)
        if (hex, cost) not in self.wasted:
            income = self.build_plans.nothing.income
            self.wasted[hex, cost] = self._whole(RatedPlan(alone, 0.0, cost, income, 0))
        worth, plans = self.wasted[hex, cost]
        wasted, line = Turn(worth - WASTE, (alone, *plans[1:])), self.by_tile.get((hex, layout))
        return line if line and line.worth >= wasted.worth else wasted

    def _turn(self, choices: list[int]) -> dict[int, Turn]:
        position, build_plans = self.position, self.build_plans
        map, placement = position.map, TilePlacement(position, position.actor)
        hexes, first_city = len(map.places), building.first_urbanizing(map)
        builds = {hexes + building.DONE: Turn(0.0, ())}
        for choice in choices:
            if choice < hexes:
                placement.look_at(choice)
                tiles = [self._tile(choice, layout.number) for layout in placement.legal_layouts()]
                builds[choice] = max(tiles, key=lambda tile: tile.worth)
            elif choice in self.specials:
                builds[choice] = self._whole(self.specials[choice])
        top = max(build.worth for build in builds.values())
        if build_plans.has_token:
            builds[hexes + building.TOKEN] = self._token(top)
        if building.may_urbanize(position):
            gains = build_plans.new_cities(build_plans.lines())
            for choice in choices:
                if choice >= first_city:
                    gain = gains.get(building.urbanizing(map, choice), IDLE_CITY)
                    builds[choice] = Turn(top + gain, ())
        return builds

    def _token(self, top: float) -> Turn:
        unused, left = top - self.position.map_rules.token_points, self.build_plans.left
        for worth, plans in self.lines:
            if len(plans[0].hexes) == left + 1 and worth > unused:
                return Turn(worth - (WASTE if left else 0.0), plans)
        return Turn(unused, ())


@by_position
def builds(position: Position) -> dict[int, Turn]:
    return Builds(position).choices
