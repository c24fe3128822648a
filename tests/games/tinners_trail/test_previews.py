"""What a move's preview warns of, and what its events tell. Tin is at £6 and copper at £8."""

import pytest

import insuto
from tests.games.tinners_trail.positions import (
    GREEN,
    RED,
    first_action,
    in_round,
    investing,
    put,
    set_players,
    stocked,
)
from tests.support.rules import play


def preview(state, move):
    return state.preview(state.read(move))


def cautions(state, move):
    return {each["key"]: each["values"] for each in preview(state, move).get("cautions", [])}


def told(state, move):
    return {event.key: event.values for event in state.narrate(state.read(move))}


def test_passing_warns_of_unspent_time_and_of_a_dig_that_would_pay():
    """TT-54, TT-40: two copper sell for £16, and cost £4 with 2 water."""
    state = set_players(first_action(), time=[4, 5, 5, 5])
    assert cautions(state, "pass") == {"time": {"count": 6}}
    put(state, "camborne", "3/7/2", RED)
    assert cautions(state, "pass") == {"time-and-ore": {"count": 6, "money": 12}}


def test_a_forced_pass_warns_of_nothing():
    """TT-55, TT-56."""
    assert cautions(set_players(first_action(), time=[10] * 4), "pass") == {}
    assert cautions(play(first_action(), "pass, pass, pass, pasties"), "pass") == {}


@pytest.mark.parametrize(
    ("round_", "money", "expected"),
    [
        (1, 33, {"money": {"money": 33, "points": 36}}),
        (4, 33, {"money-at-end": {"money": 33, "points": 18}}),
        (4, 4, {}),
    ],
)
def test_stopping_warns_of_money_that_could_be_invested(round_, money, expected):
    """TT-58, TT-60, TT-66."""
    assert cautions(investing(round_, [money] * 3), "invest nothing") == expected


@pytest.mark.parametrize(
    ("round_", "cost", "warned"), [(3, 30, True), (4, 5, True), (4, 30, False)]
)
def test_the_last_cube_is_warned_of_unless_it_could_do_no_better(round_, cost, warned):
    """TT-62."""
    state = investing(round_, [33] * 3)
    assert cautions(state, f"invest {cost}") == {}
    state.seats[state.actor].investments = (0,) * 11
    assert ("last-cube" in cautions(state, f"invest {cost}")) == warned


def test_unused_pumps_are_warned_of():
    """TT-52."""
    state = play(in_round(2), "pumps 2")
    assert cautions(state, "pump nothing") == {"pumps": {"count": 2}}
    assert cautions(state, "pump fowey") == {}


@pytest.mark.parametrize(
    ("contents", "load", "expected"),
    [
        ("3/7/7", "2 0", {"loss": {"money": 2}}),
        ("3/7/2", "0 1", {"capacity": {"count": 1}}),
        ("3/7/2", "1 1", {}),
        ("0/1/2", "0 1", {}),
        ("3/1/7", "0 1", {}),
    ],
)
def test_a_dig_warns_of_a_loss_and_of_capacity_that_would_have_paid(contents, load, expected):
    """TT-78."""
    state = put(first_action(), "camborne", contents, RED)
    assert cautions(state, f"dig camborne {load}") == expected


def test_a_development_warns_when_it_serves_a_rival():
    """TT-82."""
    state = put(put(first_action(), "fowey", mine=GREEN), "camborne", mine=RED)
    assert cautions(state, "port fowey") == {"rival": {"seat": GREEN}}
    assert cautions(state, "port camborne") == cautions(state, "miner truro") == {}


def test_a_bid_shows_its_time_and_how_high_it_can_go_and_still_dig():
    """TT-33, TT-40: of £15, a cube under 2 water needs £2."""
    state = first_action()
    winning = {"time": 2, "time_left": 8, "most_to_dig": 13}
    assert preview(state, "auction fowey") == {**winning, "least": 1, "most": 15}
    assert preview(play(state, "auction fowey"), "bid 3") == winning


def test_a_dig_shows_what_it_leaves_and_its_sale_is_a_sum():
    """TT-40, TT-57, as in EX-6 and EX-7."""
    state = put(first_action(), "camborne", "3/7/2", RED, "miner port")
    shown = preview(set_players(state, money=[10] * 4), "dig camborne 1 3")
    assert (shown["money_left"], shown["time_left"]) == (2, 9)
    assert told(state, "dig camborne 1 3")["dug"]["worth"] == 30
    sold = told(play(state, "pass, pass, pass"), "pass")["sold"]
    assert sold == {"seat": RED, "tin": 1, "copper": 3, "prices": [6, 8], "money": 30}


def test_a_bid_and_a_drop_name_their_area():
    """TT-31."""
    state = play(first_action(), "auction fowey")
    assert told(state, "bid 1")["bid"]["area"] == told(state, "drop")["dropped"]["area"] == "fowey"


def test_a_port_tells_what_it_gave():
    """TT-47, as in EX-8."""
    state = put(first_action(), "st_ives", "3/2/2", pieces="miner")
    placed = told(state, "port st_ives")["placed"]
    assert (placed["capacity"], placed["drained"]) == (4, 1)


def test_a_price_is_told_apart_from_its_dice():
    """TT-17 to TT-19, as in EX-4."""
    assert told(stocked(), "roll 1 3 2") == {
        "price-rolled": {"ore": "tin", "dice": [1, 3, 2], "modifier": 1, "total": 7},
        "priced": {"ore": "tin", "dice": [1, 3, 2], "modifier": 1, "total": 7, "price": 6},
    }


def test_a_refusal_says_that_there_are_no_pumps_or_no_ore_at_all():
    """TT-42, TT-39."""
    state = put(play(first_action(), "pumps 1, pump fowey"), "camborne", "0/0/2", GREEN)
    with pytest.raises(insuto.IllegalMove, match="No pumps are on offer"):
        state.play("pumps 1")
    with pytest.raises(insuto.IllegalMove, match="no ore left"):
        state.play("dig camborne 1 0")
