"""What a game gives the search: ratings of moves, and features of positions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final

from mypy_extensions import mypyc_attr

from insuto.kernel.state import State

DEFAULT_SPREAD: Final = 0.3


class WeightReader:
    """Gives a game's heuristics their weights, and lists the weights for training.

    The defaults are the weights of the `normal` bot, the fixed baseline for measuring strength.
    """

    def __init__(self, fitted: Mapping[str, float]) -> None:
        self.fitted: Final = fitted
        self.defaults: Final[dict[str, float]] = {}
        self.spread: Final[dict[str, float]] = {}
        """The standard deviation with which training perturbs each weight."""

    def read(self, name: str, default: float, spread: float = 0.0) -> float:
        self.defaults[name] = default
        self.spread[name] = spread or DEFAULT_SPREAD * abs(default)
        return float(self.fitted.get(name, default))

    def perturbed(
        self, weights: Mapping[str, float], offsets: Mapping[str, float]
    ) -> dict[str, float]:
        """Return the weights, each moved by its offset times its spread."""
        return {
            name: weight + self.spread[name] * offsets[name] for name, weight in weights.items()
        }

    def row(
        self, name: str, labels: Sequence[object], default: list[float], spread: float = 0.0
    ) -> list[float]:
        """Read a weight for each label. The last default serves for any further labels."""
        return [
            self.read(f"{name} {label}", default[min(number, len(default) - 1)], spread)
            for number, label in enumerate(labels)
        ]


@mypyc_attr(allow_interpreted_subclasses=True)
class Evaluator:
    """Subclass this, and return it from `Game.evaluator`."""

    def rate(self, state: State, moves: list[int]) -> list[float]:
        """How good each legal move looks to the actor, in points."""
        raise NotImplementedError

    def wasted(self, state: State, moves: list[int], ratings: list[float]) -> list[int]:
        """Return the legal moves that are plainly pointless, which the search then prunes."""
        return []

    def stage(self, state: State) -> int:
        """The round, year or the like. The search looks ahead until this changes."""
        raise NotImplementedError

    def features(self, state: State, seat: int) -> list[float]:
        """Describe a seat as a stage begins. Training finds what each feature is worth."""
        raise NotImplementedError
