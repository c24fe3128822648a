"""What everyone is shown. `types.py` describes the fields."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from insuto.games.tinners_trail.rules import investment, scoring
from insuto.games.tinners_trail.rules.components import (
    ADIT,
    CUBES,
    DEVELOPMENT_TIME,
    DEVELOPMENTS,
    MINE_TIME,
    MINES,
    ORES,
    ROUND_MODIFIER,
    ROUNDS,
    SHORT_TIME,
)
from insuto.games.tinners_trail.rules.digging import dig_of
from insuto.games.tinners_trail.rules.position import (
    ACT,
    BID,
    INVEST,
    NOBODY,
    NOWHERE,
    PROSPECT,
    PUMP,
    Player,
    Position,
)
from insuto.games.tinners_trail.rules.prospecting import roll_changes
from insuto.games.tinners_trail.rules.rounds import last_price_modifier
from insuto.games.tinners_trail.rules.time_track import is_last

if TYPE_CHECKING:
    from insuto.games.tinners_trail.view import types


def view(game: Position) -> types.View:
    board = game.board
    acting = ACT <= game.step <= PUMP
    track = sorted([(p.time, p.arrival, p.seat) for p in game.seats if acting and not p.passed])
    times = dict(zip(DEVELOPMENTS, DEVELOPMENT_TIME, strict=True))
    return {
        "step": game.pending().name,
        "round": game.round + 1,
        "areas": [_area(game, area) for area in range(len(board.areas))],
        "beyond": [point.copy() for point in board.beyond],
        "adits": [[game.area_id(area) for area in game.moves.pairs[n]] for n in game.ground.adits],
        "players": [_player(game, player) for player in game.seats],
        "track": [seat for _, _, seat in track],
        "order": list(game.order),
        "last_action": game.step == ACT and is_last(game),
        "dice": [faces.copy() for faces in board.dice],
        "prices": [_price(game, ore) for ore in range(len(ORES))],
        "display": dict(zip(DEVELOPMENTS, game.display, strict=True)),
        "stacks": list(game.stacks),
        "times": times
        | {"auction": MINE_TIME, "pass": 0}
        | dict.fromkeys(["dig", "pumps", "pasties"], SHORT_TIME),
        "pumps": game.pumps,
        "area": None if game.area == NOWHERE else game.area_id(game.area),
        "high_bid": game.high_bid,
        "high_bidder": None if game.high_bidder == NOBODY else game.high_bidder,
        "investments": [
            {
                "cost": cost,
                "points": board.points[row].copy(),
                "cubes": [investment.investors(game, row, column) for column in range(ROUNDS)],
            }
            for row, cost in enumerate(board.costs)
        ],
    }


def _area(game: Position, number: int) -> types.Area:
    area, ground = game.board.areas[number], game.ground
    owner, empty = ground.owner[number], ground.is_empty(number)
    return {
        "id": area.id,
        "names": {"en": area.name, "ja": area.name_ja},
        "centre": area.centre.copy(),
        "outline": [point.copy() for point in area.outline],
        "coastal": area.coastal,
        "neighbours": [game.area_id(other) for other in area.neighbours],
        "cubes": _cubes(game, number),
        "empty": empty,
        "changes": roll_changes(game, number) if empty else [0, 0, 0],
        "mine": None if owner == NOBODY else owner,
        "pieces": [DEVELOPMENTS[kind] for kind in range(ADIT) if ground.has(number, kind)],
        "capacity": ground.capacity(number),
    }


def _cubes(game: Position, area: int) -> list[int]:
    return [game.ground.tin[area], game.ground.copper[area], game.ground.water[area]]


def _player(game: Position, player: Player) -> types.Player:
    points = scoring.points_by_round(game, player)
    holds_ore = player.tin + player.copper > 0
    return {
        "money": player.money,
        "time": player.time,
        "passed": player.passed and ACT <= game.step <= INVEST,
        "bidding": player.bidding,
        "mines_left": MINES - player.mines,
        "cubes_left": CUBES - len(player.investments),
        "tin": player.tin,
        "copper": player.copper,
        "ore_worth": investment.worth(game, player.tin, player.copper) if holds_ore else 0,
        "ore_in_mines": scoring.ore_in_mines(game, player.seat),
        "points": sum(points),
        "sources": {f"round-{number + 1}": each for number, each in enumerate(points)},
    }


def _price(game: Position, ore: int) -> types.Price:
    """An ore's table, and this round's roll for it once that is made."""
    table, number = game.board.price_tables[ore], 2 * game.round + ore
    shown: types.Price = {
        "ore": ORES[ore],
        "prices": table.prices.copy(),
        "tops": table.tops.copy(),
        "roll": None,
    }
    if number < len(game.prices):
        dice = game.board.rolls[game.price_rolls[number]]
        modifiers = [ROUND_MODIFIER[game.round], last_price_modifier(game, ore, game.round)]
        shown["roll"] = {
            "dice": dice.copy(),
            "for_round": modifiers[0],
            "for_last_price": modifiers[1],
            "total": sum(dice) + sum(modifiers),
            "price": game.prices[number],
        }
    return shown


def preview(game: Position, move: int) -> types.Preview:
    """What a move costs, and the cubes and capacity of each area that it would change."""
    verbs = game.moves
    if game.step in (BID, PROSPECT) or verbs.passing.has(move):
        return {}
    if verbs.auction.has(move):
        return {"least": 1, "most": game.seats[game.actor].money}
    after = game.clone()
    assert isinstance(after, Position)
    values: dict[str, Any] = after.narrate(move)[0].values
    shown: types.Preview = {}
    if "money" in values:
        shown["money"] = values["money"]
    if "time" in values:
        shown["time"] = values["time"]
    if "points" in values:
        shown["points"] = values["points"]
    if game.step != INVEST:
        shown["areas"] = {
            game.area_id(area): {
                "cubes": _cubes(after, area),
                "capacity": after.ground.capacity(area),
                "changes": roll_changes(after, area) if after.ground.is_empty(area) else [0, 0, 0],
            }
            for area in _touched(game, after)
        }
    if verbs.dig.has(move):
        _, tin, copper = dig_of(game, move)
        shown["worth"] = investment.worth(game, tin, copper)
    return shown


def _touched(game: Position, after: Position) -> list[int]:
    return [
        area
        for area in range(len(game.board.areas))
        if _cubes(after, area) != _cubes(game, area)
        or after.ground.built[area] != game.ground.built[area]
        or (game.ground.is_empty(area) and roll_changes(after, area) != roll_changes(game, area))
    ]
