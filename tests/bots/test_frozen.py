"""`normal` is the yardstick of every strength figure, so its play may not change.

Each digest is of the moves that it made in seeded games before the present weights were fitted. A
change to the rules of thumb that alters one belongs behind a weight that `normal` leaves at zero.
"""

import hashlib

import pytest

from insuto.lab.match import Match

FROZEN = [
    ("tokaido", 2, {}, "576aaad12f4c"),
    ("tokaido", 4, {}, "c637234d42d9"),
    ("tinners-trail", 4, {}, "da98f0a3ad07"),
    ("viticulture", 1, {}, "6d702a7a9c13"),
    ("viticulture", 3, {}, "993c0dc92656"),
    ("age-of-steam", 3, {"map": "southern-china"}, "54ca1399c1b1"),
    ("age-of-steam", 4, {"map": "rust-belt"}, "994f6f1cc320"),
]


def digest(game_id, players, options):
    match = Match(game_id, ["normal"] * players, options, shared_luck=False)
    texts = []
    for number in range(2):
        state = match.origin.clone()
        for move in match.play(number).moves:
            texts.append(state.text(move))
            state.apply(move)
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:12]


@pytest.mark.parametrize(("game_id", "players", "options", "frozen"), FROZEN)
def test_normal_plays_as_it_did(game_id, players, options, frozen):
    assert digest(game_id, players, options) == frozen
