import re

import pytest

from insuto.games.tokaido.rules import components as c
from insuto.games.tokaido.rules.travellers import TRAVELLERS
from tests.games.tokaido.positions import (
    A,
    B,
    at_first_inn,
    coins_and_points,
    draw,
    give,
    odds,
    pawns_at,
    player,
)
from tests.support.rules import moves, play, refusal
from tests.support.shared import ROOT

MENU = "dango dango soba fugu"


def playing_as(traveller, options=None, **holdings):
    return give(at_first_inn(**options or {}), A, traveller, **holdings)


def satsuki_is_offered(dish, source, **holdings):
    state = playing_as("satsuki", {"satsuki_meal": source}, **holdings)
    return draw(play(state, "go 14"), "meal", f"{MENU} {dish}")


def menu(state, seat):
    return [meal["id"] for meal in state.view(seat)["menu"]]


def test_hiroshige_must_sketch_before_he_sees_the_menu():
    """TK-50, E-7, E-11."""
    state = play(playing_as("hiroshige", paddy=3), "go 14")
    assert moves(state) == ["view mountain", "view sea"]
    assert refusal(state, "view nothing") == "TK-50"
    assert state.view(A)["menu"] is None
    assert play(state, "view sea").scores()[A] == 6 + 1


def test_hiroshige_finishes_a_panorama_though_he_cannot_eat():
    """TK-50, E-8, E-10."""
    state = play(playing_as("hiroshige", paddy=2, coins=0), "go 14, view paddy")
    draw(state, "meal", MENU).play("eat nothing")
    assert player(state, A)["achievements"] == ["first_paddy"]


def test_hiroshige_has_nothing_to_sketch_when_all_is_finished():
    """TK-50, E-6."""
    state = play(playing_as("hiroshige", paddy=3, mountain=4, sea=5), "go 14")
    assert moves(state)[0] == "meal dango"


@pytest.mark.parametrize("traveller", ["hiroshige", "chuubei"])
def test_no_power_at_the_last_inn(traveller):
    """TK-50, TK-51, E-10."""
    state = play(give(pawns_at(51, 52, 53), A, traveller), "go 54")
    assert moves(state)[0] == "meal dango"


def test_chuubeis_noble_pays_for_the_meal():
    """TK-51, E-9."""
    state = play(playing_as("chuubei", coins=0), "go 14, encounter noble")
    assert coins_and_points(play(draw(state, "meal", MENU), "eat fugu"), A) == (0, 6)
    assert player(state, A)["encounters"] == ["noble"]


def test_chuubei_chooses_a_view_before_he_sees_the_menu():
    """TK-51, E-11."""
    state = play(playing_as("chuubei", paddy=3), "go 14, encounter guide_paddy")
    assert (state.actor, state.view(A)["menu_size"]) == (A, 0)
    assert moves(play(state, "view sea"))[0] == "meal dango"


def test_kinko_pays_one_less_and_needs_only_that():
    """TK-52, E-13."""
    penniless = draw(play(playing_as("kinko", coins=0), "go 14"), "meal", MENU)
    assert moves(penniless) == ["eat dango", "eat nothing"]
    state = draw(play(playing_as("kinko", coins=2), "go 14"), "meal", MENU)
    assert coins_and_points(play(state, "eat fugu"), A) == (0, 6)


def test_yoshiyasu_keeps_one_of_two_and_the_other_goes_under_unseen():
    """TK-53."""
    state = play(playing_as("yoshiyasu"), "go 3, encounter guide_paddy, encounter samurai")
    assert moves(state) == ["meet guide_paddy", "meet samurai"]
    assert refusal(state, "meet noble") == "TK-53"
    assert state.view(B)["drawn"] == []
    state.play("meet samurai")
    assert (coins_and_points(state, A), player(state, A)["encounters"]) == (
        (7, 3),
        ["samurai"],
    )  # E-18
    assert "guide_paddy" not in odds(play(state, "go 10"))


def test_satsuki_accepts_a_card_from_the_pile_without_seeing_the_menu():
    """TK-54, TK-54a."""
    state = satsuki_is_offered("unagi", "pile")
    assert (state.view(A)["offer"]["id"], state.view(B)["offer"]) == ("unagi", None)
    state.play("accept")
    assert (coins_and_points(state, A), state.view(A)["menu"]) == ((7, 6), None)
    assert menu(play(state, "go 14"), B) == MENU.split()


def test_a_refused_card_goes_under_the_pile():
    """TK-54a."""
    state = play(satsuki_is_offered("unagi", "pile"), "refuse")
    assert menu(state, A) == MENU.split()
    assert state.meals.pile.under == ((c.MEALS.index("unagi"),),)


def test_the_offer_comes_from_the_menu():
    """TK-54b."""
    state = draw(play(playing_as("satsuki", {"satsuki_meal": "menu"}), "go 14"), "meal", MENU)
    assert odds(state) == {"dango": 0.5, "soba": 0.25, "fugu": 0.25}
    assert menu(play(state, "meal fugu, accept, go 14"), B) == ["dango", "dango", "soba"]
    assert coins_and_points(play(satsuki_is_offered("fugu", "menu"), "refuse, eat fugu"), A) == (
        4,
        6,
    )


@pytest.mark.parametrize(
    "meals", ["meal fugu, accept", "meal fugu, refuse, eat fugu", "meal soba, refuse, eat fugu"]
)
def test_an_earlier_guest_sees_an_offered_dish_leave_the_menu_like_any_other(meals):
    """TK-42, TK-54b."""
    state = give(at_first_inn(satsuki_meal="menu"), B, "satsuki")
    play(draw(play(state, "go 14"), "meal", MENU), f"eat dango, go 14, {meals}")
    assert menu(state, A) == ["dango", "soba"]


def test_satsuki_cannot_accept_a_dish_she_has_had():
    """TK-43, E-12."""
    state = satsuki_is_offered("unagi", "pile", meals="unagi")
    assert refusal(state, "accept") == "TK-43"
    assert not state.plainly_forced()
    assert "eat soba" in moves(play(state, "refuse"))


def test_mitsukuni_scores_one_more_for_a_hot_spring():
    """TK-55."""
    assert play(playing_as("mitsukuni"), "go 5, spring 2").scores()[A] == 3


def test_hirotadas_coin_is_added_by_itself():
    """TK-57, E-16, example 8."""
    state = play(playing_as("hirotada", coins=8), "go 2, donate 3")
    assert (*coins_and_points(state, A), state.pawns[A].donated, state.actor) == (5, 4, 4, B)


@pytest.mark.parametrize("minimum", [1, 0])
def test_hirotada_needs_a_coin_of_his_own_to_stop(minimum):
    """TK-27, E-14."""
    assert refusal(playing_as("hirotada", {"temple_minimum": minimum}, coins=0), "go 2") == "TK-27"


def test_hirotada_gets_the_banks_coin_for_an_empty_gift():
    """TK-57, E-14."""
    state = play(playing_as("hirotada", {"temple_minimum": 0}), "go 2, donate 0")
    assert coins_and_points(state, A) == (7, 1)


def test_a_shrine_maiden_is_no_temple_stop():
    """TK-57, E-15."""
    assert play(playing_as("hirotada"), "go 3, encounter shrine_maiden").pawns[A].donated == 1


@pytest.mark.parametrize(("card", "after"), [("noble", (4, 1)), ("samurai", (1, 4))])
def test_umegae_gains_a_coin_and_a_point_before_the_card(card, after):
    """TK-58, example 12."""
    state = play(playing_as("umegae", coins=0), "go 3")
    assert coins_and_points(state, A) == (1, 1)
    assert coins_and_points(play(state, f"encounter {card}"), A) == after


def test_only_the_travellers_file_and_the_keys_of_the_weights_name_a_traveller():
    game = ROOT / "src/insuto/games/tokaido"
    any_name = re.compile("|".join(traveller.id for traveller in TRAVELLERS))

    def names_one(path):
        text = path.read_text(encoding="utf-8").lower().replace("-", "")
        return any_name.search(text.replace('"satsuki_meal"', ""))  # That is an option's name.

    naming = {path.relative_to(game).as_posix() for path in game.rglob("*.py") if names_one(path)}
    weights = {"bot/weights.py", "variants/crossroads/bot/weights.py"}
    assert naming == {"rules/travellers.py", "snapshots/version_1.py", *weights}
