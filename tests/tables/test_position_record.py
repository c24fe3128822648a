"""The record in a link to a live position gives no seat's secret away."""

import itertools
import random

import pytest

from insuto.kernel.records.replay import replay
from insuto.tables.payloads import position_record
from insuto.tables.table import Table
from tests.support.tables import seats_of
from tests.support.twins import random_history, secret_draws, twins_after


def shared(history):
    return position_record(Table("t", tuple(seats_of(["human"] * 3)[0]), history))


@pytest.mark.parametrize("game", ["tokaido", "viticulture"])
def test_games_that_differ_in_a_hidden_card_of_any_seat_share_the_same_record(game, size):
    audiences = set()
    for rng in map(random.Random, range(size(1, 10))):
        whole = random_history(game, rng)
        for draw in secret_draws(whole)[: size(40, None)]:
            for one, other in itertools.islice(twins_after(whole, draw, rng), 0, size(12, 200), 4):
                assert shared(one) == shared(other)
                if one.state.snapshot() != other.state.snapshot():  # The card is still in play.
                    audiences.add(whole.entries[draw].audience)
    assert len(audiences) >= 3


@pytest.mark.parametrize("game", ["age-of-steam", "tinners-trail", "tokaido", "viticulture"])
def test_the_record_opens_at_what_a_spectator_sees(game):
    whole = random_history(game, random.Random(0))
    decisions = [n for n, entry in enumerate(whole.entries) if entry.actor >= 0]
    for history in (whole.rewound(decisions[len(decisions) // 2]), whole):
        opened = replay(shared(history).encode())
        assert opened.unseen_at is None
        assert opened.history.state.view(None) == history.state.view(None)
