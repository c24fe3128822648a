"""Accounts for the expansion's thirty cards, and checks how far the turn has come."""

from __future__ import annotations

from insuto.games.tokaido.rules.components import ROAD
from insuto.games.tokaido.rules.position import Position
from insuto.games.tokaido.variants.crossroads.rules.components import (
    ACTIONS_AT,
    DEVOTION,
    DIE_FACES,
    HOSPITALITY,
    NO_AMULET,
    STACK_SIZE,
)
from insuto.games.tokaido.variants.crossroads.rules.position import NOT_ROLLED
from insuto.kernel.bit_sets import members
from insuto.kernel.state import require


def audit(position: Position) -> None:
    crossroads, pawn = position.crossroads, position.pawn
    extras = [each.extras for each in position.pawns]
    trees = [crossroads.cherry_trees] + [each.cherry_trees for each in extras]
    baths = [crossroads.bathhouses] + [each.bathhouses for each in extras]
    require(sum(trees) == STACK_SIZE and min(trees) >= 0, "six cherry trees")
    require(sum(baths) == STACK_SIZE and min(baths) >= 0, "six bathhouses")
    legends = members(crossroads.legends) + [card for each in extras for card in each.legends]
    require(sorted(legends) == list(range(STACK_SIZE)), "every legendary object once")
    for stack in (crossroads.amulets, crossroads.calligraphy):
        cards = members(stack.left) + [card for hand in stack.hands for card in members(hand)]
        require(sorted(cards) == list(range(STACK_SIZE)), "every amulet and calligraphy card once")
    require(crossroads.die == NOT_ROLLED or crossroads.die in DIE_FACES, "a face of the die")

    taken = crossroads.actions
    here = ACTIONS_AT[ROAD[pawn.space]]
    require(len(set(taken)) == len(taken) and set(taken) <= set(here), "this stop's own actions")
    require(crossroads.usable_amulets(pawn.seat) >= 0, "a new amulet is still held")
    shown = crossroads.paying_with
    require(
        shown == NO_AMULET
        or (shown in (HOSPITALITY, DEVOTION) and crossroads.amulets.holds(pawn.seat, shown)),
        "the amulet in use is held",
    )
