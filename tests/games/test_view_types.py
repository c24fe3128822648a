"""Every view and preview is of the type that its game declares, from which the page's are made."""

import json
import random
from importlib import import_module

import pytest
from pydantic import TypeAdapter

import insuto
from insuto.lab.conformance import setups


def check(adapter, value):
    adapter.validate_json(json.dumps(value), strict=True, extra="forbid")


@pytest.mark.parametrize("game_id", insuto.game_ids())
def test_views_and_previews_are_of_their_declared_types(game_id, size):
    game, rng = insuto.game(game_id), random.Random(0)
    views = TypeAdapter(game.view_type())
    previews = TypeAdapter(import_module(game.view_type().__module__).Preview)
    with pytest.raises(ValueError, match="stray"):
        check(views, game.start().view(None) | {"stray": 1})
    for seed, setup in enumerate(rng.choices(list(setups(game, mixes=6)), k=size(4, 30))):
        state, bot = setup.start(), insuto.bot(["random", "easy"][seed % 2], seed)
        while state.actor != insuto.OVER:
            moves = state.legal_moves()
            check(views, state.view(rng.choice([None, max(state.actor, 0)])))
            if state.actor == insuto.CHANCE:
                state.apply(rng.choice(moves))
            else:
                for move in rng.sample(moves, min(3, len(moves))):
                    check(previews, state.preview(move))
                state.apply(bot.choose(state))
        check(views, state.view(None))
