"""Observations and the features of moves as NumPy arrays. Neither holds a secret."""

from __future__ import annotations

import operator
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from insuto.kernel.errors import Problem, quote
from insuto.kernel.game import Game, Setup
from insuto.kernel.interfaces.observation import Observation
from insuto.kernel.interfaces.observer import LARGEST, MoveFeatures, masks
from insuto.kernel.options import Value
from insuto.kernel.state import State

ENCODINGS = ("basic", "full")
SETUPS_KEPT = 64
CELL = np.dtype("<i2")

Floats = NDArray[np.float32]


class Scales:
    """Turns a buffer of whole numbers into rows of floats."""

    def __init__(self, scales: list[int]) -> None:
        self.width = len(scales)
        # Wide layouts end in a long run of marks, which need no dividing.
        scaled = max([column + 1 for column, scale in enumerate(scales) if scale != 1], default=0)
        self._divisors = np.array(
            scales[:scaled] if 2 * scaled < self.width else scales, np.float32
        )

    def apply(self, cells: bytearray) -> Floats:
        shape = len(cells) // (CELL.itemsize * self.width), self.width
        numbers: Floats = np.ndarray(shape, CELL, cells).astype(np.float32)
        head = numbers[:, : len(self._divisors)]
        head /= self._divisors
        return numbers


class Encoder:
    """Turns the positions of one setup into numbers. `encoder_for` makes and keeps them."""

    def __init__(self, origin: State, encoding: str) -> None:
        self._origin, self._encoding = origin, encoding
        self._analysis = origin.setup.game.analysis()
        self._observer = self._analysis.observer(origin, encoding == "full")
        self._cut_off = encoding == "basic" or self._observer is None
        self.shapes: dict[str, tuple[int, ...]] = {}
        if self._observer is None:
            written = self._from_view(origin, 0)
            self.layout, self._scales = written.layout, Scales([1] * len(written.values))
        else:
            self.layout, self.shapes = self._observer.layout.blocks, self._observer.layout.shapes
            self._scales = Scales(self._observer.layout.scales)
        self.size = self._scales.width
        self.bounds = (0, 1) if self._cut_off else (-LARGEST, LARGEST)

    def observe(self, states: list[State], seats: list[int | None]) -> Floats:
        """A row for each state, as its seat knows it. `None` is a spectator."""
        if self._observer is None:
            rows = [self._from_view(*each).values for each in zip(states, seats, strict=True)]
            return np.array(rows, np.float32)
        return self._scales.apply(self._observer.observe(states, seats, self._cut_off))

    def masks(self, moves: list[list[int]]) -> NDArray[np.int8]:
        """A row for each list of moves, with a 1 for each move in it."""
        count = self._origin.move_count
        return np.ndarray((len(moves), count), np.int8, masks(moves, count))

    def move_features(self, states: list[State], moves: list[list[int]]) -> Floats:
        """A row for each of the legal `moves` of each state in turn."""
        return self._move_scales.apply(self._moves.describe(states, moves))

    @property
    def move_layout(self) -> dict[str, slice]:
        return self._moves.layout.blocks

    @cached_property
    def _moves(self) -> MoveFeatures:
        return self._analysis.move_features(self._origin) or MoveFeatures(self._origin, {})

    @cached_property
    def _move_scales(self) -> Scales:
        return Scales(self._moves.layout.scales)

    def _from_view(self, state: State, seat: int | None) -> Observation:
        out = Observation(seat or 0, state.players)
        out.one_of("seat", seat, range(state.players))
        out.seat("actor", state.actor)
        self._analysis.observe(state.view(seat), out)
        return out

    def __reduce__(self) -> tuple[Any, ...]:
        return encoder_for, (self._origin, self._encoding)


def encoder_for(state: State, encoding: str = "basic") -> Encoder:
    if encoding not in ENCODINGS:
        raise Problem("unknown-encoding", given=quote(encoding), choices=ENCODINGS)
    setup = state.setup
    return _encoder(setup.game, setup.players, tuple(setup.options.items()), encoding)


@lru_cache(SETUPS_KEPT)
def _encoder(
    game: Game, players: int, options: tuple[tuple[str, Value], ...], encoding: str
) -> Encoder:
    return Encoder(Setup(game, players, MappingProxyType(dict(options))).start(), encoding)


def observe(state: State, seat: SupportsIndex | None, encoding: str = "basic") -> Floats:
    number = None if seat is None else operator.index(seat)
    if number is not None and not 0 <= number < state.players:
        raise Problem("unknown-seat", given=str(number), last=state.players - 1)
    row: Floats = encoder_for(state, encoding).observe([state], [number])[0]
    return row


def move_features(state: State) -> Floats:
    if state.actor < 0:
        raise Problem("no-moves-to-describe")
    return encoder_for(state).move_features([state], [state.legal_moves()])


def layout(state: State, encoding: str = "basic") -> dict[str, slice]:
    """Where each named block lies in an observation. It depends on the setup alone."""
    return dict(encoder_for(state, encoding).layout)
