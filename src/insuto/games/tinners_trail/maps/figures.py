"""The figures of a board that the rule reference quotes."""

from __future__ import annotations

from insuto.games.tinners_trail.rules.board import Board
from insuto.games.tinners_trail.rules.components import ORES


def figures_of(board: Board) -> dict[str, int]:
    """The values of the game's `figure-` messages."""
    figures = {
        "areas": len(board.areas),
        "stocked": len(board.stocked),
        "empty": len(board.areas) - len(board.stocked),
        "least-cost": board.costs[0],
        "most-cost": board.costs[-1],
    }
    for ore, table in zip(ORES, board.price_tables, strict=True):
        figures[f"{ore}-low"] = table.prices[0]
        figures[f"{ore}-high"] = table.prices[-1]
    for column, stack in enumerate(board.stacks):
        figures[f"stack-{column + 1}"] = stack
        figures[f"points-{column + 1}"] = board.points[0][column]
    return figures
