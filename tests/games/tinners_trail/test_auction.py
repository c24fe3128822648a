import insuto
from tests.games.tinners_trail.positions import (
    GREEN,
    PURPLE,
    RED,
    TINNERS,
    YELLOW,
    area,
    by_seat,
    cubes,
    first_action,
    put,
    set_players,
    view,
)
from tests.support.rules import moves, play, refusal


def test_an_auction():
    """EX-5, TT-30, TT-31, TT-32, TT-33, TT-35."""
    state = set_players(first_action(), time=[2, 4, 9, 3], money=[15, 6, 20, 12])
    play(state, "auction st_agnes, bid 3, bid 5")
    assert state.actor == YELLOW
    play(state, "bid 6, bid 7")
    assert (state.actor, refusal(state, "bid 8"), refusal(state, "bid 7")) == (
        GREEN,
        "TT-32",
        "TT-31",
    )
    assert state.plainly_forced()  # TT-73
    play(state, "drop, bid 8, drop")
    assert (by_seat(state, "money"), by_seat(state, "time")) == ([15, 6, 20, 4], [2, 4, 9, 5])
    assert (area(state, "st_agnes")["mine"], state.actor) == (YELLOW, RED)


def test_any_area_without_a_mine_may_be_auctioned():
    """TT-29."""
    state = put(first_action(), "fowey", mine=GREEN)
    assert sum(move.startswith("auction") for move in moves(state)) == 18
    assert refusal(state, "auction fowey") == "TT-29"


def test_the_opening_bid_is_compulsory_and_binding():
    """TT-75, TT-31."""
    state = play(first_action(3), "auction fowey")
    assert (refusal(state, "drop"), moves(state)) == ("TT-31", [f"bid {n}" for n in range(1, 16)])
    assert by_seat(play(state, "bid 9, drop, drop"), "money") == [6, 15, 15]


def test_bidding_goes_by_seat_and_not_by_turn_order():
    """TT-72."""
    state = play(TINNERS.start(3), "order 2, order 1, order 3" + ", roll 0 0 2" * 13)
    assert play(state, "auction fowey, bid 1").actor == PURPLE


def test_dropping_out_is_final_but_is_no_pass():
    """TT-73."""
    state = play(first_action(3), "auction fowey, bid 1, drop, bid 7, bid 8")
    assert state.actor == PURPLE
    assert play(state, "drop").actor == GREEN


def test_one_who_has_passed_or_has_spent_nine_cannot_bid():
    """TT-30."""
    state = play(set_players(first_action(), time=[0, 0, 9, 8]), "pass, auction fowey, bid 1")
    assert by_seat(state, "bidding") == [False, True, False, True]
    assert refusal(set_players(first_action(), time=[9] * 4), "auction fowey") == "TT-30"


def test_six_mines_or_no_money_bar_an_auction():
    """TT-36, TT-74."""
    assert refusal(set_players(first_action(3), mines=[6, 0, 0]), "auction fowey") == "TT-36"
    assert refusal(set_players(first_action(3), money=[0, 5, 5]), "auction fowey") == "TT-31"
    assert (
        play(set_players(first_action(3), mines=[0, 6, 5]), "auction fowey, bid 1").actor == PURPLE
    )


def test_the_winner_goes_beneath_and_the_opener_keeps_their_place():
    """TT-76."""
    state = play(first_action(), "port fowey, auction fowey, bid 1, drop, bid 2, drop, drop")
    assert view(state)["track"] == [GREEN, PURPLE, RED, YELLOW]
    assert {"auction truro", "pass"} <= set(moves(state))


def test_only_a_mine_in_an_empty_area_is_rolled_for():
    """TT-34, TT-77."""
    state = play(first_action(3), "auction truro, bid 4, drop, drop")
    assert (state.actor, by_seat(state, "money")[RED]) == (insuto.CHANCE, 11)
    assert cubes(play(state, "roll 1 3 4"), "truro") == "1/3/4"
    assert play(put(state, "bodmin", "0/0/1"), "auction bodmin, bid 1, drop, drop").actor == PURPLE
