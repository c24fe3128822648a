"""Each game's script for the real box is whole, in both languages, for every table."""

import re

import pytest

import insuto
from insuto.kernel import i18n
from insuto.teach import payloads
from insuto.teach.errors import NotTaught
from insuto.teach.script_file import holds, read_script, script
from tests.support.cited_rules import ids
from tests.support.fluent import taught
from tests.support.scripts import describe, say, setups, shown
from tests.support.shared import shared
from tests.support.teaching import each_game, texts

each_language = pytest.mark.parametrize("language", i18n.LANGUAGES)

PAGE_PARTS = {"goal", "board", "setup", "round", "end"}
ATTRIBUTES = ("", ".title", ".point", ".later", ".note")
READING = r"(?<=[々〆ヶ\u3400-\u9fff])《[ぁ-んァ-ヶー・ ]+》"
MAX_WORDS, MAX_CHARACTERS = 90, 220
SCREEN_OR_SOURCES = (
    r"(?i)\b(long press|click|this (app|page)|the Japanese text|reconstruct\w+)\b"
    "|長押し|タップ|クリック|画面|日本語インスト版"
)


def reference_rules(game):
    return {key.removeprefix("rule-") for key in texts(game) if re.fullmatch(r"rule-[\w-]+", key)}


def unheard(game, rules):
    """Each rule that applies to some table which never hears it, with the first such table."""
    written, in_reference = script(game), reference_rules(game)
    missing = {}
    for setup in setups(game):
        heard = {rule for passage in shown(setup, "en") for rule in passage.rules}
        for rule in sorted(rules - heard - set(written.unspoken)):
            left_out = rule in in_reference and not say(setup, "en", f"rule-{rule}")
            if not left_out and holds(written.unspoken_when.get(rule, {}), setup):
                missing.setdefault(rule, describe(setup))
    return missing


def sheet_rules(game):
    return ids(shared(f"{game.id}.md").read_text(encoding="utf-8"))


@each_game
def test_every_game_has_a_script(game):
    assert len(script(game).passages) > 10


@each_game
def test_every_rule_of_the_reference_that_applies_is_said_or_listed_as_unspoken(game):
    assert len(reference_rules(game)) > 40
    assert unheard(game, reference_rules(game)) == {}


@each_game
def test_every_rule_of_the_sheet_that_applies_is_said_or_listed_as_unspoken(game):
    assert unheard(game, sheet_rules(game)) == {}


@each_game
def test_the_script_cites_only_rules_that_exist(game):
    written = script(game)
    said = {rule for passage in written.passages for rule in passage.rules}
    cited = said | set(written.unspoken) | set(written.unspoken_when)
    assert cited - reference_rules(game) - sheet_rules(game) == set()


@each_game
def test_an_unspoken_rule_has_a_reason_and_is_in_no_passage(game):
    written = script(game)
    assert [rule for rule, reason in written.unspoken.items() if not reason.strip()] == []
    assert {rule for each in written.passages for rule in each.rules} & set(
        written.unspoken
    ) == set()


@each_game
def test_the_goal_comes_first_then_the_board_and_last_the_end(game):
    for setup in setups(game):
        parts = list(dict.fromkeys(passage.part for passage in shown(setup, "en")))
        assert [*parts[:2], parts[-1]] == ["goal", "board", "end"], describe(setup)


@each_game
@each_language
def test_the_messages_are_those_of_the_passages_and_parts(game, language):
    passages = script(game).passages
    found = set(taught(game, language, "script"))
    needed = {f"passage-{each.id}{part}" for each in passages for part in ("", ".title")}
    needed |= {f"script-part-{each.part}" for each in passages if each.part not in PAGE_PARTS}
    assert needed - found == set()
    allowed = {f"passage-{each.id}{part}" for each in passages for part in ATTRIBUTES}
    assert {key for key in found if key.startswith("passage-")} - allowed == set()


@each_game
def test_both_languages_give_a_table_the_same_passages_and_cues(game):
    def outline(setup, language):
        keys = (f"passage-{p.id}{part}" for p in shown(setup, language) for part in ATTRIBUTES[:4])
        return {key for key in keys if say(setup, language, key)}

    for setup in setups(game):
        assert outline(setup, "en") == outline(setup, "ja"), describe(setup)


@each_game
def test_every_passage_is_heard_by_some_table(game):
    heard = {passage.id for setup in setups(game) for passage in shown(setup, "en")}
    # A passage that needs two options at once, or an owner's file, is beyond these tables.
    reachable = {
        passage.id
        for passage in script(game).passages
        if any(holds(passage.when, setup) for setup in setups(game))
    }
    assert reachable - heard == set()


@each_game
@each_language
def test_a_passage_can_be_read_aloud_from_one_slide(game, language):
    said = {
        (passage.id, part, say(setup, language, f"passage-{passage.id}{part}"))
        for setup in setups(game)
        for passage in shown(setup, language)
        for part in ATTRIBUTES
    }
    faults = set()
    for name, part, text in said:
        words = re.sub(READING, "", text)
        if re.search("[《》]", words):
            faults.add(f"{name}{part}: a reading must be kana, after a kanji")
        if part == ".title" and not words:
            faults.add(f"{name}: no title")
        if not part and (
            len(words) > MAX_CHARACTERS if language == "ja" else len(words.split()) > MAX_WORDS
        ):
            faults.add(f"{name}: too long")
        if not part and (found := re.search(SCREEN_OR_SOURCES, words)):
            faults.add(f"{name}: says {found[0]}")
    assert sorted(faults) == []


@each_game
def test_the_guide_carries_the_script(game):
    sent = payloads.guide(game)["script"]
    assert [(each["id"], each["when"]) for each in sent] == [
        (each.id, each.when) for each in script(game).passages
    ]


FIRST = '[[passage]]\nid = "a"\npart = "goal"\n'


def test_a_part_lasts_until_another_is_named_and_every_key_of_a_condition_must_match():
    game = insuto.game("tokaido")
    second = '[[passage]]\nid = "b"\nwhen = { players = [2, 3], gastronomy = [true] }'
    passage = read_script(FIRST + second, game).passages[1]
    assert passage.part == "goal"
    tables = [(2, True), (3, True), (4, True), (2, False)]
    heard = [holds(passage.when, game.setup(count, {"gastronomy": on})) for count, on in tables]
    assert heard == [True, True, False, False]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[[passage]\n", "not valid TOML.*line 1"),
        ("[[passages]]\n", "unknown key “passages”"),
        ('[[passage]]\npart = "goal"', r"passage\[1\].id is missing"),
        ('[[passage]]\nid = "a"', "passage.a.part is missing"),
        (FIRST + 'rule = ["TK-1"]', "passage.a has the unknown key “rule”"),
        (FIRST + 'rules = "TK-1"', "passage.a.rules must be a list"),
        (FIRST + FIRST, "two passages called “a”"),
        (FIRST + "when = { players = [6] }", "players must list one or more of: 2, 3, 4, 5"),
        (FIRST + "when = { gastronomy = [1] }", "one or more of: false, true"),
        (FIRST + "when = { players = 2 }", "when.players must be a list"),
        (FIRST + 'when = { map = ["x"] }', "unknown key “map”"),
        (FIRST + '[unspoken]\n"TK-2" = true', "unspoken.TK-2 must be text"),
        (FIRST + '[unspoken_when]\n"TK-2" = [2]', "unspoken_when.TK-2 must be a table"),
        (
            FIRST + '[[passage]]\nid = "b"\npart = "end"\n[[passage]]\nid = "c"\npart = "goal"',
            "passage.c goes back to the part “goal”",
        ),
    ],
)
def test_a_fault_in_the_file_is_named(text, cause):
    with pytest.raises(NotTaught, match=cause):
        read_script(text, insuto.game("tokaido"))


def test_the_guide_says_which_options_are_for_some_player_counts_only():
    assert payloads.guide(insuto.game("viticulture"))["option_players"] == {"automa": [1]}
    assert payloads.guide(insuto.game("tokaido"))["option_players"] == {}


def test_an_expansions_passages_take_their_places_and_need_its_option():
    base = '[[passage]]\nid = "a"\npart = "goal"\n[[passage]]\nid = "b"\npart = "end"\n'
    added = """[[passage]]\nid = "x"\nafter = "a"\npart = "new"
        [[passage]]\nid = "y"\nwhen = { players = [2] }\n[unspoken]\n"TX-1" = "A list."\n"""
    game = insuto.game("tokaido")
    joined = read_script(base, game, {"crossroads": added})
    assert [(each.id, each.part, each.when) for each in joined.passages] == [
        ("a", "goal", {}),
        ("x", "new", {"crossroads": [True]}),
        ("y", "new", {"crossroads": [True], "players": [2]}),
        ("b", "end", {}),
    ]
    assert joined.unspoken == {"TX-1": "A list."}
    with pytest.raises(NotTaught, match=r"crossroads\.passage\[1\]\.after"):
        read_script(base, game, {"crossroads": added.replace('"a"', '"c"')})
