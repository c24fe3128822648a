"""The investment phase, in which money buys victory points."""

from __future__ import annotations

from mypy_extensions import i64

from insuto.games.tinners_trail.rules.components import CUBES, CUBES_IN_A_BOX, ROUNDS
from insuto.games.tinners_trail.rules.position import ENDED, Position, box_at, round_of, row_of
from insuto.games.tinners_trail.rules.prospecting import next_prospector
from insuto.kernel.events import Refusal
from insuto.kernel.state import OVER
from insuto.kernel.steps import Decision


def investors(position: Position, row: int, round: int) -> list[int]:
    """The seat of each cube in a box."""
    box = box_at(row, round)
    seats: list[int] = []
    for player in position.seats:
        for cube in player.investments:
            if cube == box:
                seats.append(player.seat)
    return seats


def _full_rows(position: Position) -> i64:
    """TT-61: the set of the rows whose box for this round is full."""
    counts = [0] * len(position.board.costs)
    full: i64 = 0
    for player in position.seats:
        for cube in player.investments:
            if round_of(cube) == position.round:
                row = row_of(cube)
                counts[row] = counts[row] + 1
                if counts[row] >= CUBES_IN_A_BOX:
                    full |= i64(1) << row
    return full


class Invest(Decision[Position]):
    """TT-58 to TT-62. A choice is a row, and the one after the last row is to pass."""

    def choices(self, position: Position) -> list[int]:
        player = position.seats[position.actor]
        rows: list[int] = []
        if len(player.investments) < CUBES:
            full = _full_rows(position)
            for row, cost in enumerate(position.board.costs):
                if cost <= player.money and not full >> row & 1:
                    rows.append(row)
        rows.append(len(position.board.costs))
        return rows

    def why_not(self, position: Position, choice: int) -> Refusal | None:
        player = position.seats[position.actor]
        if choice == len(position.board.costs):
            return None
        if len(player.investments) == CUBES:
            return Refusal("no-cubes", "TT-62")
        if _full_rows(position) >> choice & 1:
            return Refusal("box-full", "TT-61")
        if position.board.costs[choice] > player.money:
            return Refusal(
                "too-poor", "TT-59", need=position.board.costs[choice], have=player.money
            )
        return None

    def make(self, position: Position, choice: int) -> None:
        player, board = position.seats[position.actor], position.board
        if choice == len(board.costs):
            player.passed = True
            if position.narrating:
                position.emit("held-back", "TT-60", seat=player.seat, left=player.money)
        else:
            player.money -= board.costs[choice]
            player.investments += (box_at(choice, position.round),)
            if position.narrating:
                cost, points = board.costs[choice], board.points[choice][position.round]
                position.emit("invested", "TT-59", seat=player.seat, money=-cost, points=points)
        _next_investor(position)


def _next_investor(position: Position) -> None:
    place = 0
    while position.order[place] != position.actor:
        place += 1
    for later in range(1, position.players + 1):
        seat = position.order[(place + later) % position.players]
        if not position.seats[seat].passed:
            position.actor = seat
            return
    if position.round + 1 < ROUNDS:
        next_prospector(position)
    else:  # TT-66, TT-89
        position.ask(ENDED, OVER)
        if position.narrating:
            position.emit("ended", "TT-66")
