"""Digests of the basic observation over whole games, to compare with those that were released."""

import hashlib
import json
import random

import insuto
from insuto.games.tokaido.rules.components import MEALS
from insuto.kernel.records.replay import replay
from insuto.kernel.rng import Rng
from insuto.lab.adapters.observation import layout, observe
from tests.support.shared import ROOT

FIXTURES = ROOT / "tests/fixtures"
RANDOM_GAMES = {
    "tokaido 3": ("tokaido", 3, {"traveller_choice": "free", "return_trip": True}),
    "tokaido 5": ("tokaido", 5, {"preset": "japanese-text", "satsuki_meal": "menu"}),
    "tinners-trail 3": ("tinners-trail", 3, {}),
    "viticulture 2": ("viticulture", 2, {"parents_draft": True}),
    "viticulture 6": ("viticulture", 6, {}),
    "age-of-steam 5": ("age-of-steam", 5, {}),
    "age-of-steam 6": ("age-of-steam", 6, {"map": "rust-belt"}),
}
EATEN_BUT_LISTED = {("tokaido 5", 158): "tai_meshi"}
"""TK-42, TK-54b: by game and position, a dish that the release wrongly kept on a seat's menu."""


def positions(name):
    """Every position of a random game, or of a recorded game of `normal` bots."""
    if name in RANDOM_GAMES:
        game_id, players, options = RANDOM_GAMES[name]
        state, rng = insuto.game(game_id).start(players, **options), Rng(random.Random(1))
        while state.actor != insuto.OVER:
            yield state
            state.apply(state.random_move(rng))
    else:
        history = replay((FIXTURES / "seeded-games" / name).read_bytes()).history
        state = history.origin.clone()
        for entry in history.entries:
            yield state
            state.apply(entry.move)
    yield state


def digests(name):
    """The seat to act observes at every other position, and the seats in turn at the rest."""
    values = hashlib.sha256()
    for number, state in enumerate(positions(name)):
        seat = state.actor if number % 2 and state.actor >= 0 else number // 2 % state.players
        observed = observe(state, seat).astype("<f4")
        if dish := EATEN_BUT_LISTED.get((name, number)):
            observed[layout(state)["menu"]][MEALS.index(dish)] += 1 / 3
        values.update(observed.tobytes())
    blocks = json.dumps([[block, at.start, at.stop] for block, at in layout(state).items()])
    return {
        "layout": hashlib.sha256(blocks.encode()).hexdigest()[:16],
        "values": values.hexdigest()[:16],
    }
