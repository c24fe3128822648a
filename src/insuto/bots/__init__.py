"""Bots that play any game. They know none by name."""

from insuto.bots.levels import LEVELS, Bot, bot

__all__ = ["LEVELS", "Bot", "bot"]
