"""A network with one hidden layer, whose inputs are small whole numbers.

Each value of each input has a row of 16-bit weights, packed into one large integer. Adding the rows
works out the whole layer in a few microseconds, compiled or not, with no package for arrays.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

ZERO: Final = 1 << 15
"""What a unit's 16 bits hold when its value is 0."""


class Network:
    """The first unit is linear, and the others are rectified."""

    def __init__(self, sizes: list[int], table: bytes, outputs: list[float]) -> None:
        """`table` has the biases, and then a row for each value but 0 of each input."""
        self.sizes: Final = sizes
        self.outputs: Final = outputs
        self.row_bytes: Final = 2 * len(outputs)
        rows = [
            int.from_bytes(table[at : at + self.row_bytes], "little")
            for at in range(0, len(table), self.row_bytes)
        ]
        zeros = int.from_bytes(ZERO.to_bytes(2, "little") * len(outputs), "little")
        self.biases: Final = rows[0]
        self.rows: Final[list[list[int]]] = []
        start = 1
        for size in sizes:
            end = start + abs(size) - 1
            self.rows.append([0] + [row - zeros for row in rows[start:end]])
            start = end

    def add(self, layer: int, values: list[int], first: int) -> int:
        """A hidden layer with some more inputs added, the first of which is number `first`."""
        for number in range(len(values)):
            value = values[number]
            if value:
                layer += self.rows[first + number][value]
        return layer

    def output(self, layer: int) -> float:
        units = layer.to_bytes(self.row_bytes, "little")
        total = self.outputs[0] * float(i64(units[0]) + 256 * i64(units[1]) - ZERO)
        for unit in range(1, i64(len(self.outputs))):
            high: i64 = units[2 * unit + 1]
            if high >= 128:
                total += self.outputs[unit] * float(i64(units[2 * unit]) + 256 * high - ZERO)
        return total

    def value(self, values: list[int]) -> float:
        return self.output(self.add(self.biases, values, 0))
