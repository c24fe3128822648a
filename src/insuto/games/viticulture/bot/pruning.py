"""The moves that the expert leaves alone: a poorer wake-up row, and work that comes too late."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.bot.move_ratings import Judge, this_turn_only
from insuto.games.viticulture.bot.position_value import Pantry
from insuto.games.viticulture.bot.weights import Weights
from insuto.games.viticulture.rules.actions import TURN
from insuto.games.viticulture.rules.components import (
    ACTIONS,
    CARDS,
    GOAL,
    LARGE_CELLAR,
    MEDIUM_CELLAR,
    ORDERS,
    RED,
    SUMMER,
    WHITE,
    WINDMILL,
    Order,
)
from insuto.games.viticulture.rules.effects.workers import free_spaces
from insuto.games.viticulture.rules.estate import (
    NONE,
    Estate,
    can_fill,
    landing,
    red_yield,
    white_yield,
)
from insuto.games.viticulture.rules.notation import BUILD, PASS, PLACE, PLACEMENTS, WAKE
from insuto.games.viticulture.rules.position import WINTERTIME, Position
from insuto.kernel.bit_sets import size

LAST_ROW: Final = 7
AS_GOOD: Final = 0.1
"""Wake-up bonuses this close in points are left to the search."""
LAST_LAP: Final = 3
"""With the leader this near the goal in summer, the year is usually the last."""

# What an order's wines may come from. Each takes one more worker than the one before.
WINES: Final = 1
GRAPES: Final = 2
CROPS: Final = 3

SHORT_CUTS: Final = [
    CARDS.index(name)
    for name in (
        *("assessor", "bottler", "exporter", "governess", "jack_of_all_trades", "judge"),
        *("laborer", "manager", "marketer", "master_vintner", "merchant", "motivator"),
        *("professor", "promoter", "supervisor", "taster", "zymologist"),
    )
]
"""The winter visitors who score from an estate's stock, or save a step on the way to an order."""


def wasted(w: Weights, state: Position, moves: list[int]) -> list[int]:
    effect, me = state.task.effect, state.estates[state.actor]
    if effect.step == "wake":
        return _poorer_rows(w, state, moves)
    if effect is TURN:
        placements = [move for move in moves if move - PLACE.first != PASS]
        return [move for move in placements if _is_idle(w, state, me, move)]
    # A visitor may pay points for a structure, so only the build action is judged.
    if effect.step == "build" and state.placing != NONE and _action(state.placing) == "build":
        return [move for move in moves if _is_late_cellar(state, me, move - BUILD.first)]
    return []


def _action(placement: int) -> str:
    return ACTIONS[PLACEMENTS[placement].action]


def _poorer_rows(w: Weights, state: Position, moves: list[int]) -> list[int]:
    """For the last to choose, the rows that give the same turn order differ only in the bonus."""
    rivals = [each.row for each in state.estates if each.seat != state.actor]
    if not rivals or 0 in rivals:
        return []
    judge, trial = Judge(state, w), this_turn_only(state)
    places: list[int] = []
    bonuses: list[float] = []
    best: dict[int, float] = {}
    for move in moves:
        row = move - WAKE.first + 1
        place = len([rival for rival in rivals if rival < row])
        bonus = judge.after(trial, move, 1) + judge.spare_worker * int(row == LAST_ROW)
        if row == 1:  # It has no bonus, and even a card of no use is better than that.
            bonus -= 1.0
        places.append(place)
        bonuses.append(bonus)
        best[place] = max(bonus, best.get(place, bonus))
    return [move for n, move in enumerate(moves) if bonuses[n] < best[places[n]] - AS_GOOD]


def _is_idle(w: Weights, state: Position, me: Estate, move: int) -> bool:
    action, workers = _action(move - PLACE.first), me.available() - 1
    if action == "build":
        return _is_closing(state) and _is_late_cellar(state, me, _structure(w, state, move))
    if not state.last_year:
        return False
    if action == "draw_vine":  # Its grapes are four workers from an order.
        return workers == 0 or (
            workers < 4 and not me.has(WINDMILL) and not me.holding(1 << SUMMER)
        )
    if state.season != WINTERTIME or (workers and any(card in SHORT_CUTS for card in me.hand)):
        return False
    held = [ORDERS[number] for number in me.orders()]
    if action == "draw_order":
        return workers == 0 or not _can_supply(state, me, ORDERS, workers)
    if action == "make_wine":
        orders, source = held if workers == 1 else ORDERS, max(GRAPES, workers)
        useful = workers > 0 and _can_supply(state, me, orders, source)
        return not useful and not _shuts_out(state, me, move)
    if action in ("harvest", "yoke"):
        return workers < 2 or not _can_supply(state, me, held if workers == 2 else ORDERS, CROPS)
    return action == "train"


def _shuts_out(state: Position, me: Estate, move: int) -> bool:
    """Whether this takes the last space from a rival who has grapes, and workers to use them."""
    free = free_spaces(state, PLACEMENTS[move - PLACE.first].action)
    return size(free) == 1 and any(
        each is not me and each.grapes != 0 and not each.passed and each.available() > 1
        for each in state.estates
    )


def _can_supply(state: Position, me: Estate, orders: list[Order], source: int) -> bool:
    """Whether any of the orders might be filled this year. It errs on the hopeful side."""
    grapes = me.grapes if source >= GRAPES else 0
    for number, field in enumerate(me.fields):
        if source >= CROPS and not me.harvested >> number & 1:
            for colour, value in ((RED, red_yield(field)), (WHITE, white_yield(field))):
                grape = landing(grapes, colour, value, 1)
                grapes |= 0 if grape == NONE else 1 << grape
    for order in orders:
        cellar = Pantry(me.wines, 0)
        missing = [wine for wine in order.wines if cellar.take_wine(wine, 0) == NONE]
        if all(_can_make(state, me, grapes, wine) for wine in missing):
            return True
    return False


def _can_make(state: Position, me: Estate, grapes: int, wine: int) -> bool:
    colour, value, reds = wine // 9, wine % 9 + 1, state.rules.sparkling_reds
    return value <= me.cap() and Pantry(0, grapes).take_grapes(colour, value, reds, 0) != NONE


def _is_closing(state: Position) -> bool:
    near = not state.rules.solo and max(state.scores()) >= GOAL - LAST_LAP
    return state.last_year or near


def _structure(w: Weights, state: Position, move: int) -> int:
    """What the ratings would build after this placement."""
    after = state.clone()
    after.apply_unchecked(move)
    return Judge(state, w).greedy(after, after.legal_moves()) - BUILD.first


def _is_late_cellar(state: Position, me: Estate, structure: int) -> bool:
    """Whether this is a cellar that no order in hand calls for, with the game about to end."""
    if structure not in (MEDIUM_CELLAR, LARGE_CELLAR) or not _is_closing(state):
        return False
    for number in me.orders():
        order = ORDERS[number]
        finest = max([wine % 9 + 1 for wine in order.wines])
        if finest > me.cap() and not can_fill(me.wines, order):
            return False
    return True
