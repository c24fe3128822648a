"""Sets of small numbers, from 0 to 62, each kept in one integer with a bit for each member."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from mypy_extensions import i64

MEMBERS: Final = 62
"""A set of the numbers below this is also a quick plain `int` when it is compiled."""


def bit_set(numbers: Iterable[int]) -> int:
    bits = 0
    for number in numbers:
        bits |= 1 << number
    return bits


def size(bits: i64) -> int:
    """Adds the bits up in pairs, fours and bytes. A loop's end would be mispredicted."""
    bits -= bits >> 1 & 0x1555555555555555
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333)
    bits = bits + (bits >> 4) & 0x0F0F0F0F0F0F0F0F
    bits += bits >> 8
    bits += bits >> 16
    return int(bits + (bits >> 32) & 0x7F)


def lowest(bits: i64) -> int:
    """The lowest member. There must be one."""
    return size(~bits & bits - 1)


def member_at(bits: i64, place: i64) -> int:
    """The member that has `place` others below it."""
    for _ in range(place):
        bits &= bits - 1
    return lowest(bits)


def members(bits: i64) -> list[int]:
    """The members, in rising order."""
    found: list[int] = []
    while bits > 0:
        found.append(lowest(bits))
        bits &= bits - 1
    return found
