"""Fits the master's networks to played games. All values here are in spreads."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy
from numpy.typing import NDArray

from insuto.bots.learned_values import RIVAL_SOFTNESS
from insuto.lab.training.league import PlayedGame
from insuto.lab.training.networks import Basis, Bytes, Floats, Model

Indices = NDArray[numpy.intp]

FORECAST_BATCH, MOVE_BATCH = 256, 384
FORECAST_RATE, MOVE_RATE = 1e-3, 1e-3
MIN_CHOICES = 100
"""A kind of decision gets a network once this many are met in one generation."""
MAX_SURPRISE = 1.5
"""A larger error, such as a bankruptcy's, counts as this large when moves are fitted."""
MIN_DOUBT = 0.04
"""A move teaches almost nothing if the odds of making any other were below this."""


@dataclass
class Decisions:
    """The learner's decisions of one kind. Arrays by move have `counts` entries for each."""

    sizes: list[int]
    steps: Indices
    seats: Indices
    counts: Indices
    move_inputs: Bytes
    gaps: Floats
    surprises: Floats
    """By move: 1 if it was made, less the odds that it had."""


class Batch:
    """Some games as arrays. A row is one seat at one step."""

    def __init__(self, games: Sequence[PlayedGame], spread: float) -> None:
        self.seat_sizes = next(game.sizes[""] for game in games if game.sizes)
        inputs = numpy.frombuffer(b"".join(game.seat_inputs for game in games), numpy.uint8)
        self.seat_inputs = inputs.reshape(-1, len(self.seat_sizes))
        self.points = _floats([each for game in games for each in game.points]) / spread
        self.finals = [_floats(game.finals) / spread for game in games]
        self.lengths = [game.steps for game in games]
        self.players = numpy.repeat([game.players for game in games], self.lengths)
        self.first_rows = self.players.cumsum() - self.players
        self.decisions = {
            kind: self._decisions(games, kind)
            for kind in sorted({kind for game in games for kind in game.choices})
        }

    def _decisions(self, games: Sequence[PlayedGame], kind: str) -> Decisions:
        steps, choices, first = [], [], 0
        for game in games:
            for choice in game.choices.get(kind, ()):
                if choice.odds[choice.chosen] < 1 - MIN_DOUBT:
                    steps.append(first + choice.step)
                    choices.append(choice)
            first += game.steps
        sizes = next(game.sizes[kind] for game in games if kind in game.sizes)
        inputs = b"".join(each for choice in choices for each in choice.move_inputs)
        surprises = [(rank == c.chosen) - odds for c in choices for rank, odds in enumerate(c.odds)]
        return Decisions(
            sizes,
            numpy.array(steps, numpy.intp),
            numpy.array([choice.seat for choice in choices], numpy.intp),
            numpy.array([len(choice.odds) for choice in choices], numpy.intp),
            numpy.frombuffer(inputs, numpy.uint8).reshape(-1, len(sizes)),
            _floats([gap for choice in choices for gap in choice.gaps]),
            _floats(surprises),
        )


class Learner:
    """The forecasts learn by TD(λ). A move learns how much better than forecast it turned out."""

    def __init__(
        self, first: Batch, width: int, forecast_horizon: int, horizon: int, seed: int
    ) -> None:
        self.rng = numpy.random.default_rng(seed)
        self.width = width
        self.forecast_decay, self.move_decay = 1 - 1 / forecast_horizon, 1 - 1 / horizon
        """TD(λ)'s λ. Moves are judged sooner, since later luck would drown their effect."""
        self.seat_basis = Basis(first.seat_sizes, first.seat_inputs[::7])
        self.forecaster = Model([self.seat_basis], 2 * width, self.rng)
        self.moves: dict[str, Model] = {}

    def learn(self, batch: Batch, pace: float) -> None:
        """Pass over a batch once, at this share of the full learning rates."""
        columns = self.seat_basis.columns(batch.seat_inputs)
        model = self.forecaster
        hidden = model.hidden(columns @ model.weights[0])
        forecasts = _centred(batch.points + hidden @ model.weights[-2], batch.players)
        self._fit_forecasts(batch, columns, _returns(batch, forecasts, self.forecast_decay), pace)
        returns = _returns(batch, forecasts, self.move_decay)
        for kind, decisions in batch.decisions.items():
            if kind not in self.moves and len(decisions.steps) >= MIN_CHOICES:
                bases = [self.seat_basis, Basis(decisions.sizes, decisions.move_inputs)]
                self.moves[kind] = Model(bases, self.width, self.rng)
            if kind in self.moves and len(decisions.steps):
                gains = _leads(batch, returns, decisions) - _leads(batch, forecasts, decisions)
                rows = batch.first_rows[decisions.steps] + decisions.seats
                self._fit_moves(self.moves[kind], decisions, columns[rows], gains, pace)

    def _fit_forecasts(self, batch: Batch, columns: Floats, returns: Floats, pace: float) -> None:
        model = self.forecaster
        # Neighbouring steps are much alike, so half of them serve.
        order = self.rng.permutation(len(batch.players))[: max(1, len(batch.players) // 2)]
        for steps in numpy.array_split(order, max(1, len(order) // FORECAST_BATCH)):
            players = batch.players[steps]
            rows = _runs(batch.first_rows[steps], players)
            inputs = columns[rows]
            hidden = model.hidden(inputs @ model.weights[0])
            forecasts = _centred(batch.points[rows] + hidden @ model.weights[-2], players)
            errors = forecasts - returns[rows]
            layer = model.back(hidden, errors)
            model.step([inputs.T @ layer, layer.sum(axis=0), errors @ hidden], FORECAST_RATE * pace)

    def _fit_moves(
        self, model: Model, decisions: Decisions, columns: Floats, gains: Floats, pace: float
    ) -> None:
        """Fit each gain by the value of the move made, less the mean value of those on offer."""
        first_moves = decisions.counts.cumsum() - decisions.counts
        order = self.rng.permutation(len(gains))
        for some in numpy.array_split(order, max(1, len(order) // MOVE_BATCH)):
            counts = decisions.counts[some]
            moves, starts = _runs(first_moves[some], counts), counts.cumsum() - counts
            seat_inputs = columns[some]
            move_inputs = model.bases[1].columns(decisions.move_inputs[moves])
            gaps, surprises = decisions.gaps[moves], decisions.surprises[moves]
            layer = (seat_inputs @ model.weights[0]).repeat(counts, axis=0)
            hidden = model.hidden(layer + move_inputs @ model.weights[1])
            values = hidden @ model.weights[-2] - model.weights[-1] * gaps
            misses = numpy.add.reduceat(values * surprises, starts) - gains[some]
            errors = misses.clip(-MAX_SURPRISE, MAX_SURPRISE).repeat(counts) * surprises
            layer = model.back(hidden, errors)
            gradients = [
                seat_inputs.T @ numpy.add.reduceat(layer, starts),
                move_inputs.T @ layer,
                layer.sum(axis=0),
                errors @ hidden,
                -errors[None, :] @ gaps,
            ]
            model.step(gradients, MOVE_RATE * pace * min(1.0, len(some) / MOVE_BATCH) ** 0.5)

    def export(self, share: float) -> dict[str, Any]:
        """Move the running means this share of the way to the weights, and write them out."""
        for model in [self.forecaster, *self.moves.values()]:
            model.update_mean(share)
        moves = {kind: model.export() for kind, model in self.moves.items()}
        return {"forecast": self.forecaster.export(), "moves": moves}


def _returns(batch: Batch, forecasts: Floats, decay: float) -> Floats:
    """For each row, the mean of the forecasts that follow it, the nearest counting most."""
    ahead = numpy.arange(max(batch.lengths) + 1)
    distances = ahead[None, :] - ahead[:, None]
    fading = numpy.where(distances >= 0, decay ** abs(distances), 0).astype(numpy.float32)
    fading[fading < 1e-6] = 0
    returns, start = [], 0
    for steps, finals in zip(batch.lengths, batch.finals, strict=True):
        players = len(finals)
        own = forecasts[start : start + steps * players].reshape(steps, players)
        changes = numpy.diff(own, axis=0, append=[finals - finals.mean() * (players > 1)])
        returns.append((own + fading[:steps, :steps] @ changes).ravel())
        start += steps * players
    return numpy.concatenate(returns)


def _floats(values: Sequence[float]) -> Floats:
    return numpy.array(values, numpy.float32)


def _runs(starts: Indices, counts: Indices) -> Indices:
    """The indices of some runs, one run after another."""
    runs: Indices = (starts - counts.cumsum() + counts).repeat(counts) + numpy.arange(counts.sum())
    return runs


def _centred(rows: Floats, players: Indices) -> Floats:
    """Each seat's figure less the mean of its step. Someone playing alone keeps theirs."""
    means = numpy.add.reduceat(rows, players.cumsum() - players) / players * (players > 1)
    centred: Floats = rows - means.astype(numpy.float32).repeat(players)
    return centred


def _leads(batch: Batch, finals: Floats, decisions: Decisions) -> Floats:
    """`LearnedValues.lead` for the actor of each decision."""
    own: Floats = finals[batch.first_rows[decisions.steps] + decisions.seats]
    if batch.players.max() == 1:
        return own
    weights = numpy.exp(finals.astype(numpy.float64) / RIVAL_SOFTNESS)
    rivals = numpy.add.reduceat(weights, batch.first_rows)[decisions.steps]
    rivals -= weights[batch.first_rows[decisions.steps] + decisions.seats]
    leads: Floats = own - RIVAL_SOFTNESS * numpy.log(rivals.clip(1e-12)).astype(numpy.float32)
    return leads
