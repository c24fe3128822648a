"""Writes a position as a snapshot, and reads it back.

Areas and developments go by their ids, a roll by its faces, and an investment by its cost and its
round, which counts from 1. An area that a snapshot does not mention is empty.
"""

from __future__ import annotations

from typing import Any, Final

from insuto.games.tinners_trail.rules.components import (
    ADIT,
    COPPER,
    DEVELOPMENTS,
    ORE_COUNT,
    ROUNDS,
    TIN,
)
from insuto.games.tinners_trail.rules.position import (
    NOBODY,
    Player,
    Position,
    box_at,
    round_of,
    row_of,
)
from insuto.kernel.snapshot import Names
from insuto.kernel.state import require

DEVELOPMENT_NAMES: Final = Names(DEVELOPMENTS)


def dump(position: Position) -> dict[str, Any]:
    return {
        "step": position.pending().name,
        "actor": position.actor,
        "round": position.round + 1,
        "order": list(position.order),
        "prices": {"tin": _dump_prices(position, TIN), "copper": _dump_prices(position, COPPER)},
        "display": {name: position.display[kind] for kind, name in enumerate(DEVELOPMENTS)},
        "stacks": list(position.stacks),
        "arrivals": position.arrivals,
        "last_action_taken": position.last_action_taken,
        "area": position.board.area_names.name_or_none(position.area),
        "high_bid": position.high_bid,
        "high_bidder": None if position.high_bidder == NOBODY else position.high_bidder,
        "pumps": position.pumps,
        "prospectors": position.prospectors,
        "ground": _dump_ground(position),
        "players": [_dump_player(position, player) for player in position.seats],
    }


def load(position: Position, data: dict[str, Any]) -> None:
    """Fill in a position that has just been started."""
    position.resume_at(data["step"], int(data["actor"]))
    position.round = int(data["round"]) - 1
    position.order = tuple([int(seat) for seat in data["order"]])
    _load_prices(position, data["prices"])
    for name, count in data["display"].items():
        position.display[DEVELOPMENT_NAMES.number(name)] = int(count)
    position.stacks = tuple([int(size) for size in data["stacks"]])
    position.arrivals = int(data["arrivals"])
    position.last_action_taken = bool(data["last_action_taken"])
    position.area = position.board.area_names.number_or_none(data["area"])
    position.high_bid = int(data["high_bid"])
    position.high_bidder = NOBODY if data["high_bidder"] is None else int(data["high_bidder"])
    position.pumps = int(data["pumps"])
    position.prospectors = int(data["prospectors"])
    _load_ground(position, data["ground"])
    for player in position.seats:
        _load_player(position, player, data["players"][player.seat])


def _dump_prices(position: Position, ore: int) -> list[dict[str, Any]]:
    return [
        {"roll": list(position.price_rolls[index]), "price": position.prices[index]}
        for index in range(ore, len(position.prices), ORE_COUNT)
    ]


def _load_prices(position: Position, data: dict[str, Any]) -> None:
    by_ore = [data["tin"], data["copper"]]
    for index in range(len(by_ore[TIN]) + len(by_ore[COPPER])):
        rolled = by_ore[index % ORE_COUNT][index // ORE_COUNT]
        tin, copper, water = rolled["roll"]
        position.price_rolls += ((int(tin), int(copper), int(water)),)
        position.prices += (int(rolled["price"]),)


def _dump_ground(position: Position) -> dict[str, Any]:
    ground, names, areas = position.ground, position.board.area_names, position.board.all_areas
    return {
        "cubes": {
            names.name(area): [ground.tin[area], ground.copper[area], ground.water[area]]
            for area in areas
            if not ground.has_no_cubes(area)
        },
        "mines": {
            names.name(area): owner for area, owner in enumerate(ground.owner) if owner != NOBODY
        },
        "pieces": {
            DEVELOPMENTS[kind]: [names.name(area) for area in areas if ground.has(area, kind)]
            for kind in range(ADIT)
        },
        "adits": [names.names(position.moves.pairs[pair]) for pair in ground.adits],
        "ore_found": ground.ore_found,
        "ore_sold": ground.ore_sold,
    }


def _load_ground(position: Position, data: dict[str, Any]) -> None:
    ground, names = position.ground, position.board.area_names
    for name, cubes in data["cubes"].items():
        area = names.number(name)
        ground.tin[area], ground.copper[area], ground.water[area] = [int(n) for n in cubes]
    for name, owner in data["mines"].items():
        require(0 <= int(owner) < position.players, "known owners")
        ground.put_mine(names.number(name), position.seats[int(owner)])
    for piece, areas in data["pieces"].items():
        kind = DEVELOPMENT_NAMES.number(piece)
        require(kind != ADIT, "adits on borders")
        for area in names.numbers(areas):
            ground.build(area, kind)
    for ends in data["adits"]:
        one, other = sorted(names.numbers(ends))
        ground.adits += (position.moves.pairs.index((one, other)),)
    ground.ore_found = int(data["ore_found"])
    ground.ore_sold = int(data["ore_sold"])


def _dump_player(position: Position, player: Player) -> dict[str, Any]:
    costs = position.board.costs
    return {
        "money": player.money,
        "time": player.time,
        "arrival": player.arrival,
        "passed": player.passed,
        "bidding": player.bidding,
        "mines": player.mines,
        "tin": player.tin,
        "copper": player.copper,
        "investments": [[costs[row_of(box)], round_of(box) + 1] for box in player.investments],
        "earned": player.earned,
        "spent": player.spent,
    }


def _load_player(position: Position, player: Player, data: dict[str, Any]) -> None:
    player.money = int(data["money"])
    player.time = int(data["time"])
    player.arrival = int(data["arrival"])
    player.passed = bool(data["passed"])
    player.bidding = bool(data["bidding"])
    player.mines = int(data["mines"])
    player.tin = int(data["tin"])
    player.copper = int(data["copper"])
    for cost, round in data["investments"]:
        require(1 <= int(round) <= ROUNDS, "investments in the four rounds")
        player.investments += (box_at(position.board.costs.index(int(cost)), int(round) - 1),)
    player.earned = int(data["earned"])
    player.spent = int(data["spent"])
