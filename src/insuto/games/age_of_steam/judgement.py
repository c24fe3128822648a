"""Age of Steam for the expert. A stage is a round, counted back from the last."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam import accounts, evaluation
from insuto.games.age_of_steam.prospects import Prospects
from insuto.games.age_of_steam.railways import Railways
from insuto.games.age_of_steam.weights import Weights
from insuto.kernel.judgement import Dials, Judgement
from insuto.kernel.state import State

UNFITTED: Final = Weights(Dials({}), keen=True)
"""The features must mean the same before and after training."""


class SteamJudgement(Judgement):
    def __init__(self, dials: Dials) -> None:
        self.weights: Final = Weights(dials, keen=True)
        self.with_discs: Final = Weights(dials, keen=True, discs=True)

    def rate(self, state: State, moves: list[int]) -> list[float]:
        assert isinstance(state, Railways)
        weights = self.with_discs if state.hooks.discs else self.weights
        return evaluation.rate_moves(weights, state, moves)

    def stage(self, state: State) -> int:
        assert isinstance(state, Railways)
        return state.rules.rounds - state.round

    def features(self, state: State, seat: int) -> list[float]:
        assert isinstance(state, Railways)
        company, prospects = state.companies[seat], Prospects(state, seat, UNFITTED)
        promise = prospects.worth(prospects.links)
        points = sum(accounts.points_by_source(state, company))
        counts = [points, company.income, company.shares, company.cash, min(company.cash, 10)]
        counts += [company.engine, min(company.engine, 4), company.tokens, prospects.income_now]
        counts += [len(prospects.links), len(state.network.sections_of(seat))]
        features = [1.0, promise, *[float(count) for count in counts]]
        return [0.0] * len(features) if company.bankrupt else features
