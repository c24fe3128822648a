"""Choosing among a card's parts. Choice n of the card X is the move `choose X n`."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import FEWEST_POINTS, FROM_VISITORS
from insuto.games.viticulture.rules.effects.basic import AT_THE_FLOOR
from insuto.games.viticulture.rules.estate import Estate
from insuto.games.viticulture.rules.move_table import NOTHING, MoveKind
from insuto.games.viticulture.rules.position import DEAD_END, Effect, Position, Question, Task
from insuto.kernel.events import Refusal

NO_CHOICE_OPEN: Final = Refusal("no-choice-open", "VT-83")
MUST_CHOOSE: Final = Refusal("must-choose", "VT-83")
ALREADY_DONE: Final = Refusal("already-done", "VT-86")
NEEDS_TWO: Final = Refusal("needs-two", "VT-86")


class Either(Question):
    """Exactly one of the parts. A task's `done` is the bit set of those chosen so far."""

    done_holds = "chosen"

    def __init__(self, *parts: Effect) -> None:
        super().__init__("choose", NOTHING, "", parts)
        self.label = ""

    def register(self, name: str, rule: str, label: str) -> None:
        self.label = label
        numbers = [str(number + 1) for number in range(len(self.parts))]
        self.move_kind = MoveKind(f"choose {label}", [*numbers, "done"])
        super().register(name, rule, f"{label}_part")

    def part_name(self, number: int) -> str:
        return str(number + 1)

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        for part in self.parts:
            if part.blocked(position, me, playing) is None:
                return None
        return NO_CHOICE_OPEN

    def may_stop(self, task: Task) -> bool:
        return False

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if choice == len(self.parts):
            return None if self.may_stop(task) else MUST_CHOOSE
        if task.done >> choice & 1:
            return ALREADY_DONE
        return self.parts[choice].blocked(position, me, 0)

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        if choice < len(self.parts):
            if position.narrating:
                position.emit(
                    "chooses", self.rule, seat=me.seat, choice=f"{self.label}-{choice + 1}"
                )
            self.chosen(position, me, task, choice)
            position.push(self.parts[choice], me.seat)

    def chosen(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        """What else follows from choosing a part."""


class EitherOrBoth(Either):
    """VT-87: one part, and then the other too for a point."""

    def may_stop(self, task: Task) -> bool:
        return task.done != 0

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        refusal = super().refuse(position, me, task, choice)
        if refusal is None and task.done and choice < 2 and me.points == FEWEST_POINTS:
            return AT_THE_FLOOR
        return refusal

    def chosen(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        if task.done:
            position.score(me, -1, FROM_VISITORS, "VT-87")
        else:
            position.push(self, me.seat, 1 << choice)


class TwoOf(Either):
    """VT-86: two different parts, in either order."""

    def open_parts(self, position: Position, me: Estate, playing: int) -> int:
        count = 0
        for part in self.parts:
            if part.blocked(position, me, playing) is None:
                count += 1
        return count

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        return None if self.open_parts(position, me, playing) >= 2 else NEEDS_TWO

    def chosen(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        if not task.done:
            position.push(self, me.seat, 1 << choice)


class TwoLinked(TwoOf):
    """VT-85: two parts of which the first may be what makes the second possible.

    Until the second is chosen, every move is tried out on a clone. No part may draw a card.
    """

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        count = self.open_parts(position, me, playing)
        if count != 1:
            return None if count else NEEDS_TWO
        trial = position.clone()
        trial.push(self, me.seat)
        trial.proceed()
        return None if trial.can_go_on() else DEAD_END

    def asks(self, position: Position, me: Estate, task: Task) -> bool:
        position.checks_dead_ends = task.done == 0
        return True


class Offer(Either):
    """VT-90: one part, which may be declined."""

    def __init__(self, part: Effect) -> None:
        super().__init__(part)
        self.step = "answer"
        self.kind = "answer"

    def may_stop(self, task: Task) -> bool:
        return True

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        super().make(position, me, task, choice)
        if choice == 0 and me.seat != position.visitor_seat:
            position.offers_accepted += 1
        if choice == 1 and position.narrating:
            offer = f"{self.label}-1"
            position.emit("declines-offer", "VT-90", seat=me.seat, card=self.label, choice=offer)
            position.emit("declines", "VT-90", seat=me.seat)  # Programs may read this one.
