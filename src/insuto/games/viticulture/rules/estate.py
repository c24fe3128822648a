"""One player's estate, and the arithmetic of fields, grapes and wines."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import (
    FIRST_ORDER,
    FIRST_SUMMER,
    LARGE_CELLAR,
    MEDIUM_CELLAR,
    ORDER,
    VINES,
    Order,
    deck_of,
)
from insuto.kernel.bit_sets import members

NONE: Final = -1

# A field is one number: three bits of count for each variety, then its red and white totals.
_RED_AT: Final = 27
_WHITE_AT: Final = 35
_AS_FIELD: Final = [
    1 << 3 * number | vine.red << _RED_AT | vine.white << _WHITE_AT
    for number, vine in enumerate(VINES)
]

_EACH_COLOUR: Final = 1 | 1 << 9 | 1 << 18 | 1 << 27
NINES: Final = _EACH_COLOUR << 8


class Estate:
    def __init__(self, seat: int, hand: list[int]) -> None:
        self.seat: Final = seat
        self.hand = hand
        """Sorted."""
        self.lira = 0
        self.points = 0
        self.sources: tuple[int, ...] = _NO_POINTS
        self.residual = 0
        self.built = 0
        self.used = 0
        """The structures that have scored this year."""
        self.fields: tuple[int, ...] = _BARE
        self.sold = 0
        self.harvested = 0
        self.grapes = 0
        self.wines = 0
        self.row = 0
        """The wake-up row, or 0 before one is chosen."""
        self.passed = False
        self.workers = 3
        """Those owned, with the grande and this year's trainees (VT-7)."""
        self.trainees = 0
        self.idle = 2
        """The available workers other than the grande."""
        self.spots = 0
        """Where those others stand, but for the ones counted in `earning`."""
        self.earning = 0
        self.grande = NONE
        """The grande's spot, or `NONE` while it is available."""
        self.mama = NONE
        self.papa = NONE
        self.offers: tuple[int, ...] = _NO_OFFERS
        """The parents dealt in a draft, until the kept ones are shown."""

    def clone(self) -> Estate:
        copy = Estate(self.seat, self.hand.copy())
        copy.lira = self.lira
        copy.points = self.points
        copy.sources = self.sources
        copy.residual = self.residual
        copy.built = self.built
        copy.used = self.used
        copy.fields = self.fields
        copy.sold = self.sold
        copy.harvested = self.harvested
        copy.grapes = self.grapes
        copy.wines = self.wines
        copy.row = self.row
        copy.passed = self.passed
        copy.workers = self.workers
        copy.trainees = self.trainees
        copy.idle = self.idle
        copy.spots = self.spots
        copy.earning = self.earning
        copy.grande = self.grande
        copy.mama = self.mama
        copy.papa = self.papa
        copy.offers = self.offers
        return copy

    def has(self, structure: int) -> bool:
        return self.built >> structure & 1 != 0

    def available(self) -> int:
        return self.idle + 1 if self.grande == NONE else self.idle

    def holding(self, decks: int) -> int:
        """How many cards of some decks are in the hand."""
        count = 0
        for card in self.hand:
            count += decks >> deck_of(card) & 1
        return count

    def kinds(self, decks: int) -> list[int]:
        """The different cards of some decks in the hand."""
        kinds: list[int] = []
        last = NONE
        for card in self.hand:
            if card != last and decks >> deck_of(card) & 1:
                kinds.append(card)
            last = card
        return kinds

    def holds_vine(self) -> bool:
        return len(self.hand) > 0 and self.hand[0] < FIRST_SUMMER

    def orders(self) -> list[int]:
        """The orders in the hand, as indices of `ORDERS`."""
        return [card - FIRST_ORDER for card in self.hand if deck_of(card) == ORDER]

    def grow(self, field: int, vine: int, count: int) -> None:
        """Put a vine on a field, or with a count of -1 take it off."""
        fields = list(self.fields)
        fields[field] += count * _AS_FIELD[vine]
        self.fields = tuple(fields)

    def plantings(self) -> list[int]:
        """Each variety on each field, as 3 * vine + field."""
        return [n for n in range(27) if copies(self.fields[n % 3], n // 3)]

    def planted(self) -> int:
        count = 0
        for field in self.fields:
            for vine in range(9):
                count += copies(field, vine)
        return count

    def cap(self) -> int:
        """The highest value of wine that the cellar takes (VT-58)."""
        return 9 if self.has(LARGE_CELLAR) else 6 if self.has(MEDIUM_CELLAR) else 3

    def walls(self) -> int:
        """The slots from which a wine cannot age (VT-72)."""
        walls = NINES
        if not self.has(MEDIUM_CELLAR):
            walls |= _EACH_COLOUR << 2
        if not self.has(LARGE_CELLAR):
            walls |= _EACH_COLOUR << 5
        return walls


_NO_POINTS: Final[tuple[int, ...]] = tuple([0] * 5)
_BARE: Final[tuple[int, ...]] = tuple([0] * 3)
_NO_OFFERS: Final[tuple[int, ...]] = ()


def copies(field: int, vine: int) -> int:
    return field >> 3 * vine & 7


def red_yield(field: int) -> int:
    return field >> _RED_AT & 255


def white_yield(field: int) -> int:
    return field >> _WHITE_AT


def load(field: int) -> int:
    return red_yield(field) + white_yield(field)


def vines_on(field: int) -> list[int]:
    return [vine for vine in range(9) for _ in range(copies(field, vine))]


def total_value(tokens: int) -> int:
    return sum([token % 9 + 1 for token in members(tokens)])


def landing(tokens: int, colour: int, highest: int, lowest: int) -> int:
    """The highest free slot of a colour between two values, or `NONE` (VT-53, VT-58)."""
    slot = 9 * colour + min(highest, 9) - 1
    floor = 9 * colour + lowest - 1
    while slot >= floor:
        if not tokens >> slot & 1:
            return slot
        slot -= 1
    return NONE


def aged(tokens: int, walls: int) -> int:
    """Tokens a year older. One at a wall stays, and so does a queue behind it (VT-71)."""
    stuck = tokens & walls
    while queued := stuck >> 1 & tokens & ~stuck:
        stuck |= queued
    return stuck | (tokens ^ stuck) << 1


def best_from(tokens: int, least: int) -> int:
    """The highest token of the colour of `least` that is at least as good, or `NONE`."""
    slot = least - least % 9 + 8
    while slot >= least:
        if tokens >> slot & 1:
            return slot
        slot -= 1
    return NONE


def can_fill(wines: int, order: Order, start: int = 0) -> bool:
    """Whether each of an order's wines from `start` on has a wine of its own (VT-59)."""
    for number in range(start, len(order.wines)):
        wine = best_from(wines, order.wines[number])
        if wine == NONE:
            return False
        wines ^= 1 << wine
    return True


def matches(wines: int, order: Order) -> list[int]:
    """For each of an order's wines, the least that would do, or `NONE` where one is missing."""
    found: list[int] = []
    for least in order.wines:
        wine = least
        while wine // 9 == least // 9 and not wines >> wine & 1:
            wine += 1
        if wine // 9 == least // 9:
            wines ^= 1 << wine
            found.append(wine)
        else:
            found.append(NONE)
    return found
