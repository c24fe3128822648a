"""Making, ageing, spending and delivering wine."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import (
    BLUSH,
    CARDS,
    COLOURS,
    FIRST_ORDER,
    FROM_ORDERS,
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
from insuto.games.viticulture.rules.estate import NONE, Estate, aged, best_from, can_fill, landing
from insuto.games.viticulture.rules.notation import (
    AGE,
    BLENDS,
    DELIVER,
    FILL,
    FIRST_BLUSH,
    FIRST_TWO_REDS,
    FIRST_TWO_WHITES,
    MAKE,
    SPEND,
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

STOP_MAKING: Final = FIRST_TWO_WHITES + 9 * 36


def _top_value(grapes: int, colour: int, count: int) -> int:
    """The total of the best `count` grapes of a colour, or far below 0 if there are too few."""
    total = 0
    for _ in range(count):
        grape = best_from(grapes, 9 * colour)
        if grape == NONE:
            return -99
        grapes ^= 1 << grape
        total += grape % 9 + 1
    return total


class Make(Question):
    """Make from one to `most` wines. The outcome, and a task's `note`, is the bit set of them.

    With `fine`, the cellar's cap is taken as 9 and each wine must land on 4 or more (VT-233).
    """

    def __init__(self, most: int, fine: bool = False) -> None:
        super().__init__("make", MAKE, "VT-56")
        self.most: Final = most
        self.fine: Final = fine

    def cap(self, me: Estate) -> int:
        return 9 if self.fine else me.cap()

    def lowest(self, colour: int) -> int:
        return max(LOWEST_WINE[colour], 4 if self.fine else 1)

    def slot(self, me: Estate, colour: int, value: int) -> int:
        return landing(me.wines, colour, min(value, self.cap(me)), self.lowest(colour))

    def blocked(self, state: Position, me: Estate, playing: int) -> Refusal | None:
        if not me.grapes:
            return NO_GRAPES
        red, white = _top_value(me.grapes, RED, 1), _top_value(me.grapes, WHITE, 1)
        if self.slot(me, RED, red) != NONE or self.slot(me, WHITE, white) != NONE:
            return None
        reds = state.rules.sparkling_reds
        three = _top_value(me.grapes, RED, reds) + _top_value(me.grapes, WHITE, 3 - reds)
        if self.slot(me, BLUSH, red + white) != NONE or self.slot(me, SPARKLING, three) != NONE:
            return None
        return NOTHING_TO_MAKE

    def candidates(self, state: Position, me: Estate, task: Task) -> list[int]:
        blends = members(me.grapes)
        reds, whites = members(me.grapes & 511), members(me.grapes >> 9)
        if self.cap(me) >= 6:
            blends += [FIRST_BLUSH + 9 * red + white for red in reds for white in whites]
        if self.cap(me) == 9:
            two_reds = state.rules.sparkling_reds == 2
            twice, once = (reds, whites) if two_reds else (whites, reds)
            first = FIRST_TWO_REDS if two_reds else FIRST_TWO_WHITES
            for high in twice:
                for low in twice:
                    if low < high:
                        pair = high * (high - 1) // 2 + low
                        blends += [first + 9 * pair + third for third in once]
        blends.append(STOP_MAKING)
        return blends

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if choice == STOP_MAKING:
            return None if task.done else NOT_YET
        blend = BLENDS[choice]
        if blend.grapes & ~me.grapes:
            return NO_SUCH_GRAPE
        if blend.colour == SPARKLING and blend.reds != state.rules.sparkling_reds:
            return TWO_WHITES if blend.reds == 2 else TWO_REDS
        lowest = self.lowest(blend.colour)
        if self.cap(me) < lowest:
            return NEEDS_MEDIUM if blend.colour == BLUSH else NEEDS_LARGE
        if blend.value < lowest:
            return TOO_WEAK[lowest]
        return NO_SLOT if self.slot(me, blend.colour, blend.value) == NONE else None

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        if choice == STOP_MAKING:
            return
        blend = BLENDS[choice]
        wine = self.slot(me, blend.colour, blend.value)
        me.grapes ^= blend.grapes
        me.wines |= 1 << wine
        state.outcome = task.note | 1 << wine
        if state.narrating:
            colour = COLOURS[blend.colour]
            state.emit("makes", "VT-58", seat=me.seat, wine=colour, value=wine % 9 + 1)
        if task.done + 1 < self.most and self.blocked(state, me, 0) is None:
            state.push(self, me.seat, task.done + 1, state.outcome)


def give_up_wine(state: Position, me: Estate, wine: int, rule: str) -> None:
    me.wines ^= 1 << wine
    if state.narrating:
        state.emit("spends-wine", rule, seat=me.seat, wine=COLOURS[wine // 9], value=wine % 9 + 1)


class Spend(Question):
    """Give up a grape, or a wine of at least a value. The outcome is the token's value."""

    def __init__(self, grape: bool = False, wine: int = 0) -> None:
        super().__init__("spend", SPEND)
        wines = sum([1 << slot for slot in range(WINE_SLOTS) if 0 < wine <= slot % 9 + 1])
        self.allowed: Final = wines | ((1 << 18) - 1 << WINE_SLOTS if grape else 0)
        self.lacking = Refusal("needs-wine", "VT-94", value=wine)
        if grape:
            self.lacking = Refusal("needs-token", "VT-94") if wine else NO_GRAPES

    def held(self, me: Estate) -> int:
        return (me.wines | me.grapes << WINE_SLOTS) & self.allowed

    def blocked(self, state: Position, me: Estate, playing: int) -> Refusal | None:
        return None if self.held(me) else self.lacking

    def candidates(self, state: Position, me: Estate, task: Task) -> list[int]:
        return members(self.held(me))

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if not self.allowed >> choice & 1:
            return NOT_THAT_TOKEN
        if self.held(me) >> choice & 1:
            return None
        return NO_SUCH_WINE if choice < WINE_SLOTS else NO_SUCH_GRAPE

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        state.outcome = choice % 9 + 1
        if choice < WINE_SLOTS:
            give_up_wine(state, me, choice, self.rule)
        else:
            give_up_grape(state, me, choice - WINE_SLOTS, self.rule)


class AgeTwice(Effect):
    def blocked(self, state: Position, me: Estate, playing: int) -> Refusal | None:
        return None if me.wines else NO_WINE

    def run(self, state: Position, me: Estate, task: Task) -> None:
        me.wines = aged(aged(me.wines, me.walls()), me.walls())
        if state.narrating:
            state.emit("ages-twice", self.rule, seat=me.seat)


class AgeOne(Question):
    """Age one wine by a step, if any can age."""

    def __init__(self) -> None:
        super().__init__("age", AGE, "VT-72")

    def able(self, me: Estate) -> int:
        return me.wines & ~me.walls() & ~(me.wines >> 1)

    def asks(self, state: Position, me: Estate, task: Task) -> bool:
        return self.able(me) != 0

    def candidates(self, state: Position, me: Estate, task: Task) -> list[int]:
        return members(me.wines)

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if not me.wines >> choice & 1:
            return NO_SUCH_WINE
        return None if self.able(me) >> choice & 1 else CANNOT_AGE

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        me.wines ^= 3 << choice
        if state.narrating:
            colour = COLOURS[choice // 9]
            state.emit("ages", "VT-72", seat=me.seat, wine=colour, value=choice % 9 + 2)


def _from_here_up(wine: int) -> int:
    """The bit set of a wine's slot and the higher ones of its colour."""
    return (1 << 9 - wine % 9) - 1 << wine


class Deliver(Question):
    """Hand over the wines of an order, one at a time. `note` is 64 * order + the last wine.

    Within a colour the highest goes first, so each set of wines is one run of moves.
    """

    def __init__(self) -> None:
        super().__init__("deliver", DELIVER, "VT-59")

    def candidates(self, state: Position, me: Estate, task: Task) -> list[int]:
        return members(me.wines)

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        order, last = ORDERS[task.note // 64], task.note % 64
        if not me.wines >> choice & 1:
            return NO_SUCH_WINE
        if not _from_here_up(order.wines[task.done]) >> choice & 1:
            return WRONG_WINE
        if task.done and _from_here_up(last) >> choice & 1:
            return HIGHEST_FIRST
        rest = me.wines & ~_from_here_up(choice)
        return None if can_fill(rest, order, task.done + 1) else HIGHEST_FIRST

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        number = task.note // 64
        order = ORDERS[number]
        give_up_wine(state, me, choice, "VT-59")
        if task.done + 1 < len(order.wines):
            state.push(self, me.seat, task.done + 1, 64 * number + choice)
        else:
            state.discard(FIRST_ORDER + number)
            state.score(me, order.points, FROM_ORDERS, "VT-60")
            shift_residual(state, me, order.residual)


DELIVERY: Final = named("deliver", "VT-59", Deliver())


class Fill(Question):
    def __init__(self) -> None:
        super().__init__("fill", FILL, "VT-59")
        self.reads = 1 << ORDER

    def blocked(self, state: Position, me: Estate, playing: int) -> Refusal | None:
        refusal = NO_ORDER
        for card in me.hand:
            if deck_of(card) == ORDER:
                if me.wines and can_fill(me.wines, ORDERS[card - FIRST_ORDER]):
                    return None
                refusal = NOTHING_TO_FILL
        return refusal

    def candidates(self, state: Position, me: Estate, task: Task) -> list[int]:
        return me.orders()

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        refusal = why_not_from_hand(me, FIRST_ORDER + choice, 1 << ORDER)
        if refusal is None and not can_fill(me.wines, ORDERS[choice]):
            return WINES_MISSING
        return refusal

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        state.show_from_hand(me, FIRST_ORDER + choice)
        if state.narrating:
            state.emit("fills", "VT-59", seat=me.seat, card=CARDS[FIRST_ORDER + choice])
        state.push(DELIVERY, me.seat, 0, 64 * choice)
