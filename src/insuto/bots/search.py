"""The expert's search, and flat Monte Carlo search for games that have no heuristics."""

from __future__ import annotations

import math
import time
from typing import Final

from insuto.kernel.interfaces.evaluator import Evaluator
from insuto.kernel.rng import Rng
from insuto.kernel.state import CHANCE, OVER, State

MAX_CANDIDATES: Final = 5
"""How many moves are tried out, at most."""
MARGIN_DEVIATIONS: Final = 2.0
"""A move is dropped once it trails the best by this many standard deviations."""
TIE_GAP: Final = 0.02
"""Ratings this close are treated as one move made in two ways."""
WIN_BONUS: Final = 3.0
"""What coming first is worth, in points, beyond the lead."""
MIN_PRUNED_GAP: Final = 0.1
"""A pruned move is valued at least this far below the best of the others."""
ANY_RULE: Final = "any"


class Calibration:
    """How reliable the ratings and the trials are at one kind of decision."""

    def __init__(self, scale: float, rating_variance: float, trial_variance: float) -> None:
        self.scale: Final = scale
        """The points that a gap of one between two close ratings turns out to be worth."""
        self.rating_variance: Final = rating_variance
        """The variance of a rating's error, in points."""
        self.trial_variance: Final = trial_variance
        """The variance that each decision adds to a trial."""

    def margin(self, confidence: float = 0.0) -> float:
        """How far a move may trail the best and still be tried. It narrows with `confidence`."""
        return MARGIN_DEVIATIONS * math.sqrt(self.rating_variance * (1.0 - confidence))


class ExpertModel:
    """The weights and statistics that training fitted for one game."""

    def __init__(
        self,
        evaluator: Evaluator,
        opponents: list[Evaluator],
        coefficients: dict[int, list[float]],
        calibrations: dict[str, Calibration],
    ) -> None:
        self.evaluator: Final = evaluator
        self.opponents: Final = opponents
        """Evaluators with perturbed weights, which play the other seats in trials."""
        self.coefficients: Final = coefficients
        """By stage, the points that each feature is worth."""
        self.calibrations: Final = calibrations
        """Keyed by the rule that calls for a decision. `ANY_RULE` covers all other rules."""

    def calibration(self, state: State) -> Calibration:
        return self.calibrations.get(state.rule()) or self.calibrations[ANY_RULE]

    def unpruned(self, state: State, moves: list[int], ratings: list[float]) -> list[int]:
        """Return the indices of the moves that are not wasted, or of all if every one is."""
        wasted = self.evaluator.wasted(state, moves, ratings)
        kept = [index for index, move in enumerate(moves) if move not in wasted]
        return kept or list(range(len(moves)))

    def forecast(self, state: State, seat: int) -> float:
        stage = self.evaluator.stage(state)
        if stage not in self.coefficients:
            stage = min([(abs(known - stage), known) for known in self.coefficients])[1]
        coefficients, points = self.coefficients[stage], 0.0
        for number, feature in enumerate(self.evaluator.features(state, seat)):
            points += coefficients[number] * feature
        return points


class Search:
    """Tries the best-rated moves in determinized worlds, each to the end of the stage.

    In a trial every seat plays its best-rated move. All the trials of a round share their chance
    outcomes and their opponents. Each round draws new opponents, since a stage with little chance
    would otherwise go the same way every time. A move's value starts as its rating, and moves
    towards the mean of its trials as they accumulate.
    """

    def __init__(self, model: ExpertModel, rng: Rng, iterations: int, seconds: float) -> None:
        self.model: Final = model
        self.rng: Final = rng
        self.iterations = iterations
        """How many more positions may be rated."""
        self.deadline: Final = time.process_time() + seconds
        self.halfway: Final = self.deadline - seconds / 2.0
        """A first trial that is not over by then leaves no time for a second to compare it with."""
        self.timed: Final = seconds < math.inf
        self.exhausted = False
        self.decisions = 0
        """How many decisions the trials have made."""
        self.trials = 0

    def values(self, state: State, moves: list[int]) -> list[float]:
        """What each move is worth in points. One that is too poor to try keeps its rating."""
        ratings = self.model.evaluator.rate(state, moves)
        unpruned = self.model.unpruned(state, moves, ratings)
        calibration = self.model.calibration(state)
        shortlist = _shortlist(ratings, unpruned, calibration.margin() / calibration.scale)
        top = ratings[shortlist[0]]
        priors = [top + (rating - top) * calibration.scale for rating in ratings]
        values = [min(rating, priors[index]) for index, rating in enumerate(ratings)]
        found = self._race(
            state,
            [moves[index] for index in shortlist],
            [priors[i] for i in shortlist],
            calibration,
        )
        for number, tried in enumerate(shortlist):
            for index, rating in enumerate(ratings):
                if 0.0 <= ratings[tried] - rating <= TIE_GAP:  # Tied moves share one result.
                    values[index] = found[number] - (ratings[tried] - rating)
        return _rank_pruned_last(unpruned, values)

    def _race(
        self, state: State, moves: list[int], priors: list[float], calibration: Calibration
    ) -> list[float]:
        """Correct the priors by rounds of trials, and drop each move that falls too far behind."""
        values, errors = priors.copy(), [0.0] * len(moves)
        tried = list(range(len(moves)))
        rounds = 0
        while len(tried) > 1 and not self.exhausted:
            leads = self.round(state, [moves[index] for index in tried])
            if len(leads) < (len(tried) if rounds else 2):
                break
            tried = tried[: len(leads)]
            rounds += 1
            trial_variance = calibration.trial_variance * (1.0 + self.decisions / self.trials)
            confidence = rounds / (rounds + trial_variance / calibration.rating_variance)
            for number, index in enumerate(tried):
                errors[index] += leads[number] - priors[index]
            # Only the differences matter, so the moves still in the running keep their mean value.
            mean_error = sum([errors[index] for index in tried]) / len(tried)
            shift = sum([values[index] - priors[index] for index in tried]) / len(tried)
            for index in tried:
                change = confidence * (errors[index] - mean_error) / rounds
                values[index] = priors[index] + shift + change
            floor = max([values[index] for index in tried]) - calibration.margin(confidence)
            tried = [index for index in tried if values[index] >= floor]
        return values

    def round(self, state: State, moves: list[int]) -> list[float]:
        """Try each move in one world, until the search is `exhausted`."""
        world = state.determinize(state.actor, self.rng)
        chance = self.rng.fork()
        opponents = self.model.opponents
        seats = [opponents[self.rng.below(len(opponents))] for _ in range(state.players)]
        seats[state.actor] = self.model.evaluator
        leads: list[float] = []
        for move in moves:
            lead = self._trial(world.clone(), move, seats, chance.clone())
            if self.exhausted:
                break
            self.trials += 1
            leads.append(lead)
        return leads

    def _trial(self, state: State, move: int, seats: list[Evaluator], chance: Rng) -> float:
        evaluator, seat = self.model.evaluator, state.actor
        stage = evaluator.stage(state)
        state.apply_unchecked(move)
        while state.actor != OVER and evaluator.stage(state) == stage:
            if state.actor == CHANCE:
                state.apply_unchecked(state.random_move(chance))
                continue
            moves = state.legal_moves()
            if len(moves) > 1 and not self._may_rate():
                return 0.0
            state.apply_unchecked(best_move(seats[state.actor], state, moves))
        return self._lead(state, seat) if self._may_rate() else 0.0

    def _lead(self, state: State, seat: int) -> float:
        """Estimate a seat's final lead over a point between the best and the mean opponent."""
        if state.actor == OVER:
            finals = [float(score) for score in state.scores()]
            finals[seat] += WIN_BONUS if state.places()[seat] == 1 else 0.0
        else:
            seats = range(state.players)
            finals = [
                self.model.forecast(state, each) if self._in_time() else 0.0 for each in seats
            ]
        own = finals.pop(seat)
        return own - (max(finals) + sum(finals) / len(finals)) / 2.0 if finals else own

    def _may_rate(self) -> bool:
        self.iterations -= 1
        self.decisions += 1
        self.exhausted = self.exhausted or self.iterations < 0
        return self._in_time()

    def _in_time(self) -> bool:
        deadline = self.deadline if self.trials else self.halfway
        if self.timed and time.process_time() >= deadline:
            self.exhausted = True
        return not self.exhausted


def _shortlist(ratings: list[float], among: list[int], margin: float) -> list[int]:
    """Return the indices of the best few ratings, best first, with one for each set of ties."""
    floor = max([ratings[index] for index in among]) - margin
    kept: list[int] = []
    for _, index in sorted([(-ratings[index], index) for index in among]):
        if ratings[index] < floor or len(kept) == MAX_CANDIDATES:
            break
        if not kept or ratings[kept[-1]] - ratings[index] > TIE_GAP:
            kept.append(index)
    return kept


def _rank_pruned_last(unpruned: list[int], values: list[float]) -> list[float]:
    ceiling = max([values[index] for index in unpruned]) - MIN_PRUNED_GAP
    capped = [min(value, ceiling) for value in values]
    for index in unpruned:
        capped[index] = values[index]
    return capped


def best_move(evaluator: Evaluator, state: State, moves: list[int]) -> int:
    if len(moves) == 1:
        return moves[0]
    ratings = evaluator.rate(state, moves)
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
        world = state.determinize(seat, rng)
        for number, move in enumerate(moves):
            trial = world.clone()
            trial.apply_unchecked(move)
            trial.play_out(rng)
            places = trial.places()
            if places[seat] == 1:
                wins[number] += 1.0 / places.count(1)
        rounds += 1
    return [total / rounds for total in wins]
