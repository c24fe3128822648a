from tests.games.tinners_trail.positions import (
    GREEN,
    RED,
    all_pass,
    area,
    by_seat,
    cubes,
    first_action,
    put,
    set_players,
)
from tests.support.rules import moves, play, refusal


def mining(contents, money=10, pieces=""):
    """Red has the mine in Camborne, and the others are so far on in time that Red keeps acting."""
    state = put(first_action(3), "camborne", contents, RED, pieces)
    return set_players(state, money=[money, 15, 15], time=[0, 9, 9])


def test_digging_and_the_sale():
    """EX-6, EX-7, TT-38, TT-39, TT-40, TT-41, TT-57."""
    state = mining("3/7/2", pieces="miner port")
    assert refusal(state, "dig camborne 2 3") == "TT-38"
    preview = state.preview(state.read("dig camborne 1 3"))
    assert (preview["money"], preview["worth"], preview["areas"]["camborne"]["cubes"]) == (
        -8,
        30,
        [2, 4, 3],
    )
    state.play("dig camborne 1 3")
    assert (by_seat(state, "money")[RED], cubes(state, "camborne")) == (2, "2/4/3")
    assert refusal(state, "dig camborne 0 1") == "TT-40"  # TT-79: the ore in hand is no credit.
    all_pass(state)
    assert [by_seat(state, name)[RED] for name in ("money", "tin", "copper")] == [32, 0, 0]


def test_only_ones_own_mine_is_dug():
    """TT-37."""
    state = put(mining("3/7/2"), "fowey", mine=GREEN)
    assert refusal(state, "dig fowey 0 1") == refusal(state, "dig breage 1 0") == "TT-37"


def test_each_development_adds_one_to_capacity_and_stays():
    """TT-38."""
    for pieces, capacity in (("", 2), ("train", 3), ("miner port train", 5)):
        state = play(mining("0/9/0", pieces=pieces), f"dig camborne 0 {capacity}")
        assert area(state, "camborne")["capacity"] == capacity


def test_a_dig_takes_at_least_one_cube_even_at_a_loss():
    """TT-78."""
    state = mining("1/1/9")
    assert [move for move in moves(state) if "dig" in move] == [
        "dig camborne 0 1",
        "dig camborne 1 0",
    ]
    assert (refusal(state, "dig camborne 0 0"), refusal(state, "dig camborne 2 0")) == (
        "TT-78",
        "TT-39",
    )
    assert not any("dig" in move for move in moves(mining("0/0/0")))


def test_a_dry_mine_is_free_to_dig():
    """TT-79."""
    assert by_seat(play(mining("2/0/0", money=0), "dig camborne 2 0"), "tin")[RED] == 2


def test_water_seeps_in_after_every_dig_without_limit():
    """TT-80, TT-6."""
    state = play(mining("2/0/60", money=200), "dig camborne 1 0, dig camborne 1 0")
    assert (cubes(state, "camborne"), by_seat(state, "money")[RED]) == ("0/0/62", 200 - 60 - 61)


def test_a_mine_is_dug_in_the_round_it_is_built():
    """TT-80."""
    state = play(
        set_players(first_action(3), time=[0, 9, 9]), "auction fowey, bid 1, dig fowey 0 2"
    )
    assert cubes(state, "fowey") == "0/1/3"


def test_money_goes_on_past_a_lap_of_the_track():
    """TT-9, TT-57."""
    state = all_pass(play(mining("0/2/0", money=99), "dig camborne 0 2"))
    assert by_seat(state, "money")[RED] == 99 + 2 * 8
