"""Records that stop at a chosen step, for opening a table there."""

import random

import insuto
from tests.games.tokaido.positions import TOKAIDO


def record_to(step, players, space=0, **options):
    """The first seeded game of short steps to ask for `step` at or beyond `space`."""
    named = ", ".join(f"{name}={str(value).lower()}" for name, value in options.items())
    head = f"game: tokaido\nplayers: {players}\n" + (f"options: {named}\n" if named else "")
    for seed in range(1000):
        rng, state, lines = random.Random(seed), TOKAIDO.start(players, **options), [head]
        while True:
            waiting = state.actor != insuto.CHANCE and not state.plainly_forced()
            if waiting and state.pending().name == step and state.pawn.space >= space:
                return "\n".join(lines) + "\n"
            if state.actor == insuto.OVER:
                break
            moves = state.legal_moves()
            move = rng.choice(moves[:2] if state.pending().name in ("go", "neutral") else moves)
            who = "*" if state.actor == insuto.CHANCE else state.actor + 1
            lines.append(f"{who} {state.text(move)}")
            state.apply(move)
    raise AssertionError(f"no game came to {step}")
