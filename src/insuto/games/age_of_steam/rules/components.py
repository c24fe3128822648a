"""The figures of the base game, apart from its tiles."""

from __future__ import annotations

from typing import Final

from insuto.kernel.figures import Figures

figure: Final = Figures("age-of-steam")

NONE: Final = -1
"""No hex, stop, tile, cube or seat."""

ROUNDS: Final = {  # AS-5
    players: figure(f"rounds.{players}_players", rounds, 3, 15)
    for players, rounds in [(3, 10), (4, 8), (5, 7), (6, 6)]
}
MIN_PLAYERS: Final = 3
MAX_PLAYERS: Final = 6

# AS-6
COLOURS: Final = ["red", "blue", "purple", "yellow", "black"]
COLOUR_COUNT: Final = 5
CUBES: Final = [
    figure(f"cubes.{COLOURS[colour]}", count, count - 2, 40)
    for colour, count in enumerate([20, 20, 20, 20, 16])
]
OWN_GOOD: Final = 5
"""The colour of a good that only one map has. It is never in the bag or on the display."""
COLOURLESS: Final = 6
"""A city whose map decides what it takes."""
BROWN: Final = 7
"""A city that takes nothing."""

# AS-8. The display is one row of boxes: each column in turn, from its top.
NUMBERED_COLUMNS: Final = 12
NEW_CITIES: Final = ["a", "b", "c", "d", "e", "f", "g", "h"]
NEW_CITY_COUNT: Final = 8
COLUMNS: Final = [f"{s}-{die}" for s in ("light", "dark") for die in range(1, 7)] + NEW_CITIES
FIRST_BOX: Final = [*range(0, 36, 3), *range(36, 54, 2)]
"""The first box of each column, and then the number after the last box."""
BOXES: Final = 52
BOX_COLUMN: Final = [c for c in range(len(COLUMNS)) for _ in range(FIRST_BOX[c], FIRST_BOX[c + 1])]
DIE_FACES: Final = 6
"""Each half of the display has a numbered column for each face."""

# AS-9
NEW_CITY_COLOUR: Final = [0, 1, 4, 4, 3, 2, 4, 4]
FIRST_LETTERED: Final = 2
"""New city A grows with this numbered column, B with the next, and so on."""

STARTING_CASH: Final = figure("start.cash", 10, 0, 100)
STARTING_SHARES: Final = figure("start.shares", 2, 0, 5)
SHARE_CASH: Final = figure("share.cash", 5, 2, 20)
MAX_SHARES: Final = figure("share.limit", 15, 5, 30)
MAX_ENGINE: Final = figure("engine.limit", 6, 3, 6)
MAX_BID: Final = 300
BUILDS: Final = figure("round.builds", 3, 1, 4)

_TERRAIN_COSTS: Final = [
    figure("track.plain.cost", 2, 1, 20),
    figure("track.river.cost", 3, 1, 20),
    figure("track.mountain.cost", 4, 1, 20),
]
_EXTRA_COSTS: Final = [
    0,
    figure("track.coexisting.extra_cost", 1, 0, 20),
    figure("track.crossing.extra_cost", 2, 0, 20),
]
TILE_COSTS: Final = [[cost + extra for extra in _EXTRA_COSTS] for cost in _TERRAIN_COSTS]
"""AS-35: on an empty plain, river or mountain, for a simple, coexisting or crossing tile."""
TOWN_COST: Final = figure("track.town.cost", 1, 0, 20)
"""AS-35: and a dollar more for each exit."""
REPLACING_COST: Final = figure("track.replace.cost", 2, 1, 20)
DEARER_REPLACING_COST: Final = figure("track.replace_town_or_cross.cost", 3, 1, 20)
"""AS-38: on a town, or from a simple tile to a crossing."""
CHEAPEST_TILE: Final = min([*_TERRAIN_COSTS, TOWN_COST + 1, REPLACING_COST, DEARER_REPLACING_COST])

MOVE_TURNS: Final = figure("round.move_turns", 2, 1, 3)
PRODUCED: Final = figure("production.cubes", 2, 1, 3)
INCOME_POINTS: Final = figure("income.points", 3, 0, 10)
SHARE_POINTS: Final = figure("share.penalty", 3, 0, 10)
REDUCTION_STEP: Final = figure("income.reduction_step", 2, 0, 5)

ACTIONS: Final = [
    "first-move",
    "first-build",
    "engineer",
    "locomotive",
    "urbanization",
    "production",
    "turn-order",
]
FIRST_MOVE: Final = 0
FIRST_BUILD: Final = 1
ENGINEER: Final = 2
LOCOMOTIVE: Final = 3
URBANIZATION: Final = 4
PRODUCTION: Final = 5
TURN_ORDER: Final = 6

TERRAINS: Final = ["plain", "river", "mountain", "town", "city"]
"""A map's own terrains follow these."""
TOWN: Final = 3
CITY: Final = 4


def reduction(income: int) -> int:
    """AS-52."""
    return (5 if income >= 50 else max(0, income - 1) // 10) * REDUCTION_STEP
