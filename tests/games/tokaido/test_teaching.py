import pytest

import insuto
from insuto.teach.hints import explain
from tests.support.rules import play
from tests.support.teaching import answers

pytestmark = pytest.mark.slow

ANSWERS = {
    "double": 2,  # TK-25
    "leaving": 0,  # TK-46
    "set": 5,  # TK-35, as in worked example 5
    "penniless": False,  # TK-26
    "twice": False,  # TK-43
    "tie": 7,  # TK-65
    "wager": 11,  # TX-22
    "new-amulet": False,  # TX-32
    "scroll": 3,  # TX-41
    "finished-view": True,  # TX-12
}


def test_the_questions_answers():
    assert answers("tokaido") == ANSWERS


def test_by_the_japanese_text_the_first_to_arrive_leaves_first():
    """TK-46."""
    assert answers("tokaido", "japanese-text") == ANSWERS | {"leaving": 1}


def test_a_hint_counts_the_last_card_and_the_achievement():
    """TK-36, TK-61: worked example 7."""
    state = insuto.game("tokaido").start(players=3, initiation=True)
    play(state, "queue 1, queue 2, queue 3")
    state.pawns[0].panoramas[2] = 4
    reasons = {r["key"]: r["values"] for r in explain(state, state.read("go 11"))["reasons"]}
    assert reasons["finishes-first"] == {"panorama": "sea", "points": 5, "bonus": 3}
    assert reasons["skips"] == {"count": 10}
