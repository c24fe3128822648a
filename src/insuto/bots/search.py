"""The expert's search, and flat Monte Carlo search for games that have no rules of thumb."""

from __future__ import annotations

import math
import time
from typing import Final

from insuto.kernel.judgement import Judgement
from insuto.kernel.rng import Rng
from insuto.kernel.state import CHANCE, OVER, State

WIDTH: Final = 5
"""How many moves are tried out, at most."""
REACH: Final = 2.0
"""A move is given up once it trails the best by this many times what is still in doubt."""
ALIKE: Final = 0.02
"""Ratings this close are taken for one move made in two ways."""
WIN: Final = 3.0
"""What coming first is worth, in points, beyond the lead."""
LEAST_WASTE: Final = 0.1
"""A wasted move is worth at least this much less than the best of the others."""


class Mind:
    """All that training found out about one game."""

    def __init__(
        self, judgement: Judgement, worth: dict[int, list[float]], doubt: float, noise: float
    ) -> None:
        self.judgement: Final = judgement
        self.worth: Final = worth
        """By stage, the points that each feature is worth."""
        self.doubt: Final = doubt
        """The variance of a rating's error."""
        self.noise: Final = noise
        """The variance that each decision adds to a trial."""

    def sensible(self, state: State, moves: list[int], ratings: list[float]) -> list[int]:
        """The places in `moves` of those that are no waste, or of all if every one is."""
        wasted = self.judgement.wasted(state, moves, ratings)
        kept = [index for index, move in enumerate(moves) if move not in wasted]
        return kept or list(range(len(moves)))

    def lead(self, state: State, seat: int) -> float:
        """How far a seat is likely to end ahead: of the best rival, and of the mean one."""
        if state.actor == OVER:
            finals = [float(score) for score in state.scores()]
            finals[seat] += WIN if state.places()[seat] == 1 else 0.0
        else:
            finals = [self._forecast(state, each) for each in range(state.players)]
        own = finals.pop(seat)
        return own - (max(finals) + sum(finals) / len(finals)) / 2.0 if finals else own

    def _forecast(self, state: State, seat: int) -> float:
        stage = self.judgement.stage(state)
        if stage not in self.worth:
            stage = min([(abs(known - stage), known) for known in self.worth])[1]
        worth, points = self.worth[stage], 0.0
        for number, feature in enumerate(self.judgement.features(state, seat)):
            points += worth[number] * feature
        return points


class Search:
    """Tries the best-rated moves in resampled worlds, each to the end of the stage.

    Every seat then follows the ratings, and all the moves of a round meet the same luck. A move's
    value starts as its rating, and gives way to the trials as their noise averages out.
    """

    def __init__(self, mind: Mind, rng: Rng, positions: int, seconds: float) -> None:
        self.mind: Final = mind
        self.rng: Final = rng
        self.positions = positions
        """How many more may be rated."""
        self.deadline: Final = time.process_time() + seconds
        self.halfway: Final = self.deadline - seconds / 2.0
        """A first trial that is not over by then leaves no time for a second to compare it with."""
        self.timed: Final = seconds < math.inf
        self.spent = False
        self.decisions = 0
        """How many the trials have made."""
        self.trials = 0

    def values(self, state: State, moves: list[int]) -> list[float]:
        """What each move is worth in points."""
        ratings = self.mind.judgement.rate(state, moves)
        values = ratings.copy()
        sensible = self.mind.sensible(state, moves, ratings)
        tried = shortlist = self._shortlist(ratings, sensible)
        surprise = [0.0] * len(moves)
        rounds = 0
        while len(tried) > 1 and not self.spent:
            leads = self.round(state, [moves[index] for index in tried])
            if len(leads) < (len(tried) if rounds else 2):
                break
            tried = tried[: len(leads)]
            rounds += 1
            noise = self.mind.noise * (1.0 + self.decisions / self.trials)
            trust = rounds / (rounds + noise / self.mind.doubt)
            for number, index in enumerate(tried):
                surprise[index] += leads[number] - ratings[index]
            # Only the gaps count, so the moves still in the running keep their mean value.
            common = sum([surprise[index] for index in tried]) / len(tried)
            shift = sum([values[index] - ratings[index] for index in tried]) / len(tried)
            for index in tried:
                values[index] = ratings[index] + shift + trust * (surprise[index] - common) / rounds
            floor = max([values[index] for index in tried]) - self.margin(trust)
            tried = [index for index in tried if values[index] >= floor]
        return _waste_last(sensible, _with_twins(shortlist, ratings, values))

    def round(self, state: State, moves: list[int]) -> list[float]:
        """Try each move in one world, until the search is `spent`."""
        world = state.imagine(state.actor, self.rng)
        luck = self.rng.fork()
        leads: list[float] = []
        for move in moves:
            lead = self._trial(world.clone(), move, luck.clone())
            if self.spent:
                break
            self.trials += 1
            leads.append(lead)
        return leads

    def margin(self, trust: float = 0.0) -> float:
        """How far a move may trail the best and still be tried."""
        return REACH * math.sqrt(self.mind.doubt * (1.0 - trust))

    def _shortlist(self, ratings: list[float], among: list[int]) -> list[int]:
        floor = max([ratings[index] for index in among]) - self.margin()
        best_first = sorted([(-ratings[index], index) for index in among])
        kept: list[int] = []
        for _, index in best_first:
            if ratings[index] < floor or len(kept) == WIDTH:
                break
            if not kept or ratings[kept[-1]] - ratings[index] > ALIKE:
                kept.append(index)
        return kept

    def _trial(self, state: State, move: int, luck: Rng) -> float:
        judgement, seat = self.mind.judgement, state.actor
        stage = judgement.stage(state)
        state.advance(move)
        while state.actor != OVER and judgement.stage(state) == stage:
            if state.actor == CHANCE:
                state.advance(state.random_move(luck))
                continue
            moves = state.legal_moves()
            if len(moves) > 1 and not self._may_rate():
                return 0.0
            state.advance(best_move(judgement, state, moves))
        return self.mind.lead(state, seat) if self._may_rate() else 0.0

    def _may_rate(self) -> bool:
        self.positions -= 1
        self.decisions += 1
        deadline = self.deadline if self.trials else self.halfway
        if self.positions < 0 or (self.timed and time.process_time() >= deadline):
            self.spent = True
        return not self.spent


def _with_twins(shortlist: list[int], ratings: list[float], values: list[float]) -> list[float]:
    """A move that was passed over as the twin of another shares that one's fortunes."""
    for tried in shortlist:
        for index, rating in enumerate(ratings):
            if index != tried and 0.0 <= ratings[tried] - rating <= ALIKE:
                values[index] = values[tried] - (ratings[tried] - rating)
    return values


def _waste_last(sensible: list[int], values: list[float]) -> list[float]:
    ceiling = max([values[index] for index in sensible]) - LEAST_WASTE
    capped = [min(value, ceiling) for value in values]
    for index in sensible:
        capped[index] = values[index]
    return capped


def best_move(judgement: Judgement, state: State, moves: list[int]) -> int:
    if len(moves) == 1:
        return moves[0]
    ratings = judgement.rate(state, moves)
    best = 0
    for index in range(1, len(moves)):
        if ratings[index] > ratings[best]:
            best = index
    return moves[best]


def win_shares(
    state: State, moves: list[int], rng: Rng, playouts: int, seconds: float
) -> list[float]:
    """Each move's share of wins over random playouts in resampled worlds.

    The moves are tried in whole rounds, until the playouts or the CPU seconds are used up.
    """
    seat = state.actor
    wins = [0.0] * len(moves)
    rounds = 0
    deadline = time.process_time() + seconds
    while rounds == 0 or (rounds * len(moves) < playouts and time.process_time() < deadline):
        world = state.imagine(seat, rng)
        for number, move in enumerate(moves):
            trial = world.clone()
            trial.advance(move)
            trial.play_out(rng)
            places = trial.places()
            if places[seat] == 1:
                wins[number] += 1.0 / places.count(1)
        rounds += 1
    return [total / rounds for total in wins]
