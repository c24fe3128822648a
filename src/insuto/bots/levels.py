"""The bots' levels."""

from __future__ import annotations

import math
import operator
import random
import sys
import time

from insuto.bots import master_model
from insuto.bots.deepening import deepened_values
from insuto.bots.expert_model import model_of
from insuto.bots.prejudices import prejudiced
from insuto.bots.search import Search, win_shares
from insuto.kernel.errors import Problem, quote
from insuto.kernel.rng import Rng
from insuto.kernel.state import State

DEFAULT_SECONDS = 0.2
SEARCH_SHARE = 0.9
"""The search stops at this share of its time, which leaves room to finish the last rating."""
POINTS_FOR_A_WIN = 10.0


class Bot:
    """Plays at random. The other levels change how `pick` chooses."""

    def __init__(self, seed: int | None, seconds: float, iterations: int) -> None:
        self.rng = random.Random(seed)
        self.seconds = seconds
        self.iterations = iterations

    def choose(self, state: State) -> int:
        """A legal move for the seat to act. Hand it a resample, never the real state."""
        if state.actor < 0:
            raise Problem("no-seat-to-act")
        moves = state.legal_moves()
        return moves[0] if len(moves) == 1 else self.pick(state, moves)

    def pick(self, state: State, moves: list[int]) -> int:
        return self.rng.choice(moves)


class Normal(Bot):
    """Takes the move that the game rates highest, or searches if the game rates none."""

    misjudgement = 1e-6
    """The typical error, in points, added to each rating. Here it only breaks ties."""

    def pick(self, state: State, moves: list[int]) -> int:
        ratings = self.rate(state, moves)
        if ratings is None:
            shares = win_shares(state, moves, Rng(self.rng), self.iterations, self.seconds)
            ratings = [POINTS_FOR_A_WIN * share for share in shares]
        noisy = [self.rng.gauss(rating, self.misjudgement) for rating in ratings]
        return moves[noisy.index(max(noisy))]

    def rate(self, state: State, moves: list[int]) -> list[float] | None:
        return state.ratings(moves)


class Easy(Normal):
    """Plays as `Normal` does but misjudges by a few points, as a beginner would."""

    misjudgement = 1.8


class Casual(Normal):
    """Overrates some things and underrates others all game long, and muddles close calls."""

    misjudgement = 0.35
    trained = False

    def __init__(self, seed: int | None, seconds: float, iterations: int) -> None:
        super().__init__(seed, seconds, iterations)
        self.character = str(self.rng.getrandbits(32))
        """Decides its prejudices."""

    def rate(self, state: State, moves: list[int]) -> list[float] | None:
        evaluator = prejudiced(state.setup.game, self.trained, self.character)
        return evaluator.rate(state, moves) if evaluator else state.ratings(moves)


class Seasoned(Casual):
    """Knows what the expert knows, but has prejudices of its own and never looks ahead."""

    misjudgement = Normal.misjudgement
    trained = True


class Expert(Normal):
    """Rates moves by weights fitted in self-play, and tries out the best of them."""

    def pick(self, state: State, moves: list[int]) -> int:
        started = time.process_time()  # A first move pays for reading the weights.
        if (model := model_of(state.setup.game, state.players)) is None:
            return super().pick(state, moves)
        seconds = self.seconds * SEARCH_SHARE - (time.process_time() - started)
        search = Search(model, Rng(self.rng), self.iterations, seconds)
        values = search.values(state, moves)
        return moves[values.index(max(values))]


class Master(Expert):
    """Values moves with networks learned in self-play, and searches a tree with them."""

    def pick(self, state: State, moves: list[int]) -> int:
        started = time.process_time()
        if (model := master_model.model_of(state.setup)) is None:
            return super().pick(state, moves)
        found = model.learned.candidates(state, moves)
        seconds = self.seconds * SEARCH_SHARE - (time.process_time() - started)
        values = deepened_values(model, state, found, Rng(self.rng), self.iterations, seconds)
        return found.moves[values.index(max(values))]


LEVELS: dict[str, type[Bot]] = {
    "random": Bot,
    "easy": Easy,
    "casual": Casual,
    "normal": Normal,
    "seasoned": Seasoned,
    "expert": Expert,
    "master": Master,
}


def bot(
    level: str, seed: int | None = None, seconds: float | None = None, iterations: int | None = None
) -> Bot:
    """Make a bot. Where it searches, `seconds` of CPU time or `iterations` limit each move."""
    if level not in LEVELS:
        raise Problem("unknown-bot", given=quote(level), choices=list(LEVELS))
    for name, limit in (("seconds", seconds), ("iterations", iterations)):
        if limit is not None and not 0 < limit < math.inf:
            raise Problem("not-positive", name=name, given=quote(limit))
    if seconds is None:
        seconds = DEFAULT_SECONDS if iterations is None else math.inf
    return LEVELS[level](
        None if seed is None else operator.index(seed),
        float(seconds),
        sys.maxsize if iterations is None else int(iterations),
    )
