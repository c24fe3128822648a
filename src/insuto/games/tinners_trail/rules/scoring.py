"""Victory points, and the places at the end."""

from __future__ import annotations

from insuto.games.tinners_trail.rules.components import ROUNDS
from insuto.games.tinners_trail.rules.position import ENDED, Player, Position, round_of, row_of


def points_by_round(position: Position, player: Player) -> list[int]:
    points = [0] * ROUNDS
    for box in player.investments:
        points[round_of(box)] += position.board.points[row_of(box)][round_of(box)]
    return points


def ore_in_mines(position: Position, seat: int) -> int:
    ground = position.ground
    return sum(
        [ground.tin[n] + ground.copper[n] for n, owner in enumerate(ground.owner) if owner == seat]
    )


def places(position: Position) -> list[int]:
    ore = [ore_in_mines(position, player.seat) for player in position.seats]
    return places_with_ore(position, ore)


def places_with_ore(position: Position, ore: list[int]) -> list[int]:
    """TT-66, TT-67, TT-90: by points, money, ore in one's mines, and turn order."""
    standings = [
        [
            sum(points_by_round(position, player)),
            player.money,
            ore[player.seat],
            -position.order.index(player.seat) if position.step == ENDED else 0,
        ]
        for player in position.seats
    ]
    return [1 + len([other for other in standings if other > own]) for own in standings]
