"""The figures that the rules fix. Those that a data file may change are in `board.py`."""

from __future__ import annotations

from typing import Final

MAX_PLAYERS: Final = 4  # TT-2
ROUNDS: Final = 4
STARTING_MONEY: Final = 15  # TT-13
MINES: Final = 6  # TT-36
CUBES: Final = 12  # TT-62
CUBES_IN_A_BOX: Final = 2  # TT-61
PROSPECTORS: Final = 2  # TT-63
BASE_CAPACITY: Final = 2  # TT-38
MAX_CAPACITY: Final = 5
PASTY_MONEY: Final = 1  # TT-53

TIN: Final = 0
COPPER: Final = 1
WATER: Final = 2
ORES: Final = ["tin", "copper"]
ORE_COUNT: Final = 2
MAX_FACE: Final = 9
"""The most that a data file may put on the face of a die."""
ROUND_MODIFIER: Final = [1, 0, 0, -1]  # TT-18

# TT-28
MAX_TIME: Final = 10
MINE_TIME: Final = 2
SHORT_TIME: Final = 1
"""The time that digging, steam pumps and pasties each take."""

# The developments that stay on the map. The first three go in an area and raise its capacity.
MINER: Final = 0
PORT: Final = 1
TRAIN: Final = 2
ADIT: Final = 3
DEVELOPMENTS: Final = ["miner", "port", "train", "adit"]
DEVELOPMENT_TIME: Final = [1, 2, 2, 3]
DEVELOPMENT_DRAIN: Final = [0, 1, 2, 1]
DEVELOPMENT_RULE: Final = ["TT-46", "TT-47", "TT-48", "TT-49"]
SUPPLY: Final = [[2, 2, 0, 1], [2, 2, 0, 1], [3, 2, 1, 1], [3, 2, 2, 1]]  # TT-21, by round
