"""Ireland: brown cities, sea links, Deurbanization and its Locomotive."""

import pytest

from tests.games.age_of_steam.positions import Table, building, opening_cubes, rounds_by_players

BROWN = "athlone ballybunion bantry clifden glenties sligo valentia westport".split()
OVERSEAS = ["scotland", "wales", "england-north", "england-south"]


@pytest.fixture
def table():
    return building("ireland")


def test_IE_1_the_game_is_a_round_shorter():
    assert rounds_by_players("ireland") == {3: 9, 4: 7}


def test_IE_2_the_starting_goods():
    cubes, bag = opening_cubes("ireland", 4)
    assert (sum(cubes.values()), bag) == (48, 24)
    assert [cubes.pop(city) for city in BROWN] == [3] * 8
    assert [count for count in cubes.values() if count] == [2] * 12


def test_IE_3_eight_columns_are_used_and_a_high_dark_die_does_nothing(table):
    columns = [f"light-{die}" for die in range(1, 7)] + ["dark-1", "dark-2"]
    assert [column["id"] for column in table.view["display"]] == columns
    table.until("produce").refuses("produce", "AS-53", "nothing-to-produce")
    table.until("roll").play("die 1", "die 1", "die 1")
    assert table.events("die 3", "die 6") == [("no-growth", "AS-55")] * 2
    assert table.play("die 2").stop("wales")["cubes"] != []
    table.until("produce").play("produce", "cube red", "cube red")
    table.refuses("place red dark-3 1", "IE-3").refuses("place red a 1", "IE-3")
    assert len(table.moves) == 4


def test_IE_4_a_brown_city_starts_track_and_lets_every_cube_through(table):
    brown = [stop["id"] for stop in table.view["stops"] if stop["colour"] == "brown"]
    assert sorted(brown) == sorted([*BROWN, "rosslare", "waterford"])
    assert not {column["city"] for column in table.view["display"]} & set(brown)
    table.connect("waterford", "rosslare").connect("waterford", "cork").set(0, engine=2)
    table.put("rosslare", "black").put("cork", "purple").until("move", 0)
    table.refuses("ship cork purple", "AS-47", "no-destination")
    assert table.ship("rosslare", "black", "waterford", "cork").player()["income"] == 2


def test_IE_5_and_IE_E3_red_blue_and_yellow_go_only_overseas(table):
    taken = {
        stop["id"]: [stop["colour"], *stop.get("also_accepts", [])]
        for stop in table.view["stops"]
        if stop["colour"] in ("red", "blue", "yellow") or "also_accepts" in stop
    }
    assert taken == dict(zip(OVERSEAS, [["red", "blue"]] * 2 + [["yellow"]] * 2, strict=True))
    offered = {stop for offer in table.preview("done")["offers"] for stop in offer["stops"]}
    assert "dublin" in offered and not offered & set(OVERSEAS)


@pytest.mark.parametrize("colour", ["red", "blue"])
def test_IE_6_the_sheets_sea_link_to_wales(table, colour):
    assert len(table.view["map"]["special_links"]) == 5
    assert table.events("link dundalk--wales")[0] == ("bought-link", "IE-6")
    assert (table.player()["cash"], table.view["builds_left"]) == (94, 2)
    assert table.player()["sources"]["track"] == 1
    table.play("done").refuses("link dundalk--wales", "IE-6", "special-link-taken")
    table.put("dundalk", colour).put("dublin", colour).until("move", 0)
    table.refuses(f"ship dublin {colour}", "AS-47")
    assert table.ship("dundalk", colour, "wales").player()["income"] == 1


def test_IE_6_a_sea_link_takes_six_dollars(table):
    table.set(0, cash=5).refuses("link dublin--wales", "IE-6", "too-dear")


@pytest.mark.parametrize("limit", ["table", "player"])
def test_IE_7_and_IE_E2_each_player_may_buy_one_in_a_turn(limit):
    table = building("ireland", options={"special_link_limit": limit}, s0="engineer")
    table.play("link dundalk--wales").refuses("link dublin--wales", "IE-7")
    table.play("done", "link dublin--wales").next_round(seat=0).play("link belfast--scotland")
    assert (len(table.links(0)), len(table.links(1))) == (2, 1)


def test_IE_E1_after_a_sea_link_the_first_tile_is_still_simple(table):
    table.play("link dublin--wales").refuses("build 9,7", "AS-31")
    assert not table.state.companies[0].has_laid
    assert table.connect("dublin", "mullingar").links(0)[0][:2] == ("dublin", "mullingar")


def test_IE_8_twelve_edges_are_blocked_from_both_sides(table):
    assert len(table.view["map"]["blocked"]) == 12
    table.cannot_build("9,2 1-4", "AS-30").cannot_build("9,3 3-5", "AS-30")


@pytest.mark.parametrize(
    ("hex", "edge"), [("0,12", 2), ("0,14", 1), ("2,11", 4), ("4,6", 4)], ids=str
)
def test_IE_E9_track_may_not_face_a_city_across_a_blocked_edge(table, hex, edge):
    """They are Valentia, Bantry, Ballybunion and Westport."""
    table.cannot_build(f"{hex} {(edge + 3) % 6}-{edge}", "AS-30")


def test_IE_9_there_is_no_urbanization():
    table = Table("ireland").until("action").refuses("action urbanization", "IE-9")
    assert len(table.moves) == 7 and "action deurbanization" in table.moves
    table.until("build").refuses("urbanize galway a", "IE-9")


@pytest.mark.parametrize("city", ["dublin", "sligo", "wales"])
def test_IE_10_and_IE_E7_deurbanization_bags_a_cube_between_building_and_moving(city):
    table = building("ireland", s1="deurbanization").put(city, "red", "red")
    bag, colour = table.view["bag"]["red"], table.stop(city)["colour"]
    table.play("done", "done", "done").refuses(f"deurbanize {city} blue", "IE-10")
    assert (table.state.actor, table.moves) == (1, ["deurbanize nothing", f"deurbanize {city} red"])
    assert table.events(f"deurbanize {city} red") == [("deurbanized", "IE-10")]
    assert (table.step, table.state.actor, table.view["bag"]["red"]) == ("move", 0, bag + 1)
    assert (table.stop(city)["cubes"], table.stop(city)["colour"]) == (["red"], colour)


def test_IE_E7_deurbanization_may_be_declined():
    table = Table("ireland").put("cork", "red").until("deurbanize", s1="deurbanization")
    assert (table.play("deurbanize nothing").step, table.stop("cork")["cubes"]) == ("move", ["red"])


def test_IE_11_locomotive_allows_two_improvements_and_gives_none():
    table = Table("ireland").until("move", 0, s0="locomotive")
    assert (table.player()["engine"], table.player()["reach"]) == (1, 1)
    table.play("engine", "engine", "wait", "engine").refuses("engine", "AS-45", "improved-already")
    assert table.figures("engine") == [3, 2, 1]


def test_IE_E6_the_holder_may_ship_and_stops_at_six():
    table = building("ireland", s0="locomotive").play("link dublin--wales").set(0, engine=5)
    table.put("dublin", "red").until("move", 0).play("engine").until("move", 0)
    table.refuses("engine", "AS-45", "engine-limit")
    assert table.ship("dublin", "red", "wales").player()["income"] == 1


def test_IE_11_with_the_option_locomotive_lends_a_link_instead():
    table = Table("ireland", locomotive="temporary").until("move", 0, s0="locomotive")
    assert table.view["effects"] == {"locomotive": "locomotive-temporary"}
    table.play("engine").until("move", 0).refuses("engine", "AS-45", "improved-already")
    assert (table.player()["engine"], table.player()["reach"]) == (2, 3)


@pytest.fixture
def by_wales(table):
    """Scotland, Belfast, Dundalk, Wales and Dublin are linked in a row."""
    table.connect("belfast", "dundalk").set(0, engine=4).state.count = 0
    table.play("link dundalk--wales", "done", "link dublin--wales", "done")
    return table.play("link belfast--scotland").until("move", 0)


def test_IE_E4_only_red_and_blue_stop_in_wales(by_wales):
    table = by_wales.put("dundalk", "purple", "blue")
    assert table.ship("dundalk", "purple", "wales").step == "route"
    table.play("to dublin").until("move", 0)
    assert table.ship("dundalk", "blue", "wales").step == "move"


def test_IE_E5_a_red_cube_in_scotland_has_to_go_to_wales(by_wales):
    routes = by_wales.put("scotland", "red").preview("ship scotland red")["routes"]
    assert [route["stops"] for route in routes] == [["scotland", "belfast", "dundalk", "wales"]]


def test_IE_E8_a_bankrupts_sea_link_is_used_for_nothing_and_never_sold(table):
    table.play("link dublin--wales").set(0, cash=0).next_round()
    assert table.figures("bankrupt") == [True, False, False]
    table.refuses("link dublin--wales", "IE-6", "special-link-taken")
    table.put("dublin", "red").until("move").ship("dublin", "red", "wales")
    assert table.figures("income") == [-3, 0, 0]
