"""Tables for tests that need no server."""

import random

from insuto.bots import LEVELS
from insuto.kernel.records.replay import replay
from insuto.tables import seats
from insuto.tables.table import new_table
from tests.support.running import SETTING_OUT

RNG = random.Random(0)


def seats_of(kinds):
    """The seats, and their tokens."""
    return seats.fill(kinds, None, list(LEVELS), RNG)


def tokaido_table(kinds=("human",) * 3, now=0.0, **arrangements):
    """A table at Tokaido's first move, and its tokens."""
    seated, tokens = seats_of(kinds)
    return new_table(replay(SETTING_OUT.encode()).history, seated, RNG, now, **arrangements), tokens
