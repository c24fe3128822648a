"""The Automa of the solo game, which only blocks spaces and sets a score to beat."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.actions import first_action
from insuto.games.viticulture.rules.components import ACTIONS, ACTIONS_PER_SEASON, LEFT
from insuto.games.viticulture.rules.estate import Estate
from insuto.games.viticulture.rules.move_table import AUTOMA
from insuto.games.viticulture.rules.packing import pack_spot
from insuto.games.viticulture.rules.position import ChanceEffect, Position, Task, named
from insuto.kernel.bit_sets import members, size

# VT-313: the actions that each card blocks, of both seasons.
_CARDS: Final = [
    "draw_vine tour",
    "draw_vine build plant make_wine",
    "draw_vine summer_visitor winter_visitor",
    "tour build sell train",
    "tour harvest",
    "build draw_order fill_order",
    "draw_vine summer_visitor",
    "tour plant make_wine",
    "build sell summer_visitor winter_visitor",
    "plant sell train",
    "summer_visitor sell harvest",
    "plant draw_order fill_order",
    "draw_vine summer_visitor draw_order harvest",
    "tour sell draw_order make_wine",
    "build draw_order winter_visitor",
    "harvest make_wine",
    "harvest train",
    "plant make_wine fill_order",
    "draw_vine summer_visitor winter_visitor train",
    "tour sell winter_visitor",
    "build winter_visitor fill_order",
    "harvest train",
    "draw_order train fill_order",
    "plant make_wine fill_order",
]
BLOCKS: Final = [[ACTIONS.index(action) for action in card.split()] for card in _CARDS]
WHOLE_DECK: Final = (1 << len(_CARDS)) - 1
MAX_AUTOMA_WORKERS: Final = 6
AGGRESSIVE_POINTS: Final = [-1, 0, 1, 4, 8, 13, 20]


def automa_points(position: Position) -> int:
    """The score to beat: this year's if it is aggressive (VT-312), or else the final one."""
    if position.options.aggressive:
        return AGGRESSIVE_POINTS[max(0, position.year - 1)]
    return position.options.automa_points


class Block(ChanceEffect):
    """VT-306, VT-311. A task's `done` is the number of workers placed this season."""

    def __init__(self) -> None:
        super().__init__("automa", AUTOMA)

    def bag(self, position: Position, task: Task) -> list[int]:
        return members(WHOLE_DECK ^ position.automa_drawn)

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        position.automa_drawn |= 1 << choice
        if position.automa_drawn == WHOLE_DECK:
            position.automa_drawn = 0
        room = MAX_AUTOMA_WORKERS - size(position.automa_spots)
        actions = [
            action
            for action in BLOCKS[choice]
            if 0 <= action - first_action(position) < ACTIONS_PER_SEASON
            and not position.taken >> pack_spot(action, LEFT) & 1
        ][:room]
        for action in actions:
            position.automa_spots |= 1 << pack_spot(action, LEFT)
        position.taken |= position.automa_spots
        if position.narrating:
            names = [ACTIONS[action] for action in actions]
            position.emit("automa", "VT-306", action=names, count=len(names))
        placed = task.done + len(actions)
        if (
            position.options.automa_places_two
            and placed < 2
            and len(actions) < room
            and _has_space(position)
        ):
            position.push(self, me.seat, placed)


def _has_space(position: Position) -> bool:
    first = first_action(position)
    return any(
        not position.taken >> pack_spot(action, LEFT) & 1
        for action in range(first, first + ACTIONS_PER_SEASON)
    )


BLOCK: Final = named("automa", "VT-306", Block())
