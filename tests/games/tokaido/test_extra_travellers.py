"""A traveller that an option brings, tried on a copy of the package that has one."""

import random

import pytest

import insuto
from insuto.bots import LEVELS
from insuto.bots.expert_model import model_of
from insuto.bots.search import Search
from insuto.kernel.rng import Rng
from insuto.lab.adapters.observation import layout, observe
from insuto.lab.conformance import check_game
from tests.support.changed_package import ChangedPackage
from tests.support.rules import moves, play

pytestmark = pytest.mark.slow

PICKS = "picker 1, keep taro, picker 2, keep kinko, picker 3, keep umegae"


@pytest.fixture(scope="module")
def in_the_copy(tmp_path_factory):
    """Calls a function of this module in a copy where the option `more` brings Taro."""
    copy = ChangedPackage(tmp_path_factory.mktemp("extra-traveller"))
    first_option = '    Option("initiation", False),\n'
    copy.replace(
        "games/tokaido/game.py", first_option, first_option + '    Option("more", False),\n'
    )
    first_tile = '    Traveller("hiroshige"'
    taro = '    Traveller("taro", 11, "TK-13", option="more", meal_discount=1, spring_points=2),\n'
    copy.replace("games/tokaido/rules/travellers.py", first_tile, taro + first_tile)

    def call(function, *arguments):
        module = "tests.games.tokaido.test_extra_travellers"
        return copy.run(f"from {module} import *\nresult = {function.__name__}(*given)", arguments)

    return call


def start(**options):
    return insuto.game("tokaido").start(3, **options)


def with_taro():
    state = start(more=True, traveller_choice="free")
    return play(state, f"{PICKS}, queue 1, queue 2, queue 3")


def move_texts(options):
    state = start(**options)
    return [state.text(move) for move in range(state.move_count)]


def search(state):
    """The expert's value for each legal move, and how many trials it took."""
    expert = Search(model_of(state.setup.game, 3), Rng(random.Random(0)), 1500, float("inf"))
    return [expert.values(state, state.legal_moves()), expert.trials]


def base_game():
    state = play(start(), "traveller kinko, traveller umegae, traveller satsuki, traveller chuubei")
    play(state, "traveller zenemon, traveller hirotada, keep kinko, keep satsuki, keep zenemon")
    play(state, "queue 1, queue 2, queue 3")
    return [move_texts({}), state.view(0), observe(state, 0).tolist(), search(state)]


def test_games_without_the_option_do_not_change(in_the_copy):
    today = base_game()
    assert in_the_copy(base_game) == today
    assert today[-1][1] > 0


def test_the_new_moves_come_after_all_the_others(in_the_copy):
    expected = [*move_texts({}), "keep taro", "traveller taro"]
    assert in_the_copy(move_texts, {"more": True}) == expected


def dealing():
    state = start(more=True)
    tiles, refused = moves(state), state.why_not(state.parse("spring 2")).key
    play(state, "traveller taro, traveller kinko, traveller umegae, traveller satsuki")
    play(state, "traveller zenemon, traveller chuubei")
    previews = {state.text(move): state.preview(move)["coins"] for move in state.legal_moves()}
    return len(tiles), previews, [refused, state.why_not(state.parse("donate 1")).key]


def test_the_new_tile_is_dealt_and_kept_like_the_others(in_the_copy):
    assert in_the_copy(dealing) == [11, {"keep kinko": 7, "keep taro": 11}, ["not-now"] * 2]


def bathing():
    state = with_taro()
    restored = state.setup.game.restore(state.snapshot())
    player = play(restored, "go 5, spring 2").view(None)["players"][0]
    return player["traveller"], player["coins"], player["points"]


def test_a_restored_snapshot_keeps_the_new_traveller_and_its_power(in_the_copy):
    assert in_the_copy(bathing) == ["taro", 11, 2 + 2]


def blocks(state):
    return [[name, block.start, block.stop] for name, block in layout(state).items()]


def observing():
    state = with_taro()
    seen, places = observe(state, 0), layout(state)
    taro = [seen[places[f"player{seat}.extra_traveller"]].tolist() for seat in range(3)]
    return blocks(start(more=True)), blocks(state), taro


def test_the_observation_gains_blocks_at_its_end(in_the_copy):
    at_the_start, later, taro = in_the_copy(observing)
    today = blocks(start())
    assert at_the_start == later
    assert later[: len(today)] == today
    assert taro == [[1], [0], [0]]


def bots_play():
    """Each level picks a tile with Taro on offer, and then plays a game in which he takes part."""
    finished = []
    for level in LEVELS:
        bot, rng = insuto.bot(level, 0, iterations=60), random.Random(0)
        picking = play(start(more=True, traveller_choice="free"), "picker 1")
        picking.apply(bot.choose(picking))
        state = with_taro()
        while state.actor != insuto.OVER:
            chance = state.actor == insuto.CHANCE
            state.apply(rng.choice(state.legal_moves()) if chance else bot.choose(state))
        state.audit()
        finished.append(level)
    return finished, search(with_taro())[1]


def test_every_bot_plays_with_the_new_traveller(in_the_copy):
    finished, trials = in_the_copy(bots_play)
    assert finished == list(LEVELS)
    assert trials > 0


def checked_games():
    """The moves of some games that pass the conformance checks."""
    setup = insuto.game("tokaido").setup(5, {"more": True})
    return [entry.text for seed in range(3) for entry in check_game(setup, seed).entries]


def test_games_with_the_new_traveller_pass_the_conformance_checks(in_the_copy):
    assert {"traveller taro", "keep taro"} <= set(in_the_copy(checked_games))
