"""Setting up: the first player, and what the mamas and papas give."""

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
from insuto.games.viticulture.rules.move_table import DEAL, FIRST, INHERIT, KEEP, PARENT
from insuto.games.viticulture.rules.position import (
    EMPTY,
    ChanceEffect,
    Effect,
    Position,
    Question,
    Task,
    named,
)
from insuto.kernel.events import Refusal, only
from insuto.kernel.rng import Rng

NOT_DEALT: Final = Refusal("not-dealt", "VT-17")


def undealt(position: Position, papa: bool) -> list[int]:
    out = [card for each in position.estates for card in (each.mama, each.papa, *each.offers)]
    first, end = (FIRST_PAPA, len(PARENTS)) if papa else (0, FIRST_PAPA)
    return [parent for parent in range(first, end) if parent not in out]


def assign_parent(me: Estate, parent: int) -> None:
    if parent < FIRST_PAPA:
        me.mama = parent
    else:
        me.papa = parent


class Deal(ChanceEffect):
    """VT-17: two mamas and then two papas, face down."""

    def __init__(self) -> None:
        super().__init__("deal", DEAL)

    def bag(self, position: Position, task: Task) -> list[int]:
        return undealt(position, task.done >= 2)

    def audience(self, position: Position, task: Task) -> int:
        return only(task.seat)

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        me.offers = (*me.offers, choice)
        if task.done < 3:
            position.push(self, me.seat, task.done + 1)


class Keep(Question):
    """VT-17: keep one mama and then one papa."""

    def __init__(self) -> None:
        super().__init__("keep", KEEP)

    def audience(self, position: Position, task: Task) -> int:
        return only(task.seat)

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        return None if choice in me.offers[2 * task.done : 2 * task.done + 2] else NOT_DEALT

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        assign_parent(me, choice)
        if position.narrating:
            position.emit_private(
                only(me.seat), {"parent": PARENTS[choice]}, "keeps", "VT-17", seat=me.seat
            )
        if not task.done:
            position.push(self, me.seat, 1)


class EndDraft(Effect):
    def run(self, position: Position, me: Estate, task: Task) -> None:
        for estate in position.estates:
            estate.offers = EMPTY


def redeal(position: Position, seat: int | None, rng: Rng) -> None:
    """During a draft, give every other seat new parents, and new choices among them."""
    others = [each for each in position.estates if each.offers and each.seat != seat]
    before = [(len(each.offers), each.mama != NONE, each.papa != NONE) for each in others]
    for each in others:
        each.offers, each.mama, each.papa = EMPTY, NONE, NONE
    for each, (dealt, has_mama, has_papa) in zip(others, before, strict=True):
        for number in range(dealt):
            each.offers = (*each.offers, rng.choice(undealt(position, number >= 2)))
        if has_mama:
            each.mama = each.offers[rng.below(2)]
        if has_papa:
            each.papa = each.offers[2 + rng.below(2)]


class Inherit(Question):
    """VT-16: the papa's gift, or more lira."""

    def __init__(self) -> None:
        super().__init__("inherit", INHERIT)

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        papa = PAPAS[me.papa - FIRST_PAPA]
        if choice == 1:
            position.earn(me, papa.instead, "VT-16")
            return
        if position.narrating:
            position.emit("inherits", "VT-16", seat=me.seat, gift=GIFTS[papa.gift])
        if papa.gift == POINT_GIFT:
            position.score(me, 1, FROM_START, "VT-16")
        elif papa.gift == WORKER_GIFT:
            me.workers += 1
            me.idle += 1
        else:
            me.built |= 1 << papa.gift


class RevealParent(ChanceEffect):
    """VT-14 to VT-16: a parent is turned up, by chance unless it was kept in a draft."""

    def __init__(self, papa: bool) -> None:
        super().__init__("parent", PARENT)
        self.papa: Final = papa

    def asks(self, position: Position, me: Estate, task: Task) -> bool:
        return not position.options.draft

    def bag(self, position: Position, task: Task) -> list[int]:
        return undealt(position, self.papa)

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        assign_parent(me, choice)
        self.run(position, me, task)

    def run(self, position: Position, me: Estate, task: Task) -> None:
        if position.narrating:
            name = PARENTS[me.papa if self.papa else me.mama]
            position.emit("parent", self.rule, seat=me.seat, parent=name)
        if self.papa:
            position.earn(me, PAPAS[me.papa - FIRST_PAPA].lira, self.rule)
            position.push(INHERITANCE, me.seat)
        else:
            position.earn(me, MAMAS[me.mama].lira, self.rule)
            for deck in MAMAS[me.mama].draws[::-1]:
                position.push(DRAW_ONE[deck], me.seat)


class Begin(ChanceEffect):
    """VT-13: chance picks the first player, and the parents follow in that order."""

    def __init__(self) -> None:
        super().__init__("first", FIRST)

    def bag(self, position: Position, task: Task) -> list[int]:
        return list(range(position.players))

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        position.first = choice
        if position.narrating:
            position.emit("first", "VT-13", seat=choice)
        position.score(me, position.options.head_start, FROM_START, "VT-311")
        seats = position.clockwise(choice)
        position.push_each(REVEAL_PAPA, seats)
        position.push_each(REVEAL_MAMA, seats)
        if position.options.draft:
            position.push(END_DRAFT, choice)
            position.push_each(KEEPING, seats)
            position.push_each(DEALING, seats)


DEALING: Final = named("deal", "VT-17", Deal())
KEEPING: Final = named("keep", "VT-17", Keep())
END_DRAFT: Final = named("end_draft", "VT-17", EndDraft())
REVEAL_MAMA: Final = named("mama", "VT-15", RevealParent(False))
REVEAL_PAPA: Final = named("papa", "VT-16", RevealParent(True))
INHERITANCE: Final = named("inherit", "VT-16", Inherit())
BEGIN: Final = named("begin", "VT-13", Begin())
