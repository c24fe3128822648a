"""What the expert's search asks about Tokaido. A stage is the road from one inn to the next."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.bot import move_ratings
from insuto.games.tokaido.bot.features import features_of
from insuto.games.tokaido.bot.weights import Weights
from insuto.games.tokaido.rules.components import (
    INN,
    ROAD,
)
from insuto.games.tokaido.rules.position import MOVE_NEUTRAL, WALK, Position
from insuto.kernel.interfaces.evaluator import Evaluator, WeightReader
from insuto.kernel.state import State

INNS_BEFORE: Final = [ROAD[:space].count(INN) for space in range(len(ROAD) + 1)]


class TokaidoEvaluator(Evaluator):
    def __init__(self, reader: WeightReader) -> None:
        self.weights: Final = Weights(reader)

    def rate(self, state: State, moves: list[int]) -> list[float]:
        assert isinstance(state, Position)
        return move_ratings.rate(self.weights, state, moves)

    def stage(self, state: State) -> int:
        assert isinstance(state, Position)
        space, about_to_move = state.pawn.space, state.step in (WALK, MOVE_NEUTRAL)
        if state.options.direction > 0:
            return INNS_BEFORE[space + int(about_to_move)]
        return INNS_BEFORE[-1] - INNS_BEFORE[space + 1 - int(about_to_move)]

    def features(self, state: State, seat: int) -> list[float]:
        assert isinstance(state, Position)
        return features_of(state, seat)
