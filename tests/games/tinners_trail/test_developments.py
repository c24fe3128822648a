import pytest

from tests.games.tinners_trail.positions import (
    GREEN,
    PURPLE,
    all_pass,
    area,
    by_seat,
    cubes,
    end_round,
    first_action,
    in_round,
    put,
    set_players,
    view,
)
from tests.support.rules import moves, play, refusal


def water(state, *areas):
    return [area(state, each)["cubes"][2] for each in areas]


def test_a_miner_raises_capacity_for_whoever_has_the_mine():
    """TT-46, TT-43, TT-82."""
    state = play(put(first_action(), "fowey", "0/5/1", GREEN), "miner fowey")
    assert (cubes(state, "fowey"), "dig fowey 0 3" in moves(state)) == ("0/5/1", True)
    assert refusal(state, "miner fowey") == "TT-44"


def test_a_port():
    """EX-8, TT-47, TT-44."""
    state = play(put(first_action(), "st_ives", "3/2/2", pieces="miner"), "port st_ives")
    assert (cubes(state, "st_ives"), area(state, "st_ives")["capacity"]) == ("3/2/1", 4)
    assert (refusal(state, "port st_ives"), refusal(state, "port gwennap")) == ("TT-44", "TT-47")


def test_a_train():
    """EX-9, TT-48, TT-64, TT-81, TT-82."""
    state = in_round(3)
    for each, contents in (
        ("wendron", "3/0/3"),
        ("camborne", "2/3/0"),
        ("gwennap", "1/4/4"),
        ("falmouth", "0/0/0"),
        ("lizard", "0/0/0"),
    ):
        put(state, each, contents)
    preview = put(state, "breage", "2/1/2", GREEN).preview(state.read("train wendron"))
    assert set(preview["areas"]) == {"wendron", "breage", "gwennap", "falmouth", "lizard"}
    state.play("train wendron")
    assert water(state, "wendron", "breage", "camborne", "gwennap") == [1, 1, 0, 3]
    assert (area(state, "wendron")["capacity"], area(state, "breage")["capacity"]) == (3, 2)
    play(all_pass(state), "invest nothing, " * 4 + "prospect falmouth, roll 2 1 3")
    assert cubes(state, "falmouth") == "2/1/2"


def test_a_port_may_drain_nothing_and_drains_only_once():
    """TT-81."""
    state = play(put(first_action(), "fowey", "0/4/0", GREEN), "port fowey, dig fowey 0 1")
    assert water(state, "fowey") == [1]


def test_an_adit_into_an_empty_area():
    """EX-10, TT-49, TT-34."""
    state = play(put(first_action(3), "gwennap", "2/5/3"), "adit truro gwennap")
    assert (cubes(state, "gwennap"), cubes(state, "truro")) == ("3/6/2", "0/0/0")
    assert area(state, "gwennap")["capacity"] == 2
    assert cubes(play(state, "auction truro, bid 1, drop, drop, roll 0 3 2"), "truro") == "1/4/1"


def test_an_adit_needs_a_free_border():
    """TT-50, TT-49."""
    state = play(end_round(play(first_action(), "adit fowey caradon")), "roll 1 3 3, roll 1 3 3")
    assert (refusal(state, "adit fowey caradon"), refusal(state, "adit fowey truro")) == (
        "TT-50",
        "TT-49",
    )
    assert sum(move.startswith("adit") for move in moves(state)) == 38 - 1
    assert cubes(play(state, "adit fowey callington"), "fowey") == "2/5/0"


def test_a_worked_out_mine_and_an_area_of_water_get_the_adits_ore_at_once():
    """TT-83."""
    state = put(put(first_action(), "truro", "0/0/0", GREEN), "newquay", "0/0/1")
    state.play("adit truro newquay")
    assert (cubes(state, "truro"), cubes(state, "newquay")) == ("1/1/0", "1/1/0")


def test_pumps():
    """EX-11, TT-51."""
    state = put(put(in_round(3), "camborne", "2/3/3"), "caradon", "0/3/4")
    play(state, "pass, pumps 2, pump camborne, pump caradon")
    assert (water(state, "camborne", "caradon"), view(state)["stacks"]) == ([2, 3], [1, 2])
    assert (by_seat(state, "time")[GREEN], state.actor) == (1, PURPLE)


@pytest.mark.parametrize(
    ("uses", "left"),
    [("pump nothing", 2), ("pump fowey, pump nothing", 1), ("pump fowey, pump fowey", 0)],
)
def test_pumps_are_used_at_once_or_lost(uses, left):
    """TT-84, TT-52."""
    state = play(set_players(in_round(2), time=[0, 5, 5, 5]), "pumps 2")
    assert refusal(state, "pump truro") == "TT-84"
    play(state, uses)
    assert (water(state, "fowey"), view(state)["pumps"], refusal(state, "pumps 2")) == (
        [left],
        0,
        "TT-42",
    )
    assert "pumps 1" in moves(state)
    assert view(all_pass(state))["stacks"] == []


def test_every_development_goes_in_an_area_without_a_mine_and_stays():
    """TT-43, TT-45."""
    state = play(in_round(3), "miner fowey, port fowey, train fowey, adit fowey caradon")
    play(end_round(state), "roll 1 3 3, roll 1 3 3")
    assert area(state, "fowey")["pieces"] == ["miner", "port", "train"]
    assert view(state)["adits"] == [["fowey", "caradon"]]
