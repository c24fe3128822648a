"""A numbered series of games among the same bots. Each depends on the seed and its number alone."""

from __future__ import annotations

import hashlib
import json
import math
import random
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property

import insuto
from insuto.bots import bot
from insuto.bots.custom.loader import OwnBot
from insuto.bots.custom.process import Fault, audition, invited
from insuto.kernel import registry
from insuto.kernel.errors import Problem, quote
from insuto.kernel.state import CHANCE, OVER, State, places_by
from insuto.lab.matches.shared_luck import Luck

USUAL_TIMEOUT = 10.0
STAND_IN = "random"

Player = Callable[[State], tuple[int, float]]
"""Asks a bot about a resample of a state. Gives its move, and the CPU seconds that it took."""


@dataclass(frozen=True)
class Forfeit:
    entrant: int
    kind: str
    detail: str
    after: int
    """How many moves had been made."""


@dataclass(frozen=True)
class Outcome:
    """One game. Its lists are by bot in the order given, and not by seat."""

    number: int
    seats: list[int]
    scores: list[int]
    places: list[int]
    forfeits: list[Forfeit]
    slowest_move: list[float] = field(default_factory=list, compare=False)
    moves: list[int] = field(default_factory=list)


class Match:
    """`bots` are levels or `path.py:Class`, one for each seat.

    `seconds` and `iterations` limit a level's search. `timeout` is how long someone's own bot may
    take over a move. Without `shared_luck`, every game has its own.
    """

    def __init__(
        self,
        game_id: str,
        bots: Sequence[str],
        options: Mapping[str, object] | None = None,
        seed: int = 0,
        *,
        seconds: float | None = None,
        iterations: int | None = None,
        timeout: float = USUAL_TIMEOUT,
        shared_luck: bool = True,
    ) -> None:
        self.origin = registry.game(game_id).start(len(bots), **(options or {}))
        self.names = list(bots)
        self.seed = seed
        self.seconds = seconds
        self.iterations = iterations
        self.timeout = timeout
        self.games_per_deal = len(bots) if shared_luck else 1
        if not 0 < timeout < math.inf:
            raise Problem("not-positive", name="timeout", given=quote(timeout))
        self._own = {name: OwnBot.read(name) for name in bots if OwnBot.is_named_by(name)}
        for level in bots:
            bot(STAND_IN if level in self._own else level, 0, seconds, iterations)
        for own in self._own.values():
            audition(own)

    @cached_property
    def id(self) -> str:
        """A digest of everything that decides the results."""
        bots = [
            [own.class_name, own.source] if (own := self._own.get(name)) else name
            for name in self.names
        ]
        limits = [self.seed, self.seconds, self.iterations, self.games_per_deal]
        setup = self.origin.setup
        rules = [setup.game.id, setup.game.rules_version, setup.changed_options()]
        facts = json.dumps([insuto.__version__, rules, bots, limits])
        return "m" + hashlib.sha256(facts.encode()).hexdigest()[:10]

    def deal(self, number: int) -> int:
        """The games of one deal have the same luck."""
        return number // self.games_per_deal

    def seats(self, number: int) -> list[int]:
        """Each bot's seat. Everyone moves on one seat a game, and has new neighbours each lap."""
        count = len(self.names)
        lap, step = divmod(number, count)
        first = random.Random(f"{self.seed}/seats/{lap}").sample(range(count), count)
        return [(seat + step) % count for seat in first]

    def seated(self, outcome: Outcome) -> list[str]:
        """The bots of a game, by seat."""
        return [self.names[outcome.seats.index(seat)] for seat in range(len(self.names))]

    def play(self, number: int) -> Outcome:
        """Play one game. A stand-in finishes it for a bot that forfeits, who scores 0, last."""
        state, seats = self.origin.clone(), self.seats(number)
        luck = Luck(state.setup.game, f"{self.seed}/luck/{self.deal(number)}")
        rng = random.Random(f"{self.seed}/bots/{number}")
        moves: list[int] = []
        forfeits: list[Forfeit] = []
        slowest = [0.0] * len(seats)
        with ExitStack() as guests:
            players = [self._player(name, rng, guests) for name in self.names]
            while (seat := state.actor) != OVER:
                if seat == CHANCE:
                    move = luck.outcome(state)
                else:
                    entrant = seats.index(seat)
                    try:
                        move, seconds = players[entrant](state)
                    except Fault as fault:
                        forfeits.append(Forfeit(entrant, fault.kind, fault.detail, len(moves)))
                        players[entrant] = self._player(STAND_IN, rng, guests)
                        continue
                    slowest[entrant] = max(slowest[entrant], seconds)
                state.apply(move)
                moves.append(move)
        out = {seats[forfeit.entrant] for forfeit in forfeits}
        scores = state.scores()
        places = _without(state.places(), out)
        return Outcome(
            number,
            seats,
            [0 if seat in out else scores[seat] for seat in seats],
            [places[seat] for seat in seats],
            forfeits,
            slowest,
            moves,
        )

    def _player(self, name: str, rng: random.Random, guests: ExitStack) -> Player:
        seed = rng.getrandbits(32)
        if name in self._own:
            guest = guests.enter_context(invited(self._own[name]))
            unused_seed = [seed]

            def ask(state: State) -> tuple[int, float]:
                if unused_seed:
                    guest.sit(unused_seed.pop(), self.timeout)
                return guest.choose(state.resample(state.actor, rng), self.timeout)

            return ask
        level = bot(name, seed, self.seconds, self.iterations)

        def think(state: State) -> tuple[int, float]:
            moves = state.legal_moves()
            if name == "random" or len(moves) == 1:  # No resample is needed, and one can be slow.
                return level.rng.choice(moves), 0.0
            started = time.process_time()
            return level.choose(state.resample(state.actor, rng)), time.process_time() - started

        return think


def _without(places: list[int], out: set[int]) -> list[int]:
    """Places with the seats that forfeited last. If nobody won, or nobody is left, none wins."""
    if not out:
        return places
    ranked = places_by([-max(places) - 1 if n in out else -p for n, p in enumerate(places)])
    unwon = 1 not in places or len(out) == len(places)
    return [place + unwon for place in ranked]
