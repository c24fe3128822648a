"""Fits the expert to a game by self-play. docs/library/bots.md explains the three steps."""

from __future__ import annotations

import math
import random
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from insuto.bots.expert_model import model_from
from insuto.bots.search import best_move
from insuto.kernel import registry
from insuto.kernel.interfaces.evaluator import Evaluator, WeightReader
from insuto.kernel.rng import Rng
from insuto.kernel.state import CHANCE, OVER, State
from insuto.lab.matches.parallel import parallel_map
from insuto.lab.training.calibration import UNMEASURED, Probe, calibrate, probe

Weights = Mapping[str, float]
StageFeatures = dict[int, list[list[float]]]
"""By stage and seat, the features as the stage began."""

GENERATIONS = 40
FIRST_STEP, LAST_STEP = 5.0, 1.5
"""How far a weight moves in a generation, in spreads, for each unit of correlation with winning."""
AVERAGED = 8
"""The result is the mean of this many last generations."""
RIDGE = 0.003
MIN_SAMPLES = 100
PROBED_GAMES, PROBES_PER_GAME = 100, 20
DIGITS = 4


@dataclass(frozen=True)
class Training:
    game_id: str
    games: int
    seed: int = 0
    players: int | None = None

    def run(self, workers: int = 1, report: Callable[[], object] = int) -> dict[str, Any]:
        """The content of the game's expert file. `report` is called after each generation."""
        reader = WeightReader({})
        registry.game(self.game_id).evaluator(reader)
        weights, seen = self._evolve(reader, workers, report)
        fitted: dict[str, Any] = {"games": self.games, "seed": self.seed, "weights": weights}
        fitted |= {"worth": _regress(seen), "trust": UNMEASURED}
        games = parallel_map(
            partial(self.probe, fitted), range(min(PROBED_GAMES, self.games)), workers
        )
        return fitted | {"trust": calibrate([each for probes in games for each in probes])}

    def start(self, number: int) -> State:
        """The games take in turn the maps that allow the player count: the expert's, or any."""
        game = registry.game(self.game_id)
        option = game.data_option
        maps = [{option.name: name} for name in option.built_in] if option else [{}]
        players = self.players or game.usual_players
        maps = [each for each in maps if players in game.counts_for(game.settle(each))] or maps
        maps = [each for each in maps if set(each.values()) <= set(game.expert_maps)] or maps
        return game.setup(players, maps[number % len(maps)]).start()

    def play(
        self, tables: Sequence[Sequence[Weights]], number: int
    ) -> tuple[list[int], StageFeatures]:
        """One game of a generation, with each seat following its own weights."""
        state, by_stage = self.start(number), {}
        evaluators = [
            state.setup.game.evaluator(WeightReader(weights))
            for weights in tables[number % len(tables)]
        ]
        default = state.setup.game.evaluator(WeightReader({}))
        for _ in _steps(state, evaluators, Rng(random.Random(f"{self.seed}/{number}"))):
            if (stage := default.stage(state)) not in by_stage:
                by_stage[stage] = [default.features(state, seat) for seat in range(state.players)]
        return state.scores(), by_stage

    def probe(self, fitted: Mapping[str, Any], number: int) -> list[Probe]:
        """Tries two moves at each of a few random decisions of one game."""
        rng = random.Random(f"{self.seed}/probe/{number}")
        state = self.start(number)
        model = model_from(state.setup.game, state.players, fitted)
        steps = _steps(state, [model.evaluator] * state.players, Rng(rng))
        decisions = [
            state.clone() for _ in steps if state.actor >= 0 and len(state.legal_moves()) > 1
        ]
        probes = [
            probe(model, each, Rng(rng)) for each in rng.choices(decisions, k=PROBES_PER_GAME)
        ]
        return [each for each in probes if each]

    def _evolve(
        self, reader: WeightReader, workers: int, report: Callable[[], object]
    ) -> tuple[Weights, list[tuple[list[int], StageFeatures]]]:
        """An evolution strategy: perturb each seat's weights, and move towards the winners'."""
        rng, players = random.Random(self.seed), self.start(0).players
        batch, spread = max(1, self.games // GENERATIONS), reader.spread
        generations: list[Weights] = [reader.defaults]
        seen: list[tuple[list[int], StageFeatures]] = []
        for generation in range(GENERATIONS):
            weights = generations[-1]
            offsets = [{name: rng.gauss() for name in weights} for _ in range(batch * players)]
            tried = [reader.perturbed(weights, offset) for offset in offsets]
            tables = [tried[at : at + players] for at in range(0, len(tried), players)]
            numbers = range(generation * batch, (generation + 1) * batch)
            played = list(parallel_map(partial(self.play, tables), numbers, workers))
            fitness = _standardised([lead for scores, _ in played for lead in _leads(scores)])
            step = FIRST_STEP + (LAST_STEP - FIRST_STEP) * generation / GENERATIONS
            step *= min(1.0, math.sqrt(len(offsets) / 600))  # A small batch says less.
            gradient = {
                n: _dot(fitness, [offset[n] for offset in offsets]) / len(offsets) for n in weights
            }
            generations.append({n: w + step * spread[n] * gradient[n] for n, w in weights.items()})
            seen += played if generation >= GENERATIONS // 3 else []
            report()
        last = generations[-AVERAGED:]
        return {
            n: round(statistics.fmean(w[n] for w in last), DIGITS) for n in reader.defaults
        }, seen


def _steps(state: State, evaluators: Sequence[Evaluator], chance: Rng) -> Iterator[None]:
    """Play a game in place, pausing before each move."""
    while state.actor != OVER:
        yield
        if state.actor == CHANCE:
            state.apply_unchecked(state.random_move(chance))
        else:
            state.apply_unchecked(best_move(evaluators[state.actor], state, state.legal_moves()))


def _regress(seen: list[tuple[list[int], StageFeatures]]) -> dict[str, list[float]]:
    """By stage, what each feature adds to a seat's final lead: a ridge regression."""
    import numpy

    rows: dict[int, list[list[float]]] = defaultdict(list)
    for scores, by_stage in seen:
        for stage, seats in by_stage.items():
            table = numpy.column_stack([seats, scores])
            rows[stage] += (table - table.mean(axis=0) if len(seats) > 1 else table).tolist()
    worth = {}
    enough = min(MIN_SAMPLES, max(map(len, rows.values())))
    for stage in sorted(stage for stage in rows if len(rows[stage]) >= enough):
        features, leads = numpy.hsplit(numpy.array(rows[stage]), [-1])
        # A lone player's forecast is set against real final scores, so it is not centred.
        square = features.T @ features
        square += numpy.diag(RIDGE * square.diagonal() + 1.0)
        solved = numpy.linalg.solve(square, features.T @ leads)
        worth[str(stage)] = [round(float(points), DIGITS - 1) + 0.0 for points in solved[:, 0]]
    return worth


def _leads(scores: Sequence[int]) -> list[float]:
    """Each score less the table's mean. Someone playing alone has just their score."""
    mean = statistics.fmean(scores) if len(scores) > 1 else 0.0
    return [score - mean for score in scores]


def _standardised(leads: list[float]) -> list[float]:
    mean, deviation = statistics.fmean(leads), statistics.pstdev(leads) or 1.0
    return [(lead - mean) / deviation for lead in leads]


def _dot(one: list[float], other: list[float]) -> float:
    return math.fsum(a * b for a, b in zip(one, other, strict=True))
