"""Tokaido for studies, learning agents and notebooks."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import cast

from insuto.games.tokaido.rules.components import EDO
from insuto.games.tokaido.rules.position import Position
from insuto.games.tokaido.teaching.strategy.habits import habits
from insuto.games.tokaido.variants.crossroads import analysis as crossroads
from insuto.kernel.display.svg import Canvas
from insuto.kernel.history import History
from insuto.kernel.interfaces.analysis import (
    Analysis,
    Habits,
    Rows,
    Trait,
    View,
    columns,
    traits_from_events,
)
from insuto.kernel.interfaces.observer import MoveFeatures, Observer
from insuto.kernel.state import State

FACETS = {
    "chosen": ("traveller", "traveller"),
    "queued": ("order", "order"),
    "walked": ("stop", "stop"),
    "met": ("encounter", "encounter"),
    **crossroads.FACETS,
}
STOP_COLOURS = {
    "paddy": "#b5d08a",
    "mountain": "#c9c9c9",
    "sea": "#8fb8dc",
    "village": "#a99f94",
    "temple": "#e8907c",
    "encounter": "#dfb0d5",
    "hot_spring": "#bfe6e6",
    "farm": "#f2d675",
    "inn": "#ffffff",
}
SPACES_IN_A_ROW = 14


class TokaidoAnalysis(Analysis):
    habit_text = Path(__file__).parent / "teaching/strategy"

    def habits(self, history: History) -> list[Habits]:
        return habits(history)

    def traits(self, history: History) -> Iterator[Trait]:
        return (trait for trait in traits_from_events(history, FACETS) if trait.value != "inn")

    def observer(self, origin: State, full: bool) -> Observer:
        from insuto.games.tokaido.observation.basic import BasicObserver
        from insuto.games.tokaido.observation.full import FullObserver

        return (FullObserver if full else BasicObserver)(cast(Position, origin))

    def move_features(self, origin: State) -> MoveFeatures:
        from insuto.games.tokaido.observation.moves import TokaidoMoves

        return TokaidoMoves(cast(Position, origin))

    def tables(self, view: View) -> dict[str, Rows]:
        players = [
            {
                "traveller": player["traveller"],
                "space": f"{pawn['space']} {view['road'][pawn['space']]['stop']}",
                "coins": player["coins"],
                "points": player["points"],
                "donated": pawn["donated"],
                "panoramas": [f"{each['cards']}/{each['length']}" for each in player["panoramas"]],
                "souvenirs": len(_souvenirs(player)),
                "meals": player["meals"],
            }
            for player, pawn in zip(view["players"], view["pawns"], strict=False)
        ]
        neutral = columns(view["pawns"][len(players) :], "space donated")
        tables = {"players": players, "neutral": neutral, "wares": view["wares"]}
        return tables | (crossroads.tables(view["crossroads"]) if "crossroads" in view else {})

    def draw(self, view: View) -> str:
        canvas = Canvas()
        canvas.line([_place(space) for space in range(EDO + 1)], "#d9ccae", 6)
        for space, shown in enumerate(view["road"]):
            x, y = _place(space)
            canvas.disc((x, y), 16 if shown["stop"] == "inn" else 12, STOP_COLOURS[shown["stop"]])
            canvas.label((x, y), space)
            canvas.label((x, y + 23), shown["stop"].replace("hot_", ""), 9)
        for seat, pawn in enumerate(view["pawns"]):
            x, y = _place(pawn["space"])
            before = sum(other["space"] == pawn["space"] for other in view["pawns"][:seat])
            canvas.piece((x + 13 * before, y - 20), seat if seat < len(view["players"]) else None)
        return canvas.svg()


def _souvenirs(player: View) -> list[str]:
    return [card["id"] for each in player["sets"] for card in each["cards"]]


def _place(space: int) -> tuple[int, int]:
    row, along = divmod(space, SPACES_IN_A_ROW)
    return 50 * (SPACES_IN_A_ROW - 1 - along if row % 2 else along), 68 * row
