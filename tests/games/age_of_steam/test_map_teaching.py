"""What a table on Japan, Southern U.S., New England or Ireland is told, scores and is advised."""

import re

import pytest

from insuto.service import score_sheets
from insuto.teach import lesson_runner
from insuto.teach.hints import explain
from insuto.teach.lesson_file import lesson
from tests.games.age_of_steam.positions import GAME
from tests.support.fluent import taught
from tests.support.score_sheets import score
from tests.support.scripts import say, shown

each_language = pytest.mark.parametrize("language", ["en", "ja"])
MARKS = {
    "japan": "(?i)half-water|半海",
    "southern-us": "(?i)cotton|綿花",
    "new-england": "Schenectady|スケネクタディ",
    "ireland": "(?i)sea link|Deurbanization|航路|過疎化",
    "southern-china": "Hong Kong|香港",
}
# The base rules that a map changes, as the base script and aid word them.
TAKEN_BACK = {
    "japan": "stays there|none of your builds|at water|上がったレベル|枚数にも数えません|海や湖",
    "southern-us": "They have no goods|starts with no goods|商品がなく|商品がありません",
    "new-england": "(?i)auction|\\bbid|two turns|unfinished|unowned|競り|入札|2周|未完成|Cash, eng",
    "ireland": "new city|Urbanization( turns|:)|stays there|52 boxes|都市化|52マス",
}


def table(name, **options):
    return GAME.setup(2 if name == "new-england" else 3, {"map": name, **options})


def told(setup, language):
    """All that is read aloud or printed, by its key."""
    keys = [f"passage-{passage.id}" for passage in shown(setup, language)]
    keys += [key for key in taught(GAME) if re.fullmatch(r"(aid|setup)-[\w-]+", key)]
    return {key: say(setup, language, key) for key in keys}


def saying(pattern, texts):
    return [key for key, text in texts.items() if re.search(pattern, text)]


@each_language
@pytest.mark.parametrize("name", TAKEN_BACK)
def test_a_table_hears_its_own_map_and_no_rule_that_the_map_takes_back(name, language):
    texts = told(table(name), language)
    assert [each for each, mark in MARKS.items() if saying(mark, texts)] == [name]
    assert saying(TAKEN_BACK[name], texts) == []
    assert saying(TAKEN_BACK[name], told(table("rust-belt"), language)) != []


@each_language
@pytest.mark.parametrize(
    ("name", "players", "rounds"),
    [
        ("japan", 4, 8),
        ("southern-us", 6, 6),
        ("new-england", 2, 8),
        ("ireland", 3, 9),
        ("ireland", 4, 7),
    ],
)
def test_jp_1_su_1_ne_1_ie_1_the_script_gives_the_maps_length(name, players, rounds, language):
    said = say(GAME.setup(players, {"map": name}), language, "passage-length")
    assert re.findall(r"\d+", said) == [str(players), str(rounds)]


def test_ie_11_only_the_chosen_locomotive_is_taught():
    twice, lent = "with both|on both if|twice with", "one link further"
    for value, heard, unheard in (("twice", twice, lent), ("temporary", lent, twice)):
        texts = told(table("ireland", locomotive=value), "en")
        assert saying(heard, texts) and not saying(unheard, texts)


def test_ne_7_the_score_sheet_counts_each_full_20_dollars():
    entries = {"income": [62, 10], "shares": [4, 2], "track": [28, 0], "final_cash": [174, 19]}
    reply = score(GAME.id, 2, {"map": "new-england"}, **entries)
    assert reply["score"]["scores"] == [210, 24]


def test_ne_3_ie_11_jp_8_the_shares_calculator_asks_only_what_the_map_has():
    layouts = score_sheets.forms(GAME.id)["calculators"]["shares"]
    fields = {each["options"]["map"]: {f["id"]: f for f in each["fields"]} for each in layouts}
    assert [name for name in fields if "bid" not in fields[name]] == ["new-england"]
    steps = {name: len(fields[name]["engine-steps"]["choices"]) - 1 for name in TAKEN_BACK}
    assert steps == {"japan": 1, "southern-us": 2, "new-england": 2, "ireland": 2}
    entries = {"cash": ["10"], "shares-now": ["2"], "building": ["11"]}
    request = {"players": 2, "options": {"map": "new-england"}, "entries": entries}
    answer = score_sheets.calculate(GAME.id, "shares", request)["answer"]
    assert (answer["headline"]["values"], answer["total"]["amount"]) == ({"count": 1}, 0)


def test_ie_10_a_hint_says_whose_delivery_a_cube_is():
    state = lesson_runner.at_start(lesson(GAME, "ireland").step("deurbanize")).state

    def facts(move):
        reasons = explain(state, state.read(f"deurbanize {move}"))["reasons"]
        assert [each for each in reasons if f"reason-{each['key']}" not in taught(GAME)] == []
        return [(each["key"], each["values"].get("seat")) for each in reasons[1:]]

    assert facts("belfast red") == [("denies", 2)]
    assert facts("dundalk blue") == [("own-cube", None)]
    assert facts("wales yellow") == [("idle-cube", None)]
    assert facts("nothing") == [("leaves-rival", 2)]
