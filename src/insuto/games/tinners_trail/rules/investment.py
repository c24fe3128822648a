"""Turning ore into money, and money into investments."""

from __future__ import annotations

from insuto.games.tinners_trail.rules.components import COPPER, CUBES, CUBES_IN_A_BOX, ROUNDS, TIN
from insuto.games.tinners_trail.rules.position import ENDED, INVEST, Position
from insuto.games.tinners_trail.rules.prospecting import next_prospector
from insuto.kernel.events import Refusal
from insuto.kernel.state import OVER
from insuto.kernel.steps import Decision


def worth(game: Position, tin: int, copper: int) -> int:
    return tin * game.price(TIN) + copper * game.price(COPPER)


def sell_ore(game: Position) -> None:
    """TT-57, and then the first investor's turn."""
    game.stacks = ()  # TT-52
    for seat in game.order:
        player = game.seats[seat]
        money = worth(game, player.tin, player.copper)
        if game.narrating and money:
            game.emit("sold", "TT-57", seat=seat, tin=player.tin, copper=player.copper, money=money)
        player.earn(money)
        game.ground.ore_sold += player.tin + player.copper
        player.tin = player.copper = 0
        player.passed = False  # TT-86
    game.ask(INVEST, game.order[0])


def investors(game: Position, row: int, round: int) -> list[int]:
    """The seat of each cube in a box."""
    box = ROUNDS * row + round
    seats: list[int] = []
    for player in game.seats:
        for cube in player.investments:
            if cube == box:
                seats.append(player.seat)
    return seats


class Invest(Decision[Position]):
    """TT-58 to TT-62. A choice is a row, and the one after the last row is to pass."""

    def choices(self, game: Position) -> list[int]:
        player = game.seats[game.actor]
        rows: list[int] = []
        if len(player.investments) < CUBES:
            for row, cost in enumerate(game.board.costs):
                if cost <= player.money and len(investors(game, row, game.round)) < CUBES_IN_A_BOX:
                    rows.append(row)
        rows.append(len(game.board.costs))
        return rows

    def why_not(self, game: Position, choice: int) -> Refusal | None:
        player = game.seats[game.actor]
        if choice == len(game.board.costs):
            return None
        if len(player.investments) == CUBES:
            return Refusal("no-cubes", "TT-62")
        if len(investors(game, choice, game.round)) == CUBES_IN_A_BOX:
            return Refusal("box-full", "TT-61")
        if game.board.costs[choice] > player.money:
            return Refusal("too-poor", "TT-59", need=game.board.costs[choice], have=player.money)
        return None

    def make(self, game: Position, choice: int) -> None:
        player, board = game.seats[game.actor], game.board
        if choice == len(board.costs):
            player.passed = True
            if game.narrating:
                game.emit("held-back", "TT-60", seat=player.seat, left=player.money)
        else:
            player.money -= board.costs[choice]
            player.investments += (ROUNDS * choice + game.round,)
            if game.narrating:
                cost, points = board.costs[choice], board.points[choice][game.round]
                game.emit("invested", "TT-59", seat=player.seat, money=-cost, points=points)
        _next_investor(game)


def _next_investor(game: Position) -> None:
    place = 0
    while game.order[place] != game.actor:
        place += 1
    for later in range(1, game.players + 1):
        seat = game.order[(place + later) % game.players]
        if not game.seats[seat].passed:
            game.actor = seat
            return
    if game.round + 1 < ROUNDS:
        next_prospector(game)
    else:  # TT-66, TT-89
        game.ask(ENDED, OVER)
        if game.narrating:
            game.emit("ended", "TT-66")
