"""What each action space does, and a turn of summer or winter."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import (
    ACTIONS,
    ALL_DECKS,
    BESIDE,
    FIRST_WINTER_ACTION,
    FROM_BOARD,
    LIRA_ACTION,
    MIDDLE,
    ORDER,
    SUMMER,
    TASTING_ROOM,
    VINE,
    WINTER,
    YOKE,
    YOKE_ACTION,
    YOKE_SPOT,
)
from insuto.games.viticulture.rules.effects.basic import All, Lira, Points
from insuto.games.viticulture.rules.effects.building import Build
from insuto.games.viticulture.rules.effects.cards import DrawAction, Play
from insuto.games.viticulture.rules.effects.cellar import Fill, Make
from insuto.games.viticulture.rules.effects.choices import Either
from insuto.games.viticulture.rules.effects.fields import (
    Harvest,
    Plant,
    Trade,
    Uproot,
    score_yearly,
)
from insuto.games.viticulture.rules.effects.workers import (
    Train,
    free_spaces,
    put_worker,
    why_not_space,
    why_not_worker,
)
from insuto.games.viticulture.rules.estate import NONE, Estate
from insuto.games.viticulture.rules.notation import (
    LIRA_PLACEMENT,
    PASS,
    PLACE,
    PLACEMENTS,
    PLANNED,
    YOKE_PLACEMENT,
    Placement,
)
from insuto.games.viticulture.rules.position import (
    SUMMERTIME,
    Effect,
    Position,
    Question,
    Task,
    named,
)
from insuto.kernel.events import Refusal

WRONG_SEASON: Final = Refusal("wrong-season", "VT-32")
NO_YOKE: Final = Refusal("needs-structure", "VT-49", structure="yoke")
YOKE_IN_USE: Final = Refusal("yoke-in-use", "VT-38")
MUST_ACT: Final = Refusal("must-act", "VT-96")


class Tour(Lira):
    def run(self, state: Position, me: Estate, task: Task) -> None:
        state.earn(me, self.lira, self.rule)
        if me.wines:
            score_yearly(state, me, TASTING_ROOM, "VT-66")


# VT-39: each action's rule, its effect, and its effect with the bonus.
_TABLE: Final[list[tuple[str, Effect, Effect]]] = [
    ("VT-40", Play(SUMMER, 1), Play(SUMMER, 2)),
    ("VT-41", DrawAction(VINE), DrawAction(VINE, VINE)),
    ("VT-42", Tour(2), Tour(3)),
    ("VT-43", Build(), Build(1)),
    ("VT-44", Plant(1), Plant(2)),
    ("VT-46", Trade(), All(Trade(), Points(1, FROM_BOARD))),
    ("VT-50", DrawAction(ORDER), DrawAction(ORDER, ORDER)),
    ("VT-51", Harvest(1), Harvest(2)),
    ("VT-54", All(Train(), Lira(-4)), All(Train(), Lira(-3))),
    ("VT-55", Play(WINTER, 1), Play(WINTER, 2)),
    ("VT-56", Make(2), Make(3)),
    ("VT-59", Fill(), All(Fill(), Points(1, FROM_BOARD))),
]
PLAIN: Final = [
    *[named(f"action_{ACTIONS[n]}", row[0], row[1]) for n, row in enumerate(_TABLE)],
    named("action_lira", "VT-48", Lira(1)),
    named("yoke", "VT-49", Either(Harvest(1), Uproot(1))),
]
WITH_BONUS: Final = [named(f"bonus_{ACTIONS[n]}", row[0], row[2]) for n, row in enumerate(_TABLE)]
_BONUS_PAYS_FOR: Final = 1 << ACTIONS.index("build") | 1 << ACTIONS.index("train")


def effect_of(placement: Placement) -> Effect:
    return (WITH_BONUS if placement.bonus else PLAIN)[placement.action]


def first_action(state: Position) -> int:
    return 0 if state.season == SUMMERTIME else FIRST_WINTER_ACTION


def next_to_play(state: Position, row: int) -> int:
    """The first seat after a wake-up row, going round, that has not passed. Or `NONE`."""
    seat, nearest = NONE, 99
    for estate in state.estates:
        distance = estate.row - row if estate.row > row else estate.row - row + 7
        if not estate.passed and distance < nearest:
            seat, nearest = estate.seat, distance
    return seat


class Turn(Question):
    """VT-30: place a worker or pass. Who is next is settled before the action (VT-98)."""

    def __init__(self) -> None:
        super().__init__("place", PLACE, "VT-30")
        self.reads = ALL_DECKS

    def asks(self, state: Position, me: Estate, task: Task) -> bool:
        state.placing = NONE
        return not me.passed and me.available() > 0

    def run(self, state: Position, me: Estate, task: Task) -> None:
        if state.narrating and not me.passed:
            state.emit("passes", "VT-31", seat=me.seat)
        me.passed = True
        self.follow(state, me.row)

    def follow(self, state: Position, row: int) -> None:
        seat = next_to_play(state, row)
        if seat != NONE:
            state.push(self, seat)

    def why_not_yoke(self, state: Position, me: Estate) -> Refusal | None:
        if not me.has(YOKE):
            return NO_YOKE
        if me.grande == YOKE_SPOT or me.spots >> YOKE_SPOT & 1:
            return YOKE_IN_USE
        return PLAIN[YOKE_ACTION].blocked(state, me, 0)

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if choice == PASS:
            return None
        placement = PLACEMENTS[choice]
        if placement.action >= LIRA_ACTION:
            refusal = why_not_worker(me, placement)
            at_yoke = refusal is None and placement.action == YOKE_ACTION
            return self.why_not_yoke(state, me) if at_yoke else refusal
        if not 0 <= placement.action - first_action(state) < 6:
            return WRONG_SEASON
        refusal = why_not_worker(me, placement)
        if refusal is None:
            refusal = why_not_space(state, placement)
        return effect_of(placement).blocked(state, me, 0) if refusal is None else refusal

    def choices(self, state: Position, me: Estate, task: Task) -> list[int]:
        """The same as `refuse` allows, but asking each action only once."""
        choices: list[int] = []
        regular, grande = me.idle > 0, me.grande == NONE
        first = first_action(state)
        for action in range(first, first + 6):
            free = free_spaces(state, action)
            if not free and not grande:
                continue
            plain = PLAIN[action].blocked(state, me, 0) is None
            bonus = plain
            if not plain and _BONUS_PAYS_FOR >> action & 1:
                bonus = WITH_BONUS[action].blocked(state, me, 0) is None
            if not bonus:
                continue
            for space in range(4):
                if (free or 1 << BESIDE) >> space & 1:
                    number = 16 * action + 4 * space
                    if plain:
                        _add(choices, number, regular and free != 0, grande)
                    if state.bonus_tokens or space == MIDDLE:
                        _add(choices, number + 2, regular and free != 0, grande)
        _add(choices, LIRA_PLACEMENT, regular, grande)
        if self.why_not_yoke(state, me) is None:
            _add(choices, YOKE_PLACEMENT, regular, grande)
        choices.append(PASS)
        return choices

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        if choice == PASS:
            self.run(state, me, task)
            return
        placement = PLACEMENTS[choice]
        state.placing = choice
        put_worker(state, me, placement)
        self.follow(state, me.row)
        state.push(effect_of(placement), me.seat)


def _add(choices: list[int], placement: int, regular: bool, grande: bool) -> None:
    if regular:
        choices.append(placement)
    if grande:
        choices.append(placement + 1)


class Planned(Question):
    """VT-96: a Planner's worker acts if it can. Only its owner knows, so it is always asked."""

    def __init__(self) -> None:
        super().__init__("planned", PLANNED, "VT-96")
        self.reads = 1 << ORDER | 1 << WINTER

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        refusal = effect_of(PLACEMENTS[state.placing]).blocked(state, me, 0)
        if choice == 0:
            return refusal
        return MUST_ACT if refusal is None else None

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        placement = PLACEMENTS[state.placing]
        if choice == 0:
            state.push(effect_of(placement), me.seat)
        if state.narrating and choice == 0:
            state.emit("plan-acts", "VT-96", seat=me.seat, action=ACTIONS[placement.action])
        elif state.narrating:
            state.emit("plan-lapses", "VT-96", seat=me.seat, action=ACTIONS[placement.action])


TURN: Final = Turn()
named("turn", "VT-30", TURN)
PLANNED_ACTION: Final = named("planned", "VT-96", Planned())
