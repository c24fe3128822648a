"""A year: its seasons in order, the start of summer and of winter, and the year's end."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.actions import PLANNED_ACTION, TURN
from insuto.games.viticulture.rules.components import (
    HAND_LIMIT,
    TOKENS,
)
from insuto.games.viticulture.rules.effects.basic import All
from insuto.games.viticulture.rules.effects.cards import DiscardDownTo
from insuto.games.viticulture.rules.estate import NINES, NONE, Estate, aged
from insuto.games.viticulture.rules.fall import Fall
from insuto.games.viticulture.rules.move_table import NOTHING
from insuto.games.viticulture.rules.packing import plan_placement, plan_seat
from insuto.games.viticulture.rules.position import (
    SEASONS,
    SUMMER_SEASON,
    WINTER_SEASON,
    YEAR_END,
    Effect,
    Position,
    Question,
    Task,
    named,
)
from insuto.games.viticulture.rules.spring import Spring
from insuto.games.viticulture.variants.solo.automa import BLOCK, automa_points
from insuto.kernel.bit_sets import members


class WorkingSeason(Effect):
    def __init__(self, season: int) -> None:
        super().__init__()
        self.season: Final = season
        self.kind = SEASONS[season]

    def run(self, position: Position, me: Estate, task: Task) -> None:
        position.begin_season(self.season)
        for estate in position.estates:
            estate.passed = False
        position.push(FIRST_TURN, me.seat)
        if position.options.solo:
            position.push(BLOCK, me.seat)


class FirstTurn(Effect):
    """Any Planner's workers act, in turn order (VT-96), and then the turns begin."""

    def run(self, position: Position, me: Estate, task: Task) -> None:
        if position.season == SUMMER_SEASON or not position.plans:
            TURN.follow(position, 0)
            return
        plans = list(position.plans)
        due = next(
            plan for seat in position.turn_order() for plan in plans if plan_seat(plan) == seat
        )
        plans.remove(due)
        position.plans = tuple(plans)
        position.placing = plan_placement(due)
        position.push(self, me.seat)
        position.push(PLANNED_ACTION, plan_seat(due))


def _names(tokens: int) -> list[str]:
    return [TOKENS[token] for token in members(tokens)]


def _age(position: Position, me: Estate) -> None:
    """VT-71. No token passes another, so the event's lists pair each with what it becomes."""
    grapes, wines = me.grapes, me.wines
    me.grapes = aged(grapes, NINES)
    me.wines = aged(wines, me.ageing_limits())
    if position.narrating and grapes:
        position.emit(
            "ages-grapes", "VT-71", seat=me.seat, before=_names(grapes), after=_names(me.grapes)
        )
    if position.narrating and wines:
        position.emit(
            "ages-wines", "VT-72", seat=me.seat, before=_names(wines), after=_names(me.wines)
        )


def _collect(position: Position, me: Estate) -> None:
    """VT-74."""
    me.lira += me.residual
    if position.narrating and me.residual:
        position.emit(
            "income",
            "VT-74",
            seat=me.seat,
            before=me.lira - me.residual,
            lira=me.residual,
            after=me.lira,
        )


class YearEnd(Effect):
    """VT-71 to VT-77."""

    kind = "end"

    def run(self, position: Position, me: Estate, task: Task) -> None:
        position.begin_season(YEAR_END)
        order = position.turn_order()
        position.taken = position.automa_spots = 0
        position.temporary = position.placing = NONE
        if position.narrating and any(each.grapes or each.wines for each in position.estates):
            position.emit("ageing", "VT-71")
        for estate in position.estates:
            _age(position, estate)
            estate.idle = estate.workers - 1
            estate.grande = NONE
            estate.spots = estate.earning = estate.trainees = 0
            estate.row = estate.harvested = estate.used = 0
            estate.passed = False
            _collect(position, estate)
        caught = position.options.aggressive and position.estates[0].points <= automa_points(
            position
        )
        if not position.last_year and not caught:
            position.push(YEAR, me.seat)
            position.push(PASS_TOKEN, me.seat)
            position.push_each(TRIM_HAND, order)


class PassToken(Effect):
    def run(self, position: Position, me: Estate, task: Task) -> None:
        position.first = (position.first - 1) % position.players
        if position.narrating and not position.options.solo:
            position.emit("first", "VT-76", seat=position.first)


class End(Question):
    """The bottom of the stack."""

    def __init__(self) -> None:
        super().__init__("over", NOTHING)

    def asks(self, position: Position, me: Estate, task: Task) -> bool:
        if position.narrating:
            position.emit("over", "VT-1")
        return True


FIRST_TURN: Final = named("first_turn", "VT-30", FirstTurn())
TRIM_HAND: Final = named("trim_hand", "VT-75", DiscardDownTo(HAND_LIMIT))
PASS_TOKEN: Final = named("pass_token", "VT-76", PassToken())
YEAR: Final[Effect] = named(
    "year",
    "VT-21",
    All(Spring(), WorkingSeason(SUMMER_SEASON), Fall(), WorkingSeason(WINTER_SEASON), YearEnd()),
)
END: Final = named("end", "VT-1", End())
