"""One move of a game's log."""

from __future__ import annotations

from typing import Final

from insuto.kernel.events import Event


class Entry:
    def __init__(
        self,
        actor: int,
        move: int,
        text: str,
        audience: int,
        forced: bool,
        source: str,
        events: tuple[Event, ...],
    ) -> None:
        self.actor: Final = actor
        self.move: Final = move
        self.text: Final = text
        self.audience: Final = audience
        self.forced: Final = forced
        """Everyone could see that there was no other move."""
        self.source: Final = source
        """For a chance step, the pile or die. Otherwise empty."""
        self.events: Final = events
