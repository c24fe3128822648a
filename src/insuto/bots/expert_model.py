"""Loads what training found out about a game."""

from __future__ import annotations

import json
import random
from collections.abc import Mapping
from functools import cache
from typing import Any

from insuto.bots.search import ExpertModel, Trust
from insuto.kernel.game import Game
from insuto.kernel.interfaces.evaluator import WeightReader

RIVALS = 24
"""How many ways of thinking the trials give to other seats. They stray as those in training did."""


@cache
def model_of(game: Game, players: int) -> ExpertModel | None:
    """The expert's mind, if the game has been trained. A player count may have its own file."""
    if (usual := game.expert_file) is None:
        return None
    own = usual.with_stem(f"{usual.stem}-{players}")
    return model_from(game, json.loads((own if own.exists() else usual).read_bytes()))


def model_from(game: Game, fitted: Mapping[str, Any]) -> ExpertModel:
    worth = {int(stage): [*map(float, row)] for stage, row in fitted["worth"].items()}
    # Seats begin alike, so a first stage teaches nothing. A longer game borrows the nearest other.
    worth = {stage: row for stage, row in worth.items() if any(row)} or worth
    reader, rng = WeightReader(fitted["weights"]), random.Random(0)
    evaluator = game.evaluator(reader)
    weights = {name: reader.fitted.get(name, usual) for name, usual in reader.usual.items()}
    strays = [{name: rng.gauss() for name in weights} for _ in range(RIVALS)]
    rivals = [game.evaluator(WeightReader(reader.strayed(weights, stray))) for stray in strays]
    trusts = {rule: Trust(*map(float, row)) for rule, row in fitted["trust"].items()}
    return ExpertModel(evaluator, rivals, worth, trusts)
