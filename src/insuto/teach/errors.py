"""The ways in which teaching can turn a request down."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from insuto.kernel.errors import Problem
from insuto.kernel.game import Game
from insuto.kernel.interfaces.coach import Coach


class NotTaught(Problem):
    """A request for a lesson, a step or a review that there is not."""

    folder = Path(__file__).parent / "text"


def coach_of(game: Game) -> Coach[Any]:
    if (coach := game.coach()) is None:
        raise NotTaught("no-coach", id=game.id)
    return coach
