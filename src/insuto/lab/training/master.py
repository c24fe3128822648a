"""Trains the master by self-play, a generation at a time. docs/library/bots.md has the method."""

from __future__ import annotations

import pickle
import random
import statistics
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from insuto.bots.master_model import Networks, encoder_of, model_from
from insuto.kernel import registry
from insuto.kernel.errors import Problem, quote
from insuto.kernel.game import Setup
from insuto.kernel.options import Option
from insuto.lab.matches.parallel import parallel_map
from insuto.lab.training.league import Fitted, League, PlayedGame
from insuto.lab.training.learner import Batch, Learner
from insuto.lab.training.reliability import UNMEASURED, Probe, probe_game, reliabilities

STEPS_PER_GENERATION = 16_000
SURVEY_GAMES = 24
SAMPLED_SETUPS = 24
PROBED_GAMES = 40
USUAL_SHARE = 0.5
"""This share of the games has the usual player count, and the rest have any."""
ODD_OPTION_SHARE = 0.08
"""Each option is set at random in this share of the games."""
FORECAST_SHARE = 0.1
"""The forecasts learn from what follows within about this share of a game's decisions."""
FIRST_TEMPERATURE, LAST_TEMPERATURE = 2.0, 1.0
"""In spreads, divided by the number of decisions that a seat makes in a game."""
REMEMBERED = 24
"""How many generations' games are kept for further passes."""
LEAGUE_SIZE, LEAGUE_STRIDE = 4, 15
AVERAGED = 0.2
"""The weights that play move this share of the way to the latest ones in each generation."""


@dataclass(frozen=True)
class Plan:
    """All that decides the weights, apart from how long the training goes on."""

    game_id: str
    seed: int = 0
    players: int | None = None
    options: Mapping[str, object] = field(default_factory=dict)
    width: int = 32
    passes: int = 2
    horizon: int = 12
    """How many decisions ahead a move is judged, in training and in the search."""

    @cached_property
    def weight_file(self) -> Path | None:
        """The game's main one, unless the fixed count and options always lead to another."""
        game, rng = registry.game(self.game_id), random.Random(0)
        # This refuses a count or options that cannot be played, which no draw would mend.
        options = {**self._map_for_the_count(), **self.options}
        game.setup(self.players or game.usual_players_for(options), options)
        files = [game.master_file_for(self._any_setup(rng)) for _ in range(SAMPLED_SETUPS)]
        return game.master_file if game.master_file in files else files[0]

    def _map_for_the_count(self) -> dict[str, object]:
        """A built-in map that allows the fixed player count, if there is one."""
        game = registry.game(self.game_id)
        if data := game.data_option:
            for name in data.built_in:
                if self.players in game.counts_for(game.settle({data.name: name})):
                    return {data.name: name}
        return {}

    def setup(self, rng: random.Random) -> Setup:
        """A player count, a built-in map and options, of those that share one weight file."""
        wanted = self.weight_file
        while True:
            setup = self._any_setup(rng)
            if setup.game.master_file_for(setup) == wanted:
                return setup

    def _any_setup(self, rng: random.Random) -> Setup:
        game = registry.game(self.game_id)
        while True:
            options = {
                name: rng.choice(option.choices)
                for name, option in game.options.items()
                if isinstance(option, Option) and option.choices and rng.random() < ODD_OPTION_SHARE
            }
            if data := game.data_option:
                options[data.name] = rng.choice([data.default, *data.built_in])
            try:
                values = game.settle({**options, **self.options})
                counts = game.counts_for(values)
                usual = game.usual_players in counts and rng.random() < USUAL_SHARE
                players = self.players or (game.usual_players if usual else rng.choice(counts))
                return game.setup(players, values)
            except Problem:  # Not every option suits every count and map.
                continue

    def play(
        self, league: Sequence[Fitted], temperature: float, shares: Sequence[range], number: int
    ) -> list[PlayedGame]:
        """One worker's share of a generation's games."""
        table = League(league, temperature)
        seeded = [random.Random(f"{self.seed}/{game}") for game in shares[number]]
        return [table.play(self.setup(rng), rng) for rng in seeded]

    def probe(self, fitted: Fitted, number: int) -> list[Probe]:
        rng = random.Random(f"{self.seed}/probe/{number}")
        setup = self.setup(rng)
        model = model_from(setup.game, encoder_of(setup), fitted, Networks(fitted))
        return probe_game(model, setup.start(), rng)


class MasterTraining:
    """A training in progress. A checkpoint is this object, pickled."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.games = self.generation = 0
        self.learner: Learner | None = None
        self.past: list[Fitted] = []
        self.fitted: dict[str, Any] = {"spread": 1.0, "forecast": None, "moves": {}}
        survey = plan.play([self.fitted], 0.01, [range(-SURVEY_GAMES, 0)], 0)
        if not any(game.sizes for game in survey):
            raise Problem("nothing-to-learn", id=plan.game_id)
        steps = statistics.fmean(game.steps for game in survey)
        self.games_per_generation = max(8, round(STEPS_PER_GENERATION / steps))
        self.decisions_per_seat = statistics.fmean(game.steps / game.players for game in survey)
        self.forecast_horizon = max(3, round(FORECAST_SHARE * steps))
        self.fitted |= {"spread": _spread(survey), "horizon": plan.horizon}

    @classmethod
    def resume(cls, plan: Plan, checkpoint: Path | None) -> MasterTraining:
        """The training that a checkpoint holds, or a new one if there is no such file yet."""
        if checkpoint is None or not checkpoint.exists():
            return cls(plan)
        try:
            training = pickle.loads(checkpoint.read_bytes())
        except Exception as error:  # Damaged data can trip any line of `pickle`.
            raise Problem("bad-checkpoint", path=quote(checkpoint)) from error
        if not isinstance(training, cls):
            raise Problem("bad-checkpoint", path=quote(checkpoint))
        if training.plan != plan:
            raise Problem("other-checkpoint", path=quote(checkpoint))
        return training

    def run(
        self,
        games: int,
        workers: int = 1,
        checkpoint: Path | None = None,
        report: Callable[[int], object] = int,
    ) -> dict[str, Any]:
        """Train until `games` have been played in all, and return the weight file's content."""
        batches: deque[Batch] = deque(maxlen=REMEMBERED)
        while self.games < games:
            self._generation(games, workers, batches)
            if checkpoint:
                unfinished = checkpoint.with_name(f"{checkpoint.name}.part")
                unfinished.write_bytes(pickle.dumps(self))
                unfinished.replace(checkpoint)
            report(self.games)
        fitted = self.fitted | {"reliability": UNMEASURED}
        probed = range(min(PROBED_GAMES, games))
        found = parallel_map(partial(self.plan.probe, fitted), probed, workers)
        made = {"games": self.games, "seed": self.plan.seed, "passes": self.plan.passes}
        return made | fitted | {"reliability": reliabilities([p for some in found for p in some])}

    def _generation(self, games: int, workers: int, batches: deque[Batch]) -> None:
        spread, left = self.fitted["spread"], 1 - self.games / games
        temperature = LAST_TEMPERATURE + (FIRST_TEMPERATURE - LAST_TEMPERATURE) * left
        temperature *= spread / max(self.decisions_per_seat, 10)
        numbers = range(self.games, min(games, self.games + self.games_per_generation))
        shares = [numbers[first::workers] for first in range(workers)]
        job = partial(self.plan.play, [*self.past, self.fitted], temperature, shares)
        parts = list(parallel_map(job, range(workers), workers))
        played = [parts[n % workers][n // workers] for n in range(len(numbers))]
        batches.append(Batch(played, spread))
        if self.learner is None:
            plan = self.plan
            self.learner = Learner(
                batches[-1], plan.width, self.forecast_horizon, plan.horizon, plan.seed
            )
        pace = 0.1 + 0.9 * min(1.0, 2 * left)
        self.learner.learn(batches[-1], pace)
        for older in self.learner.rng.integers(len(batches), size=self.plan.passes - 1):
            self.learner.learn(batches[older], pace)
        self.games, self.generation = numbers.stop, self.generation + 1
        if self.generation % LEAGUE_STRIDE == 0:
            self.past = [*self.past, self.fitted][-LEAGUE_SIZE:]
        self.fitted = self.fitted | self.learner.export(AVERAGED)


def _spread(games: Sequence[PlayedGame]) -> float:
    """The standard deviation of the final scores at one table, or of a lone player's."""
    tables = [game.finals for game in games if game.players > 1]
    tables = tables or [[game.finals[0] for game in games]]
    return round(statistics.fmean(map(statistics.variance, tables)) ** 0.5 or 1.0, 2)
