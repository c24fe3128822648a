import insuto
from tests.games.playing import moves, play, refusal
from tests.games.tinners_trail.positions import (
    GREEN,
    PURPLE,
    RED,
    TINNERS,
    YELLOW,
    area,
    column,
    cubes,
    first_action,
    lay,
    seated,
    view,
)


def test_ex5_tt30_tt31_tt32_tt33_tt35_an_auction():
    state = seated(first_action(), time=[2, 4, 9, 3], money=[15, 6, 20, 12])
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
    assert (column(state, "money"), column(state, "time")) == ([15, 6, 20, 4], [2, 4, 9, 5])
    assert (area(state, "st_agnes")["mine"], state.actor) == (YELLOW, RED)


def test_tt29_any_area_without_a_mine_may_be_auctioned():
    state = lay(first_action(), "fowey", mine=GREEN)
    assert sum(move.startswith("auction") for move in moves(state)) == 18
    assert refusal(state, "auction fowey") == "TT-29"


def test_tt75_tt31_the_opening_bid_is_compulsory_and_binding():
    state = play(first_action(3), "auction fowey")
    assert (refusal(state, "drop"), moves(state)) == ("TT-31", [f"bid {n}" for n in range(1, 16)])
    assert column(play(state, "bid 9, drop, drop"), "money") == [6, 15, 15]


def test_tt72_bidding_goes_by_seat_and_not_by_turn_order():
    state = play(TINNERS.start(3), "order 2, order 1, order 3" + ", roll 0 0 2" * 13)
    assert play(state, "auction fowey, bid 1").actor == PURPLE


def test_tt73_dropping_out_is_final_but_is_no_pass():
    state = play(first_action(3), "auction fowey, bid 1, drop, bid 7, bid 8")
    assert state.actor == PURPLE
    assert play(state, "drop").actor == GREEN


def test_tt30_one_who_has_passed_or_has_spent_nine_cannot_bid():
    state = play(seated(first_action(), time=[0, 0, 9, 8]), "pass, auction fowey, bid 1")
    assert column(state, "bidding") == [False, True, False, True]
    assert refusal(seated(first_action(), time=[9] * 4), "auction fowey") == "TT-30"


def test_tt36_tt74_six_mines_or_no_money_bar_an_auction():
    assert refusal(seated(first_action(3), mines=[6, 0, 0]), "auction fowey") == "TT-36"
    assert refusal(seated(first_action(3), money=[0, 5, 5]), "auction fowey") == "TT-31"
    assert play(seated(first_action(3), mines=[0, 6, 5]), "auction fowey, bid 1").actor == PURPLE


def test_tt76_the_winner_goes_beneath_and_the_opener_keeps_their_place():
    state = play(first_action(), "port fowey, auction fowey, bid 1, drop, bid 2, drop, drop")
    assert view(state)["track"] == [GREEN, PURPLE, RED, YELLOW]
    assert {"auction truro", "pass"} <= set(moves(state))


def test_tt34_tt77_only_a_mine_in_an_empty_area_is_rolled_for():
    state = play(first_action(3), "auction truro, bid 4, drop, drop")
    assert (state.actor, column(state, "money")[RED]) == (insuto.CHANCE, 11)
    assert cubes(play(state, "roll 1 3 4"), "truro") == "1/3/4"
    assert play(lay(state, "bodmin", "0/0/1"), "auction bodmin, bid 1, drop, drop").actor == PURPLE
