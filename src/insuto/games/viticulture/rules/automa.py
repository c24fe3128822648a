"""The Automa of the solo game, which only blocks spaces and sets a score to beat."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.actions import first_action
from insuto.games.viticulture.rules.components import ACTIONS
from insuto.games.viticulture.rules.estate import Estate
from insuto.games.viticulture.rules.notation import AUTOMA
from insuto.games.viticulture.rules.position import Luck, Position, Task, named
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
WHOLE_DECK: Final = (1 << 24) - 1
MAX_AUTOMA_WORKERS: Final = 6
AGGRESSIVE_POINTS: Final = [-1, 0, 1, 4, 8, 13, 20]


def automa_points(state: Position) -> int:
    """The score to beat: this year's if it is aggressive (VT-312), or else the final one."""
    if state.rules.aggressive:
        return AGGRESSIVE_POINTS[max(0, state.year - 1)]
    return state.rules.automa_points


class Block(Luck):
    """VT-306, VT-311. A task's `done` is the number of workers placed this season."""

    def __init__(self) -> None:
        super().__init__("automa", AUTOMA)

    def bag(self, state: Position, task: Task) -> list[int]:
        return members(WHOLE_DECK ^ state.automa_drawn)

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        state.automa_drawn |= 1 << choice
        if state.automa_drawn == WHOLE_DECK:
            state.automa_drawn = 0
        room = MAX_AUTOMA_WORKERS - size(state.automa_spots)
        actions = [
            action
            for action in BLOCKS[choice]
            if 0 <= action - first_action(state) < 6 and not state.taken >> 4 * action & 1
        ][:room]
        for action in actions:
            state.automa_spots |= 1 << 4 * action
        state.taken |= state.automa_spots
        if state.narrating:
            names = [ACTIONS[action] for action in actions]
            state.emit("automa", "VT-306", action=names, count=len(names))
        placed = task.done + len(actions)
        if state.rules.busy_automa and placed < 2 and len(actions) < room and _has_space(state):
            state.push(self, me.seat, placed)


def _has_space(state: Position) -> bool:
    first = first_action(state)
    return any(not state.taken >> 4 * action & 1 for action in range(first, first + 6))


BLOCK: Final = named("automa", "VT-306", Block())
