"""The weights of a bot that, like a person, holds the same mistaken beliefs for a whole game."""

from __future__ import annotations

import random
from functools import lru_cache

from insuto.kernel.game import Game
from insuto.kernel.interfaces.coach import expert_weights
from insuto.kernel.interfaces.evaluator import Evaluator, WeightReader

STRENGTH = 0.7
"""The typical error of a weight, in the spreads by which training perturbs it."""


@lru_cache(maxsize=64)
def prejudiced(game: Game, trained: bool, character: str) -> Evaluator | None:
    """The expert's rules of thumb if `trained`, or else `normal`'s, with each weight too high or
    too low as `character` decides."""
    if game.expert_file is None:
        return None
    build = game.evaluator if trained else game.normal_evaluator
    reader = expert_weights(game) if trained else WeightReader({})
    build(reader)
    weights = {name: reader.fitted.get(name, usual) for name, usual in reader.defaults.items()}
    rng = random.Random(character)
    offsets = {name: STRENGTH * max(-2.0, min(2.0, rng.gauss())) for name in weights}
    return build(WeightReader(reader.perturbed(weights, offsets)))
