"""Whether the server is busy with its tables, so that other work should give way to them."""

from __future__ import annotations

import time
from collections import deque

BUSY_MOVES_PER_SECOND = 100


class Traffic:
    def __init__(self) -> None:
        self._latest: deque[float] = deque(maxlen=BUSY_MOVES_PER_SECOND)

    def count_move(self) -> None:
        self._latest.append(time.monotonic())

    @property
    def busy(self) -> bool:
        return len(self._latest) == self._latest.maxlen and time.monotonic() - self._latest[0] < 1
