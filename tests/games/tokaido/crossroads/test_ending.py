"""Calligraphy, and the expansion with other player counts and options."""

import random

import pytest

import insuto
from insuto.lab.conformance import check_game
from tests.games.tokaido.crossroads.positions import (
    at,
    at_inn,
    cards,
    donated,
    finish,
    give,
    source,
    stacks,
    step,
)
from tests.games.tokaido.positions import NEUTRAL, TOKAIDO, A, B, C, D, draw, player
from tests.support.rules import moves, play, refusal


def scored(state, seat):
    return {card["id"]: card["points"] for card in cards(state, seat, None)["calligraphy"]}


def test_example_6_calligraphy():
    """TX-51, TX-52, TX-53, TX-56, TX-57."""
    state = give(at(53, 52, 51), A, coins=4, meals="dango soba fugu", paddy=3, achievements=(0,))
    give(state, A, cherry_trees=2, calligraphy="foresight contemplation perfection fasting")
    give(state, B, meals="unagi udon tai_meshi")
    assert source(state, A, "calligraphy") == 0
    finish(state)
    assert player(state, A)["achievements"] == ["first_paddy", "chatterbox"]
    assert scored(state, A) == {"foresight": 8, "contemplation": 5, "perfection": 8, "fasting": 3}
    assert source(state, A, "calligraphy") == 24


def test_calligraphy_is_no_achievement_for_the_tie_break():
    """TX-51."""
    state = give(at(53, 52, 51), A, coins=1, calligraphy="foresight")
    finish(give(state, B, encounters="noble", cherry_trees=1))
    assert (state.scores(), state.places()) == ([5, 5, 0], [1, 1, 3])


def test_contemplation_counts_a_panorama_that_another_finished_first():
    """TX-53."""
    state = give(at(53, 52, 51), A, sea=5, mountain=3, calligraphy="contemplation")
    assert scored(finish(give(state, B, sea=5, achievements=(2,))), A) == {"contemplation": 3}


@pytest.mark.parametrize("departure", ["last_first", "arrival_order"])
@pytest.mark.parametrize(("seat", "points"), [(A, 6), (B, 4), (C, 2), (D, 2)])
def test_patience_goes_by_the_order_of_arrival(seat, points, departure):
    """TX-55, TX-83."""
    state = give(at(53, 52, 51, 50, inn_departure=departure), seat, calligraphy="patience")
    assert scored(finish(state), seat) == {"patience": points}


def test_fasting_counts_a_free_meal_as_a_meal():
    """TX-57."""
    state = give(at(51, 52, 53), A, amulets="hospitality", calligraphy="fasting")
    play(draw(play(state, "go 54"), "meal", "dango soba fugu udon"), "use hospitality, eat fugu")
    assert scored(finish(state), A) == {"fasting": 9}


def test_the_neutral_traveller_takes_no_action_and_uses_no_amulet():
    """TX-80."""
    state = give(at(3, 4, 0, players=2), B, amulets="fortune friendship vitality")
    assert (state.actor, step(state)) == (B, "neutral")
    assert not [text for text in moves(state) if not text.startswith("neutral")]
    assert refusal(state, "neutral 3") == "TK-23"
    play(state, "neutral 9")
    assert (state.actor, step(state), donated(state, NEUTRAL)) == (A, "go", 1)
    assert stacks(state)["amulet"] == 3


def test_the_neutral_traveller_counts_as_a_pawn():
    """TX-81."""
    state = give(at(0, 1, 5, players=2), A, amulets="vitality friendship")
    assert "go 5" in moves(state)
    assert step(play(state.clone(), "go 4, choose cherry")) == "go"
    assert step(play(state, "go 6, choose cherry")) == "vitality"
    state = give(at(52, 51, 53, players=2), A, calligraphy="patience")
    assert scored(finish(state), A) == {"patience": 4}


def test_on_the_return_trip_the_leader_is_nearest_kyoto():
    """TX-82."""
    state = play(give(at(return_trip=True), A, amulets="vitality"), "go 52, choose cherry")
    assert step(state) == "vitality"
    state = give(at(1, 2, 3, return_trip=True), A, "jirocho", calligraphy="patience")
    assert step(play(state.clone(), "go 0")) == "menu"
    assert scored(finish(state), A) == {"patience": 6}


def test_preparations_leave_gotozaemon_with_no_debt():
    """TX-82."""
    state = TOKAIDO.start(4, crossroads=True, preparations=True, traveller_choice="free")
    for seat, name in enumerate(["gotozaemon", "nampo", "kita", "daigoro"], 1):
        play(state, f"picker {seat}, keep {name}")
    draw(state, "queue", "1 2 3 4")
    assert [player(state, seat)["coins"] for seat in range(4)] == [0, 2, 5, 5]


@pytest.mark.parametrize(("amulet", "counted"), [("hospitality", 0), ("devotion", 3)])
def test_gourmet_by_coins_paid(amulet, counted):
    """TX-83."""
    state = at_inn(amulets=amulet, options={"gourmet_counts": "paid"})
    assert play(state, f"use {amulet}, eat fugu").view(None)["achievements"][3]["best"] == counted


def test_legendary_objects_wait_for_the_end_with_the_souvenirs():
    """TX-83."""
    state = play(at(52, 54, 54, souvenir_scoring="at_end"), "go 53, choose legend")
    assert state.preview(state.read("take masamune"))["points"] == 8
    assert play(state, "take masamune").scores()[A] == 0
    state = give(at(53, 52, 51, souvenir_scoring="at_end"), A, legends="masamune")
    assert source(finish(state), A, "legends") == 8


def test_giving_nothing_still_needs_a_coin_in_hand():
    """TX-83."""
    state = give(at(temple_minimum=0), A, "miyataka", coins=1)
    assert "donate 0" in moves(play(state.clone(), "go 2, choose donation"))
    assert refusal(play(state, "go 2, choose amulet, take health"), "choose donation") == "TX-11"


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_random_games_end_under_any_mix_of_options(players, size):
    rng = random.Random(players)
    for _ in range(size(25, 1000)):
        options = {name: rng.choice(option.choices) for name, option in TOKAIDO.options.items()}
        state = TOKAIDO.start(players, **options | {"crossroads": True})
        while state.actor != insuto.OVER:
            listed = state.legal_moves()
            if state.pending().name == "go":  # Short steps meet more stops.
                listed = listed[:3] + [move for move in listed if state.text(move) == "use fortune"]
            state.apply(rng.choice(listed))
        state.audit()
        assert min(state.places()) == 1


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_bots_games_pass_the_battery(players, size):
    """Bots take short steps and buy many amulets, which random play does not."""
    rng = random.Random(players)
    for seed in range(size(1, 15)):
        options = {name: rng.choice(option.choices) for name, option in TOKAIDO.options.items()}
        setup = TOKAIDO.setup(players, options | {"crossroads": True})
        assert check_game(setup, seed, "easy").state.actor == insuto.OVER
