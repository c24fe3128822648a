"""A seat of Tokaido as the master's networks see it. All of it is public."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.bot.evaluator import TokaidoEvaluator
from insuto.games.tokaido.bot.master_moves import StopChoices, Walks, write_traveller
from insuto.games.tokaido.bot.move_ratings import PLAIN_STOPS
from insuto.games.tokaido.rules import scoring
from insuto.games.tokaido.rules.components import (
    ACHIEVEMENTS,
    EDO,
    GOURMET,
    INN,
    KINDS,
    MEAL_PRICE,
    PANORAMA_LENGTH,
    ROAD,
    SOUVENIR_KIND,
)
from insuto.games.tokaido.rules.position import ENDED, MOVE_NEUTRAL, WALK, Pawn, Position
from insuto.games.tokaido.rules.road import SPACES_OF, TOWARDS_EDO, TOWARDS_KYOTO
from insuto.kernel.bit_sets import size
from insuto.kernel.game import Setup
from insuto.kernel.interfaces.encoder import Choices, Encoder, Inputs
from insuto.kernel.interfaces.evaluator import Evaluator
from insuto.kernel.state import State


def _stops_among(spaces: int) -> list[int]:
    return [size(spaces & SPACES_OF[stop]) for stop in range(INN + 1)]


STOPS_TO_EDO: Final = [_stops_among((1 << EDO + 1) - (2 << space)) for space in range(EDO + 1)]
STOPS_TO_KYOTO: Final = [_stops_among((1 << space) - 1) for space in range(EDO + 1)]


class TokaidoEncoder(Encoder):
    def __init__(self, setup: Setup, evaluator: Evaluator | None) -> None:
        super().__init__(evaluator)
        assert isinstance(evaluator, TokaidoEvaluator)
        self.ratings: Final = evaluator

    def choices(self, state: State, moves: list[int]) -> Choices:
        assert isinstance(state, Position)
        ratings = self.ratings.rate(state, moves)
        if state.step in (WALK, MOVE_NEUTRAL):
            return Walks(self.ratings.weights, PLAIN_STOPS, state, moves, ratings)
        return StopChoices(state, moves, ratings)

    def points(self, state: State, seat: int) -> float:
        assert isinstance(state, Position)
        return float(_points(state, state.pawns[seat]))

    def write_seat(self, state: State, seat: int, out: Inputs) -> None:
        assert isinstance(state, Position)
        pawn = state.pawns[seat]
        out.count(state.players - 2, 3)
        out.count(state.options.menu_size - state.options.pawns, 1)
        out.flag(state.options.leave_in_arrival_order)
        out.kind(state.step if state.pawn is pawn else -1, ENDED)
        write_traveller(state, pawn.traveller, out)
        out.count(pawn.coins, 14)
        _write_road(state, pawn, out)
        _write_collection(pawn, out)
        _write_races(state, pawn, out)


def _points(position: Position, pawn: Pawn) -> int:
    points = sum(scoring.points_by_source(position, pawn))
    if position.options.souvenirs_at_end:
        points += scoring.souvenir_points(pawn.souvenirs)
    return points


def _write_road(position: Position, pawn: Pawn, out: Inputs) -> None:
    """The road that is left, and where the others stand on it."""
    direction = position.options.direction
    stops = (STOPS_TO_EDO if direction > 0 else STOPS_TO_KYOTO)[pawn.space]
    for count in stops:
        out.count(count, 7)
    reach = (TOWARDS_EDO if direction > 0 else TOWARDS_KYOTO)[pawn.space]
    out.count(abs(position.options.goal - pawn.space) // 2, EDO // 2)
    out.count(0 if ROAD[pawn.space] == INN else size(reach), 14)
    behind = last = first = near = poorest = 0
    for other in position.pawns:
        if other is not pawn:
            ahead = (other.space - pawn.space) * direction
            behind += int(position.is_behind(other, pawn))
            last, first = max(last, -ahead), max(first, ahead)
            near += int(0 < ahead <= 3)
            poorest += int(other.coins < 2)
    out.count(behind, 4)
    out.count(position.options.pawns - 1 - behind, 4)
    out.count(last, 8)
    out.count(first, 8)
    out.count(near, 3)
    out.count(poorest, 3)


def _write_collection(pawn: Pawn, out: Inputs) -> None:
    for panorama, length in enumerate(PANORAMA_LENGTH):
        out.kind(pawn.panoramas[panorama] - 1, length)
    held = [0] * len(KINDS)
    for card in pawn.souvenirs:
        held[SOUVENIR_KIND[card]] += 1
    for count in held:
        out.count(len([other for other in held if other > count]), 3)
    out.count(len([meal for meal in pawn.meals if MEAL_PRICE[meal] == 1]), 3)
    out.count(len(pawn.meals), 4)


def _write_races(position: Position, pawn: Pawn, out: Inputs) -> None:
    """How the seat stands in each contest for points."""
    rivals = [other for other in position.player_pawns() if other is not pawn]
    for panorama, length in enumerate(PANORAMA_LENGTH):
        best = max([other.panoramas[panorama] for other in rivals])
        out.count(length - best, length)
        out.lead(pawn.panoramas[panorama] - best, 2)
    for achievement in range(GOURMET, len(ACHIEVEMENTS)):
        own = scoring.tally(position, pawn, achievement)
        best = max([scoring.tally(position, other, achievement) for other in rivals])
        out.lead(own - best, 3)
    above = level = 0
    next_above = next_below = 9
    for other in position.pawns:
        if other is not pawn:
            gap = other.donated - pawn.donated
            above += int(gap > 0)
            level += int(gap == 0)
            next_above = min(next_above, gap) if gap > 0 else next_above
            next_below = min(next_below, -gap) if gap < 0 else next_below
    out.count(pawn.donated, 10)
    out.count(scoring.temple_points(position, pawn.donated), 10)
    out.count(above, 4)
    out.count(level, 2)
    out.count(next_above if above else 0, 4)
    out.count(next_below if next_below < 9 else 0, 4)
