"""The seasons of a year, and the end of the game."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.actions import PLANNED_ACTION, TURN
from insuto.games.viticulture.rules.automa import BLOCK, automa_points
from insuto.games.viticulture.rules.components import (
    COTTAGE,
    HAND_LIMIT,
    MAX_YEARS,
    SUMMER,
    WINTER,
)
from insuto.games.viticulture.rules.effects.basic import All
from insuto.games.viticulture.rules.effects.cards import DECK_EMPTY, DRAW_ONE, DiscardDownTo
from insuto.games.viticulture.rules.effects.workers import wake_at, why_not_row
from insuto.games.viticulture.rules.estate import NINES, NONE, Estate, aged, total_value
from insuto.games.viticulture.rules.notation import INVITE, NOTHING, WAKE
from insuto.games.viticulture.rules.position import (
    FALL,
    SEASONS,
    SPRING,
    SUMMERTIME,
    WINTERTIME,
    YEAR_END,
    Effect,
    Position,
    Question,
    Task,
    named,
)
from insuto.kernel.events import Refusal
from insuto.kernel.state import OVER, places_by

ROW_USED: Final = Refusal("row-used", "VT-305")
NO_COTTAGE: Final = Refusal("needs-structure", "VT-26", structure="cottage")

# For each `invite` move, how many summer and winter visitors it draws.
SUMMER_GUESTS: Final = [1, 0, 2, 1, 0]
WINTER_GUESTS: Final = [0, 1, 0, 1, 2]


def _open(state: Position, season: int) -> None:
    state.season = season
    if state.narrating:
        state.emit("season", "VT-21", season=SEASONS[season], year=state.year)


class Wake(Question):
    def __init__(self) -> None:
        super().__init__("wake", WAKE)

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        return ROW_USED if state.rows_used >> choice & 1 else why_not_row(state, choice + 1)

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        if state.rules.solo:
            state.rows_used |= 1 << choice
            state.bonus_tokens += 1
        wake_at(state, me, choice + 1)


class Spring(Effect):
    def run(self, state: Position, me: Estate, task: Task) -> None:
        state.year += 1
        _open(state, SPRING)
        if state.year == (state.rules.solo_years if state.rules.solo else MAX_YEARS):
            state.last_year = True
            if state.narrating:
                state.emit("final-year", "VT-301" if state.rules.solo else "VT-428")
        if state.year == 8:  # VT-311: in a very easy game's extra year, any row may be chosen.
            state.rows_used = 0
        state.push_each(WAKING, state.clockwise(state.first))


class WorkingSeason(Effect):
    def __init__(self, season: int) -> None:
        super().__init__()
        self.season: Final = season

    def run(self, state: Position, me: Estate, task: Task) -> None:
        _open(state, self.season)
        for estate in state.estates:
            estate.passed = False
        state.push(FIRST_TURN, me.seat)
        if state.rules.solo:
            state.push(BLOCK, me.seat)


class FirstTurn(Effect):
    """Any Planner's workers act, in turn order (VT-96), and then the turns begin."""

    def run(self, state: Position, me: Estate, task: Task) -> None:
        if state.season == SUMMERTIME or not state.plans:
            TURN.follow(state, 0)
            return
        plans = list(state.plans)
        due = next(plan for seat in state.turn_order() for plan in plans if plan % 8 == seat)
        plans.remove(due)
        state.plans = tuple(plans)
        state.placing = due // 8
        state.push(self, me.seat)
        state.push(PLANNED_ACTION, due % 8)


class Invite(Question):
    """VT-26: name the kinds of visitor to draw, before seeing any."""

    def __init__(self) -> None:
        super().__init__("invite", INVITE)

    def asks(self, state: Position, me: Estate, task: Task) -> bool:
        return state.drawable(SUMMER) + state.drawable(WINTER) > 0

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        summer, winter = SUMMER_GUESTS[choice], WINTER_GUESTS[choice]
        if summer + winter == 2 and not me.has(COTTAGE):
            return NO_COTTAGE
        short = state.drawable(SUMMER) < summer or state.drawable(WINTER) < winter
        return DECK_EMPTY if short else None

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        for _ in range(WINTER_GUESTS[choice]):
            state.push(DRAW_ONE[WINTER], me.seat)
        for _ in range(SUMMER_GUESTS[choice]):
            state.push(DRAW_ONE[SUMMER], me.seat)


class Fall(Effect):
    def run(self, state: Position, me: Estate, task: Task) -> None:
        _open(state, FALL)
        state.push_each(INVITING, state.turn_order())


class YearEnd(Effect):
    """VT-71 to VT-77."""

    def run(self, state: Position, me: Estate, task: Task) -> None:
        _open(state, YEAR_END)
        order = state.turn_order()
        state.taken = state.automa_spots = 0
        state.temporary = state.placing = NONE
        if state.narrating and any(each.grapes or each.wines for each in state.estates):
            state.emit("ageing", "VT-71")
        for estate in state.estates:
            estate.grapes = aged(estate.grapes, NINES)
            estate.wines = aged(estate.wines, estate.walls())
            estate.idle = estate.workers - 1
            estate.grande = NONE
            estate.spots = estate.earning = estate.trainees = 0
            estate.row = estate.harvested = estate.used = 0
            estate.passed = False
            state.earn(estate, estate.residual, "VT-74")
        caught = state.rules.aggressive and state.estates[0].points <= automa_points(state)
        if not state.last_year and not caught:
            state.push(YEAR, me.seat)
            state.push(PASS_TOKEN, me.seat)
            state.push_each(TRIM_HAND, order)


class PassToken(Effect):
    def run(self, state: Position, me: Estate, task: Task) -> None:
        state.first = (state.first - 1) % state.players
        if state.narrating and not state.rules.solo:
            state.emit("first", "VT-76", seat=state.first)


class End(Question):
    """The bottom of the stack."""

    def __init__(self) -> None:
        super().__init__("over", NOTHING)

    def asks(self, state: Position, me: Estate, task: Task) -> bool:
        state.actor = OVER
        if state.narrating:
            state.emit("over", "VT-1")
        return True


def places(state: Position) -> list[int]:
    """VT-2, VT-301."""
    if state.rules.solo:
        return [1 if state.estates[0].points > automa_points(state) else 2]
    return places_by([_standing(estate) for estate in state.estates])


def _standing(me: Estate) -> int:
    return ((me.points * 10_000 + me.lira) * 200 + total_value(me.wines)) * 200 + total_value(
        me.grapes
    )


WAKING: Final = named("wake", "VT-22", Wake())
FIRST_TURN: Final = named("first_turn", "VT-30", FirstTurn())
INVITING: Final = named("invite", "VT-26", Invite())
TRIM_HAND: Final = named("trim_hand", "VT-75", DiscardDownTo(HAND_LIMIT))
PASS_TOKEN: Final = named("pass_token", "VT-76", PassToken())
YEAR: Final[Effect] = named(
    "year",
    "VT-21",
    All(Spring(), WorkingSeason(SUMMERTIME), Fall(), WorkingSeason(WINTERTIME), YearEnd()),
)
END: Final = named("end", "VT-1", End())
