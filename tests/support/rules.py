"""Small helpers for any game's rules tests."""

import pytest

import insuto


def play(state, texts):
    """Make some moves, separated by commas."""
    for text in texts.split(","):
        state.play(text)
    return state


def moves(state):
    return [state.text(move) for move in state.legal_moves()]


def refusal(state, text):
    """The rule that refuses a move, which must change nothing."""
    before = state.snapshot()
    with pytest.raises(insuto.IllegalMove) as caught:
        state.play(text)
    assert state.snapshot() == before
    return caught.value.rule
