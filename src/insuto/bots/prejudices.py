"""The weights of a bot that, like a person, holds the same mistaken beliefs for a whole game."""

from __future__ import annotations

import json
import random
from functools import lru_cache

from insuto.kernel.game import Game
from insuto.kernel.interfaces.evaluator import Evaluator, WeightReader


@lru_cache(maxsize=64)
def prejudiced(game: Game, experience: float, character: str) -> Evaluator | None:
    """Rules of thumb whose weights are each too high or too low, as `character` decides.

    They are centred on the hand-set weights at an `experience` of 0, and on the expert's at 1.
    """
    if game.expert_file is None:
        return None
    fitted, reader = json.loads(game.expert_file.read_bytes())["weights"], WeightReader({})
    game.evaluator(reader)
    weights = {
        name: usual + experience * (fitted.get(name, usual) - usual)
        for name, usual in reader.defaults.items()
    }
    rng = random.Random(character)
    offsets = {name: max(-2.0, min(2.0, rng.gauss())) for name in weights}
    return game.evaluator(WeightReader(reader.perturbed(weights, offsets)))
