"""A quick generator for search, which gives the same numbers compiled or interpreted."""

from __future__ import annotations

import random
from typing import Final

from mypy_extensions import i64

LANE: Final = 0xFFFFFFFF


class Rng:
    """Marsaglia's xorshift128, seeded once from the caller's generator. Not for live tables."""

    def __init__(self, source: random.Random) -> None:
        self._x: i64 = source.getrandbits(32)
        self._y: i64 = source.getrandbits(32)
        self._z: i64 = source.getrandbits(32)
        self._w: i64 = source.getrandbits(32) | 1  # A state of all zeros would stay so.

    def _next(self) -> i64:
        mixed: i64 = self._x ^ ((self._x << 11) & LANE)
        self._x = self._y
        self._y = self._z
        self._z = self._w
        self._w ^= (self._w >> 19) ^ mixed ^ (mixed >> 8)
        return self._w

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit - 1`."""
        return int((self._next() * i64(limit)) >> 32)

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return float(self._next()) / (LANE + 1.0)

    def choice(self, items: list[int]) -> int:
        return items[self.below(len(items))]

    def take(self, items: list[int]) -> int:
        """Remove one of the items at random and return it."""
        return items.pop(self.below(len(items)))
