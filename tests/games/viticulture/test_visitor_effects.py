"""A case for each choice of each visitor, worked out from the rule sheet.

A case is the rule, the card, the estate before, the moves after `play` with a bare number for a
choice, and all that then differs. A name that ends in `_2` or `_3` is that player's.
The Producer, Innkeeper and Motivator are in test_procedures.
"""

import pytest

from insuto.games.viticulture.rules.components import SUMMER_VISITORS, WINTER_VISITORS
from tests.games.viticulture.scenario import GAME, Scenario

MEDIUM = "medium_cellar"
CELLARS = "medium_cellar large_cellar"
BOTH_AIDS = "trellis irrigation"
ORDER = {"hand": "r2w2", "wines": "r2 w3"}
FILL = "fill r2w2, deliver r2, deliver w3"
FILLED = {"wines": "", "residual": 1, "cards": ""}
VINE = {"hand": "malvasia"}
PLANTED = {"f5": "malvasia", "cards": ""}
TWO_VINES = {"hand": "sangiovese malvasia"}
PLANT_TWO = "plant sangiovese 5, plant malvasia 6"
TWO_PLANTED = {"f5": "sangiovese", "f6": "malvasia", "cards": ""}
GROWING = {"f5": "pinot"}
PICKED = {"grapes": "r1 w1", "harvested": "5"}
SCRAP = "uproot pinot 5, discard pinot"
GRAPES = {"grapes": "r1 r2 w3"}
MAKE_TWO = "make r1, make w3"
TWO_MADE = {"grapes": "r2", "wines": "r1 w3"}
MAKE_THREE = "make r1, make r2, make w3"
THREE_MADE = {"grapes": "", "wines": "r1 r2 w3"}
THREE_FIELDS = {"f5": "sangiovese", "f6": "syrah", "f7": "merlot"}


def case(rule, card, before, moves, **after):
    return rule, card, before, moves, after


def owner(name):
    return (name[:-2], int(name[-1]) - 1) if name[-2] == "_" else (name, 0)


def in_full(card, moves):
    return [f"choose {card} {m}" if " " not in m else m for m in moves.split(", ") if m]


def holding(card, before, players=3):
    scenario = Scenario(players, "summer" if card in SUMMER_VISITORS else "winter")
    for key, value in before.items():
        name, seat = owner(key)
        scenario.give(seat, **{name: value})
    return scenario


def check_case(rule, card, before, moves, after):
    scenario = holding(card, before)
    expected = [scenario.facts(seat) for seat in range(3)]
    for key, value in after.items():
        name, seat = owner(key)
        expected[seat][name] = value
    scenario.give(hand=card).visit(card, ", ".join(in_full(card, moves)))
    assert [scenario.facts(seat) for seat in range(3)] == expected
    assert (scenario.step, scenario.actor) == ("place", 1)
    assert next(event.rule for event in scenario.events if event.key == "plays") == rule
    assert card in [
        deck["discards"][-1]["id"] for deck in scenario.view["decks"] if deck["discards"]
    ]


def case_id(each):
    return f"{each[0]}-{each[1]}"


# fmt: off
@pytest.mark.parametrize("each", SUMMER := [
    case("VT-101", "surveyor", GROWING | {"sold": "7"}, "1", lira=2),
    case("VT-101", "surveyor", GROWING | {"f6": "syrah syrah"}, "2", points=2),
    case("VT-102", "broker", {"lira": 9}, "1", lira=0, points=3),
    case("VT-102", "broker", {}, "2", lira=6, points=-2),
    case("VT-103", "wine_critic", {}, "1", cards="ww"),
    case("VT-103", "wine_critic", {"wines": "r6 w7"}, "2, spend wine w7", wines="r6", points=4),
    case("VT-104", "blacksmith", {"lira": 3}, "build windmill", lira=0, built="windmill", points=1),
    case("VT-104", "blacksmith", {"lira": 3}, "build cottage", lira=1, built="cottage"),
    case("VT-105", "contractor", {"lira": 2}, "1, 2, build yoke", lira=0, built="yoke", points=1),
    case("VT-105", "contractor", VINE, "3, plant malvasia 5, 1", points=1, **PLANTED),
    case("VT-105", "contractor", {"lira": 2, "hand": "pinot"}, "2, build trellis, 3, plant pinot 5",
         lira=0, built="trellis", f5="pinot", cards=""),
    case("VT-106", "tour_guide", {"built": "tasting_room", "wines": "r1"}, "1", lira=4),
    case("VT-106", "tour_guide", GROWING, "2, harvest 5", **PICKED),
    case("VT-107", "novice_guide", {"built": "tasting_room", "wines": "r1"}, "1", lira=3),
    case("VT-107", "novice_guide", GRAPES, f"2, {MAKE_TWO}", **TWO_MADE),
    case("VT-108", "uncertified_broker", {"points": -2}, "1", lira=9, points=-5),
    case("VT-108", "uncertified_broker", {"lira": 6}, "2", lira=0, points=2),
    case("VT-109", "planter", TWO_VINES, f"1, {PLANT_TWO}", lira=1, **TWO_PLANTED),
    case("VT-109", "planter", GROWING, f"2, {SCRAP}", f5="", points=2),
    case("VT-110", "buyer", {"lira": 2}, "1, grape w1", lira=0, grapes="w1"),
    case("VT-110", "buyer", {"grapes": "r5"}, "2, spend grape r5", lira=2, points=1, grapes=""),
    case("VT-111", "landscaper", {}, "1, draw malvasia, plant malvasia 5", **PLANTED),
    case("VT-111", "landscaper", {}, "1, draw malvasia, plant done", cards="v"),
    case("VT-111", "landscaper", GROWING | {"f6": "merlot", "built": "windmill", "harvested": "5"},
         "2, lift pinot 5, swap merlot 6", f5="merlot", f6="pinot"),
    case("VT-112", "architect", {}, "1, build trellis", built="trellis"),
    case("VT-112", "architect", {"built": f"yoke cottage {CELLARS}"}, "2", points=2),
    case("VT-113", "uncertified_architect", {}, "1, build yoke", points=-1, built="yoke"),
    case("VT-113", "uncertified_architect", {}, "2, build windmill", points=-2, built="windmill"),
    case("VT-114", "patron", {}, "1", lira=4),
    case("VT-114", "patron", {}, "2", cards="ow"),
    case("VT-115", "auctioneer", {"hand": "pinot r5 judge"}, "1, discard r5, discard pinot",
         lira=4, cards="w"),
    case("VT-115", "auctioneer", {"hand": "pinot pinot r5 judge"},
         "2, discard r5, discard pinot, discard judge, discard pinot", points=3, cards=""),
    case("VT-116", "entertainer", {"lira": 4}, "1", lira=0, cards="www"),
    case("VT-116", "entertainer", {"hand": "buyer judge noble", "wines": "r1"},
         "2, spend wine r1, discard buyer, discard judge, discard noble",
         points=3, cards="", wines=""),
    case("VT-117", "vendor", {}, "1, done", cards="vow", cards_2="s"),
    case("VT-118", "handyman", {"lira_2": 2}, "1, build yoke, 1, build cottage, done",
         built="yoke", points=1, lira_2=0, built_2="cottage"),
    case("VT-119", "horticulturist", {"hand": "merlot"}, "1, plant merlot 5",
         f5="merlot", cards=""),
    case("VT-119", "horticulturist", GROWING | {"f6": "syrah"},
         "2, uproot pinot 5, uproot syrah 6, discard pinot, discard syrah", f5="", f6="", points=3),
    case("VT-120", "peddler", {"hand": "r5 w5"}, "discard r5, discard w5", cards="vsow"),
    case("VT-121", "banker", {}, "done, 1", lira=5, lira_3=3, points_3=-1),
    case("VT-122", "overseer", {"lira": 3, "built": "trellis", "hand": "chardonnay"},
         "1, build irrigation, 2, plant chardonnay 5",
         lira=0, built=BOTH_AIDS, f5="chardonnay", cards="", points=1),
    case("VT-122", "overseer", VINE | {"lira": 2}, "2, plant malvasia 5, 1, build yoke",
         lira=0, built="yoke", **PLANTED),
    case("VT-123", "importer", {"hand_2": "buyer judge"}, "", cards="www"),
    case("VT-123", "importer", {"hand_2": "buyer judge", "hand_3": "noble queen"},
         "pledge buyer, pledge judge, pledge queen", cards="sww", cards_2="", cards_3="w"),
    case("VT-123", "importer", {"hand_2": "buyer judge", "hand_3": "noble"},
         "pledge buyer, pledge done, pledge noble", cards="www"),
    case("VT-124", "sharecropper", {"hand": "merlot"}, "1, plant merlot 5", f5="merlot", cards=""),
    case("VT-124", "sharecropper", GROWING, f"2, {SCRAP}", f5="", points=2),
    case("VT-125", "grower", VINE | {"f6": "pinot pinot", "f7": "pinot pinot pinot"},
         "plant malvasia 5", points=2, **PLANTED),
    case("VT-125", "grower", VINE | {"f6": "pinot", "f7": "pinot pinot pinot"},
         "plant malvasia 5", **PLANTED),
    case("VT-126", "negotiator", {"grapes": "r1"}, "1, spend grape r1", grapes="", residual=1),
    case("VT-126", "negotiator", {"wines": "r1"}, "2, spend wine r1", wines="", residual=2),
    case("VT-127", "cultivator", VINE | {"f5": "syrah merlot"}, "plant malvasia 5",
         f5="malvasia syrah merlot", cards=""),
    case("VT-128", "homesteader", {"lira": 1}, "1, build cottage, done", lira=0, built="cottage"),
    case("VT-128", "homesteader", TWO_VINES, f"2, {PLANT_TWO}, done", **TWO_PLANTED),
    case("VT-128", "homesteader", {"hand": "pinot"}, "1, build trellis, 2, plant pinot 5",
         built="trellis", f5="pinot", cards="", points=-1),
    case("VT-129", "planner", {}, "plan train left"),
    case("VT-130", "agriculturist", VINE | {"f7": "sangiovese malvasia pinot"}, "plant malvasia 7",
         f7="sangiovese malvasia malvasia pinot", cards="", points=2),
    case("VT-130", "agriculturist", VINE | {"f7": "pinot pinot"}, "plant malvasia 7",
         f7="malvasia pinot pinot", cards=""),
    case("VT-131", "swindler", {"lira_2": 2, "lira_3": 2}, "1, done", lira=2, points=1, lira_2=0),
    case("VT-133", "organizer", {}, "shift 6", points=1),
    case("VT-134", "sponsor", {}, "1, done", cards="vv"),
    case("VT-134", "sponsor", {}, "2, done", lira=3),
    case("VT-134", "sponsor", {}, "2, 1", lira=3, cards="vv", points=-1),
    case("VT-135", "artisan", {}, "1", lira=3),
    case("VT-135", "artisan", {"lira": 3}, "2, build cottage", lira=0, built="cottage"),
    case("VT-135", "artisan", TWO_VINES, f"3, {PLANT_TWO}", **TWO_PLANTED),
    case("VT-136", "stonemason", {"lira": 8}, f"build {MEDIUM}, build large_cellar",
         lira=0, built=CELLARS),  # VT-411
    case("VT-137", "volunteer_crew", VINE | {"hand_2": "malvasia", "built_2": "windmill"},
         "1, plant malvasia 5, 1, plant malvasia 7, done",
         lira=2, f7_2="malvasia", cards_2="", points_2=1, **PLANTED),
    case("VT-138", "wedding_party", {"lira": 5}, "name 3, name 2",
         lira=1, points=2, lira_2=2, lira_3=2),
    case("VT-138", "wedding_party", {"lira": 5}, "name 3, name done", lira=3, points=1, lira_3=2),
], ids=case_id)
def test_a_summer_visitor_does_this_and_nothing_else(each):
    """VT-81, VT-94. Worked examples 12, 13, 14 and 15 are among these cases and the next."""
    check_case(*each)


@pytest.mark.parametrize("each", WINTER := [
    case("VT-201", "merchant", {"lira": 3}, "1", lira=0, grapes="r1 w1"),
    case("VT-201", "merchant", {"lira": 3, "grapes": "r1"}, "1", lira=0, grapes="r1 w1"),
    case("VT-201", "merchant", ORDER, f"2, {FILL}", points=3, **FILLED),
    case("VT-202", "crusher", {}, "1", lira=3, cards="s"),
    case("VT-202", "crusher", GRAPES, f"2, {MAKE_TWO}", cards="o", **TWO_MADE),
    case("VT-203", "judge", {}, "1", cards="ss"),
    case("VT-203", "judge", {"wines": "b4"}, "2, spend wine b4", wines="", points=3),
    case("VT-204", "oenologist", {"wines": "r1 w5", "grapes": "r1", "built": MEDIUM}, "1",
         wines="r3 w6"),
    case("VT-204", "oenologist", {"lira": 3, "built": MEDIUM}, "2, build large_cellar",
         lira=0, built=CELLARS),
    case("VT-205", "marketer", {}, "1", lira=1, cards="ss"),
    case("VT-205", "marketer", ORDER, f"2, {FILL}", points=3, **FILLED),
    case("VT-206", "crush_expert", {}, "1", lira=3, cards="o"),
    case("VT-206", "crush_expert", GRAPES, f"2, {MAKE_THREE}", **THREE_MADE),
    case("VT-207", "uncertified_teacher", {}, "1", points=-1, workers=4),
    case("VT-207", "uncertified_teacher", {"workers": 6, "workers_2": 6, "workers_3": 5}, "2",
         points=1),  # VT-415
    case("VT-208", "teacher", GRAPES, f"1, {MAKE_TWO}", **TWO_MADE),
    case("VT-208", "teacher", {"lira": 2}, "2", lira=0, workers=4),
    case("VT-209", "benefactor", {}, "1", cards="vs"),
    case("VT-209", "benefactor", {"hand": "buyer judge"}, "2, discard buyer, discard judge",
         points=2, cards=""),
    case("VT-210", "assessor", {"hand": "pinot r5"}, "1", lira=2),
    case("VT-210", "assessor", {"hand": "pinot r5"}, "2, discard r5, discard pinot",
         points=2, cards=""),
    case("VT-211", "queen", {}, "1", points_3=-1),
    case("VT-211", "queen", {"hand_3": "pinot r5 judge"}, "2, give r5, give judge",
         cards="ow", cards_3="v"),
    case("VT-211", "queen", {"lira_3": 3}, "3", lira=3, lira_3=0),
    case("VT-212", "harvester", GROWING, "harvest 5, 1", lira=2, **PICKED),
    case("VT-212", "harvester", THREE_FIELDS, "harvest 5, harvest 7, 2",
         points=1, grapes="r1 r3", harvested="5 7"),
    case("VT-213", "professor", {"lira": 2}, "1", lira=0, workers=4),
    case("VT-213", "professor", {"workers": 6}, "2", points=2),
    case("VT-214", "master_vintner", {"lira": 2}, f"1, build {MEDIUM}", lira=0, built=MEDIUM),
    case("VT-214", "master_vintner", {"hand": "r2w2", "wines": "r1 w3"},
         f"2, choose master_vintner_part 1, age r1, choose master_vintner_part 2, {FILL}",
         points=2, **FILLED),
    case("VT-214", "master_vintner", {"hand": "r2w2", "wines": "r2 w1 w3"},
         f"2, choose master_vintner_part 2, {FILL}, choose master_vintner_part 1, age w1",
         points=2, wines="w2", residual=1, cards=""),
    case("VT-214", "master_vintner", {"hand": "r2w2", "wines": "r2 r3 w3"},
         f"2, choose master_vintner_part 1, choose master_vintner_part 2, {FILL}",
         points=2, wines="r3", residual=1, cards=""),
    case("VT-215", "uncertified_oenologist", {"wines": "r1 r2"}, "1", wines="r2 r3"),
    case("VT-215", "uncertified_oenologist", {}, f"2, build {MEDIUM}", points=-1, built=MEDIUM),
    case("VT-216", "promoter", {"grapes": "r1"}, "spend grape r1", grapes="", points=1, residual=1),
    case("VT-216", "promoter", {"wines": "r1", "residual": 5}, "spend wine r1", wines="", points=1),
    case("VT-217", "mentor", {"grapes": "r1", "grapes_2": "r1 w1", "grapes_3": "w2"},
         "1, make r1, 1, make r1, make w1, 1, make w2, pick vine, pick summer",
         grapes="", wines="r1", cards="vs",
         grapes_2="", wines_2="r1 w1", grapes_3="", wines_3="w2"),
    case("VT-218", "harvest_expert", GROWING, "harvest 5, 1", cards="v", **PICKED),
    case("VT-218", "harvest_expert", GROWING | {"lira": 1}, "harvest 5, 2, build yoke",
         lira=0, built="yoke", **PICKED),
    case("VT-220", "jack_of_all_trades", GROWING, "1, harvest 5, 2, make r1, make w1",
         wines="r1 w1", harvested="5"),
    case("VT-220", "jack_of_all_trades", {"hand": "r2w2", "grapes": "r2 w3"},
         f"2, make r2, make w3, 3, {FILL}", grapes="", points=2, **FILLED),
    case("VT-220", "jack_of_all_trades", ORDER | GROWING, f"3, {FILL}, 1, harvest 5",
         points=2, **FILLED, **PICKED),
    case("VT-221", "politician", {"points": -1}, "", lira=6),
    case("VT-221", "politician", {}, "", cards="vso"),
    case("VT-222", "supervisor", {"grapes": "r2 r3 w1 w4", "built": CELLARS, "wines": "s7"},
         "make r2 r3 w4, make w1", grapes="", wines="w1 s7 s9", points=1),
    case("VT-223", "scholar", {}, "1, done", cards="oo"),
    case("VT-223", "scholar", {"lira": 3}, "2, done", lira=0, workers=4),
    case("VT-223", "scholar", {"lira": 3}, "1, 2", lira=0, workers=4, cards="oo", points=-1),
    case("VT-224", "reaper", THREE_FIELDS | {"grapes": "r1"}, "harvest 5, harvest 6, harvest 7",
         grapes="r1 r2 r3", harvested="5 6 7", points=2),
    case("VT-224", "reaper", THREE_FIELDS, "harvest 5, harvest 6, harvest done",
         grapes="r1 r2", harvested="5 6"),
    case("VT-226", "bottler", {"grapes": "r2 r3 w1"}, "make r2, make r3, make w1",
         grapes="", wines="r2 r3 w1", points=2),
    case("VT-227", "craftsman", {}, "1, 3", cards="o", points=1),
    case("VT-227", "craftsman", {"lira": 4}, f"2, build {MEDIUM}, 1",
         lira=0, built=MEDIUM, cards="o"),
    case("VT-228", "exporter", GRAPES, f"1, {MAKE_TWO}", **TWO_MADE),
    case("VT-228", "exporter", ORDER, f"2, {FILL}", points=2, **FILLED),
    case("VT-228", "exporter", {"grapes": "w9"}, "3, spend grape w9", grapes="", points=2),
    case("VT-229", "laborer", THREE_FIELDS, "1, harvest 5, harvest 6, done",
         grapes="r1 r2", harvested="5 6"),
    case("VT-229", "laborer", GRAPES, f"2, {MAKE_THREE}, done", **THREE_MADE),
    case("VT-229", "laborer", GROWING, "1, harvest 5, 2, make r1, make w1",
         wines="r1 w1", harvested="5", points=-1),
    case("VT-230", "designer", {"lira": 6, "built": f"{BOTH_AIDS} yoke cottage {MEDIUM}"},
         "build large_cellar", lira=0, built=f"{BOTH_AIDS} yoke cottage {CELLARS}", points=2),
    case("VT-230", "designer", {"lira": 2, "built": f"{BOTH_AIDS} {CELLARS}"}, "build yoke",
         lira=0, built=f"{BOTH_AIDS} yoke {CELLARS}"),
    case("VT-231", "governess", {"lira": 3}, "1", lira=0, workers=4),
    case("VT-231", "governess", {"wines": "w1"}, "2, spend wine w1", wines="", points=2),
    case("VT-232", "manager", {"hand": "patron"}, "1, play patron, choose patron 1",
         lira=4, cards=""),
    case("VT-232", "manager", {}, "2", cards="v"),
    case("VT-232", "manager", {"built": "tasting_room", "wines": "r1"}, "3", lira=2, points=1),
    case("VT-232", "manager", {"lira": 2}, "4, build yoke", lira=0, built="yoke"),
    case("VT-232", "manager", VINE, "5, plant malvasia 5", **PLANTED),
    case("VT-232", "manager", {}, "6, sell field 7", lira=7, sold="7"),
    case("VT-233", "zymologist", {"grapes": "r2 r8 w2"}, "make r8, make r2 w2",
         grapes="", wines="r8 b4"),
    case("VT-234", "noble", {"lira": 1}, "1", lira=0, residual=1),
    case("VT-234", "noble", {"residual": 2}, "2", residual=0, points=2),
    case("VT-235", "governor", {"hand_2": "buyer patron", "hand_3": "judge"},
         "name 2, name 3, give patron", cards="s", cards_2="s", points=1),
    case("VT-236", "taster", {"wines": "r6", "wines_2": "b6"}, "spend wine r6", wines="", lira=4),
    case("VT-236", "taster", {"wines": "r6 w6"}, "spend wine r6", wines="w6", lira=4),
    case("VT-236", "taster", {"wines": "r6 w5", "wines_2": "b5"}, "spend wine r6",
         wines="w5", lira=4, points=2),
    case("VT-237", "caravan", {},
         "reveal pinot, reveal buyer, reveal r5, reveal judge, take r5, take pinot", cards="vo"),
    case("VT-238", "guest_speaker", {"lira": 1, "lira_2": 1, "lira_3": 1, "workers_3": 6},
         "1, 1, done", lira=0, workers=4, points=1, lira_2=0, workers_2=4),
], ids=case_id)
def test_a_winter_visitor_does_this_and_nothing_else(each):
    check_case(*each)
# fmt: on


CASES = [*SUMMER, *WINTER]


def test_no_visitor_and_no_choice_lacks_a_case():
    elsewhere = {"producer", "innkeeper", "motivator"}
    assert {case[1] for case in CASES} | elsewhere == {*SUMMER_VISITORS, *WINTER_VISITORS}
    made = {move for _, card, _, moves, _ in CASES for move in in_full(card, moves)}
    texts = GAME.start().notation.texts
    choices = {text for text in texts if text.startswith("choose") and text[-1].isdigit()}
    assert choices - made == {"choose yoke 1", "choose yoke 2", "choose motivator 1"}
