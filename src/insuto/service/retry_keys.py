"""Secrets that come out the same when a request is sent again, though only hashes are stored."""

from __future__ import annotations

import hashlib
import hmac
import json

from insuto.service.environment import Environment
from insuto.tables.seats import RandomBytes


class _KeyedBytes:
    def __init__(self, retry_key: str, purpose: object) -> None:
        self._key = retry_key.encode("utf-8", "replace")
        self._last = json.dumps(purpose, sort_keys=True).encode()

    def randbytes(self, n: int) -> bytes:
        """At most 32 at a time. Without the key, one result tells nothing of the others."""
        self._last = hmac.new(self._key, self._last, hashlib.sha256).digest()
        return self._last[:n]


def secrets_for(env: Environment, retry_key: str | None, *purpose: object) -> RandomBytes:
    """The source of a request's ids and tokens. The same key and purpose give the same ones."""
    return env.rng if retry_key is None else _KeyedBytes(retry_key, purpose)
