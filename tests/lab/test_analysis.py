"""Each game's observation, traits, text and drawing."""

import random
import re
from functools import cache
from xml.etree import ElementTree

import numpy as np
import pytest

import insuto
from insuto.kernel.history import History
from insuto.kernel.i18n import LANGUAGES
from insuto.kernel.rng import Rng
from insuto.lab import observe
from insuto.lab.adapters.observation import layout
from insuto.lab.conformance import setups
from tests.support.shared import ROOT

GAMES = pytest.mark.parametrize("game_id", insuto.game_ids())


@cache
def played(game_id):
    """A game among bots that know what they are doing, which fills the board."""
    history, chance = History(insuto.game(game_id).start(3)), Rng(random.Random(2))
    bot, state = insuto.bot("easy", seed=2), history.state
    while state.actor != insuto.OVER:
        history.apply(state.random_move(chance) if state.actor < 0 else bot.choose(state))
    return history


def positions(origin, moves, every):
    state = origin.clone()
    for number, move in enumerate(moves):
        if number % every == 0:
            yield state
        state.apply(move)
    yield state


def sampled(game_id, every):
    history = played(game_id)
    return positions(history.origin, [entry.move for entry in history.entries], every)


@GAMES
def test_an_observation_keeps_its_layout_and_names_the_decision(game_id, size):
    rng = random.Random(0)
    for setup in rng.choices(list(setups(insuto.game(game_id), mixes=6)), k=size(4, 40)):
        state, chance = setup.start(), Rng(rng)
        blocks = layout(state)
        while state.actor != insuto.OVER:
            if state.actor >= 0 and rng.random() < size(0.1, 1):
                assert layout(state) == blocks
                seen, extra = observe(state, state.actor), blocks.get("extra_step", slice(0))
                assert seen[blocks["step"]].sum() + seen[extra].sum() == 1
            state.apply(state.random_move(chance))


@GAMES
def test_an_observation_is_within_bounds_and_holds_no_secret(game_id, size):
    rng, seen = random.Random(0), set()
    for count, state in enumerate(sampled(game_id, size(9, 1)), start=1):
        seat = count % state.players
        numbers = observe(state, seat)
        assert 0 == numbers.min() < numbers.max() == 1
        assert np.array_equal(numbers, observe(state.resample(seat, rng), seat))
        seen.add(numbers.tobytes())
    assert len(seen) > 0.9 * count


def test_every_seat_finds_itself_first():
    state = insuto.game("tokaido").start(3, traveller_choice="free")
    for seat, traveller in enumerate(["kinko", "chuubei", "hiroshige"], start=1):
        state.play(f"picker {seat}")
        state.play(f"keep {traveller}")
    blocks = layout(state)
    coins = [
        [observe(state, seat)[blocks[f"player{n}.coins"]][0] for n in range(3)] for seat in (0, 2)
    ]
    assert np.allclose(30 * np.array(coins), [[7, 4, 3], [3, 7, 4]])  # TK-50 to TK-52


@GAMES
def test_every_trait_belongs_to_a_seat_and_has_a_name(game_id):
    history, analysis = played(game_id), insuto.game(game_id).analysis()
    traits = list(analysis.traits(history))
    assert {trait.seat for trait in traits} == {0, 1, 2}
    assert sorted(trait.value for trait in traits if trait.facet == "order") == [1, 2, 3]
    for facet, value in {trait[1:] for trait in traits if isinstance(trait.value, str)}:
        assert value not in [analysis.name(history.state, facet, value, each) for each in LANGUAGES]


@GAMES
def test_a_state_prints_and_draws_itself_and_shows_no_secret(game_id):
    pictures = set()
    for state in sampled(game_id, 40):
        text, page = str(state), state._repr_html_()
        assert text.startswith(f"{game_id}: ") and f"scores {state.scores()}" in text
        assert "\nplayers:\n  seat  " in text and "{" not in text
        picture = page[page.index("<svg") : page.index("</svg>") + len("</svg>")]
        assert len(ElementTree.fromstring(picture)) > 20
        pictures.add(picture)
        other = state.resample(None, random.Random(1))
        assert (str(other), other._repr_html_()) == (text, page)
    assert len(pictures) > 3


@pytest.mark.parametrize("map", insuto.game("age-of-steam").data_option.built_in)
def test_every_map_is_drawn(map):
    assert "<svg" in insuto.game("age-of-steam").start(map=map)._repr_html_()


@GAMES
def test_the_manual_gives_the_observations_size_and_blocks(game_id):
    manual = (ROOT / "docs/library/learning-agents.md").read_text(encoding="utf-8")
    length, listed = re.search(rf"\| `{game_id}` \| (\d+) \|(.*)", manual).groups()
    state = insuto.game(game_id).start(4)
    assert len(observe(state, 0)) == int(length)
    named = {name.rpartition(".")[2] for name in layout(state)} - {"seat", "actor", "step"}
    assert named <= set(re.findall(r"\w+", listed))
