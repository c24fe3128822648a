import pytest

import insuto
from insuto.games.tokaido.rules import components as c
from tests.games.tokaido.positions import A, B, C, at_first_inn, coins_and_points, draw, give
from tests.support.rules import moves, play, refusal


def all_arrive(state):
    draw(play(state, "go 14"), "meal", "dango dango soba fugu")
    return play(state, "eat nothing, go 14, eat nothing, go 14, eat nothing")


def test_three_travellers_share_one_menu():
    """TK-41, TK-42, TK-43, TK-44, TK-45, example 10."""
    state = give(at_first_inn(), B, coins=2, meals="dango")
    draw(play(state, "go 14"), "meal", "dango dango soba fugu")
    play(state, "eat soba, go 14")
    assert moves(state) == ["eat nothing"]
    assert [refusal(state, f"eat {m}") for m in ("soba", "dango", "fugu")] == [
        "TK-42",
        "TK-43",
        "TK-44",
    ]
    play(state, "eat nothing, go 14")
    assert [meal["id"] for meal in state.view(C)["menu"]] == ["dango", "dango", "fugu"]
    state.play("eat dango")
    assert (coins_and_points(state, A), coins_and_points(state, C)) == ((5, 6), (6, 6))
    assert [[c.MEALS[m] for m in batch] for batch in state.meals.pile.under] == [["dango", "fugu"]]


@pytest.mark.parametrize(
    ("players", "gastronomy", "size"),
    [(2, False, 4), (2, True, 3), (3, False, 4), (4, True, 4), (5, False, 6)],
)
def test_the_size_of_the_menu(players, gastronomy, size):
    """TK-41, TK-75, TK-82."""
    state = play(at_first_inn(players, gastronomy=gastronomy), "go 14")
    while state.actor == insuto.CHANCE:
        state.apply(state.legal_moves()[0])
    assert len(state.view(A)["menu"]) == size


def test_the_menu_is_seen_only_on_arrival():
    """TK-41, TK-42."""
    state = draw(play(at_first_inn(), "go 14"), "meal", "dango dango soba fugu")
    assert (state.view(B)["menu"], state.view(None)["menu"], state.view(B)["menu_size"]) == (
        None,
        None,
        4,
    )
    state.play("eat soba")
    assert state.view(B)["menu"] is None
    assert [meal["id"] for meal in state.view(A)["menu"]] == ["dango", "dango", "fugu"]


def test_nobody_leaves_until_all_have_arrived():
    """TK-40."""
    state = draw(play(at_first_inn(), "go 14"), "meal", "dango dango soba fugu")
    assert play(state, "eat nothing, go 14, eat nothing, go 4").actor == C


@pytest.mark.parametrize(
    ("departure", "order"), [("last_first", [C, B, A]), ("arrival_order", [A, B, C])]
)
def test_leaving_an_inn(departure, order):
    """TK-46, example 3."""
    state = all_arrive(at_first_inn(inn_departure=departure))
    for seat, space in zip(order, (15, 17, 18), strict=True):
        assert state.actor == seat
        state.play(f"go {space}")


def test_arrival_order_leaves_the_start_and_double_spaces_alone():
    """TK-46, E-23."""
    state = at_first_inn(4, inn_departure="arrival_order")
    assert state.actor == A
    assert play(state, "go 6, go 6, go 7, go 7").actor == B


def test_a_table_skips_a_meal_only_when_everyone_can_see_why():
    """TK-44."""

    def dining(**holdings):
        state = give(at_first_inn(), A, **holdings)
        return draw(play(state, "go 14"), "meal", "fugu udon unagi soba")

    assert moves(dining(coins=1)) == ["eat nothing"]
    assert not dining(coins=1).plainly_forced()
    assert not dining(coins=0, traveller="kinko").plainly_forced()
    assert dining(coins=0).plainly_forced()


@pytest.mark.parametrize("return_trip", [False, True])
def test_meals_are_served_at_every_inn_but_the_first(return_trip):
    """TK-47, TK-81."""
    state, served = at_first_inn(return_trip=return_trip), []
    while state.actor != insuto.OVER:
        if state.actor == A and "eat nothing" in moves(state):
            served.append(state.view(A)["pawns"][A]["space"])
        state.apply(state.legal_moves()[-1])
    assert served == ([41, 27, 14, 0] if return_trip else [14, 27, 41, 54])
