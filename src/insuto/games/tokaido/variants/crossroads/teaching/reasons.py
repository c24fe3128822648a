"""The facts that speak for a move in a game with Crossroads."""

from __future__ import annotations

from insuto.games.tokaido.rules import components as stops
from insuto.games.tokaido.rules import position as steps
from insuto.games.tokaido.rules.move_table import NO_MEAL, PURCHASES
from insuto.games.tokaido.rules.position import Position
from insuto.games.tokaido.teaching import reasons as base
from insuto.games.tokaido.teaching.reasons import Reasons
from insuto.games.tokaido.variants.crossroads.rules import components as c
from insuto.games.tokaido.variants.crossroads.rules import position as new_steps
from insuto.games.tokaido.variants.crossroads.rules.actions import OPEN, closed_by
from insuto.games.tokaido.variants.crossroads.rules.amulets import is_devoted
from insuto.games.tokaido.variants.crossroads.rules.forecast import calligraphy_so_far
from insuto.games.tokaido.variants.crossroads.rules.move_table import TAKE_NOTHING, USE_NOTHING
from insuto.games.tokaido.variants.crossroads.rules.purchases import devoted_coins
from insuto.games.tokaido.variants.crossroads.rules.road import needs_friendship
from insuto.games.tokaido.variants.crossroads.rules.scoring import bathhouse_points, meal_bonus
from insuto.games.tokaido.variants.crossroads.rules.stacks import TakeCard, legend_gain
from insuto.games.tokaido.variants.crossroads.teaching.secret_cards import values_for
from insuto.kernel.bit_sets import members, size
from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import reason


def reasons(position: Position, move: int) -> list[Event]:
    use = position.moves.crossroads.use
    if use.has(move):
        return list(_use(position, move - use.first))
    of_step = {
        steps.WALK: _walk,
        steps.BUY_SOUVENIRS: _buy,
        steps.EAT: _eat,
        new_steps.CHOOSE_ACTION: _choose,
        new_steps.TAKE_AMULET: _take,
        new_steps.TAKE_LEGEND: _take,
        new_steps.TAKE_CALLIGRAPHY: _take,
        new_steps.OFFER_WAGER: _wager,
    }
    if position.step not in of_step:
        return base.reasons(position, move)
    return list(of_step[position.step](position, move - position.pending().first))


def _walk(position: Position, space: int) -> Reasons:
    pawn, stop = position.pawn, stops.ROAD[space]
    if stop == stops.INN:
        yield from base.reasons(position, position.moves.go.first + space)
        return
    yield reason("go", "TK-21", stop=stops.STOPS[stop], steps=abs(space - pawn.space))
    values = values_for(position, pawn)
    open_here = [
        action
        for action in c.ACTIONS_AT[stop]
        if closed_by(position, pawn, stop, action, pawn.coins) == OPEN
    ]
    best = max(open_here, key=lambda action: values.action(space, action))
    yield reason("best-action", "TX-10", action=c.ACTIONS[best])
    yield from _action(position, space, best)
    if needs_friendship(position, space):
        yield reason("spends-friendship", "TX-37")
    yield from base.of_distance(position, space)


def _choose(position: Position, action: int) -> Reasons:
    if action == c.NO_ACTION:
        yield reason("choose-nothing", "TX-13")
        yield reason("saves", "TX-13", coins=position.pawn.coins)
        return
    yield reason("choose", "TX-10", action=c.ACTIONS[action])
    yield from _action(position, position.pawn.space, action)


def _action(position: Position, space: int, action: int) -> Reasons:
    pawn, crossroads = position.pawn, position.crossroads
    if action == c.CHERRY:
        yield reason(
            "cherry", "TX-20", coins=pawn.coins + c.CHERRY_COINS, count=crossroads.cherry_trees
        )
    elif action == c.BATHHOUSE:
        yield base.points_for_coins("TX-21", bathhouse_points(pawn), c.BATHHOUSE_PRICE, pawn.coins)
        yield from base.achievement_race(position, stops.BATHER, 1)
    elif action == c.GAMBLE:
        yield reason("gamble", "TX-22")
    elif action == c.AMULET:
        yield reason("amulets-left", "TX-30", count=size(crossroads.amulets.left))
    elif action == c.CALLIGRAPHY:
        yield reason("calligraphy-left", "TX-50", count=size(crossroads.calligraphy.left))
        yield from base.achievement_race(position, stops.CHATTERBOX, 1)
    elif action == c.LEGEND:
        yield _best_legend(position)
    else:
        yield from base.of_stop(position, space)


def _best_legend(position: Position) -> Event:
    pawn = position.pawn
    cards = [
        each for each in members(position.crossroads.legends) if c.LEGEND_PRICE[each] <= pawn.coins
    ]
    if not cards:
        return reason("no-legend", "TX-40", coins=pawn.coins)
    best = max(cards, key=lambda card: legend_gain(pawn, card))
    points, cost = legend_gain(pawn, best), c.LEGEND_PRICE[best]
    return reason("best-legend", "TX-40", legend=c.LEGENDS[best], points=points, cost=cost)


def _take(position: Position, choice: int) -> Reasons:
    pawn, step = position.pawn, position.pending()
    assert isinstance(step, TakeCard)
    if choice == TAKE_NOTHING:
        yield reason("take-nothing", step.rule)
        yield reason("saves", step.rule, coins=pawn.coins)
        return
    card = choice - step.first_card
    if position.step == new_steps.TAKE_AMULET:
        yield reason("take-amulet", "TX-30", amulet=c.AMULETS[card])
        yield reason("effect", c.AMULET_RULE[card], effect=c.AMULETS[card])
    elif position.step == new_steps.TAKE_LEGEND:
        sort = c.LEGEND_SORT[card]
        yield reason("take-legend", "TX-40", legend=c.LEGENDS[card])
        yield base.points_for_coins("TX-40", legend_gain(pawn, card), step.price(card), pawn.coins)
        if sort != c.SWORD:
            yield reason("effect", c.SORT_RULE[sort], effect=c.SORTS[sort])
        yield from base.achievement_race(position, stops.COLLECTOR, 1)
    else:
        rule = c.CALLIGRAPHY_RULE[card]
        likely = round(values_for(position, pawn).calligraphy(pawn.space, card, True))
        so_far = calligraphy_so_far(position, pawn, card, True)
        yield reason("take-calligraphy", "TX-50", calligraphy=c.CALLIGRAPHIES[card])
        yield reason("effect", rule, effect=c.CALLIGRAPHIES[card])
        yield reason("calligraphy-points", rule, points=so_far, likely=likely)
    yield from _devoted(position, step.price(card))


def _buy(position: Position, choice: int) -> Reasons:
    yield from base.reasons(position, position.moves.buy.first + choice)
    yield from _devoted(position, devoted_coins(position.pawn, PURCHASES[choice]))


def _eat(position: Position, meal: int) -> Reasons:
    pawn = position.pawn
    fasting = position.crossroads.calligraphy.holds(pawn.seat, c.FASTING)
    if meal == NO_MEAL:
        yield reason("eat-nothing", "TK-44")
        yield reason("fasting", "TX-57") if fasting else reason("no-points", "TK-44")
        return
    free = position.crossroads.paying_with == c.HOSPITALITY
    cost = 0 if free else pawn.traveller.meal_cost(meal)
    yield reason("eat", "TK-42", meal=stops.MEALS[meal])
    yield base.points_for_coins(
        "TK-42", stops.MEAL_POINTS + meal_bonus(pawn, meal), cost, pawn.coins
    )
    yield from _devoted(position, cost)
    counted = cost if position.options.gourmet_by_paid else stops.MEAL_PRICE[meal]
    yield from base.achievement_race(position, stops.GOURMET, counted)


def _devoted(position: Position, coins: int) -> Reasons:
    if is_devoted(position):
        yield reason("devoted", "TX-39", count=coins)
        yield base.ranking(position, coins)


def _wager(position: Position, choice: int) -> Reasons:
    coins = position.pawn.coins
    if choice == c.GAMBLE:
        yield reason("wager", "TX-60")
        yield reason("wager-odds", "TX-23", coins=coins - c.INN_STAKE)
    else:
        yield reason("wager-nothing", "TX-60")
        yield reason("saves", "TX-60", coins=coins)


def _use(position: Position, amulet: int) -> Reasons:
    if amulet == USE_NOTHING:
        yield reason("use-nothing", "TX-34")
        yield reason("keeps-amulets", "TX-31")
        return
    yield reason("use", c.AMULET_RULE[amulet], amulet=c.AMULETS[amulet])
    yield reason("effect", c.AMULET_RULE[amulet], effect=c.AMULETS[amulet])
    yield reason("amulet-returns", "TX-33")
