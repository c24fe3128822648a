"""Finds the installed games through the `insuto.games` entry point."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from insuto.kernel.errors import Problem, quote
from insuto.kernel.game import Game

if TYPE_CHECKING:
    from importlib.metadata import EntryPoints

GROUP = "insuto.games"
OWN_GAMES = Path(__file__).parent.parent / "games"


def game_ids() -> list[str]:
    """The ids of the installed games, in alphabetical order."""
    return sorted(_entry_points().names)


@cache
def game(game_id: str) -> Game:
    """The installed game with this id."""
    if own := _own_game(game_id):
        return own
    for entry in _entry_points().select(name=game_id):
        found: Game = entry.load()()
        return found
    raise Problem("unknown-game", given=quote(game_id), choices=game_ids())


def _own_game(game_id: str) -> Game | None:
    """A shortcut to a game of this package. Reading entry points takes a quarter of start-up."""
    for path in OWN_GAMES.glob("*/game.py"):
        if path.parent.name.replace("_", "-") == game_id:
            for value in vars(import_module(f"{GROUP}.{path.parent.name}.game")).values():
                if isinstance(value, type) and Game in value.__bases__:
                    own: Game = value()
                    return own
    return None


def _entry_points() -> EntryPoints:
    from importlib.metadata import entry_points

    return entry_points(group=GROUP)
