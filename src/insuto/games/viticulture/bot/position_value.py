"""What an estate is likely to be worth by the end of the game, in points.

Each stage from vine to order is worth a little more than the one before, so that the best single
step is one that leads towards an order.
"""

from __future__ import annotations

import math
from typing import Final

from insuto.games.viticulture.bot.weights import USUAL, Weights
from insuto.games.viticulture.rules.components import (
    BLUSH,
    COTTAGE,
    FIRST_ORDER,
    GOAL,
    HAND_LIMIT,
    IRRIGATION,
    LARGE_CELLAR,
    LOWEST_WINE,
    MEDIUM_CELLAR,
    ORDER,
    ORDERS,
    RED,
    SUMMER,
    TASTING_ROOM,
    TRELLIS,
    VINE,
    VINES,
    WHITE,
    WINDMILL,
    WINTER,
    YEARLY_POINTS,
    YOKE,
    Order,
    deck_of,
)
from insuto.games.viticulture.rules.effects.fields import capacity
from insuto.games.viticulture.rules.estate import (
    NONE,
    Estate,
    best_from,
    field_total,
    red_yield,
    white_yield,
)
from insuto.games.viticulture.rules.packing import (
    FIELD_COUNT,
    SLOTS_PER_COLOUR,
    pack_token,
    token_colour,
    token_value,
)
from insuto.games.viticulture.rules.position import SUMMER_SEASON, Position
from insuto.kernel.bit_sets import members, size

WINDMILL_POINTS: Final[int] = YEARLY_POINTS[WINDMILL]
TASTING_ROOM_POINTS: Final[int] = YEARLY_POINTS[TASTING_ROOM]
FEWER_EACH: Final = [(1.0 - 0.8**count) / 0.2 for count in range(64)]
"""What some cards of a kind are worth, when each is worth less than the one before."""


def years_left(position: Position, weights: Weights = USUAL) -> float:
    """How many more years are likely after this one."""
    if position.last_year:
        return 0.0
    if position.options.solo:
        return float(position.options.solo_years - position.year)
    by_points = (GOAL - max([me.points for me in position.estates])) / max(2.0, weights.late_points)
    return max(
        weights.fewest_years,
        min(by_points * weights.slow_pace, max(by_points, weights.years - position.year)),
        0.1,
    )


class Valuation:
    """The worth of things to one seat, with the time that is left fixed for one decision."""

    def __init__(self, position: Position, weights: Weights = USUAL) -> None:
        self.weights: Final = weights
        self.years: Final = years_left(position, weights)
        self.summer: Final = position.season <= SUMMER_SEASON
        self.reds: Final = position.options.sparkling_reds
        self.future: Final = min(1.0, self.years / 2.0)
        """From 1 while there is time for anything, down to 0 in the last year."""
        self.sooner: Final = min(self.years, 6.0) / 3.0 - 1.0
        """From 1 in the first year, down to -1 in the last."""
        self.harvests: Final = max(0.0, min(4.0, self.years - (0.3 if self.summer else 1.0)))
        self.vineyards: Final[dict[tuple[int, ...], float]] = {}
        self.stocks: Final[dict[tuple[int, ...], float]] = {}
        """What has been worked out already. Most moves leave one of the two as it was."""

    def worth(self, me: Estate) -> float:
        summer = winter = 0
        for card in me.hand:
            deck = deck_of(card)
            summer += int(deck == SUMMER)
            winter += int(deck == WINTER)
        return (
            me.points
            + self.lira_worth(me.lira)
            + me.residual * min(self.years, 4.0) * self.weights.residual
            + self.workers_worth(me)
            + self.structures_worth(me)
            + self.known_vineyard(me)
            + self.known_stock(me)
            + self.visitors(summer, winter)
            - self.weights.crowding * self.future * max(0, len(me.hand) - HAND_LIMIT)
        )

    def known_vineyard(self, me: Estate) -> float:
        """`vineyard`, which is worked out only once for the same land and vines."""
        vines = 0
        for card in me.hand:
            vines |= 1 << card if deck_of(card) == VINE else 0
        needed = me.built & (1 << TRELLIS | 1 << IRRIGATION)
        land = (me.fields[0], me.fields[1], me.fields[2], me.sold, needed, vines)
        if (vineyard := self.vineyards.get(land)) is None:
            vineyard = self.vineyards[land] = self.vineyard(me)
        return vineyard

    def known_stock(self, me: Estate) -> float:
        """The same for `stock`."""
        orders = 0
        for card in me.hand:
            orders |= 1 << card - FIRST_ORDER if deck_of(card) == ORDER else 0
        grown = int(self.grows(me, RED)) + 2 * int(self.grows(me, WHITE))
        key = (me.wines, me.grapes, orders, me.cap(), grown)
        if (stock := self.stocks.get(key)) is None:
            stock = self.stocks[key] = self.stock(me)
        return stock

    def lira_worth(self, lira: int) -> float:
        rate = self.weights.last_lira + self.weights.lira * min(self.years, 5.0)
        return rate * (min(lira, 7) + self.weights.riches * max(0, min(lira, 13) - 7)) + 0.01 * lira

    def workers_worth(self, me: Estate) -> float:
        hired = me.workers - 3
        weights = self.weights
        return self.years * (
            weights.fourth * min(hired, 1)
            + weights.fifth * int(hired > 1)
            + weights.sixth * int(hired > 2)
        )

    def structures_worth(self, me: Estate) -> float:
        years, weights = self.years, self.weights
        worth = 0.0
        if me.has(COTTAGE):
            worth += weights.cottage * years
        if me.has(WINDMILL):
            worth += weights.windmill * max(0.0, years - 1.0) * WINDMILL_POINTS
        if me.has(TASTING_ROOM):
            worth += weights.tasting_room * years * TASTING_ROOM_POINTS
        if me.has(YOKE):
            worth += weights.yoke * years
        if me.has(MEDIUM_CELLAR):
            worth += weights.medium_cellar * self.future
        if me.has(LARGE_CELLAR):
            worth += weights.large_cellar * self.future
        if me.has(TRELLIS):
            worth += weights.trellis * self.harvests
        if me.has(IRRIGATION):
            worth += weights.irrigation * self.harvests
        return worth

    def crop(self, reds: list[int], whites: list[int]) -> float:
        """The worth of fields with these yields. Few estates harvest more than one a year."""
        weights = self.weights
        best = second = third = 0.0
        red = white = 0
        for field in range(FIELD_COUNT):
            crop = _grape(weights, reds[field]) + _grape(weights, whites[field])
            third = max(third, min(second, crop))
            second = max(second, min(best, crop))
            best = max(best, crop)
            red += reds[field]
            white += whites[field]
        both = weights.both_colours if red and white else 0.0
        return self.harvests * (
            best + weights.second_field * second + weights.third_field * third + both
        )

    def vineyard(self, me: Estate) -> float:
        """The planted vines, and a share of what the two best in hand would add."""
        reds = [red_yield(field) for field in me.fields]
        whites = [white_yield(field) for field in me.fields]
        planted = self.crop(reds, whites)
        gains = [0.0, 0.0]
        for card in me.kinds(1 << VINE):
            vine = VINES[card]
            best = 0.0
            for field in range(FIELD_COUNT):
                fits = field_total(me.fields[field]) + vine.value <= capacity(field)
                if fits and not me.sold >> field & 1:
                    reds[field] += vine.red
                    whites[field] += vine.white
                    best = max(best, self.crop(reds, whites) - planted)
                    reds[field] -= vine.red
                    whites[field] -= vine.white
            gains.append(
                best
                * (
                    self.weights.vine_in_hand
                    - self.weights.vine_needs * size(vine.needs & ~me.built)
                )
            )
        gains.sort()
        sold = size(me.sold)
        land = (
            self.weights.one_sold * sold
            + self.weights.two_sold * max(0, sold - 1)
            + 2.0 * int(sold == 3)
        )
        return planted + gains[-1] + self.weights.second_vine * gains[-2] - land * self.harvests

    def stock(self, me: Estate) -> float:
        """Orders, best first, each with the wines and grapes that it would use. Then the rest."""
        unused = UnusedStock(me.wines, me.grapes)
        orders = [ORDERS[number] for number in me.orders()]
        worth = 0.0
        weight = 1.0
        while orders:
            top, top_value = 0, -1e9
            for number in range(len(orders) if len(orders) > 1 else 0):
                value = self.order_worth(me, orders[number], unused.copy())
                if value > top_value:
                    top, top_value = number, value
            best = orders.pop(top)
            worth += weight * self.order_worth(me, best, unused)
            weight *= self.weights.next_order + self.weights.next_order_early * self.future
        spare = 0.05 + 0.95 * self.future
        for count, wine in enumerate(members(unused.wines)[::-1]):
            worth += (
                spare
                * (self.weights.wine + self.weights.wine_value * token_value(wine))
                * self.weights.wines_fade[count]
            )
        for count, grape in enumerate(members(unused.grapes)[::-1]):
            worth += (
                spare
                * (self.weights.grape + self.weights.grape_value * token_value(grape))
                * self.weights.grapes_fade[count]
            )
        return worth

    def order_worth(self, me: Estate, order: Order, unused: UnusedStock) -> float:
        """An order's reward times the chance of filling it. Takes what it uses from `unused`."""
        weights = self.weights
        chance = weights.order_chance
        used = 0.0
        for least in order.wines:
            colour, value = token_colour(least), token_value(least)
            cellars = max(0, (value + 2) // 3 - me.cap() // 3)
            step = 1.0
            wait = unused.take_wine(least, int(min(self.years, 2.0)))
            if wait == NONE:
                wait = unused.take_grapes(colour, value, self.reds, int(min(self.years, 2.0)))
                if wait == NONE:
                    step = (weights.grown if self.grows(me, colour) else weights.ungrown) * min(
                        1.0, self.years / 2.5
                    )
                    step *= 1.0 - weights.difficulty * value
                    wait = 0
                else:
                    step = weights.crushed + weights.crushed_early * self.future
                    used += weights.promised_grape
            else:
                used += weights.promised_wine
                cellars = cellars if wait else 0
            chance *= (
                step
                * weights.waiting[wait]
                * _power(weights.no_cellar + weights.no_cellar_early * self.future, cellars)
            )
        return (
            chance * (order.points + weights.order_residual * self.future)
            + (used + weights.order_card) * self.future
        )

    def grows(self, me: Estate, colour: int) -> bool:
        all_fields = me.fields[0] | me.fields[1] | me.fields[2]
        red, white = red_yield(all_fields) > 0, white_yield(all_fields) > 0
        return red if colour == RED else white if colour == WHITE else red and white

    def visitors(self, summer: int, winter: int) -> float:
        in_summer = self.future if self.years or not self.summer else 0.3
        weights = self.weights
        in_winter = weights.winter_card + weights.winter_card_early * self.future
        return weights.summer_card * in_summer * FEWER_EACH[summer] + in_winter * FEWER_EACH[winter]

    def unseen_card(self, me: Estate, deck: int, drawn: int) -> float:
        """The usual worth of a card from a deck, after `drawn` others from it."""
        held = me.holding(1 << deck) + drawn
        crowding = (
            self.weights.crowding * self.future if len(me.hand) + drawn >= HAND_LIMIT else 0.0
        )
        if deck == VINE:
            need = max(0.05, 1.0 - sum([field_total(field) for field in me.fields]) / 10.0)
            return self.weights.new_vine * self.harvests * need * 0.45**held - crowding
        if deck == ORDER:
            ready = min(5.0, size(me.wines) + 0.5 * size(me.grapes))
            return (
                self.weights.new_order * self.future + self.weights.new_order_ready * ready
            ) * _power(self.weights.orders_fade, held) - crowding
        if deck == SUMMER:
            return self.visitors(held + 1, 0) - self.visitors(held, 0) - crowding
        return self.visitors(0, held + 1) - self.visitors(0, held) - crowding


def _grape(weights: Weights, value: int) -> float:
    return weights.crop + weights.crop_value * min(value, 7) if value else 0.0


def _power(base: float, count: int) -> float:
    return 1.0 if count == 0 else base if count == 1 else math.pow(base, count)


class UnusedStock:
    """The wines and grapes that no order has been promised yet."""

    def __init__(self, wines: int, grapes: int) -> None:
        self.wines = wines
        self.grapes = grapes

    def copy(self) -> UnusedStock:
        return UnusedStock(self.wines, self.grapes)

    def take_wine(self, least: int, max_wait: int) -> int:
        """Set aside a wine that will do. Returns the years that it must age first, or `NONE`."""
        floor = least - token_value(least) + 1
        for wine in range(least, floor + SLOTS_PER_COLOUR):
            if self.wines >> wine & 1:
                self.wines ^= 1 << wine
                return 0
        for wait in range(1, min(max_wait, least - floor) + 1):
            if self.wines >> least - wait & 1:
                self.wines ^= 1 << least - wait
                return wait
        return NONE

    def take_grapes(self, colour: int, value: int, sparkling_reds: int, max_wait: int) -> int:
        """As `take_wine`, for the grapes to make it from."""
        if colour < BLUSH:
            pad = UnusedStock(self.grapes, 0)
            wait = pad.take_wine(pack_token(colour, value), max_wait)
            self.grapes = pad.wines
            return wait
        recipe = [RED, WHITE] if colour == BLUSH else [RED, WHITE, 2 - sparkling_reds]
        grapes, total = self.grapes, 0
        for each in recipe:
            grape = best_from(grapes, pack_token(each, 1))
            if grape == NONE:
                return NONE
            grapes ^= 1 << grape
            total += token_value(grape)
        wait = max(0, (max(value, LOWEST_WINE[colour]) - total + 1) // 2)
        if wait > max_wait:
            return NONE
        self.grapes = grapes
        return wait
