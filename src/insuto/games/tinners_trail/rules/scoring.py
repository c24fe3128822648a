"""Victory points, and the places at the end."""

from __future__ import annotations

from insuto.games.tinners_trail.rules.components import ROUNDS
from insuto.games.tinners_trail.rules.position import ENDED, Player, Position


def points_by_round(game: Position, player: Player) -> list[int]:
    points = [0] * ROUNDS
    for box in player.investments:
        points[box % ROUNDS] += game.board.points[box // ROUNDS][box % ROUNDS]
    return points


def ore_in_mines(game: Position, seat: int) -> int:
    ground = game.ground
    return sum(
        [ground.tin[n] + ground.copper[n] for n, owner in enumerate(ground.owner) if owner == seat]
    )


def places(game: Position) -> list[int]:
    """TT-66, TT-67, TT-90: by points, money, ore in one's mines, and turn order."""
    standings = [
        [
            sum(points_by_round(game, player)),
            player.money,
            ore_in_mines(game, player.seat),
            -game.order.index(player.seat) if game.step == ENDED else 0,
        ]
        for player in game.seats
    ]
    return [1 + len([other for other in standings if other > own]) for own in standings]
