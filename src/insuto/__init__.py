"""Insuto: board games to learn, play and study. docs/library/library.md lists the public names."""

from insuto.bots import bot
from insuto.kernel.errors import DataWarning, IllegalMove, Problem
from insuto.kernel.registry import game, game_ids
from insuto.kernel.state import CHANCE, OVER

__version__ = "0.1.0"

__all__ = ["CHANCE", "OVER", "DataWarning", "IllegalMove", "Problem", "bot", "game", "game_ids"]
