"""Who sits at a table, and the tokens that prove it."""

from __future__ import annotations

import base64
import hashlib
import hmac
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from insuto.kernel.errors import Problem, is_control, quote
from insuto.kernel.input.typed_text import normalised

MAX_NAME_LENGTH = 24
MAX_TABLE_NAME_LENGTH = 40
TOKEN_BYTES = 24


class RandomBytes(Protocol):
    def randbytes(self, n: int) -> bytes: ...


@dataclass(frozen=True)
class Seat:
    name: str
    """Empty if none was given."""
    bot: str | None = None
    """The level that plays the seat. If it also has a token, the bot stands in for its owner."""
    token_hash: str | None = None
    guest_hash: str | None = None
    """The token of a friend to whom the owner has handed the seat."""

    @property
    def free(self) -> bool:
        return self.bot is None and self.token_hash is None

    @property
    def person(self) -> bool:
        return self.bot is None and self.token_hash is not None


def fill(
    kinds: Sequence[str], names: Sequence[str] | None, levels: Sequence[str], rng: RandomBytes
) -> tuple[list[Seat], list[str | None]]:
    """Seats for a list of `human`, `open` and `bot:LEVEL`, and the tokens of the humans."""
    if names is not None and len(names) != len(kinds):
        raise Problem("names-for-seats", names=len(names), seats=len(kinds))
    seats: list[Seat] = []
    tokens: list[str | None] = []
    for number, kind in enumerate(kinds):
        level = level_of(kind, levels, "human", "open")
        token = new_token(rng) if kind == "human" else None
        tokens.append(token)
        seats.append(
            Seat(clean_name(names[number]) if names else "", level, token and hashed(token))
        )
    return seats, tokens


def level_of(kind: str, levels: Sequence[str], *others: str) -> str | None:
    """The level in `bot:LEVEL`, or `None` for one of the other kinds."""
    choices = [*others, *(f"bot:{level}" for level in levels)]
    if kind not in choices:
        raise Problem("unknown-seat-kind", given=quote(kind), choices=choices)
    return None if kind in others else kind.removeprefix("bot:")


def new_token(rng: RandomBytes) -> str:
    """It is only as hard to guess as `rng` is, so a server hands in the system's randomness."""
    return base64.urlsafe_b64encode(rng.randbytes(TOKEN_BYTES)).decode()


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


def same(stored: str | None, given: str | None) -> bool:
    """Whether two hashes are both there, and equal."""
    return stored is not None and given is not None and hmac.compare_digest(stored, given)


def distinct_name(seats: Sequence[Seat], number: int) -> str:
    """A seat's name, with its number if another seat's name looks the same."""
    name = seats[number].name
    folded = [normalised("NFKC", seat.name).lower().replace(" ", "") for seat in seats]
    return f"{name} ({number + 1})" if name and folded.count(folded[number]) > 1 else name


def clean_name(text: str, limit: int = MAX_NAME_LENGTH) -> str:
    name = " ".join(normalised("NFC", text).split())
    if len(name) > limit:
        raise Problem("name-too-long", given=quote(name), limit=limit)
    if any(map(is_control, name)):
        raise Problem("name-has-controls", given=quote(name))
    return name
