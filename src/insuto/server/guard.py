"""What every request must pass, and the headers that every reply carries."""

from __future__ import annotations

import ipaddress
import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from insuto.kernel.errors import Problem, quote
from insuto.kernel.typed import MOST_FILE_BYTES
from insuto.server.refusals import refusal

MOST_BODY_BYTES = 65_536
FILE_ROUTES = re.compile(r"/api/replays(/review)?|/api/games/[^/]+/data")

SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Guard:
    """Refuses other sites' requests and bodies past the limit.

    A server on loopback answers only to a loopback name, so that a page cannot reach it by
    pointing a name of its own at 127.0.0.1.
    """

    def __init__(self, app: ASGIApp, loopback_only: bool) -> None:
        self.app = app
        self.loopback_only = loopback_only

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        stranger = self._stranger(headers)
        if scope["type"] == "websocket":
            await (
                send({"type": "websocket.close"}) if stranger else self.app(scope, receive, send)
            )
            return

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                lasting = scope["path"].startswith("/assets/")  # Their names hold a hash.
                cache = {"Cache-Control": "max-age=31536000, immutable" if lasting else "no-store"}
                MutableHeaders(scope=message).update(SAFETY_HEADERS | cache)
            await send(message)

        limit = MOST_FILE_BYTES if FILE_ROUTES.fullmatch(scope["path"]) else MOST_BODY_BYTES
        laying = scope["path"] == "/api/tables"  # It may carry a record, which JSON lengthens.
        if stranger:
            await refusal(stranger, headers, 403)(scope, receive, send_safely)
        elif (
            body := await _read(receive, headers, 2 * MOST_FILE_BYTES if laying else limit)
        ) is None or (len(body.get("body", b"")) > limit and b'"record"' not in body["body"]):
            too_large = Problem("request-too-large", limit=limit)
            await refusal(too_large, headers, 413)(scope, receive, send_safely)
        else:
            waiting = [body]

            async def receive_again() -> Message:
                return waiting.pop() if waiting else await receive()

            await self.app(scope, receive_again, send_safely)

    def _stranger(self, headers: Headers) -> Problem | None:
        host = headers.get("host", "")
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        if self.loopback_only and not is_loopback(name):
            return Problem("foreign-host", given=quote(host))
        origin = headers.get("origin")
        if origin is not None and origin.partition("://")[2].lower() != host.lower():
            return Problem("foreign-origin", given=quote(origin))
        return None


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
