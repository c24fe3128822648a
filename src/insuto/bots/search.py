"""The expert's search, and flat Monte Carlo search for games that have no rules of thumb."""

from __future__ import annotations

import math
import time
from typing import Final

from insuto.kernel.interfaces.evaluator import Evaluator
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
ANY_RULE: Final = "any"


class Trust:
    """How far the ratings and the trials can be believed at one kind of decision."""

    def __init__(self, scale: float, doubt: float, noise: float) -> None:
        self.scale: Final = scale
        """The points that a gap of one between two close ratings turns out to be worth."""
        self.doubt: Final = doubt
        """The variance of a rating's error, in points."""
        self.noise: Final = noise
        """The variance that each decision adds to a trial."""

    def margin(self, settled: float = 0.0) -> float:
        """How far a move may trail the best and still be tried, with some of the doubt settled."""
        return REACH * math.sqrt(self.doubt * (1.0 - settled))


class ExpertModel:
    """All that training found out about one game."""

    def __init__(
        self,
        evaluator: Evaluator,
        rivals: list[Evaluator],
        worth: dict[int, list[float]],
        trusts: dict[str, Trust],
    ) -> None:
        self.evaluator: Final = evaluator
        self.rivals: Final = rivals
        """The ways in which the other seats might think."""
        self.worth: Final = worth
        """By stage, the points that each feature is worth."""
        self.trusts: Final = trusts
        """By the rule that calls for a decision, or else under `ANY_RULE`."""

    def trust(self, state: State) -> Trust:
        return self.trusts.get(state.rule()) or self.trusts[ANY_RULE]

    def sensible(self, state: State, moves: list[int], ratings: list[float]) -> list[int]:
        """The places in `moves` of those that are no waste, or of all if every one is."""
        wasted = self.evaluator.wasted(state, moves, ratings)
        kept = [index for index, move in enumerate(moves) if move not in wasted]
        return kept or list(range(len(moves)))

    def forecast(self, state: State, seat: int) -> float:
        stage = self.evaluator.stage(state)
        if stage not in self.worth:
            stage = min([(abs(known - stage), known) for known in self.worth])[1]
        worth, points = self.worth[stage], 0.0
        for number, feature in enumerate(self.evaluator.features(state, seat)):
            points += worth[number] * feature
        return points


class Search:
    """Tries the best-rated moves in resampled worlds, each to the end of the stage.

    Every seat then follows its ratings, and all the moves of a round meet the same luck and the
    same rivals. Each round has new rivals: without them, a stage with little luck would play out
    one way every time, and more trials would tell nothing more. A move's value starts as its
    rating, and gives way to the trials as their noise averages out.
    """

    def __init__(self, model: ExpertModel, rng: Rng, positions: int, seconds: float) -> None:
        self.model: Final = model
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
        """What each move is worth in points. One that is too poor to try keeps its rating."""
        ratings = self.model.evaluator.rate(state, moves)
        sensible, trust = self.model.sensible(state, moves, ratings), self.model.trust(state)
        shortlist = _shortlist(ratings, sensible, trust.margin() / trust.scale)
        top = ratings[shortlist[0]]
        guesses = [top + (rating - top) * trust.scale for rating in ratings]
        values = [min(rating, guesses[index]) for index, rating in enumerate(ratings)]
        found = self._race(
            state, [moves[index] for index in shortlist], [guesses[i] for i in shortlist], trust
        )
        for number, tried in enumerate(shortlist):
            for index, rating in enumerate(ratings):
                if 0.0 <= ratings[tried] - rating <= ALIKE:  # A twin shares its fortunes.
                    values[index] = found[number] - (ratings[tried] - rating)
        return _waste_last(sensible, values)

    def _race(
        self, state: State, moves: list[int], guesses: list[float], trust: Trust
    ) -> list[float]:
        """Correct the guesses by rounds of trials, and drop each move once it is out of reach."""
        values, surprise = guesses.copy(), [0.0] * len(moves)
        tried = list(range(len(moves)))
        rounds = 0
        while len(tried) > 1 and not self.spent:
            leads = self.round(state, [moves[index] for index in tried])
            if len(leads) < (len(tried) if rounds else 2):
                break
            tried = tried[: len(leads)]
            rounds += 1
            noise = trust.noise * (1.0 + self.decisions / self.trials)
            settled = rounds / (rounds + noise / trust.doubt)
            for number, index in enumerate(tried):
                surprise[index] += leads[number] - guesses[index]
            # Only the gaps count, so the moves still in the running keep their mean value.
            common = sum([surprise[index] for index in tried]) / len(tried)
            shift = sum([values[index] - guesses[index] for index in tried]) / len(tried)
            for index in tried:
                change = settled * (surprise[index] - common) / rounds
                values[index] = guesses[index] + shift + change
            floor = max([values[index] for index in tried]) - trust.margin(settled)
            tried = [index for index in tried if values[index] >= floor]
        return values

    def round(self, state: State, moves: list[int]) -> list[float]:
        """Try each move in one world, until the search is `spent`."""
        world = state.determinize(state.actor, self.rng)
        luck = self.rng.fork()
        rivals = self.model.rivals
        seats = [rivals[self.rng.below(len(rivals))] for _ in range(state.players)]
        seats[state.actor] = self.model.evaluator
        leads: list[float] = []
        for move in moves:
            lead = self._trial(world.clone(), move, seats, luck.clone())
            if self.spent:
                break
            self.trials += 1
            leads.append(lead)
        return leads

    def _trial(self, state: State, move: int, seats: list[Evaluator], luck: Rng) -> float:
        evaluator, seat = self.model.evaluator, state.actor
        stage = evaluator.stage(state)
        state.apply_unchecked(move)
        while state.actor != OVER and evaluator.stage(state) == stage:
            if state.actor == CHANCE:
                state.apply_unchecked(state.random_move(luck))
                continue
            moves = state.legal_moves()
            if len(moves) > 1 and not self._may_rate():
                return 0.0
            state.apply_unchecked(best_move(seats[state.actor], state, moves))
        return self._lead(state, seat) if self._may_rate() else 0.0

    def _lead(self, state: State, seat: int) -> float:
        """How far a seat is likely to end ahead: of the best rival, and of the mean one."""
        if state.actor == OVER:
            finals = [float(score) for score in state.scores()]
            finals[seat] += WIN if state.places()[seat] == 1 else 0.0
        else:
            seats = range(state.players)
            finals = [
                self.model.forecast(state, each) if self._in_time() else 0.0 for each in seats
            ]
        own = finals.pop(seat)
        return own - (max(finals) + sum(finals) / len(finals)) / 2.0 if finals else own

    def _may_rate(self) -> bool:
        self.positions -= 1
        self.decisions += 1
        self.spent = self.spent or self.positions < 0
        return self._in_time()

    def _in_time(self) -> bool:
        deadline = self.deadline if self.trials else self.halfway
        if self.timed and time.process_time() >= deadline:
            self.spent = True
        return not self.spent


def _shortlist(ratings: list[float], among: list[int], reach: float) -> list[int]:
    """The places of the best few ratings, best first, with one for each set of twins."""
    floor = max([ratings[index] for index in among]) - reach
    kept: list[int] = []
    for _, index in sorted([(-ratings[index], index) for index in among]):
        if ratings[index] < floor or len(kept) == WIDTH:
            break
        if not kept or ratings[kept[-1]] - ratings[index] > ALIKE:
            kept.append(index)
    return kept


def _waste_last(sensible: list[int], values: list[float]) -> list[float]:
    ceiling = max([values[index] for index in sensible]) - LEAST_WASTE
    capped = [min(value, ceiling) for value in values]
    for index in sensible:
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
