import insuto
from tests.games.tokaido.positions import A, B, at_first_inn, coins_and_points, draw, give, pawns_at
from tests.support.rules import moves, play, refusal


def test_the_second_on_a_double_space_leaves_first():
    """TK-20, TK-25, example 1."""
    state = at_first_inn(4)
    for wares in ("gofu hashi koma", "geta haori sake"):
        draw(play(state, "go 1"), "souvenir", wares).play("buy nothing")
    play(state, "go 3, encounter samurai, go 2, donate 1")
    assert state.actor == B
    assert play(state, "go 4").actor == A


def test_a_pawn_still_furthest_behind_goes_again():
    """TK-20."""
    assert play(pawns_at(3, 8, 9), "go 4").actor == A


def test_moves_go_forward_and_spaces_passed_do_nothing():
    """TK-21."""
    state = pawns_at(3, 8, 9)
    assert {refusal(state, "go 3"), refusal(state, "go 2")} == {"TK-21"}
    assert coins_and_points(play(state, "go 12"), A) == (7, 1)


def test_nobody_passes_an_inn():
    """TK-22."""
    assert refusal(at_first_inn(), "go 15") == "TK-22"


def test_a_full_space_cannot_be_chosen():
    """TK-23."""
    state = pawns_at(3, 4, 6, 6)
    assert {refusal(state, "go 4"), refusal(state, "go 6")} == {"TK-23"}


def test_double_spaces_are_single_for_three():
    """TK-24."""
    assert refusal(pawns_at(3, 6, 9), "go 6") == "TK-24"


def test_both_pawns_on_a_double_space_get_its_effect():
    """TK-25."""
    state = play(at_first_inn(4), "go 7, go 7")
    assert coins_and_points(state, A) == coins_and_points(state, B) == (10, 0)


def test_legal_moves():
    """TK-26, TK-27, TK-28, example 2."""
    three = give(pawns_at(44, 47, 49), A, coins=0, sea=5)
    assert moves(three) == ["go 48", "go 50", "go 51", "go 54"]
    four = give(pawns_at(44, 47, 49, 50), A, coins=0, sea=5)
    assert moves(four) == ["go 47", "go 48", "go 51", "go 54"]
    assert (refusal(four, "go 45"), refusal(four, "go 46")) == ("TK-26", "TK-28")
    assert refusal(give(at_first_inn(), A, coins=0), "go 2") == "TK-27"


def test_the_inn_is_always_open():
    """TK-40, E-1."""
    assert moves(give(pawns_at(11, 13, 14), A, mountain=4)) == ["go 14"]


def test_the_return_trip_runs_from_edo_to_kyoto():
    """TK-81."""
    state = at_first_inn(4, return_trip=True)
    assert moves(state) == [f"go {space}" for space in range(41, 54)]
    assert (refusal(state, "go 54"), refusal(state, "go 40")) == ("TK-21", "TK-22")
    play(state, "go 51, go 51, go 47, go 46")
    assert state.actor == B


def test_the_return_trips_last_meal_is_at_kyoto():
    """TK-81, TK-47, TK-50."""
    state = give(pawns_at(3, 2, 1, return_trip=True), A, "hiroshige")
    draw(play(state, "go 0"), "meal", "dango soba fugu udon")
    play(state, "eat dango, go 0, eat soba, go 0, eat fugu")
    assert state.actor == insuto.OVER
