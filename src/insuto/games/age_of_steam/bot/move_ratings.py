"""How good each move looks, in points: the rules of thumb of the bots."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.bot.build_plans import BuildPlans, RatedPlan
from insuto.games.age_of_steam.bot.map_bot import map_bot
from insuto.games.age_of_steam.bot.position_value import Valuation
from insuto.games.age_of_steam.bot.weights import Weights
from insuto.games.age_of_steam.rules import building, shipping
from insuto.games.age_of_steam.rules.auction import BIDS, DROP, PASS, high_bid
from insuto.games.age_of_steam.rules.components import (
    ACTIONS,
    BOX_COLUMN,
    BOXES,
    ENGINEER,
    FIRST_BOX,
    FIRST_BUILD,
    FIRST_MOVE,
    LOCOMOTIVE,
    MAX_ENGINE,
    NONE,
    PRODUCTION,
    SHARE_CASH,
    SHARE_POINTS,
    TURN_ORDER,
    URBANIZATION,
)
from insuto.games.age_of_steam.rules.goods import city_of
from insuto.games.age_of_steam.rules.network import Link
from insuto.games.age_of_steam.rules.packing import hop_owner, hop_stop
from insuto.games.age_of_steam.rules.position import (
    BID,
    BUILD,
    CHOOSE,
    ISSUE,
    LAY,
    MOVE,
    PLACE,
    PRODUCE,
    ROUTE,
    Position,
)
from insuto.games.age_of_steam.rules.routes import Delivery, Routes
from insuto.games.age_of_steam.rules.tile_placement import LEGAL, TilePlacement, price
from insuto.games.age_of_steam.rules.tiles import LAYOUTS
from insuto.games.age_of_steam.rules.track_finder import Plan

USELESS_MOVE: Final = -15.0
"""The rating of a move that serves no plan. It is too low for even `easy` to pick by mistake."""
FREE_PASS: Final = 5.0
MAX_RAISE: Final = 3
"""The most that `easy` and `normal` raise a bid by. The expert raises by only a dollar."""
RUINOUS_BID: Final = -2.0
"""A bid that rates below this is too dear for even a beginner to think of."""
WORTHWHILE: Final = 0.5
"""The least that an action's use must gain for the expert to choose it."""
RESERVE: Final = 3
"""Dollars that are worth having beyond a plan, for the auction and for surprises."""


def rate_moves(weights: Weights, position: Position, moves: list[int]) -> list[float]:
    """`rate`, with large raises and ruinous bids marked down so far that no bot picks them."""
    first = position.pending().first
    choices = [move - first for move in moves]
    ratings = rate(weights, position, choices)
    if position.step != BID:
        return ratings
    most = BIDS + high_bid(position) + (1 if weights.expert else MAX_RAISE)
    return [
        rating + (USELESS_MOVE if choice > most or rating < RUINOUS_BID else 0.0)
        for choice, rating in zip(choices, ratings, strict=True)
    ]


def rate(weights: Weights, position: Position, choices: list[int]) -> list[float]:
    step = position.step
    if position.actor < 0:
        return [0.0] * len(choices)
    if step == ISSUE:
        return _shares(weights, position, choices)
    if step == BID:
        return _bids(weights, position, choices)
    if step == CHOOSE:
        return _actions(weights, position, choices)
    if step == BUILD:
        return rate_builds(BuildPlans(Valuation(position, NONE, weights)), choices, {})
    if step == LAY:
        return _layouts(weights, position, choices)
    if step == MOVE:
        return _moves(weights, position, choices)
    if step == ROUTE:
        return _links(weights, position, choices)
    if step == PRODUCE:
        return [float(choice) for choice in choices]
    if step == PLACE:
        return _boxes(weights, position, choices)
    return [map_bot(position).rate_choice(weights, position, choice) for choice in choices]


def _shares(weights: Weights, position: Position, counts: list[int]) -> list[float]:
    valuation, company = Valuation(position, NONE, weights), position.company()
    build_plans = BuildPlans(valuation)
    lines = [build_plans.nothing, *build_plans.lines()]
    if position.map_rules.special_link_each:
        lines += build_plans.special_lines()
    ratings: list[float] = []
    for count in counts:
        cash, shares = company.cash + SHARE_CASH * count, company.shares + count
        best = max([build_plans.rating(line, cash, shares) for line in lines])
        if valuation.rounds_left and cash >= RESERVE:
            thrifty = max([build_plans.rating(line, cash - RESERVE, shares) for line in lines])
            best = max(
                best, thrifty + RESERVE * (valuation.dollar_prices[0] + weights.float_dollar)
            )
        ratings.append(
            best - count * (SHARE_POINTS + valuation.recurring_prices[1] + weights.share)
        )
    return ratings


def _other_locomotive_worth(valuation: Valuation, links: list[Link]) -> float:
    """On a map where Locomotive lends a link or allows a second engine step, what that adds."""
    position, holder = valuation.position, valuation.company.clone()
    holder.action = LOCOMOTIVE
    before = valuation.worth(links)
    lent = position.reach(holder) - holder.engine
    gain = valuation.worth_with_reach(links, lent) - before if lent else 0.0
    if position.map_rules.improves_again(position, holder) and holder.engine + 2 <= MAX_ENGINE:
        valuation.engine += 1
        valuation.turns -= 1
        gain = max(gain, valuation.worth(links) - before)
        valuation.engine -= 1
        valuation.turns += 1
    return gain


def _rate_other_locomotive(build_plans: BuildPlans, lines: list[RatedPlan]) -> float:
    """It is weighed with the track that the company means to build."""
    best = max([build_plans.nothing, *lines], key=build_plans.rating_now)
    laid = best if len(best.plan.hexes) <= build_plans.left else build_plans.nothing
    gain = _other_locomotive_worth(build_plans.valuation, build_plans.links_with(laid.plan))
    return gain + (USELESS_MOVE if build_plans.weights.expert and gain < WORTHWHILE else 0.0)


def _locomotive_worth(valuation: Valuation) -> float:
    if not valuation.position.map_rules.locomotive_raises_engine:
        return _other_locomotive_worth(valuation, valuation.links)
    if valuation.engine == MAX_ENGINE:
        return 0.0
    before = valuation.worth(valuation.links)
    valuation.engine += 1
    after = valuation.worth(valuation.links)
    valuation.engine -= 1
    return after - before


def _bids(weights: Weights, position: Position, choices: list[int]) -> list[float]:
    """Bid for the best action with what building and expenses will not need."""
    valuation, company = Valuation(position, NONE, weights), position.company()
    prize = weights.good_action
    if LOCOMOTIVE in position.map_rules.actions:
        prize = max(prize, _locomotive_worth(valuation))
    valuation.worth(valuation.links)
    owed = max(0, position.expenses(company) + 1 - company.income - valuation.income_now // 2)
    spare = company.cash - owed - weights.usual_building
    ratings: list[float] = []
    for choice in choices:
        if choice in (DROP, PASS):
            ratings.append(0.0 if choice == DROP else FREE_PASS)
        else:
            amount = choice - BIDS
            cost = amount * max(
                weights.cheapest_bid, valuation.dollar_prices[1]
            ) + weights.overbid * max(0.0, amount - spare)
            ratings.append(weights.prize * prize - cost)
    return ratings


def _actions(weights: Weights, position: Position, actions: list[int]) -> list[float]:
    valuation, company = Valuation(position, NONE, weights), position.company()
    build_plans = BuildPlans(valuation)
    other_locomotive = not position.map_rules.locomotive_raises_engine and LOCOMOTIVE in actions
    planning = weights.expert or other_locomotive or URBANIZATION in actions
    lines = build_plans.lines(cash=company.cash) if planning else []
    will_build = max([0.0] + [build_plans.rating_now(line) for line in lines]) >= WORTHWHILE
    ratings: list[float] = []
    for action in actions:
        if action >= len(ACTIONS):
            ratings.append(map_bot(position).rate_action(weights, position, action))
            continue
        if action == LOCOMOTIVE and other_locomotive:
            ratings.append(_rate_other_locomotive(build_plans, lines))
            continue
        gain, of_use = 0.0, True
        if action == LOCOMOTIVE:
            if company.cash + 2 * company.income <= position.expenses(company):
                ratings.append(USELESS_MOVE)
                continue
            gain = _locomotive_worth(valuation)
            of_use = gain > 0.0 or (company.engine < MAX_ENGINE and valuation.rounds_left > 2)
        elif action == URBANIZATION:
            gain = max([0.0, *build_plans.new_cities(lines).values()])
            of_use = gain >= WORTHWHILE
        elif action in (FIRST_BUILD, ENGINEER):
            of_use = will_build
        elif action == FIRST_MOVE:
            gain = weights.first_delivery * build_plans.nothing.income
        elif action == PRODUCTION:
            of_use = valuation.rounds_left > 0 and NONE in position.display
        elif action == TURN_ORDER:
            of_use = valuation.rounds_left > 0
        ratings.append(
            gain + weights.action[action] + (USELESS_MOVE if weights.expert and not of_use else 0.0)
        )
    return ratings


def rate_builds(
    build_plans: BuildPlans, choices: list[int], begun: dict[int, RatedPlan]
) -> list[float]:
    """`begun` is filled with the best line that each choice begins."""
    position = build_plans.valuation.position
    map = position.map
    hexes = len(map.places)
    lines = build_plans.lines(cash=position.company().cash)
    placement = TilePlacement(position, position.actor)
    ratings = {hexes + building.DONE: 0.0}
    for line in lines:
        choice = line.plan.hexes[0] if build_plans.left else hexes + building.TOKEN
        rating = build_plans.rating_now(line)
        if rating > ratings.get(choice, USELESS_MOVE):
            placement.look_at(line.plan.hexes[0])
            if placement.fault(LAYOUTS[line.plan.layouts[0]]) == LEGAL:
                ratings[choice], begun[choice] = rating, line
    for number, special in enumerate(map.special_links):
        if hexes + building.SPECIALS + number in choices:
            plan = Plan((special.start, special.end), (), (), special.cost, special.size)
            line = begun[hexes + building.SPECIALS + number] = build_plans.weigh(plan)
            ratings[hexes + building.SPECIALS + number] = build_plans.rating_now(line)
    if building.may_urbanize(position):
        best = max(ratings.values())  # A new city comes first, and leaves the builds to be made.
        gains = build_plans.new_cities(lines)
        for choice in choices:
            if choice >= building.first_urbanizing(map):
                ratings[choice] = best + gains.get(building.urbanizing(map, choice), USELESS_MOVE)
    return [ratings.get(choice, USELESS_MOVE) for choice in choices]


def _layouts(weights: Weights, position: Position, layouts: list[int]) -> list[float]:
    build_plans = BuildPlans(Valuation(position, NONE, weights))
    ratings = {each: -200.0 - price(position, position.site, LAYOUTS[each]) for each in layouts}
    for line in build_plans.lines(position.site, position.company().cash):
        layout = line.plan.layouts[0]
        if layout in ratings:
            ratings[layout] = max(ratings[layout], build_plans.rating_now(line))
    return [ratings[layout] for layout in layouts]


def _payout(weights: Weights, position: Position, delivery: Delivery) -> float:
    own = delivery.gains[position.actor]
    return own - weights.rivalry * (sum(delivery.gains) - own)


def _moves(weights: Weights, position: Position, choices: list[int]) -> list[float]:
    valuation, company = Valuation(position, NONE, weights), position.company()
    valuation.turns -= 1
    map = position.map
    ratings: list[float] = []
    for choice in choices:
        if choice == shipping.SPEND_TOKEN:
            boosted = position.clone()
            assert isinstance(boosted, Position)
            boosted.pending().make(boosted, choice)
            best = max(_moves(weights, boosted, boosted.pending().choices(boosted)))
            ratings.append(best - position.map_rules.token_points - 0.1)
            continue
        cube = choice - shipping.SHIP
        payout, gain = 0.0, 0
        if cube >= 0:
            ways = Routes(position, map.cube_colour[cube]).onward((map.cube_stop[cube],), ())
            payout, gain = max(
                [(_payout(weights, position, way), way.gains[position.actor]) for way in ways]
            )
            valuation.cubes[cube] -= 1
        valuation.engine = company.engine + int(choice == shipping.IMPROVE)
        valuation.may_improve = not company.improved and (
            choice != shipping.IMPROVE or position.map_rules.improves_again(position, company)
        )
        points = valuation.worth(
            valuation.links
        ) + weights.bird_in_hand * payout * valuation.income_worth(0)
        if choice == shipping.IMPROVE and valuation.rounds_left > int(weights.expert):
            points += weights.improving if valuation.engine <= valuation.useful_engine else 0.0
        expenses = position.map_rules.expenses(position, company.shares, valuation.engine)
        for second in (0, valuation.income_now):  # A rival may take the cube for the next turn.
            income = company.income + gain + second
            points += 0.5 * min(0.0, valuation.cash_worth(company.cash, income, expenses))
        ratings.append(points)
        if cube >= 0:
            valuation.cubes[cube] += 1
    return ratings


def _links(weights: Weights, position: Position, choices: list[int]) -> list[float]:
    routes, worth = (
        Routes(position, position.held[0]),
        Valuation(position, NONE, weights).income_worth(0),
    )
    ratings: list[float] = []
    for choice in choices:
        stop, owner = hop_stop(choice), hop_owner(choice)
        ways = routes.onward((*position.route, stop), (*position.carriers, owner))
        ratings.append(worth * max([_payout(weights, position, way) for way in ways]))
    return ratings


def _boxes(weights: Weights, position: Position, choices: list[int]) -> list[float]:
    """A produced cube is worth what it would add on arriving, and most at the top of a column."""
    valuation = Valuation(position, NONE, weights)
    valuation.turns = 0
    before = valuation.worth(valuation.links)
    ratings: list[float] = []
    for choice in choices:
        colour, box = choice // BOXES, choice % BOXES
        city = city_of(position, BOX_COLUMN[box])
        gain = -1.0
        if city != NONE:
            valuation.coming[city].append(colour)
            gain = valuation.worth(valuation.links) - before
            valuation.coming[city].pop()
        ratings.append(gain - 0.1 * (box - FIRST_BOX[BOX_COLUMN[box]]))
    return ratings
