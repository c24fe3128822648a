"""Southern U.S.: cotton, Atlanta's growth and the war."""

import pytest

import insuto
from tests.games.age_of_steam.positions import (
    GAME,
    Table,
    building,
    opening_cubes,
    rounds_by_players,
)

PORTS = ["new-orleans", "mobile", "charleston", "savannah"]


def cotton(table):
    return sum(stop["cubes"].count("white") for stop in table.view["stops"])


def test_SU_1_three_to_six_play_the_usual_rounds():
    assert rounds_by_players("southern-us") == {3: 10, 4: 8, 5: 7, 6: 6}


def test_SU_2_and_SU_3_the_starting_goods_and_cotton():
    cubes, bag = opening_cubes("southern-us", 4)
    assert [cubes.pop(city) for city in ["atlanta", *PORTS]] == [4, 3, 3, 3, 3]
    assert (list(cubes.values()), bag) == ([1] * (7 + 14), 21)
    view = Table("southern-us", cubes=True).view
    assert [stop["cubes"] for stop in view["stops"] if not stop["colour"]] == [["white"]] * 14
    assert [stop["id"] for stop in view["stops"] if stop.get("also_accepts") == ["white"]] == PORTS
    assert "white" not in view["bag"]
    with pytest.raises(insuto.IllegalMove):
        GAME.start(map="southern-us").play("cube white")


def test_SU_E7_two_stops_are_called_jackson():
    table = Table("southern-us")
    assert (table.stop("jackson")["colour"], table.stop("jackson-tn")["colour"]) == ("blue", None)


@pytest.fixture
def shared_line():
    """The first seat links Mobile and Selma, and the second Jackson, Meridian and Selma."""
    table = building("southern-us").connect("mobile", "selma").play("done")
    return table.connect("jackson", "meridian", "selma").set(0, engine=2).until("move", 0)


def test_SU_4_SU_6_and_SU_7_the_sheets_delivery_from_meridian(shared_line):
    table, bag = shared_line, shared_line.view["bag"]
    assert table.preview("ship meridian white")["routes"][0]["gains"] == [2, 1, 0]
    table.play("ship meridian cotton", "to selma")
    assert table.view["held"] == ["white"]
    assert GAME.restore(table.state.snapshot()).view(None) == table.view
    assert ("cotton-bonus", "SU-6") in table.events("to mobile")
    assert table.figures("income") == [2, 1, 0]
    assert (cotton(table), table.stop("meridian")["cubes"], table.view["bag"]) == (13, [], bag)


def test_SU_E1_the_mover_gets_the_bonus_over_anothers_link(shared_line):
    table = shared_line.until("move", 2).ship("selma", "white", "mobile")
    assert table.figures("income") == [1, 0, 1]


def test_SU_5_a_port_takes_its_own_colour_too_with_no_bonus(shared_line):
    table = shared_line.set(0, engine=3).put("jackson", "purple")
    assert table.ship("jackson", "purple", "meridian", "selma", "mobile").player()["income"] == 1


def test_SU_5_cotton_stops_at_the_first_port():
    table = building("southern-us").connect("mobile", "selma").set(0, engine=6)
    table.connect("mobile", "biloxi", "new-orleans").until("move", 0)
    routes = table.preview("ship selma white")["routes"]
    assert [route["stops"] for route in routes] == [["selma", "mobile"]]
    assert table.ship("selma", "white", "mobile").step == "move"


def test_SU_E2_cotton_waits_for_a_link_and_is_not_disturbed_by_tiles():
    table = building("southern-us").connect("jackson", "meridian")
    table.connect("meridian", "tupelo").until("move", 0)
    assert table.stop("meridian")["cubes"] == ["white"]
    table.refuses("ship selma white", "AS-47").refuses("ship meridian white", "AS-47")
    table.refuses("ship mobile white", "AS-46", "no-such-cube")


def test_SU_8_and_SU_E3_a_new_city_keeps_its_cotton_and_is_no_port():
    table = building("southern-us", s0="urbanization").play("urbanize selma f").set(0, engine=2)
    assert (table.stop("selma")["cubes"], table.stop("selma")["colour"]) == (["white"], "purple")
    table.connect("mobile", "selma", "meridian").until("move", 0)
    assert table.ship("meridian", "white", "selma").step == "route"
    table.play("to mobile").until("move", 0).ship("selma", "white", "mobile")
    assert table.player()["income"] == 3 + 2


def test_SU_E4_an_engine_of_six_earns_seven():
    line = "mobile selma meridian jackson memphis tupelo decatur".split()
    table = building("southern-us").set(0, engine=6).connect(*line).until("move", 0)
    assert table.ship("decatur", "white", *line[-2::-1]).player()["income"] == 7


def test_SU_9_atlanta_draws_after_production_and_before_the_dice_for_four_rounds():
    table, steps = Table("southern-us"), []
    for _ in range(5):
        table.until("produce", s1="production").play("produce nothing")
        steps.append(table.step)
        if table.step == "extra-cube":
            before = table.view["bag"]["red"]
            assert table.events("cube red") == [("extra-cube", "SU-9")]
            assert (table.step, table.view["bag"]["red"]) == ("roll", before - 1)
        table.until("shares")
    assert steps == ["extra-cube"] * 4 + ["roll"]
    assert table.stop("atlanta")["cubes"] == ["red"] * 4


def test_SU_E6_with_an_empty_bag_atlanta_gets_nothing():
    table = Table("southern-us").until("produce")
    for colour, count in table.view["bag"].items():
        table.put("memphis", *[colour] * count)
    assert table.play("produce nothing").step == "roll"


@pytest.mark.parametrize(
    ("round", "incomes", "after"),
    [
        (4, [10, 11, 20, 21, 30, 31], [10, 7, 16, 13, 22, 19]),
        (4, [40, 41, 49, 50, 60, 0], [28, 25, 33, 30, 40, 0]),
        (3, [10, 11, 21, 31, 41, 50], [10, 9, 17, 25, 33, 40]),
        (5, [10, 11, 21, 31, 41, 50], [10, 9, 17, 25, 33, 40]),
    ],
)
def test_SU_10_and_SU_E5_the_war_doubles_the_reduction_in_round_four(round, incomes, after):
    table = Table("southern-us", 6)
    table.state.round = round
    for seat, income in enumerate(incomes):
        table.set(seat, income=income)
    assert table.until("roll").figures("income") == after


def test_a_snapshot_with_too_much_cotton_is_refused():
    snapshot = Table("southern-us").state.snapshot()
    snapshot["state"]["cubes"]["mobile"] = {"white": 1}
    with pytest.raises(insuto.Problem, match="cotton"):
        GAME.restore(snapshot)
