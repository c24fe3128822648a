"""Lays the investment cubes out as a position, and has the rules score it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from insuto.games.tinners_trail.rules import scoring
from insuto.games.tinners_trail.rules.components import CUBES, CUBES_IN_A_BOX, ROUNDS
from insuto.games.tinners_trail.rules.investment import investors
from insuto.games.tinners_trail.rules.position import ENDED, Position, box_at
from insuto.kernel.game import Setup
from insuto.kernel.input.form import Entries, Field, numbered
from insuto.kernel.interfaces.score_sheet import Score, ScoreSheet

COLUMNS = [f"round-{round + 1}" for round in range(ROUNDS)]
"""The field for each round's column of the investment table, which is also a source of points."""


class TinnersScoreSheet(ScoreSheet):
    options = ("data",)

    def __init__(self, start: Callable[[Setup], Position]) -> None:
        self._start = start

    def fields(self, setup: Setup) -> list[Field]:
        board = self._start(setup).board
        rows = list(zip(board.costs, board.points, strict=True))[::-1]
        places = numbered(range(1, setup.players + 1))
        return [
            *(
                Field(
                    name, "TT-66", "pieces", choices={str(cost): row[round] for cost, row in rows}
                )
                for round, name in enumerate(COLUMNS)
            ),
            Field("money", "TT-67", needed=True, on_request=True),
            Field("ore", "TT-67", needed=True, on_request=True),
            Field("order", "TT-90", "choice", choices=places, needed=True, on_request=True),
        ]

    def score(self, setup: Setup, entries: Entries) -> Score | None:
        position = self._start(setup)
        _place_cubes(position, entries)
        if entries.impossible:
            return None
        points = [scoring.points_by_round(position, player) for player in position.seats]
        breakers: dict[str, Callable[[int], int | None]] = {
            "money": partial(entries.given_number, "money"),
            "ore": partial(entries.given_number, "ore"),
            "order": lambda seat: int(entries.choice("order", seat) or 0) or None,
        }
        figures = entries.compare_ties(dict(enumerate(map(sum, points))), "TT-67", breakers)
        order = figures["order"]
        if len(set(order.values())) < len(order):
            entries.refuse("order", None, "score-order.twice", "TT-54")
        for player in position.seats:
            player.money = figures["money"].get(player.seat, 0)
        ore = [figures["ore"].get(seat, 0) for seat in range(setup.players)]
        # The turn order counts only in a game that has ended, so an open tie stays a tie.
        if not entries.missing:
            position.order = tuple(sorted(range(setup.players), key=lambda s: order.get(s, 0)))
            position.step = ENDED
        sources = [dict(zip(COLUMNS, each, strict=True)) for each in points]
        return Score(sources, scoring.places_with_ore(position, ore))


def _place_cubes(position: Position, entries: Entries) -> None:
    costs = position.board.costs
    for round, name in enumerate(COLUMNS):
        for player in position.seats:
            rows = [costs.index(int(cost)) for cost in entries.pieces(name, player.seat)]
            player.investments += tuple(box_at(row, round) for row in rows)
            if rows and (count := len(player.investments)) > CUBES:
                entries.refuse(name, player.seat, "score-cubes", "TT-62", count=count, most=CUBES)
        for row, points in enumerate(position.board.points):
            if (count := len(investors(position, row, round))) > CUBES_IN_A_BOX:
                values = {"points": points[round], "count": count, "most": CUBES_IN_A_BOX}
                entries.refuse(name, None, "score-box-full", "TT-61", **values)
