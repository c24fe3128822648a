import pytest

import insuto
from tests.games.age_of_steam.positions import GAME, Table, building

XIAMEN_SHENZHEN = ("7,7 5-3", "6,7 0-3", "5,7 0-2")
FERRY = "link shenzhen--hong-kong"
INTERURBAN = "link guangzhou--shenzhen"


def china(options=None, **actions):
    return building("southern-china", options=options, **actions)


def four_links(**actions):
    """W-10, and then the build turn of round 4."""
    table = china()
    assert table.build("-1,10 1-4", "-1,9 1-4") == 6
    assert table.next_round().build("0,8 0-3", "1,8 0-3", "2,8 0-3") == 7
    assert table.next_round().build("4,7 1-2") == 5
    assert table.build("5,8 2-3") == 5
    return table.next_round(**actions)


def five_links():
    """W-11, and then the first move turn."""
    table = four_links().set(0, cash=10)
    table.build(*XIAMEN_SHENZHEN)
    table.play("done", "nationalise haikou nanning")
    return table.until("move").set(0, engine=3)


def test_the_set_up():
    """SC-1, SC-3, SC-4."""
    assert GAME.player_counts == (3, 4, 5)
    with pytest.raises(ValueError, match="3, 4, 5"):
        GAME.start(players=6)
    table = Table("southern-china", cubes=True)
    cubes = {stop["id"]: len(stop["cubes"]) for stop in table.view["stops"] if stop["colour"]}
    assert cubes == dict.fromkeys(cubes, 2) | {"hong-kong": 3, "changsha": 3}
    assert (sum(table.view["bag"].values()), table.figures("tokens")) == (22, [0, 0, 0])


def test_two_cities_grow_on_five_and_six():
    """SC-5."""
    table = china().until("roll").play(*["die 5", "die 6", "die 6"] * 2)
    grown = {stop["id"]: len(stop["cubes"]) for stop in table.view["stops"] if stop["cubes"]}
    assert grown == {"changsha": 3, "hong-kong": 3}


def test_support_replaces_engineer_and_locomotive():
    """SC-6, SC-7."""
    table = Table("southern-china").until("action")
    table.refuses("action engineer", "SC-6").refuses("action locomotive", "SC-6")
    assert len(table.moves) == 6
    assert table.play("action support").player()["tokens"] == 1
    assert table.until("move").play("engine").player()["engine"] == 2


def test_a_token_buys_a_fourth_build_once():
    """SC-8, SC-9, E-43."""
    china().refuses("token build", "SC-8", "no-token")
    table = china(s0="support").set(0, tokens=2)
    table.build("0,8 0-3", "1,8 0-3", "2,8 0-3")
    assert table.refuses("build 4,7", "AS-28").play("token build").build("4,7 1-2") == 5
    table.refuses("token build", "SC-8", "bought-already").refuses("build 5,8", "AS-28")
    assert table.until("move").play("token engine").player()["tokens"] == 0
    assert table.next_round().view["builds_left"] == 3


def test_a_boost_lasts_the_round_and_costs_no_expenses():
    """SC-10, E-43."""
    table = china().until("move").set(0, tokens=2, engine=6).play("token engine")
    table.refuses("token engine", "SC-8").play("wait", "wait", "wait")
    assert (table.player()["engine"], table.player()["reach"]) == (6, 7)
    assert (table.next_round().player()["cash"], table.player()["reach"]) == (92, 6)


def test_a_late_boost_adds_to_an_improvement():
    """E-43."""
    table = china(s0="support").until("move").play("engine", "wait", "wait", "token engine")
    assert table.player()["reach"] == 3


def test_prices():
    """W-10, SC-11, SC-12."""
    assert four_links().links(0) == [
        ("guangzhou", "nanning", 3),
        ("guangzhou", "shenzhen", 1),
        ("haikou", "nanning", 2),
        ("hong-kong", "shenzhen", 1),
    ]
    assert [china().build(tile) for tile in ("0,8 0-3", "2,8 0-3", "2,0 0-3")] == [2, 3, 4]


def test_a_printed_cost_is_for_the_first_tile_which_is_simple():
    """SC-12."""
    table = china()
    table.build("0,8 0-3")
    table.cannot_build("4,7 1-4 2-5", "SC-12")
    assert [table.build("4,7 1-4"), table.build("4,7 1-4 2-5")] == [5, 3]
    table = china({"preset": "japanese-text"})
    assert [table.build("0,8 0-3"), table.build("4,7 1-4 2-5")] == [2, 5]


def test_touching_cities_are_not_linked_and_hong_kong_has_three_ways_in():
    """SC-13, E-31, E-32."""
    table = china()
    assert table.view["map"]["blocked"] == [{"hex": "4,8", "edge": 1}]
    table.until("move").put("shenzhen", "blue").refuses("ship shenzhen blue", "AS-47")
    table.next_round().play(FERRY).build("5,8 2-3")
    table.next_round().play("link guangzhou--hong-kong")
    assert [link[:2].count("hong-kong") for link in table.links(0)] == [1, 1, 1]
    assert not [o for o in table.preview("done")["offers"] if "hong-kong" in o["stops"]]


def test_a_special_link_takes_eight_dollars_a_build_and_a_disc():
    """SC-2, SC-14, E-33."""
    china().set(0, cash=7).refuses(FERRY, "SC-14", "too-dear")
    table = china().play(FERRY)
    assert (table.player()["cash"], table.view["builds_left"], table.player()["lines"]) == (
        92,
        2,
        1,
    )
    assert table.player()["sources"]["track"] == 1
    table.next_round(seat=1).refuses(FERRY, "SC-14", "special-link-taken")


@pytest.mark.parametrize("limit", ["table", "player"])
def test_one_special_link_a_round(limit):
    """SC-15."""
    table = china({"special_link_limit": limit}).play(FERRY).refuses(INTERURBAN, "SC-15")
    assert (INTERURBAN in table.play("done").moves) == (limit == "player")
    assert INTERURBAN in table.next_round().moves


def test_only_the_latest_section_keeps_its_disc():
    """SC-16, E-38."""
    table = china()
    table.build("0,8 0-3", "7,7 5-3", "1,8 0-3")
    assert table.sections(0) == [1, 2]
    table.play("done")
    assert (table.sections(0), table.sections(None)) == ([2], [1])
    assert (table.player()["tokens"], table.player()["cash"]) == (0, 93)
    table.build("2,0 0-3", "6,7 0-3")
    assert table.sections(1) == [1, 2]


def test_the_builder_chooses_among_the_sections_of_one_build():
    """SC-16."""
    table = china()
    table.build("0,8 0-3", "3,7 1-3", "2,7 exits 0 2 4")
    assert table.play("done").refuses("keep 0", "SC-16").moves == ["keep 2", "keep 4"]
    table.play("keep 4")
    assert (table.sections(0), table.sections(None), table.state.actor) == ([1], [1, 1], 1)


def test_a_fifth_link_nationalises_an_old_one():
    """W-11, SC-17, SC-18, SC-19, E-34."""
    table = four_links().set(0, cash=10)
    assert table.build(*XIAMEN_SHENZHEN) == 8
    table.refuses("token build", "SC-8").play("done")
    table.refuses("nationalise xiamen shenzhen", "SC-18").refuses("nationalise ningbo 1", "SC-17")
    assert len(table.moves) == 4
    returned = table.preview("nationalise nanning haikou")
    assert (returned["cash"], returned["tokens"]) == (2, 1)
    table.play("nationalise haikou nanning")
    assert (table.player()["cash"], table.player()["tokens"], table.state.actor) == (4, 1, 1)
    assert table.links("state") == [("haikou", "nanning", 2)]
    poor = four_links().set(0, cash=7)
    poor.build(*XIAMEN_SHENZHEN[:2])
    poor.refuses("build 5,7", "AS-35", "too-dear")


def test_with_discs_enough_nothing_is_nationalised():
    """SC-17."""
    table = four_links().refuses("nationalise nanning 1", "AS-28", "not-now").play("done")
    assert (table.step, table.state.actor) == ("build", 1)


def test_a_lapsing_section_frees_its_disc_first():
    """E-35."""
    table = china()
    table.build("4,7 1-2", "5,8 2-3")
    table.next_round().build("-1,10 1-4", "-1,9 1-4", "7,7 5-3")
    table.next_round().build("0,8 0-3", "1,8 0-3", "2,8 0-3")
    assert (table.play("done").state.actor, table.links("state")) == (1, [])


def test_a_section_can_force_nationalisation():
    """E-36."""
    table = four_links()
    table.build("7,7 5-3")
    table.play("done", "nationalise guangzhou shenzhen")
    assert (len(table.links(0)), table.sections(0)) == (3, [1])


def test_each_link_given_up_earns_a_token_and_exits_count():
    """E-37, E-40, SC-19."""
    table = four_links()
    table.build("3,7 1-3", "2,7 exits 0 2")
    table.play("done", "nationalise haikou nanning", "nationalise guangzhou nanning")
    assert table.player()["tokens"] == 2
    table.next_round().build("0,7 2-0")
    table.next_round().build(*XIAMEN_SHENZHEN)
    table.next_round().play(FERRY, "done")
    assert table.preview("nationalise guangzhou wuzhou")["cash"] == 2
    table.play("nationalise guangzhou wuzhou").next_round()
    table.refuses("build 1,8", "AS-31").cannot_build("2,7 exits 0 2 4", "AS-31")


def test_no_build_may_need_a_fifth_disc_for_new_lines():
    """SC-18."""
    table = china()
    table.build("3,7 1-3")
    table.next_round(s0="support").play("token build", FERRY).build("5,8 2-3", "4,7 1-2")
    table.cannot_build("2,7 exits 0 2", "SC-18").build("2,7 exits 0")
    assert (len(table.links(0)), table.play("done").state.actor) == (4, 1)


def test_a_crossed_link_is_still_old_and_state_track_is_preserved():
    """E-39, SC-20."""
    table = four_links()
    table.build("2,9 5-3", "1,9 0-4", "1,8 0-3 1-4")
    table.play("done", "nationalise guangzhou nanning")
    table.cannot_build("0,8 3-5", "AS-36").build("0,7 2-1", "0,8 0-3 1-4")
    assert table.links("state") == [("guangzhou", "nanning", 3)]


def test_a_nationalised_special_link_is_gone_for_good():
    """E-33, E-44."""
    table = china().play(FERRY)
    table.until("move").put("shenzhen", "red").ship("shenzhen", "red", "hong-kong")
    table.next_round().build("4,7 1-2", "5,8 2-3")
    table.next_round().build("-1,10 1-4", "-1,9 1-4", "0,8 0-3")
    cash = table.player()["cash"]
    table.play("done", "nationalise shenzhen--hong-kong").refuses(FERRY, "SC-14")
    player = table.player()
    assert (player["cash"] - cash, player["tokens"], player["income"]) == (1, 1, 1)
    assert player["sources"]["track"] == 4


def test_hong_kong_takes_every_colour():
    """W-12, SC-21."""
    table = five_links().put("nanning", "purple", "blue")
    table.ship("nanning", "purple", "guangzhou", "shenzhen", "hong-kong")
    assert table.player()["income"] == 3
    table.until("move", 0).ship("nanning", "blue", "guangzhou")
    assert (table.player()["income"], table.state.actor) == (4, 1)


def test_state_track_counts_against_the_engine_and_pays_nobody():
    """W-12, SC-20, E-34."""
    table = five_links().put("haikou", "red").refuses("ship haikou red", "AS-46", "too-far")
    table.play("token engine").ship("haikou", "red", "nanning", "guangzhou", "shenzhen")
    table.refuses("to hong-kong", "SC-22").play("to xiamen")
    assert table.figures("income") == [3, 0, 0]


def test_state_track_bars_the_way_in_to_hong_kong_but_not_the_way_out():
    """W-12, SC-22, E-42."""
    table = five_links().set(0, engine=4).put("haikou", "purple").put("hong-kong", "red")
    table.refuses("ship haikou purple", "SC-22")
    table.set(0, engine=1).refuses("ship haikou purple", "SC-22").set(0, engine=4)
    table.ship("hong-kong", "red", "shenzhen", "guangzhou", "nanning", "haikou")
    assert table.player()["income"] == 3


def test_a_bankrupt_players_link_still_reaches_hong_kong():
    """E-41."""
    table = china().play(FERRY).set(0, cash=0).next_round("move").put("shenzhen", "black")
    assert table.ship("shenzhen", "black", "hong-kong").figures("income") == [-3, 0, 0]


@pytest.mark.parametrize(("players", "closes"), [(3, 9), (4, 7), (5, 6)])
def test_hong_kong_closes_for_the_last_two_rounds(players, closes):
    """SC-23, E-42."""
    table = building("southern-china", players).play(FERRY).next_round()
    table.play("link guangzhou--hong-kong").set(0, engine=2).put("shenzhen", "black", "blue")
    while table.view["round"] < closes - 1:
        table.next_round()
    assert table.view["port_closes"] == closes
    [route] = table.until("move", 0).preview("ship shenzhen blue")["routes"]
    assert route["stops"] == ["shenzhen", "hong-kong"]
    table.next_round("move", 0).refuses("ship shenzhen black", "AS-47")
    table.ship("shenzhen", "blue", "hong-kong", "guangzhou")
    table.until("roll").play(*["die 5"] * 2 * players)
    assert len(table.stop("hong-kong")["cubes"]) == 3


def test_the_score():
    """W-13, SC-24."""
    table = china().play(FERRY)
    table.build("-1,10 1-4", "-1,9 1-4")
    table.next_round().build("0,8 0-3", "1,8 0-3", "2,8 0-3")
    table.next_round().build("7,6 0-2", "6,7 5-3", "5,7 0-3")
    table.next_round().build("4,7 0-1")
    table.set(0, income=18, shares=11, tokens=5)
    assert table.player()["sources"] == {"income": 54, "shares": -33, "track": 10, "tokens": 15}
    assert table.state.scores()[0] == 46


def test_rust_belt_has_no_tokens():
    """SC-7."""
    table = building().refuses("token build", "AS-12").next_round("action")
    with pytest.raises(insuto.IllegalMove):
        table.play("action support")
