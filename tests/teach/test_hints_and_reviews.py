"""Hints and reviews."""

import json
import random

import pytest

import insuto
from insuto.teach import hints, review
from insuto.teach.errors import NotTaught
from tests.support.teaching import decisions, each_game, played, texts, written


def some_decisions(game, count):
    states = list(decisions(played(game, 0)))
    return random.Random(0).sample(states, min(count, len(states)))


@each_game
def test_a_hint_gives_legal_moves_with_worded_reasons(game, size):
    known = texts(game)
    for state in some_decisions(game, size(25, 400)):
        advice = json.loads(json.dumps(hints.advise(state)))
        ideas = {game.coach().idea(state, move) for move in state.legal_moves()}
        assert len(advice) == min(hints.SUGGESTIONS, len(ideas))
        behind = [hint["behind"] for hint in advice]
        assert behind == sorted(behind) and behind[0] == 0
        for hint in advice:
            state.clone().play(hint["move"])
            assert len(hint["reasons"]) >= 2, hint
            for reason in hint["reasons"]:
                assert known[f"reason-{reason['key']}"] <= set(reason["values"]), reason
                assert f"rule-{reason['rule']}" in known


@each_game
def test_a_hint_is_the_same_whatever_is_hidden(game, size):
    for seed, state in enumerate(some_decisions(game, size(10, 100))):
        twin = state.resample(state.actor, random.Random(seed + 1))
        assert hints.advise(twin) == hints.advise(state)


@each_game
def test_winning_chances_add_up_and_foretell_the_winner_better_than_a_guess(game, size):
    coach, error, guess = game.coach(), 0.0, 0.0
    for seed in range(size(3, 20)):
        history = played(game, seed)
        won = [place == 1 for place in history.state.places()]
        states = list(decisions(history))
        for state in states[:: len(states) // 12]:
            chances = coach.chances(state)
            assert sum(chances) <= 1.0001 and min(chances) >= 0
            error += sum((chance - win) ** 2 for chance, win in zip(chances, won, strict=True))
            guess += sum((1 / len(won) - win) ** 2 for win in won)
    assert error < guess


@each_game
def test_a_review_charts_the_whole_game_and_finds_a_careless_players_slips(game):
    history = played(game, 0, ("random", "normal", "normal"))
    parts = [review.review(written(history), 0, part) for part in range(review.PARTS)]
    chart = [point for part in parts for point in part["chart"]]
    assert [point["at"] for point in chart] == sorted({point["at"] for point in chart})
    assert [chance > 0 for chance in chart[-1]["chances"]] == [
        place == 1 for place in history.state.places()
    ]
    slips = [slip for part in parts for slip in part["decisions"]]
    assert slips
    for slip in slips:
        entry, then = history.entries[slip["at"]], history.rewound(slip["at"]).state
        assert (entry.actor, entry.text) == (0, slip["played"]["move"])
        assert slip["better"]["move"] == hints.advise(then)[0]["move"] != entry.text
        assert slip["position"]["view"] == then.view(0)


def test_with_no_time_hints_and_reviews_go_by_the_ratings_alone(monkeypatch):
    history = played(insuto.game("tokaido"), 0, ("random", "normal", "normal"))
    states = list(decisions(history))[:10]
    hurried = [hints.advise(state, seconds=0) for state in states]
    slips = review.review(written(history), 0, 7, seconds=0)["decisions"]
    assert hurried != [hints.advise(state) for state in states]
    assert slips != review.review(written(history), 0, 7)["decisions"]
    monkeypatch.setattr(type(insuto.game("tokaido").coach()), "positions", 0)
    assert hurried == [hints.advise(state) for state in states]
    assert slips == review.review(written(history), 0, 7)["decisions"]


def test_an_unfinished_game_is_not_reviewed():
    with pytest.raises(NotTaught, match="has ended"):
        review.review(written(played(insuto.game("tokaido"), 0), 40), 0, 0)
