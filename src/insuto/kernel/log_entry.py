"""One move of a game's log."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from insuto.kernel.events import Event


@mypyc_attr(acyclic=True)  # A server holds a million. This spares its collector the walk.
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
