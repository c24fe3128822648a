"""What a move would cost and bring, for the player who is choosing it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from insuto.games.tokaido.rules.move_table import PURCHASES
from insuto.games.tokaido.rules.position import BUY_SOUVENIRS, KEEP_TILE, Position
from insuto.games.tokaido.rules.setup import traveller_kept
from insuto.games.tokaido.rules.village import purchase_points

if TYPE_CHECKING:
    from insuto.games.tokaido.view.types import Preview


def preview(position: Position, move: int) -> Preview:
    """The coins and points that a move itself brings, before any card is drawn."""
    choice = move - position.pending().first
    if position.step == KEEP_TILE:
        return {"coins": traveller_kept(position, choice).coins, "points": 0}
    coins = points = 0
    for event in position.clone().narrate(move):
        if event.key == "ended":
            break
        values: dict[str, Any] = event.values
        coins += values.get("coins", 0)
        points += values.get("points", 0)
    if position.step == BUY_SOUVENIRS:
        # The points are worth knowing even in a game that scores souvenirs at the end.
        points = purchase_points(position.pawn, PURCHASES[choice])
    return {"coins": coins, "points": points}
