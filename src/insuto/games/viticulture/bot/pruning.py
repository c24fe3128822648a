"""The moves that the expert does not consider: poorer wake-up rows, and work that is too late."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.bot.move_ratings import MoveRater, this_turn_only
from insuto.games.viticulture.bot.position_value import UnusedStock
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
    WAKE_UP_ROWS,
    WHITE,
    WINDMILL,
    Order,
)
from insuto.games.viticulture.rules.effects.workers import free_spaces
from insuto.games.viticulture.rules.estate import (
    NONE,
    Estate,
    can_fill,
    free_slot,
    red_yield,
    white_yield,
)
from insuto.games.viticulture.rules.move_table import PASS, PLACEMENTS
from insuto.games.viticulture.rules.packing import token_colour, token_value
from insuto.games.viticulture.rules.position import WINTER_SEASON, Position
from insuto.kernel.bit_sets import size

AS_GOOD: Final = 0.1
"""Wake-up bonuses this close in points are left to the search."""
NEAR_THE_GOAL: Final = 3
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


def wasted(weights: Weights, position: Position, moves: list[int]) -> list[int]:
    effect, me = position.task.effect, position.estates[position.actor]
    if effect.step == "wake":
        return _poorer_rows(weights, position, moves)
    if effect is TURN:
        placements = [move for move in moves if move - position.pending().first != PASS]
        return [move for move in placements if _is_idle(weights, position, me, move)]
    # A visitor may pay points for a structure, so only the build action is judged.
    if effect.step == "build" and position.placing != NONE and _action(position.placing) == "build":
        return [
            move for move in moves if _is_late_cellar(position, me, move - position.pending().first)
        ]
    return []


def _action(placement: int) -> str:
    return ACTIONS[PLACEMENTS[placement].action]


def _poorer_rows(weights: Weights, position: Position, moves: list[int]) -> list[int]:
    """For the last to choose, the rows that give the same turn order differ only in the bonus."""
    rivals = [each.row for each in position.estates if each.seat != position.actor]
    if not rivals or 0 in rivals:
        return []
    rater, trial = MoveRater(position, weights), this_turn_only(position)
    places: list[int] = []
    bonuses: list[float] = []
    best: dict[int, float] = {}
    for move in moves:
        row = move - position.pending().first + 1
        place = len([rival for rival in rivals if rival < row])
        bonus = rater.after(trial, move, 1) + rater.spare_worker * int(row == WAKE_UP_ROWS)
        if row == 1:  # It has no bonus, and even a card of no use is better than that.
            bonus -= 1.0
        places.append(place)
        bonuses.append(bonus)
        best[place] = max(bonus, best.get(place, bonus))
    return [move for n, move in enumerate(moves) if bonuses[n] < best[places[n]] - AS_GOOD]


def _is_idle(weights: Weights, position: Position, me: Estate, move: int) -> bool:
    action, workers = _action(move - position.pending().first), me.available() - 1
    if action == "build":
        return _is_closing(position) and _is_late_cellar(
            position, me, _structure(weights, position, move)
        )
    if not position.last_year:
        return False
    if action == "draw_vine":  # Its grapes are four workers from an order.
        return workers == 0 or (
            workers < 4 and not me.has(WINDMILL) and not me.holding(1 << SUMMER)
        )
    if position.season != WINTER_SEASON or (
        workers and any(card in SHORT_CUTS for card in me.hand)
    ):
        return False
    held = [ORDERS[number] for number in me.orders()]
    if action == "draw_order":
        return workers == 0 or not _can_supply(position, me, ORDERS, workers)
    if action == "make_wine":
        orders, source = held if workers == 1 else ORDERS, max(GRAPES, workers)
        useful = workers > 0 and _can_supply(position, me, orders, source)
        return not useful and not _shuts_out(position, me, move)
    if action in ("harvest", "yoke"):
        return workers < 2 or not _can_supply(position, me, held if workers == 2 else ORDERS, CROPS)
    return action == "train"


def _shuts_out(position: Position, me: Estate, move: int) -> bool:
    """Whether this takes the last space from a rival who has grapes, and workers to use them."""
    free = free_spaces(position, PLACEMENTS[move - position.pending().first].action)
    return size(free) == 1 and any(
        each is not me and each.grapes != 0 and not each.passed and each.available() > 1
        for each in position.estates
    )


def _can_supply(position: Position, me: Estate, orders: list[Order], source: int) -> bool:
    """Whether any of the orders might be filled this year. It errs on the hopeful side."""
    grapes = me.grapes if source >= GRAPES else 0
    for number, field in enumerate(me.fields):
        if source >= CROPS and not me.harvested >> number & 1:
            for colour, value in ((RED, red_yield(field)), (WHITE, white_yield(field))):
                grape = free_slot(grapes, colour, value, 1)
                grapes |= 0 if grape == NONE else 1 << grape
    for order in orders:
        cellar = UnusedStock(me.wines, 0)
        missing = [wine for wine in order.wines if cellar.take_wine(wine, 0) == NONE]
        if all(_can_make(position, me, grapes, wine) for wine in missing):
            return True
    return False


def _can_make(position: Position, me: Estate, grapes: int, wine: int) -> bool:
    colour, value, reds = token_colour(wine), token_value(wine), position.options.sparkling_reds
    return value <= me.cap() and UnusedStock(0, grapes).take_grapes(colour, value, reds, 0) != NONE


def _is_closing(position: Position) -> bool:
    near = not position.options.solo and max(position.scores()) >= GOAL - NEAR_THE_GOAL
    return position.last_year or near


def _structure(weights: Weights, position: Position, move: int) -> int:
    """What the ratings would build after this placement."""
    after = position.clone()
    after.apply_unchecked(move)
    return MoveRater(position, weights).greedy(after, after.legal_moves()) - after.pending().first


def _is_late_cellar(position: Position, me: Estate, structure: int) -> bool:
    """Whether this is a cellar that no order in hand calls for, with the game about to end."""
    if structure not in (MEDIUM_CELLAR, LARGE_CELLAR) or not _is_closing(position):
        return False
    for number in me.orders():
        order = ORDERS[number]
        finest = max([token_value(wine) for wine in order.wines])
        if finest > me.cap() and not can_fill(me.wines, order):
            return False
    return True
