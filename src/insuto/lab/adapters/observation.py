"""A seat's observation, which is built from its view and so holds no secret."""

from __future__ import annotations

import operator

import numpy as np
from numpy.typing import NDArray

from insuto.kernel.interfaces.observation import Observation
from insuto.kernel.state import State


def observe(state: State, seat: int) -> NDArray[np.float32]:
    return np.array(_observation(state, operator.index(seat)).values, np.float32)


def layout(state: State) -> dict[str, slice]:
    """Where each named block lies in an observation. It depends on the setup alone."""
    return _observation(state, 0).layout


def _observation(state: State, seat: int) -> Observation:
    view, out = state.view(seat), Observation(seat, state.players)
    out.one_of("seat", seat, range(state.players))
    out.seat("actor", state.actor)
    state.setup.game.analysis().observe(view, out)
    return out
