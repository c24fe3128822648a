"""What the options of a game mean to the rules."""

from __future__ import annotations

from typing import Final

from insuto.games.tinners_trail.rules.board import Board


class Options:
    def __init__(self, board: Board) -> None:
        self.board: Final = board
        """The board of the option `data`."""
