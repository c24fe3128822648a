"""Finds the installed games through the `insuto.games` entry point."""

from __future__ import annotations

from functools import cache
from importlib.metadata import entry_points

from insuto.kernel.errors import Problem, quote
from insuto.kernel.game import Game

GROUP = "insuto.games"


def game_ids() -> list[str]:
    """The ids of the installed games, in alphabetical order."""
    return sorted(entry_points(group=GROUP).names)


@cache
def game(game_id: str) -> Game:
    """The installed game with this id."""
    for entry in entry_points(group=GROUP, name=game_id):
        found: Game = entry.load()()
        return found
    raise Problem("unknown-game", given=quote(game_id), choices=game_ids())
