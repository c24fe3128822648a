"""A seat's view as a fixed number of numbers from 0 to 1, in named blocks."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

HASHED_SIZE = 512


class Observation:
    """Seats are written in turn from the observer, so every seat sees itself first."""

    def __init__(self, seat: int, players: int) -> None:
        self.seats = [(seat + step) % players for step in range(players)]
        self.values: list[float] = []
        self.layout: dict[str, slice] = {}

    def numbers(self, name: str, values: Iterable[float], most: float = 1) -> None:
        """Each value as a share of `most`, cut off at 0 and 1."""
        self._add(name, [min(1.0, value / most) if value > 0 else 0.0 for value in values])

    def number(self, name: str, value: float | None, most: float = 1) -> None:
        self.numbers(name, [value or 0], most)

    def counts(
        self, name: str, items: Iterable[object], choices: Sequence[object], most: int = 1
    ) -> None:
        """Write how often each choice is among the items, divided by `most`."""
        block = [0.0] * len(choices)
        for item in items:
            if item is not None:
                place = choices.index(item)
                block[place] = min(1.0, block[place] + 1 / most)
        self._add(name, block)

    def one_of(self, name: str, item: object, choices: Sequence[object]) -> None:
        """A 1 for the choice that `item` is, if it is any."""
        self.counts(name, [item] if item in choices else [], choices)

    def seat(self, name: str, seat: int | None) -> None:
        self.one_of(name, seat, self.seats)

    def ranks(self, name: str, order: Sequence[int]) -> None:
        """For each seat, its place in an order of seats, or 0 if it is not there."""
        places = (order.index(seat) + 1 if seat in order else 0 for seat in self.seats)
        self.numbers(name, places, len(self.seats))

    def players(self, players: Sequence[Mapping[str, Any]], scales: Mapping[str, float]) -> None:
        """The fields of each player that `scales` names, each as a share of its scale."""
        for n, seat in enumerate(self.seats):
            for field, most in scales.items():
                self.number(f"player{n}.{field}", players[seat][field], most)

    def hashed(self, name: str, value: object) -> None:
        """Write any JSON value. Each leaf sets the one place that its path and value hash to."""
        places = (zlib.crc32(leaf.encode()) % HASHED_SIZE for leaf in _leaves("", value))
        self.counts(name, places, range(HASHED_SIZE))

    def _add(self, name: str, block: list[float]) -> None:
        self.layout[name] = slice(len(self.values), len(self.values) + len(block))
        self.values += block


def _leaves(path: str, value: object) -> Iterator[str]:
    if isinstance(value, Mapping | list):
        for key, part in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from _leaves(f"{path}/{key}", part)
    else:
        yield f"{path}={value}"
