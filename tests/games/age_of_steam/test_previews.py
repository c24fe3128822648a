"""What a move is said to cost, bring and throw away, before it is made."""

import random

import pytest

import insuto
from tests.games.age_of_steam.positions import GAME, Table, building
from tests.games.age_of_steam.test_southern_china import FERRY, china, four_links


def tile(table, hex, move):
    return next(each for each in table.preview(f"build {hex}")["tiles"] if each["move"] == move)


def lost(preview):
    return [(each["start"], each["rule"]) for each in preview["forfeits"]["sections"]]


def with_a_section_from_chicago():
    table = building()
    table.build("8,2 3-5")
    return table.next_round()


def test_the_last_tile_warns_of_the_section_that_the_turns_end_forfeits():
    """AS-40, W-4."""
    table = with_a_section_from_chicago()
    assert "forfeits" not in tile(table, "16,-1", "track 1-4")
    table.build("16,-1 1-4", "16,-2 1-5")
    last = tile(table, "10,4", "track 2-5")
    assert (last["forfeits"]["ends"], lost(last)) == (True, [("chicago", "AS-40")])
    assert "forfeits" not in tile(table, "9,1", "exits 1 2")
    assert lost(table.preview("done")) == [("chicago", "AS-40")]


def test_the_last_dollar_ends_the_turn_as_the_last_build_does():
    """AS-28, AS-40."""
    table = with_a_section_from_chicago().set(0, cash=3)
    assert lost(tile(table, "10,4", "track 2-5")) == [("chicago", "AS-40")]


def test_a_second_section_warns_that_the_first_will_be_lost():
    """SC-16."""
    table = china()
    table.build("0,8 0-3")
    second = tile(table, "7,7", "track 3-5")
    assert (second["forfeits"]["ends"], lost(second)) == (False, [("nanning", "SC-16")])
    assert "forfeits" not in tile(table, "1,8", "track 0-3")


def test_spare_town_exits_warn_that_only_one_is_kept():
    """SC-16."""
    table = china()
    table.build("3,7 1-3")
    assert tile(table, "2,7", "exits 0 2 4")["forfeits"]["keep_one_of"] == 2


def test_a_fifth_line_warns_that_a_link_must_be_nationalised():
    """SC-17, W-11, E-36."""
    table = four_links()
    offers = table.preview("done")["offers"]
    line = next(each for each in offers if sorted(each["stops"]) == ["shenzhen", "xiamen"])
    assert (line["forfeits"]["links"], line["forfeits"]["ends"], line["points"]) == (1, True, 3)
    assert tile(table, "7,7", "track 3-5")["forfeits"]["links"] == 1
    assert table.preview(FERRY)["forfeits"]["links"] == 1
    assert "forfeits" not in table.preview("done")


def test_a_tile_names_the_link_that_it_completes_and_its_points():
    """W-4, AS-57."""
    table = building()
    assert "completes" not in tile(table, "16,-1", "track 1-4")
    table.build("16,-1 1-4")
    last = tile(table, "16,-2", "track 1-5")
    assert (sorted(*last["completes"]), last["points"]) == (["pittsburgh", "wheeling"], 2)


def test_shares_and_tokens_show_their_points():
    """AS-57, SC-10, SC-24."""
    assert Table().preview("shares 2")["points"] == -6
    assert Table("southern-china").until("action").preview("action support")["points"] == 3
    table = china(s0="support")
    assert table.preview("token build")["points"] == -3
    boost = table.until("move", 0).preview("token engine")
    assert (boost["tokens"], boost["points"], boost["engine"]) == (-1, -3, 2)


def test_an_action_that_can_do_nothing_says_so():
    """E-5."""
    table = Table().until("action").set(0, engine=6)
    useless = [move for move in table.moves if table.preview(move).get("useless")]
    assert useless == ["action locomotive", "action production"]


def test_doing_nothing_says_what_is_passed_up():
    """AS-44."""
    table = china().play(FERRY).until("move", 0)
    assert table.preview("wait")["could"] == ["engine"]
    assert table.put("shenzhen", "red").preview("wait")["could"] == ["ship", "engine"]


def test_the_accounts_and_a_bankruptcy_are_told_with_their_sums():
    """AS-50, AS-51, W-7."""
    table = Table().until("move").play(*["wait"] * 5).set(0, cash=1, income=3, shares=6, engine=2)
    events = table.state.narrate(table.state.read("wait"))
    told = {event.key: event.values for event in events if event.values.get("seat") == 0}
    sums = {"had": 1, "income": 3, "expenses": 8}
    assert told["paid"].items() >= (sums | {"shares": 6, "engine": 2, "left": -4}).items()
    assert told["bankrupt"].items() >= (sums | {"round": 1, "loss": 4}).items()


@pytest.mark.parametrize("map", ["rust-belt", "southern-china"])
def test_a_turn_that_a_tile_ends_takes_just_what_the_tile_warned_of(map):
    """AS-40, SC-16, SC-17."""
    rng, warned = random.Random(0), 0
    for _ in range(4):
        state = GAME.start(players=4, map=map)
        while state.actor != insuto.OVER:
            for company in state.companies if state.pending().name == "move" else []:
                company.cash = 30  # Random players would soon be bankrupt.
            move = rng.choice(state.legal_moves())
            preview = state.preview(move) if state.pending().name == "lay" else None
            state.apply(move)
            if preview is None or len(state.legal_moves()) > 1:
                continue
            events = []
            while not events or state.pending().name in ("keep", "nationalise"):
                events += [None, *state.narrate(state.legal_moves()[0])]
            keys = [event.key for event in events if event]
            said = preview.get("forfeits", {"sections": [], "keep_one_of": 0, "links": 0})
            assert keys.count("lapsed") == len(said["sections"]) + max(0, said["keep_one_of"] - 1)
            assert keys.count("nationalised") == said["links"]
            warned += "forfeits" in preview
    assert warned > 20
