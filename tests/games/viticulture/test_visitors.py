"""Visitors that cannot be played, and choices on them that cannot be taken."""

import pytest

from tests.games.viticulture.test_visitor_effects import CELLARS, holding, in_full

ALL_BUT_ONE = f"trellis irrigation yoke cottage windmill {CELLARS}"


@pytest.mark.parametrize(
    ("rule", "card", "before"),
    [
        ("VT-409", "planter", {}),
        ("VT-409", "harvester", {}),
        ("VT-412", "stonemason", {"lira": 8, "built": ALL_BUT_ONE}),
        ("VT-136", "stonemason", {"lira": 7}),
        ("VT-82", "peddler", {"hand": "r5"}),
        ("VT-82", "auctioneer", {"hand": "r5"}),
        ("VT-89", "assessor", {}),
        ("VT-89", "oenologist", {}),
        ("VT-89", "surveyor", {"sold": "5 6 7"}),
        ("VT-86", "contractor", {}),
        ("VT-86", "jack_of_all_trades", {"grapes": "r1"}),
        ("VT-122", "overseer", {"lira": 2, "hand": "merlot"}),
        ("VT-122", "overseer", {"hand": "malvasia"}),
        ("VT-126", "negotiator", {"grapes": "r1", "wines": "r1", "residual": 5}),
        ("VT-127", "cultivator", {"hand": "merlot"}),
        ("VT-127", "cultivator", {"hand": "malvasia", "sold": "5 6 7"}),
        ("VT-119", "horticulturist", {"hand": "merlot", "f5": "merlot", "sold": "6 7"}),
        ("VT-138", "wedding_party", {"lira": 1}),
        ("VT-92", "buyer", {"lira": 1}),
        ("VT-92", "merchant", {"lira": 3, "grapes": "r1 w1"}),
        ("VT-211", "queen", {"points_3": -5, "lira_3": 2, "hand_3": "r5", "lira_2": 3}),
        ("VT-214", "master_vintner", {"hand": "r2w2", "wines": "r1 w1"}),
        ("VT-233", "zymologist", {"grapes": "r3"}),
        ("VT-234", "noble", {"lira": 0, "residual": 1}),
        ("VT-97", "producer", {"lira": 2}),
    ],
)
def test_a_visitor_that_cannot_be_finished_is_not_offered(rule, card, before):
    """VT-36, VT-83."""
    scenario = holding(card, before).give(hand=card)
    assert scenario.refused(f"place {scenario.view['season']}_visitor left") == "VT-83", rule


@pytest.mark.parametrize(
    ("card", "before", "moves", "closed", "rule"),
    [
        ("uncertified_broker", {"points": -3, "lira": 6}, "", "1", "VT-3"),  # Worked example 13
        ("broker", {"lira": 8}, "", "1", "VT-4"),
        ("wine_critic", {"wines": "r6"}, "", "2", "VT-94"),
        ("judge", {"wines": "r3 w4"}, "2", "spend wine r3", "VT-94"),
        ("architect", {}, "", "2", "VT-89"),
        ("uncertified_architect", {}, "1", "build cottage", "VT-83"),
        ("uncertified_architect", {}, "2", "build large_cellar", "VT-68"),
        ("buyer", {"lira": 2, "grapes": "r1"}, "1", "grape r1", "VT-92"),
        ("planter", {"hand": "malvasia"}, "1", "plant done", "VT-84"),
        ("crusher", {}, "", "2", "VT-56"),
        ("contractor", {"lira": 2}, "1", "1", "VT-86"),
        ("contractor", {"lira": 2}, "1", "done", "VT-83"),
        ("sponsor", {"points": -5}, "2", "1", "VT-3"),  # VT-87
        ("noble", {"lira": 1, "residual": 5}, "", "1", "VT-5"),
        ("entertainer", {"lira": 4, "wines": "r1", "hand": "r5 buyer judge"}, "", "2", "VT-82"),
        ("benefactor", {"hand": "r5 buyer judge"}, "2", "discard r5", "VT-94"),
        ("landscaper", {"f5": "syrah merlot", "f6": "chardonnay"}, "", "2", "VT-111"),
        ("overseer", {"lira": 2, "hand": "pinot"}, "1", "build yoke", "VT-85"),
        ("master_vintner", {"hand": "r2w2", "wines": "r1 w2"}, "2, choose master_vintner_part 1",
         "age w2", "VT-85"),
        ("jack_of_all_trades", {"hand": "r2w2", "grapes": "r1 r2 w2"}, "2", "make r1", "VT-85"),
        ("jack_of_all_trades", {"hand": "r2w2", "grapes": "r2 w2"}, "2, make r2", "make done",
         "VT-85"),
        ("zymologist", {"grapes": "r4 w3"}, "", "make w3", "VT-58"),
        ("wedding_party", {"lira": 3}, "name 2", "name 3", "VT-4"),
        ("wedding_party", {"lira": 4}, "name 2", "name 2", "VT-90"),
        ("governor", {}, "", "name 1", "VT-90"),
        ("queen", {"hand_3": "r5"}, "", "2", "VT-82"),
    ],
)  # fmt: skip
def test_a_closed_choice_says_why(card, before, moves, closed, rule):
    scenario = holding(card, before).give(hand=card).visit(card, ", ".join(in_full(card, moves)))
    assert scenario.refused(*in_full(card, closed)) == rule
