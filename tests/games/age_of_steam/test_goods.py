"""Deliveries, accounts, growth and the end, on Rust Belt."""

import pytest

import insuto
from tests.games.age_of_steam.positions import Table, building


def line(engine=3):
    """Seat 0 owns Chicago-Terre Haute-Evansville, and seat 1 goes on to yellow Indianapolis."""
    table = building(s0="engineer", s1="urbanization")
    table.build("8,2 3-1", "8,3 1-4", "8,4 exits 0 4", "9,4 1-3")
    table.play("done", "urbanize indianapolis e").build("10,4 2-4")
    return table.until("move").set(0, engine=engine)


def accounts(seat=0, **figures):
    table = Table().until("move").set(seat, **figures)
    return table.until("roll")


def test_each_link_pays_its_owner():
    """W-6, AS-46, AS-48."""
    table = line().put("chicago", "yellow")
    [route] = table.preview("ship chicago yellow")["routes"]
    assert route["gains"] == [2, 1, 0]
    cash, bag = table.figures("cash"), table.view["bag"]["yellow"]
    table.play("ship chicago yellow", *route["moves"])
    assert (table.figures("income"), table.figures("cash")) == ([2, 1, 0], cash)
    assert (table.view["bag"]["yellow"], table.stop("chicago")["cubes"]) == (bag + 1, [])
    assert table.next_round().figures("income") == [2, 1, 0]
    line(engine=2).put("chicago", "yellow").refuses("ship chicago yellow", "AS-46", "too-far")


def test_a_cube_stops_at_the_first_city_of_its_colour():
    """AS-47."""
    table = line().put("chicago", "blue").next_round(seat=1)
    table.build("11,3 3-5")
    table.until("move").set(0, engine=6)
    routes = table.preview("ship chicago blue")["routes"]
    assert [route["stops"] for route in routes] == [["chicago", "terre-haute", "evansville"]]
    assert table.ship("chicago", "blue", "terre-haute", "evansville").state.actor == 1


def test_no_stop_is_visited_twice_and_no_cube_is_left_part_way():
    """AS-46, AS-47."""
    table = line(6).put("evansville", "red").ship("evansville", "red")
    table.refuses("to indianapolis", "AS-46", "dead-end").refuses("to chicago", "AS-46", "no-link")
    table.play("to terre-haute").refuses("to evansville", "AS-46", "visited")


def test_sections_carry_nothing():
    """AS-46."""
    table = building()
    table.build("16,-1 1-4")
    table.until("move").put("wheeling", "red").refuses("ship wheeling red", "AS-47")


@pytest.mark.parametrize("colour", ["red", "black"])
def test_a_cube_needs_another_city_of_its_colour(colour):
    """E-21, E-22."""
    line(6).put("chicago", colour).refuses(f"ship chicago {colour}", "AS-47", "no-destination")


def test_the_mover_names_one_of_two_parallel_links():
    """E-23."""
    table = building()
    table.build("1,1 1-4", "1,0 1-5")
    table.play("done").build("2,1 2-4", "2,0 1-4")
    table.until("move", 2).put("duluth", "blue").ship("duluth", "blue")
    assert table.moves == ["to minneapolis 1", "to minneapolis 2"]
    table.refuses("to minneapolis", "AS-46", "name-the-owner").play("to minneapolis 2")
    assert table.figures("income") == [0, 1, 0]


def test_the_engine_improves_once_besides_locomotive():
    """AS-45, E-24."""
    table = building(s0="locomotive").until("move").play("engine", "wait", "wait")
    assert table.refuses("engine", "AS-45").player()["reach"] == 3
    assert table.until("roll").player()["cash"] == 100 - 2 - 3
    table.next_round("move").set(0, engine=6).refuses("engine", "AS-45", "engine-limit")


@pytest.mark.parametrize(
    ("cash", "income", "shares", "engine", "after"),
    [
        (4, 2, 4, 2, (0, 2, False)),
        (2, 3, 6, 2, (0, 0, False)),
        (1, 3, 6, 2, (0, -1, True)),
        (0, 12, 11, 3, (0, 10, False)),
        (3, 21, 12, 5, (7, 17, False)),
    ],
)
def test_income_expenses_and_reduction(cash, income, shares, engine, after):
    """W-7, AS-49, AS-50, AS-51, AS-52, E-25."""
    figures = {"cash": cash, "income": income, "shares": shares, "engine": engine}
    forecast = Table().set(0, **figures).player()["forecast"]
    assert (max(0, forecast["left"]), forecast["income_to_survive"] > 0) == after[::2]
    player = accounts(**figures).player()
    assert (player["cash"], player["income"], player["bankrupt"]) == after


@pytest.mark.parametrize(
    ("income", "after"),
    [
        (10, 10),
        (11, 9),
        (20, 18),
        (21, 17),
        (30, 26),
        (31, 25),
        (40, 34),
        (41, 33),
        (49, 41),
        (50, 40),
        (75, 65),
    ],
)
def test_the_reduction_bands(income, after):
    """AS-52, E-27."""
    player = accounts(income=income).player()
    assert (player["income"], player["cash"]) == (after, 100 + income - 3)


def test_a_bankrupt_players_links_pay_nobody_and_sections_go_free():
    """AS-51, E-26."""
    table = building(s0="production")
    table.build("1,1 1-4", "1,0 1-5", "8,2 3-5")
    table.set(0, cash=0).until("move").play(*["wait"] * 6)
    assert table.step == "roll"
    assert (table.view["order"], table.sections(None)) == ([1, 2], [1])
    assert table.play(*["die 1"] * 5).step == "roll"
    table.play("die 1").until("build").cannot_build("1,0 1-2", "AS-36")
    table.until("move").put("duluth", "blue").ship("duluth", "blue", "minneapolis")
    assert table.figures("income") == [-3, 0, 0]
    assert table.until("over").view["round"] == 10
    assert (table.state.scores(), table.state.places()) == ([0, -6, -6], [3, 1, 1])


def test_bankruptcy_can_come_in_the_last_round():
    """E-26."""
    table = Table().set(0, cash=29).until("over")
    assert (table.view["round"], table.state.places()) == (10, [3, 1, 1])


@pytest.mark.parametrize(("last_cash", "places"), [(3, [2, 2, 1]), (2, [2, 2, 2])])
def test_the_game_ends_when_fewer_than_two_are_left(last_cash, places):
    """AS-56."""
    table = Table().set(0, cash=0).set(1, cash=0).set(2, cash=last_cash).until("over")
    assert (table.view["round"], table.state.places()) == (1, places)


def test_growth():
    """W-8, AS-54, AS-55."""
    table = building(players=4, s0="urbanization").play("urbanize toledo a").until("roll")
    top = table.view["display"][0]["boxes"][0]
    table.play(*[f"die {face}" for face in (1, 3, 3, 3, 2, 2, 5, 6)])
    grown = {stop["id"]: len(stop["cubes"]) for stop in table.view["stops"] if stop["cubes"]}
    assert grown == {
        "chicago": 1,
        "kansas-city": 3,
        "toledo": 2,
        "cincinnati": 2,
        "pittsburgh": 1,
        "toronto": 1,
    }
    assert table.stop("chicago")["cubes"] == [top]
    assert None not in table.view["display"][17]["boxes"]
    assert table.step == "shares"


def test_production_fills_any_box_and_growth_skips_gaps():
    """AS-26, AS-53, E-28."""
    table = building().next_round("produce").play("produce", "cube black", "cube red")
    table.refuses("place blue light-1 1", "AS-53").refuses("place red light-2 1", "AS-53")
    table.play("place black light-1 3", "place red light-1 2")
    assert table.view["display"][0]["boxes"] == [None, "red", "black"]
    assert table.play("die 1").view["display"][0]["boxes"] == [None, None, "black"]


def test_the_box_need_not_be_typed_if_its_column_has_only_one_empty():
    table = building().next_round("produce").play("produce", "cube black", "cube red")
    with pytest.raises(insuto.IllegalMove, match="not a move"):
        table.play("place black light-1")
    table = Table().until("roll").play("die 1", "die 2", "die 2", *["die 1"] * 3)
    table.until("produce").play("produce", "cube black", "cube red")
    assert table.state.text(table.state.read("place red light-1")) == "place red light-1 1"


def test_a_full_display_produces_nothing():
    """E-5, E-29."""
    assert Table().until("produce").refuses("produce", "AS-53").moves == ["produce nothing"]


def test_with_one_box_free_the_other_cube_goes_back():
    """E-29."""
    table = Table().until("produce")
    table.state.bag[table.state.display[0]] += 1
    table.state.display[0] = -1
    before = table.view["bag"]
    table.play("produce", "cube red", "cube blue", "place blue light-1 1")
    assert (table.step, table.view["bag"]) == ("roll", before | {"blue": before["blue"] - 1})


@pytest.mark.parametrize("left", [0, 1])
def test_a_short_bag_gives_what_it_has(left):
    """E-29."""
    table = building().next_round("produce")
    cubes = [colour for colour, count in table.view["bag"].items() for _ in range(count)]
    table.put("duluth", *cubes[left:])
    if left:
        table.play("produce", f"cube {cubes[0]}", f"place {cubes[0]} dark-1 1")
        assert table.step == "roll"
    else:
        table.refuses("produce", "AS-53")


def test_the_score():
    """W-9, AS-57, AS-58, E-30."""
    table = building()
    for tiles in [
        ("1,1 1-4", "1,0 1-5", "8,2 3-5"),
        ("9,1 exits 2", "10,4 2-5", "11,3 2-5"),
        ("15,1 3-5", "14,1 0-3", "13,1 0-2"),
        ("16,-1 1-4", "16,-2 1-5", "2,5 1-4"),
        ("2,4 1-4", "2,3 1-3", "1,3 0-4"),
        ("11,2 0-4", "11,1 exits 1"),
        ("12,-2 5-1", "12,-1 exits 4"),
    ]:
        table.build(*tiles)
        table.next_round()
    table.next_round().next_round().build("7,3 1-4", "7,4 1-4")
    table.set(0, income=28, shares=12, cash=0, engine=2).until("over")
    assert (table.player()["income"], table.player()["cash"], table.sections(0)) == (24, 14, [2])
    assert table.player()["sources"] == {"income": 72, "shares": -36, "track": 19}
    assert (table.state.scores(), table.state.places()) == ([55, -6, -6], [1, 2, 2])
