"""Planting, uprooting, harvesting, and trading grapes and fields."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from insuto.games.viticulture.rules.components import (
    CARDS,
    COLOURS,
    FIRST_SUMMER,
    FROM_STRUCTURES,
    GRAPE_PRICES,
    GRAPE_SLOTS,
    IRRIGATION,
    RED,
    STRUCTURES,
    TRELLIS,
    VINE,
    VINES,
    WHITE,
    WINDMILL,
    YEARLY_POINTS,
)
from insuto.games.viticulture.rules.effects.cards import NOT_YET, why_not_from_hand
from insuto.games.viticulture.rules.estate import (
    NONE,
    Estate,
    copies,
    field_total,
    free_slot,
    red_yield,
    white_yield,
)
from insuto.games.viticulture.rules.move_table import HARVEST, PLANT, SELL, UPROOT
from insuto.games.viticulture.rules.packing import (
    FIELD_COUNT,
    pack_planting,
    planting_field,
    planting_vine,
    token_colour,
    token_value,
)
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
FIELD_TOO_EXPENSIVE: Final = [Refusal("needs-lira", "VT-47", lira=price) for price in (5, 6, 7)]

STOP_PLANTING: Final = FIELD_COUNT * len(VINES)
STOP_HARVESTING: Final = FIELD_COUNT
SELL_FIELD: Final = GRAPE_SLOTS
BUY_FIELD: Final = SELL_FIELD + FIELD_COUNT
STOP_SELLING: Final = BUY_FIELD + FIELD_COUNT
_NOT_GRAPES: Final = (1 << STOP_SELLING + 1) - (1 << SELL_FIELD)
"""The bit set of the choices in a trade other than selling a grape."""


def grape_price(grape: int) -> int:
    """VT-46: 1 lira for a value up to 3, 2 up to 6, and 3 above that."""
    return GRAPE_PRICES[(token_value(grape) - 1) // 3]


def capacity(field: int) -> int:
    """VT-12. It is also the field's price and its name."""
    return 5 + field


def score_yearly(position: Position, me: Estate, structure: int, rule: str) -> None:
    """The point of a windmill or tasting room, if it is built and has not scored this year."""
    if (me.built & ~me.used) >> structure & 1:
        me.used |= 1 << structure
        if position.narrating:
            position.emit("uses", rule, seat=me.seat, structure=STRUCTURES[structure])
        position.score(me, YEARLY_POINTS[structure], FROM_STRUCTURES, rule)


class Plant(Question):
    """Plant up to `most` vines. The outcome is the last planting."""

    def __init__(
        self,
        most: int = 1,
        optional: bool = False,
        ignores_structures: bool = False,
        ignores_capacity: bool = False,
    ) -> None:
        super().__init__("plant", PLANT, "VT-44")
        self.most: Final = most
        self.optional: Final = optional
        self.ignores_structures: Final = ignores_structures
        """Needs no trellis or irrigation."""
        self.ignores_capacity: Final = ignores_capacity
        """Ignores the field's capacity."""
        self.depends_on_decks = 1 << VINE

    def unbuilt(self, me: Estate) -> i64:
        """The set of the structures for whose lack a vine could be refused."""
        return i64(0) if self.ignores_structures else ~me.built

    def why_not(self, me: Estate, vine: int, field: int) -> Refusal | None:
        lacking = self.unbuilt(me) & VINES[vine].needs
        if lacking:
            return NEEDS_TRELLIS if lacking >> TRELLIS & 1 else NEEDS_IRRIGATION
        if me.sold >> field & 1:
            return FIELD_SOLD
        total = field_total(me.fields[field]) + VINES[vine].value
        return FIELD_FULL if total > capacity(field) and not self.ignores_capacity else None

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        if self.optional:
            return None
        all_lack = unbuilt = self.unbuilt(me)
        for card in me.hand:
            if card >= FIRST_SUMMER:
                break
            lacking = unbuilt & VINES[card].needs
            all_lack &= lacking
            if not lacking:
                for field in range(FIELD_COUNT):
                    if self.why_not(me, card, field) is None:
                        return None
        if not me.holds_vine():
            return NO_VINE
        if all_lack:
            return NEEDS_TRELLIS if all_lack >> TRELLIS & 1 else NEEDS_IRRIGATION
        return NOTHING_TO_PLANT

    def asks(self, position: Position, me: Estate, task: Task) -> bool:
        return me.holds_vine()

    def candidates(self, position: Position, me: Estate, task: Task) -> list[int]:
        plantings = [
            pack_planting(vine, field)
            for vine in me.kinds(1 << VINE)
            for field in range(FIELD_COUNT)
        ]
        plantings.append(STOP_PLANTING)
        return plantings

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if choice == STOP_PLANTING:
            return None if task.done or self.optional else NOT_YET
        vine = planting_vine(choice)
        refusal = why_not_from_hand(me, vine, 1 << VINE)
        if refusal is None:
            refusal = self.why_not(me, vine, planting_field(choice))
        if (refusal is FIELD_SOLD or refusal is FIELD_FULL) and all(
            self.why_not(me, vine, field) is not None for field in range(FIELD_COUNT)
        ):
            return Refusal("no-field-fits", "VT-45", card=CARDS[vine], value=VINES[vine].value)
        return refusal

    def choices(self, position: Position, me: Estate, task: Task) -> list[int]:
        """The same as `refuse` allows, without working out the best reason for the rest."""
        choices = [
            pack_planting(vine, field)
            for vine in me.kinds(1 << VINE)
            for field in range(FIELD_COUNT)
            if self.why_not(me, vine, field) is None
        ]
        if task.done or self.optional:
            choices.append(STOP_PLANTING)
        return choices

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        if choice == STOP_PLANTING:
            return
        vine, field = planting_vine(choice), planting_field(choice)
        position.show_from_hand(me, vine)
        me.add_vine(field, vine, 1)
        position.outcome = choice
        if position.narrating:
            position.emit("plants", "VT-44", seat=me.seat, card=CARDS[vine], field=capacity(field))
        score_yearly(position, me, WINDMILL, "VT-65")
        if task.done + 1 < self.most:
            position.push(self, me.seat, task.done + 1)


class Uproot(Question):
    """Take `count` vines from the fields back into the hand."""

    def __init__(self, count: int = 1) -> None:
        super().__init__("uproot", UPROOT)
        self.count: Final = count
        self.too_few: Final = Refusal("needs-planted", "VT-93", count=count)

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        return self.too_few if me.planted() < self.count else None

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        return (
            None
            if copies(me.fields[planting_field(choice)], planting_vine(choice))
            else NOT_PLANTED
        )

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        vine, field = planting_vine(choice), planting_field(choice)
        me.add_vine(field, vine, -1)
        position.into_hand(me, vine, FACE_UP, EVERYONE)
        if position.narrating:
            position.emit(
                "uproots", self.rule, seat=me.seat, card=CARDS[vine], field=capacity(field)
            )
        if task.done + 1 < self.count:
            position.push(self, me.seat, task.done + 1)


def add_grape(position: Position, me: Estate, colour: int, value: int) -> None:
    """VT-53: a grape drops to the first free slot, and is lost if there is none."""
    slot = free_slot(me.grapes, colour, value, 1)
    if slot != NONE:
        me.grapes |= 1 << slot
        if position.narrating:
            position.emit(
                "grape",
                "VT-53",
                seat=me.seat,
                colour=COLOURS[colour],
                value=token_value(slot),
                worth=value,
            )
    elif value and position.narrating:
        position.emit("grape-lost", "VT-53", seat=me.seat, colour=COLOURS[colour])


def can_harvest(me: Estate) -> bool:
    return any(me.fields[n] != 0 and me.harvested >> n & 1 == 0 for n in range(FIELD_COUNT))


class Harvest(Question):
    """Harvest from one to `most` fields. The outcome is how many."""

    def __init__(self, most: int = 1) -> None:
        super().__init__("harvest", HARVEST, "VT-51")
        self.most: Final = most

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        return None if can_harvest(me) else NOTHING_TO_HARVEST

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if choice == STOP_HARVESTING:
            return None if task.done else NOT_YET
        if not me.fields[choice]:
            return FIELD_BARE
        return HARVESTED if me.harvested >> choice & 1 else None

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        if choice == STOP_HARVESTING:
            position.outcome = task.done
            return
        me.harvested |= 1 << choice
        position.outcome = task.done + 1
        if position.narrating:
            position.emit("harvests", "VT-51", seat=me.seat, field=capacity(choice))
        add_grape(position, me, RED, red_yield(me.fields[choice]))
        add_grape(position, me, WHITE, white_yield(me.fields[choice]))
        if task.done + 1 < self.most and can_harvest(me):
            position.push(self, me.seat, task.done + 1)


def give_up_grape(position: Position, me: Estate, grape: int, rule: str) -> None:
    me.grapes ^= 1 << grape
    if position.narrating:
        colour = COLOURS[token_colour(grape)]
        position.emit("spends-grape", rule, seat=me.seat, colour=colour, value=token_value(grape))


def sell_grape(position: Position, me: Estate, grape: int) -> None:
    price = grape_price(grape)
    me.grapes ^= 1 << grape
    me.lira += price
    if position.narrating:
        position.emit(
            "sells-grape",
            "VT-46",
            seat=me.seat,
            colour=COLOURS[token_colour(grape)],
            value=token_value(grape),
            before=me.lira - price,
            lira=price,
            after=me.lira,
        )


class Trade(Question):
    """Sell grapes, or sell one field, or buy one back (VT-46, VT-47)."""

    def __init__(self) -> None:
        super().__init__("sell", SELL, "VT-46")

    def why_not_field(self, me: Estate, choice: int) -> Refusal | None:
        field = (choice - SELL_FIELD) % FIELD_COUNT
        if choice >= BUY_FIELD:
            if not me.sold >> field & 1:
                return FIELD_OWNED
            return FIELD_TOO_EXPENSIVE[field] if me.lira < capacity(field) else None
        if me.sold >> field & 1:
            return FIELD_SOLD
        return FIELD_PLANTED if me.fields[field] else None

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        if me.grapes:
            return None
        for choice in range(SELL_FIELD, STOP_SELLING):
            if self.why_not_field(me, choice) is None:
                return None
        return NOTHING_TO_TRADE

    def candidates(self, position: Position, me: Estate, task: Task) -> list[int]:
        return members(me.grapes | _NOT_GRAPES)

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if choice == STOP_SELLING:
            return None if task.done else NOT_YET
        if choice < SELL_FIELD:
            return None if me.grapes >> choice & 1 else NO_SUCH_GRAPE
        return ONE_TRADE if task.done else self.why_not_field(me, choice)

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        if choice < SELL_FIELD:
            sell_grape(position, me, choice)
            if me.grapes:
                position.push(self, me.seat, task.done + 1)
        elif choice < STOP_SELLING:
            field = (choice - SELL_FIELD) % FIELD_COUNT
            me.sold ^= 1 << field
            if position.narrating and choice < BUY_FIELD:
                position.emit("sells-field", "VT-47", seat=me.seat, field=capacity(field))
            elif position.narrating:
                position.emit("buys-field", "VT-47", seat=me.seat, field=capacity(field))
            position.earn(me, capacity(field) if choice < BUY_FIELD else -capacity(field), "VT-47")
