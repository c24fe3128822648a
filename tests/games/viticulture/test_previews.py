"""What a player is told before a move, on a refusal, and in the log."""

import pytest

import insuto
from tests.games.viticulture.scenario import GAME, Scenario
from tests.support.fluent import messages


def told(scenario, text, kind="events"):
    """A preview's events or warnings, by key. Each warning must have its words."""
    found = scenario.state.preview(scenario.state.read(text)).get(kind, [])
    for each in found if kind == "warnings" else []:
        assert messages(GAME.text_folder)[f"warning-{each['key']}"] <= set(each["values"])
    return {each["key"]: each["values"] for each in found}


def warnings(scenario, text):
    return told(scenario, text, "warnings")


def refusal(scenario, text):
    with pytest.raises(insuto.IllegalMove) as caught:
        scenario.state.play(text)
    return caught.value


def logged(scenario, key):
    return [event.values for event in scenario.events if event.key == key]


class TestWarnings:
    def test_passing_in_winter_with_five_workers(self):
        """VT-31, VT-32: workers that summer leaves over are not lost."""
        winter = Scenario(season="winter").give(workers=5)
        assert warnings(winter, "pass") == {"idle-workers": {"count": 5}}
        assert warnings(Scenario().give(workers=5), "pass") == {}

    def test_a_harvest_that_the_table_would_play_by_itself(self):
        """VT-53: the sheet's fourth worked example."""
        scenario = Scenario(season="winter").give(f6="merlot pinot", grapes="r4 r3 w1")
        lost = warnings(scenario, "place harvest left")
        assert (lost["grape-drops"]["worth"], lost["grape-drops"]["value"]) == (4, 2)
        assert lost["grape-lost"]["colour"] == "white"
        assert warnings(scenario.give(grapes=""), "place harvest left") == {}

    @pytest.mark.parametrize(
        ("grape", "wines", "expected"),
        [("r5", "", ["wine-capped"]), ("r5", "r3", ["wine-drops"]), ("r3", "", [])],
    )
    def test_a_wine_worth_less_than_its_grapes(self, grape, wines, expected):
        """VT-58: the sheet's sixth worked example."""
        scenario = Scenario(season="winter").give(grapes=f"{grape} w1", wines=wines)
        assert list(warnings(scenario.play("place make_wine left"), f"make {grape}")) == expected

    def test_stopping_with_a_wine_still_to_make(self):
        """VT-56."""
        scenario = Scenario(season="winter").give(grapes="r1 w1")
        scenario.play("place make_wine left, make r1")
        assert list(warnings(scenario, "make done")) == ["stops-early"]

    def test_a_worker_trained_in_the_last_year(self):
        """VT-54."""
        scenario = Scenario(season="winter").give(lira=4)
        assert warnings(scenario, "place train left") == {}
        scenario.state.last_year = True
        assert list(warnings(scenario, "place train left")) == ["trains-too-late"]


def test_a_solo_bonus_shows_its_token_and_warns_where_it_buys_nothing():
    """VT-307."""
    scenario = Scenario(1).give(hand="sangiovese")
    assert told(scenario, "place tour left bonus")["spends-token"]["count"] == 0
    assert "spends-token" not in told(scenario, "place tour left")
    assert list(warnings(scenario, "place plant left bonus")) == ["token-wasted"]
    assert warnings(scenario.give(hand="malvasia"), "place plant left bonus") == {}


def test_an_order_shows_its_points_and_the_residual_that_is_lost():
    """VT-60, VT-5: the sheet's tenth worked example."""
    scenario = Scenario(season="winter").give(hand="r7r6", wines="r9 r7 r6", residual=4)
    scenario.give(built="medium_cellar large_cellar").play("place fill_order left")
    events = told(scenario, "fill r7r6")
    assert (events["scores"]["points"], events["residual"]["level"]) == (5, 5)
    assert warnings(scenario, "fill r7r6")["residual-capped"]["count"] == 1


def test_every_set_of_wines_for_red_4_and_red_3_is_listed():
    """VT-59."""
    scenario = Scenario(season="winter").give(hand="r4r3", wines="r2 r3 r4 r5 w3")
    scenario.give(built="medium_cellar").play("place fill_order left, fill r4r3")
    assert scenario.view["decision"]["deliveries"] == [["r4", "r3"], ["r5", "r3"], ["r5", "r4"]]


@pytest.mark.parametrize("spot", ["lira", "yoke", "tour left", "build left grande"])
def test_the_planner_refuses_other_actions_in_words(spot):
    """VT-96."""
    why = refusal(Scenario().give(hand="planner").visit("planner"), f"plan {spot}")
    assert (why.key, why.rule) == ("plan-winter-only", "VT-96")


def test_a_vine_too_big_for_any_field_is_refused_as_that():
    """VT-45, VT-47."""
    scenario = Scenario().give(hand="merlot sangiovese", built="irrigation", sold="7")
    scenario.give(f5="chardonnay", f6="chardonnay").play("place plant left")
    assert refusal(scenario, "plant merlot 7").key == "no-field-fits"
    assert refusal(scenario, "plant sangiovese 7").key == "field-sold"


class TestTheLog:
    def test_a_sale_adds_up(self):
        """VT-46: the sheet's fifth worked example."""
        scenario = Scenario().give(grapes="r1 w1 r4 w7")
        scenario.play("place sell left, sell r1, sell w1, sell r4, sell w7")
        sums = [(e["before"], e["lira"], e["after"]) for e in logged(scenario, "sells-grape")]
        assert sums == [(0, 1, 1), (1, 1, 2), (2, 2, 4), (4, 3, 7)]

    def test_a_years_end_adds_up(self):
        """VT-71, VT-74: the sheet's ninth worked example."""
        scenario = Scenario().give(grapes="r9 r8 r6 r1", wines="w3 w2", lira=3, residual=5)
        scenario.end_year()
        assert logged(scenario, "ages-grapes") == [
            {"seat": 0, "before": ["r1", "r6", "r8", "r9"], "after": ["r2", "r7", "r8", "r9"]}
        ]
        assert logged(scenario, "ages-wines")[0]["after"] == ["w2", "w3"]
        assert logged(scenario, "income") == [{"seat": 0, "before": 3, "lira": 5, "after": 8}]

    def test_it_says_what_was_declined(self):
        """VT-90."""
        scenario = Scenario().give(hand="banker").visit("banker", "choose banker done")
        assert logged(scenario, "declines-offer") == [
            {"seat": 1, "card": "banker", "choice": "banker-1"}
        ]
