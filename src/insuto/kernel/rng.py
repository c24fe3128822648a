"""A quick generator for search, which gives the same numbers compiled or interpreted."""

from __future__ import annotations

import random
from typing import Final

from mypy_extensions import i64

from insuto.kernel.bit_sets import member_at, size

LANE: Final = 0xFFFFFFFF
SALT: Final = 0x9E3779B9
_BLANK: Final = random.Random(0)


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

    def clone(self) -> Rng:
        """A generator that will give the same numbers as this one."""
        copy = Rng(_BLANK)
        copy._x, copy._y, copy._z, copy._w = self._x, self._y, self._z, self._w
        return copy

    def fork(self) -> Rng:
        """A generator of other numbers, seeded from this one."""
        child = self.clone()
        child._x, child._y, child._z = self._next(), self._next() ^ SALT, self._next()
        child._w = self._next() | 1
        return child

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit - 1`."""
        return int((self._next() * i64(limit)) >> 32)

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return float(self._next()) / (LANE + 1.0)

    def choice(self, items: list[int]) -> int:
        return items[self.below(len(items))]

    def member(self, bits: i64) -> int:
        """What `choice` would give from the places of the bits that are set, in order."""
        return member_at(bits, self.below(size(bits)))

    def take(self, items: list[int]) -> int:
        """Remove one of the items at random and return it."""
        return items.pop(self.below(len(items)))
