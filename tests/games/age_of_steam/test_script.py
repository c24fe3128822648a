"""The script, the aid and the reference say what holds at this table, and nothing else."""

import re

import pytest

import insuto
from tests.support.fluent import all_messages, messages
from tests.support.scripts import say, shown

GAME = insuto.game("age-of-steam")
FOLDER = GAME.coach().folder
each_language = pytest.mark.parametrize("language", ["en", "ja"])
ONLY_ON = {
    "rust-belt": "Pittsburgh|Engineer|Locomotive|ピッツバーグ|エンジニア|「機関車」",
    "southern-china": "(?i)Hong Kong|token|nationalis|香港|トークン|国有",
}


def table(name, players=4, **options):
    return GAME.setup(players, {"map": name, **options})


def spoken(setup, language):
    return [f"passage-{passage.id}" for passage in shown(setup, language)]


@each_language
@pytest.mark.parametrize(("name", "other"), [tuple(ONLY_ON), tuple(reversed(ONLY_ON))])
def test_a_map_is_taught_with_no_rule_of_the_other(name, other, language):
    # SC-6 is the one rule that has to name the actions which Southern China lacks.
    keys = [key for key in messages(GAME.text_folder) if re.match(r"rule-(?!SC-6$)", key)]
    keys += [key for key in all_messages(FOLDER) if re.fullmatch(r"(aid|answer)-[\w-]+", key)]
    setup = table(name)
    said = {key: say(setup, language, key) for key in keys + spoken(setup, language)}
    assert [key for key, text in said.items() if re.search(ONLY_ON[other], text)] == []
    assert [key for key, text in said.items() if re.search(ONLY_ON[name], text)] != []


@each_language
@pytest.mark.parametrize(("players", "rounds"), [(3, 10), (4, 8), (5, 7), (6, 6)])
def test_as_5_and_as_54_the_rounds_and_the_dice_are_those_of_the_table(players, rounds, language):
    def figures(key):
        return [int(n) for n in re.findall(r"\d+", say(table("rust-belt", players), language, key))]

    assert figures("passage-length") == [players, rounds]
    assert figures("aid-round.title") == [rounds]
    assert figures("passage-growth")[:2] == [players, players]


@each_language
@pytest.mark.parametrize(("players", "closed"), [(3, "9 10"), (4, "7 8"), (5, "6 7")])
def test_sc_23_the_rounds_in_which_hong_kong_is_closed_are_named(players, closed, language):
    setup = table("southern-china", players)
    for key in ("passage-closing", "aid-china"):
        assert re.findall(r"\d+", say(setup, language, key))[-2:] == closed.split()


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_as_19_half_price_is_taught_only_where_someone_can_pay_it(players):
    for language, half in {"en": "half", "ja": "半額"}.items():
        for key in ("passage-auction-payment", "aid-money"):
            assert (half in say(table("rust-belt", players), language, key)) == (players > 3)


def test_the_japanese_keeps_one_word_for_a_link_and_one_for_turn_order():
    folders = (GAME.text_folder, FOLDER, FOLDER / "script", FOLDER / "aid")
    text = "".join((folder / "ja.ftl").read_text(encoding="utf-8") for folder in folders)
    assert re.findall("(?<![単複])路線|線路1本|手番のパス|ずっと[+1]", text) == []
