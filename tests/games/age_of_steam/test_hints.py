"""What a hint says of shares, bids, actions and whole build turns."""

import pytest

from insuto.teach.hints import advise, explain
from insuto.teach.move_values import weigh
from tests.games.age_of_steam.positions import GAME, Table, building
from tests.support.hints import both, by_key, differences, wording

pytestmark = pytest.mark.slow
COACH = GAME.coach()


def told(state, move):
    return explain(state, state.read(move))


def test_three_shares_and_one_differ_by_the_loan_and_its_price():
    """AS-5, AS-13, AS-50, AS-57: $5 a share, for $1 in each of ten rounds and 3 points."""
    three, one = both(Table(cash=10).state, "shares 3", "shares 1")
    assert by_key(three["reasons"])["loan"] == {"loan": 15, "before": 10, "after": 25}
    assert by_key(three["reasons"])["debt"] == {"each": 3, "rounds": 10, "total": 30, "points": 9}
    gains, losses = differences(three)
    assert (losses["share-points"], losses["interest"]) == ((9, 3), (30, 10))
    assert gains and differences(one)[1].keys() == gains.keys()


@pytest.mark.parametrize(
    ("language", "sum"),
    [
        ("en", "$11 cash + $7 income − $15 expenses = $3"),
        ("ja", "現金$11＋収入$7−経費$15＝$3"),
    ],
)
def test_the_accounts_name_the_income_that_makes_them_add_up(language, sum):
    """AS-49, AS-50."""
    table = building().set(0, cash=11, income=7, shares=12, engine=3)
    assert sum in wording(GAME, language).sentences(told(table.state, "done")["reasons"])


@pytest.mark.parametrize("count", [0, 2])
def test_a_loans_figures_lead_from_the_cash_in_hand_to_what_is_left(count):
    """AS-13, AS-50."""
    table = Table(cash=4).put("wheeling", "red", "red").set(0, income=6, shares=5, engine=2)
    facts = by_key(told(table.state, f"shares {count}")["reasons"])
    cash = 4 + 5 * count - facts.get("affords", {"cost": 0})["cost"]
    accounts = facts.get("left") or facts["short"]
    assert [accounts[term] for term in ("cash", "income", "expenses")] == [cash, 6, 7 + count]
    assert accounts.get("left", -accounts.get("short", 0)) == cash + 6 - 7 - count


def test_a_higher_bid_is_no_separate_hint_and_is_told_apart_by_its_price():
    """AS-15, AS-19."""
    state = Table(cash=20).until("bid").state
    assert sorted(hint["move"].split()[0] for hint in advise(state)) == ["bid", "drop"]
    two, one = both(state, "bid 2", "bid 1")
    assert by_key(two["reasons"])["jumps"] == {"least": 1}
    assert differences(two)[1]["paid"] == (2, 1) and differences(two)[0] == {}
    assert by_key(one["reasons"])["if-outbid"] == {"cost": 0}


def test_a_bid_of_two_trails_a_bid_of_one_by_about_a_dollar():
    """AS-13, AS-57: $5 can be had for 3 points and $1 a round, so $1 is not worth 2 points."""
    state = Table(cash=20).until("bid").state
    values = weigh(state)
    one, two, three = (values[state.read(f"bid {bid}")].behind for bid in (1, 2, 3))
    assert 0 < two - one < 2 and three - two == pytest.approx(two - one)


def test_the_auctions_sums_lead_from_the_cash_to_the_ceiling():
    """AS-15, AS-50: two shares and an engine cost $3, and there is no cube to earn it."""
    state = Table(cash=25).until("bid").state
    spare = by_key(told(state, "drop")["context"])["spare"]
    assert (spare["cash"], spare["owed"], spare["spare"]) == (25, 3, 25 - spare["track"] - 3)
    within, beyond = (COACH.ceiling(state, spare["spare"] + more) for more in (0, 2))
    assert [each.key for each in within] == ["ceiling"]
    assert beyond[1].values == {"bid": spare["spare"] + 2, "spare": spare["spare"], "more": 2}


def test_engineer_names_the_track_that_a_fourth_build_lays():
    """AS-23, AS-24: two lines of two tiles need four builds."""
    table = Table(cash=20).put("wheeling", "red").put("minneapolis", "purple")
    table.state.round = table.state.options.rounds
    engineer, _ = both(table.until("action", 0).state, "action engineer", "action locomotive")
    lines = by_key(engineer["reasons"])["fourth-build"]["line"]
    assert {"Wheeling", "Pittsburgh"} in [set(line["en"].split("–")) for line in lines]
    assert sum(move.startswith("build") for move in engineer["plan"]) == 4
    assert differences(engineer)[0]["track"][0] == 4


def test_locomotive_names_the_cube_that_it_brings_within_reach():
    """AS-24, AS-46: Evansville to Cincinnati by way of Indianapolis is two links."""
    state = Table(cash=20).put("evansville", "blue", "blue").until("action", 0).state
    reached = by_key(told(state, "action locomotive")["reasons"])["reaches"]
    assert reached["line"]["en"].startswith("Evansville → ")
    assert (reached["colour"], reached["gain"], reached["engine"]) == ("blue", 2, 2)


def test_an_engine_that_reaches_no_cube_and_a_fourth_build_with_no_cash_say_so():
    state = Table(cash=2).until("action", 0).state
    engineer, locomotive = both(state, "action engineer", "action locomotive")
    assert by_key(engineer["reasons"])["no-fourth-build"] == {"cash": 2}
    assert "no-longer-haul" in by_key(locomotive["reasons"])


def test_a_build_turn_is_judged_whole_and_can_be_played_as_told():
    """AS-23, W-4: in the last round, two lines of two tiles each carry all the cubes."""
    table = building(s0="engineer").set(0, cash=10, income=3)
    state = table.put("wheeling", "red").put("minneapolis", "purple").state
    state.round = state.options.rounds
    one, other = state.read("build 16,-1"), state.read("build 1,1")
    values = weigh(state)
    assert values[one].behind == pytest.approx(values[other].behind)
    assert COACH.idea(state, one) == COACH.idea(state, other)

    hint = explain(state, one)
    assert [each["values"]["cost"] for each in hint["reasons"] if each["key"] == "links"] == [6, 4]
    table.play(*hint["plan"])
    assert table.links(0) == [("duluth", "minneapolis", 2), ("pittsburgh", "wheeling", 2)]
    assert table.player(0)["cash"] == by_key(hint["reasons"])["left"]["cash"] == 0
