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
from functools import cached_property, partial

import insuto
from insuto.bots import bot
from insuto.bots.custom.loader import CustomBot
from insuto.bots.custom.process import BotFault, borrow, check_loads
from insuto.kernel import figures, registry
from insuto.kernel.errors import Problem, quote
from insuto.kernel.state import CHANCE, OVER, State, places_by
from insuto.lab.matches.shared_chance import SharedChance

DEFAULT_TIMEOUT = 10.0
SUBSTITUTE = "random"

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

    `seconds` and `iterations` limit a level's search. `timeout` is how long a custom bot may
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
        timeout: float = DEFAULT_TIMEOUT,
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
        # The custom bots. Stored pickles hold this attribute's name.
        self._own = {name: CustomBot.read(name) for name in bots if CustomBot.is_named_by(name)}
        for level in bots:
            bot(SUBSTITUTE if level in self._own else level, 0, seconds, iterations)
        for custom in self._own.values():
            check_loads(custom)

    @cached_property
    def id(self) -> str:
        """A digest of everything that decides the results."""
        bots = [
            [custom.class_name, custom.source] if (custom := self._own.get(name)) else name
            for name in self.names
        ]
        limits = [self.seed, self.seconds, self.iterations, self.games_per_deal]
        setup = self.origin.setup
        rules = [setup.game.id, setup.game.rules_version, setup.changed_options()]
        if changed := figures.changed(setup.game.id):
            rules.append(dict(changed))
        facts = json.dumps([insuto.__version__, rules, bots, limits])
        return "m" + hashlib.sha256(facts.encode()).hexdigest()[:10]

    def recipe(self) -> Callable[[], Match]:
        """Makes this match again from a new start, for a process whose game has other figures."""
        setup = self.origin.setup
        rest = {name: value for name, value in vars(self).items() if name not in ("origin", "id")}
        return partial(_started_again, setup.game.id, setup.players, dict(setup.options), rest)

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
        """Play one game. A bot that forfeits scores 0 and comes last, and `random` takes over."""
        state, seats = self.origin.clone(), self.seats(number)
        chance = SharedChance(state.setup.game, f"{self.seed}/luck/{self.deal(number)}")
        rng = random.Random(f"{self.seed}/bots/{number}")
        moves: list[int] = []
        forfeits: list[Forfeit] = []
        slowest = [0.0] * len(seats)
        with ExitStack() as processes:
            players = [self._player(name, rng, processes) for name in self.names]
            while (seat := state.actor) != OVER:
                if seat == CHANCE:
                    move = chance.outcome(state)
                else:
                    entrant = seats.index(seat)
                    try:
                        move, seconds = players[entrant](state)
                    except BotFault as fault:
                        forfeits.append(Forfeit(entrant, fault.kind, fault.detail, len(moves)))
                        players[entrant] = self._player(SUBSTITUTE, rng, processes)
                        continue
                    slowest[entrant] = max(slowest[entrant], seconds)
                state.apply(move)
                moves.append(move)
        forfeited = {seats[forfeit.entrant] for forfeit in forfeits}
        scores = state.scores()
        places = _places_after_forfeits(state.places(), forfeited)
        return Outcome(
            number,
            seats,
            [0 if seat in forfeited else scores[seat] for seat in seats],
            [places[seat] for seat in seats],
            forfeits,
            slowest,
            moves,
        )

    def _player(self, name: str, rng: random.Random, processes: ExitStack) -> Player:
        seed = rng.getrandbits(32)
        if name in self._own:
            process = processes.enter_context(borrow(self._own[name]))
            unused_seed = [seed]

            def choose_in_process(state: State) -> tuple[int, float]:
                if unused_seed:
                    process.new_game(unused_seed.pop(), self.timeout)
                return process.choose(state.resample(state.actor, rng), self.timeout)

            return choose_in_process
        level = bot(name, seed, self.seconds, self.iterations)

        def choose_by_level(state: State) -> tuple[int, float]:
            moves = state.legal_moves()
            if name == "random" or len(moves) == 1:  # No resample is needed, and one can be slow.
                return level.rng.choice(moves), 0.0
            started = time.process_time()
            return level.choose(state.resample(state.actor, rng)), time.process_time() - started

        return choose_by_level


def _started_again(
    game_id: str, players: int, options: Mapping[str, object], rest: Mapping[str, object]
) -> Match:
    match = Match.__new__(Match)
    vars(match).update(rest, origin=registry.game(game_id).setup(players, options).start())
    return match


def _places_after_forfeits(places: list[int], forfeited: set[int]) -> list[int]:
    """Places with the seats that forfeited last. If nobody won, or nobody is left, none wins."""
    if not forfeited:
        return places
    ranked = places_by([-max(places) - 1 if n in forfeited else -p for n, p in enumerate(places)])
    no_winner = 1 not in places or len(forfeited) == len(places)
    return [place + no_winner for place in ranked]
