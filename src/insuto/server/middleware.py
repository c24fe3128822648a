"""What every request must pass, and the headers that every reply carries."""

from __future__ import annotations

import re

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from insuto.kernel.errors import Problem, quote
from insuto.kernel.input.typed_text import MAX_FILE_BYTES
from insuto.server.auth import client_of
from insuto.server.config import ServerConfig
from insuto.server.errors import refusal_reply
from insuto.server.limits import RateLimiter
from insuto.service.errors import TooLarge
from insuto.tables.errors import NotAllowed

FILE_ROUTES = re.compile(r"/api/replays(/review)?|/api/games/[^/]+/data")
RECORD_FIELD = re.compile(rb'"record"\s*+:\s*+"(?:[^"\\]++|\\.)*+"')

SAFETY_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        b"form-action 'none'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]


class RequestGuard:
    """Refuses other sites' requests, callers past their rate, and bodies past the limit."""

    def __init__(self, app: ASGIApp, config: ServerConfig, requests: RateLimiter) -> None:
        self.app = app
        self.config = config
        self.requests = requests

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        headers, path = connection.headers, scope["path"]
        foreign = self._check_origin(headers)
        if scope["type"] == "websocket":
            await (send({"type": "websocket.close"}) if foreign else self.app(scope, receive, send))
            return

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                immutable = (
                    path.startswith("/assets/") and message["status"] < 400
                )  # Named by hash.
                cache = b"max-age=31536000, immutable" if immutable else b"no-store"
                added = [*SAFETY_HEADERS, (b"cache-control", cache)]
                message["headers"] = [*message.get("headers", ()), *added]
            await send(message)

        try:
            if foreign:
                raise foreign
            if path.startswith("/api/") and path != "/api/health":
                self.requests.spend(client_of(connection))
            waiting = [await self._body(path, headers, receive)]
        except Problem as problem:
            await refusal_reply(problem, headers)(scope, receive, send_safely)
            return

        async def receive_again() -> Message:
            return waiting.pop() if waiting else await receive()

        await self.app(scope, receive_again, send_safely)

    def _check_origin(self, headers: Headers) -> Problem | None:
        host = headers.get("host", "").lower()
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        if not self.config.answers_to(name):
            return NotAllowed("foreign-host", given=quote(host))
        origin = headers.get("origin")
        ours = (f"http://{host}", f"https://{host}", self.config.public_origin)
        if origin is not None and origin.lower() not in ours:
            return NotAllowed("foreign-origin", given=quote(origin))
        return None

    async def _body(self, path: str, headers: Headers, receive: Receive) -> Message:
        limits = self.config.limits
        for_a_file = min(int(limits.of("file-bytes")), MAX_FILE_BYTES)
        limit = for_a_file if FILE_ROUTES.fullmatch(path) else int(limits.of("body-bytes"))
        # A new table may carry a record, which JSON lengthens.
        with_record = max(limit, 2 * for_a_file) if path == "/api/tables" else limit
        message = await _read(receive, headers, with_record)
        if message is None:
            raise TooLarge("request-too-large", limit=with_record)
        body = message.get("body", b"")
        if len(body) > limit and len(RECORD_FIELD.sub(b"", body, count=1)) > limit:
            raise TooLarge("request-too-large", limit=limit)
        return message


async def _read(receive: Receive, headers: Headers, limit: int) -> Message | None:
    """The whole body as one message, or `None` as soon as it is known to pass the limit."""
    if int(headers.get("content-length", "0")) > limit:
        return None
    body = bytearray()
    while True:
        message = await receive()
        if message["type"] != "http.request":
            return message
        body += message.get("body", b"")
        if len(body) > limit:
            return None
        if not message.get("more_body"):
            return {"type": "http.request", "body": bytes(body)}
