"""Writes the expansion's part of a snapshot, and reads it back. Cards are written by their ids.

The amulets and the calligraphy are each written as a history, from which the hands follow. An
operation is `[KIND, SEAT, CARD]`, and a look has no card.
"""

from __future__ import annotations

from typing import Any, Final

from insuto.games.tokaido.rules.position import Position
from insuto.games.tokaido.variants.crossroads.rules import components
from insuto.games.tokaido.variants.crossroads.rules.position import NOT_ROLLED
from insuto.games.tokaido.variants.crossroads.rules.secret_stack import SecretStack
from insuto.kernel.snapshot import Names

ACTIONS: Final = Names(components.ACTIONS)
AMULETS: Final = Names(components.AMULETS)
CALLIGRAPHIES: Final = Names(components.CALLIGRAPHIES)
LEGENDS: Final = Names(components.LEGENDS)
OPERATIONS: Final = Names(["look", "take", "show", "return"])


def dump(position: Position) -> dict[str, Any]:
    crossroads = position.crossroads
    return {
        "players": [
            {
                "cherry_trees": pawn.extras.cherry_trees,
                "bathhouses": pawn.extras.bathhouses,
                "legends": LEGENDS.names(pawn.extras.legends),
                "encounter_stops": pawn.extras.encounter_stops,
            }
            for pawn in position.player_pawns()
        ],
        "amulets": _dump_stack(crossroads.amulets, AMULETS),
        "calligraphy": _dump_stack(crossroads.calligraphy, CALLIGRAPHIES),
        "die": None if crossroads.die == NOT_ROLLED else crossroads.die,
        "actions": ACTIONS.names(crossroads.actions),
        "used_fortune": crossroads.used_fortune,
        "used_health": crossroads.used_health,
        "bought_amulet": crossroads.bought_amulet,
        "paying_with": AMULETS.name_or_none(crossroads.paying_with),
    }


def load(position: Position, data: dict[str, Any]) -> None:
    crossroads = position.crossroads
    for pawn in position.player_pawns():
        extras, saved = pawn.extras, data["players"][pawn.seat]
        extras.cherry_trees = int(saved["cherry_trees"])
        extras.bathhouses = int(saved["bathhouses"])
        extras.legends = tuple(LEGENDS.numbers(saved["legends"]))
        extras.encounter_stops = int(saved["encounter_stops"])
        crossroads.cherry_trees -= extras.cherry_trees
        crossroads.bathhouses -= extras.bathhouses
        for legend in extras.legends:
            crossroads.legends &= ~(1 << legend)
    _load_stack(crossroads.amulets, data["amulets"], AMULETS, position.players)
    _load_stack(crossroads.calligraphy, data["calligraphy"], CALLIGRAPHIES, position.players)
    crossroads.die = NOT_ROLLED if data["die"] is None else int(data["die"])
    crossroads.actions = tuple(ACTIONS.numbers(data["actions"]))
    crossroads.used_fortune = bool(data["used_fortune"])
    crossroads.used_health = bool(data["used_health"])
    crossroads.bought_amulet = bool(data["bought_amulet"])
    crossroads.paying_with = AMULETS.number_or_none(data["paying_with"])


def _dump_stack(stack: SecretStack, cards: Names) -> list[list[object]]:
    return [
        [OPERATIONS.name(each.kind), each.seat, cards.name_or_none(each.card)]
        for each in stack.history
    ]


def _load_stack(stack: SecretStack, history: list[list[Any]], cards: Names, players: int) -> None:
    for written in history:
        kind, seat = OPERATIONS.number(written[0]), int(written[1])
        card = cards.number_or_none(written[2])
        if not 0 <= seat < players or not stack.allows(kind, seat, card):
            raise ValueError(f"the operation {written!r} is impossible")
        stack.apply(kind, seat, card)
