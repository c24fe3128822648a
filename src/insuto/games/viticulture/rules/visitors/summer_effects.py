"""The effects that only one summer visitor has."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import (
    CARDS,
    FIRST_WINTER_ACTION,
    FROM_VISITORS,
    LIRA_ACTION,
    RED,
    VINES,
    VISITOR_DECKS,
    WHITE,
    WINTER,
)
from insuto.games.viticulture.rules.effects.building import FREE, Build
from insuto.games.viticulture.rules.effects.cards import DrawCards
from insuto.games.viticulture.rules.effects.fields import (
    FIELD_FULL,
    NOT_PLANTED,
    add_grape,
    capacity,
)
from insuto.games.viticulture.rules.effects.opponents import PLEDGES_WANTED, Pledge, SettlePledges
from insuto.games.viticulture.rules.effects.workers import (
    NO_TOKEN,
    NO_WORKER,
    SPACE_TAKEN,
    free_spaces,
    put_worker,
    wake_at,
    why_not_row,
    why_not_space,
    why_not_worker,
)
from insuto.games.viticulture.rules.estate import NONE, Estate, copies, field_total
from insuto.games.viticulture.rules.move_table import (
    FIRST_WINTER_PLACEMENT,
    GRAPE,
    LIFT,
    PLACEMENTS,
    PLAN,
    SHIFT,
    SWAP,
)
from insuto.games.viticulture.rules.packing import (
    pack_plan,
    pack_token,
    planting_field,
    planting_vine,
)
from insuto.games.viticulture.rules.position import SUMMER_SEASON, Effect, Position, Question, Task
from insuto.kernel.bit_sets import size
from insuto.kernel.events import Refusal

SLOT_ONE_TAKEN: Final = Refusal("slot-one-taken", "VT-92")
NOTHING_TO_SWAP: Final = Refusal("nothing-to-swap", "VT-111")
SAME_FIELD: Final = Refusal("same-field", "VT-111")
NEEDS_TWO_STRUCTURES: Final = Refusal("needs-two-structures", "VT-136")
SUMMER_ONLY: Final = Refusal("summer-only", "VT-96")
NOT_ROW_SEVEN: Final = Refusal("not-row-seven", "VT-308")
BOTH_ONES: Final = 1 << pack_token(RED, 1) | 1 << pack_token(WHITE, 1)


class BuyGrape(Question):
    """Buyer: a grape of value 1 in either colour."""

    def __init__(self) -> None:
        super().__init__("grape", GRAPE, "VT-92")

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        return SLOT_ONE_TAKEN if me.grapes & BOTH_ONES == BOTH_ONES else None

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        return SLOT_ONE_TAKEN if me.grapes >> pack_token(choice, 1) & 1 else None

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        add_grape(position, me, choice, 1)


def _why_not_swap(me: Estate, one: int, other: int) -> Refusal | None:
    if not copies(me.fields[planting_field(other)], planting_vine(other)):
        return NOT_PLANTED
    if planting_field(one) == planting_field(other):
        return SAME_FIELD
    gain = VINES[planting_vine(other)].value - VINES[planting_vine(one)].value
    fits = field_total(me.fields[planting_field(one)]) + gain <= capacity(planting_field(one))
    return (
        None
        if fits
        and field_total(me.fields[planting_field(other)]) - gain <= capacity(planting_field(other))
        else FIELD_FULL
    )


class SwapWith(Question):
    """Landscaper: the second vine of a swap. A task's `note` is the first."""

    note_holds = "planting"

    def __init__(self) -> None:
        super().__init__("swap", SWAP)

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        return _why_not_swap(me, task.note, choice)

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        for source, target in ((task.note, choice), (choice, task.note)):
            vine = planting_vine(source)
            me.add_vine(planting_field(source), vine, -1)
            me.add_vine(planting_field(target), vine, 1)
            if position.narrating:
                field = capacity(planting_field(target))
                position.emit("moves-vine", self.rule, seat=me.seat, card=CARDS[vine], field=field)


class Swap(Question):
    """Landscaper: the first vine of a swap."""

    def __init__(self) -> None:
        super().__init__("lift", LIFT, "", (SwapWith(),))

    def has_partner(self, me: Estate, one: int) -> bool:
        return any(_why_not_swap(me, one, other) is None for other in me.plantings())

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        able = any(self.has_partner(me, one) for one in me.plantings())
        return None if able else NOTHING_TO_SWAP

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if not copies(me.fields[planting_field(choice)], planting_vine(choice)):
            return NOT_PLANTED
        return None if self.has_partner(me, choice) else NOTHING_TO_SWAP

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        position.push(self.parts[0], me.seat, 0, choice)


class Import(Effect):
    """Importer (VT-95)."""

    def __init__(self) -> None:
        super().__init__("", (Pledge(), SettlePledges(DrawCards(WINTER, WINTER, WINTER))))
        self.depends_on_decks = 0

    def run(self, position: Position, me: Estate, task: Task) -> None:
        position.push(self.parts[1], me.seat)
        seats = position.clockwise(me.seat)[1:]
        if sum([position.estates[seat].holding(VISITOR_DECKS) for seat in seats]) >= PLEDGES_WANTED:
            position.push_each(self.parts[0], seats)


class Plan(Question):
    """Planner (VT-96)."""

    def __init__(self) -> None:
        super().__init__("plan", PLAN, "VT-96")

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        if position.season != SUMMER_SEASON:
            return SUMMER_ONLY
        unplaced = position.placing == NONE  # One worker has yet to go and play this card.
        if me.available() < (2 if unplaced else 1):
            return NO_WORKER
        if me.grande == NONE and not unplaced:
            return None
        room = any(free_spaces(position, n) for n in range(FIRST_WINTER_ACTION, LIRA_ACTION))
        return None if room else SPACE_TAKEN

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        placement = PLACEMENTS[FIRST_WINTER_PLACEMENT + choice]
        if position.options.solo and placement.bonus and PLACEMENTS[position.placing].bonus:
            return NO_TOKEN
        refusal = why_not_worker(me, placement)
        return why_not_space(position, placement) if refusal is None else refusal

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        number = FIRST_WINTER_PLACEMENT + choice
        put_worker(position, me, PLACEMENTS[number])
        position.plans = (*position.plans, pack_plan(number, me.seat))


class Organize(Question):
    """Organizer (VT-98, VT-308)."""

    def __init__(self) -> None:
        super().__init__("shift", SHIFT, "VT-98")

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        return (
            NOT_ROW_SEVEN
            if position.options.solo and choice == 6
            else why_not_row(position, choice + 1)
        )

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        wake_at(position, me, choice + 1)
        me.passed = True
        if position.narrating:
            position.emit("passes", "VT-98", seat=me.seat)


class BuildTwo(Effect):
    """Stonemason. With two structures left, any first one leaves a second (VT-411, VT-412)."""

    kind = "build_two"

    def __init__(self) -> None:
        super().__init__("", (Build(FREE),))

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        return NEEDS_TWO_STRUCTURES if size(me.built) > 6 else None

    def run(self, position: Position, me: Estate, task: Task) -> None:
        position.push_each(self.parts[0], [me.seat, me.seat])


class WeddingGift(Effect):
    """Wedding Party: what happens to each guest."""

    kind = "gift"

    def run(self, position: Position, me: Estate, task: Task) -> None:
        visitor_seat = position.estates[position.visitor_seat]
        position.earn(visitor_seat, -2, self.rule)
        position.earn(me, 2, self.rule)
        position.score(visitor_seat, 1, FROM_VISITORS, self.rule)
