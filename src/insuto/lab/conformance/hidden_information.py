"""Checks that a seat knows all that it has seen, and nothing else."""

from __future__ import annotations

import random
from typing import Any

from insuto.kernel.events import EVERYONE
from insuto.kernel.history import History, events_for
from insuto.kernel.state import CHANCE, OVER, State, require

MAX_FOLLOWED_MOVES = 80


def check_resample(state: State, rng: random.Random) -> None:
    """Each seat's resample is a sound state that looks the same to it and can be played out."""
    before = state.dump()
    for seat in (None, *range(state.players)):
        world = state.resample(seat, rng)
        world.audit()
        require(_visible(world, seat) == _visible(state, seat), "a resample looks the same")
        seed = rng.getrandbits(32)
        require(
            _resampled(world, seat, seed) == _resampled(state, seat, seed),
            "a state and its resample resample alike",
        )
        world.playout(rng)
        world.audit()
        require(world.actor == OVER, "a resample can be played to the end")
    require(state.dump() == before, "resampling leaves the original alone")


def check_alternatives(history: History, rng: random.Random, tries: int) -> None:
    """Compare a game with copies of it in which one draw or secret choice went another way.

    While a seat has seen the same things in both, its resamples must be identical, or they carry
    a secret. Once it has seen something different, they must differ, or they have forgotten it.
    """
    secret = [n for n, entry in enumerate(history.entries) if entry.audience != EVERYONE]
    forks = secret or [n for n, entry in enumerate(history.entries) if entry.actor == CHANCE]
    for fork in rng.sample(forks, min(tries, len(forks))):
        real = history.rewound(fork)
        alternative = real.copy()
        others = [move for move in real.state.legal_moves() if move != history.entries[fork].move]
        if not others:
            continue
        real.apply(history.entries[fork].move)
        alternative.apply(rng.choice(others))
        seats = [None, *range(real.state.players)]
        for seat in seats:
            if _last_log_entry(real, seat) == _last_log_entry(alternative, seat):
                same = _visible(real.state, seat) == _visible(alternative.state, seat)
                require(same, f"the view hides {real.entries[-1].text}, as the log does")
        _follow(history, real, alternative, rng.choice(seats), rng)


def _follow(
    history: History, real: History, alternative: History, seat: int | None, rng: random.Random
) -> None:
    """Play the same moves in both for a while, and then compare the seat's resamples."""
    distinguishable = _last_log_entry(real, seat) != _last_log_entry(alternative, seat)
    start = len(real.entries)
    for entry in history.entries[start : start + rng.randrange(MAX_FOLLOWED_MOVES)]:
        if (
            alternative.state.actor != entry.actor
            or entry.move not in alternative.state.legal_moves()
        ):
            break
        distinguishable |= _visible(real.state, seat) != _visible(alternative.state, seat)
        real.apply(entry.move)
        alternative.apply(entry.move)
        distinguishable |= _last_log_entry(real, seat) != _last_log_entry(alternative, seat)
    distinguishable |= _visible(real.state, seat) != _visible(alternative.state, seat)
    seeds = [rng.getrandbits(32) for _ in range(5)]
    alike = all(
        _resampled(real.state, seat, s) == _resampled(alternative.state, seat, s) for s in seeds
    )
    changed = f"{real.entries[start - 1].text} for {alternative.entries[start - 1].text}"
    if not distinguishable:
        require(alike, f"a resample holds nothing that its seat has not seen ({changed})")
    elif real.state.dump() != alternative.state.dump():
        require(not alike, f"a resample keeps what its seat has seen ({changed})")


def _last_log_entry(history: History, seat: int | None) -> object:
    """Return what the log shows a seat of the last move."""
    entry = history.entries[-1]
    return history.text_for(entry, seat), events_for([entry], seat)


def _visible(state: State, seat: int | None) -> object:
    """All that a table sends a seat about a position."""
    moves = state.legal_moves() if seat == state.actor else []
    forced = state.actor >= 0 and state.plainly_forced()
    public = state.actor, state.is_private(), forced, state.scores(), state.places()
    return state.view(seat), public, moves, [state.preview(move) for move in moves]


def _resampled(state: State, seat: int | None, seed: int) -> dict[str, Any]:
    return state.resample(seat, random.Random(seed)).dump()
