"""Placing workers, and what each action does."""

import pytest

from insuto.games.viticulture.rules.components import ORDER, VINE
from tests.games.viticulture.scenario import Scenario

MEDIUM = "medium_cellar"
CELLARS = "medium_cellar large_cellar"


class TestPlacing:
    @pytest.mark.parametrize(
        ("players", "spaces"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)]
    )
    def test_open_spaces_go_by_player_count(self, players, spaces):
        """VT-33, VT-304."""
        names = ["left", "middle", "right"]
        moves = Scenario(players).moves
        assert [name for name in names if f"place tour {name}" in moves] == names[:spaces]

    def test_a_player_may_use_an_action_again_while_it_has_a_space(self):
        """VT-30, VT-31, VT-34."""
        scenario = Scenario(5).play("place tour right, pass, pass, pass, pass")
        assert scenario.refused("place tour right") == "VT-33"
        scenario.play("place tour left").has(lira=4)
        assert scenario.actor == 0
        assert scenario.play("place lira grande").view["season"] == "fall"

    def test_winter_is_played_with_what_summer_left(self):
        """VT-32."""
        scenario = Scenario().play("place lira, pass, place lira")
        assert scenario.refused("place draw_order left grande") == "VT-32"
        scenario.skip_to("winter")
        assert scenario.refused("place tour left grande") == "VT-32"
        assert scenario.refused("place lira") == "VT-30"

    def test_the_bonus_is_on_the_middle_space_and_may_be_declined(self):
        """VT-35, VT-42, VT-408."""
        Scenario(3).play("place tour middle bonus").has(lira=3)
        Scenario(3).play("place tour middle").has(lira=2)
        assert Scenario(3).refused("place tour left bonus") == "VT-35"
        assert not [move for move in Scenario(2).moves if "bonus" in move]

    def test_the_grande_takes_a_full_action_without_the_bonus(self):
        """VT-37."""
        scenario = Scenario(3).play("place tour middle bonus grande").has(lira=3)
        assert scenario.refused("place tour beside grande") == "VT-37"
        scenario.play("place tour left")
        assert scenario.refused("place tour beside") == "VT-37"
        assert scenario.refused("place tour beside bonus grande") == "VT-35"
        scenario.play("place tour beside grande").has(2, lira=2)

    def test_an_action_must_be_possible(self):
        """VT-36."""
        scenario = Scenario().exhaust(VINE).give(sold="5 6 7")
        assert {move.split()[1] for move in scenario.moves[:-1]} == {"tour", "lira"}
        scenario = Scenario(2, "winter").exhaust(ORDER)
        assert scenario.moves == ["place lira", "place lira grande", "pass"]

    def test_any_number_of_workers_gain_a_lira(self):
        """VT-48."""
        Scenario().play("place lira, place lira, place lira").has(0, lira=2).has(1, lira=1)

    @pytest.mark.parametrize(
        ("season", "action", "card"), [("summer", "draw_vine", "v"), ("winter", "draw_order", "o")]
    )
    def test_drawing(self, season, action, card):
        """VT-39, VT-41, VT-50."""
        scenario = Scenario(3, season).play(f"place {action} left, place {action} middle bonus")
        scenario.has(0, cards=card).has(1, cards=card * 2)

    def test_a_deck_is_reshuffled_only_when_a_card_must_be_drawn(self):
        """VT-8."""
        scenario = (
            Scenario(3, "winter")
            .discard("r5")
            .exhaust(ORDER, leave=1)
            .play("place draw_order left")
        )
        assert len(scenario.view["decks"][ORDER]["discards"]) == 1
        scenario.play("pass, place draw_order middle bonus")
        assert (scenario.hand(2), scenario.view["decks"][ORDER]["discards"]) == ("r5", [])


class TestBuilding:
    @pytest.mark.parametrize(
        ("rule", "structure", "price"),
        [
            ("VT-61", "trellis", 2),
            ("VT-62", "irrigation", 3),
            ("VT-63", "yoke", 2),
            ("VT-64", "cottage", 4),
            ("VT-65", "windmill", 5),
            ("VT-66", "tasting_room", 6),
            ("VT-67", MEDIUM, 4),
        ],
    )
    def test_prices(self, rule, structure, price):
        """VT-43."""
        scenario = Scenario().give(lira=9).play(f"place build left, build {structure}")
        assert scenario.has(built=structure).facts()["lira"] == 9 - price, rule

    def test_each_once_and_the_medium_cellar_before_the_large(self):
        """VT-43, VT-68."""
        scenario = Scenario().give(lira=10).play("place build left")
        assert scenario.refused("build large_cellar") == "VT-68"
        scenario.play(f"build {MEDIUM}, pass, place build beside grande")
        assert scenario.refused(f"build {MEDIUM}") == "VT-43"
        scenario.play("build large_cellar").has(lira=0, cap=9)

    def test_the_bonus_lira_counts(self):
        """VT-407: worked example 11."""
        scenario = Scenario(3).give(lira=3).play("place build left")
        assert scenario.refused("build cottage") == "VT-43"
        Scenario(3).give(lira=3).play("place build middle bonus, build cottage").has(lira=0)
        scenario = Scenario(3, "winter").give(lira=3)
        assert [scenario.refused(f"place train {s}") for s in ("left", "middle")] == ["VT-4"] * 2
        scenario.play("place train middle bonus").has(lira=0, workers=4)

    def test_a_discount_stops_at_nothing(self):
        """VT-69."""
        scenario = Scenario().give(hand="architect", lira=1)
        scenario.visit("architect", "choose architect 1, build yoke").has(lira=1)

    def test_the_windmill_scores_once_a_year_from_the_next_planting(self):
        """VT-65, VT-417."""
        scenario = (
            Scenario(3)
            .give(lira=5, hand="malvasia " * 4)
            .play("place plant left, plant malvasia 5")
        )
        scenario.play("pass, pass, place build left, build windmill").has(points=0)
        scenario.play("place plant middle bonus grande, plant malvasia 5, plant malvasia 5")
        scenario.has(points=1).end_year().until("place")
        while scenario.actor != 0:
            scenario.play("pass")
        scenario.play("place plant left, plant malvasia 5").has(points=2)

    def test_the_tasting_room_needs_a_wine_and_scores_once_a_year(self):
        """VT-66, VT-416."""
        scenario = (
            Scenario(3).give(built="tasting_room").play("place tour left, pass, pass").has(points=0)
        )
        scenario.give(wines="r1").play("place tour middle").has(points=1, wines="r1")
        scenario.play("place tour beside grande").has(points=1, lira=6)


class TestFields:
    def test_capacity(self):
        """VT-45: worked example 3."""
        scenario = Scenario().give(f6="merlot pinot", hand="sangiovese syrah", built="trellis")
        assert scenario.play("place plant left").refused("plant syrah 6") == "VT-45"
        scenario.play("plant sangiovese 6").has(f6="sangiovese pinot merlot", cards="v")
        assert scenario.actor == 1

    def test_a_vine_needs_its_structures_and_an_unsold_field(self):
        """VT-44."""
        scenario = Scenario().give(hand="pinot merlot chardonnay", built="trellis", sold="7")
        assert scenario.play("place plant left").moves == ["plant pinot 5", "plant pinot 6"]

    @pytest.mark.parametrize(
        ("hand", "lacking"),
        [
            ("pinot chardonnay", "trellis"),
            ("merlot chardonnay", "irrigation"),
            ("pinot merlot", None),
        ],
    )
    def test_a_refusal_names_a_structure_that_every_vine_in_hand_needs(self, hand, lacking):
        """VT-19, VT-44."""
        state = Scenario().give(hand=hand).state
        assert state.why_not(state.parse("place plant left")).values.get("structure") == lacking

    def test_harvest(self):
        """VT-51, VT-53: worked example 4."""
        for before, after in (("", "r4 w1"), ("r3 r4 w1", "r2 r3 r4 w1")):
            scenario = Scenario(2, "winter").give(f6="merlot pinot", grapes=before)
            scenario.play("place harvest left, harvest 6").has(grapes=after, f6="pinot merlot")

    def test_a_harvest_with_no_room_is_legal(self):
        """VT-401."""
        scenario = Scenario(2, "winter").give(f5="malvasia", grapes="w1")
        scenario.play("place harvest left, harvest 5").has(grapes="w1", harvested="5")

    def test_an_overfull_field_gives_a_nine(self):
        """VT-402."""
        scenario = Scenario(2, "winter").give(f7="merlot merlot cabernet_sauvignon", grapes="r9")
        scenario.play("place harvest left, harvest 7").has(grapes="r8 r9")

    def test_the_bonus_harvests_a_second_field(self):
        scenario = (
            Scenario(3, "winter").give(f5="syrah", f6="syrah").play("place harvest middle bonus")
        )
        assert scenario.refused("harvest 7") == "VT-52"
        assert scenario.play("harvest 6").refused("harvest 6") == "VT-52"
        scenario.play("harvest 5").has(grapes="r1 r2")

    def test_the_yoke_harvests_once_and_not_even_the_grande_shares_it(self):
        """VT-38, VT-49, VT-52, VT-404."""
        scenario = Scenario().give(built="yoke", f5="malvasia", hand="malvasia")
        scenario.play("place yoke, choose yoke 1, harvest 5").has(grapes="w1")
        assert scenario.refused("place yoke") == "VT-49"
        assert scenario.play("pass").refused("place yoke grande") == "VT-38"
        scenario.play("place plant left, plant malvasia 5").skip_to("winter")
        assert scenario.refused("place harvest left grande") == "VT-52"

    def test_a_harvested_field_may_be_emptied_and_sold(self):
        """VT-49, VT-403, VT-405."""
        scenario = Scenario().give(built="yoke", f5="pinot", harvested="5", sold="6 7")
        scenario.play("place yoke, choose yoke 2, uproot pinot 5, pass").has(cards="v")
        scenario.play("place sell left, sell field 5").has(lira=5, sold="5 6 7")

    def test_grapes_are_priced_one_by_one(self):
        """VT-46, VT-406: worked example 5."""
        for space, points in (("left", 0), ("middle bonus", 1)):
            scenario = Scenario(3).give(grapes="r1 r4 w1 w7").play(f"place sell {space}")
            scenario.play("sell r1, sell w1, sell r4, sell w7").has(
                lira=7, points=points, grapes=""
            )

    def test_one_worker_makes_one_kind_of_trade(self):
        """VT-47."""
        scenario = (
            Scenario(3).give(grapes="r1 r2", f5="pinot", sold="7", lira=7).play("place sell left")
        )
        assert scenario.moves == ["sell r1", "sell r2", "sell field 6", "buy field 7"]
        assert scenario.play("sell r1").refused("sell field 6") == "VT-47"
        scenario.play("sell done, pass, pass, place sell middle bonus, buy field 7")
        scenario.has(lira=1, sold="", points=1)
        assert scenario.step == "place"


def making(grapes, wines="", built="", **options):
    scenario = Scenario(2, "winter", **options).give(grapes=grapes, wines=wines, built=built)
    return scenario.play("place make_wine left")


class TestWine:
    def test_the_cellar_caps_a_wine_and_a_taken_slot_lowers_it(self):
        """VT-58, VT-6: worked example 6."""
        making("r5").play("make r5").has(wines="r3", grapes="")
        making("r5", "r3").play("make r5").has(wines="r2 r3")
        assert making("r5 w1", "r1 r2 r3").refused("make r5") == "VT-58"

    def test_blush(self):
        """VT-57, VT-58: worked example 7."""
        making("r4 w4", "", MEDIUM).play("make r4 w4").has(wines="b6", grapes="")
        making("r2 w2", "", MEDIUM).play("make r2 w2").has(wines="b4")
        assert making("r1 w2", "", MEDIUM).refused("make r1 w2") == "VT-58"
        assert making("r2 w2", "b4", MEDIUM).refused("make r2 w2") == "VT-58"
        assert making("r2 w2").refused("make r2 w2") == "VT-58"

    def test_sparkling_follows_the_option(self):
        """VT-57: worked example 8."""
        text = {"built": CELLARS, "preset": "japanese-text"}
        making("r2 r3 w4", built=CELLARS).play("make w4 r3 r2").has(wines="s9", grapes="")
        assert making("r2 r3 w4", **text).refused("make r2 r3 w4") == "VT-57"
        making("r2 w1 w4", **text).play("make r2 w1 w4").has(wines="s7", grapes="")
        assert making("r2 w1 w4", built=CELLARS).refused("make r2 w1 w4") == "VT-57"
        assert making("r2 r3 w4", built=MEDIUM).refused("make r2 r3 w4") == "VT-58"

    def test_two_wines_or_three_with_the_bonus(self):
        """VT-56."""
        assert making("r1 r2 r3").play("make r1, make r2").step == "place"
        scenario = (
            Scenario(3, "winter").give(grapes="r1 r2 r3 w1").play("place make_wine middle bonus")
        )
        assert scenario.play("make r1, make r2, make r3").has(wines="r1 r2 r3").step == "place"

    def test_an_order(self):
        """VT-59, VT-60, VT-5, VT-74: worked example 10."""
        scenario = Scenario(3, "winter").give(hand="r7r6", wines="r5 r9", points=11, residual=4)
        assert scenario.refused("place fill_order middle bonus") == "VT-59"
        assert scenario.state.view(0)["players"][0]["hand"][0]["fits"] == ["r9", None]
        scenario.give(wines="r6 r9").play("place fill_order middle bonus, fill r7r6")
        scenario.play("deliver r9, deliver r6").has(
            points=17, residual=5, lira=0, wines="", cards=""
        )
        scenario.end_year().has(lira=5, residual=5)

    def test_the_player_chooses_which_wines_to_deliver(self):
        """VT-59."""
        scenario = Scenario(2, "winter").give(hand="r4r3", wines="r2 r4 r5 r6 w5")
        assert scenario.play("place fill_order left, fill r4r3").moves == [
            "deliver r5",
            "deliver r6",
        ]
        assert scenario.play("deliver r6").moves == ["deliver r4", "deliver r5"]
        scenario.play("deliver r4").has(wines="r2 r5 w5", points=3)


def test_a_trained_worker_starts_next_year_and_six_is_the_most():
    """VT-54, VT-7."""
    scenario = Scenario(2, "winter").give(lira=8, workers=5).play("place train left, pass")
    assert scenario.has(lira=4, workers=6, idle=3).refused("place train beside grande") == "VT-7"
    scenario.end_year().has(idle=5, grande_idle=True)


def test_a_winter_visitor_is_played_only_in_winter():
    """VT-40, VT-55."""
    scenario = Scenario().give(hand="judge patron")
    assert scenario.play("place summer_visitor left").moves == ["play patron"]
