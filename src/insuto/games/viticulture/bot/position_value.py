"""What an estate is likely to be worth by the end of the game, in points.

Each stage from vine to order is worth a little more than the one before, so that the best single
step is one along that road.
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
    YOKE,
    Order,
    deck_of,
)
from insuto.games.viticulture.rules.effects.fields import capacity
from insuto.games.viticulture.rules.estate import (
    NONE,
    Estate,
    best_from,
    load,
    red_yield,
    white_yield,
)
from insuto.games.viticulture.rules.position import SUMMERTIME, Position
from insuto.kernel.bit_sets import members, size

FEWER_EACH: Final = [(1.0 - 0.8**count) / 0.2 for count in range(64)]
"""What some cards of a kind are worth, when each is worth less than the one before."""


def years_left(state: Position, w: Weights = USUAL) -> float:
    """How many more years are likely after this one."""
    if state.last_year:
        return 0.0
    if state.rules.solo:
        return float(state.rules.solo_years - state.year)
    by_points = (GOAL - max([me.points for me in state.estates])) / max(2.0, w.late_points)
    return max(
        w.fewest_years, min(by_points * w.slow_pace, max(by_points, w.years - state.year)), 0.1
    )


class Outlook:
    """The worth of things to one seat, with the time that is left fixed for one decision."""

    def __init__(self, state: Position, w: Weights = USUAL) -> None:
        self.w: Final = w
        self.years: Final = years_left(state, w)
        self.summer: Final = state.season <= SUMMERTIME
        self.reds: Final = state.rules.sparkling_reds
        self.future: Final = min(1.0, self.years / 2.0)
        """From 1 while there is time for anything, down to 0 in the last year."""
        self.sooner: Final = min(self.years, 6.0) / 3.0 - 1.0
        """From 1 in the first year, down to -1 in the last."""
        self.harvests: Final = max(0.0, min(4.0, self.years - (0.3 if self.summer else 1.0)))
        self.vineyards: Final[dict[tuple[int, ...], float]] = {}
        self.stocks: Final[dict[tuple[int, ...], float]] = {}
        """What has been worked out already. Most moves leave one of the two as it was."""

    def worth(self, me: Estate) -> float:
        vines = orders = summer = winter = 0
        for card in me.hand:
            deck = deck_of(card)
            vines |= 1 << card if deck == VINE else 0
            orders |= 1 << card - FIRST_ORDER if deck == ORDER else 0
            summer += int(deck == SUMMER)
            winter += int(deck == WINTER)
        needed = me.built & (1 << TRELLIS | 1 << IRRIGATION)
        land = (me.fields[0], me.fields[1], me.fields[2], me.sold, needed, vines)
        grown = int(self.grows(me, RED)) + 2 * int(self.grows(me, WHITE))
        larder = (me.wines, me.grapes, orders, me.cap(), grown)
        if (vineyard := self.vineyards.get(land)) is None:
            vineyard = self.vineyards[land] = self.vineyard(me)
        if (stock := self.stocks.get(larder)) is None:
            stock = self.stocks[larder] = self.stock(me)
        return (
            me.points
            + self.purse(me.lira)
            + me.residual * min(self.years, 4.0) * self.w.residual
            + self.staff(me)
            + self.buildings(me)
            + vineyard
            + stock
            + self.visitors(summer, winter)
            - self.w.crowding * self.future * max(0, len(me.hand) - HAND_LIMIT)
        )

    def purse(self, lira: int) -> float:
        rate = self.w.last_lira + self.w.lira * min(self.years, 5.0)
        return rate * (min(lira, 7) + self.w.riches * max(0, min(lira, 13) - 7)) + 0.01 * lira

    def staff(self, me: Estate) -> float:
        hired = me.workers - 3
        w = self.w
        return self.years * (
            w.fourth * min(hired, 1) + w.fifth * int(hired > 1) + w.sixth * int(hired > 2)
        )

    def buildings(self, me: Estate) -> float:
        years, w = self.years, self.w
        worth = 0.0
        if me.has(COTTAGE):
            worth += w.cottage * years
        if me.has(WINDMILL):
            worth += w.windmill * max(0.0, years - 1.0)
        if me.has(TASTING_ROOM):
            worth += w.tasting_room * years
        if me.has(YOKE):
            worth += w.yoke * years
        if me.has(MEDIUM_CELLAR):
            worth += w.medium_cellar * self.future
        if me.has(LARGE_CELLAR):
            worth += w.large_cellar * self.future
        if me.has(TRELLIS):
            worth += w.trellis * self.harvests
        if me.has(IRRIGATION):
            worth += w.irrigation * self.harvests
        return worth

    def crop(self, reds: list[int], whites: list[int]) -> float:
        """The worth of fields with these yields. Few estates harvest more than one a year."""
        w = self.w
        best = second = third = 0.0
        red = white = 0
        for field in range(3):
            crop = _grape(w, reds[field]) + _grape(w, whites[field])
            third = max(third, min(second, crop))
            second = max(second, min(best, crop))
            best = max(best, crop)
            red += reds[field]
            white += whites[field]
        both = w.both_colours if red and white else 0.0
        return self.harvests * (best + w.second_field * second + w.third_field * third + both)

    def vineyard(self, me: Estate) -> float:
        """The planted vines, and a share of what the two best in hand would add."""
        reds = [red_yield(field) for field in me.fields]
        whites = [white_yield(field) for field in me.fields]
        planted = self.crop(reds, whites)
        gains = [0.0, 0.0]
        for card in me.kinds(1 << VINE):
            vine = VINES[card]
            best = 0.0
            for field in range(3):
                fits = load(me.fields[field]) + vine.value <= capacity(field)
                if fits and not me.sold >> field & 1:
                    reds[field] += vine.red
                    whites[field] += vine.white
                    best = max(best, self.crop(reds, whites) - planted)
                    reds[field] -= vine.red
                    whites[field] -= vine.white
            gains.append(
                best * (self.w.vine_in_hand - self.w.vine_needs * size(vine.needs & ~me.built))
            )
        gains.sort()
        sold = size(me.sold)
        land = self.w.one_sold * sold + self.w.two_sold * max(0, sold - 1) + 2.0 * int(sold == 3)
        return planted + gains[-1] + self.w.second_vine * gains[-2] - land * self.harvests

    def stock(self, me: Estate) -> float:
        """Orders, best first, each with the wines and grapes that it would use. Then the rest."""
        pantry = Pantry(me.wines, me.grapes)
        orders = [ORDERS[number] for number in me.orders()]
        worth = 0.0
        weight = 1.0
        while orders:
            top, top_value = 0, -1e9
            for number in range(len(orders) if len(orders) > 1 else 0):
                value = self.prospect(me, orders[number], pantry.copy())
                if value > top_value:
                    top, top_value = number, value
            best = orders.pop(top)
            worth += weight * self.prospect(me, best, pantry)
            weight *= self.w.next_order + self.w.next_order_early * self.future
        spare = 0.05 + 0.95 * self.future
        for count, wine in enumerate(members(pantry.wines)[::-1]):
            worth += (
                spare
                * (self.w.wine + self.w.wine_value * (wine % 9 + 1))
                * self.w.wines_fade[count]
            )
        for count, grape in enumerate(members(pantry.grapes)[::-1]):
            worth += (
                spare
                * (self.w.grape + self.w.grape_value * (grape % 9 + 1))
                * self.w.grapes_fade[count]
            )
        return worth

    def prospect(self, me: Estate, order: Order, pantry: Pantry) -> float:
        """An order's reward times the chance of filling it. Takes what it uses from `pantry`."""
        w = self.w
        chance = w.order_chance
        used = 0.0
        for least in order.wines:
            colour, value = least // 9, least % 9 + 1
            cellars = max(0, (value + 2) // 3 - me.cap() // 3)
            step = 1.0
            wait = pantry.take_wine(least, int(min(self.years, 2.0)))
            if wait == NONE:
                wait = pantry.take_grapes(colour, value, self.reds, int(min(self.years, 2.0)))
                if wait == NONE:
                    step = (w.grown if self.grows(me, colour) else w.ungrown) * min(
                        1.0, self.years / 2.5
                    )
                    step *= 1.0 - w.difficulty * value
                    wait = 0
                else:
                    step = w.crushed + w.crushed_early * self.future
                    used += w.promised_grape
            else:
                used += w.promised_wine
                cellars = cellars if wait else 0
            chance *= (
                step
                * w.waiting[wait]
                * _power(w.no_cellar + w.no_cellar_early * self.future, cellars)
            )
        return (
            chance * (order.points + w.order_residual * self.future)
            + (used + w.order_card) * self.future
        )

    def grows(self, me: Estate, colour: int) -> bool:
        all_fields = me.fields[0] | me.fields[1] | me.fields[2]
        red, white = red_yield(all_fields) > 0, white_yield(all_fields) > 0
        return red if colour == RED else white if colour == WHITE else red and white

    def visitors(self, summer: int, winter: int) -> float:
        in_summer = self.future if self.years or not self.summer else 0.3
        w = self.w
        in_winter = w.winter_card + w.winter_card_early * self.future
        return w.summer_card * in_summer * FEWER_EACH[summer] + in_winter * FEWER_EACH[winter]

    def unseen_card(self, me: Estate, deck: int, drawn: int) -> float:
        """The usual worth of a card from a deck, after `drawn` others from it."""
        held = me.holding(1 << deck) + drawn
        crowding = self.w.crowding * self.future if len(me.hand) + drawn >= HAND_LIMIT else 0.0
        if deck == VINE:
            need = max(0.05, 1.0 - sum([load(field) for field in me.fields]) / 10.0)
            return self.w.new_vine * self.harvests * need * 0.45**held - crowding
        if deck == ORDER:
            ready = min(5.0, size(me.wines) + 0.5 * size(me.grapes))
            return (self.w.new_order * self.future + self.w.new_order_ready * ready) * _power(
                self.w.orders_fade, held
            ) - crowding
        if deck == SUMMER:
            return self.visitors(held + 1, 0) - self.visitors(held, 0) - crowding
        return self.visitors(0, held + 1) - self.visitors(0, held) - crowding


def _grape(w: Weights, value: int) -> float:
    return w.crop + w.crop_value * min(value, 7) if value else 0.0


def _power(base: float, count: int) -> float:
    return 1.0 if count == 0 else base if count == 1 else math.pow(base, count)


class Pantry:
    """The wines and grapes that no order has been promised yet."""

    def __init__(self, wines: int, grapes: int) -> None:
        self.wines = wines
        self.grapes = grapes

    def copy(self) -> Pantry:
        return Pantry(self.wines, self.grapes)

    def take_wine(self, least: int, patience: int) -> int:
        """Set aside a wine that will do. Returns the years that it must age first, or `NONE`."""
        floor = least - least % 9
        for wine in range(least, floor + 9):
            if self.wines >> wine & 1:
                self.wines ^= 1 << wine
                return 0
        for wait in range(1, min(patience, least - floor) + 1):
            if self.wines >> least - wait & 1:
                self.wines ^= 1 << least - wait
                return wait
        return NONE

    def take_grapes(self, colour: int, value: int, sparkling_reds: int, patience: int) -> int:
        """As `take_wine`, for the grapes to make it from."""
        if colour < BLUSH:
            pad = Pantry(self.grapes, 0)
            wait = pad.take_wine(9 * colour + value - 1, patience)
            self.grapes = pad.wines
            return wait
        recipe = [RED, WHITE] if colour == BLUSH else [RED, WHITE, 2 - sparkling_reds]
        grapes, total = self.grapes, 0
        for each in recipe:
            grape = best_from(grapes, 9 * each)
            if grape == NONE:
                return NONE
            grapes ^= 1 << grape
            total += grape % 9 + 1
        wait = max(0, (max(value, LOWEST_WINE[colour]) - total + 1) // 2)
        if wait > patience:
            return NONE
        self.grapes = grapes
        return wait
