"""Records of seeded games, each cut off at a kind of decision."""

import functools
import random

import insuto
from insuto.kernel.records.record import who
from insuto.kernel.rng import Rng
from tests.games.viticulture.scenario import GAME
from tests.support.fluent import messages

STEPS = [
    key[5:] for key in messages(GAME.text_folder) if key.startswith("step-") and "." not in key
]
PREFERRED = ("_visitor", "fill_order", "make_wine", "harvest", "place plant")


def positions(players, seed):
    """Each state of a game between people who like visitors and wine, with its record so far."""
    state, rng = GAME.start(players=players, parents_draft=True), random.Random(seed)
    lines = ["game: viticulture", f"players: {players}", "options: parents_draft=true", ""]
    while state.actor != insuto.OVER and state.year < 12:
        yield state, lines
        move = state.random_move(Rng(rng))
        if state.actor != insuto.CHANCE and rng.random() < 0.6:
            preferred = [
                m for m in state.legal_moves() if any(w in state.text(m) for w in PREFERRED)
            ]
            move = rng.choice(preferred or [move])
        lines.append(f"{who(state.actor)} {state.text(move)}")
        state.apply(move)


@functools.cache
def record_at(step, choices=2):
    """The first position at this step with so many moves. A forced one might play itself."""
    for seed in range(500):
        for state, lines in positions(3, seed):
            if state.task.effect.step == step and len(state.legal_moves()) >= choices:
                return "\n".join(lines) + "\n"
    raise AssertionError(f"no game came to {step}")
