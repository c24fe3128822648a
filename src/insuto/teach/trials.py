"""Plays moves on as the master's trials do, and notes what each seat holds along the way."""

from __future__ import annotations

import random
import time
from collections.abc import Iterator
from typing import NamedTuple

from insuto.bots import expert_model
from insuto.bots.tree_search import CHECKPOINTS, RIVAL_WAVERING, MasterModel, softmax_choice
from insuto.kernel.rng import Rng
from insuto.kernel.state import CHANCE, OVER, State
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
        """As in the search, the decisions that finish the seat's turn are not counted."""
        learned, seat = self.model.learned, state.actor
        stride = max(1, self.model.horizon // CHECKPOINTS)
        first_stage = self.stage(state) if self.stage else None
        own_turn, made, checked = True, 0, 0
        while True:
            state.apply_unchecked(move)
            if state.actor == CHANCE:
                move = state.random_move(chance)
                continue
            if state.actor == OVER:
                yield from [self._checkpoint(state)] * (self.checkpoints - checked)
                return
            own_turn = own_turn and state.actor == seat and not state.starts_turn()
            move, *others = state.legal_moves()
            if not others:
                continue
            due = self.stage(state) != first_stage if self.stage else made == stride * (checked + 1)
            if due:
                yield self._checkpoint(state)
                checked += 1
                if checked == self.checkpoints:
                    return
            self.decisions += 1
            made += not own_turn
            found = learned.candidates(state, [move, *others])
            if state.actor == seat:
                move = found.moves[found.best()]
            else:
                temperature = RIVAL_WAVERING * learned.spread
                move = found.moves[softmax_choice(found.values, temperature, wavering.fraction())]

    def _checkpoint(self, state: State) -> Checkpoint:
        holdings = [
            {each.key: each.amount for each in self.coach.holdings(state, seat)}
            for seat in range(state.players)
        ]
        finals = self.model.learned.forecast(state)
        lead = self.model.learned.lead(finals, self.state.actor)
        return Checkpoint(holdings, finals, lead, state.clone())
