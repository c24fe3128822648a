"""Turns payloads into the JSON that is sent, in UTF-8."""

from __future__ import annotations

import gzip
from collections.abc import Callable
from functools import cached_property

import orjson
import segno

from insuto.service import teaching
from insuto.tables.payloads import Updates


def encode(payload: object) -> bytes:
    try:
        return orjson.dumps(payload)
    except TypeError:  # Allowing keys that are numbers takes half as long again.
        return orjson.dumps(payload, option=orjson.OPT_NON_STR_KEYS)


def encoded_result(work: Callable[..., object], *arguments: object) -> bytes:
    return encode(work(*arguments))


def encoded_replay(record: bytes) -> bytes:
    """A replay is long, so the worker process that builds it encodes it too."""
    return encode(teaching.replay(record))


def qr_code_url(link: str) -> str:
    code = segno.make_qr(link.encode("utf-8", "replace"), error="l")
    return code.svg_data_uri(light="#fff", omitsize=True)


class EncodedUpdates:
    """Each seat's message is encoded when first asked for, and a view that all share only once."""

    def __init__(self, updates: Updates) -> None:
        self._updates = updates
        self._messages: dict[int | None, bytes] = {}

    def to(self, seat: int | None) -> bytes:
        if seat not in self._messages:
            message = self._updates.to(seat)
            shared = message["view"] is self._updates.shared_view
            self._messages[seat] = encode({**message, "view": self._view} if shared else message)
        return self._messages[seat]

    @cached_property
    def _view(self) -> orjson.Fragment:
        return orjson.Fragment(encode(self._updates.shared_view))


def plain_and_compressed(work: Callable[..., object], *arguments: object) -> tuple[bytes, bytes]:
    """`encoded_result`, and the same with gzip. It is only for replies that hold no secret."""
    body = encoded_result(work, *arguments)
    return body, gzip.compress(body, compresslevel=6)
