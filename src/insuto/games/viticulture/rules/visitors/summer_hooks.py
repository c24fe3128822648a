"""What the odd summer visitors do beyond the shared effects."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import (
    CARDS,
    FIRST_WINTER_ACTION,
    FROM_VISITORS,
    LIRA_ACTION,
    PRICES,
    VINES,
    VISITOR_DECKS,
    WINTER,
)
from insuto.games.viticulture.rules.effects.building import FREE, Build
from insuto.games.viticulture.rules.effects.cards import Draw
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
from insuto.games.viticulture.rules.estate import NONE, Estate, copies, load, vines_on
from insuto.games.viticulture.rules.notation import (
    FIRST_WINTER_PLACEMENT,
    GRAPE,
    LIFT,
    PLACEMENTS,
    PLAN,
    SHIFT,
    SWAP,
)
from insuto.games.viticulture.rules.position import SUMMERTIME, Effect, Position, Question, Task
from insuto.kernel.bit_sets import members, size
from insuto.kernel.events import Refusal

SLOT_ONE_TAKEN: Final = Refusal("slot-one-taken", "VT-92")
NOTHING_TO_SWAP: Final = Refusal("nothing-to-swap", "VT-111")
SAME_FIELD: Final = Refusal("same-field", "VT-111")
NEEDS_TWO_STRUCTURES: Final = Refusal("needs-two-structures", "VT-136")
SUMMER_ONLY: Final = Refusal("summer-only", "VT-96")
NOT_ROW_SEVEN: Final = Refusal("not-row-seven", "VT-308")
BOTH_ONES: Final = 1 | 1 << 9


def empty_fields(state: Position, me: Estate) -> int:
    return 3 - size(me.sold) - planted_fields(state, me)


def planted_fields(state: Position, me: Estate) -> int:
    return len([field for field in me.fields if field])


def built_dear(state: Position, me: Estate) -> int:
    return int(PRICES[state.outcome] >= 5)


def four_lira_structures(state: Position, me: Estate) -> int:
    return len([structure for structure in members(me.built) if PRICES[structure] == 4])


def planted_a_four(state: Position, me: Estate) -> int:
    return int(VINES[state.outcome // 3].value == 4)


def six_vines(state: Position, me: Estate) -> int:
    return int(me.planted() >= 6)


def three_varieties(state: Position, me: Estate) -> int:
    return int(len(set(vines_on(me.fields[state.outcome % 3]))) >= 3)


class BuyGrape(Question):
    """Buyer: a grape of value 1 in either colour."""

    def __init__(self) -> None:
        super().__init__("grape", GRAPE, "VT-92")

    def blocked(self, state: Position, me: Estate, playing: int) -> Refusal | None:
        return SLOT_ONE_TAKEN if me.grapes & BOTH_ONES == BOTH_ONES else None

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        return SLOT_ONE_TAKEN if me.grapes >> 9 * choice & 1 else None

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        add_grape(state, me, choice, 1)


def _why_not_swap(me: Estate, one: int, other: int) -> Refusal | None:
    if not copies(me.fields[other % 3], other // 3):
        return NOT_PLANTED
    if one % 3 == other % 3:
        return SAME_FIELD
    gain = VINES[other // 3].value - VINES[one // 3].value
    fits = load(me.fields[one % 3]) + gain <= capacity(one % 3)
    return None if fits and load(me.fields[other % 3]) - gain <= capacity(other % 3) else FIELD_FULL


class SwapWith(Question):
    """Landscaper: the second vine of a swap. A task's `note` is the first."""

    def __init__(self) -> None:
        super().__init__("swap", SWAP)

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        return _why_not_swap(me, task.note, choice)

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        for source, target in ((task.note, choice), (choice, task.note)):
            vine = source // 3
            me.grow(source % 3, vine, -1)
            me.grow(target % 3, vine, 1)
            if state.narrating:
                field = capacity(target % 3)
                state.emit("moves-vine", self.rule, seat=me.seat, card=CARDS[vine], field=field)


class Swap(Question):
    """Landscaper: the first vine of a swap."""

    def __init__(self) -> None:
        super().__init__("lift", LIFT, "", (SwapWith(),))

    def has_partner(self, me: Estate, one: int) -> bool:
        return any(_why_not_swap(me, one, other) is None for other in me.plantings())

    def blocked(self, state: Position, me: Estate, playing: int) -> Refusal | None:
        able = any(self.has_partner(me, one) for one in me.plantings())
        return None if able else NOTHING_TO_SWAP

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if not copies(me.fields[choice % 3], choice // 3):
            return NOT_PLANTED
        return None if self.has_partner(me, choice) else NOTHING_TO_SWAP

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        state.push(self.parts[0], me.seat, 0, choice)


class Import(Effect):
    """Importer (VT-95)."""

    def __init__(self) -> None:
        super().__init__("", (Pledge(), SettlePledges(Draw(WINTER, WINTER, WINTER))))
        self.reads = 0

    def run(self, state: Position, me: Estate, task: Task) -> None:
        state.push(self.parts[1], me.seat)
        seats = state.clockwise(me.seat)[1:]
        if sum([state.estates[seat].holding(VISITOR_DECKS) for seat in seats]) >= PLEDGES_WANTED:
            state.push_each(self.parts[0], seats)


class Plan(Question):
    """Planner (VT-96)."""

    def __init__(self) -> None:
        super().__init__("plan", PLAN, "VT-96")

    def blocked(self, state: Position, me: Estate, playing: int) -> Refusal | None:
        if state.season != SUMMERTIME:
            return SUMMER_ONLY
        unplaced = state.placing == NONE  # One worker has yet to go and play this card.
        if me.available() < (2 if unplaced else 1):
            return NO_WORKER
        if me.grande == NONE and not unplaced:
            return None
        room = any(free_spaces(state, n) for n in range(FIRST_WINTER_ACTION, LIRA_ACTION))
        return None if room else SPACE_TAKEN

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        placement = PLACEMENTS[FIRST_WINTER_PLACEMENT + choice]
        if state.rules.solo and placement.bonus and PLACEMENTS[state.placing].bonus:
            return NO_TOKEN
        refusal = why_not_worker(me, placement)
        return why_not_space(state, placement) if refusal is None else refusal

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        number = FIRST_WINTER_PLACEMENT + choice
        put_worker(state, me, PLACEMENTS[number])
        state.plans = (*state.plans, 8 * number + me.seat)


class Organize(Question):
    """Organizer (VT-98, VT-308)."""

    def __init__(self) -> None:
        super().__init__("shift", SHIFT, "VT-98")

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        return NOT_ROW_SEVEN if state.rules.solo and choice == 6 else why_not_row(state, choice + 1)

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        wake_at(state, me, choice + 1)
        me.passed = True
        if state.narrating:
            state.emit("passes", "VT-98", seat=me.seat)


class BuildTwo(Effect):
    """Stonemason. With two structures left, any first one leaves a second (VT-411, VT-412)."""

    def __init__(self) -> None:
        super().__init__("", (Build(FREE),))

    def blocked(self, state: Position, me: Estate, playing: int) -> Refusal | None:
        return NEEDS_TWO_STRUCTURES if size(me.built) > 6 else None

    def run(self, state: Position, me: Estate, task: Task) -> None:
        state.push_each(self.parts[0], [me.seat, me.seat])


class WeddingGift(Effect):
    """Wedding Party: what happens to each guest."""

    def run(self, state: Position, me: Estate, task: Task) -> None:
        host = state.estates[state.host]
        state.earn(host, -2, self.rule)
        state.earn(me, 2, self.rule)
        state.score(host, 1, FROM_VISITORS, self.rule)
