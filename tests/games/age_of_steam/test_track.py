"""Building on Rust Belt. Chicago is 7,2, Michigan City 9,1 and Indianapolis 10,3."""

import pytest

from insuto.games.age_of_steam.rules.tiles import TILES
from tests.games.age_of_steam.positions import building

THROUGH_MICHIGAN_CITY = ("8,2 3-5", "9,1 exits 1 2", "9,2 4-1")
EVANSVILLE_CINCINNATI = ("10,4 2-5", "11,3 2-5")
ANY_TIME = {"urbanize_timing": "any_time"}


def started(**how):
    """Everyone has laid a first tile, far off in the north-west, and it is round 2."""
    table = building(options=how.pop("options", None))
    for tile in ("0,2 0-4", "1,1 1-3", "2,0 4-1"):
        table.build(tile)
        table.play("done")
    return table.next_round(**how)


def test_a_line_through_a_town_is_a_link_and_a_section():
    """W-3, AS-2, AS-3, AS-4, AS-39, AS-40, E-17."""
    table = building()
    assert table.build(*THROUGH_MICHIGAN_CITY) == 7
    left = table.view["tiles"]
    assert (left["gentle"], left["sharp"], left["straight"]) == (54, 6, 47)
    assert table.view["town_discs"] == 7
    assert (table.links(0), table.sections(0)) == ([("chicago", "michigan-city", 2)], [2])
    assert table.next_round().preview("done")["lapsing"] == 1
    table.play("done")
    assert (table.sections(0), table.sections(None)) == ([], [2])
    assert table.player()["sources"]["track"] == 2


def test_rivers_cost_three():
    """W-4."""
    table = building()
    assert table.build("16,-1 1-4", "16,-2 1-5") == 6
    assert table.links(0) == [("pittsburgh", "wheeling", 2)]


def test_crossing_a_rival():
    """W-5, AS-2, AS-36, AS-38."""
    table = building()
    assert table.build(*EVANSVILLE_CINCINNATI) == 4
    assert table.play("done").build("12,3 4-3", "11,3 2-5 0-3", "10,3 exits 0") == 8
    assert table.links(1) == [("cincinnati", "indianapolis", 3)]
    assert table.links(0) == [("cincinnati", "evansville", 2)]
    assert table.view["tiles"]["straight"] == 47  # AS-34: the lifted one is back.


@pytest.mark.parametrize(("action", "builds"), [("first-build", 3), ("engineer", 4)])
def test_the_number_of_builds(action, builds):
    """AS-23, AS-28."""
    table = building(s0=action)
    table.build(*["2,5 1-4", "2,4 1-4", "2,3 1-4", "2,2 1-4"][:builds])
    assert table.refuses("build 8,2", "AS-28").moves == ["done"]


def test_a_build_is_paid_for_on_the_spot():
    """AS-28."""
    table = building().set(0, cash=2).refuses("build 16,-1", "AS-35", "too-dear")
    assert table.build("8,2 3-5") == 2
    assert table.moves == ["done"]


def test_where_tiles_go():
    """AS-1, AS-29, AS-30."""
    table = building().refuses("build 7,2", "AS-29").cannot_build("8,2 exits 3", "AS-29")
    table.cannot_build("8,2 3-4", "AS-30").build("8,2 3-5")
    table.cannot_build("9,1 2-5", "AS-29").cannot_build("9,1 exits 2 3", "AS-30")


def test_the_first_tile_is_simple_and_leaves_a_city():
    """AS-31."""
    table = building().refuses("build 4,0", "AS-31", "unconnected")
    table.cannot_build("16,-1 1-4 0-3", "AS-31").refuses("build 17,-6", "AS-31")
    building("southern-china").cannot_build("4,7 1-4 2-5", "AS-31", "first-tile")


def test_both_paths_of_a_new_complex_tile_must_connect():
    """AS-31."""
    started().cannot_build("7,3 1-4 0-3", "AS-31", "unconnected")


@pytest.mark.parametrize(
    ("lead", "hex", "costs"),
    [
        ("6,3 5-0", "7,3", (2, 3, 4)),  # plain
        ("4,7 0-5", "5,6", (3, 4, 5)),  # river
        ("15,1 5-0", "16,1", (4, 5, 6)),  # mountain
    ],
)
def test_prices_on_an_empty_hex(lead, hex, costs):
    """AS-35."""
    table = started()
    table.build(lead)
    prices = {}
    for tile in table.preview(f"build {hex}")["tiles"]:
        kind = tile["tile"].split("-")[0] if len(tile["pieces"]) == 2 else "simple"
        prices.setdefault(kind, set()).add(tile["cost"])
    assert prices == {"simple": {costs[0]}, "coexist": {costs[1]}, "cross": {costs[2]}}


@pytest.mark.parametrize(("exits", "cost"), [("1", 2), ("1 4", 3), ("1 3 5", 4), ("0 1 3 4", 5)])
def test_a_town_costs_one_and_one_for_each_exit(exits, cost):
    """AS-35, AS-39, E-11."""
    table = building()
    table.build("11,2 0-4")
    assert table.build(f"11,1 exits {exits}") == cost
    assert table.sections(0) == [1] * (cost - 2)


def test_exits_stay_and_number_at_most_four():
    """E-11, AS-36, AS-38."""
    table = building(s0="engineer")
    table.build("11,2 0-4", "11,1 exits 1 4")
    table.cannot_build("11,1 exits 1 3 5", "AS-36").cannot_build("11,1 exits 1 4", "AS-36")
    assert table.build("11,1 exits 0 1 3 4") == 3
    table.refuses("build 11,1", "AS-36")


def test_a_rival_line_cannot_be_joined():
    """AS-32, E-7."""
    table = building()
    table.build("7,3 4-3")
    assert table.sections(0) == [1]
    table.play("done").cannot_build("6,4 0-3", "AS-31").cannot_build("6,3 5-0", "AS-32")


def test_a_town_needs_an_exit_and_a_rival_adds_its_own():
    """E-8, E-9, AS-38."""
    table = building()
    table.build("10,4 2-4")
    assert table.links(0) == []
    table.play("done").build("11,3 5-3")
    table.cannot_build("10,3 exits 0 1", "AS-32").build("10,3 exits 0")
    assert table.next_round().build("10,3 exits 0 1") == 3
    assert table.links(0) == [("evansville", "indianapolis", 2)]
    assert table.links(1) == [("cincinnati", "indianapolis", 2)]


def test_a_spare_exit_is_its_builders_until_it_lapses():
    """E-10, E-30, AS-31, AS-41."""
    table = building()
    table.build("11,3 5-3", "10,3 exits 0 1 4")
    table.play("done").cannot_build("10,4 2-4", "AS-32")
    assert table.player()["sources"]["track"] == 2
    table.next_round(seat=1).build("10,4 2-4")
    assert table.links(1) == [("evansville", "indianapolis", 2)]
    table.play("done").refuses("build 10,2", "AS-31", "unconnected")
    table.next_round().build("10,2 1-4")
    assert table.sections(0) == [2]


def test_loops_are_refused_but_parallel_links_are_not():
    """AS-33, E-12."""
    table = building(s0="engineer")
    table.build("7,3 4-3")
    table.cannot_build("6,3 0-5", "AS-33")
    table = building(s0="engineer")
    table.build("11,2 0-4", "11,1 exits 1 3 4", "11,0 1-2")
    table.cannot_build("10,1 0-5", "AS-33")
    table.next_round().build("1,1 1-4", "1,0 1-5")
    table.next_round().build("2,1 2-4", "2,0 1-4")
    assert table.links(0).count(("duluth", "minneapolis", 2)) == 2


def test_one_tile_joins_two_sections():
    """E-14."""
    table = building()
    table.build("15,1 3-5", "13,1 0-2", "14,1 0-3")
    assert (table.links(0), table.sections(0)) == ([("cincinnati", "wheeling", 3)], [])


def test_redirecting_costs_two_and_does_not_keep_a_section():
    """AS-37, AS-38, AS-40, E-15."""
    table = building()
    table.build("16,-1 1-3")
    assert table.next_round().build("16,-1 1-4") == 2
    assert table.sections(0) == [1]
    assert table.play("done").sections(None) == [1]


def test_only_the_last_piece_of_your_own_section_turns():
    """AS-37, E-16."""
    table = building()
    table.build("2,5 1-4", "2,4 1-4")
    table.cannot_build("2,5 1-3", "AS-36").cannot_build("2,4 0-4", "AS-36")
    table.play("done").cannot_build("2,4 1-3", "AS-36")


def test_a_link_is_never_redirected():
    """AS-37, AS-39."""
    table = building()
    table.build(*EVANSVILLE_CINCINNATI)
    table.cannot_build("11,3 2-4", "AS-36").next_round().next_round()
    assert table.links(0) == [("cincinnati", "evansville", 2)]


@pytest.mark.parametrize(
    ("tiles", "links", "sections"),
    [
        (["11,3 2-4"], [], []),
        (["11,3 2-4", "11,2 1-4"], [], [3]),
        (["11,3 2-5"], [("cincinnati", "evansville", 2)], []),
        (["10,3 exits 0"], [("evansville", "indianapolis", 3)], []),
    ],
)
def test_an_unowned_section_is_claimed_by_extending_or_completing_it(tiles, links, sections):
    """AS-41, E-15."""
    table = started()
    table.build("10,4 2-5", "11,3 2-3")
    table.next_round(seat=1).build(*tiles)
    assert (table.links(1), table.sections(1)) == (links, sections)


def test_one_replacement_may_redirect_and_add_but_never_simplify():
    """E-16, AS-38."""
    table = building(s0="engineer")
    table.build("6,3 5-0", "7,3 3-1")
    assert table.build("7,3 0-3 1-4") == 3
    assert table.sections(0) == [1, 2]
    table.cannot_build("7,3 0-3", "AS-36")
    assert table.build("7,3 2-3 0-4") == 2


def test_a_second_path_beside_the_first_costs_two():
    """AS-38."""
    table = building()
    table.build("6,3 5-0", "7,3 3-2")
    assert table.build("7,3 2-3 0-4") == 2


def test_being_crossed_does_not_extend_a_section():
    """E-17."""
    table = started()
    table.build("6,3 5-0", "7,3 3-0")
    table.play("done").build("7,3 0-3 1-4")
    table.next_round().play("done")
    assert (table.sections(0), table.sections(1)) == ([], [1])


def test_a_player_with_no_track_starts_again():
    """E-20."""
    table = started().next_round()
    assert table.sections(0) == []
    table.build("0,1 1-4")
    assert table.sections(0) == [2]


def test_the_supply_of_sharp_curves_runs_out():
    """AS-34, E-19."""
    table = building()
    sharp = ["7,3 4-3", "2,5 1-0", "1,1 1-0", "9,4 1-0", "12,1 1-0", "5,6 1-0", "16,-1 1-0"]
    for seat in range(3):
        table.until("build", seat).build(*sharp[3 * seat : 3 * seat + 3])
    assert table.view["tiles"]["sharp"] == 0
    table.cannot_build("12,3 4-3", "AS-34")
    assert table.build("16,-1 1-2") == 2  # It is lifted before the next is chosen.
    assert not [tile for tile in TILES if tile[3] in ("01 23", "01 34")]


def test_town_discs_run_out_but_a_town_keeps_its_own():
    """AS-34, E-19."""
    table = building(s0="engineer")
    table.build("11,2 0-4", "11,1 exits 1 4", "11,3 5-3")
    table.state.network.town_discs = 0
    table.cannot_build("10,3 exits 0 3", "AS-34", "out-of-town-discs")
    table.state.play("build 11,1")
    assert {"exits 0 1 3 4 on 0-3 1-4", "exits 0 1 3 4 on 0-4 1-3"} <= set(table.moves)


def test_urbanizing_is_free_once_and_first():
    """AS-25, AS-42."""
    building().refuses("urbanize toledo a", "AS-25")
    table = building(s0="urbanization").play("urbanize toledo e")
    assert (table.stop("toledo")["colour"], table.stop("toledo")["cubes"]) == ("yellow", [])
    assert (table.player()["cash"], table.view["builds_left"]) == (100, 3)
    table.refuses("urbanize buffalo a", "AS-25").refuses("build 12,-1", "AS-29")
    table.next_round(s0="urbanization").refuses("urbanize toledo a", "AS-42")
    table.refuses("urbanize buffalo e", "AS-42").build("8,2 3-5")
    table.refuses("urbanize buffalo a", "AS-42", "urbanize-first")


def test_a_new_city_takes_the_place_of_the_towns_exits():
    """AS-42, AS-43."""
    table = building(options=ANY_TIME, s0="urbanization")
    table.build("11,2 0-4", "11,1 exits 0 1 3 4", "11,0 1-4")
    table.play("urbanize fort-wayne a")
    assert (table.links(0), table.sections(0)) == ([("cincinnati", "fort-wayne", 1)], [1])
    assert (table.view["town_discs"], sum(table.view["tiles"].values())) == (8, 134)


def test_a_new_city_completes_what_points_at_it():
    """AS-43, E-18."""
    table = building()
    table.build("10,4 2-4")
    table.next_round(seat=1, s2="urbanization").build("11,3 5-3")
    table.play("done", "urbanize indianapolis c")
    assert table.links(1) == [("cincinnati", "indianapolis", 1)]
    assert table.links(2) == [("evansville", "indianapolis", 1)]


def test_a_loop_closed_by_a_new_city_is_dead_track():
    """E-13."""
    table = building(s0="engineer")
    table.build("11,2 0-4", "11,1 exits 1 4", "11,0 1-2", "10,1 5-0")
    table.cannot_build("11,1 exits 1 3 4", "AS-33")
    table.next_round(s0="urbanization").play("urbanize fort-wayne a")
    assert (len(table.view["dead_track"]), table.view["sections"]) == (2, [])
    assert table.player()["sources"]["track"] == 1
    table.cannot_build("11,0 1-4", "AS-36")


def test_the_cheapest_track_is_offered_and_can_be_built():
    """AS-35: W-4's two river hexes, and four plains that take more than one turn."""
    table = building()
    offers = {
        frozenset(o["stops"][:: len(o["stops"]) - 1]): o for o in table.preview("done")["offers"]
    }
    offer = offers[frozenset({"wheeling", "pittsburgh"})]
    assert (offer["total"], offer["now"]) == (6, 2)
    assert (
        table.build(*[f"{t['hex']} {t['move'].removeprefix('track ')}" for t in offer["tiles"]])
        == 6
    )
    assert table.links(0) == [("pittsburgh", "wheeling", 2)]
    far = offers[frozenset({"minneapolis", "des-moines"})]
    assert (far["total"], len(far["tiles"]), far["now"], far["cost"]) == (8, 4, 3, 6)
