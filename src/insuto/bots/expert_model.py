"""Loads the expert's model of a game from the file that training wrote."""

from __future__ import annotations

import json
import random
from collections.abc import Mapping
from functools import cache
from typing import Any

from insuto.bots.search import Calibration, ExpertModel
from insuto.kernel.game import Game
from insuto.kernel.interfaces.evaluator import Evaluator, WeightReader

OPPONENTS = 24
"""How many sets of perturbed weights the trials choose among for the other seats."""


@cache
def model_of(game: Game, players: int) -> ExpertModel | None:
    """Load the model, if the game has been trained. A player count may have a file of its own."""
    if (default := game.expert_file) is None:
        return None
    special = default.with_stem(f"{default.stem}-{players}")
    fitted = json.loads((special if special.exists() else default).read_bytes())
    return model_from(game, players, fitted)


def model_from(game: Game, players: int, fitted: Mapping[str, Any]) -> ExpertModel:
    """Build the model from the content of an `expert.json`."""
    rows = {int(stage): [*map(float, row)] for stage, row in fitted["worth"].items()}
    # All seats begin alike, so the first stage's row is all zeros. The nearest row serves instead.
    coefficients = {stage: row for stage, row in rows.items() if any(row)} or rows
    reader = WeightReader(fitted["weights"])
    evaluator = game.evaluator(reader)
    # A solo game uses no opponent. The list keeps its length, so that seeded searches repeat.
    opponents = _opponents(game, reader) if players > 1 else [evaluator] * OPPONENTS
    calibrations = {rule: Calibration(*map(float, row)) for rule, row in fitted["trust"].items()}
    return ExpertModel(evaluator, opponents, coefficients, calibrations)


def _opponents(game: Game, reader: WeightReader) -> list[Evaluator]:
    """Make evaluators whose weights are perturbed as they were in training."""
    rng = random.Random(0)
    weights = {name: reader.fitted.get(name, default) for name, default in reader.defaults.items()}
    offsets = [{name: rng.gauss() for name in weights} for _ in range(OPPONENTS)]
    return [game.evaluator(WeightReader(reader.perturbed(weights, each))) for each in offsets]
