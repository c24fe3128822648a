"""Setting up, the seasons, and the end of the game."""

import pytest

import insuto
from insuto.games.viticulture.rules.components import SUMMER, WINTER
from tests.games.viticulture.scenario import Scenario


class TestSetup:
    def test_everyone_starts_bare(self):
        """VT-10 to VT-13: VT-11, VT-12."""
        scenario = Scenario(3, None).has(lira=0, points=0, residual=0, built="", cards="", cap=3)
        assert [field["capacity"] for field in scenario.view["players"][0]["fields"]] == [5, 6, 7]
        assert [deck["count"] for deck in scenario.view["decks"]] == [42, 38, 36, 38]
        assert scenario.moves == ["first 1", "first 2", "first 3"]

    def test_parents(self):
        """VT-14, VT-15, VT-16: worked example 1."""
        for choice, after in (("gift", (6, "medium_cellar")), ("lira", (9, ""))):
            scenario = Scenario(2, None).play(
                "first 2, parent nicole, draw pinot, draw judge", False
            )
            assert "parent nicole" not in scenario.moves
            scenario.play("parent emily, draw pinot, draw buyer, draw patron, parent joel")
            scenario.play(f"inherit {choice}").has(1, lira=after[0], built=after[1], cards="vw")
            scenario.has(1, idle=2, grande_idle=True).has(0, cards="vss")

    @pytest.mark.parametrize(("papa", "gift"), [("gary", {"idle": 3}), ("alan", {"points": 1})])
    def test_gifts_that_are_not_structures(self, papa, gift):
        """VT-16."""
        scenario = Scenario(1, None).play("first 1, parent nicole, draw pinot, draw judge", False)
        scenario.play(f"parent {papa}, inherit gift").has(**gift)

    def test_a_draft_is_secret_until_all_have_chosen(self):
        """VT-17."""
        scenario = Scenario(2, None, parents_draft=True)
        scenario.play("first 1, deal nicole, deal emily, deal joel, deal alan")
        assert scenario.moves == ["keep emily", "keep nicole"]
        scenario.play("keep nicole, keep joel")
        assert "nicole" not in str(scenario.state.view(1))
        scenario.until("inherit").has(lira=6, cards="vw")
        assert "nicole" in str(scenario.state.view(1))
        assert "emily" not in str(scenario.state.view(1))


class TestSeasons:
    def test_turn_order(self):
        """VT-21, VT-22, VT-24, VT-76: worked example 2."""
        scenario = Scenario(3, "spring").play("wake 5, pick winter")
        assert scenario.refused("wake 5") == "VT-22"
        scenario.play("wake 2, wake 7")
        turns = []
        while len(turns) < 12:
            turns.append((scenario.view["season"], scenario.actor))
            scenario.play("pass" if "pass" in scenario.moves else scenario.moves[0])
        assert turns == [
            *[(season, seat) for season in ("summer", "fall", "winter") for seat in (1, 0, 2)],
            *[("spring", seat) for seat in (2, 0, 1)],
        ]

    @pytest.mark.parametrize(
        ("moves", "gain"),
        [
            ("wake 1", {}),
            ("wake 2", {"cards": "v"}),
            ("wake 3", {"cards": "o"}),
            ("wake 4", {"lira": 1}),
            ("wake 5, pick summer", {"cards": "s"}),
            ("wake 5, pick winter", {"cards": "w"}),
            ("wake 6", {"points": 1}),
            ("wake 7", {"idle": 3}),
        ],
    )
    def test_row_bonuses(self, moves, gain):
        """VT-23, VT-25."""
        nothing = {"cards": "", "lira": 0, "points": 0, "idle": 2, "workers": 3}
        Scenario(2, "spring").play(moves).has(**nothing | gain)

    def test_a_cottage_built_in_summer_works_that_fall(self):
        """VT-26, VT-64, VT-418."""
        scenario = Scenario().give(lira=4).play("place build left, build cottage, pass, pass")
        assert len(scenario.moves) == 5
        scenario.play("invite summer winter").has(cards="sw")
        assert scenario.moves == ["invite summer", "invite winter"]

    def test_an_empty_visitor_deck_leaves_the_other_or_nothing(self):
        """VT-420."""
        assert Scenario().exhaust(SUMMER).play("pass, pass").moves == ["invite winter"]
        assert Scenario(2, "spring").exhaust(SUMMER).play("wake 5").moves == ["pick winter"]
        scenario = Scenario().exhaust(SUMMER).exhaust(WINTER).play("pass, pass")
        assert scenario.view["season"] == "winter"


class TestYearEnd:
    def test_ageing(self):
        """VT-71, VT-72: worked example 9."""
        scenario = Scenario().give(grapes="r1 r6 r8 r9", wines="w2 w3").end_year()
        scenario.has(grapes="r2 r7 r8 r9", wines="w2 w3")
        scenario.give(built="medium_cellar").has(wines="w2 w3")  # VT-419
        scenario.end_year().has(wines="w3 w4")

    def test_the_log_tells_of_ageing_and_of_the_new_first_player(self):
        """VT-71, VT-76."""
        events = Scenario(3).give(grapes="r1").end_year().events[-3:-1]
        assert [(e.key, e.values) for e in events] == [
            ("ages-grapes", {"seat": 0, "before": ["r1"], "after": ["r2"]}),
            ("first", {"seat": 2}),
        ]

    def test_only_two_steps_depend_on_the_cellars(self):
        """VT-72, VT-233."""
        Scenario().give(wines="r4 r6 r7 b6 s8 w9").end_year().has(wines="r5 r6 r8 w9 b6 s9")

    def test_everything_comes_home(self):
        """VT-73."""
        scenario = Scenario(2, "spring").give(built="yoke", f5="pinot").play("wake 7, wake 1, pass")
        scenario.play("place yoke grande, choose yoke 1, harvest 5, place tour left").end_year()
        scenario.has(idle=2, grande_idle=True, temporary=False, row=None, harvested="")
        assert scenario.view["workers"] == []

    def test_hands_are_cut_to_seven_only_now(self):
        """VT-9, VT-75."""
        scenario = Scenario(2, "winter").give(hand="pinot " * 6 + "r5 w5 b4").play("pass, pass")
        scenario.play("discard w5, discard r5")
        assert (scenario.hand(), scenario.step) == ("pinot " * 6 + "b4", "wake")
        assert [card["id"] for card in scenario.view["decks"][2]["discards"]] == ["w5", "r5"]


class TestTheEnd:
    def test_the_year_of_20_points_is_played_out_even_if_they_are_lost(self):
        """VT-1, VT-77, VT-427."""
        scenario = Scenario(2, "spring").give(points=19, hand="broker " + "pinot " * 6 + "r5 w5")
        scenario.give(1, points=19).play("wake 6, wake 1, pass").visit("broker", "choose broker 2")
        assert scenario.skip_to("winter").step == "place"
        assert scenario.play("pass, pass").actor == insuto.OVER
        assert (scenario.state.scores(), scenario.state.places()) == ([18, 19], [2, 1])

    def test_points_have_no_upper_limit(self):
        """VT-3."""
        Scenario().give(points=25, hand="broker", lira=9).visit("broker", "choose broker 1").has(
            points=28
        )

    @pytest.mark.parametrize(
        ("one", "other", "places"),
        [
            ({"lira": 3, "residual": 5}, {"lira": 5, "residual": 2}, [1, 2]),  # Worked example 17
            ({"lira": 1}, {"wines": "r9 w9"}, [1, 2]),
            ({"wines": "r3", "grapes": "r9"}, {"wines": "r1 w1"}, [2, 1]),
            ({"grapes": "r9"}, {"grapes": "r4 w4"}, [2, 1]),
            ({"grapes": "r2"}, {"grapes": "w2"}, [1, 1]),
        ],
    )
    def test_ties(self, one, other, places):
        """VT-2: compared after ageing and residual payments."""
        scenario = Scenario(2, "spring").give(0, points=21, **one).give(1, points=22, **other)
        scenario.play("wake 6, wake 1").end_year()
        assert (scenario.state.scores(), scenario.state.places()) == ([22, 22], places)

    def test_a_game_in_which_nobody_scores_stops_at_the_cap(self):
        """VT-428."""
        scenario = Scenario().until("over", "pass")
        assert (scenario.view["year"], scenario.state.scores()) == (30, [0, 0])
