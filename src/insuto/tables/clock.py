"""The time allowed for a turn."""

from __future__ import annotations

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Clock:
    seconds: int
    used: float = 0.0
    """How much of this turn had gone when the clock last stopped."""
    since: float | None = None
    """When it last started, if it is running."""
    paused: bool = False

    def left(self, now: float) -> float:
        running = 0.0 if self.since is None else now - self.since
        return max(0.0, self.seconds - self.used - running)

    def reset(self) -> Clock:
        return replace(self, used=0.0, since=None)

    def run(self, wanted: bool, now: float) -> Clock:
        """This clock, running if that is wanted and nobody has paused it."""
        if wanted and not self.paused:
            return replace(self, since=now) if self.since is None else self
        return replace(self, used=self.seconds - self.left(now), since=None)
