"""Planting, uprooting, harvesting, and trading grapes and fields."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import (
    CARDS,
    COLOURS,
    FIRST_SUMMER,
    FROM_STRUCTURES,
    GRAPE_SLOTS,
    IRRIGATION,
    RED,
    STRUCTURES,
    TRELLIS,
    VINE,
    VINES,
    WHITE,
    WINDMILL,
)
from insuto.games.viticulture.rules.effects.cards import NOT_YET, why_not_from_hand
from insuto.games.viticulture.rules.estate import (
    NONE,
    Estate,
    copies,
    landing,
    load,
    red_yield,
    white_yield,
)
from insuto.games.viticulture.rules.notation import HARVEST, PLANT, SELL, UPROOT
from insuto.games.viticulture.rules.position import FACE_UP, Position, Question, Task
from insuto.kernel.bit_sets import members
from insuto.kernel.events import EVERYONE, Refusal

NO_VINE: Final = Refusal("no-vine", "VT-44")
NOTHING_TO_PLANT: Final = Refusal("nothing-to-plant", "VT-44")
NEEDS_TRELLIS: Final = Refusal("needs-structure", "VT-44", structure=STRUCTURES[TRELLIS])
NEEDS_IRRIGATION: Final = Refusal("needs-structure", "VT-44", structure=STRUCTURES[IRRIGATION])
FIELD_SOLD: Final = Refusal("field-sold", "VT-47")
FIELD_FULL: Final = Refusal("field-full", "VT-45")
NOT_PLANTED: Final = Refusal("not-planted", "VT-49")
FIELD_BARE: Final = Refusal("field-bare", "VT-52")
HARVESTED: Final = Refusal("harvested", "VT-52")
NOTHING_TO_HARVEST: Final = Refusal("nothing-to-harvest", "VT-52")
NO_SUCH_GRAPE: Final = Refusal("no-such-grape", "VT-6")
NOTHING_TO_TRADE: Final = Refusal("nothing-to-trade", "VT-46")
ONE_TRADE: Final = Refusal("one-trade", "VT-47")
FIELD_PLANTED: Final = Refusal("field-planted", "VT-47")
FIELD_OWNED: Final = Refusal("field-owned", "VT-47")
FIELD_TOO_DEAR: Final = [Refusal("needs-lira", "VT-47", lira=price) for price in (5, 6, 7)]

STOP_PLANTING: Final = 27
STOP_HARVESTING: Final = 3
SELL_FIELD: Final = GRAPE_SLOTS
BUY_FIELD: Final = SELL_FIELD + 3
STOP_SELLING: Final = BUY_FIELD + 3


def capacity(field: int) -> int:
    """VT-12. It is also the field's price and its name."""
    return 5 + field


def score_yearly(state: Position, me: Estate, structure: int, rule: str) -> None:
    """The point of a windmill or tasting room, if it is built and has not scored this year."""
    if (me.built & ~me.used) >> structure & 1:
        me.used |= 1 << structure
        if state.narrating:
            state.emit("uses", rule, seat=me.seat, structure=STRUCTURES[structure])
        state.score(me, 1, FROM_STRUCTURES, rule)


class Plant(Question):
    """Plant up to `most` vines. The outcome is the last planting, as 3 * vine + field."""

    def __init__(
        self, most: int = 1, optional: bool = False, unaided: bool = False, crowded: bool = False
    ) -> None:
        super().__init__("plant", PLANT, "VT-44")
        self.most: Final = most
        self.optional: Final = optional
        self.unaided: Final = unaided
        """Needs no trellis or irrigation."""
        self.crowded: Final = crowded
        """Ignores the field's capacity."""
        self.reads = 1 << VINE

    def why_not(self, me: Estate, vine: int, field: int) -> Refusal | None:
        lacking = 0 if self.unaided else VINES[vine].needs & ~me.built
        if lacking:
            return NEEDS_TRELLIS if lacking >> TRELLIS & 1 else NEEDS_IRRIGATION
        if me.sold >> field & 1:
            return FIELD_SOLD
        if not self.crowded and load(me.fields[field]) + VINES[vine].value > capacity(field):
            return FIELD_FULL
        return None

    def blocked(self, state: Position, me: Estate, playing: int) -> Refusal | None:
        if self.optional:
            return None
        all_lack = 0 if self.unaided else ~me.built
        for card in me.hand:
            if card >= FIRST_SUMMER:
                break
            all_lack &= VINES[card].needs
            for field in range(3):
                if self.why_not(me, card, field) is None:
                    return None
        if not me.holds_vine():
            return NO_VINE
        if all_lack:
            return NEEDS_TRELLIS if all_lack >> TRELLIS & 1 else NEEDS_IRRIGATION
        return NOTHING_TO_PLANT

    def asks(self, state: Position, me: Estate, task: Task) -> bool:
        return me.holds_vine()

    def candidates(self, state: Position, me: Estate, task: Task) -> list[int]:
        plantings = [3 * vine + field for vine in me.kinds(1 << VINE) for field in range(3)]
        plantings.append(STOP_PLANTING)
        return plantings

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if choice == STOP_PLANTING:
            return None if task.done or self.optional else NOT_YET
        refusal = why_not_from_hand(me, choice // 3, 1 << VINE)
        return self.why_not(me, choice // 3, choice % 3) if refusal is None else refusal

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        if choice == STOP_PLANTING:
            return
        vine, field = choice // 3, choice % 3
        state.show_from_hand(me, vine)
        me.grow(field, vine, 1)
        state.outcome = choice
        if state.narrating:
            state.emit("plants", "VT-44", seat=me.seat, card=CARDS[vine], field=capacity(field))
        score_yearly(state, me, WINDMILL, "VT-65")
        if task.done + 1 < self.most:
            state.push(self, me.seat, task.done + 1)


class Uproot(Question):
    """Take `count` vines from the fields back into the hand."""

    def __init__(self, count: int = 1) -> None:
        super().__init__("uproot", UPROOT)
        self.count: Final = count
        self.too_few: Final = Refusal("needs-planted", "VT-93", count=count)

    def blocked(self, state: Position, me: Estate, playing: int) -> Refusal | None:
        return self.too_few if me.planted() < self.count else None

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        return None if copies(me.fields[choice % 3], choice // 3) else NOT_PLANTED

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        vine, field = choice // 3, choice % 3
        me.grow(field, vine, -1)
        state.into_hand(me, vine, FACE_UP, EVERYONE)
        if state.narrating:
            state.emit("uproots", self.rule, seat=me.seat, card=CARDS[vine], field=capacity(field))
        if task.done + 1 < self.count:
            state.push(self, me.seat, task.done + 1)


def add_grape(state: Position, me: Estate, colour: int, value: int) -> None:
    """VT-53: a grape drops to the first free slot, and is lost if there is none."""
    slot = landing(me.grapes, colour, value, 1)
    if slot != NONE:
        me.grapes |= 1 << slot
        if state.narrating:
            state.emit("grape", "VT-53", seat=me.seat, colour=COLOURS[colour], value=slot % 9 + 1)
    elif value and state.narrating:
        state.emit("grape-lost", "VT-53", seat=me.seat, colour=COLOURS[colour])


def ripe(me: Estate) -> bool:
    return any(me.fields[field] and not me.harvested >> field & 1 for field in range(3))


class Harvest(Question):
    """Harvest from one to `most` fields. The outcome is how many."""

    def __init__(self, most: int = 1) -> None:
        super().__init__("harvest", HARVEST, "VT-51")
        self.most: Final = most

    def blocked(self, state: Position, me: Estate, playing: int) -> Refusal | None:
        return None if ripe(me) else NOTHING_TO_HARVEST

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if choice == STOP_HARVESTING:
            return None if task.done else NOT_YET
        if not me.fields[choice]:
            return FIELD_BARE
        return HARVESTED if me.harvested >> choice & 1 else None

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        if choice == STOP_HARVESTING:
            return
        me.harvested |= 1 << choice
        state.outcome = task.done + 1
        if state.narrating:
            state.emit("harvests", "VT-51", seat=me.seat, field=capacity(choice))
        add_grape(state, me, RED, red_yield(me.fields[choice]))
        add_grape(state, me, WHITE, white_yield(me.fields[choice]))
        if task.done + 1 < self.most and ripe(me):
            state.push(self, me.seat, task.done + 1)


def give_up_grape(state: Position, me: Estate, grape: int, rule: str) -> None:
    me.grapes ^= 1 << grape
    if state.narrating:
        colour = COLOURS[grape // 9]
        state.emit("spends-grape", rule, seat=me.seat, colour=colour, value=grape % 9 + 1)


class Trade(Question):
    """Sell grapes, or sell one field, or buy one back (VT-46, VT-47)."""

    def __init__(self) -> None:
        super().__init__("sell", SELL, "VT-46")

    def why_not_field(self, me: Estate, choice: int) -> Refusal | None:
        field = (choice - SELL_FIELD) % 3
        if choice >= BUY_FIELD:
            if not me.sold >> field & 1:
                return FIELD_OWNED
            return FIELD_TOO_DEAR[field] if me.lira < capacity(field) else None
        if me.sold >> field & 1:
            return FIELD_SOLD
        return FIELD_PLANTED if me.fields[field] else None

    def blocked(self, state: Position, me: Estate, playing: int) -> Refusal | None:
        if me.grapes:
            return None
        for choice in range(SELL_FIELD, STOP_SELLING):
            if self.why_not_field(me, choice) is None:
                return None
        return NOTHING_TO_TRADE

    def candidates(self, state: Position, me: Estate, task: Task) -> list[int]:
        return members(me.grapes | 127 << SELL_FIELD)

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if choice == STOP_SELLING:
            return None if task.done else NOT_YET
        if choice < SELL_FIELD:
            return None if me.grapes >> choice & 1 else NO_SUCH_GRAPE
        return ONE_TRADE if task.done else self.why_not_field(me, choice)

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        if choice < SELL_FIELD:
            give_up_grape(state, me, choice, "VT-46")
            state.earn(me, choice % 9 // 3 + 1, "VT-46")
            if me.grapes:
                state.push(self, me.seat, task.done + 1)
        elif choice < STOP_SELLING:
            field = (choice - SELL_FIELD) % 3
            me.sold ^= 1 << field
            if state.narrating and choice < BUY_FIELD:
                state.emit("sells-field", "VT-47", seat=me.seat, field=capacity(field))
            elif state.narrating:
                state.emit("buys-field", "VT-47", seat=me.seat, field=capacity(field))
            state.earn(me, capacity(field) if choice < BUY_FIELD else -capacity(field), "VT-47")
