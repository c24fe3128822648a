"""Seeded games repeat move for move, with the same move numbers.

`normal` is the baseline of every strength figure, so its records may never change. A change to a
game's move ratings belongs behind a weight that `normal` leaves at zero.
"""

import pytest

from tests.support import seeded_games


@pytest.mark.parametrize("kind", seeded_games.KINDS)
@pytest.mark.parametrize("table", seeded_games.TABLES)
def test_a_seeded_game_is_the_one_on_record(table, kind, searches):
    recorded = seeded_games.path(table, kind).read_text(encoding="utf-8")
    assert seeded_games.play(table, kind).splitlines() == recorded.splitlines()
    assert any(each.trials >= 2 for each in searches) == ("expert" in kind)
