"""A bot's moves share the time of its turn."""

from types import SimpleNamespace

import pytest

from insuto.site.thinking_time import LEAST_SECONDS, SECONDS_A_MOVE, SECONDS_A_TURN, ThinkingTime


class Bot:
    """Stands in for a search that uses all the time it is given, on a clock of its own."""

    def __init__(self, rating_seconds=0.0):
        self.now = 0.0
        self.rating_seconds = rating_seconds
        self.thinking = ThinkingTime(lambda: self.now)

    def move(self, version, seat=0, table_id="one", starts_turn=False):
        """Returns the seconds that the move was given."""
        given = []

        def choose(seconds):
            given.append(seconds)
            self.now += max(seconds, self.rating_seconds)
            return 7

        world = SimpleNamespace(actor=seat, starts_turn=lambda: starts_turn)
        turn = SimpleNamespace(table_id=table_id, version=version, world=world, choose=choose)
        assert self.thinking.choose(turn) == 7
        return given[0]


def test_a_long_turn_keeps_within_its_time():
    bot = Bot()
    given = [bot.move(version) for version in range(15)]
    assert given[0] == SECONDS_A_MOVE
    assert given == sorted(given, reverse=True)
    assert 0.9 * SECONDS_A_TURN < bot.now <= SECONDS_A_TURN < 2


def test_slow_ratings_leave_the_search_next_to_nothing():
    bot = Bot(rating_seconds=SECONDS_A_TURN)
    assert [bot.move(version) for version in range(3)] == [SECONDS_A_MOVE, *[LEAST_SECONDS] * 2]


@pytest.mark.parametrize(
    "move",
    [
        {"version": 1, "seat": 1},
        {"version": 2},
        {"version": 1, "table_id": "other"},
        {"version": 1, "starts_turn": True},
    ],
    ids=["another seat", "after a person's move", "another table", "the same seat again"],
)
def test_a_new_turn_has_its_whole_time(move):
    bot = Bot(rating_seconds=SECONDS_A_TURN)
    bot.move(0)
    assert bot.move(**move) == SECONDS_A_MOVE


def test_the_time_between_moves_is_not_counted():
    bot = Bot()
    bot.move(0)
    bot.now += 60
    assert bot.move(1) == SECONDS_A_MOVE
