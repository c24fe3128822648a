"""Making, ageing, spending and delivering wine."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import (
    BLUSH,
    CARDS,
    COLOURS,
    FIRST_ORDER,
    FROM_ORDERS,
    GRAPE_SLOTS,
    LOWEST_WINE,
    ORDER,
    ORDERS,
    RED,
    SPARKLING,
    WHITE,
    WINE_SLOTS,
    deck_of,
)
from insuto.games.viticulture.rules.effects.basic import shift_residual
from insuto.games.viticulture.rules.effects.cards import NOT_YET, why_not_from_hand
from insuto.games.viticulture.rules.effects.fields import NO_SUCH_GRAPE, give_up_grape
from insuto.games.viticulture.rules.estate import NONE, Estate, aged, best_from, can_fill, free_slot
from insuto.games.viticulture.rules.move_table import (
    AGE,
    BLEND_COUNT,
    BLENDS,
    DELIVER,
    FILL,
    FIRST_BLUSH,
    FIRST_TWO_REDS,
    FIRST_TWO_WHITES,
    MAKE,
    SPEND,
)
from insuto.games.viticulture.rules.packing import (
    SLOTS_PER_COLOUR,
    delivery_last_wine,
    delivery_order,
    pack_delivery,
    pack_token,
    token_colour,
    token_value,
)
from insuto.games.viticulture.rules.position import Effect, Position, Question, Task, named
from insuto.kernel.bit_sets import members
from insuto.kernel.events import Refusal

NO_GRAPES: Final = Refusal("no-grapes", "VT-56")
NOTHING_TO_MAKE: Final = Refusal("nothing-to-make", "VT-58")
TWO_REDS: Final = Refusal("recipe", "VT-57", red=2, white=1)
TWO_WHITES: Final = Refusal("recipe", "VT-57", red=1, white=2)
NEEDS_MEDIUM: Final = Refusal("needs-structure", "VT-58", structure="medium_cellar")
NEEDS_LARGE: Final = Refusal("needs-structure", "VT-58", structure="large_cellar")
TOO_WEAK: Final = [Refusal("too-weak", "VT-58", value=value) for value in range(8)]
NO_SLOT: Final = Refusal("no-slot", "VT-58")
NO_WINE: Final = Refusal("no-wine", "VT-89")
NO_SUCH_WINE: Final = Refusal("no-such-wine", "VT-6")
NOT_THAT_TOKEN: Final = Refusal("not-that-token", "VT-94")
CANNOT_AGE: Final = Refusal("cannot-age", "VT-72")
NO_ORDER: Final = Refusal("no-order", "VT-59")
WINES_MISSING: Final = Refusal("wines-missing", "VT-59")
NOTHING_TO_FILL: Final = Refusal("nothing-to-fill", "VT-59")
WRONG_WINE: Final = Refusal("wrong-wine", "VT-59")
HIGHEST_FIRST: Final = Refusal("highest-first", "VT-59")

_ONE_COLOUR: Final = (1 << SLOTS_PER_COLOUR) - 1
STOP_MAKING: Final = BLEND_COUNT


def _top_value(grapes: int, colour: int, count: int) -> int:
    """The total of the best `count` grapes of a colour, or far below 0 if there are too few."""
    total = 0
    for _ in range(count):
        grape = best_from(grapes, pack_token(colour, 1))
        if grape == NONE:
            return -99
        grapes ^= 1 << grape
        total += token_value(grape)
    return total


class Make(Question):
    """Make from one to `most` wines. The outcome, and a task's `note`, is the bit set of them.

    With `ignores_cellar`, the cellar's cap is taken as 9 and each wine must be 4 or more (VT-233).
    """

    note_holds = "wines"

    def __init__(self, most: int, ignores_cellar: bool = False) -> None:
        super().__init__("make", MAKE, "VT-56")
        self.most: Final = most
        self.ignores_cellar: Final = ignores_cellar

    def cap(self, me: Estate) -> int:
        return 9 if self.ignores_cellar else me.cap()

    def lowest(self, colour: int) -> int:
        return max(LOWEST_WINE[colour], 4 if self.ignores_cellar else 1)

    def slot(self, me: Estate, colour: int, value: int) -> int:
        return free_slot(me.wines, colour, min(value, self.cap(me)), self.lowest(colour))

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        if not me.grapes:
            return NO_GRAPES
        red, white = _top_value(me.grapes, RED, 1), _top_value(me.grapes, WHITE, 1)
        if self.slot(me, RED, red) != NONE or self.slot(me, WHITE, white) != NONE:
            return None
        reds = position.options.sparkling_reds
        three = _top_value(me.grapes, RED, reds) + _top_value(me.grapes, WHITE, 3 - reds)
        if self.slot(me, BLUSH, red + white) != NONE or self.slot(me, SPARKLING, three) != NONE:
            return None
        return NOTHING_TO_MAKE

    def candidates(self, position: Position, me: Estate, task: Task) -> list[int]:
        blends = members(me.grapes)
        reds, whites = members(me.grapes & _ONE_COLOUR), members(me.grapes >> SLOTS_PER_COLOUR)
        if self.cap(me) >= 6:
            blends += [
                FIRST_BLUSH + SLOTS_PER_COLOUR * red + white for red in reds for white in whites
            ]
        if self.cap(me) == 9:
            two_reds = position.options.sparkling_reds == 2
            twice, once = (reds, whites) if two_reds else (whites, reds)
            first = FIRST_TWO_REDS if two_reds else FIRST_TWO_WHITES
            for high in twice:
                for low in twice:
                    if low < high:
                        pair = high * (high - 1) // 2 + low
                        blends += [first + SLOTS_PER_COLOUR * pair + third for third in once]
        blends.append(STOP_MAKING)
        return blends

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if choice == STOP_MAKING:
            return None if task.done else NOT_YET
        blend = BLENDS[choice]
        if blend.grapes & ~me.grapes:
            return NO_SUCH_GRAPE
        if blend.colour == SPARKLING and blend.reds != position.options.sparkling_reds:
            return TWO_WHITES if blend.reds == 2 else TWO_REDS
        lowest = self.lowest(blend.colour)
        if self.cap(me) < lowest:
            return NEEDS_MEDIUM if blend.colour == BLUSH else NEEDS_LARGE
        if blend.value < lowest:
            return TOO_WEAK[lowest]
        return NO_SLOT if self.slot(me, blend.colour, blend.value) == NONE else None

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        if choice == STOP_MAKING:
            position.outcome = task.note
            return
        blend = BLENDS[choice]
        wine = self.slot(me, blend.colour, blend.value)
        me.grapes ^= blend.grapes
        me.wines |= 1 << wine
        position.outcome = task.note | 1 << wine
        if position.narrating:
            colour = COLOURS[blend.colour]
            position.emit(
                "makes",
                "VT-58",
                seat=me.seat,
                wine=colour,
                value=token_value(wine),
                worth=blend.value,
                cap=self.cap(me),
            )
        if task.done + 1 < self.most and self.blocked(position, me, 0) is None:
            position.push(self, me.seat, task.done + 1, position.outcome)


def give_up_wine(position: Position, me: Estate, wine: int, rule: str) -> None:
    me.wines ^= 1 << wine
    if position.narrating:
        position.emit(
            "spends-wine",
            rule,
            seat=me.seat,
            wine=COLOURS[token_colour(wine)],
            value=token_value(wine),
        )


class Spend(Question):
    """Give up a grape, or a wine of at least a value. The outcome is the token's value."""

    def __init__(self, grape: bool = False, wine: int = 0) -> None:
        super().__init__("spend", SPEND)
        wines = sum([1 << slot for slot in range(WINE_SLOTS) if 0 < wine <= token_value(slot)])
        self.allowed: Final = wines | ((1 << GRAPE_SLOTS) - 1 << WINE_SLOTS if grape else 0)
        self.lacking = Refusal("needs-wine", "VT-94", value=wine)
        if grape:
            self.lacking = Refusal("needs-token", "VT-94") if wine else NO_GRAPES

    def held(self, me: Estate) -> int:
        return (me.wines | me.grapes << WINE_SLOTS) & self.allowed

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        return None if self.held(me) else self.lacking

    def candidates(self, position: Position, me: Estate, task: Task) -> list[int]:
        return members(self.held(me))

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if not self.allowed >> choice & 1:
            return NOT_THAT_TOKEN
        if self.held(me) >> choice & 1:
            return None
        return NO_SUCH_WINE if choice < WINE_SLOTS else NO_SUCH_GRAPE

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        position.outcome = token_value(choice)
        if choice < WINE_SLOTS:
            give_up_wine(position, me, choice, self.rule)
        else:
            give_up_grape(position, me, choice - WINE_SLOTS, self.rule)


class AgeTwice(Effect):
    kind = "age_twice"

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        return None if me.wines else NO_WINE

    def run(self, position: Position, me: Estate, task: Task) -> None:
        me.wines = aged(aged(me.wines, me.ageing_limits()), me.ageing_limits())
        if position.narrating:
            position.emit("ages-twice", self.rule, seat=me.seat)


class AgeOne(Question):
    """Age one wine by a step, if any can age."""

    def __init__(self) -> None:
        super().__init__("age", AGE, "VT-72")

    def able(self, me: Estate) -> int:
        return me.wines & ~me.ageing_limits() & ~(me.wines >> 1)

    def asks(self, position: Position, me: Estate, task: Task) -> bool:
        return self.able(me) != 0

    def candidates(self, position: Position, me: Estate, task: Task) -> list[int]:
        return members(me.wines)

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if not me.wines >> choice & 1:
            return NO_SUCH_WINE
        return None if self.able(me) >> choice & 1 else CANNOT_AGE

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        me.wines ^= 3 << choice
        if position.narrating:
            colour = COLOURS[token_colour(choice)]
            position.emit("ages", "VT-72", seat=me.seat, wine=colour, value=token_value(choice) + 1)


def _from_here_up(wine: int) -> int:
    """The bit set of a wine's slot and the higher ones of its colour."""
    return _ONE_COLOUR >> token_value(wine) - 1 << wine


class Deliver(Question):
    """Hand over the wines of an order, one at a time.

    Within a colour the highest goes first, so each set of wines is one run of moves.
    """

    note_holds = "delivery"

    def __init__(self) -> None:
        super().__init__("deliver", DELIVER, "VT-59")

    def candidates(self, position: Position, me: Estate, task: Task) -> list[int]:
        return members(me.wines)

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        order, last = ORDERS[delivery_order(task.note)], delivery_last_wine(task.note)
        if not me.wines >> choice & 1:
            return NO_SUCH_WINE
        if not _from_here_up(order.wines[task.done]) >> choice & 1:
            return WRONG_WINE
        if task.done and _from_here_up(last) >> choice & 1:
            return HIGHEST_FIRST
        rest = me.wines & ~_from_here_up(choice)
        return None if can_fill(rest, order, task.done + 1) else HIGHEST_FIRST

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        number = delivery_order(task.note)
        order = ORDERS[number]
        give_up_wine(position, me, choice, "VT-59")
        if task.done + 1 < len(order.wines):
            position.push(self, me.seat, task.done + 1, pack_delivery(number, choice))
        else:
            position.discard(FIRST_ORDER + number)
            position.score(me, order.points, FROM_ORDERS, "VT-60")
            shift_residual(position, me, order.residual)

    def card_in_play(self, task: Task) -> int:
        return FIRST_ORDER + delivery_order(task.note)


DELIVERY: Final = named("deliver", "VT-59", Deliver())


class Fill(Question):
    def __init__(self) -> None:
        super().__init__("fill", FILL, "VT-59")
        self.depends_on_decks = 1 << ORDER

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        refusal = NO_ORDER
        for card in me.hand:
            if deck_of(card) == ORDER:
                if me.wines and can_fill(me.wines, ORDERS[card - FIRST_ORDER]):
                    return None
                refusal = NOTHING_TO_FILL
        return refusal

    def candidates(self, position: Position, me: Estate, task: Task) -> list[int]:
        return me.orders()

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        refusal = why_not_from_hand(me, FIRST_ORDER + choice, 1 << ORDER)
        if refusal is None and not can_fill(me.wines, ORDERS[choice]):
            return WINES_MISSING
        return refusal

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        position.show_from_hand(me, FIRST_ORDER + choice)
        if position.narrating:
            position.emit("fills", "VT-59", seat=me.seat, card=CARDS[FIRST_ORDER + choice])
        position.push(DELIVERY, me.seat, 0, pack_delivery(choice, 0))
