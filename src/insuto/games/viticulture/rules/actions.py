"""What each action space does, and a turn of summer or winter."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from insuto.games.viticulture.rules.components import (
    ACTIONS,
    ACTIONS_PER_SEASON,
    ALL_DECKS,
    BESIDE,
    FIRST_WINTER_ACTION,
    FROM_BOARD,
    LIRA_ACTION,
    MIDDLE,
    ORDER,
    SUMMER,
    TASTING_ROOM,
    TOUR_LIRA,
    TRAINING_PRICE,
    VINE,
    WAKE_UP_ROWS,
    WINTER,
    YOKE,
    YOKE_ACTION,
    YOKE_SPOT,
    figure,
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
from insuto.games.viticulture.rules.move_table import (
    LIRA_PLACEMENT,
    PASS,
    PLACE,
    PLACEMENTS,
    PLANNED,
    YOKE_PLACEMENT,
    Placement,
)
from insuto.games.viticulture.rules.packing import SPACES_PER_ACTION, pack_placement
from insuto.games.viticulture.rules.position import (
    SUMMER_SEASON,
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
    def run(self, position: Position, me: Estate, task: Task) -> None:
        position.earn(me, self.lira, self.rule)
        if me.wines:
            score_yearly(position, me, TASTING_ROOM, "VT-66")


_SELLING_BONUS: Final = figure("action.sell.bonus_points", 1, 0, 5)
_FILLING_BONUS: Final = figure("action.fill_order.bonus_points", 1, 0, 5)

# VT-39: each action's rule, its effect, and its effect with the bonus.
_TABLE: Final[list[tuple[str, Effect, Effect]]] = [
    ("VT-40", Play(SUMMER, 1), Play(SUMMER, 2)),
    ("VT-41", DrawAction(VINE), DrawAction(VINE, VINE)),
    ("VT-42", Tour(TOUR_LIRA), Tour(TOUR_LIRA + 1)),
    ("VT-43", Build(), Build(1)),
    ("VT-44", Plant(1), Plant(2)),
    ("VT-46", Trade(), All(Trade(), Points(_SELLING_BONUS, FROM_BOARD))),
    ("VT-50", DrawAction(ORDER), DrawAction(ORDER, ORDER)),
    ("VT-51", Harvest(1), Harvest(2)),
    ("VT-54", All(Train(), Lira(-TRAINING_PRICE)), All(Train(), Lira(1 - TRAINING_PRICE))),
    ("VT-55", Play(WINTER, 1), Play(WINTER, 2)),
    ("VT-56", Make(2), Make(3)),
    ("VT-59", Fill(), All(Fill(), Points(_FILLING_BONUS, FROM_BOARD))),
]
PLAIN: Final = [
    *[named(f"action_{ACTIONS[n]}", row[0], row[1]) for n, row in enumerate(_TABLE)],
    named("action_lira", "VT-48", Lira(figure("action.lira.lira", 1, 0, 15))),
    named("yoke", "VT-49", Either(Harvest(1), Uproot(1))),
]
WITH_BONUS: Final = [named(f"bonus_{ACTIONS[n]}", row[0], row[2]) for n, row in enumerate(_TABLE)]
_BONUS_PAYS_FOR: Final = 1 << ACTIONS.index("build") | 1 << ACTIONS.index("train")


def effect_of(placement: Placement) -> Effect:
    return (WITH_BONUS if placement.bonus else PLAIN)[placement.action]


def first_action(position: Position) -> int:
    return 0 if position.season == SUMMER_SEASON else FIRST_WINTER_ACTION


def next_to_play(position: Position, row: i64) -> int:
    """The first seat after a wake-up row, going round, that has not passed. Or `NONE`."""
    seat = NONE
    nearest: i64 = 99
    for estate in position.estates:
        distance = estate.row - row if estate.row > row else estate.row - row + WAKE_UP_ROWS
        if not estate.passed and distance < nearest:
            seat, nearest = estate.seat, distance
    return seat


class Turn(Question):
    """VT-30: place a worker or pass. Who is next is settled before the action (VT-98)."""

    def __init__(self) -> None:
        super().__init__("place", PLACE, "VT-30")
        self.depends_on_decks = ALL_DECKS

    def asks(self, position: Position, me: Estate, task: Task) -> bool:
        position.placing = NONE
        return not me.passed and me.available() > 0

    def run(self, position: Position, me: Estate, task: Task) -> None:
        if position.narrating and not me.passed:
            position.emit("passes", "VT-31", seat=me.seat)
        me.passed = True
        self.follow(position, me.row)

    def follow(self, position: Position, row: int) -> None:
        seat = next_to_play(position, row)
        if seat != NONE:
            position.push(self, seat)

    def why_not_yoke(self, position: Position, me: Estate) -> Refusal | None:
        if not me.has(YOKE):
            return NO_YOKE
        if me.grande == YOKE_SPOT or me.spots >> YOKE_SPOT & 1:
            return YOKE_IN_USE
        return PLAIN[YOKE_ACTION].blocked(position, me, 0)

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        if choice == PASS:
            return None
        placement = PLACEMENTS[choice]
        if placement.action >= LIRA_ACTION:
            refusal = why_not_worker(me, placement)
            at_yoke = refusal is None and placement.action == YOKE_ACTION
            return self.why_not_yoke(position, me) if at_yoke else refusal
        if not 0 <= placement.action - first_action(position) < ACTIONS_PER_SEASON:
            return WRONG_SEASON
        refusal = why_not_worker(me, placement)
        if refusal is None:
            refusal = why_not_space(position, placement)
        return effect_of(placement).blocked(position, me, 0) if refusal is None else refusal

    def choices(self, position: Position, me: Estate, task: Task) -> list[int]:
        """The same as `refuse` allows, but asking each action only once."""
        choices: list[int] = []
        regular, grande = me.idle > 0, me.grande == NONE
        first = first_action(position)
        for action in range(first, first + ACTIONS_PER_SEASON):
            free: i64 = free_spaces(position, action)
            if not free and not grande:
                continue
            plain = PLAIN[action].blocked(position, me, 0) is None
            bonus = plain
            if not plain and _BONUS_PAYS_FOR >> action & 1:
                bonus = WITH_BONUS[action].blocked(position, me, 0) is None
            if not bonus:
                continue
            spaces = free if free else i64(1 << BESIDE)
            for space in range(i64(SPACES_PER_ACTION)):
                if spaces >> space & 1:
                    if plain:
                        number = pack_placement(action, space, False)
                        _add(choices, number, regular and free != 0, grande)
                    if position.bonus_tokens or space == MIDDLE:
                        number = pack_placement(action, space, True)
                        _add(choices, number, regular and free != 0, grande)
        _add(choices, LIRA_PLACEMENT, regular, grande)
        if self.why_not_yoke(position, me) is None:
            _add(choices, YOKE_PLACEMENT, regular, grande)
        choices.append(PASS)
        return choices

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        if choice == PASS:
            self.run(position, me, task)
            return
        placement = PLACEMENTS[choice]
        position.placing = choice
        put_worker(position, me, placement)
        self.follow(position, me.row)
        position.push(effect_of(placement), me.seat)


def _add(choices: list[int], placement: int, regular: bool, grande: bool) -> None:
    if regular:
        choices.append(placement)
    if grande:
        choices.append(placement + 1)


class Planned(Question):
    """VT-96: a Planner's worker acts if it can. Only its owner knows, so it is always asked."""

    def __init__(self) -> None:
        super().__init__("planned", PLANNED, "VT-96")
        self.depends_on_decks = 1 << ORDER | 1 << WINTER

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        refusal = effect_of(PLACEMENTS[position.placing]).blocked(position, me, 0)
        if choice == 0:
            return refusal
        return MUST_ACT if refusal is None else None

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        placement = PLACEMENTS[position.placing]
        if choice == 0:
            position.push(effect_of(placement), me.seat)
        if position.narrating and choice == 0:
            position.emit("plan-acts", "VT-96", seat=me.seat, action=ACTIONS[placement.action])
        elif position.narrating:
            position.emit("plan-lapses", "VT-96", seat=me.seat, action=ACTIONS[placement.action])


TURN: Final = Turn()
named("turn", "VT-30", TURN)
PLANNED_ACTION: Final = named("planned", "VT-96", Planned())
