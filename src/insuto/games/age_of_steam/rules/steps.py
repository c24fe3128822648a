"""A map's moves, with the decision or draw behind each value of `Position.step`."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.rules.auction import Bid, Choose, Issue
from insuto.games.age_of_steam.rules.building import Build, Lay
from insuto.games.age_of_steam.rules.components import (
    COLOURS,
    COLUMNS,
    FIRST_BOX,
    MAX_BID,
    MAX_PLAYERS,
    MAX_SHARES,
    NEW_CITIES,
)
from insuto.games.age_of_steam.rules.goods import (
    BOX_COLUMN,
    DrawProduce,
    Fill,
    LineUp,
    Place,
    Produce,
    Roll,
)
from insuto.games.age_of_steam.rules.map import Map
from insuto.games.age_of_steam.rules.position import Box, Hooks, Position
from insuto.games.age_of_steam.rules.shipping import Move, Route
from insuto.games.age_of_steam.rules.tiles import LAYOUTS
from insuto.kernel.notation import Notation
from insuto.kernel.steps import Decision, Ended

SEATS: Final = [str(seat + 1) for seat in range(MAX_PLAYERS)]
OWNER_NAMES: Final = [*SEATS, "state", "unnamed"]
"""The last is never legal. It lets a typed move that needs an owner be told so."""
BOX_NAMES: Final = [f"{COLUMNS[c]} {box - FIRST_BOX[c] + 1}" for box, c in enumerate(BOX_COLUMN)]


def pack(chart: Map, hooks: Hooks) -> Box:
    """The verbs of one decision stand together, in the order that its module expects."""
    notation = Notation()
    stops = [stop.id for stop in chart.stops]
    build = notation.verb("build", [chart.name(hex) for hex in range(len(chart.places))])
    notation.verb("", ["done", "token build"])
    notation.verb("link", [special.id for special in chart.special_links])
    towns = stops[chart.first_town :]
    urbanize = notation.verb("urbanize", [f"{t} {letter}" for t in towns for letter in NEW_CITIES])
    lay = notation.verb("", [layout.text() for layout in LAYOUTS])
    shares = notation.verb("shares", range(MAX_SHARES + 1))
    drop = notation.verb("", ["drop", "pass"])
    bid = notation.verb("bid", range(MAX_BID + 1))
    action = notation.verb("action", hooks.action_names)
    wait = notation.verb("", ["wait", "engine", "token engine"])
    ship = notation.verb("ship", [f"{stop} {colour}" for stop in stops for colour in COLOURS])
    to = notation.verb("to", [f"{stop} {owner}" for stop in stops for owner in OWNER_NAMES])
    produce = notation.verb("produce", ["nothing", ""])
    place = notation.verb("place", [f"{colour} {box}" for colour in COLOURS for box in BOX_NAMES])
    cube = notation.verb("cube", COLOURS)
    # Snapshots and views use these names.
    steps: list[Decision[Position]] = [
        Fill("fill", cube, "AS-10"),
        LineUp("line-up", notation.verb("order", SEATS), "AS-11"),
        Issue("shares", shares, "AS-13"),
        Bid("bid", drop, "AS-15", bid),
        Choose("action", action, "AS-20"),
        Build("build", build, "AS-28", urbanize),
        Lay("lay", lay, "AS-28"),
        Move("move", wait, "AS-44", ship),
        Route("route", to, "AS-46"),
        Produce("produce", produce, "AS-53"),
        DrawProduce("draw", cube, "AS-53"),
        Place("place", place, "AS-53"),
        Roll("roll", notation.verb("die", range(1, 7)), "AS-54"),
        Ended("over", cube, "AS-56"),
    ]
    return Box(chart, hooks, notation, steps + hooks.add_steps(chart, notation))
