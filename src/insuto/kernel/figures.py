"""The numbers in a game's components that a designer may change for a study.

The rules read each figure once, when they are imported, and keep it as a constant. So a game is
changed for a whole process or not at all, and only the processes that a study starts are changed.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    usual: int
    low: int
    high: int
    needs: str = ""
    """The option without which it plays no part, as `name=value`."""


Changes = Mapping[str, Mapping[str, int]]
"""By game and name, the figures that differ from the usual."""

_declared: dict[str, dict[str, Figure]] = {}
_changes: dict[str, dict[str, int]] = {}


class Figures:
    """Declares a game's figures: `MEAL_POINTS: Final = figure("meal.points", 6, 0, 30)`."""

    def __init__(self, game_id: str, needs: str = "") -> None:
        self._game_id = game_id
        self._needs = needs

    def __call__(self, name: str, usual: int, low: int, high: int) -> int:
        """The value in this process. The rules must work with any from `low` to `high`."""
        figure = Figure(name, usual, low, high, self._needs)
        _declared.setdefault(self._game_id, {})[name] = figure
        return changed(self._game_id).get(name, usual)

    def each(self, pattern: str, usual: list[int], low: int, high: int) -> list[int]:
        """A list of figures. Their numbers, from 1, take the place of `{}` in `pattern`."""
        return [self(pattern.format(n), value, low, high) for n, value in enumerate(usual, start=1)]

    def needing(self, needs: str) -> Figures:
        return Figures(self._game_id, needs)


def declared(game_id: str) -> list[Figure]:
    """The figures of the game's modules that have been imported."""
    return list(_declared.get(game_id, {}).values())


def changed(game_id: str) -> Mapping[str, int]:
    """The game's figures that are not the usual ones in this process."""
    return _changes.get(game_id, {})


def all_changes() -> Changes:
    return _changes


def change(changes: Changes) -> None:
    """Set figures for the life of a new process, before it imports their games."""
    for game_id, values in changes.items():
        if game_id in _declared:
            raise RuntimeError(f"{game_id} has already read its figures")
        _changes[game_id] = dict(values)


def as_text(values: Mapping[str, int]) -> str:
    return ", ".join(f"{name}={value}" for name, value in values.items())
