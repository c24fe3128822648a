"""Setting up: the first player, and what the mamas and papas hand down."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import (
    FIRST_PAPA,
    FROM_START,
    GIFTS,
    MAMAS,
    PAPAS,
    PARENTS,
    POINT_GIFT,
    WORKER_GIFT,
)
from insuto.games.viticulture.rules.effects.cards import DRAW_ONE
from insuto.games.viticulture.rules.estate import NONE, Estate
from insuto.games.viticulture.rules.notation import DEAL, FIRST, INHERIT, KEEP, PARENT
from insuto.games.viticulture.rules.position import (
    EMPTY,
    Effect,
    Luck,
    Position,
    Question,
    Task,
    named,
)
from insuto.kernel.events import Refusal, only
from insuto.kernel.rng import Rng

NOT_DEALT: Final = Refusal("not-dealt", "VT-17")


def undealt(state: Position, papa: bool) -> list[int]:
    out = [card for each in state.estates for card in (each.mama, each.papa, *each.offers)]
    first = FIRST_PAPA if papa else 0
    return [parent for parent in range(first, first + FIRST_PAPA) if parent not in out]


def adopt(me: Estate, parent: int) -> None:
    if parent < FIRST_PAPA:
        me.mama = parent
    else:
        me.papa = parent


class Deal(Luck):
    """VT-17: two mamas and then two papas, face down."""

    def __init__(self) -> None:
        super().__init__("deal", DEAL)

    def bag(self, state: Position, task: Task) -> list[int]:
        return undealt(state, task.done >= 2)

    def audience(self, state: Position, task: Task) -> int:
        return only(task.seat)

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        me.offers = (*me.offers, choice)
        if task.done < 3:
            state.push(self, me.seat, task.done + 1)


class Keep(Question):
    """VT-17: keep one mama and then one papa."""

    def __init__(self) -> None:
        super().__init__("keep", KEEP)

    def audience(self, state: Position, task: Task) -> int:
        return only(task.seat)

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        return None if choice in me.offers[2 * task.done : 2 * task.done + 2] else NOT_DEALT

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        adopt(me, choice)
        if state.narrating:
            state.emit_private(
                only(me.seat), {"parent": PARENTS[choice]}, "keeps", "VT-17", seat=me.seat
            )
        if not task.done:
            state.push(self, me.seat, 1)


class EndDraft(Effect):
    def run(self, state: Position, me: Estate, task: Task) -> None:
        for estate in state.estates:
            estate.offers = EMPTY


def redeal(state: Position, seat: int | None, rng: Rng) -> None:
    """During a draft, give every other seat new parents, and new choices among them."""
    others = [each for each in state.estates if each.offers and each.seat != seat]
    before = [(len(each.offers), each.mama != NONE, each.papa != NONE) for each in others]
    for each in others:
        each.offers, each.mama, each.papa = EMPTY, NONE, NONE
    for each, (dealt, has_mama, has_papa) in zip(others, before, strict=True):
        for number in range(dealt):
            each.offers = (*each.offers, rng.choice(undealt(state, number >= 2)))
        if has_mama:
            each.mama = each.offers[rng.below(2)]
        if has_papa:
            each.papa = each.offers[2 + rng.below(2)]


class Inherit(Question):
    """VT-16: the papa's gift, or more lira."""

    def __init__(self) -> None:
        super().__init__("inherit", INHERIT)

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        papa = PAPAS[me.papa - FIRST_PAPA]
        if choice == 1:
            state.earn(me, papa.instead, "VT-16")
            return
        if state.narrating:
            state.emit("inherits", "VT-16", seat=me.seat, gift=GIFTS[papa.gift])
        if papa.gift == POINT_GIFT:
            state.score(me, 1, FROM_START, "VT-16")
        elif papa.gift == WORKER_GIFT:
            me.workers += 1
            me.idle += 1
        else:
            me.built |= 1 << papa.gift


class Meet(Luck):
    """VT-14 to VT-16: a parent is turned up, by chance unless it was kept in a draft."""

    def __init__(self, papa: bool) -> None:
        super().__init__("parent", PARENT)
        self.papa: Final = papa

    def asks(self, state: Position, me: Estate, task: Task) -> bool:
        return not state.rules.draft

    def bag(self, state: Position, task: Task) -> list[int]:
        return undealt(state, self.papa)

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        adopt(me, choice)
        self.run(state, me, task)

    def run(self, state: Position, me: Estate, task: Task) -> None:
        if state.narrating:
            name = PARENTS[me.papa if self.papa else me.mama]
            state.emit("parent", self.rule, seat=me.seat, parent=name)
        if self.papa:
            state.earn(me, PAPAS[me.papa - FIRST_PAPA].lira, self.rule)
            state.push(INHERITANCE, me.seat)
        else:
            state.earn(me, MAMAS[me.mama].lira, self.rule)
            for deck in MAMAS[me.mama].draws[::-1]:
                state.push(DRAW_ONE[deck], me.seat)


class Begin(Luck):
    """VT-13: chance picks the first player, and the parents follow in that order."""

    def __init__(self) -> None:
        super().__init__("first", FIRST)

    def bag(self, state: Position, task: Task) -> list[int]:
        return list(range(state.players))

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        state.first = choice
        if state.narrating:
            state.emit("first", "VT-13", seat=choice)
        state.score(me, state.rules.head_start, FROM_START, "VT-311")
        seats = state.clockwise(choice)
        state.push_each(MEET_PAPA, seats)
        state.push_each(MEET_MAMA, seats)
        if state.rules.draft:
            state.push(END_DRAFT, choice)
            state.push_each(KEEPING, seats)
            state.push_each(DEALING, seats)


DEALING: Final = named("deal", "VT-17", Deal())
KEEPING: Final = named("keep", "VT-17", Keep())
END_DRAFT: Final = named("end_draft", "VT-17", EndDraft())
MEET_MAMA: Final = named("mama", "VT-15", Meet(False))
MEET_PAPA: Final = named("papa", "VT-16", Meet(True))
INHERITANCE: Final = named("inherit", "VT-16", Inherit())
BEGIN: Final = named("begin", "VT-13", Begin())
