"""What the expert's search asks about Tokaido. A stage is the road from one inn to the next."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.bot import move_ratings
from insuto.games.tokaido.bot.weights import TRAINED_TRAVELLERS, Weights
from insuto.games.tokaido.rules import scoring
from insuto.games.tokaido.rules.components import (
    ACHIEVEMENTS,
    GOURMET,
    INN,
    KINDS,
    MEAL_PRICE,
    PANORAMA_LENGTH,
    ROAD,
    SOUVENIR_KIND,
)
from insuto.games.tokaido.rules.panoramas import is_unclaimed
from insuto.games.tokaido.rules.position import MOVE_NEUTRAL, WALK, Pawn, Position
from insuto.kernel.interfaces.evaluator import Evaluator, WeightReader
from insuto.kernel.state import State

INNS_BEFORE: Final = [ROAD[:space].count(INN) for space in range(len(ROAD) + 1)]


class TokaidoEvaluator(Evaluator):
    def __init__(self, reader: WeightReader) -> None:
        self.weights: Final = Weights(reader)

    def rate(self, state: State, moves: list[int]) -> list[float]:
        assert isinstance(state, Position)
        return move_ratings.rate(self.weights, state, moves)

    def stage(self, state: State) -> int:
        assert isinstance(state, Position)
        space, about_to_move = state.pawn.space, state.step in (WALK, MOVE_NEUTRAL)
        if state.options.direction > 0:
            return INNS_BEFORE[space + int(about_to_move)]
        return INNS_BEFORE[-1] - INNS_BEFORE[space + 1 - int(about_to_move)]

    def features(self, state: State, seat: int) -> list[float]:
        assert isinstance(state, Position)
        pawn = state.pawns[seat]
        points = sum(scoring.points_by_source(state, pawn))
        points += scoring.souvenir_points(pawn.souvenirs) if state.options.souvenirs_at_end else 0
        counts = [points, min(pawn.coins, 2), min(pawn.coins, 5), pawn.coins, pawn.slot]
        counts += [min(pawn.donated, 1), pawn.donated, scoring.temple_points(state, pawn.donated)]
        counts += [_set_potential(pawn), len([m for m in pawn.meals if MEAL_PRICE[m] == 1])]
        for panorama, length in enumerate(PANORAMA_LENGTH):
            cards = pawn.panoramas[panorama]
            nearly = cards == length - 1 and is_unclaimed(state, panorama)
            counts += [cards % length, int(cards == length), int(nearly)]
        for achievement in range(GOURMET, len(ACHIEVEMENTS)):
            counts.append(max(-3, min(2, _lead(state, pawn, achievement))))
        counts += [int(pawn.traveller is traveller) for traveller in TRAINED_TRAVELLERS]
        return [float(count) for count in counts]


def _set_potential(pawn: Pawn) -> int:
    """For each kind of souvenir, the size of the set that it would join, summed."""
    held = [0] * len(KINDS)
    for card in pawn.souvenirs:
        held[SOUVENIR_KIND[card]] += 1
    return len([own for own in held for other in held if other > own])


def _lead(position: Position, pawn: Pawn, achievement: int) -> int:
    others = [scoring.tally(position, p, achievement) for p in position.pawns if p is not pawn]
    return scoring.tally(position, pawn, achievement) - max(others)
