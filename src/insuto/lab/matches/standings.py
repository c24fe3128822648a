"""A match's results so far, in memory that does not grow with the games."""

from __future__ import annotations

from typing import Any

from openskill.models import PlackettLuce

from insuto.lab.matches.match import Match, Outcome
from insuto.lab.statistics import Mean, wilson_interval, win_shares


class Standings:
    """Ratings depend on the order of the games, so add them by number."""

    def __init__(self, match: Match) -> None:
        self._match = match
        count = len(match.names)
        self.games = 0
        self.slowest_move = [0.0] * count
        self._wins = [0.0] * count
        self._places = [0] * count
        self._forfeits = [0] * count
        self._scores = [Mean() for _ in range(count)]
        self._deal: list[list[int]] = []
        self._model = PlackettLuce(tau=0.0)  # A bot's skill does not drift.
        self._ratings = [[self._model.rating()] for _ in range(count)]

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        for entrant, share in enumerate(win_shares(outcome.places)):
            self._wins[entrant] += share
            self._places[entrant] += outcome.places[entrant]
        for entrant, seconds in enumerate(outcome.slowest_move):
            self.slowest_move[entrant] = max(self.slowest_move[entrant], seconds)
        for forfeit in outcome.forfeits:
            self._forfeits[forfeit.entrant] += 1
        if len(self._ratings) > 1:
            self._ratings = self._model.rate(self._ratings, [*map(float, outcome.places)])
        self._deal.append(outcome.scores)
        if len(self._deal) == self._match.games_per_deal:
            self._close_deal()

    def results(self) -> list[dict[str, Any]]:
        """An entry for each bot, once every game is added."""
        self._close_deal()
        return [self._result(entrant) for entrant in range(len(self._wins))]

    def _close_deal(self) -> None:
        for mean, scores in zip(self._scores, zip(*self._deal, strict=True), strict=False):
            mean.add(sum(scores), len(scores))
        self._deal = []

    def _result(self, entrant: int) -> dict[str, Any]:
        rate = min(1.0, self._wins[entrant] / self.games)
        interval = self._scores[entrant].interval()
        rating = self._ratings[entrant][0]
        rated = {"mu": round(rating.mu, 2), "sigma": round(rating.sigma, 2)}
        return {
            "bot": self._match.names[entrant],
            "wins": round(self._wins[entrant], 4),
            "win_rate": round(rate, 4),
            "win_rate_95": [round(end, 4) for end in wilson_interval(rate, self.games)],
            "mean_score": round(self._scores[entrant].value, 2),
            "mean_score_95": interval and [round(end, 2) for end in interval],
            "mean_place": round(self._places[entrant] / self.games, 2),
            "rating": rated if len(self._ratings) > 1 else None,
            "forfeits": self._forfeits[entrant],
        }
