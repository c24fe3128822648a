import pytest

import insuto
from insuto.teach.hints import explain
from tests.games.tokaido.positions import B, give, pawns_at
from tests.support.hints import by_key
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


def walking(state, space):
    return by_key(explain(state, state.read(f"go {space}"))["reasons"])


@pytest.mark.parametrize(("departure", "order"), [("last_first", 3), ("arrival_order", 1)])
def test_a_hint_says_when_the_first_into_an_inn_leaves_it(departure, order):
    """TK-46."""
    state = pawns_at(1, 2, 3, inn_departure=departure)
    assert walking(state, 14)["leaves"] == {"order": order, "count": 3}


def test_a_hint_names_the_rival_that_a_stop_blocks():
    """TK-23, TK-24, TK-36: space 7 is a farm, and space 4 a paddy. Three pawns use no doubles."""
    state = give(pawns_at(1, 2, 3), B, coins=1, paddy=2)
    assert walking(state, 7)["denies-farm"] == {"seat": B, "coins": 1}
    assert walking(state, 4)["denies-panorama"] == {"seat": B, "points": 3}
    assert "denies-farm" not in walking(give(pawns_at(1, 8, 3), B, coins=1), 7)
    assert "denies-farm" not in walking(give(pawns_at(1, 2, 3, 4), B, coins=1), 7)
