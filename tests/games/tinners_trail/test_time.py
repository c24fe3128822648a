from insuto.games.tinners_trail.rules.time_track import next_turn, spend_time
from tests.games.tinners_trail.positions import (
    GREEN,
    PURPLE,
    RED,
    YELLOW,
    all_pass,
    area,
    by_seat,
    first_action,
    in_round,
    put,
    set_players,
    view,
)
from tests.support.rules import moves, play, refusal


def test_the_time_track():
    """EX-1, TT-25, TT-26."""
    state, active = first_action(), []
    for time in (3, 3, 3, 1, 1, 2):
        spend_time(state, state.seats[state.actor], time)
        next_turn(state)
        active.append(state.actor)
    assert active == [GREEN, PURPLE, YELLOW, YELLOW, YELLOW, RED]
    assert view(state)["track"] == [RED, GREEN, PURPLE, YELLOW]


def test_a_playable_opening():
    """EX-2, TT-26, TT-42, TT-53."""
    state = play(
        first_action(), "adit st_just st_ives, port fowey, port breage, miner fowey, pasties"
    )
    assert (view(state)["track"], by_seat(state, "time")) == (
        [GREEN, PURPLE, YELLOW, RED],
        [3, 2, 2, 2],
    )
    assert by_seat(state, "money") == [15, 15, 15, 16]
    assert refusal(state, "port truro") == refusal(state, "adit fowey caradon") == "TT-42"


def test_each_action_takes_its_time_and_developments_cost_no_money():
    """TT-28, TT-9."""
    times = {
        "port fowey": 2,
        "miner fowey": 1,
        "adit fowey caradon": 3,
        "train fowey": 2,
        "pumps 1": 1,
        "pass": 0,
    }
    for move, time in times.items():
        state = play(in_round(3), move)
        assert (by_seat(state, "time")[RED], by_seat(state, "money")[RED]) == (time, 15)


def test_no_action_goes_past_ten():
    """TT-27."""
    state = set_players(first_action(), time=[8, 9, 9, 9])
    assert refusal(state, "adit fowey caradon") == "TT-27"
    assert by_seat(play(state, "port fowey"), "time")[RED] == 10


def test_passing_is_always_open_and_sets_the_turn_order():
    """TT-70, TT-54."""
    state = play(first_action(), "pasties, pass, pasties, pass")
    assert view(state)["order"] == [GREEN, YELLOW]
    assert {"pass", "pasties"} <= set(moves(set_players(state, time=[9, 0, 9, 0], money=[0] * 4)))


def test_those_at_ten_pass_last_in_order_of_arrival_and_cut_nobody_short():
    """TT-55, TT-69."""
    state = play(
        set_players(first_action(3), time=[7, 8, 5]), "pasties, pasties, adit fowey caradon"
    )
    play(state, "pasties, port fowey")  # Purple to 8; Green, there before, to 10.
    assert play(state, "pasties").actor == PURPLE
    play(state, "pasties")
    assert (moves(state), refusal(state, "pasties")) == (["pass"], "TT-55")
    assert view(all_pass(state))["order"] == [RED, GREEN, PURPLE]


def test_the_last_player_has_one_action():
    """EX-12, TT-56."""
    state = set_players(put(first_action(), "fowey", mine=YELLOW), time=[5, 6, 0, 7])
    play(state, "pass, pass, pass, dig fowey 0 2")
    assert (by_seat(state, "time")[YELLOW], refusal(state, "pasties")) == (8, "TT-56")
    play(state, "pass" + ", invest nothing" * 4)
    assert (view(state)["order"], state.actor) == ([PURPLE, RED, GREEN, YELLOW], PURPLE)
    assert play(state, "prospect truro, roll 0 0 2").actor == RED


def test_the_last_action_is_optional_must_fit_and_wins_an_auction_at_once():
    """TT-71."""
    state = play(set_players(first_action(3), time=[0, 0, 8]), "pass, pass")
    assert ("pass" in moves(state), refusal(state, "adit fowey caradon")) == (True, "TT-27")
    play(state, "auction truro, bid 1, roll 1 1 2")
    assert (area(state, "truro")["mine"], moves(state)) == (PURPLE, ["pass"])


def test_the_last_action_is_granted_straight_after_ones_own():
    """TT-71."""
    state = play(set_players(first_action(3), time=[0, 2, 2]), "pasties, pasties, pass, pass")
    assert "pasties" in moves(state)


def test_a_rival_waiting_at_ten_keeps_the_last_action_rule_away():
    """TT-69."""
    state = play(set_players(first_action(3), time=[0, 0, 10]), "pass" + ", pasties" * 3)
    assert (state.actor, "pasties" in moves(state)) == (GREEN, True)


def test_digging_and_pasties_take_one_time_and_a_mine_two():
    """TT-28, TT-53."""
    for line, time, money in (
        ("dig fowey 0 1", 1, 15 - 2),
        ("pasties", 1, 15 + 1),
        ("auction breage, bid 1, drop, drop", 2, 15 - 1),
    ):
        state = play(put(first_action(3), "fowey", mine=RED), line)
        assert (by_seat(state, "time")[RED], by_seat(state, "money")[RED]) == (time, money)
