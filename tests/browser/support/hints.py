"""Fixed positions and hints, since a real hint rests on a deal and a timed search."""

import random

import insuto
from insuto.teach.errors import coach_of
from insuto.teach.hints import compare


def seeded_table(backend, game, verbs):
    """A table and its state, where a seeded game first offers a move with each of the verbs."""
    state, rng = insuto.game(game).start(3), random.Random(1)
    record = f"game: {game}\nplayers: 3\n\n"
    while state.actor == insuto.CHANCE or not all(moves_of(state, verb) for verb in verbs):
        move = rng.choice(state.legal_moves())
        record += f"{'*' if state.actor == insuto.CHANCE else state.actor + 1} {state.text(move)}\n"
        state.apply(move)
    return backend.create(game=game, seats=["human"] * 3, record=record), state


def moves_of(state, verb):
    return [move for move in state.legal_moves() if state.text(move).split()[0] == verb]


def answer_hints_with(player, table, state, moves):
    """Have the server seem to recommend the moves. The last has more facts than any screen fits."""
    hints = [each | {"behind": 0, "equal": False} for each in compare(state, moves, seconds=0)]
    # No time is given to the trials, so two lines stand in for what they find.
    holding = coach_of(state.setup.game).holdings(state, state.actor)[0].key
    values = {"holding": holding, "own": 29, "other": 33}
    for hint in hints:
        hint["comparison"]["later"] = [{"key": "own", "values": values, "weight": -3}] * 2
    hints[-1]["reasons"] += hints[-1]["reasons"][1:] * 30
    reply = {"version": table.look()["version"], "hints": hints}
    player.page.route("**/hint", lambda route: route.fulfill(json=reply))
