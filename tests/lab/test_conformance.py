"""The conformance checks pass a sound game and catch each kind of fault."""

import pytest

import insuto
from insuto.lab.conformance import check_game, setups
from tests.support.toy_game import Toy, ToyState


class LeakyResample(ToyState):
    def determinize(self, seat, rng):
        return self.clone()


class ForgetfulResample(ToyState):
    def determinize(self, seat, rng):
        return super().determinize(None, rng)


class LeakyView(ToyState):
    def show(self, seat):
        return {"cards": list(self.made)}

    determinize = LeakyResample.determinize


class SharedClone(ToyState):
    def clone(self):
        copy = super().clone()
        if len(self.made) == 2:
            copy.made = self.made
        return copy


class Lenient(ToyState):
    def why_not(self, move):
        return None


class Unsorted(ToyState):
    def legal_moves(self):
        return super().legal_moves()[::-1]


class LosesACard(ToyState):
    def apply_unchecked(self, move):
        super().apply_unchecked(self.made[0] if len(self.made) == 1 else move)


def check_toy(kind):
    return [check_game(Toy(kind).setup(2, {}), seed) for seed in range(10)]


def test_a_sound_game_in_plain_python_passes():
    assert all(len(history.entries) == 4 for history in check_toy(ToyState))


@pytest.mark.parametrize(
    ("kind", "message"),
    [
        (LeakyResample, "holds nothing that its seat has not seen"),
        (ForgetfulResample, "keeps what its seat has seen"),
        (LeakyView, "the view hides"),
        (SharedClone, "leaves the original alone"),
        (Lenient, "not listed, yet it was allowed"),
        (Unsorted, "sorted"),
        (LosesACard, "no card twice"),
    ],
)
def test_a_fault_is_caught(kind, message):
    with pytest.raises(AssertionError, match=message):
        check_toy(kind)


def test_setups_cover_each_count_with_each_option_alone_and_each_preset():
    game = insuto.game("tokaido")
    covered = [(s.players, len(s.changed_options())) for s in setups(game, mixes=0)]
    assert covered == [(n, changed) for changed in [0, *[1] * 12, 5] for n in (2, 3, 4, 5)]
