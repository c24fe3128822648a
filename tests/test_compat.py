"""Programs written against a release keep working under its import paths and method names."""

import importlib
import random

import pytest

import insuto
from insuto import compat
from insuto.lab import observe
from insuto.lab.conformance import check_game, setups
from tests.fixtures.released_pig import Pig, PigState


def test_the_released_example_game_passes_the_battery_and_is_searched():
    game = Pig()
    for seed, setup in enumerate(setups(game, mixes=0)):
        assert check_game(setup, seed).state.actor == insuto.OVER
    state = game.start(2)
    state.play("die 4")
    assert [event.key for event in state.clone().narrate(state.read("hold"))] == ["held"]
    assert insuto.bot("expert", 1, iterations=20).choose(state) in state.legal_moves()


def test_an_override_under_a_released_name_is_called_and_may_call_its_base():
    class Marked(PigState):
        def imagine(self, seat, rng):
            world = super().imagine(seat, rng)
            world.pot = 77
            return world

    assert Marked(Pig().setup(2, {})).resample(0, random.Random(0)).pot == 77


def test_a_lens_from_its_released_module_gives_the_observation():
    from insuto.kernel.lens import Lens

    class Pot(Lens):
        def observe(self, view, out):
            out.number("pot", view["pot"], most=8)

    class Watched(Pig):
        def lens(self):
            return Pot()

    state = Watched().start(2)
    state.play("die 4")
    assert observe(state, 0)[-1] == 0.5  # The blocks before it say whose turn it is.


@pytest.mark.parametrize("game_id", insuto.game_ids())
def test_a_built_in_game_answers_to_the_released_method_names(game_id):
    game = insuto.game(game_id)
    state, twin = game.start(3), game.start(3)
    move = state.legal_moves()[0]
    assert state.spell(move) == twin.text(move)
    state.advance(move)
    twin.apply(move)
    assert state.snapshot() == twin.snapshot()
    assert type(game.lens()) is type(game.analysis())


@pytest.mark.parametrize("released", compat.MODULES)
def test_a_released_module_holds_todays_objects(released):
    current, renamed = compat.MODULES[released]
    old, new = importlib.import_module(released), importlib.import_module(current)
    pairs = {name: name for name in vars(new) if name[0] != "_"} | renamed
    assert [name for name in pairs if getattr(old, name) is not getattr(new, pairs[name])] == []
