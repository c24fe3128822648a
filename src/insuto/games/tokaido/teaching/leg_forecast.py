"""How the road to the next inn tends to go after a move, if all then play by rule of thumb."""

from __future__ import annotations

import random
from collections import Counter
from functools import cache

from insuto.games.tokaido.rules import components, scoring
from insuto.games.tokaido.rules.position import ENDED, WALK, Pawn, Position
from insuto.kernel.game import Game
from insuto.kernel.interfaces.coach import expert_weights
from insuto.kernel.interfaces.evaluator import Evaluator
from insuto.kernel.rng import Rng
from insuto.kernel.state import CHANCE, OVER

TRIALS = 24


def forecast_leg(position: Position, move: int) -> dict[str, float]:
    """The actor's mean `standing` once all have eaten. Every move meets the same cards."""
    totals: Counter[str] = Counter()
    for seed in range(TRIALS):
        rng = Rng(random.Random(seed))
        trial = position.determinize(position.actor, rng)
        assert isinstance(trial, Position)
        stops = _play_leg(trial, move, rng)
        totals.update(standing(position, trial) | {"stops": stops})
    return {name: total / TRIALS for name, total in totals.items()}


def standing(before: Position, after: Position) -> dict[str, int]:
    """What the actor of `before` has gained by `after`, and what they then hold."""
    seat = before.actor
    pawn = after.pawns[seat]
    gains = [
        _points(after, now) - _points(before, then)
        for then, now in zip(before.player_pawns(), after.player_pawns(), strict=True)
    ]
    awards = range(components.GOURMET, len(components.ACHIEVEMENTS))
    ended = after.step == ENDED  # The ranking and the awards are then among the points.
    return {
        "points": gains[seat],
        "rivals": sum(gains) - gains[seat],
        "coins": pawn.coins,
        "meals": len(pawn.meals) - len(before.pawns[seat].meals),
        "ranking": 0 if ended else scoring.temple_points(after, pawn.donated),
        "awards": 0 if ended else sum(pawn in scoring.leaders(after, each) for each in awards),
    }


def _points(position: Position, pawn: Pawn) -> int:
    deferred = position.options.souvenirs_at_end and position.step != ENDED
    souvenirs = scoring.souvenir_points(pawn.souvenirs) if deferred else 0
    return sum(scoring.points_by_source(position, pawn)) + souvenirs


def _play_leg(trial: Position, move: int, rng: Rng) -> int:
    """Make the move and play on. Returns how many stops its maker has short of the inn."""
    evaluator, seat, stops = _evaluator(trial.setup.game), trial.actor, 0
    leg = evaluator.stage(trial)
    while True:
        walking = trial.step == WALK and trial.actor == seat
        trial.apply_unchecked(move)
        stops += walking and components.ROAD[trial.pawns[seat].space] != components.INN
        if trial.actor == OVER or evaluator.stage(trial) != leg:
            return stops
        if trial.actor == CHANCE:
            move = trial.random_move(rng)
        else:
            moves = trial.legal_moves()
            ratings = evaluator.rate(trial, moves) if len(moves) > 1 else [0.0]
            move = moves[ratings.index(max(ratings))]


@cache
def _evaluator(game: Game) -> Evaluator:
    return game.evaluator(expert_weights(game))
