"""The bots' levels and search, and the running of custom bots. Nothing here names a game."""

from insuto.bots.levels import LEVELS, Bot, bot

__all__ = ["LEVELS", "Bot", "bot"]
