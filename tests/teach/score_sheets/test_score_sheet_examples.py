"""The rule sheets' worked examples, entered as at the table, and what cannot be entered."""

import pytest

import insuto
from tests.support.score_sheets import faults, notes, score


def source(reply, name):
    return [points[name] for points in reply["score"]["sources"]]


def result(reply):
    return reply["score"]["scores"], reply["score"]["places"]


class TestTokaido:
    def test_souvenirs_make_sets(self):
        """TK-35."""
        cards = "small_object small_object clothing food clothing art"
        assert source(score("tokaido", 3, souvenirs=[cards]), "souvenirs") == [20, 0, 0]

    def test_who_finished_first_is_asked_only_among_several(self):
        """TK-36, TK-61, TK-55."""
        table = {"traveller": ["", "mitsukuni"], "paddy": [3], "mountain": [0, 0, 4], "sea": [5, 5]}
        asking = score("tokaido", 3, **table, first_sea=[2])
        assert (asking["requested"], asking["missing"]) == (
            {"first_sea": [0, 1]},
            {"first_sea": [0]},
        )
        reply = score("tokaido", 3, **table, first_sea=[1])
        assert source(reply, "panoramas") == [6 + 15, 15, 10]
        assert source(reply, "achievements") == [3, 4, 3]

    @pytest.mark.parametrize(
        ("donations", "points"),
        [
            ([6, 6, 3, 1, 0], [10, 10, 7, 4, 0]),
            ([5, 4, 3, 2, 1], [10, 7, 4, 2, 2]),
            ([3, 2, 2, 1], [10, 7, 7, 4]),
        ],
    )
    def test_the_temple_skips_no_rank(self, donations, points):
        """TK-64, TK-65."""
        assert source(score("tokaido", len(donations), donations=donations), "temple") == points

    def test_the_neutral_traveller_takes_a_rank(self):
        """TK-73."""
        assert source(score("tokaido", 2, donations=[2, 0], neutral=[3]), "temple") == [7, 0]
        assert score("tokaido", 2, donations=[2, 0])["missing"] == {"neutral": [0]}

    @pytest.mark.parametrize(("counts", "points"), [("printed", [3, 0, 0]), ("paid", [0, 3, 0])])
    def test_gourmet(self, counts, points):
        """TK-62a."""
        table = {"traveller": ["kinko"], "meals": ["3 3 2 1", "3 2 2 1"]}
        reply = score("tokaido", 3, {"gourmet_counts": counts}, **table)
        assert (source(reply, "achievements"), reply["missing"]) == (points, {})

    def test_only_satsuki_is_asked_what_she_paid(self):
        """TK-54, TK-62a."""
        rules, table = (
            {"preset": "japanese-text"},
            {"traveller": ["satsuki"], "meals": ["3 3", "2 2"]},
        )
        assert score("tokaido", 3, rules, **table)["missing"] == {"paid": [0]}
        assert source(score("tokaido", 3, rules, **table, paid=[3]), "achievements") == [0, 3, 0]
        assert faults(score("tokaido", 3, rules, **table, paid=[4])) == [("paid", 0, "TK-54")]

    def test_umegae_and_a_samurai(self):
        """TK-58."""
        reply = score("tokaido", 3, traveller=["umegae"], encounters=["samurai", "samurai"])
        assert source(reply, "encounters") == [4, 3, 0]

    def test_a_tie_goes_to_more_achievements_or_is_shared(self):
        """TK-66. Six points are a hot spring with Bather, or three sea cards."""
        reply = score("tokaido", 3, springs=["3"], sea=[0, 3, 3])
        assert result(reply) == ([6, 6, 6], [1, 2, 2])
        assert notes(reply) == [
            ("sheet-tie-broken", "TK-66", [0, 1, 2], "achievements"),
            ("sheet-tie-shared", "TK-66", [1, 2]),
        ]

    @pytest.mark.parametrize(
        ("entries", "fault"),
        [
            ({"meals": ["", "2 2 2 2 2"]}, ("meals", 1, "TK-44")),
            ({"meals": ["1 1 1 1"]}, ("meals", 0, "TK-43")),
            ({"traveller": ["kinko", "", "kinko"]}, ("traveller", 2, "TK-11")),
            ({"donations": [21]}, ("donations", 0, "TK-32")),
            ({"paddy": [4]}, ("paddy", 0, "")),
        ],
    )
    def test_impossible_entries(self, entries, fault):
        reply = score("tokaido", 3, **entries)
        assert (faults(reply), reply["score"]) == ([fault], None)

    @pytest.mark.parametrize(
        ("field", "cards", "count", "most"),
        [
            ("souvenirs", ["art " * 4, "art " * 3], 7, 6),
            ("souvenirs", ["art " * 40], 40, 6),
            ("meals", ["3 3 3 3", "3 3 3"], 7, 6),
            ("springs", ["2 2 2 2", "2 2 2"], 7, 6),
            ("encounters", ["samurai"] * 3, 3, 2),
        ],
    )
    def test_more_cards_than_the_box_holds(self, field, cards, count, most):
        """TK-5, TK-6, TK-7."""
        reply = score("tokaido", 3, **{field: cards})
        (fault,) = reply["faults"]
        values = fault["reason"]["values"]
        assert (fault["field"], values["count"], values["most"]) == (field, count, most)
        assert reply["score"] is None

    def test_more_than_the_road_gives_is_doubted_but_scored(self):
        """TK-24. The road has six hot springs, and three of them are double."""
        springs = ["2 2 2 2", "3 3 3"]
        assert faults(score("tokaido", 4, springs=springs)) == []
        reply = score("tokaido", 3, springs=springs)
        assert faults(reply) == [("springs", None, "TK-23")]
        assert source(reply, "springs") == [8, 9, 0]


class TestTinnersTrail:
    def test_an_investment_phase(self):
        """TT-58, TT-66, TT-67."""
        table = {"round_2": ["30 10", "30", "20 20"]}
        asking = score("tinners-trail", 3, **table)
        assert result(asking) == ([40, 30, 40], [1, 3, 1])
        assert asking["missing"] == {"money": [0, 2]}
        reply = score("tinners-trail", 3, **table, money=["£5", "", "£1"])
        assert (reply["score"]["places"], reply["missing"]) == ([1, 3, 2], {})

    @pytest.mark.parametrize(
        ("money", "ore", "places", "breaker"),
        [
            ([4, 2], [0, 7], [1, 2, 3], "money"),
            ([4, 4], [0, 7], [2, 1, 3], "ore"),
            ([4, 4], [7, 7], [2, 1, 3], "order"),
        ],
    )
    def test_a_tie_at_118(self, money, ore, places, breaker):
        """TT-67, TT-90."""
        cubes = {"round_1": ["40"] * 2, "round_2": ["40"] * 2, "round_4": ["50"] * 2}
        reply = score("tinners-trail", 3, **cubes, money=money, ore=ore, order=[3, 1])
        assert result(reply) == ([118, 118, 0], places)
        assert notes(reply) == [("sheet-tie-broken", "TT-67", [0, 1], breaker)]

    @pytest.mark.parametrize(
        ("entries", "fault"),
        [
            ({"round_3": ["50 50", "50"]}, ("round-3", None, "TT-61")),
            (
                {"round_1": ["5 10 15 20 30 40 50"], "round_2": ["5 10 15 20 30 40"]},
                ("round-2", 0, "TT-62"),
            ),
            ({"round_1": ["25"]}, ("round-1", 0, "")),
            ({"money": [0] * 3, "ore": [0] * 3, "order": [1, 2, 2]}, ("order", None, "TT-54")),
        ],
    )
    def test_impossible_entries(self, entries, fault):
        reply = score("tinners-trail", 3, **entries)
        assert (faults(reply), reply["score"]) == ([fault], None)

    def test_an_owners_investment_table_is_used(self):
        """TT-58."""
        text = insuto.game("tinners-trail").data_file().read_text(encoding="utf-8")
        reply = score(
            "tinners-trail", 3, {"data": text.replace("[24, 20,", "[25, 20,")}, round_1=["20"]
        )
        assert reply["score"]["scores"] == [25, 0, 0]
        assert {"id": "20", "shows": 25} in reply["fields"][0]["choices"]


class TestViticulture:
    @pytest.mark.parametrize(
        ("lira", "wines", "grapes", "places", "note"),
        [
            ([8, 7], [], [], [1, 2, 3], ("sheet-tie-broken", "VT-2", [0, 1], "lira")),
            ([7, 7], [3, 9], [], [2, 1, 3], ("sheet-tie-broken", "VT-2", [0, 1], "wines")),
            ([7, 7], [9, 9], [1, 0], [1, 2, 3], ("sheet-tie-broken", "VT-2", [0, 1], "grapes")),
            ([7, 7], [9, 9], [1, 1], [1, 1, 3], ("sheet-tie-shared", "VT-2", [0, 1])),
            ([7, 7], [9], [], [1, 1, 3], ("sheet-tie-open", "VT-2", [0, 1], "wines")),
        ],
    )
    def test_a_tie_at_22(self, lira, wines, grapes, places, note):
        """VT-2."""
        reply = score("viticulture", 3, points=[22, 22, -5], lira=lira, wines=wines, grapes=grapes)
        assert (reply["score"]["places"], notes(reply)) == (places, [note])

    @pytest.mark.parametrize(
        ("automa", "points", "place"),
        [("normal", 20, 2), ("normal", 21, 1), ("very_hard", 23, 2), ("very_hard", 24, 1)],
    )
    def test_solo(self, automa, points, place):
        """VT-301, VT-311."""
        reply = score("viticulture", 1, {"automa": automa}, points=[points])
        assert result(reply) == ([points], [place])

    def test_the_aggressive_automa_ends_a_game_early_only_by_winning(self):
        """VT-312."""
        rules = {"automa": "aggressive_normal"}
        assert result(score("viticulture", 1, rules, points=[8], year=[5])) == ([8], [2])
        assert faults(score("viticulture", 1, rules, points=[9], year=[5])) == [
            ("year", 0, "VT-312")
        ]

    def test_limits(self):
        """VT-1, VT-3."""
        assert faults(score("viticulture", 2, points=[20, -6])) == [("points", 1, "VT-3")]
        early = score("viticulture", 2, points=[19, 3])
        assert (faults(early), result(early)) == ([("points", None, "VT-1")], ([19, 3], [1, 2]))


class TestAgeOfSteam:
    def test_rust_belt(self):
        """AS-57, AS-58, AS-51."""
        table = {"income": [24, 24, 0], "shares": [12, 12, 15], "track": [19, 19, 0]}
        reply = score(
            "age-of-steam", 4, {"map": "rust-belt"}, **table, bankrupt=["", "", "", "yes"]
        )
        assert result(reply) == ([55, 55, -45, 0], [1, 1, 3, 4])
        assert (notes(reply), reply["missing"]) == ([("sheet-tie-shared", "AS-58", [0, 1])], {})

    def test_southern_china(self):
        """SC-14, SC-24."""
        reply = score("age-of-steam", 3, income=[18], shares=[11], track=["4+3+2+1"], tokens=[5])
        assert reply["score"]["sources"][0] == {
            "income": 54,
            "shares": -33,
            "track": 10,
            "tokens": 15,
        }
        assert reply["score"]["scores"][0] == 46

    def test_nobody_wins_if_all_are_bankrupt(self):
        """AS-56."""
        assert 1 not in score("age-of-steam", 3, bankrupt=["yes"] * 3)["score"]["places"]

    @pytest.mark.parametrize(
        ("entries", "fault"),
        [
            ({"shares": [16]}, ("shares", 0, "AS-14")),
            ({"shares": [2, 1]}, ("shares", 1, "AS-14")),
            ({"income": [-1]}, ("income", 0, "AS-57")),
            ({"track": [99, 99]}, ("track", None, "AS-7")),
            ({"tokens": [51]}, ("tokens", 0, "SC-24")),
        ],
    )
    def test_impossible_entries(self, entries, fault):
        reply = score("age-of-steam", 3, **entries)
        assert (faults(reply), reply["score"]) == ([fault], None)
