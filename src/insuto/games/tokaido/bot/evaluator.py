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
from insuto.games.tokaido.rules.position import ENDED, MOVE_NEUTRAL, WALK, Position
from insuto.games.tokaido.variants.crossroads.bot import move_ratings as crossroads_ratings
from insuto.games.tokaido.variants.crossroads.bot.values import Values
from insuto.games.tokaido.variants.crossroads.bot.weights import CrossroadsWeights
from insuto.games.tokaido.variants.crossroads.rules.position import ROLL_FORTUNE
from insuto.kernel.interfaces.evaluator import Evaluator, WeightReader
from insuto.kernel.state import State

INNS_BEFORE: Final = [ROAD[:space].count(INN) for space in range(len(ROAD) + 1)]


class TokaidoEvaluator(Evaluator):
    def __init__(self, reader: WeightReader) -> None:
        self.weights: Final = Weights(reader)
        # The expert is trained without the expansion, so training is not told of these weights.
        self.crossroads: Final = CrossroadsWeights(WeightReader(reader.fitted))

    def rate(self, state: State, moves: list[int]) -> list[float]:
        assert isinstance(state, Position)
        if state.options.crossroads:
            return crossroads_ratings.rate(self.weights, self.crossroads, state, moves)
        return move_ratings.rate(self.weights, state, moves)

    def stage(self, state: State) -> int:
        assert isinstance(state, Position)
        space, about_to_move = state.pawn.space, state.step in (WALK, MOVE_NEUTRAL, ROLL_FORTUNE)
        if state.options.direction > 0:
            return INNS_BEFORE[space + int(about_to_move)]
        return INNS_BEFORE[-1] - INNS_BEFORE[space + 1 - int(about_to_move)]

    def features(self, state: State, seat: int) -> list[float]:
        assert isinstance(state, Position)
        features = features_of(state, seat)
        if state.options.crossroads and state.step != ENDED:
            # The first feature is the points, which leave out the cards that are face down.
            values = Values(self.weights, self.crossroads, state, state.pawns[seat], True)
            features[0] = features[0] + values.secret_cards()
        return features
