"""The number and the text of every move on one map."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.rules.components import (
    BOX_COLUMN,
    COLOURS,
    COLUMNS,
    DIE_FACES,
    FIRST_BOX,
    MAX_BID,
    MAX_PLAYERS,
    MAX_SHARES,
    NEW_CITIES,
)
from insuto.games.age_of_steam.rules.map import Map
from insuto.games.age_of_steam.rules.tiles import LAYOUTS
from insuto.kernel.notation import Notation

SEATS: Final = [str(seat + 1) for seat in range(MAX_PLAYERS)]
OWNER_NAMES: Final = [*SEATS, "state", "unnamed"]
"""The last is never legal. It lets a typed move that needs an owner be told so."""
BOX_NAMES: Final = [f"{COLUMNS[c]} {box - FIRST_BOX[c] + 1}" for box, c in enumerate(BOX_COLUMN)]


class MoveTable(Notation):
    """The verbs of one decision stand together, in the order that its module expects.

    The moves of a map's own steps are added after all of these.
    """

    def __init__(self, map: Map, action_names: list[str]) -> None:
        super().__init__()
        stops = [stop.id for stop in map.stops]
        towns = stops[map.first_town :]
        cubes = _pairs(stops, COLOURS) + _pairs(stops, map.colours[len(COLOURS) :])
        self.build: Final = self.verb("build", map.hex_names)
        self.verb("", ["done", "token build"])
        self.verb("link", [special.id for special in map.special_links])
        self.urbanize: Final = self.verb("urbanize", _pairs(towns, NEW_CITIES))
        self.lay: Final = self.verb("", [layout.text() for layout in LAYOUTS])
        self.shares: Final = self.verb("shares", range(MAX_SHARES + 1))
        self.drop: Final = self.verb("", ["drop", "pass"])
        self.bid: Final = self.verb("bid", range(MAX_BID + 1))
        self.action: Final = self.verb("action", action_names)
        self.wait: Final = self.verb("", ["wait", "engine", "token engine"])
        self.ship: Final = self.verb("ship", cubes)
        self.to: Final = self.verb("to", _pairs(stops, OWNER_NAMES))
        self.produce: Final = self.verb("produce", ["nothing", ""])
        self.place: Final = self.verb("place", _pairs(COLOURS, BOX_NAMES))
        self.cube: Final = self.verb("cube", COLOURS)
        self.order: Final = self.verb("order", SEATS)
        self.die: Final = self.verb("die", range(1, DIE_FACES + 1))


def _pairs(firsts: list[str], seconds: list[str]) -> list[str]:
    return [f"{first} {second}" for first in firsts for second in seconds]
