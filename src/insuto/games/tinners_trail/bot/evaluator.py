"""What the expert's search asks of Tinners' Trail. It looks ahead to the end of a round."""

from __future__ import annotations

from typing import Final

from insuto.games.tinners_trail.bot import move_ratings, pruning
from insuto.games.tinners_trail.bot.features import features_of
from insuto.games.tinners_trail.bot.weights import Weights
from insuto.games.tinners_trail.rules.position import Position
from insuto.kernel.interfaces.evaluator import Evaluator, WeightReader
from insuto.kernel.state import State


class TinnersEvaluator(Evaluator):
    def __init__(self, reader: WeightReader) -> None:
        self.weights: Final = Weights(reader)

    def rate(self, state: State, moves: list[int]) -> list[float]:
        assert isinstance(state, Position)
        return move_ratings.rate(self.weights, state, moves)

    def wasted(self, state: State, moves: list[int], ratings: list[float]) -> list[int]:
        assert isinstance(state, Position)
        return pruning.wasted(state, moves, ratings)

    def stage(self, state: State) -> int:
        assert isinstance(state, Position)
        return state.round

    def features(self, state: State, seat: int) -> list[float]:
        assert isinstance(state, Position)
        return features_of(state, seat)
