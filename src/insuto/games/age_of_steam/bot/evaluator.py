"""Age of Steam for the expert. A stage is a round, counted back from the last."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.bot import move_ratings, pruning
from insuto.games.age_of_steam.bot.features import features_of
from insuto.games.age_of_steam.bot.weights import Weights
from insuto.games.age_of_steam.rules.position import Position
from insuto.kernel.interfaces.evaluator import Evaluator, WeightReader
from insuto.kernel.state import State


class SteamEvaluator(Evaluator):
    def __init__(self, reader: WeightReader, expert: bool = True) -> None:
        self.weights: Final = Weights(reader, expert)
        self.with_discs: Final = Weights(reader, expert, discs=expert)

    def rate(self, state: State, moves: list[int]) -> list[float]:
        assert isinstance(state, Position)
        return move_ratings.rate_moves(self.weights_for(state), state, moves)

    def wasted(self, state: State, moves: list[int], ratings: list[float]) -> list[int]:
        assert isinstance(state, Position)
        return pruning.wasted(state, moves, ratings)

    def weights_for(self, position: Position) -> Weights:
        return self.with_discs if position.map_rules.discs else self.weights

    def stage(self, state: State) -> int:
        assert isinstance(state, Position)
        return state.options.rounds - state.round

    def features(self, state: State, seat: int) -> list[float]:
        assert isinstance(state, Position)
        return features_of(state, seat)
