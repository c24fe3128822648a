"""What an estate is likely to be worth by the end of the game, in points.

Each stage from vine to order is worth a little more than the one before, so that the best single
step is one along that road. The weights come from reasoning and a few trial matches.
"""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.components import (
    BLUSH,
    COTTAGE,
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
)
from insuto.games.viticulture.effects.fields import capacity
from insuto.games.viticulture.estate import (
    NONE,
    Estate,
    best_from,
    load,
    members,
    red_yield,
    size,
    white_yield,
)
from insuto.games.viticulture.valley import SUMMERTIME, Valley

USUAL_YEARS: Final = 8
POINTS_A_LATE_YEAR: Final = 6.0


def years_left(state: Valley) -> float:
    """How many more years are likely after this one."""
    if state.last_year:
        return 0.0
    if state.rules.solo:
        return float(state.rules.solo_years - state.year)
    by_points = (GOAL - max([me.points for me in state.estates])) / POINTS_A_LATE_YEAR
    return max(0.6, min(by_points * 1.6, max(by_points, float(USUAL_YEARS - state.year))))


class Outlook:
    """The worth of things to one seat, with the time that is left fixed for one decision."""

    def __init__(self, state: Valley) -> None:
        self.years: Final = years_left(state)
        self.summer: Final = state.season <= SUMMERTIME
        self.reds: Final = state.rules.sparkling_reds
        self.future: Final = min(1.0, self.years / 2.0)
        """From 1 while there is time for anything, down to 0 in the last year."""
        self.harvests: Final = max(0.0, min(4.0, self.years - (0.3 if self.summer else 1.0)))

    def worth(self, me: Estate) -> float:
        return (
            me.points
            + self.purse(me.lira)
            + me.residual * min(self.years, 4.0) * 0.13
            + self.staff(me)
            + self.buildings(me)
            + self.vineyard(me)
            + self.stock(me)
            + self.visitors(me.holding(1 << SUMMER), me.holding(1 << WINTER))
            - 0.3 * self.future * max(0, len(me.hand) - HAND_LIMIT)
        )

    def purse(self, lira: int) -> float:
        rate = 0.02 + 0.065 * min(self.years, 5.0)
        return rate * (min(lira, 7) + 0.35 * max(0, min(lira, 13) - 7)) + 0.01 * lira

    def staff(self, me: Estate) -> float:
        hired = me.workers - 3
        return self.years * (0.7 * min(hired, 1) + 0.5 * int(hired > 1) + 0.3 * int(hired > 2))

    def buildings(self, me: Estate) -> float:
        years = self.years
        worth = 0.0
        if me.has(COTTAGE):
            worth += 0.33 * years
        if me.has(WINDMILL):
            worth += 0.25 * max(0.0, years - 1.0)
        if me.has(TASTING_ROOM):
            worth += 0.3 * years
        if me.has(YOKE):
            worth += 0.13 * years
        if me.has(MEDIUM_CELLAR):
            worth += 1.3 * self.future
        if me.has(LARGE_CELLAR):
            worth += 0.7 * self.future
        if me.has(TRELLIS):
            worth += 0.1 * self.harvests
        if me.has(IRRIGATION):
            worth += 0.08 * self.harvests
        return worth

    def crop(self, reds: list[int], whites: list[int]) -> float:
        """The worth of fields with these yields. Few estates harvest more than one a year."""
        crops = sorted([_grape(reds[field]) + _grape(whites[field]) for field in range(3)])
        both = 0.25 if sum(reds) and sum(whites) else 0.0
        return self.harvests * (crops[2] + 0.45 * crops[1] + 0.1 * crops[0] + both)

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
            gains.append(best * (0.55 - 0.22 * size(vine.needs & ~me.built)))
        gains.sort()
        sold = size(me.sold)
        land = 0.05 * sold + 0.55 * max(0, sold - 1) + 2.0 * int(sold == 3)
        return planted + gains[-1] + 0.5 * gains[-2] - land * self.harvests

    def stock(self, me: Estate) -> float:
        """Orders, best first, each with the wines and grapes that it would use. Then the rest."""
        pantry = Pantry(me.wines, me.grapes)
        orders = [ORDERS[number] for number in me.orders()]
        worth = 0.0
        weight = 1.0
        while orders:
            values = [self.prospect(me, order, pantry.copy()) for order in orders]
            best = orders.pop(values.index(max(values)))
            worth += weight * self.prospect(me, best, pantry)
            weight *= 0.5 + 0.3 * self.future
        spare = 0.05 + 0.95 * self.future
        for count, wine in enumerate(members(pantry.wines)[::-1]):
            worth += spare * (0.6 + 0.11 * (wine % 9 + 1)) * 0.8**count
        for count, grape in enumerate(members(pantry.grapes)[::-1]):
            worth += spare * (0.35 + 0.06 * (grape % 9 + 1)) * 0.82**count
        return worth

    def prospect(self, me: Estate, order: Order, pantry: Pantry) -> float:
        """An order's reward times the chance of filling it. Takes what it uses from `pantry`."""
        chance = 0.66
        used = 0.0
        for least in order.wines:
            colour, value = least // 9, least % 9 + 1
            cellars = max(0, (value + 2) // 3 - me.cap() // 3)
            step = 1.0
            wait = pantry.take_wine(least, int(min(self.years, 2.0)))
            if wait == NONE:
                wait = pantry.take_grapes(colour, value, self.reds, int(min(self.years, 2.0)))
                if wait == NONE:
                    step = (0.42 if self.grows(me, colour) else 0.25) * min(1.0, self.years / 2.5)
                    step *= 1.0 - 0.04 * value
                    wait = 0
                else:
                    step = 0.45 + 0.17 * self.future
                    used += 0.3
            else:
                used += 0.5
                cellars = cellars if wait else 0
            chance *= step * 0.87**wait * (0.25 + 0.35 * self.future) ** cellars
        return chance * (order.points + 0.3 * self.future) + (used + 0.15) * self.future

    def grows(self, me: Estate, colour: int) -> bool:
        red = any(red_yield(field) for field in me.fields)
        white = any(white_yield(field) for field in me.fields)
        return red if colour == RED else white if colour == WHITE else red and white

    def visitors(self, summer: int, winter: int) -> float:
        in_summer = self.future if self.years or not self.summer else 0.3
        return 0.5 * in_summer * _fewer_each(summer) + (0.2 + 0.4 * self.future) * _fewer_each(
            winter
        )

    def unseen_card(self, me: Estate, deck: int, drawn: int) -> float:
        """The usual worth of a card from a deck, after `drawn` others from it."""
        held = me.holding(1 << deck) + drawn
        crowding = 0.3 * self.future if len(me.hand) + drawn >= HAND_LIMIT else 0.0
        if deck == VINE:
            need = max(0.05, 1.0 - sum([load(field) for field in me.fields]) / 10.0)
            return 0.36 * self.harvests * need * 0.45**held - crowding
        if deck == ORDER:
            ready = min(5.0, size(me.wines) + 0.5 * size(me.grapes))
            return (0.55 * self.future + 0.33 * ready) * 0.68**held - crowding
        if deck == SUMMER:
            return self.visitors(held + 1, 0) - self.visitors(held, 0) - crowding
        return self.visitors(0, held + 1) - self.visitors(0, held) - crowding


def _grape(value: int) -> float:
    return 0.3 + 0.17 * min(value, 7) if value else 0.0


def _fewer_each(count: int) -> float:
    return (1.0 - 0.8**count) / 0.2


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
        for wine in [*range(least, floor + 9), *range(least - 1, least - patience - 1, -1)]:
            if wine >= floor and self.wines >> wine & 1:
                self.wines ^= 1 << wine
                return max(0, least - wine)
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
