"""How far each legal move falls short of the best, and how sure that figure is."""

from __future__ import annotations

import math
import random
from collections.abc import Hashable
from typing import NamedTuple

from insuto.bots import expert_model, master_model
from insuto.bots.search import MAX_CANDIDATES, ExpertModel, Search
from insuto.bots.tree_search import TreeSearch
from insuto.kernel.rng import Rng
from insuto.kernel.state import State
from insuto.teach.errors import coach_of

MIN_GAP = 0.01
"""A move that the master left off its shortlist is never the best."""


class MoveValue(NamedTuple):
    behind: float
    """The points by which the move is worse than the best, which has 0."""
    noise: float
    """The standard error of `behind`, in points."""

    @property
    def as_good(self) -> bool:
        """Whether the gap to the best move is within the noise."""
        return self.behind <= self.noise


def weigh(
    state: State, searching: bool = True, seconds: float = math.inf, seed: int = 0, size: int = 1
) -> dict[int, MoveValue]:
    """The value of each legal move, judged on what the seat to act knows.

    The search is seeded and of a fixed size, so asking twice gives one answer, unless a slow
    device needs more than `seconds` for it. Another `seed` gives an independent search, and
    `size` makes it that many times as long.
    """
    game, moves, rng = state.setup.game, state.legal_moves(), random.Random(seed)
    coach, world = coach_of(game), state.resample(state.actor, rng)
    rough, positions = _behind(coach.worth(world, moves)), size * coach.positions * searching
    master, expert = master_model.model_of(state.setup), expert_model.model_of(game, state.players)
    alone = coach.judges_alone(world)
    found = master.learned.candidates(world, moves) if master and not alone else None
    if alone or (found and len(found.moves) == 1):
        # With nothing for the master to compare, the error is that of the ratings.
        noise = math.sqrt(expert.calibration(world).rating_variance) if expert else 0.0
        behind = _for_every_move(world, {found.indices[0]: 0.0}, rough) if found else rough
    elif master and found:
        search = TreeSearch(master, Rng(rng), positions, seconds)
        listed = dict(zip(found.indices, _behind(search.values(world, found)), strict=True))
        behind = _for_every_move(world, listed, rough)
        noise = math.sqrt(2) * master.reliability(found).noise(search.rounds)  # Both moves err.
    elif expert:
        behind, noise = _by_expert(
            expert, world, rough, Search(expert, Rng(rng), positions, seconds)
        )
    else:
        behind, noise = rough, 0.0
    return {move: MoveValue(gap, noise) for move, gap in zip(moves, behind, strict=True)}


def _behind(values: list[float]) -> list[float]:
    best = max(values)
    return [best - value for value in values]


def _for_every_move(world: State, listed: dict[int, float], rough: list[float]) -> list[float]:
    """From the gaps of the master's shortlist, by index, to those of all the legal moves.

    A move off the list trails the listed move that is most like it by the coach's gap between the
    two. That is one with the same idea if there is any, and the nearest in the coach's worth.
    """
    coach = coach_of(world.setup.game)
    ideas = [coach.idea(world, move) for move in world.legal_moves()]
    if coach.judges_details(world):
        listed = _by_idea(listed, ideas, rough)
    behind = []
    for index, gap in enumerate(rough):
        like = min(
            listed,
            key=lambda each: (each != index, ideas[each] != ideas[index], abs(rough[each] - gap)),
        )
        behind.append(listed[like] + max(gap - rough[like], 0.0 if like == index else MIN_GAP))
    return behind


def _by_idea(
    listed: dict[int, float], ideas: list[Hashable], rough: list[float]
) -> dict[int, float]:
    """The coach's best way to carry out an idea takes the gap of the master's best way."""
    gaps: dict[int, float] = {}
    for first in sorted(listed, key=lambda index: listed[index]):
        ways = [index for index, idea in enumerate(ideas) if idea == ideas[first]]
        least = min(rough[way] for way in ways)
        for way in ways:
            gaps.setdefault(way, listed[first] + rough[way] - least)
    return gaps


def _by_expert(
    model: ExpertModel, world: State, rough: list[float], search: Search
) -> tuple[list[float], float]:
    """The expert gives a move that it dismisses no fair figure, so the coach's sets a limit."""
    moves, calibration = world.legal_moves(), model.calibration(world)
    fair = [gap + calibration.margin() for gap in rough]
    behind = list(map(min, _behind(search.values(world, moves)), fair))
    precision = 1 / calibration.rating_variance
    if search.trials:
        variance = calibration.trial_variance * (1 + search.decisions / search.trials)
        precision += search.trials / min(len(moves), MAX_CANDIDATES) / variance
    return behind, precision**-0.5
