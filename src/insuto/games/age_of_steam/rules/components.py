"""The figures of the base game, apart from its tiles."""

from __future__ import annotations

from typing import Final

NONE: Final = -1
"""No hex, stop, tile, cube or seat."""

ROUNDS: Final = {3: 10, 4: 8, 5: 7, 6: 6}  # AS-5
MIN_PLAYERS: Final = 3
MAX_PLAYERS: Final = 6

# AS-6
COLOURS: Final = ["red", "blue", "purple", "yellow", "black"]
COLOUR_COUNT: Final = 5
CUBES: Final = [20, 20, 20, 20, 16]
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

STARTING_CASH: Final = 10
STARTING_SHARES: Final = 2
SHARE_CASH: Final = 5
MAX_SHARES: Final = 15
MAX_ENGINE: Final = 6
MAX_BID: Final = 300
BUILDS: Final = 3

TILE_COSTS: Final = [[2, 3, 4], [3, 4, 5], [4, 5, 6]]
"""AS-35: on an empty plain, river or mountain, for a simple, coexisting or crossing tile."""
TOWN_COST: Final = 1
"""AS-35: and a dollar more for each exit."""
REPLACING_COST: Final = 2
DEARER_REPLACING_COST: Final = 3
"""AS-38: on a town, or from a simple tile to a crossing."""
CHEAPEST_TILE: Final = min(TILE_COSTS[0][0], TOWN_COST + 1, REPLACING_COST)

MOVE_TURNS: Final = 2
PRODUCED: Final = 2
INCOME_POINTS: Final = 3
SHARE_POINTS: Final = 3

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
    return 10 if income >= 50 else max(0, income - 1) // 10 * 2
