"""Components, set-up, shares, the auction and the actions."""

from collections import Counter

import pytest

from insuto.games.age_of_steam.rules.components import COLOURS
from insuto.games.age_of_steam.rules.tiles import EDGES, LAYOUTS, TILES
from tests.games.age_of_steam.positions import GAME, Table, building
from tests.support.shared import sheet_data


def auction(players=3, **passer):
    table = Table(players=players, cash=None).until("bid")
    return table.set(passer["passer"], may_pass=True) if passer else table


@pytest.mark.parametrize(("players", "rounds"), [(3, 10), (4, 8), (5, 7), (6, 6)])
def test_the_length_follows_the_player_count(players, rounds):
    """AS-5, AS-56."""
    table = Table(players=players).until("over")
    assert table.view["round"] == table.view["rounds"] == rounds


def test_the_opening_position():
    """AS-6, AS-8, AS-10, AS-11."""
    assert GAME.start().view(None)["bag"] == dict.fromkeys(COLOURS, 20) | {"black": 16}
    table = Table(cash=None, cubes=True)
    cubes = {stop["id"]: len(stop["cubes"]) for stop in table.view["stops"] if stop["colour"]}
    assert Counter(cubes.values()) == {2: 10, 3: 2}
    assert cubes["pittsburgh"] == cubes["wheeling"] == 3
    assert [len([*filter(None, c["boxes"])]) for c in table.view["display"]] == [3] * 12 + [2] * 8
    assert sum(table.view["bag"].values()) == 18
    assert [table.player(2)[name] for name in ("cash", "shares", "income", "engine")] == [
        10,
        2,
        0,
        1,
    ]


def test_the_tiles_and_the_display_are_those_of_the_sheet():
    """AS-7, AS-8, AS-9."""
    sheet, view = sheet_data("age-of-steam"), Table().view
    assert view["tiles"] == {tile["id"]: tile["count"] for tile in sheet["tiles"]}
    assert (sum(view["tiles"].values()), view["town_discs"]) == (136, 8)
    for tile in sheet["tiles"]:
        paths = tile.get("paths") or [[edge] for edge in tile["exits"]]
        turned = {frozenset(frozenset((e + k) % 6 for e in p) for p in paths) for k in range(6)}
        ours = [each for each in LAYOUTS if TILES[each.tile][0] == tile["id"] and not each.disc]
        assert {frozenset(frozenset(EDGES[p]) for p in each.pieces) for each in ours} == turned
    for town in sheet["disc_towns"]:
        ours = [each for each in LAYOUTS if each.disc and EDGES[each.edges] == town["exits"]]
        assert {TILES[each.tile][0] for each in ours} == set(town["made_from"])
    assert [(c["id"], c["half"], c["die"], len(c["boxes"])) for c in view["display"]] == [
        (c["id"].lower(), c["side"], c["die"], c["boxes"]) for c in sheet["goods_display"]
    ]
    colours = [column["new_city_colour"] for column in view["display"][12:]]
    assert colours == [city["colour"] for city in sheet["new_cities"]]


def test_a_round_runs_in_order():
    """AS-12."""
    table = Table()
    for step in ("shares", "bid", "action", "build", "move", "produce", "roll"):
        assert table.until(step).view["round"] == 1
    assert table.until("shares").view["round"] == 2


def test_shares_bring_five_dollars_up_to_fifteen():
    """AS-13, AS-14."""
    table = Table(cash=None).refuses("shares 14", "AS-14").play("shares 13", "shares 0", "shares 1")
    assert (table.figures("cash"), table.figures("shares")) == ([75, 10, 15], [15, 2, 3])
    assert table.next_round("shares").moves == ["shares 0"]


def test_a_bid_beats_the_last_and_is_covered_by_cash():
    """AS-15."""
    table = auction().refuses("bid 0", "AS-15").refuses("bid 11", "AS-15").play("bid 8")
    assert table.refuses("bid 8", "AS-15").moves == ["drop", "bid 9", "bid 10"]


def test_five_bidders_pay_by_place():
    """W-1, AS-16, AS-17, AS-19."""
    table = auction(5, passer=4).play("bid 1", "bid 2", "drop", "bid 3", "pass", "bid 4", "bid 5")
    assert table.preview("drop")["cost"] == 2
    table.play("drop", "bid 6", "drop", "drop")
    assert table.view["order"] == [4, 1, 0, 3, 2]
    assert table.figures("cash") == [8, 5, 10, 8, 4]


def test_three_bidders():
    """W-2."""
    table = auction().play("bid 2", "bid 3", "bid 4", "drop", "drop")
    assert table.figures("cash") == [10, 7, 6]


def test_with_no_bids_the_order_is_reversed():
    """E-1."""
    table = auction().play("drop", "drop")
    assert (table.view["order"], table.figures("cash")) == ([2, 1, 0], [10, 10, 10])


def test_the_high_bidder_is_skipped_and_the_passer_asked_again():
    """AS-18, E-2."""
    table = auction(passer=2).play("bid 1", "drop", "pass")
    assert table.state.actor == 2
    table.refuses("pass", "AS-17")


def test_a_passer_who_outlasts_the_rest_is_first_for_nothing():
    """E-2, E-3: it needs no cash."""
    table = auction(passer=0).set(0, cash=0).play("pass", "drop", "drop")
    assert table.view["order"] == [0, 2, 1]


def test_turn_order_gives_a_pass_in_the_next_auction_only():
    """AS-27, E-3."""
    table = Table().until("bid").refuses("pass", "AS-17").until("build", s0="turn-order")
    assert "pass" in table.next_round("bid").moves
    table.until("build", s0="engineer").next_round("bid").refuses("pass", "AS-17")


def test_of_two_players_the_one_who_drops_pays_nothing():
    """E-4."""
    table = Table().set(2, cash=0).next_round("bid").play("bid 3", "bid 4", "drop")
    assert table.figures("cash")[:2] == [97, 93]


def test_each_action_is_taken_once():
    """AS-20."""
    table = Table().until("action")
    assert len(table.moves) == 7
    assert table.play("action engineer").refuses("action engineer", "AS-20").player()["cash"] == 100


def test_first_build_and_first_move_jump_the_order():
    """AS-21, AS-22, AS-44."""
    table = building(players=4, s2="first-build", s3="first-move")
    assert table.view["queue"] == [2, 0, 1, 3]
    assert table.until("move").view["queue"] == [3, 0, 1, 2, 3, 0, 1, 2]


@pytest.mark.parametrize(("engine", "after"), [(1, 2), (6, 6)])
def test_locomotive_works_at_once_and_may_be_taken_to_no_purpose(engine, after):
    """AS-24, E-5."""
    table = Table().set(0, engine=engine).until("action").play("action locomotive")
    assert table.player()["engine"] == after


@pytest.mark.parametrize("action", ["urbanization", "engineer", "production"])
def test_a_power_may_go_unused(action):
    """E-6."""
    table = building(s0=action).next_round()
    assert table.view["round"] == 2
    assert not any(stop["letter"] for stop in table.view["stops"])
