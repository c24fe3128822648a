"""What a game tells the search: how good a move looks, and what a position's strengths are."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final

from mypy_extensions import mypyc_attr

from insuto.kernel.state import State

USUAL_SPREAD: Final = 0.3


class WeightReader:
    """Hands a game's rules of thumb their weights, and notes which there are for training.

    The usual values are the mind of the `normal` bot, which is the fixed yardstick of strength.
    """

    def __init__(self, fitted: Mapping[str, float]) -> None:
        self.fitted: Final = fitted
        self.usual: Final[dict[str, float]] = {}
        self.spread: Final[dict[str, float]] = {}
        """How far from its value each weight is tried in training."""

    def read(self, name: str, usual: float, spread: float = 0.0) -> float:
        self.usual[name] = usual
        self.spread[name] = spread or USUAL_SPREAD * abs(usual)
        return float(self.fitted.get(name, usual))

    def strayed(self, weights: Mapping[str, float], by: Mapping[str, float]) -> dict[str, float]:
        """Some weights, each moved by a multiple of its spread."""
        return {name: weight + self.spread[name] * by[name] for name, weight in weights.items()}

    def row(
        self, name: str, labels: Sequence[object], usual: list[float], spread: float = 0.0
    ) -> list[float]:
        """A weight for each label. One usual value stands for all."""
        return [
            self.read(f"{name} {label}", usual[min(number, len(usual) - 1)], spread)
            for number, label in enumerate(labels)
        ]


@mypyc_attr(allow_interpreted_subclasses=True)
class Evaluator:
    """Subclass this, and return it from `Game.judgement`."""

    def rate(self, state: State, moves: list[int]) -> list[float]:
        """How good each legal move looks to the actor, in points."""
        raise NotImplementedError

    def wasted(self, state: State, moves: list[int], ratings: list[float]) -> list[int]:
        """Those of the legal moves that a person would call silly, whatever a search finds."""
        return []

    def stage(self, state: State) -> int:
        """The round, year or the like. The search looks ahead until this changes."""
        raise NotImplementedError

    def features(self, state: State, seat: int) -> list[float]:
        """A seat's strengths as a stage begins. Training finds what each is worth in points."""
        raise NotImplementedError
