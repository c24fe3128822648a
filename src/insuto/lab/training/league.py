"""Plays the games that the master learns from, among its past selves and some odd opponents."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from insuto.bots import expert_model
from insuto.bots.learned_values import Candidates, LearnedValues
from insuto.bots.master_model import Networks, encoder_of
from insuto.bots.search import best_move
from insuto.bots.tree_search import softmax, softmax_choice
from insuto.kernel.game import Setup
from insuto.kernel.interfaces.encoder import Inputs
from insuto.kernel.interfaces.evaluator import Evaluator
from insuto.kernel.rng import Rng
from insuto.kernel.state import CHANCE, OVER, State

Fitted = Mapping[str, Any]
"""The content of a weight file."""

WILD_MOVES = 0.03
"""The share of the learner's moves that are picked from the shortlist at random."""
LEARNER_SHARE = 0.6
"""How many of the seats after the first the learner takes."""
PAST_SHARE, ODD_SHARE = 0.3, 0.3
"""Of the other seats, those of a past self and of an odd opponent. The expert has the rest."""


@dataclass
class Choice:
    """One of the learner's decisions."""

    step: int
    seat: int
    move_inputs: list[bytes]
    gaps: list[float]
    odds: list[float]
    chosen: int


@dataclass
class PlayedGame:
    """A step is a decision of any seat. Lists by step have an entry for each seat in turn."""

    players: int
    seat_inputs: bytearray = field(default_factory=bytearray)
    points: list[float] = field(default_factory=list)
    finals: list[float] = field(default_factory=list)
    choices: dict[str, list[Choice]] = field(default_factory=lambda: defaultdict(list))
    sizes: dict[str, list[int]] = field(default_factory=dict)
    """Those of the inputs, for a seat (under `""`) and for a move of each kind."""

    @property
    def steps(self) -> int:
        return len(self.points) // self.players

    def add_step(self, learned: LearnedValues, state: State, found: Candidates | None) -> None:
        for seat in range(self.players):
            if found and seat == state.actor:
                inputs = found.seat_inputs
            else:
                learned.encoder.write_seat(state, seat, inputs := Inputs())
            self.seat_inputs += bytes(inputs.values)
            self.points.append(learned.encoder.points(state, seat))


class League:
    """The last of `generations` is the learner. It explores at a `temperature`, in points."""

    def __init__(self, generations: Sequence[Fitted], temperature: float) -> None:
        self.networks = [Networks(fitted) for fitted in generations]
        self.temperature = temperature

    def play(self, setup: Setup, rng: random.Random) -> PlayedGame:
        state, chance, encoder = setup.start(), Rng(rng), encoder_of(setup)
        learner, game = self.networks[-1].over(encoder), PlayedGame(setup.players)
        seats = [learner, *(self._opponent(setup, learner, rng) for _ in range(setup.players - 1))]
        rng.shuffle(seats)
        while (seat := state.actor) != OVER:
            if seat == CHANCE:
                move = state.random_move(chance)
            elif len(moves := state.legal_moves()) == 1:
                move = moves[0]
            elif isinstance(player := seats[seat], Evaluator):
                move = best_move(player, state, moves)
                game.add_step(learner, state, None)
            else:
                found = player.candidates(state, moves)
                several = len(found.moves) > 1
                rank = found.best()
                if several and player is learner:
                    rank = self._explore(game, learner, state, found, rng)
                game.add_step(learner, state, found if several else None)
                move = found.moves[rank]
            state.apply_unchecked(move)
        game.finals = learner.forecast(state)
        return game

    def _opponent(
        self, setup: Setup, learner: LearnedValues, rng: random.Random
    ) -> LearnedValues | Evaluator:
        if rng.random() < LEARNER_SHARE:
            return learner
        expert, kind = expert_model.model_of(setup.game, setup.players), rng.random()
        if expert is None or kind < PAST_SHARE:
            return rng.choice(self.networks).over(learner.encoder)
        return rng.choice(expert.opponents) if kind < PAST_SHARE + ODD_SHARE else expert.evaluator

    def _explore(
        self,
        game: PlayedGame,
        learner: LearnedValues,
        state: State,
        found: Candidates,
        rng: random.Random,
    ) -> int:
        """Pick a move, mostly a good one, and record the decision."""
        kind, count = found.choices.kind, len(found.moves)
        if kind not in game.sizes:
            sized = Candidates(found.choices, found.indices[:1])
            learner.value(state, sized, sizing=True)
            game.sizes |= {"": sized.seat_inputs.sizes, kind: sized.move_inputs[0].sizes}
        if rng.random() < WILD_MOVES:
            rank = rng.randrange(count)
        else:
            rank = softmax_choice(found.values, self.temperature, rng.random())
        odds = [
            WILD_MOVES / count + (1 - WILD_MOVES) * each
            for each in softmax(found.values, self.temperature)
        ]
        inputs = [bytes(each.values) for each in found.move_inputs]
        game.choices[kind].append(Choice(game.steps, state.actor, inputs, found.gaps, odds, rank))
        return rank
