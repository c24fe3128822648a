from tests.games.tokaido.positions import NEUTRAL, A, B, draw, finish, give, pawns_at, player
from tests.support.rules import moves, play, refusal


def two_players_at(a, b, neutral, **options):
    return pawns_at(a, b, neutral, players=2, **options)


def test_the_leader_takes_the_neutral_pawn_to_the_inn():
    """TK-71, TK-74, example 13."""
    state = two_players_at(12, 13, 9)
    assert state.actor == B
    draw(play(state, "neutral 14"), "meal", "dango dango soba fugu").play("discard soba")
    assert state.actor == A
    assert state.view(B)["menu"] is None
    assert [meal["id"] for meal in play(state, "go 14").view(A)["menu"]] == [
        "dango",
        "dango",
        "fugu",
    ]


def test_one_who_saw_the_menu_does_not_learn_the_discard():
    """TK-74."""
    state = draw(play(two_players_at(9, 13, 10), "go 14"), "meal", "dango dango soba fugu")
    play(state, "eat dango, neutral 14")
    one, other = (play(state.clone(), f"discard {dish}") for dish in ("soba", "fugu"))
    assert one.view(A) == other.view(A)
    assert (len(one.view(A)["menu"]), one.view(A)["menu_size"]) == (3, 2)


def test_at_one_inn_the_earlier_arrival_is_ahead():
    """TK-71, TK-40."""
    assert two_players_at(14, 14, 13).actor == A


def test_the_reversed_queue_decides_who_leads_the_neutral_pawn():
    """TK-71, TK-76, E-23."""
    state = draw(
        play(two_players_at(12, 13, 9, inn_departure="arrival_order"), "neutral 14"),
        "meal",
        "dango dango soba fugu",
    )
    play(state, "discard soba, go 14, eat nothing, go 14, eat nothing")
    assert (state.actor, moves(state)[0]) == (B, "neutral 15")


def test_the_neutral_pawn_takes_up_a_space_and_obeys_the_road():
    """TK-70, TK-72."""
    assert refusal(two_players_at(1, 13, 7), "go 7") == "TK-24"
    state = two_players_at(5, 8, 3)
    rules = [refusal(state, f"neutral {space}") for space in (2, 15, 8, 5)]
    assert rules == ["TK-21", "TK-22", "TK-23", "TK-24"]


def test_the_neutral_pawn_gains_nothing_and_needs_no_coins():
    """TK-72."""
    state = give(give(two_players_at(12, 13, 0), A, coins=0), B, coins=0, paddy=3)
    piles = state.view(None)["piles"]
    play(state, "neutral 1, neutral 3, neutral 4, neutral 5, neutral 7")
    assert (state.view(None)["piles"], state.scores()) == (piles, [0, 6])
    assert [pawn.coins for pawn in state.pawns] == [0, 0, 0]


def test_the_neutral_donor_pushes_a_player_down():
    """TK-73, example 14."""
    state = give(give(two_players_at(52, 53, 42), A, donated=2), NEUTRAL, donated=2)
    finish(play(state, "neutral 43"))
    assert [player(state, seat)["sources"]["temple"] for seat in (A, B)] == [7, 0]


def test_the_game_waits_for_the_neutral_pawn_which_cannot_win():
    """TK-76."""
    state = draw(
        play(give(two_players_at(51, 52, 53), NEUTRAL, donated=5), "go 54"),
        "meal",
        "dango dango soba fugu",
    )
    play(state, "eat nothing, go 54, eat nothing")
    assert moves(state) == ["neutral 54"]
    assert play(state, "neutral 54, discard soba").places() == [1, 1]
