"""A table's settings for turn notices, and the notice that it owes. The server sends them."""

from __future__ import annotations

from dataclasses import dataclass

from insuto.tables.types import WebhookForm


@dataclass(frozen=True)
class Webhook:
    url: str
    """Whoever has it can post to the channel, so it is never shown or logged."""
    form: WebhookForm
    after: int
    """For how many seconds a turn must go unanswered."""
    language: str


@dataclass(frozen=True)
class Notice:
    """A notice that is owed for the present turn."""

    at: float
    tries: int = 0
