"""No rule goes untested: each id in the reference or a sheet is cited by a test that asserts."""

import pytest

import insuto
from tests.support.cited_rules import cited, ids
from tests.support.fluent import messages
from tests.support.shared import ROOT, shared


def untested(game_id, rules):
    folders = [ROOT / "tests/games" / game_id.replace("-", "_"), ROOT / "tests/support"]
    paths = [path for folder in folders for path in folder.rglob("*.py")]
    assert len(rules) > 50
    return sorted(rules - cited(path.read_text(encoding="utf-8") for path in paths))


@pytest.mark.parametrize("game_id", ["tokaido", "tinners-trail", "viticulture", "age-of-steam"])
class TestEachGame:
    def test_every_rule_in_the_reference_is_tested(self, game_id):
        assert untested(game_id, ids(" ".join(messages(insuto.game(game_id).text_folder)))) == []

    def test_every_rule_in_the_sheet_is_tested(self, game_id):
        assert untested(game_id, ids(shared(f"{game_id}.md").read_text(encoding="utf-8"))) == []


def test_every_rule_and_edge_case_of_crossroads_is_tested():
    sheet = shared("tokaido-crossroads.md").read_text(encoding="utf-8")
    assert untested("tokaido", ids(sheet)) == []


def test_every_rule_and_edge_case_of_the_other_steam_maps_is_tested():
    sheet = shared("age-of-steam-maps.md").read_text(encoding="utf-8")
    assert untested("age-of-steam", ids(sheet)) == []


def test_a_mention_is_no_test():
    source = '''"""TK-1"""
# TK-2
def refused(state):
    """TK-3"""
    assert state.refusal
def test_that_only_runs():
    """TK-4"""
    play()
def test_that_cannot_fail():
    assert True, "TK-5"
def test_TK_6_with_its_own_assertion():
    assert play()
@parametrize("rule", ["TK-7"])
def test_through_a_helper(rule):
    refused(play())  # TK-8a
'''
    assert cited([source]) == {"TK-6", "TK-7", "TK-8a"}
