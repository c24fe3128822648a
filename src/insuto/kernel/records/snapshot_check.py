"""Tries out a snapshot that came in a record. One can pass its audit and be no real position."""

from __future__ import annotations

import random
from collections.abc import Iterator

from insuto.kernel.rng import Rng
from insuto.kernel.state import CHANCE, OVER, State, require

LARGEST_NUMBER = 2**62
MAX_MOVES = 3000
LONGEST_WITHOUT_A_CHOICE = 1000


def check_values(given: object, fresh: object, name: str = "state") -> None:
    """Require that a dumped state has values of the kinds that a new game's has, and small ones."""
    if fresh is not None and given is not None:
        require(_kind(given) is _kind(fresh), f"the kind of {name}")
    if isinstance(given, int | float):
        require(abs(given) < LARGEST_NUMBER, f"the size of {name}")
    for value, like, key in _parts(given, fresh):
        check_values(value, like, key or name)


def rehearse(origin: State) -> None:
    """Look at a state from every seat, and play a copy on at random. Raises whatever that does."""
    state, rng = origin.clone(), Rng(random.Random(0))
    _inspect(state)
    without_a_choice = 0
    for _ in range(MAX_MOVES):
        if state.actor == OVER:
            break
        unchosen = state.actor == CHANCE or state.plainly_forced()
        without_a_choice = without_a_choice + 1 if unchosen else 0
        require(without_a_choice < LONGEST_WITHOUT_A_CHOICE, "a choice to come")
        state.narrate(state.random_move(rng))
    _inspect(state)


def _inspect(state: State) -> None:
    state.audit()
    state.places()
    for seat in (None, *range(state.players)):
        state.view(seat)
    if state.actor not in (CHANCE, OVER):
        for move in state.legal_moves():
            state.preview(move)


def _kind(value: object) -> type:
    return {tuple: list, float: int}.get(type(value), type(value))


def _parts(given: object, fresh: object) -> Iterator[tuple[object, object, str]]:
    """Each value in a table or list, with the like value of the new game's and its key."""
    if isinstance(given, dict):
        known = fresh if isinstance(fresh, dict) else {}
        yield from ((value, known.get(key), key) for key, value in given.items())
    elif isinstance(given, list):
        items = fresh if isinstance(fresh, list | tuple) else ()
        alike = len({_kind(item) for item in items}) == 1
        flat = alike and not isinstance(items[0], list | tuple)
        yield from ((value, items[0] if flat else None, "") for value in given)
