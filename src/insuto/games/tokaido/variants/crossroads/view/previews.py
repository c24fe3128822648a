"""What a move of a game with Crossroads would cost, bring and throw away."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from insuto.games.tokaido.rules.components import INN, ROAD
from insuto.games.tokaido.rules.move_table import NO_MEAL, PURCHASES
from insuto.games.tokaido.rules.position import BUY_SOUVENIRS, EAT, WALK, Position
from insuto.games.tokaido.variants.crossroads.rules import actions
from insuto.games.tokaido.variants.crossroads.rules import components as c
from insuto.games.tokaido.variants.crossroads.rules.amulets import is_devoted
from insuto.games.tokaido.variants.crossroads.rules.forecast import calligraphy_so_far
from insuto.games.tokaido.variants.crossroads.rules.move_table import (
    FIRST_CALLIGRAPHY,
    FIRST_LEGEND,
    TAKE_NOTHING,
)
from insuto.games.tokaido.variants.crossroads.rules.position import (
    CHOOSE_ACTION,
    TAKE_CALLIGRAPHY,
    TAKE_LEGEND,
)
from insuto.games.tokaido.variants.crossroads.rules.purchases import devoted_coins
from insuto.games.tokaido.variants.crossroads.rules.road import needs_friendship
from insuto.games.tokaido.variants.crossroads.rules.stacks import legend_gain
from insuto.games.tokaido.view import previews

if TYPE_CHECKING:
    from insuto.games.tokaido.variants.crossroads.view.types import ActionPreview
    from insuto.games.tokaido.view.types import Preview

CLOSED: Final = {
    actions.TOO_FEW_COINS: "coins",
    actions.EMPTY_STACK: "empty",
    actions.FINISHED: "finished",
}


def preview(position: Position, move: int) -> Preview:
    """What a move itself brings, before any card is drawn or the die is rolled."""
    if position.moves.crossroads.use.has(move):
        return {"coins": 0, "points": 0}
    step, pawn, choice = position.step, position.pawn, move - position.pending().first
    shown = previews.preview(position, move)
    devoted = is_devoted(position)
    if step == WALK:
        _add_stop(position, choice, shown)
    elif step == BUY_SOUVENIRS and devoted:
        shown["points"] += devoted_coins(pawn, PURCHASES[choice])
    elif step == TAKE_LEGEND and choice != TAKE_NOTHING:
        # The points are worth knowing even in a game that scores them at the end.
        card = choice - FIRST_LEGEND
        shown["points"] = legend_gain(pawn, card) + (c.LEGEND_PRICE[card] if devoted else 0)
    elif step == TAKE_CALLIGRAPHY and choice not in (TAKE_NOTHING, FIRST_CALLIGRAPHY + c.PATIENCE):
        shown["so_far"] = calligraphy_so_far(position, pawn, choice - FIRST_CALLIGRAPHY, True)
    elif step == CHOOSE_ACTION and choice == c.NO_ACTION and actions.open_actions(position):
        shown["warning"] = "second-action"
    elif step == CHOOSE_ACTION and choice == c.GAMBLE and "warning" in shown:
        shown["warning"] = "last-coins-staked"
    elif step == EAT and choice == NO_MEAL and "warning" in shown:
        dishes = [each for each in position.legal_moves() if position.moves.eat.has(each)]
        shown["warning"] = "meal" if len(dishes) > 1 else "free-dish"
    return shown


def _add_stop(position: Position, space: int, shown: Preview) -> None:
    stop, pawn = ROAD[space], position.pawn
    if stop == INN:
        spaces = [each for each in position.legal_moves() if position.moves.go.has(each)]
        if len(spaces) == 1:  # The other move is an amulet, so no stop is passed.
            shown.pop("warning", "")
        return
    listed: list[ActionPreview] = []
    for action in c.ACTIONS_AT[stop]:
        entry: ActionPreview = {"id": c.ACTIONS[action]}
        reason = actions.closed_by(position, pawn, stop, action, pawn.coins + shown["coins"])
        if reason != actions.OPEN:
            entry["closed"] = CLOSED[reason]
        listed.append(entry)
    shown["actions"] = listed
    if needs_friendship(position, space):
        shown["amulet"] = c.AMULETS[c.FRIENDSHIP]
