"""How the road to the next inn tends to go after a move, if all then play by rule of thumb."""

from __future__ import annotations

import random
from collections import Counter
from functools import cache

from insuto.games.tokaido.rules import components, scoring
from insuto.games.tokaido.rules.position import ENDED, WALK, Pawn, Position
from insuto.games.tokaido.variants.crossroads.teaching.secret_cards import own_worth
from insuto.kernel.game import Game
from insuto.kernel.interfaces.coach import expert_weights
from insuto.kernel.interfaces.evaluator import Evaluator, WeightReader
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
        stops = _play_leg(trial, move, rng, seed)
        totals.update(standing(position, trial) | {"stops": stops})
    return {name: total / TRIALS for name, total in totals.items()}


def standing(before: Position, after: Position) -> dict[str, int]:
    """What the actor of `before` has gained by `after`, and what they then hold."""
    seat = before.actor
    pawn = after.pawns[seat]
    gains = [
        points_of(after, now) - points_of(before, then)
        for then, now in zip(before.player_pawns(), after.player_pawns(), strict=True)
    ]
    awards = range(components.GOURMET, len(components.ACHIEVEMENTS))
    ended = after.step == ENDED  # The ranking and the awards are then among the points.
    return {
        "points": gains[seat],
        "rivals": sum(gains) - gains[seat],
        "coins": pawn.coins,
        "secret-cards": round(own_worth(after, pawn)),
        "panoramas": panorama_promise(after, pawn),
        "meals": len(pawn.meals) - len(before.pawns[seat].meals),
        "ranking": 0 if ended else scoring.temple_points(after, pawn.donated),
        "awards": 0 if ended else sum(pawn in scoring.leaders(after, each) for each in awards),
    }


def panorama_promise(position: Position, pawn: Pawn) -> int:
    """The points for the next two cards of each begun panorama, where the road still has them."""
    ahead = stops_ahead(position, pawn.space)
    return sum(
        card
        for panorama, held in enumerate(pawn.panoramas)
        for card in range(held + 1, held + 1 + min(2, ahead.count(panorama)))
        if held and card <= components.PANORAMA_LENGTH[panorama]
    )


def stops_ahead(position: Position, space: int) -> list[int]:
    """The kind of each space after this one, in the order of the walk."""
    road = components.ROAD
    return road[space + 1 :] if position.options.direction > 0 else road[:space][::-1]


def points_of(position: Position, pawn: Pawn) -> int:
    deferred = position.options.souvenirs_at_end and position.step != ENDED
    souvenirs = scoring.collection_points(pawn) if deferred else 0
    return sum(scoring.points_by_source(position, pawn)) + souvenirs


def _play_leg(trial: Position, move: int, rng: Rng, number: int) -> int:
    """Make the move and play on. Returns how many stops its maker has short of the inn."""
    seat, stops = trial.actor, 0
    evaluator, *styles = _evaluators(trial.setup.game)
    leg = evaluator.stage(trial)
    while True:
        walking = trial.step == WALK and trial.actor == seat and trial.moves.go.has(move)
        trial.apply_unchecked(move)
        stops += walking and components.ROAD[trial.pawns[seat].space] != components.INN
        if trial.actor == OVER or evaluator.stage(trial) != leg:
            return stops
        if trial.actor == CHANCE:
            move = trial.random_move(rng)
        else:
            moves = trial.legal_moves()
            rater = evaluator if trial.actor == seat else styles[(number + trial.actor) % TRIALS]
            ratings = rater.rate(trial, moves) if len(moves) > 1 else [0.0]
            move = moves[ratings.index(max(ratings))]


@cache
def _evaluators(game: Game) -> list[Evaluator]:
    """The expert's rules of thumb, and then variations for rivals, who do not all play alike."""
    reader, rng = expert_weights(game), random.Random(0)
    expert = game.evaluator(reader)
    weights = {name: reader.fitted.get(name, default) for name, default in reader.defaults.items()}
    offsets = [{name: rng.gauss() for name in weights} for _ in range(TRIALS)]
    styles = [game.evaluator(WeightReader(reader.perturbed(weights, each))) for each in offsets]
    return [expert, *styles]
