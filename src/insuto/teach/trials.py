"""Plays moves on as the master's trials do, and notes what each seat holds along the way."""

from __future__ import annotations

import random
import time
from collections.abc import Iterator
from typing import NamedTuple

from insuto.bots import expert_model
from insuto.bots.tree_search import MasterModel
from insuto.bots.trial import CHECKPOINTS, Trial
from insuto.kernel.rng import Rng
from insuto.kernel.state import State
from insuto.teach.errors import coach_of

SEED = 2
"""Not a search's seed, so these trials are not the ones that ranked the moves."""
MAX_ROUNDS = 10


class Checkpoint(NamedTuple):
    """One moment of a trial. The lists are by seat."""

    holdings: list[dict[str, float]]
    finals: list[float]
    """The master's forecast of the final scores."""
    lead: float
    """The forecast lead of the seat whose move is tried."""
    state: State


class Trials:
    def __init__(self, model: MasterModel, state: State) -> None:
        self.model, self.state = model, state
        self.coach = coach_of(state.setup.game)
        self.decisions = 0
        expert = expert_model.model_of(state.setup.game, state.players)
        self.stage = expert.evaluator.stage if expert and self.coach.trials_end_with_stage else None
        self.checkpoints = 1 if self.stage else CHECKPOINTS
        """How many there are in each trial."""

    def of(self, moves: list[int], decisions: int, deadline: float) -> list[list[Checkpoint]]:
        """Each move's checkpoints. Those in the same place of each list met the same luck."""
        rng = Rng(random.Random(SEED))
        found: list[list[Checkpoint]] = [[] for _ in moves]
        for _ in range(MAX_ROUNDS):
            if self.decisions >= decisions or time.process_time() >= deadline:
                break
            world = self.state.determinize(self.state.actor, rng)
            chance, wavering = rng.fork(), rng.fork()
            for checkpoints, move in zip(found, moves, strict=True):
                checkpoints += self._trial(world.clone(), move, chance.clone(), wavering.clone())
        return found

    def _trial(self, state: State, move: int, chance: Rng, wavering: Rng) -> Iterator[Checkpoint]:
        trial, reached = Trial(state, chance, self.model.horizon), 0
        first_stage = self.stage(state) if self.stage else None
        while moves := trial.play(move):
            if self.stage(state) != first_stage if self.stage else trial.reaches_checkpoint():
                yield self._checkpoint(state)
                reached += 1
                if reached == self.checkpoints:
                    return
            self.decisions += 1
            found = self.model.learned.candidates(state, moves)
            own = state.actor == trial.seat
            move = found.moves[found.best() if own else self.model.rival_choice(found, wavering)]
        yield from [self._checkpoint(state)] * (self.checkpoints - reached)

    def _checkpoint(self, state: State) -> Checkpoint:
        holdings = [
            {each.key: each.amount for each in self.coach.holdings(state, seat)}
            for seat in range(state.players)
        ]
        finals = self.model.learned.forecast(state)
        lead = self.model.learned.lead(finals, self.state.actor)
        return Checkpoint(holdings, finals, lead, state.clone())
