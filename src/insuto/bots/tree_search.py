"""The master's search of a tree over information sets. docs/library/bots.md describes it."""

from __future__ import annotations

import math
import sys
import time
from typing import Final

from insuto.bots.learned_values import Candidates, LearnedValues
from insuto.bots.trial import CHECKPOINTS, Trial
from insuto.kernel.rng import Rng
from insuto.kernel.state import State

MARGIN_DEVIATIONS: Final = 2.5
"""A move is dropped once it trails the best by this many standard deviations."""
TRUST: Final = 0.7
"""The share of a lasting disagreement between trials and network that the trials are right in."""
RIVAL_WAVERING: Final = 0.02
"""In spreads, the typical error with which the other seats judge their moves in a trial."""
UNSHARED_LUCK: Final = 2.0
"""Below the root, trials do not share their chance outcomes, so they vary this much more."""


class Reliability:
    """How far values and trials can be trusted at one kind of decision, in points squared."""

    def __init__(self, value_variance: float, trial_variance: float) -> None:
        self.value_variance: Final = value_variance
        self.trial_variance: Final = trial_variance

    def confidence(self, trials: float) -> float:
        """The weight that the mean of some trials deserves against the network's value."""
        return trials / (trials + self.trial_variance / self.value_variance)

    def error(self, trials: float) -> float:
        """The standard deviation of what further trials could still change in a value."""
        return TRUST * math.sqrt(self.value_variance * (1.0 - self.confidence(trials)))

    def noise(self, trials: float) -> float:
        """The standard deviation of a value's whole error, some of which no trial removes."""
        return math.sqrt(TRUST * self.value_variance * (1.0 - TRUST * self.confidence(trials)))


class MasterModel:
    def __init__(
        self,
        learned: LearnedValues,
        horizon: int,
        reliabilities: dict[str, Reliability],
        has_secrets: bool,
        wavering: float = RIVAL_WAVERING,
    ) -> None:
        self.learned: Final = learned
        self.horizon: Final = horizon
        """How many decisions a trial looks ahead."""
        self.reliabilities: Final = reliabilities
        """By kind of decision. The key `""` covers all other kinds."""
        self.has_secrets: Final = has_secrets
        self.wavering: Final = wavering

    def reliability(self, found: Candidates) -> Reliability:
        return self.reliabilities.get(found.choices.kind) or self.reliabilities[""]

    def rival_choice(self, found: Candidates, rng: Rng) -> int:
        """The rank of the move that another seat makes in a trial."""
        return softmax_choice(found.values, self.wavering * self.learned.spread, rng.fraction())


class Edges:
    """The candidates at one information set, and how the trials through each turned out."""

    def __init__(self, found: Candidates, reliability: Reliability) -> None:
        self.found: Final = found
        self.reliability: Final = reliability
        self.visits: Final = [0] * len(found.moves)
        self.surprises: Final = [0.0] * len(found.moves)
        """The sum of each move's results, less its value by the network."""

    def values(self) -> list[float]:
        visits = sum(self.visits)
        usual = sum(self.surprises) / max(1, visits)
        values = self.found.values.copy()
        for rank, count in enumerate(self.visits):
            if count:
                confidence = self.reliability.confidence(count / UNSHARED_LUCK)
                values[rank] += TRUST * confidence * (self.surprises[rank] / count - usual)
        return values

    def select(self, values: list[float]) -> int:
        """The move with the highest upper bound. The bounds widen as the visits add up."""
        boldness = self.reliability.confidence(sum(self.visits) / UNSHARED_LUCK)
        bounds = [
            value + 2.0 * boldness * self.reliability.error(self.visits[rank] / UNSHARED_LUCK)
            for rank, value in enumerate(values)
        ]
        return bounds.index(max(bounds))


class Node:
    """All that the searching seat has seen since the root."""

    def __init__(self) -> None:
        self.children: Final[dict[int, Node]] = {}
        self.edges: Final[dict[tuple[int, ...], Edges]] = {}
        """By the legal moves, since a seat also learns from the cards that it is shown."""

    def after(self, move: int) -> Node:
        if (child := self.children.get(move)) is None:
            child = self.children[move] = Node()
        return child


class TreeSearch:
    """Races the candidates at the root in rounds of trials, each round in one resampled world."""

    def __init__(self, model: MasterModel, rng: Rng, iterations: int, seconds: float) -> None:
        self.model: Final = model
        self.rng: Final = rng
        self.iterations = iterations
        """How many more decisions the trials may make."""
        self.deadline: Final = time.process_time() + seconds
        self.timed: Final = seconds < math.inf
        self.exhausted = False
        self.root: Final = Node()
        self.rounds = 0

    def values(self, state: State, found: Candidates, max_rounds: int = sys.maxsize) -> list[float]:
        """What each candidate is worth in points, by the network and the trials together."""
        priors, reliability = found.values, self.model.reliability(found)
        values, surprises = priors.copy(), [0.0] * len(priors)
        racing = [rank for _, rank in sorted([(-each, n) for n, each in enumerate(priors)])]
        while not self.exhausted and self.rounds < max_rounds:
            margin = MARGIN_DEVIATIONS * reliability.error(self.rounds)
            floor = max([values[rank] for rank in racing]) - margin
            racing = [rank for rank in racing if values[rank] >= floor]
            if len(racing) < 2:
                break
            leads = self.round(state, [found.moves[rank] for rank in racing])
            if len(leads) < (len(racing) if self.rounds else 2):
                break
            racing = racing[: len(leads)]
            self.rounds += 1
            for number, rank in enumerate(racing):
                surprises[rank] += leads[number] - priors[rank]
            # Only the differences matter, so the moves that are still racing keep their mean value.
            usual = sum([surprises[rank] for rank in racing]) / len(racing)
            shift = sum([values[rank] - priors[rank] for rank in racing]) / len(racing)
            weight = TRUST * reliability.confidence(self.rounds) / self.rounds
            for rank in racing:
                values[rank] = priors[rank] + shift + weight * (surprises[rank] - usual)
        return values

    def round(self, state: State, moves: list[int]) -> list[float]:
        """Try each move in one world with the same luck, until the search is `exhausted`."""
        world = state.determinize(state.actor, self.rng)
        chance, wavering = self.rng.fork(), self.rng.fork()
        leads: list[float] = []
        before = self.iterations
        for move in moves:
            lead = self._trial(world.clone(), move, chance.clone(), wavering.clone())
            if self.exhausted:
                break
            leads.append(lead)
        if self.iterations == before:  # Else moves that end the game in a tie would race for ever.
            self._may_go_on()
        return leads

    def _trial(self, state: State, move: int, chance: Rng, wavering: Rng) -> float:
        """Make a move and play on. The seat's own later moves are chosen and valued in the tree."""
        learned, seat, node = self.model.learned, state.actor, self.root
        trial = Trial(state, chance, self.model.horizon)
        path: list[tuple[Edges, int, float]] = []
        total, forgone = 0.0, 0.0
        while True:
            moves = trial.play(move)
            if not moves:
                lead = learned.lead(learned.forecast(state), seat) + forgone
                total += (CHECKPOINTS - trial.checkpoints) * lead
                break
            if not self._may_go_on():
                return 0.0
            if trial.reaches_checkpoint():
                total += learned.lead(learned.forecast(state), seat) + forgone
                if trial.checkpoints == CHECKPOINTS:
                    break
            for seen in trial.seen:
                node = node.after(seen)
            edges = self._edges(node, state, moves, seat)
            if state.actor == seat:
                values = edges.values()
                rank = edges.select(values)
                path.append((edges, rank, forgone + max(values) - values[rank]))
                forgone += max(values) - values[rank]  # Exploring is not held against the root.
            else:
                rank = self.model.rival_choice(edges.found, wavering)
            move = edges.found.moves[rank]
        lead = total / CHECKPOINTS
        for edges, rank, forgone in path:
            edges.visits[rank] += 1
            edges.surprises[rank] += lead - forgone - edges.found.values[rank]
        return lead

    def _edges(self, node: Node, state: State, moves: list[int], seat: int) -> Edges:
        key = tuple(moves)
        if (edges := node.edges.get(key)) is None:
            found = self.model.learned.candidates(state, moves)
            edges = Edges(found, self.model.reliability(found))
            # A rival's values rest on the cards of one world, so they serve no other.
            if state.actor == seat or not self.model.has_secrets:
                node.edges[key] = edges
        return edges

    def _may_go_on(self) -> bool:
        self.iterations -= 1
        if self.iterations < 0 or (self.timed and time.process_time() >= self.deadline):
            self.exhausted = True
        return not self.exhausted


def softmax(values: list[float], temperature: float) -> list[float]:
    best = max(values)
    weights = [math.exp((value - best) / temperature) for value in values]
    total = sum(weights)
    return [weight / total for weight in weights]


def softmax_choice(values: list[float], temperature: float, fraction: float) -> int:
    for rank, odds in enumerate(softmax(values, temperature)):
        fraction -= odds
        if fraction < 0.0:
            return rank
    return values.index(max(values))
