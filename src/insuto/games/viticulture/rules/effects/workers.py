"""Workers and roosters: training, placing, taking back and waking up."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from insuto.games.viticulture.rules.components import (
    ACTIONS,
    BESIDE,
    FROM_BOARD,
    LEFT,
    LIRA_ACTION,
    LIRA_SPOT,
    MAX_WORKERS,
    MIDDLE,
    ORDER,
    SUMMER,
    VINE,
    WINTER,
    YOKE_SPOT,
    figure,
)
from insuto.games.viticulture.rules.effects.basic import Lira, Points
from insuto.games.viticulture.rules.effects.cards import NOT_YET, DrawCards, DrawEither
from insuto.games.viticulture.rules.estate import NONE, Estate
from insuto.games.viticulture.rules.move_table import PLACEMENTS, RECALL, Placement
from insuto.games.viticulture.rules.packing import pack_spot, plan_placement, plan_seat, spot_action
from insuto.games.viticulture.rules.position import Effect, Position, Question, Task, named
from insuto.kernel.events import Refusal

FULL_STAFF: Final = Refusal("full-staff", "VT-7")
NO_WORKER: Final = Refusal("no-worker", "VT-30")
GRANDE_PLACED: Final = Refusal("grande-placed", "VT-30")
SPACE_CLOSED: Final = Refusal("space-closed", "VT-33")
SPACE_TAKEN: Final = Refusal("space-taken", "VT-33")
GRANDE_ONLY: Final = Refusal("grande-only", "VT-37")
SPACE_STILL_FREE: Final = Refusal("space-still-free", "VT-37")
NO_BONUS: Final = Refusal("no-bonus", "VT-35")
NO_TOKEN: Final = Refusal("no-token", "VT-307")
NOT_YOURS: Final = Refusal("not-yours", "VT-97")
STILL_WORKING: Final = Refusal("still-working", "VT-97")
NOBODY_TO_RECALL: Final = Refusal("nobody-to-recall", "VT-97")
GRANDE_AT_HOME: Final = Refusal("grande-at-home", "VT-99")
ROW_TAKEN: Final = Refusal("row-taken", "VT-22")

RECALL_YOKE: Final = LIRA_SPOT + 1
RECALL_GRANDE: Final = LIRA_SPOT + 2
STOP_RECALLING: Final = LIRA_SPOT + 3


class Train(Effect):
    """Gain a worker, who starts next year unless `at_once` (VT-54, VT-91)."""

    kind = "train"

    def __init__(self, at_once: bool = False) -> None:
        super().__init__("VT-54")
        self.at_once: Final = at_once

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        return FULL_STAFF if me.workers == MAX_WORKERS else None

    def run(self, position: Position, me: Estate, task: Task) -> None:
        me.workers += 1
        if self.at_once:
            me.idle += 1
        else:
            me.trainees += 1
        if position.narrating:
            position.emit("trains", "VT-54", seat=me.seat, count=me.workers)


def free_spaces(position: Position, action: int) -> int:
    """The bit set of a main action's open spaces that are not taken (VT-33)."""
    taken: i64 = position.taken
    return ~(taken >> pack_spot(action, LEFT)) & (1 << position.options.spaces) - 1


def why_not_worker(me: Estate, placement: Placement) -> Refusal | None:
    if placement.grande:
        return None if me.grande == NONE else GRANDE_PLACED
    return None if me.idle else NO_WORKER


def why_not_space(position: Position, placement: Placement) -> Refusal | None:
    """Why a worker may not stand there on a main action, whatever the action does."""
    free = free_spaces(position, placement.action)
    if placement.space == BESIDE:
        if not placement.grande:
            return GRANDE_ONLY
        if free:
            return SPACE_STILL_FREE
    elif placement.space >= position.options.spaces:
        return SPACE_CLOSED
    elif not free >> placement.space & 1:
        return SPACE_TAKEN
    if placement.bonus and position.options.solo:
        return None if position.bonus_tokens else NO_TOKEN
    return NO_BONUS if placement.bonus and placement.space != MIDDLE else None


def put_worker(position: Position, me: Estate, placement: Placement) -> None:
    if placement.grande:
        me.grande = placement.spot
    else:
        me.idle -= 1
        if placement.action == LIRA_ACTION:
            me.earning += 1
        else:
            me.spots |= 1 << placement.spot
    if placement.action < LIRA_ACTION and placement.space != BESIDE:
        position.taken |= 1 << placement.spot
    if placement.bonus and position.options.solo:
        position.bonus_tokens -= 1
    if position.narrating:
        position.emit(
            "places",
            "VT-37" if placement.grande else "VT-30",
            seat=me.seat,
            action=ACTIONS[placement.action],
            worker="grande" if placement.grande else "regular",
            bonus=int(placement.bonus),
        )
        if placement.bonus and position.options.solo:
            position.emit("spends-token", "VT-307", seat=me.seat, count=position.bonus_tokens)


def take_back(position: Position, me: Estate, spot: int, grande: bool) -> None:
    """VT-97: the space is free again, and a plan made for that worker is off."""
    if grande:
        me.grande = NONE
    else:
        me.idle += 1
        if spot == LIRA_SPOT:
            me.earning -= 1
        else:
            me.spots ^= 1 << spot
    position.taken &= ~(1 << spot)
    position.plans = tuple(
        [
            plan
            for plan in position.plans
            if plan_seat(plan) != me.seat or PLACEMENTS[plan_placement(plan)].spot != spot
        ]
    )
    if position.narrating:
        worker = "grande" if grande else "regular"
        position.emit(
            "recalls", "VT-97", seat=me.seat, action=ACTIONS[spot_action(spot)], worker=worker
        )


class Recall(Question):
    """Take back one or two workers, but not the one whose turn this is (VT-97)."""

    def __init__(self) -> None:
        super().__init__("recall", RECALL, "VT-97")

    def why_not(self, position: Position, me: Estate, choice: int) -> Refusal | None:
        if choice == LIRA_SPOT:
            return None if me.earning else NOT_YOURS
        working = NONE if position.placing == NONE else PLACEMENTS[position.placing].spot
        if choice == RECALL_GRANDE:
            return GRANDE_AT_HOME if me.grande == NONE else _unless(me.grande == working)
        spot = YOKE_SPOT if choice == RECALL_YOKE else choice
        return _unless(spot == working) if me.spots >> spot & 1 else NOT_YOURS

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        for choice in range(STOP_RECALLING):
            if self.why_not(position, me, choice) is None:
                return None
        return NOBODY_TO_RECALL

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if choice == STOP_RECALLING:
            return None if task.done else NOT_YET
        return self.why_not(position, me, choice)

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        if choice == STOP_RECALLING:
            return
        if choice == RECALL_GRANDE:
            take_back(position, me, me.grande, True)
        else:
            take_back(position, me, YOKE_SPOT if choice == RECALL_YOKE else choice, False)
        if not task.done:
            position.push(self, me.seat, 1)


def _unless(working: bool) -> Refusal | None:
    return STILL_WORKING if working else None


class RecallGrande(Effect):
    kind = "recall_grande"

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        return GRANDE_AT_HOME if me.grande == NONE else None

    def run(self, position: Position, me: Estate, task: Task) -> None:
        take_back(position, me, me.grande, True)


class HireTemporary(Effect):
    def run(self, position: Position, me: Estate, task: Task) -> None:
        if position.temporary == NONE:
            position.temporary = me.seat
            me.idle += 1
            if position.narrating:
                position.emit("hires", "VT-25", seat=me.seat)


ROW_BONUSES: Final = [
    named("row_1", "VT-23", Effect()),
    named("row_2", "VT-23", DrawCards(VINE)),
    named("row_3", "VT-23", DrawCards(ORDER)),
    named("row_4", "VT-23", Lira(figure("wake_up.row_4.lira", 1, 0, 15))),
    named("row_5", "VT-23", DrawEither(SUMMER, WINTER)),
    named("row_6", "VT-23", Points(figure("wake_up.row_6.points", 1, 0, 5), FROM_BOARD)),
    named("row_7", "VT-25", HireTemporary()),
]


def why_not_row(position: Position, row: int) -> Refusal | None:
    for estate in position.estates:
        if estate.row == row:
            return ROW_TAKEN
    return None


def wake_at(position: Position, me: Estate, row: int) -> None:
    me.row = row
    if position.narrating:
        position.emit("wakes", "VT-22", seat=me.seat, row=row)
    position.push(ROW_BONUSES[row - 1], me.seat)
