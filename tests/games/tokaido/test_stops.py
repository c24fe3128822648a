import pytest

from insuto.games.tokaido.rules.components import SOUVENIRS
from insuto.kernel.cards.pile import Pile
from tests.games.tokaido.positions import (
    A,
    B,
    at_first_inn,
    coins_and_points,
    draw,
    finish,
    give,
    odds,
    pawns_at,
    player,
)
from tests.support.rules import moves, play, refusal


def at_village(wares="ukiyoe geta koma", options=None, **holdings):
    state = give(at_first_inn(**options or {}), A, **holdings)
    return draw(play(state, "go 1"), "souvenir", wares)


def with_souvenirs_left(cards):
    state = at_first_inn()
    state.souvenirs = Pile(sorted(SOUVENIRS.index(card) for card in cards.split()))
    return state


def meeting(card, **holdings):
    return play(give(at_first_inn(), A, **holdings), f"go 3, encounter {card}")


def test_a_farm_gives_three_coins_without_limit():
    """TK-30, TK-3."""
    assert coins_and_points(play(give(at_first_inn(), A, coins=60), "go 7"), A) == (63, 0)


@pytest.mark.parametrize("points", [2, 3])
def test_a_hot_spring_scores_its_card_at_once(points):
    """TK-31, TK-29."""
    assert coins_and_points(play(at_first_inn(), f"go 5, spring {points}"), A) == (7, points)


def test_a_temple_takes_one_to_three_coins_for_a_point_each():
    """TK-32."""
    state = play(at_first_inn(), "go 2")
    assert moves(state) == ["donate 1", "donate 2", "donate 3"]
    assert refusal(state, "donate 0") == refusal(state, "donate 4") == "TK-32"
    assert coins_and_points(play(state, "donate 2"), A) == (5, 2)
    assert refusal(play(give(at_first_inn(), A, coins=2), "go 2"), "donate 3") == "TK-32"


def test_donations_add_up_across_temples():
    """TK-32."""
    state = play(pawns_at(1, 12, 13), "go 2, donate 2, go 9, donate 3")
    assert state.view(None)["pawns"][A]["donated"] == 5


def test_read_to_the_letter_nothing_may_be_given():
    """TK-32, D-5."""
    assert coins_and_points(play(at_first_inn(temple_minimum=0), "go 2, donate 0"), A) == (7, 0)


def test_only_the_three_souvenirs_shown_are_for_sale():
    """TK-33."""
    state = at_village()
    assert len(moves(state)) == 8
    assert [card["id"] for card in state.view(None)["wares"]] == ["geta", "koma", "ukiyoe"]
    assert refusal(state, "buy sake") == "TK-33"
    assert coins_and_points(play(state, "buy nothing"), A) == (7, 0)


def test_unbought_souvenirs_come_back_last_and_in_any_order():
    """TK-34."""
    state = with_souvenirs_left("gofu hashi koma sake")
    draw(play(state, "go 1"), "souvenir", "gofu hashi koma")
    play(state, "buy koma, go 8")
    assert odds(state) == {"sake": 1}
    assert odds(play(state, "souvenir sake")) == {"gofu": 0.5, "hashi": 0.5}


def test_souvenirs_fill_the_largest_set():
    """TK-35, example 5."""
    state, scored = at_first_inn(), [0]
    cards = ["koma", "hashi", "geta", "sake", "yukata", "sumie"]
    for count in range(1, 7):
        scored.append(give(state, A, souvenirs=" ".join(cards[:count])).scores()[A])
    assert [scored[n + 1] - scored[n] for n in range(6)] == [1, 1, 3, 5, 3, 7]
    assert [each["points"] for each in player(state, A)["sets"]] == [16, 4]


@pytest.mark.parametrize(
    ("traveller", "basket", "holds", "pays"),
    [
        (None, "geta koma ukiyoe", 6, 6),
        ("sasayakko", "geta koma ukiyoe", 6, 5),
        ("zenemon", "geta koma ukiyoe", 4, 4),
        ("sasayakko", "ukiyoe", 3, 3),
        ("zenemon", "ukiyoe", 1, 1),
    ],
)
def test_village_prices(traveller, basket, holds, pays):
    """TK-33, TK-56, TK-59, example 6."""
    state = at_village(traveller=traveller, coins=holds)
    assert coins_and_points(play(state, f"buy {basket}"), A)[0] == holds - pays
    short = give(at_village(traveller=traveller), A, coins=holds - 1)
    assert refusal(short, f"buy {basket}") == ("TK-56" if pays < holds else "TK-33")


def test_one_of_two_equally_cheap_souvenirs_is_free():
    """TK-56, E-21."""
    state = at_village("gofu koma sake", traveller="sasayakko")
    assert coins_and_points(play(state, "buy gofu koma sake"), A)[0] == 7 - 3


def test_a_purchase_is_one_move_in_any_order():
    """TK-35, E-22."""
    one, other = (play(at_village(), f"buy {cards}") for cards in ("geta koma", "koma geta"))
    assert one.snapshot() == other.snapshot()
    assert coins_and_points(one, A) == (4, 4)


def test_a_short_pile_shows_what_it_has():
    """TK-33, E-2."""
    state = draw(play(with_souvenirs_left("gofu sake"), "go 1"), "souvenir", "gofu sake")
    assert moves(state) == ["buy nothing", "buy gofu", "buy sake", "buy gofu sake"]
    assert moves(play(with_souvenirs_left(""), "go 1")) == ["buy nothing"]
    assert refusal(give(with_souvenirs_left(""), A, coins=0), "go 1") == "TK-26"


def test_the_stop_stands_when_nothing_is_affordable():
    """TK-33, E-5."""
    assert moves(at_village("ukiyoe geta sake", coins=1)) == ["buy nothing"]


def test_souvenirs_may_be_scored_at_the_end():
    """TK-29, D-6."""
    state = play(at_village(options={"souvenir_scoring": "at_end"}), "buy geta koma")
    assert state.scores()[A] == 0
    assert player(finish(state), A)["sources"]["souvenirs"] == 4


@pytest.mark.parametrize(
    ("panorama", "space", "held", "total"),
    [("paddy", 4, 2, 6), ("mountain", 6, 3, 10), ("sea", 11, 4, 15)],
)
def test_finished_panoramas(panorama, space, held, total):
    """TK-36, example 7."""
    state = play(give(at_first_inn(), A, **{panorama: held}), f"go {space}")
    assert player(state, A)["sources"]["panoramas"] == total


@pytest.mark.parametrize(("traveller", "first"), [(None, 8), ("mitsukuni", 9)])
def test_only_the_first_finisher_gains_the_achievement(traveller, first):
    """TK-61, example 7."""
    state = give(give(at_first_inn(4), A, traveller, sea=4), B, sea=4)
    assert play(state, "go 11, go 11").scores()[:2] == [10 + first, 10 + 5]


@pytest.mark.parametrize(
    ("card", "coins", "points", "donated"),
    [("samurai", 7, 3, 0), ("noble", 10, 0, 0), ("shrine_maiden", 7, 1, 1), ("guide_sea", 7, 1, 0)],
)
def test_an_encounter_is_applied_and_kept(card, coins, points, donated):
    """TK-37, TK-37a, TK-37b, TK-37d, TK-37e."""
    state = meeting(card)
    assert (*coins_and_points(state, A), state.pawns[A].donated) == (coins, points, donated)
    assert (state.view(B)["players"][A]["encounters"], state.actor) == ([card], B)


def test_the_artisans_souvenir_is_free_and_joins_a_set():
    """TK-37c."""
    assert coins_and_points(play(meeting("artisan", souvenirs="koma"), "souvenir sumie"), A) == (
        7,
        4,
    )


def test_an_artisan_with_nothing_to_give_is_still_kept():
    """TK-37c, E-3."""
    state = play(with_souvenirs_left(""), "go 3, encounter artisan")
    assert (coins_and_points(state, A), player(state, A)["encounters"], state.actor) == (
        (7, 0),
        ["artisan"],
        B,
    )


def test_a_guides_substitute_is_chosen_or_declined():
    """TK-37a, E-7."""
    state = meeting("guide_paddy", paddy=3, sea=1)
    assert moves(state) == ["view mountain", "view sea", "view nothing"]
    assert refusal(state, "view paddy") == "TK-36"
    assert play(state.clone(), "view mountain").scores()[A] == 7 + 1
    assert play(state, "view nothing").scores()[A] == 7


def test_a_guide_brings_nothing_when_all_is_finished_but_counts():
    """TK-37a, E-6."""
    state = meeting("guide_sea", paddy=3, mountain=4, sea=5)
    assert (state.scores()[A], state.actor) == (31, B)
    assert player(finish(state), A)["achievements"] == ["chatterbox"]


def test_a_guide_can_finish_a_panorama_first():
    """TK-61, E-8."""
    assert player(meeting("guide_paddy", paddy=2), A)["achievements"] == ["first_paddy"]


def test_encounters_in_hand_show_only_their_number():
    """TK-29, D-7."""
    state = play(at_first_inn(encounters_kept="in_hand"), "go 3, encounter noble")
    assert state.view(A)["players"][A]["encounters"] == ["noble"]
    assert state.view(B)["players"][A]["encounters"] == [None]
