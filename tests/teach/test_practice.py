"""Which of a review's mistakes are kept for practice, and how an answer is judged."""

import json
import random

import pytest

import insuto
from insuto.kernel.records.replay import replay
from insuto.teach import practice
from insuto.teach.errors import NotTaught
from insuto.teach.move_values import MoveValue
from tests.support.teaching import each_game, played, written

CARELESS = ("random", "normal", "normal")
TOKAIDO = insuto.game("tokaido")


def choices_of_first_seat(history, least=2):
    state = history.origin.clone()
    for at, entry in enumerate(history.entries):
        if state.actor == 0 and len(state.legal_moves()) >= least:
            yield at, state.clone()
        state.apply(entry.move)


class Searches:
    """One decision, at which the two searches give what a test says."""

    def __init__(self, monkeypatch):
        history = played(TOKAIDO, 0, CARELESS)
        self.record, self.calls = written(history), []
        self.at, self.state = next(choices_of_first_seat(history, least=4))
        made = history.entries[self.at].move
        self.moves = [made, *(move for move in self.state.legal_moves() if move != made)][:4]
        monkeypatch.setattr(practice, "weigh", self.weigh)

    def weigh(self, state, seconds, seed=0, size=1):
        self.calls.append((seed, size))
        gaps = self.gaps[len(self.calls) - 1]
        return {move: MoveValue(gap, 1.0) for move, gap in zip(self.moves, gaps, strict=True)}

    def confirmed(self, *gaps):
        """The gaps begin with the move that was played. The noise is one point."""
        self.gaps = gaps
        return practice.confirmed(self.record, self.at)


@pytest.fixture
def searches(monkeypatch):
    return Searches(monkeypatch)


def test_a_mistake_is_kept_as_a_longer_search_with_another_seed_values_it(searches):
    mistake = searches.confirmed([5, 0, 2, 3], [4, 0, 0.9, 1.1])
    (first_seed, first_size), (second_seed, second_size) = searches.calls
    assert first_seed != second_seed and second_size >= 3 * first_size
    assert mistake["loss"] == 4
    answers = [mistake["answers"][searches.state.text(move)] for move in searches.moves]
    assert [answer["right"] for answer in answers] == [False, True, True, False]


@pytest.mark.parametrize(
    "gaps",
    [
        ([0.9, 0, 2, 3], [4, 0, 2, 3]),
        ([5, 0, 2, 3], [0.9, 0, 2, 3]),
        ([5, 0, 2, 3], [0, 2, 2, 3]),
        ([5, 0, 2, 3], [4, 3, 0, 3]),
    ],
    ids=["first-unsure", "second-unsure", "second-prefers-it", "another-answer"],
)
def test_nothing_is_kept_unless_both_searches_agree(searches, gaps):
    assert searches.confirmed(*gaps) is None


@each_game
def test_a_careless_players_mistake_can_be_practised(game, monkeypatch):
    monkeypatch.setattr(type(game.coach()), "positions", 20)
    history = played(game, 0, CARELESS)
    record = written(history)
    found = (practice.confirmed(record, at) for at, _ in choices_of_first_seat(history))
    mistake = json.loads(json.dumps(next(filter(None, found))))
    at, answers = mistake["at"], mistake["answers"]
    made, better = history.entries[at].text, mistake["better"]["move"]
    shown = practice.practice_position(record, at)["position"]
    assert set(shown["moves"]) <= set(answers)
    assert (answers[made]["right"], answers[better]) == (False, {"behind": 0, "right": True})
    compared = practice.comparison(record, at, made, better)
    assert (compared["answer"]["move"], compared["other"]["move"]) == (made, better)


def test_a_position_is_the_same_whatever_was_hidden_and_whatever_came_later():
    """The first to choose keeps the other of two travellers, which the second cannot see yet."""
    history = played(TOKAIDO, 0, CARELESS)
    keeps = [at for at, entry in enumerate(history.entries) if entry.text.startswith("keep")]
    twin, rng = history.rewound(keeps[0]), random.Random(0)
    (other,) = set(twin.state.legal_moves()) - {history.entries[keeps[0]].move}
    twin.apply(other)
    for entry in history.entries[keeps[0] + 1 : keeps[1]]:
        twin.apply(entry.move)
    while twin.state.actor != insuto.OVER:
        twin.apply(rng.choice(twin.state.legal_moves()))
    shown = [practice.practice_position(written(each), keeps[1]) for each in (history, twin)]
    assert shown[0] == shown[1]
    assert history.entries[keeps[0]].text.split()[1] not in json.dumps(shown[0])


def test_a_move_judged_with_no_search_must_also_win_its_trials(searches, monkeypatch):
    """Going straight to the first inn gives up the whole first day's stops."""
    history = played(TOKAIDO, 0, CARELESS)
    state = next(s for _, s in choices_of_first_seat(history) if s.view(0)["step"] == "go")
    near, inn = state.legal_moves()[0], state.legal_moves()[-1]
    monkeypatch.setattr(type(TOKAIDO.coach()), "positions", 100)
    assert practice._trials_agree(state, near, inn, float("inf"))
    assert not practice._trials_agree(state, inn, near, float("inf"))
    monkeypatch.setattr(type(TOKAIDO.coach()), "judges_alone", lambda *_: True)
    monkeypatch.setattr(practice, "_trials_agree", lambda *_: False)
    assert searches.confirmed([5, 0, 2, 3], [5, 0, 2, 3]) is None


def test_an_illegal_answer_and_a_place_with_no_choice_are_refused():
    history = played(TOKAIDO, 0, CARELESS)
    record = written(history)
    at = next(at for at, s in choices_of_first_seat(history) if s.view(0)["step"] == "go")
    with pytest.raises(insuto.IllegalMove) as refusal:
        practice.comparison(record, at, "go 20", history.entries[at].text)
    assert refusal.value.rule.startswith("TK-")
    for nowhere in (-1, 0, len(replay(record).history.entries)):
        with pytest.raises(NotTaught, match="had a choice"):
            practice.practice_position(record, nowhere)
