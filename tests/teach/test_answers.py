"""Each game's answers and search words cover its rules and its sheet's edge cases."""

import re

import pytest

from insuto.teach import payloads
from tests.support.cited_rules import ids
from tests.support.fluent import messages, taught
from tests.support.shared import shared
from tests.support.teaching import each_game

each_language = pytest.mark.parametrize("language", ["en", "ja"])

EXPANSIONS = {"tokaido": ["tokaido-crossroads"]}


def rules_of(game):
    keys = messages(game.text_folder)
    return {key.removeprefix("rule-") for key in keys if key.startswith("rule-")}


def listed(game, attribute, language="en"):
    """The ids that each answer gives in one of its attributes."""
    text = payloads.answers(game)[language]
    found = {}
    for name, body in re.findall(r"^answer-([\w-]+) =(.*(?:\n[ }].*|\n$)*)", text, re.M):
        if given := re.search(rf"^ +\.{attribute} = (.*)", body, re.M):
            found[name] = given[1].split()
    return found


def all_listed(game, attribute):
    return {each for given in listed(game, attribute).values() for each in given}


def sheet_of(game):
    names = [game.id, *EXPANSIONS.get(game.id, [])]
    return "\n".join(shared(f"{name}.md").read_text(encoding="utf-8") for name in names)


@each_game
def test_every_edge_case_of_the_sheet_has_an_answer(game):
    section = "".join(re.findall(r"^#+ [\d. ]*Edge cases\n(.*?)^#", sheet_of(game), re.M | re.S))
    cases = set(re.findall(r"^(?:- \*\*|\| (?:\*\*)?)([A-Z]+-\d+)", section, re.M))
    assert len(cases) > 20
    assert cases - all_listed(game, "case") == set()


@each_game
def test_every_id_of_the_sheet_can_be_found_and_no_other_is_claimed(game):
    sheet = sheet_of(game)
    numbered = ids(sheet) | set(re.findall(r"\bE-\d+", sheet))
    if game.id == "age-of-steam":
        maps = shared("age-of-steam-maps.md").read_text(encoding="utf-8")
        numbered |= set(re.findall(r"^- \*\*([A-Z]{2}-E?\d+)", maps, re.M))
    assert rules_of(game) | all_listed(game, "case") == numbered


@each_game
def test_every_answer_has_a_question_and_names_rules_of_the_reference(game):
    keys = taught(game, part=payloads.ANSWERS)
    names = {key.removeprefix("answer-") for key in keys if re.fullmatch(r"answer-[\w-]+", key)}
    assert len(names) > 50
    assert {name for name in names if f"answer-{name}.question" not in keys} == set()
    assert set(listed(game, "rules")) == names
    assert all_listed(game, "rules") - rules_of(game) == set()


@each_game
@pytest.mark.parametrize("attribute", ["rules", "case"])
def test_both_languages_give_the_same_ids(game, attribute):
    assert listed(game, attribute, "ja") == listed(game, attribute, "en")


@each_game
@each_language
def test_every_rule_has_search_words(game, language):
    keys = taught(game, language, payloads.ANSWERS)
    assert {key.removeprefix("words-") for key in keys if key.startswith("words-")} == rules_of(
        game
    )


@each_game
@each_language
def test_the_guide_is_sent_without_the_answers(game, language):
    search_words = re.compile(r"^words-[A-Z]", re.M)
    assert search_words.search(payloads.answers(game)[language])
    assert not search_words.search(payloads.guide(game)["text"][language])
