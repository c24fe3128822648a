"""Who sits at a table."""

from __future__ import annotations

import hashlib
import hmac
import secrets
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from insuto.bots import LEVELS
from insuto.kernel.errors import Problem, is_control, quote
from insuto.tables.errors import UnknownToken

MOST_NAME_LENGTH = 24


@dataclass(frozen=True)
class Seat:
    name: str
    """Empty if none was given."""
    bot: str | None
    token_hash: str | None


def fill(kinds: Sequence[str], names: Sequence[str] | None) -> tuple[list[Seat], list[str | None]]:
    """Seats for a list of `human` and `bot:LEVEL`, and the tokens of the people among them."""
    if names is not None and len(names) != len(kinds):
        raise Problem("names-for-seats", names=len(names), seats=len(kinds))
    choices = ["human", *(f"bot:{level}" for level in LEVELS)]
    seats: list[Seat] = []
    tokens: list[str | None] = []
    for number, kind in enumerate(kinds):
        if kind not in choices:
            raise Problem("unknown-seat-kind", given=quote(kind), choices=choices)
        name = _name(names[number]) if names else ""
        token = secrets.token_urlsafe(24) if kind == "human" else None
        tokens.append(token)
        seats.append(Seat(name, None, _hash(token)) if token else Seat(name, kind[4:], None))
    return seats, tokens


def holder(seats: Sequence[Seat], token: str) -> int:
    """The seat that a token belongs to."""
    hashed = _hash(token)
    for number, seat in enumerate(seats):
        if seat.token_hash and hmac.compare_digest(seat.token_hash, hashed):
            return number
    raise UnknownToken("unknown-token")


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


def _name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if len(name) > MOST_NAME_LENGTH:
        raise Problem("name-too-long", given=quote(name), limit=MOST_NAME_LENGTH)
    if any(map(is_control, name)):
        raise Problem("name-has-controls", given=quote(name))
    return name
