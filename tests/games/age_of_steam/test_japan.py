"""Japan: water, half-water, and its Locomotive and Urbanization."""

import json

import pytest

from tests.games.age_of_steam.positions import (
    GAME,
    Table,
    building,
    columns_of,
    opening_cubes,
    rounds_by_players,
)


@pytest.fixture
def table():
    return building("japan")


def test_JP_1_three_or_four_play_the_usual_rounds():
    assert rounds_by_players("japan") == {3: 10, 4: 8}


def test_JP_2_the_starting_goods_and_the_double_columns(table):
    cubes, bag = opening_cubes("japan", 4)
    assert (cubes.pop("abashiri"), cubes.pop("kagoshima"), bag) == (3, 3, 22)
    assert [count for count in cubes.values() if count] == [2] * 8
    assert columns_of(table, "osaka") == ["light-1", "light-2"]
    assert columns_of(table, "tokyo") == ["dark-5", "dark-6"]


def test_JP_3_the_sheets_crossing_from_aomori_to_hakodate(table):
    assert list(table.view["map"]["terrain"].values()).count("water") == 12
    assert (table.build("19,6 2-5"), table.build("20,5 exits 2")) == (6, 2)
    assert table.links(0) == [("aomori", "hakodate", 2)]


def test_JP_3_five_dollars_do_not_pay_for_water(table):
    table.set(0, cash=5).refuses("build 19,6", "JP-3", "too-dear")
    assert table.set(0, cash=6).events("build 19,6", "track 2-5") == [("built", "JP-3")]


def test_JP_4_and_JP_E2_a_crossing_is_straight_or_gentle_from_land_to_land(table):
    table.cannot_build("2,12 0-5", "JP-4", "water-one-path")
    table.cannot_build("2,12 0-2", "JP-4", "water-faces-land")
    assert table.play("build 2,12").moves == ["track 0-3", "track 0-4"]


def test_JP_4_a_water_hex_takes_no_second_path(table):
    table.build("2,11 1-4", "2,12 0-3")
    table.cannot_build("2,12 0-3 2-4", "JP-4", "water-one-path")


def test_JP_E1_track_may_end_facing_water_and_a_crossing_facing_land(table):
    assert table.build("4,12 0-3", "2,12 0-4") > 0
    assert table.sections(0) == [1, 1]


def test_JP_E3_a_wet_edge_of_a_half_water_hex_is_not_land(table):
    table.cannot_build("4,11 0-2", "JP-4", "water-faces-land")
    assert table.build("4,11 2-5") == 6


def test_JP_E4_redirecting_a_crossing_costs_six_dollars(table):
    table.build("2,12 0-3")
    table.cannot_build("2,12 0-2", "JP-4")
    assert table.build("2,12 0-4") == 6


def test_JP_E5_the_bay_by_tokyo_is_a_river(table):
    assert table.view["map"]["terrain"]["10,14"] == "river"
    assert table.build("10,14 3-4") == 3


def test_JP_5_a_land_path_costs_three_dollars_and_a_water_path_six(table):
    assert table.view["water_edges"] == {"5,11": [1, 2, 3], "9,14": [0, 1, 2]}
    assert table.build("9,14 3-5") == 3
    table.build("4,12 3-5")
    assert table.build("5,11 2-4") == 6


def test_JP_5_the_paths_that_a_half_water_hex_refuses(table):
    table.cannot_build("9,14 0-5", "JP-5", "half-water-sharp")
    table.build("4,12 3-5", "6,11 1-3")
    table.cannot_build("5,11 2-3", "JP-5", "half-water-both-wet")
    table.cannot_build("5,11 0-3", "JP-5", "water-faces-land")


@pytest.mark.parametrize(
    ("first", "both", "cost"),
    [("3-5", "0-4 3-5", 6), ("4-5", "0-3 4-5", 6), ("0-4", "0-4 3-5", 3), ("0-3", "0-3 4-5", 3)],
)
def test_JP_6_a_second_path_costs_its_own_price_whether_or_not_it_crosses(table, first, both, cost):
    table.build("10,14 3-4")
    table.cannot_build(f"9,14 {both}", "JP-6", "half-water-simple-first")
    table.build(f"9,14 {first}")
    assert table.build(f"9,14 {both}") == cost


def test_JP_6_two_paths_of_one_kind_are_refused():
    """The real map has no room for them, so this board has a drier hex."""
    board = json.loads(GAME.data_file("japan").read_bytes())
    next(hex for hex in board["hexes"] if (hex["q"], hex["r"]) == (9, 14))["water_edges"] = [1, 2]
    table = building(board)
    table.build("10,14 3-4", "9,14 3-5")
    table.cannot_build("9,14 0-4 3-5", "JP-6", "half-water-one-of-each")


def test_JP_7_nothing_is_redirected_on_a_half_water_hex(table):
    table.build("9,14 3-5")
    table.cannot_build("9,14 4-5", "JP-7", "half-water-no-redirecting")


def test_JP_8_and_JP_E6_locomotive_lends_a_link_for_the_round_at_no_expense():
    table = Table("japan").set(0, engine=3).until("action", 0)
    assert table.preview("action locomotive")["engine"] == 4
    table.until("move", 0, s0="locomotive")
    assert (table.player()["engine"], table.player()["reach"]) == (3, 4)
    table.play("engine").until("move", 0).refuses("engine", "AS-45")
    assert (table.player()["engine"], table.player()["reach"]) == (4, 5)
    assert table.until("shares").player()["cash"] == 100 - 2 - 4
    assert table.player()["reach"] == 4


def test_JP_8_an_engine_of_six_ships_over_seven_links():
    line = "sapporo hakodate aomori morioka sendai hitachi tokyo toyama".split()
    table = building("japan", s0="locomotive").set(0, engine=6).connect(*line)
    table.put("sapporo", "yellow", "yellow").until("move", 0).ship("sapporo", "yellow", *line[1:])
    assert table.player()["income"] == 7
    table.next_round("move", 0).refuses("ship sapporo yellow", "AS-46", "too-far")


def test_JP_9_a_new_city_is_free_but_uses_a_build():
    table = building("japan", s0="urbanization")
    assert table.view["builds_left"] == 3
    assert table.play("urbanize nagoya a").view["builds_left"] == 2
    assert table.player()["cash"] == 100
    table.build("9,14 3-5", "19,6 2-5")
    table.refuses("build 20,5", "AS-28", "no-builds-left")


def test_JP_E7_after_three_builds_it_is_too_late_to_urbanize():
    table = building("japan", options={"urbanize_timing": "any_time"}, s0="urbanization")
    table.build("9,14 3-5", "19,6 2-5")
    assert "urbanize nagoya a" in table.moves
    table.build("20,5 exits 2")
    table.refuses("urbanize nagoya a", "JP-9")


def test_an_offered_line_crosses_water_only_as_the_rules_allow(table):
    """JP-4: Kagoshima's straight way to Matsuyama would cross two water hexes in a row."""
    terrain = table.view["map"]["terrain"]
    offers = table.preview("done")["offers"]
    ways = [" ".join(terrain[tile["hex"]] for tile in offer["tiles"]) for offer in offers]
    assert any("water" in way for way in ways) and not any("water water" in way for way in ways)
