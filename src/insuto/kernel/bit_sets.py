"""Sets of small numbers, from 0 to 62, each kept in one integer with a bit for each member."""

from __future__ import annotations

from collections.abc import Iterable

from mypy_extensions import i64


def bit_set(numbers: Iterable[int]) -> int:
    bits = 0
    for number in numbers:
        bits |= 1 << number
    return bits


def lowest(bits: i64) -> int:
    """The lowest member. There must be one."""
    place: i64 = 0
    while not bits & 0xFF:
        bits >>= 8
        place += 8
    while not bits & 1:
        bits >>= 1
        place += 1
    return int(place)


def members(bits: i64) -> list[int]:
    """The members, in rising order."""
    found: list[int] = []
    while bits > 0:
        found.append(lowest(bits))
        bits &= bits - 1
    return found


def size(bits: i64) -> int:
    count = 0
    while bits > 0:
        bits &= bits - 1
        count += 1
    return count
