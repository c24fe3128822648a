"""Using each amulet."""

import pytest

from tests.games.tokaido.crossroads.positions import (
    alone,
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
from tests.games.tokaido.positions import A, B, C, D, coins_and_points, draw, player
from tests.support.rules import moves, play, refusal


def at_village(traveller=None, wares="ukiyoe geta koma", **holdings):
    state = play(alone(traveller, amulets="devotion", **holdings), "go 1, choose souvenirs")
    return draw(state, "souvenir", wares)


def test_only_an_amulet_in_hand_is_used_and_none_has_to_be():
    """TX-31."""
    assert refusal(give(at(), B, amulets="fortune"), "use fortune") == "TX-31"
    state = give(at(53, 52, 51), C, amulets="fortune health devotion hospitality")
    assert finish(state).scores() == [0, 0, 0]


@pytest.mark.parametrize(
    ("amulet", "rule"),
    [("vitality", "TX-34"), ("health", "TX-36"), ("hospitality", "TX-38"), ("devotion", "TX-39")],
)
def test_only_fortune_is_used_before_moving(amulet, rule):
    assert refusal(alone(amulets=amulet), f"use {amulet}") == rule


def test_an_amulet_waits_for_the_next_turn():
    state = play(give(at(), A, amulets="health"), "go 2, choose amulet, take vitality")
    assert moves(state) == ["use nothing"]
    assert refusal(state, "use vitality") == "TX-32"
    assert play(at(), "go 2, choose amulet, take vitality").actor == B


def test_XE_7_the_extra_turn_is_a_new_turn():
    state = give(at(), A, amulets="vitality")
    play(state, "go 2, choose amulet, take fortune, use vitality")
    assert "use fortune" in moves(state)


@pytest.mark.parametrize(
    ("amulet", "lines"),
    [
        ("fortune", "use fortune, die 1, go 9"),
        ("health", "go 9, use health"),
        ("friendship", "go 2"),
    ],
)
def test_a_used_amulet_can_be_bought_again_at_the_same_stop(amulet, lines):
    """TX-33."""
    state = play(give(at(0, 2, 14), A, amulets=amulet), f"{lines}, choose amulet")
    assert f"take {amulet}" in moves(state)


def test_devotion_goes_back_only_after_its_purchase():
    """TX-33."""
    state = play(alone(amulets="devotion"), "go 2, choose amulet, use devotion")
    assert refusal(state, "take devotion") == "TX-30"
    play(state, "take health")
    assert (cards(state, A)["amulets"], stacks(state)["amulet"], donated(state)) == (
        ["health"],
        5,
        1,
    )


def test_vitality_gives_the_leader_another_turn():
    """TX-34, XE-8."""
    state = play(give(at(), A, amulets="vitality"), "go 4, choose cherry")
    assert moves(state) == ["use vitality", "use nothing"]
    assert play(state.clone(), "use nothing").actor == B
    assert play(state, "use vitality").actor == A
    assert state.starts_turn()
    play(state, "go 7, choose farm")
    assert state.actor == B
    assert "go 4" in moves(state)


def test_vitalitys_turn_may_end_at_an_inn():
    """TX-34."""
    state = play(give(at(), A, amulets="vitality"), "go 4, choose cherry, use vitality, go 14")
    assert step(state) == "menu"


def test_vitality_needs_every_other_pawn_on_an_earlier_space():
    """TX-34."""
    behind = play(give(at(0, 5, 1, 2), A, amulets="vitality"), "go 4, choose cherry")
    sharing = play(give(at(0, 7, 1, 2), A, amulets="vitality"), "go 7, choose farm")
    resting = play(at_inn(amulets="vitality"), "eat nothing")
    assert [step(state) for state in (behind, sharing, resting)] == ["go"] * 3


def test_the_leader_is_asked_whichever_amulet_is_held():
    state = play(give(at(), A, amulets="health"), "go 4, choose cherry")
    assert moves(state) == ["use nothing"]
    assert not state.plainly_forced()
    assert [refusal(state, "use vitality"), refusal(state, "use health")] == ["TX-31", "TX-36"]


def test_fortune_comes_before_the_move_and_its_coins_open_a_village():
    state = alone(coins=0, amulets="fortune")
    assert refusal(state, "go 1") == "TK-26"
    assert refusal(play(state.clone(), "go 7"), "use fortune") == "TX-35"
    assert "go 1" in moves(play(state, "use fortune, die 1"))
    assert not state.starts_turn()


def test_health_allows_both_actions_once_each_in_either_order():
    """TX-13, TX-36."""
    for order in ("choose cherry, choose panorama", "choose panorama, choose cherry"):
        state = play(alone(amulets="health"), f"go 4, use health, {order}")
        assert (coins_and_points(state, A), step(state)) == ((8, 3), "go")
    state = play(alone(amulets="health"), "go 4, use health, choose cherry")
    assert moves(state) == ["choose panorama", "choose nothing"]
    assert refusal(state, "choose cherry") == "TX-13"
    assert step(play(state, "choose nothing")) == "go"


def test_XE_4_the_first_action_can_pay_for_the_second():
    state = play(alone(coins=0, amulets="health"), "go 7")
    assert moves(state) == ["choose farm", "use health"]
    assert moves(play(state, "use health, choose farm")) == ["choose gamble", "choose nothing"]


def test_health_is_no_use_at_an_inn_or_where_both_actions_are_allowed_anyway():
    assert refusal(at_inn(amulets="health"), "use health") == "TX-36"
    for traveller, space in (("miyataka", 2), ("kita", 3)):
        assert (
            refusal(play(alone(traveller, amulets="health"), f"go {space}"), "use health")
            == "TX-36"
        )
    state = play(alone("miyataka", amulets="health"), "go 2, choose donation, donate 1")
    assert refusal(state, "use health") == "TX-36"
    assert "use health" in moves(play(alone("miyataka", amulets="health"), "go 3"))


def test_friendship_shares_a_single_space_and_the_newcomer_leaves_first():
    """TX-37."""
    assert refusal(at(0, 4, 9, 9), "go 4") == "TK-23"
    state = play(give(at(0, 4, 9, 9), A, amulets="friendship"), "go 4, choose cherry")
    assert (state.actor, cards(state, A)["amulets"], stacks(state)["amulet"]) == (A, [], 6)
    assert play(state, "go 7, choose farm").actor == B


def test_friendship_never_makes_room_for_a_third_pawn():
    state = give(at(0, 5, 5, 2), A, amulets="friendship", coins=0)
    assert [refusal(state, "go 5"), refusal(state, "go 2")] == ["TX-37", "TK-27"]
    assert refusal(give(at(0, 4, 4), A, amulets="friendship"), "go 4") == "TX-37"


def test_XE_9_friendship_is_spent_only_where_there_is_no_room():
    """TX-37."""
    for spaces, left in (((0, 5, 9, 9), ["friendship"]), ((0, 5, 9), [])):
        state = play(give(at(*spaces), A, amulets="friendship"), "go 5")
        assert cards(state, A)["amulets"] == left


def test_hospitality_gives_a_new_dish_for_nothing():
    """TX-38."""
    state = at_inn(coins=0, amulets="hospitality", meals="soba")
    assert moves(state) == ["eat nothing", "use hospitality"]
    assert not state.plainly_forced()
    play(state, "use hospitality")
    assert moves(state) == ["eat dango", "eat fugu", "eat unagi"]
    assert [refusal(state, "eat soba"), refusal(state, "eat nothing")] == ["TK-43", "TX-38"]
    assert coins_and_points(play(state, "eat fugu"), A) == (0, 12)
    assert (state.actor, stacks(state)["amulet"]) == (B, 6)


def test_hospitality_needs_a_dish_and_excludes_devotion():
    state = at_inn(amulets="hospitality", menu="dango dango soba soba", meals="dango soba")
    assert refusal(state, "use hospitality") == "TX-38"
    state = play(at_inn(amulets="hospitality devotion"), "use hospitality")
    assert refusal(state, "use devotion") == "TX-38"


def test_example_7_nampo_with_hospitality():
    """TX-38, TX-62."""
    state = play(at_inn("nampo", coins=0, amulets="hospitality"), "use hospitality, eat unagi")
    assert coins_and_points(state, A) == (0, 9)
    assert state.view(None)["achievements"][3]["best"] == 3


@pytest.mark.parametrize(
    ("lines", "price", "points"),
    [
        ("go 5, use devotion, choose bathhouse", 1, 4),
        ("go 1, choose legend, use devotion, take murasame", 3, 8),
        ("go 2, choose amulet, use devotion, take fortune", 1, 0),
        ("go 3, choose calligraphy, use devotion, take patience", 1, 0),
    ],
)
def test_devotion_donates_the_price_of_a_card(lines, price, points):
    """TX-39."""
    state = play(alone(amulets="devotion"), lines)
    assert (coins_and_points(state, A), donated(state)) == ((7 - price, points + price), price)


@pytest.mark.parametrize(
    ("traveller", "purchase", "paid", "given"),
    [
        (None, "geta koma ukiyoe", 6, 3),
        ("sasayakko", "geta koma ukiyoe", 5, 3),
        ("zenemon", "geta koma ukiyoe", 4, 3),
        ("zenemon", "ukiyoe", 1, 1),
    ],
)
def test_example_5_devotion_on_souvenirs(traveller, purchase, paid, given):
    """TX-39b."""
    state = play(at_village(traveller), f"use devotion, buy {purchase}")
    assert (player(state, A)["coins"], source(state, A, "donations")) == (7 - paid, given)


def test_example_5_devotion_on_kinkos_meal():
    """TX-39a."""
    state = play(at_inn("kinko", amulets="devotion"), "use devotion")
    assert refusal(state, "eat dango") == "TX-39"
    play(state, "eat fugu")
    assert (coins_and_points(state, A), donated(state)) == ((5, 8), 2)


def test_devotion_must_be_followed_by_a_payment():
    bathing = play(alone(amulets="devotion health"), "go 5, use devotion")
    assert moves(bathing) == ["choose bathhouse"]
    shown = [
        (bathing, "choose spring"),
        (bathing, "use health"),
        (play(at_village(), "use devotion"), "buy nothing"),
        (play(at_inn(amulets="devotion"), "use devotion"), "eat nothing"),
        (play(alone(amulets="devotion"), "go 1, choose legend, use devotion"), "take nothing"),
    ]
    assert [refusal(state, text) for state, text in shown] == ["TX-39"] * 5


def test_devotion_needs_a_card_that_costs_a_coin():
    states = [
        play(alone(amulets="devotion"), "go 7"),
        play(alone(amulets="devotion", coins=0), "go 5"),
        at_village(wares="ukiyoe geta sake", coins=1),
        at_inn("kinko", coins=0, amulets="devotion"),
        play(
            give(alone(amulets="devotion", coins=1), B, legends="shodo emaki"),
            "go 1, choose legend",
        ),
    ]
    assert [refusal(state, "use devotion") for state in states] == ["TX-39"] * 5
    donating = play(alone(amulets="devotion"), "go 2, choose donation")
    assert moves(donating) == ["donate 1", "donate 2", "donate 3"]


def test_XE_10_XE_11_XE_12_devotion_on_the_last_meal_makes_a_donor():
    state = give(at(53, 52, 51, 50), A, "hirotada", amulets="devotion")
    draw(play(state, "go 54"), "meal", "dango soba fugu unagi udon")
    play(
        state, "eat nothing, go 54, eat nothing, go 54, eat nothing, go 54, use devotion, eat soba"
    )
    assert [source(state, A, name) for name in ("donations", "temple")] == [2, 10]
    assert source(state, D, "temple") == 0


@pytest.mark.parametrize("amulet", ["devotion", "hospitality"])
def test_XE_13_satsuki_uses_neither_on_her_offer(amulet):
    state = play(at_inn("satsuki", amulets=amulet), "meal tofu")
    assert moves(state) == ["accept", "refuse"]
    assert f"use {amulet}" in moves(play(state, "refuse"))


def test_example_8_two_turns():
    """TX-14."""
    state = give(at(23, 22, 24), B, coins=0, amulets="fortune health devotion vitality")
    play(state, "use fortune, die 4, go 25, use health, choose legend, use devotion, take murasame")
    assert coins_and_points(state, B) == (1, 8 + 3)
    draw(play(state, "choose souvenirs"), "souvenir", "geta koma sumie")
    play(state, "buy koma, use vitality, go 26, choose farm")
    assert (state.actor, step(state), coins_and_points(state, B)) == (A, "go", (3, 12))
