"""The six new travellers, and the old ones at the new actions."""

import pytest

from tests.games.tokaido.crossroads.positions import alone, at, at_inn, donated, give, step
from tests.games.tokaido.positions import A, coins_and_points, draw, player
from tests.support.rules import moves, play, refusal


def arriving(traveller, inn=14, **holdings):
    spaces = (inn - 3, inn - 2, inn - 1)
    return play(give(at(*spaces), A, traveller, **holdings), f"go {inn}")


@pytest.mark.parametrize("inn", [14, 27, 41])
def test_jirocho_may_stake_a_coin_before_he_sees_the_menu(inn):
    """TX-60."""
    state = arriving("jirocho", inn)
    assert moves(state) == ["choose gamble", "choose nothing"]
    assert state.view(A)["menu"] is None
    play(state, "choose nothing")
    assert (step(state), player(state, A)["coins"]) == ("menu", 7)


def test_XE_14_jirocho_can_lose_his_last_coin_and_needs_one_to_stake():
    state = play(arriving("jirocho", coins=1), "choose gamble, die 0")
    assert moves(draw(state, "meal", "dango soba fugu udon")) == ["eat nothing"]
    assert refusal(arriving("jirocho", coins=0), "choose gamble") == "TX-60"


def test_daigoro_is_given_a_souvenir_before_the_meal():
    """TX-61, XE-3."""
    state = play(arriving("daigoro", souvenirs="koma"), "souvenir geta")
    assert (coins_and_points(state, A), step(state)) == ((7, 4), "menu")
    state = give(at(), A, "daigoro")
    state.souvenirs.top = []
    assert step(play(state, "go 14")) == "menu"


@pytest.mark.parametrize("traveller", ["jirocho", "daigoro"])
def test_XE_15_neither_has_a_power_at_the_first_or_last_inn(traveller):
    assert step(give(at(), A, traveller)) == "go"
    assert step(arriving(traveller, 54)) == "menu"


def test_nampo_scores_the_price_of_each_meal():
    """TX-62."""
    assert coins_and_points(play(at_inn("nampo"), "eat soba"), A) == (5, 8)
    state = draw(arriving("nampo", 54), "meal", "dango soba fugu udon")
    assert state.preview(state.read("eat fugu"))["points"] == 9


def test_gotozaemon_gains_one_coin_at_each_panorama_stop():
    """TX-63."""
    stops = {
        "go 4, choose panorama": 1,
        "go 6, choose cherry": 2,
        "go 11, use health, choose panorama, choose cherry": 2,
        "go 3, choose encounter, encounter guide_sea": 0,
    }
    for lines, coins in stops.items():
        state = play(alone("gotozaemon", coins=0, amulets="health"), lines)
        assert player(state, A)["coins"] == coins


def test_miyataka_may_take_both_actions_of_a_temple():
    """TX-64, XE-6."""
    state = play(alone("miyataka"), "go 2, choose amulet, take fortune, choose donation, donate 3")
    assert (coins_and_points(state, A), step(state)) == ((3, 3), "go")
    state = play(alone("miyataka", coins=1), "go 2, choose donation, donate 1")
    assert moves(state) == ["choose nothing"]
    assert step(play(alone("miyataka"), "go 4, choose cherry")) == "go"


def test_kita_may_take_both_actions_of_an_encounter():
    """TX-65, XE-5."""
    state = play(alone("kita", coins=0), "go 3, choose encounter, encounter noble")
    assert moves(state) == ["choose calligraphy", "choose nothing"]
    assert step(play(state, "choose calligraphy, take patience")) == "go"


@pytest.mark.parametrize(
    ("lines", "given"),
    [
        ("choose donation, donate 2", 3),
        ("choose amulet, take fortune", 1),
        ("choose amulet, take nothing", 1),
        ("use health, choose amulet, take fortune, choose donation, donate 1", 2),
    ],
)
def test_hirotada_has_the_banks_coin_once_at_every_temple(lines, given):
    """TX-70."""
    state = play(alone("hirotada", amulets="health"), f"go 2, {lines}")
    assert donated(state) == state.scores()[A] == given


def test_umegae_gains_once_on_stopping_and_can_pay_with_that_coin():
    """TX-71, TX-14."""
    state = play(alone("umegae", coins=0, amulets="health"), "go 3")
    assert coins_and_points(state, A) == (1, 1)
    play(
        state, "use health, choose calligraphy, take patience, choose encounter, encounter samurai"
    )
    assert coins_and_points(state, A) == (0, 4)


@pytest.mark.parametrize("traveller", ["zenemon", "sasayakko"])
def test_no_discount_applies_to_a_legendary_object(traveller):
    """TX-73."""
    state = play(alone(traveller, amulets="health"), "go 1, use health, choose souvenirs")
    play(draw(state, "souvenir", "koma geta sake"), "buy koma, choose legend, take masamune")
    assert player(state, A)["coins"] == 7 - 1 - 3


def test_an_inns_bonus_has_no_choice_of_action():
    """TX-74."""
    assert step(arriving("chuubei")) == "encounter"
    assert moves(arriving("hiroshige")) == ["view paddy", "view mountain", "view sea"]
    state = play(alone("yoshiyasu"), "go 3")
    assert state.view(A)["drawn"] == []
    play(state, "choose encounter, encounter noble, encounter samurai")
    assert moves(state) == ["meet samurai", "meet noble"]
