"""The figures that the rules fix. Those that a data file may change are in `board.py`."""

from __future__ import annotations

from typing import Final

from insuto.kernel.figures import Figures

figure: Final = Figures("tinners-trail")

MAX_PLAYERS: Final = 4  # TT-2
ROUNDS: Final = 4
STARTING_MONEY: Final = figure("start.money", 15, 1, 100)  # TT-13
MINES: Final = figure("player.mines", 6, 1, 10)  # TT-36
CUBES: Final = figure("player.investment_cubes", 12, 1, 24)  # TT-62
CUBES_IN_A_BOX: Final = figure("investment.cubes_in_a_box", 2, 1, 4)  # TT-61
PROSPECTORS: Final = figure("round.prospectors", 2, 0, 3)  # TT-63
BASE_CAPACITY: Final = figure("mine.capacity", 2, 1, 5)  # TT-38
MAX_CAPACITY: Final = BASE_CAPACITY + 3
PASTY_MONEY: Final = figure("pasties.money", 1, 0, 10)  # TT-53

TIN: Final = 0
COPPER: Final = 1
WATER: Final = 2
ORES: Final = ["tin", "copper"]
ORE_COUNT: Final = 2
MAX_FACE: Final = 9
"""The most that a data file may put on the face of a die."""
ROUND_MODIFIER: Final = figure.each("prices.modifier.round_{}", [1, 0, 0, -1], -5, 5)  # TT-18

# TT-28
MAX_TIME: Final = figure("round.time", 10, 5, 15)
MINE_TIME: Final = figure("mine.time", 2, 1, 5)
SHORT_TIME: Final = 1
"""The time that digging, steam pumps and pasties each take."""

# The developments that stay on the map. The first three go in an area and raise its capacity.
MINER: Final = 0
PORT: Final = 1
TRAIN: Final = 2
ADIT: Final = 3
DEVELOPMENTS: Final = ["miner", "port", "train", "adit"]
DEVELOPMENT_TIME: Final = [
    figure(f"{DEVELOPMENTS[kind]}.time", time, 1, 5) for kind, time in enumerate([1, 2, 2, 3])
]
DEVELOPMENT_DRAIN: Final = [
    0,
    figure("port.drain", 1, 0, 6),
    figure("train.drain", 2, 0, 6),
    figure("adit.drain", 1, 0, 6),
]
NEIGHBOUR_DRAIN: Final = figure("train.neighbour_drain", 1, 0, 6)
DEVELOPMENT_RULE: Final = ["TT-46", "TT-47", "TT-48", "TT-49"]
_SUPPLY: Final = [[2, 2, 0, 1], [2, 2, 0, 1], [3, 2, 1, 1], [3, 2, 2, 1]]  # TT-21, by round
SUPPLY: Final = [
    [
        figure(f"{DEVELOPMENTS[kind]}.supply.round_{number}", count, 0, 4)
        for kind, count in enumerate(counts)
    ]
    for number, counts in enumerate(_SUPPLY, start=1)
]
