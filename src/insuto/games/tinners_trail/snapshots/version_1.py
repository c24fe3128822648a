"""Upgrades a version 1 snapshot, which held areas, rolls and investments by their numbers.

The figures here are those that version 1 counted by. They must not follow changes to the board.
"""

from __future__ import annotations

import json
from itertools import combinations, product
from typing import Any

from insuto.kernel.input.data_file import Node

BUILT_IN = "reconstructed"
AREAS = (
    "st_just st_ives breage camborne wendron lizard falmouth gwennap st_agnes truro newquay "
    "st_austell padstow bodmin fowey camelford caradon callington launceston"
).split()
DICE = [[0, 1, 1, 2, 2, 3], [0, 0, 1, 3, 4, 4], [2, 2, 3, 3, 4, 4]]
COSTS = [5, 10, 15, 20, 30, 40, 50]
PIECE_BITS = {"miner": 1, "port": 2, "train": 4}
DISPLAY = ["miner", "port", "train", "adit"]
ROUNDS = 4
NONE = -1


def upgrade(data: dict[str, Any], board: str) -> dict[str, Any]:
    """`board` is the option `data`: the built-in board's name, or someone's own file as JSON."""
    areas, dice, costs = (AREAS, DICE, COSTS) if board == BUILT_IN else _own_figures(board)
    # These are dictionaries so that a negative number is refused, which a list would accept.
    area_ids = {NONE: None, **dict(enumerate(areas))}
    rolls = dict(enumerate(sorted(set(product(*dice)))))
    boxes = dict(enumerate(product(costs, range(1, ROUNDS + 1))))
    prices = [
        {"roll": list(rolls[roll]), "price": price}
        for roll, price in zip(data["price_rolls"], data["prices"], strict=True)
    ]
    return {key: value for key, value in data.items() if key != "price_rolls"} | {
        "round": data["round"] + 1,
        "prices": {"tin": prices[0::2], "copper": prices[1::2]},
        "display": dict(zip(DISPLAY, data["display"], strict=True)),
        "area": area_ids[data["area"]],
        "high_bidder": None if data["high_bidder"] == NONE else data["high_bidder"],
        "ground": _ground(data["ground"], areas),
        "players": [
            player | {"investments": [list(boxes[box]) for box in player["investments"]]}
            for player in data["players"]
        ],
    }


def _own_figures(content: str) -> tuple[list[str], list[list[int]], list[int]]:
    file = Node(json.loads(content))
    dice = [file.required("dice").required(die).items() for die in ("tin", "copper", "water")]
    rows = file.required("investments").required("rows").items()
    return (
        list(file.required("areas").entries()),
        [[face.integer(0, 9) for face in die] for die in dice],
        sorted(row.required("cost").integer(1, 500) for row in rows),
    )


def _ground(ground: dict[str, Any], areas: list[str]) -> dict[str, Any]:
    cubes = zip(areas, ground["tin"], ground["copper"], ground["water"], strict=True)
    owners = zip(areas, ground["owner"], strict=True)
    built = dict(zip(areas, ground["built"], strict=True))
    pairs = dict(enumerate(combinations(areas, 2)))
    return {
        "cubes": {area: counts for area, *counts in cubes if counts != [0, 0, 0]},
        "mines": {area: owner for area, owner in owners if owner != NONE},
        "pieces": {
            piece: [area for area in areas if built[area] & bit]
            for piece, bit in PIECE_BITS.items()
        },
        "adits": [list(pairs[adit]) for adit in ground["adits"]],
        "ore_found": ground["ore_found"],
        "ore_sold": ground["ore_sold"],
    }
