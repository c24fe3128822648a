"""What the service takes from the outside world, apart from its store."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from insuto.bots import LEVELS


@dataclass(frozen=True)
class Environment:
    rng: random.Random
    """The source of draws, ids and tokens. Among strangers it must be `random.SystemRandom`."""
    now: Callable[[], float]
    """Gives the time in seconds since 1970."""
    bot_levels: Sequence[str] = tuple(LEVELS)
    """The bots that may take a seat."""
