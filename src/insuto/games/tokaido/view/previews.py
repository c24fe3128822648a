"""What a move would cost, bring and throw away, for the player who is choosing it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from insuto.games.tokaido.rules.components import ARTISAN, INN, NOT_A_GUIDE, PANORAMA_OF_GUIDE, ROAD
from insuto.games.tokaido.rules.move_table import NO_MEAL, NO_PANORAMA, PURCHASES, REFUSE
from insuto.games.tokaido.rules.panoramas import unfinished
from insuto.games.tokaido.rules.position import (
    ANSWER_OFFER,
    BUY_SOUVENIRS,
    DONATE,
    EAT,
    GUIDE_PANORAMA,
    KEEP_TILE,
    PICK_ENCOUNTER,
    WALK,
    Position,
)
from insuto.games.tokaido.rules.scoring import temple_points
from insuto.games.tokaido.rules.setup import traveller_kept
from insuto.games.tokaido.rules.village import purchase_points

if TYPE_CHECKING:
    from insuto.games.tokaido.view.types import Preview


def preview(position: Position, move: int) -> Preview:
    """What a move itself brings, before any card is drawn."""
    choice = move - position.pending().first
    if position.step == KEEP_TILE:
        return {"coins": traveller_kept(position, choice).coins, "points": 0}
    shown: Preview = {"coins": 0, "points": 0}
    after = cast("Position", position.clone())
    for event in after.narrate(move):
        if event.key == "ended":
            break
        values: dict[str, Any] = event.values
        shown["coins"] += values.get("coins", 0)
        shown["points"] += values.get("points", 0)
        if event.key == "achieved":
            shown["achievement"] = values["achievement"]
    if position.step == BUY_SOUVENIRS:
        # The points are worth knowing even in a game that scores souvenirs at the end.
        shown["points"] = purchase_points(position.pawn, PURCHASES[choice])
    if position.step == DONATE:
        shown["temple_points"] = temple_points(after, after.pawns[position.pawn.seat].donated)
    warning = _warning(position, choice, shown["coins"])
    if warning:
        shown["warning"] = warning
    return shown


def _warning(position: Position, choice: int, coins: int) -> str:
    """What a choice gives up, judged only by what the player can see."""
    step, pawn = position.step, position.pawn
    others = len(position.legal_moves()) - 1
    if step == WALK:
        return "rest-of-day" if ROAD[choice] == INN and others > 1 else ""
    if step == EAT:
        return "meal" if choice == NO_MEAL and others else ""
    if step == ANSWER_OFFER:
        return "free-meal" if choice == REFUSE and others else ""
    if step == GUIDE_PANORAMA:
        return "panorama" if choice == NO_PANORAMA else ""
    if step == PICK_ENCOUNTER:
        no_gift = choice == ARTISAN and not position.souvenirs.top
        no_view = PANORAMA_OF_GUIDE[choice] != NOT_A_GUIDE and not unfinished(pawn)
        return "empty-handed" if no_gift or no_view else ""
    eats_free = pawn.traveller.meal_discount > 0 or pawn.traveller.is_offered_a_meal
    return "last-coin" if coins < 0 and pawn.coins + coins == 0 and not eats_free else ""
