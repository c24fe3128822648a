"""What each seat is shown in a game with Crossroads. `types.py` describes the fields."""

from __future__ import annotations

from typing import TYPE_CHECKING

from insuto.games.tokaido.rules.components import STOPS
from insuto.games.tokaido.rules.position import ENDED, Pawn, Position
from insuto.games.tokaido.variants.crossroads.rules.components import (
    ACTIONS,
    ACTIONS_AT,
    AMULETS,
    CALLIGRAPHIES,
    LEGEND_PRICE,
    LEGEND_SORT,
    LEGENDS,
    NO_AMULET,
    SORTS,
)
from insuto.games.tokaido.variants.crossroads.rules.position import (
    CHOOSE_ACTION,
    NOT_ROLLED,
    TAKE_AMULET,
    TAKE_CALLIGRAPHY,
)
from insuto.games.tokaido.variants.crossroads.rules.scoring import (
    calligraphy_points,
    points_by_legend,
)
from insuto.games.tokaido.variants.crossroads.rules.turn import has_both_actions
from insuto.games.tokaido.view import table_view
from insuto.kernel.bit_sets import members, size

if TYPE_CHECKING:
    from insuto.games.tokaido.variants.crossroads.view import types
    from insuto.games.tokaido.view.types import View


def view(position: Position, seat: int | None) -> View:
    crossroads = position.crossroads
    at_a_stop = position.step == CHOOSE_ACTION or len(crossroads.actions) > 0
    shown = table_view.view(position, seat)
    shown["crossroads"] = {
        "players": [_player(position, pawn, seat) for pawn in position.player_pawns()],
        "stacks": {
            "cherry": crossroads.cherry_trees,
            "bathhouse": crossroads.bathhouses,
            "amulet": size(crossroads.amulets.left),
            "legend": size(crossroads.legends),
            "calligraphy": size(crossroads.calligraphy.left),
        },
        "legends": [legend(card) for card in members(crossroads.legends)],
        "looking_at": _looking_at(position) if seat == position.pawn.seat else [],
        "actions_at": actions_at(),
        "actions_taken": [ACTIONS[action] for action in crossroads.actions],
        "both_actions": at_a_stop and has_both_actions(position),
        "bought_amulet": crossroads.bought_amulet,
        "paying_with": (
            None if crossroads.paying_with == NO_AMULET else AMULETS[crossroads.paying_with]
        ),
        "die": None if crossroads.die == NOT_ROLLED else crossroads.die,
    }
    return shown


def actions_at() -> dict[str, list[str]]:
    return {STOPS[stop]: [ACTIONS[each] for each in both] for stop, both in ACTIONS_AT.items()}


def legend(card: int) -> types.Legend:
    return {"id": LEGENDS[card], "sort": SORTS[LEGEND_SORT[card]], "price": LEGEND_PRICE[card]}


def _looking_at(position: Position) -> list[str]:
    if position.step == TAKE_AMULET:
        return [AMULETS[card] for card in members(position.crossroads.amulets.left)]
    if position.step == TAKE_CALLIGRAPHY:
        return [CALLIGRAPHIES[card] for card in members(position.crossroads.calligraphy.left)]
    return []


def _player(position: Position, pawn: Pawn, seat: int | None) -> types.CrossroadsPlayer:
    crossroads, own = position.crossroads, seat == pawn.seat
    held = members(crossroads.amulets.hands[pawn.seat])
    known = [card for card in held if own or card == crossroads.paying_with]
    amulets: list[str | None] = [AMULETS[card] for card in known]
    amulets.extend([None] * (len(held) - len(known)))
    return {
        "cherry_trees": pawn.extras.cherry_trees,
        "bathhouses": pawn.extras.bathhouses,
        "legends": _owned_legends(pawn),
        "amulets": amulets,
        "calligraphy": [
            _calligraphy(position, pawn, card) if own or position.step == ENDED else None
            for card in members(crossroads.calligraphy.hands[pawn.seat])
        ],
    }


def _owned_legends(pawn: Pawn) -> list[types.OwnedLegend]:
    points = points_by_legend(pawn.souvenirs, pawn.extras.legends)
    return [
        {
            "id": LEGENDS[card],
            "sort": SORTS[LEGEND_SORT[card]],
            "price": LEGEND_PRICE[card],
            "points": points[number],
        }
        for number, card in enumerate(pawn.extras.legends)
    ]


def _calligraphy(position: Position, pawn: Pawn, card: int) -> types.CalligraphyCard:
    points = calligraphy_points(position, pawn, card) if position.step == ENDED else None
    return {"id": CALLIGRAPHIES[card], "points": points}
