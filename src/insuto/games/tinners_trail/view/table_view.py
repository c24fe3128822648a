"""What everyone is shown. `types.py` describes the fields."""

from __future__ import annotations

from typing import TYPE_CHECKING

from insuto.games.tinners_trail.maps.figures import figures_of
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
from insuto.games.tinners_trail.rules.position import (
    ACT,
    INVEST,
    NOBODY,
    NOWHERE,
    PUMP,
    Player,
    Position,
    price_index,
)
from insuto.games.tinners_trail.rules.prices import last_price_modifier
from insuto.games.tinners_trail.rules.prospecting import roll_changes
from insuto.games.tinners_trail.rules.sale import ore_worth
from insuto.games.tinners_trail.rules.time_track import is_last_player

if TYPE_CHECKING:
    from insuto.games.tinners_trail.view import types


def view(position: Position) -> types.View:
    board = position.board
    acting = ACT <= position.step <= PUMP
    track = sorted([(p.time, p.arrival, p.seat) for p in position.seats if acting and not p.passed])
    times = dict(zip(DEVELOPMENTS, DEVELOPMENT_TIME, strict=True))
    return {
        "step": position.pending().name,
        "round": position.round + 1,
        "areas": [_area(position, area) for area in range(len(board.areas))],
        "beyond": [point.copy() for point in board.beyond],
        "adits": [
            [position.area_id(area) for area in position.moves.pairs[n]]
            for n in position.ground.adits
        ],
        "players": [_player(position, player) for player in position.seats],
        "track": [seat for _, _, seat in track],
        "order": list(position.order),
        "last_action": position.step == ACT and is_last_player(position),
        "dice": [faces.copy() for faces in board.dice],
        "prices": [_price(position, ore) for ore in range(len(ORES))],
        "display": dict(zip(DEVELOPMENTS, position.display, strict=True)),
        "stacks": list(position.stacks),
        "times": times
        | {"auction": MINE_TIME, "pass": 0}
        | dict.fromkeys(["dig", "pumps", "pasties"], SHORT_TIME),
        "pumps": position.pumps,
        "area": None if position.area == NOWHERE else position.area_id(position.area),
        "high_bid": position.high_bid,
        "high_bidder": None if position.high_bidder == NOBODY else position.high_bidder,
        "investments": [
            {
                "cost": cost,
                "points": board.points[row].copy(),
                "cubes": [investment.investors(position, row, column) for column in range(ROUNDS)],
            }
            for row, cost in enumerate(board.costs)
        ],
        "figures": figures_of(board),
    }


def _area(position: Position, number: int) -> types.Area:
    area, ground = position.board.areas[number], position.ground
    owner, empty = ground.owner[number], ground.is_empty(number)
    return {
        "id": area.id,
        "names": {"en": area.name, "ja": area.name_ja},
        "centre": area.centre.copy(),
        "outline": [point.copy() for point in area.outline],
        "coastal": area.coastal,
        "neighbours": [position.area_id(other) for other in area.neighbours],
        "printed": [area.tin, area.copper],
        "cubes": cubes_in(position, number),
        "empty": empty,
        "changes": roll_changes(position, number) if empty else [0, 0, 0],
        "mine": None if owner == NOBODY else owner,
        "pieces": [DEVELOPMENTS[kind] for kind in range(ADIT) if ground.has(number, kind)],
        "capacity": ground.capacity(number),
    }


def cubes_in(position: Position, area: int) -> list[int]:
    return [position.ground.tin[area], position.ground.copper[area], position.ground.water[area]]


def _player(position: Position, player: Player) -> types.Player:
    points = scoring.points_by_round(position, player)
    holds_ore = player.tin + player.copper > 0
    return {
        "money": player.money,
        "time": player.time,
        "passed": player.passed and ACT <= position.step <= INVEST,
        "bidding": player.bidding,
        "mines_left": MINES - player.mines,
        "cubes_left": CUBES - len(player.investments),
        "tin": player.tin,
        "copper": player.copper,
        "ore_worth": ore_worth(position, player.tin, player.copper) if holds_ore else 0,
        "ore_in_mines": scoring.ore_in_mines(position, player.seat),
        "points": sum(points),
        "sources": {f"round-{number + 1}": each for number, each in enumerate(points)},
    }


def _price(position: Position, ore: int) -> types.Price:
    """An ore's table, and this round's roll for it once that is made."""
    table, number = position.board.price_tables[ore], price_index(position.round, ore)
    shown: types.Price = {
        "ore": ORES[ore],
        "prices": table.prices.copy(),
        "tops": table.tops.copy(),
        "roll": None,
    }
    if number < len(position.prices):
        dice = list(position.price_rolls[number])
        modifiers = [
            ROUND_MODIFIER[position.round],
            last_price_modifier(position, ore, position.round),
        ]
        shown["roll"] = {
            "dice": dice,
            "for_round": modifiers[0],
            "for_last_price": modifiers[1],
            "total": sum(dice) + sum(modifiers),
            "price": position.prices[number],
        }
    return shown
