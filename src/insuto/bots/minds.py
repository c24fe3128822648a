"""Loads what training found out about a game."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

from insuto.bots.search import Mind
from insuto.kernel.game import Game
from insuto.kernel.judgement import Dials


@cache
def mind_of(game: Game, players: int) -> Mind | None:
    """The expert's mind, if the game has been trained. A player count may have its own file."""
    if (usual := game.expert_file) is None:
        return None
    own = usual.with_stem(f"{usual.stem}-{players}")
    return mind_from(game, json.loads((own if own.exists() else usual).read_bytes()))


def mind_from(game: Game, fitted: Mapping[str, Any]) -> Mind:
    worth = {int(stage): [*map(float, row)] for stage, row in fitted["worth"].items()}
    judgement = game.judgement(Dials(fitted["weights"]))
    return Mind(judgement, worth, float(fitted["doubt"]), float(fitted["noise"]))
