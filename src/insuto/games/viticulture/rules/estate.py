"""One player's estate, and the arithmetic of fields, grapes and wines."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from insuto.games.viticulture.rules.components import (
    COLOURS,
    FIRST_ORDER,
    FIRST_SUMMER,
    LARGE_CELLAR,
    MEDIUM_CELLAR,
    ORDER,
    SOURCES,
    VINES,
    Order,
    deck_of,
)
from insuto.games.viticulture.rules.packing import (
    FIELD_COUNT,
    SLOTS_PER_COLOUR,
    pack_token,
    planting_field,
    planting_vine,
    token_colour,
    token_value,
)
from insuto.kernel.bit_sets import bit_set, members

NONE: Final = -1

# A field is one number: its red total, its white total, and then a count for each variety.
_YIELD_BITS: Final = 8
_YIELD_MASK: Final = (1 << _YIELD_BITS) - 1
_COUNTS_AT: Final = 2 * _YIELD_BITS
_COUNT_BITS: Final = 3
_COUNT_MASK: Final = (1 << _COUNT_BITS) - 1
_AS_FIELD: Final = [
    vine.red | vine.white << _YIELD_BITS | 1 << _COUNTS_AT + _COUNT_BITS * number
    for number, vine in enumerate(VINES)
]


def _slots_of_value(value: int) -> int:
    return bit_set([pack_token(colour, value) for colour in range(len(COLOURS))])


_THREES: Final = _slots_of_value(3)
_SIXES: Final = _slots_of_value(6)
NINES: Final = _slots_of_value(9)


class Estate:
    def __init__(self, seat: int, hand: list[int]) -> None:
        self.seat: Final = seat
        self.hand = hand
        """Sorted."""
        self.lira = 0
        self.points = 0
        self.sources: tuple[int, ...] = _NO_POINTS
        self.residual = 0
        self.built: i64 = 0
        self.used = 0
        """The structures that have scored this year."""
        self.fields: tuple[int, ...] = _BARE
        self.sold = 0
        self.harvested = 0
        self.grapes = 0
        self.wines = 0
        self.row: i64 = 0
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

    def holding(self, decks: i64) -> int:
        """How many cards of some decks are in the hand."""
        count = 0
        for card in self.hand:
            count += decks >> deck_of(card) & 1
        return count

    def kinds(self, decks: i64) -> list[int]:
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

    def add_vine(self, field: int, vine: int, count: int) -> None:
        """Put a vine on a field, or with a count of -1 take it off."""
        fields = list(self.fields)
        fields[field] += count * _AS_FIELD[vine]
        self.fields = tuple(fields)

    def plantings(self) -> list[int]:
        """Each variety on each field, as `pack_planting` numbers them."""
        return [
            n
            for n in range(FIELD_COUNT * len(VINES))
            if copies(self.fields[planting_field(n)], planting_vine(n))
        ]

    def planted(self) -> int:
        count = 0
        for field in self.fields:
            counts = field >> _COUNTS_AT
            while counts:
                count += counts & _COUNT_MASK
                counts >>= _COUNT_BITS
        return count

    def cap(self) -> int:
        """The highest value of wine that the cellar takes (VT-58)."""
        return 9 if self.has(LARGE_CELLAR) else 6 if self.has(MEDIUM_CELLAR) else 3

    def ageing_limits(self) -> int:
        """The slots from which a wine cannot age (VT-72)."""
        ageing_limits = NINES
        if not self.has(MEDIUM_CELLAR):
            ageing_limits |= _THREES
        if not self.has(LARGE_CELLAR):
            ageing_limits |= _SIXES
        return ageing_limits


_NO_POINTS: Final[tuple[int, ...]] = tuple([0] * len(SOURCES))
_BARE: Final[tuple[int, ...]] = tuple([0] * FIELD_COUNT)
_NO_OFFERS: Final[tuple[int, ...]] = ()


def copies(field: int, vine: int) -> int:
    return field >> _COUNTS_AT + _COUNT_BITS * vine & _COUNT_MASK


def red_yield(field: int) -> int:
    return field & _YIELD_MASK


def white_yield(field: int) -> int:
    return field >> _YIELD_BITS & _YIELD_MASK


def field_total(field: int) -> int:
    return red_yield(field) + white_yield(field)


def vines_on(field: int) -> list[int]:
    if not field:
        return []
    return [vine for vine in range(len(VINES)) for _ in range(copies(field, vine))]


def total_value(tokens: int) -> int:
    return sum([token_value(token) for token in members(tokens)])


def free_slot(tokens: int, colour: int, highest: int, lowest: int) -> int:
    """The highest free slot of a colour between two values, or `NONE` (VT-53, VT-58)."""
    slot = pack_token(colour, min(highest, SLOTS_PER_COLOUR))
    floor = pack_token(colour, lowest)
    while slot >= floor:
        if not tokens >> slot & 1:
            return slot
        slot -= 1
    return NONE


def aged(tokens: int, ageing_limits: int) -> int:
    """Tokens a year older. One at a limit stays, and so do those right below it (VT-71)."""
    stuck = tokens & ageing_limits
    while queued := stuck >> 1 & tokens & ~stuck:
        stuck |= queued
    return stuck | (tokens ^ stuck) << 1


def best_from(tokens: i64, least: i64) -> int:
    """The highest token of the colour of `least` that is at least as good, or `NONE`."""
    slot = least + SLOTS_PER_COLOUR - token_value(least)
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
        while token_colour(wine) == token_colour(least) and not wines >> wine & 1:
            wine += 1
        if token_colour(wine) == token_colour(least):
            wines ^= 1 << wine
            found.append(wine)
        else:
            found.append(NONE)
    return found
