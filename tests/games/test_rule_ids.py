"""No rule goes untested: each id in the reference or a sheet is cited by some test."""

import re

import pytest

import insuto
from tests.support.fluent import messages
from tests.support.shared import ROOT, shared

RULE_ID = r"\b(TK|TT|VT|AS|SC)[-_](\d+[a-z]?)\b"


def ids(text):
    return {f"{game}-{number}" for game, number in re.findall(RULE_ID, text)}


def uncited(game_id, rules):
    folder = ROOT / "tests/games" / game_id.replace("-", "_")
    tests = "\n".join(path.read_text(encoding="utf-8") for path in folder.glob("*.py"))
    assert len(rules) > 50
    return sorted(rules - ids(tests))


@pytest.mark.parametrize("game_id", ["tokaido", "tinners-trail", "viticulture", "age-of-steam"])
class TestEachGame:
    def test_every_rule_in_the_reference_is_cited(self, game_id):
        assert uncited(game_id, ids(" ".join(messages(insuto.game(game_id).text_folder)))) == []

    def test_every_rule_in_the_sheet_is_cited(self, game_id):
        assert uncited(game_id, ids(shared(f"{game_id}.md").read_text(encoding="utf-8"))) == []
