"""What the rules have to say: events and refusals. Both are keys and values, never prose."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

EVERYONE: Final = -1
NOBODY: Final = 0


def only(seat: int) -> int:
    """The audience of one seat. An audience is a bit set of seats, or `EVERYONE`."""
    return 1 << seat


def sees(audience: int, seat: int | None) -> bool:
    """Whether a seat, or a spectator (`None`), is part of an audience."""
    if seat is None:
        return audience == EVERYONE
    return audience & only(seat) != 0


@mypyc_attr(acyclic=True)  # Logs keep these, and their values are plain data.
class Event:
    """Something that happened. Its `secret` values are for its audience alone."""

    def __init__(
        self,
        key: str,
        rule: str,
        values: dict[str, object],
        audience: int = EVERYONE,
        secret: dict[str, object] | None = None,
    ) -> None:
        self.key = key
        self.rule = rule
        self.values = values
        self.audience = audience
        self.secret = secret or {}

    def view(self, seat: int | None) -> dict[str, object]:
        """The event as one seat meets it. Outside the audience, the key ends in `-unseen`."""
        if sees(self.audience, seat):
            return {"key": self.key, "rule": self.rule, "values": self.values | self.secret}
        return {"key": self.key + "-unseen", "rule": self.rule, "values": dict(self.values)}


class Refusal:
    """Why a move may not be made."""

    def __init__(self, key: str, rule: str, **values: object) -> None:
        self.key = key
        self.rule = rule
        self.values = values
