"""Seeded games whose every move is kept in tests/fixtures/seeded-games, as records to diff.

After a change that is meant to alter one, `python -m tests.support.seeded_games` writes them again.
"""

import random
from functools import partial
from pathlib import Path

import insuto
from insuto.kernel.rng import Rng
from insuto.lab.arena import Match

FOLDER = Path(__file__).parent.parent / "fixtures/seeded-games"
TABLES = {
    "tokaido-2": ("tokaido", 2, {}),
    "tokaido-4": ("tokaido", 4, {}),
    "tinners-trail-4": ("tinners-trail", 4, {}),
    "viticulture-1": ("viticulture", 1, {}),
    "viticulture-3": ("viticulture", 3, {}),
    "southern-china-3": ("age-of-steam", 3, {"map": "southern-china"}),
    "rust-belt-4": ("age-of-steam", 4, {"map": "rust-belt"}),
}
EXPERT_ITERATIONS = 300


def record(game_id, players, options, moves):
    """The game as a record, with each move's number in a comment."""
    state = insuto.game(game_id).start(players, **options)
    lines = []
    for move in moves:
        who = "*" if state.actor == insuto.CHANCE else state.actor + 1
        lines.append(f"{who} {state.text(move)}  # {move}\n")
        state.apply(move)
    headers = {
        "game": game_id,
        "players": players,
        "options": ", ".join(f"{name}={value}" for name, value in options.items()),
        "scores": ", ".join(map(str, state.scores())),
    }
    head = "".join(f"{name}: {value}\n" for name, value in headers.items() if value)
    return f"{head}\n{''.join(lines)}"


def playout(game_id, players, options):
    state, rng, moves = insuto.game(game_id).start(players, **options), Rng(random.Random(1)), []
    while state.actor != insuto.OVER:
        moves.append(state.random_move(rng))
        state.apply(moves[-1])
    return record(game_id, players, options, moves)


def match(levels, number, game_id, players, options):
    bots = (levels * players)[:players]
    played = Match(game_id, bots, options, iterations=EXPERT_ITERATIONS, shared_luck=False)
    return record(game_id, players, options, played.play(number).moves)


KINDS = {
    "playout": playout,
    "normal-a": partial(match, ["normal"], 0),
    "normal-b": partial(match, ["normal"], 1),
    "expert-and-easy": partial(match, ["expert", "easy"], 0),
}


def path(table, kind):
    return FOLDER / f"{table}-{kind}.insuto"


def play(table, kind):
    return KINDS[kind](*TABLES[table])


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for table in TABLES:
        for kind in KINDS:
            path(table, kind).write_text(play(table, kind), encoding="utf-8")
