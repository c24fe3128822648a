"""How good each move looks, in points: the rules of thumb of the bots."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.bot.build_plans import Projects
from insuto.games.age_of_steam.bot.position_value import Prospects
from insuto.games.age_of_steam.bot.weights import Weights
from insuto.games.age_of_steam.rules import building, shipping
from insuto.games.age_of_steam.rules.auction import BIDS, DROP, PASS, high_bid
from insuto.games.age_of_steam.rules.components import (
    ACTIONS,
    BOXES,
    COLOUR_COUNT,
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
from insuto.games.age_of_steam.rules.goods import BOX_COLUMN, city_of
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
from insuto.games.age_of_steam.rules.tile_placement import SOUND, Survey, price
from insuto.games.age_of_steam.rules.tiles import LAYOUTS
from insuto.games.age_of_steam.rules.track_finder import Plan

POINTLESS: Final = -15.0
"""For a move that is part of no plan: low enough that no misjudgement picks it."""
FREE_PASS: Final = 5.0
LEAP: Final = 3
"""The most that a careless bidder raises by. A keen one never raises by more than a dollar."""
RASH: Final = -2.0
"""A bid that rates below this is too dear for even a beginner to think of."""
WORTHWHILE: Final = 0.5
"""The least that an action's use must gain for a keen bot to choose it."""
FLOAT: Final = 3
"""Dollars that are worth having beyond a plan, for the auction and for surprises."""


def rate_moves(w: Weights, game: Position, moves: list[int]) -> list[float]:
    """`rate`, with wild raises and ruinous bids put beyond misjudgement."""
    first = game.pending().first
    choices = [move - first for move in moves]
    ratings = rate(w, game, choices)
    if game.step != BID:
        return ratings
    most = BIDS + high_bid(game) + (1 if w.keen else LEAP)
    return [
        rating + (POINTLESS if choice > most or rating < RASH else 0.0)
        for choice, rating in zip(choices, ratings, strict=True)
    ]


def rate(w: Weights, game: Position, choices: list[int]) -> list[float]:
    step = game.step
    if game.actor < 0:
        return [0.0] * len(choices)
    if step == ISSUE:
        return _shares(w, game, choices)
    if step == BID:
        return _bids(w, game, choices)
    if step == CHOOSE:
        return _actions(w, game, choices)
    if step == BUILD:
        return _builds(w, game, choices)
    if step == LAY:
        return _layouts(w, game, choices)
    if step == MOVE:
        return _moves(w, game, choices)
    if step == ROUTE:
        return _links(w, game, choices)
    if step == PRODUCE:
        return [float(choice) for choice in choices]
    if step == PLACE:
        return _boxes(w, game, choices)
    return [game.hooks.rate(w, game, choice) for choice in choices]


def _shares(w: Weights, game: Position, counts: list[int]) -> list[float]:
    prospects, company = Prospects(game, NONE, w), game.company()
    projects = Projects(prospects)
    lines = [projects.nothing, *projects.lines()]
    ratings: list[float] = []
    for count in counts:
        cash, shares = company.cash + SHARE_CASH * count, company.shares + count
        best = max([projects.rating(line, cash, shares) for line in lines])
        if prospects.future and cash >= FLOAT:
            thrifty = max([projects.rating(line, cash - FLOAT, shares) for line in lines])
            best = max(best, thrifty + FLOAT * (prospects.prices[0] + w.float_dollar))
        ratings.append(best - count * (SHARE_POINTS + prospects.rents[1] + w.share))
    return ratings


def _locomotive_worth(prospects: Prospects) -> float:
    if prospects.engine == MAX_ENGINE:
        return 0.0
    before = prospects.worth(prospects.links)
    prospects.engine += 1
    after = prospects.worth(prospects.links)
    prospects.engine -= 1
    return after - before


def _bids(w: Weights, game: Position, choices: list[int]) -> list[float]:
    """Bid for the best action with what building and expenses will not need."""
    prospects, company = Prospects(game, NONE, w), game.company()
    prize = w.good_action
    if LOCOMOTIVE in game.hooks.actions:
        prize = max(prize, _locomotive_worth(prospects))
    prospects.worth(prospects.links)
    owed = max(0, company.expenses() + 1 - company.income - prospects.income_now // 2)
    spare = company.cash - owed - w.usual_building
    ratings: list[float] = []
    for choice in choices:
        if choice in (DROP, PASS):
            ratings.append(0.0 if choice == DROP else FREE_PASS)
        else:
            amount = choice - BIDS
            cost = amount * max(w.cheapest_bid, prospects.prices[1]) + w.overbid * max(
                0.0, amount - spare
            )
            ratings.append(w.prize * prize - cost)
    return ratings


def _actions(w: Weights, game: Position, actions: list[int]) -> list[float]:
    prospects, company = Prospects(game, NONE, w), game.company()
    projects = Projects(prospects)
    lines = projects.lines(cash=company.cash) if w.keen or URBANIZATION in actions else []
    will_build = max([0.0] + [projects.rating_now(line) for line in lines]) >= WORTHWHILE
    ratings: list[float] = []
    for action in actions:
        if action >= len(ACTIONS):
            ratings.append(game.hooks.token_points + w.token)
            continue
        gain, of_use = 0.0, True
        if action == LOCOMOTIVE:
            if company.cash + 2 * company.income <= company.expenses():
                ratings.append(POINTLESS)
                continue
            gain = _locomotive_worth(prospects)
            of_use = gain > 0.0 or (company.engine < MAX_ENGINE and prospects.future > 2)
        elif action == URBANIZATION:
            gain = max([0.0, *projects.new_cities(lines).values()])
            of_use = gain >= WORTHWHILE
        elif action in (FIRST_BUILD, ENGINEER):
            of_use = will_build
        elif action == FIRST_MOVE:
            gain = w.first_delivery * projects.nothing.income
        elif action == PRODUCTION:
            of_use = prospects.future > 0 and NONE in game.display
        elif action == TURN_ORDER:
            of_use = prospects.future > 0
        ratings.append(gain + w.action[action] + (POINTLESS if w.keen and not of_use else 0.0))
    return ratings


def _builds(w: Weights, game: Position, choices: list[int]) -> list[float]:
    chart = game.chart
    hexes = len(chart.places)
    projects = Projects(Prospects(game, NONE, w))
    lines = projects.lines(cash=game.company().cash)
    survey = Survey(game, game.actor)
    ratings = {hexes + building.DONE: 0.0}
    for line in lines:
        choice = line.plan.hexes[0] if projects.left else hexes + building.TOKEN
        rating = projects.rating_now(line)
        if rating > ratings.get(choice, POINTLESS):
            survey.look(line.plan.hexes[0])
            if survey.fault(LAYOUTS[line.plan.layouts[0]]) == SOUND:
                ratings[choice] = rating
    for number, special in enumerate(chart.special_links):
        if hexes + building.SPECIALS + number in choices:
            plan = Plan((special.start, special.end), (), (), special.cost, special.size)
            ratings[hexes + building.SPECIALS + number] = projects.rating_now(projects.weigh(plan))
    if building.may_urbanize(game):
        best = max(ratings.values())  # A new city comes first, and leaves the builds to be made.
        gains = projects.new_cities(lines)
        for choice in choices:
            if choice >= building.first_urbanizing(chart):
                ratings[choice] = best + gains.get(building.urbanizing(chart, choice), POINTLESS)
    return [ratings.get(choice, POINTLESS) for choice in choices]


def _layouts(w: Weights, game: Position, layouts: list[int]) -> list[float]:
    projects = Projects(Prospects(game, NONE, w))
    ratings = {each: -200.0 - price(game, game.site, LAYOUTS[each]) for each in layouts}
    for line in projects.lines(game.site, game.company().cash):
        layout = line.plan.layouts[0]
        if layout in ratings:
            ratings[layout] = max(ratings[layout], projects.rating_now(line))
    return [ratings[layout] for layout in layouts]


def _payout(w: Weights, game: Position, delivery: Delivery) -> float:
    own = delivery.gains[game.actor]
    return own - w.rivalry * (sum(delivery.gains) - own)


def _moves(w: Weights, game: Position, choices: list[int]) -> list[float]:
    prospects, company = Prospects(game, NONE, w), game.company()
    prospects.turns -= 1
    ratings: list[float] = []
    for choice in choices:
        if choice == shipping.SPEND:
            boosted = game.clone()
            assert isinstance(boosted, Position)
            boosted.pending().make(boosted, choice)
            best = max(_moves(w, boosted, boosted.pending().choices(boosted)))
            ratings.append(best - game.hooks.token_points - 0.1)
            continue
        cube = choice - shipping.SHIP
        payout, gain = 0.0, 0
        if cube >= 0:
            ways = Routes(game, cube % COLOUR_COUNT).onward((cube // COLOUR_COUNT,), ())
            payout, gain = max([(_payout(w, game, way), way.gains[game.actor]) for way in ways])
            prospects.cubes[cube] -= 1
        prospects.engine = company.engine + int(choice == shipping.IMPROVE)
        prospects.may_improve = not company.improved and choice != shipping.IMPROVE
        points = prospects.worth(
            prospects.links
        ) + w.bird_in_hand * payout * prospects.income_worth(0)
        if choice == shipping.IMPROVE and prospects.future > int(w.keen):
            points += w.improving if prospects.engine <= prospects.useful_engine else 0.0
        for second in (0, prospects.income_now):  # A rival may take the cube for the next turn.
            income, expenses = company.income + gain + second, company.shares + prospects.engine
            points += 0.5 * min(0.0, prospects.cash_worth(company.cash, income, expenses))
        ratings.append(points)
        if cube >= 0:
            prospects.cubes[cube] += 1
    return ratings


def _links(w: Weights, game: Position, choices: list[int]) -> list[float]:
    routes, worth = Routes(game, game.held[0]), Prospects(game, NONE, w).income_worth(0)
    ratings: list[float] = []
    for choice in choices:
        stop, owner = choice // shipping.OWNERS, choice % shipping.OWNERS
        ways = routes.onward((*game.route, stop), (*game.carriers, owner))
        ratings.append(worth * max([_payout(w, game, way) for way in ways]))
    return ratings


def _boxes(w: Weights, game: Position, choices: list[int]) -> list[float]:
    """A produced cube is worth what it would add on arriving, and most at the top of a column."""
    prospects = Prospects(game, NONE, w)
    prospects.turns = 0
    before = prospects.worth(prospects.links)
    ratings: list[float] = []
    for choice in choices:
        colour, box = choice // BOXES, choice % BOXES
        city = city_of(game, BOX_COLUMN[box])
        gain = -1.0
        if city != NONE:
            prospects.coming[city].append(colour)
            gain = prospects.worth(prospects.links) - before
            prospects.coming[city].pop()
        ratings.append(gain - 0.1 * (box - FIRST_BOX[BOX_COLUMN[box]]))
    return ratings
