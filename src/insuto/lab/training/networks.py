"""The master's networks as NumPy arrays: their gradients, and their form in a weight file."""

from __future__ import annotations

import base64
import zlib
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy
from numpy.typing import NDArray

from insuto.bots.network import ZERO
from insuto.kernel.interfaces.encoder import MAX_SIZE

Floats = NDArray[numpy.float32]
Bytes = NDArray[numpy.uint8]

MAX_SEGMENTS = 5
"""A unit's response to a count is piecewise linear, with this many pieces at most."""
MOMENTUM, SECOND_MOMENTUM = 0.9, 0.995
WEIGHT_DECAY = 0.03
COARSEST_STEP = 1 / 256
"""Weights are rounded to this, if 16 bits allow, since coarse numbers compress well."""


class Basis:
    """Turns inputs into centred columns: one for each kind, or for each stretch of a count."""

    def __init__(self, sizes: Sequence[int], sample: Bytes) -> None:
        self.sizes = list(sizes)
        columns = [
            (number, curve)
            for number, size in enumerate(sizes)
            for curve in _curves(size, sample[:, number])
        ]
        self.inputs = numpy.array([number for number, _ in columns])
        self.curves = numpy.array([curve for _, curve in columns], numpy.float32)
        self.starts = numpy.arange(len(columns), dtype=numpy.int32) * MAX_SIZE
        self.curves -= self.columns(sample).mean(axis=0)[:, None]

    def columns(self, values: Bytes) -> Floats:
        return self.curves.take(values.take(self.inputs, axis=1) + self.starts, mode="wrap")

    def tables(self, weights: Floats) -> list[Floats]:
        """For each input, what each of its values adds to the hidden layer."""
        return [
            self.curves[self.inputs == number, : abs(size)].T @ weights[self.inputs == number]
            for number, size in enumerate(self.sizes)
        ]


def _curves(size: int, sample: Bytes) -> list[NDArray[Any]]:
    values = numpy.arange(MAX_SIZE)
    if size < 0:
        return [values == kind for kind in range(-size)]
    if size == 2:
        return [values > 0]
    # The bends go where the values are. The straight line lets all of them share a trend.
    seen = numpy.quantile(sample, numpy.linspace(0, 1, MAX_SEGMENTS + 1)[1:-1], method="lower")
    low, high = numpy.quantile(sample, [0.02, 0.98], method="lower").astype(int)
    bends = sorted({0, size - 1, *map(int, seen), min(size - 1, low + 1)})
    pieces = [numpy.clip((values - a) / (b - a), 0, 1) for a, b in pairwise(bends)]
    return [numpy.clip(2 * (values - low) / max(2, high - low), -2, 4), *pieces]


class Model:
    """A network over some bases, with what Adam and the running mean of its weights need.

    `weights` has a matrix for each basis, and then the biases, the outputs and the rating's slope.
    """

    def __init__(self, bases: list[Basis], width: int, rng: numpy.random.Generator) -> None:
        self.bases = bases
        first = [rng.normal(0, 0.5 / len(b.sizes) ** 0.5, (len(b.inputs), width)) for b in bases]
        for matrix in first:
            matrix[:, 0] = 0.0
        # Each unit begins as the twin of another with the opposite sign, so the output is 0.
        outputs = numpy.zeros(width)
        half = (width - 1) // 2
        outputs[0], outputs[1 : 1 + half], outputs[1 + half : 1 + 2 * half] = 0.3, 0.05, -0.05
        for matrix in first:
            matrix[:, 1 + half : 1 + 2 * half] = matrix[:, 1 : 1 + half]
        parts = [*first, numpy.zeros(width), outputs, numpy.ones(1)]
        self.weights: list[Floats] = [part.astype(numpy.float32) for part in parts]
        self.mean = [part.copy() for part in self.weights]
        self.momenta = [numpy.zeros_like(part) for part in self.weights]
        self.squares = [numpy.zeros_like(part) for part in self.weights]
        self.steps = 0

    def hidden(self, layer: Floats) -> Floats:
        """The units' values, from what the inputs add up to. This overwrites `layer`."""
        layer += self.weights[-3]
        linear = layer[:, 0].copy()
        numpy.maximum(layer, 0, out=layer)
        layer[:, 0] = linear
        return layer

    def back(self, hidden: Floats, errors: Floats) -> Floats:
        """The gradient at the hidden layer, from that at the outputs."""
        live = hidden > 0
        live[:, 0] = True
        gradient: Floats = errors[:, None] * self.weights[-2] * live
        return gradient

    def step(self, gradients: Sequence[Floats], rate: float) -> None:
        """One step of Adam with weight decay. The slope, being one number, moves faster."""
        self.steps += 1
        rate *= min(1.0, self.steps / 30) * (1 - SECOND_MOMENTUM**self.steps) ** 0.5
        for number, gradient in enumerate(gradients):
            weights, momentum, square = (
                each[number] for each in (self.weights, self.momenta, self.squares)
            )
            momentum += (1 - MOMENTUM) * (gradient - momentum)
            square += (1 - SECOND_MOMENTUM) * (gradient * gradient - square)
            # The floor keeps a rare input from moving as fast as a common one.
            scale = numpy.sqrt(square) + (0.3 * float(square.mean()) ** 0.5 + 1e-12)
            weights -= (rate * (10 if len(weights) == 1 else 1)) * momentum / scale
            if weights.ndim == 2:
                weights *= 1 - rate * WEIGHT_DECAY

    def update_mean(self, share: float) -> None:
        for mean, weights in zip(self.mean, self.weights, strict=True):
            mean += share * (weights - mean)

    def export(self) -> dict[str, Any]:
        """The running mean of the weights, as `bots/network.py` reads it."""
        *matrices, biases, outputs, slope = self.mean
        tables = [
            table
            for basis, matrix in zip(self.bases, matrices, strict=True)
            for table in basis.tables(matrix)
        ]
        biases = biases + sum(table[0] for table in tables)
        rows = [table[1:] - table[0] for table in tables]
        # No sum of rows may overflow a unit's 16 bits.
        reach = abs(biases) + sum(abs(each).max(axis=0) for each in rows)
        steps = numpy.maximum(reach / (ZERO - len(rows) - 2), COARSEST_STEP)
        steps[0] = max(reach[0] / (ZERO - len(rows) - 2), COARSEST_STEP / 8)
        table = (numpy.rint(numpy.vstack([biases, *rows]) / steps) + ZERO).astype("<u2")
        return {
            "sizes": [size for basis in self.bases for size in basis.sizes],
            "slope": round(float(slope[0]), 4),
            "outputs": [float(f"{each:.4g}") for each in outputs * steps],
            "table": base64.b64encode(zlib.compress(table.tobytes(), 1)).decode(),
        }
