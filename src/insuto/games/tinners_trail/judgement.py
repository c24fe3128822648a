"""Tinners' Trail for the expert. A stage is a round."""

from __future__ import annotations

from typing import Final

from insuto.games.tinners_trail import evaluation, waste
from insuto.games.tinners_trail.cornwall import Cornwall
from insuto.games.tinners_trail.planning import Pit, pits_of
from insuto.games.tinners_trail.weights import Weights
from insuto.kernel.judgement import Dials, Judgement
from insuto.kernel.state import State

DIGS: Final = 3
TIN_PRICE: Final = 5.5
COPPER_PRICES: Final = [4.0, 8.0]


class TinnersJudgement(Judgement):
    def __init__(self, dials: Dials) -> None:
        self.weights: Final = Weights(dials)

    def rate(self, state: State, moves: list[int]) -> list[float]:
        assert isinstance(state, Cornwall)
        return evaluation.rate(self.weights, state, moves)

    def wasted(self, state: State, moves: list[int], ratings: list[float]) -> list[int]:
        assert isinstance(state, Cornwall)
        return waste.wasted(state, moves, ratings)

    def stage(self, state: State) -> int:
        assert isinstance(state, Cornwall)
        return state.round

    def features(self, state: State, seat: int) -> list[float]:
        assert isinstance(state, Cornwall)
        player, pits = state.seats[seat], pits_of(state, seat)
        place = state.order.index(seat) if seat in state.order else 0
        counts = [state.scores()[seat], player.money, min(player.money, 6), min(player.money, 14)]
        counts += [len(player.investments), player.mines, place, int(place == 0)]
        features = [float(count) for count in counts]
        features.append(sum([pit.tin for pit in pits], 0.0))
        features.append(sum([pit.copper for pit in pits], 0.0))
        for copper_price in COPPER_PRICES:
            for drained in (0.0, 2.0):
                features.append(sum([_profit(pit, copper_price, drained) for pit in pits], 0.0))
        return features


def _profit(pit: Pit, copper_price: float, drained: float) -> float:
    """The pounds in a mine's next few digs."""
    left = Pit(pit.tin, pit.copper, max(0.0, pit.water - drained), pit.capacity)
    profit = 0.0
    for _ in range(DIGS):
        before = left.clone()
        profit += left.dig(TIN_PRICE, copper_price, 1000.0) - left.cost_since(before)
    return profit
