"""What every request must pass, and the headers that every reply carries."""

from __future__ import annotations

import asyncio
import re
from contextlib import ExitStack, nullcontext
from functools import lru_cache

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from insuto.kernel.errors import Problem, quote
from insuto.kernel.input.typed_text import MAX_FILE_BYTES
from insuto.server.auth import client_of
from insuto.server.config import ServerConfig
from insuto.server.errors import refusal_reply
from insuto.server.limits import (
    BODY_SECONDS,
    BURST_WAIT_SECONDS,
    BYTES_PER_REQUEST,
    LOCAL,
    RateLimits,
)
from insuto.server.work.queues import ClientPlaces
from insuto.server.work.stopping import Stopping
from insuto.service.errors import TooLarge
from insuto.tables.errors import NotAllowed

FILE_ROUTES = re.compile(r"/api/replays(/(review|mistake|position|compare))?|/api/games/[^/]+/data")
RECORD_FIELD = re.compile(rb'"record"\s*+:\s*+"')
PLACE = "insuto.place"

Headers = dict[str, str]

SAFETY_HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        b"form-action 'none'; frame-ancestors 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]


def give_up_place(scope: Scope) -> None:
    """Let the client's next request begin, since this one needs little more of the event loop."""
    scope[PLACE].close()


class RequestGuard:
    """Refuses other sites' requests, callers past their rate, and bodies past the limit.

    It lets only a few of a client's requests in at once, so that others' run between them. A place
    is held from the body's arrival to the start of the reply, so a slow connection holds none.
    """

    def __init__(
        self, app: ASGIApp, config: ServerConfig, limits: RateLimits, stopping: Stopping
    ) -> None:
        self.app = app
        self.config = config
        self.limits = limits
        self.stopping = stopping
        self.answers_to = lru_cache(64)(config.answers_to)
        self.places = ClientPlaces(lambda client: config.limits.of("requests-at-once", client))
        self.held_back = ClientPlaces(lambda _: 1)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        connection, headers, path = HTTPConnection(scope), _headers(scope), scope["path"]
        foreign = self._check_origin(headers)
        if scope["type"] == "websocket":
            await (send({"type": "websocket.close"}) if foreign else self.app(scope, receive, send))
            return
        client, counted = client_of(connection), path.startswith("/api/") and path != "/api/health"
        place = scope[PLACE] = ExitStack()

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                place.close()
                # The name of each of these files holds its hash.
                immutable = path.startswith("/assets/") and message["status"] < 400
                cache = b"max-age=31536000, immutable" if immutable else b"no-store"
                added = [*SAFETY_HEADERS, (b"cache-control", cache)]
                message["headers"] = [*message.get("headers", ()), *added]
            elif counted:
                self.limits.charge_for_length(client, len(message.get("body", b"")))
            await send(message)

        async def receive_again() -> Message:
            return waiting.pop() if waiting else await receive()

        with place:
            try:
                if foreign:
                    raise foreign
                if counted:
                    self.limits.requests.spend(client)
                long = self._may_be_long(headers)
                with self.limits.uploads.counting(client) if long else nullcontext():
                    waiting = [await self._body(client, path, headers, receive)]
                    if waiting[0]["type"] == "http.disconnect":
                        return
                    await self._wait_for_place(client, place)
            except Problem as problem:
                await refusal_reply(problem, headers)(scope, receive, send_safely)
            else:
                await self.app(scope, receive_again, send_safely)

    async def _wait_for_place(self, client: str, place: ExitStack) -> None:
        places = self.places.of(client)
        await places.acquire()
        place.callback(places.release)
        if client == LOCAL:
            return
        if places.locked() and self.limits.traffic.busy:
            await self._hold_back(client, 1)
        else:  # Otherwise a run of requests that never wait would keep the loop.
            await asyncio.sleep(0)

    async def _hold_back(self, client: str, requests: int) -> None:
        """Spread a client's work out thinly, since a busy server has little time to spare."""
        async with self.held_back.of(client):
            await asyncio.sleep(requests * BURST_WAIT_SECONDS)

    def _may_be_long(self, headers: Headers) -> bool:
        stated = int(headers.get("content-length", "0"))
        return stated > self.config.limits.of("body-bytes") or "transfer-encoding" in headers

    def _check_origin(self, headers: Headers) -> Problem | None:
        host = headers.get("host", "").lower()
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        if not self.answers_to(name):
            return NotAllowed("foreign-host", given=quote(host))
        origin = headers.get("origin")
        ours = (f"http://{host}", f"https://{host}", self.config.public_origin)
        if origin is not None and origin.lower() not in ours:
            return NotAllowed("foreign-origin", given=quote(origin))
        return None

    async def _body(self, client: str, path: str, headers: Headers, receive: Receive) -> Message:
        limits = self.config.limits
        for_a_file = min(int(limits.of("file-bytes")), MAX_FILE_BYTES)
        limit = for_a_file if FILE_ROUTES.fullmatch(path) else int(limits.of("body-bytes"))
        # A new table may carry a record, which JSON lengthens.
        with_record = max(limit, 2 * for_a_file) if path == "/api/tables" else limit
        try:
            async with self.stopping.interrupting(BODY_SECONDS):
                message = await _read(receive, headers, with_record)
        except TimeoutError:
            raise Problem("request-too-slow", limit=BODY_SECONDS) from None
        if message is None:
            raise TooLarge("request-too-large", limit=with_record)
        body = message.get("body", b"")
        self.limits.charge_for_length(client, len(body))
        if len(body) >= BYTES_PER_REQUEST and client != LOCAL and self.limits.traffic.busy:
            await self._hold_back(client, len(body) // BYTES_PER_REQUEST)
        if len(body) > limit and _length_without_record(body) > limit:
            raise TooLarge("request-too-large", limit=limit)
        return message


def _headers(scope: Scope) -> Headers:
    """The first value of each. Starlette's class searches the whole list at every look-up."""
    pairs = reversed(scope["headers"])
    return {name.decode("latin-1"): value.decode("latin-1") for name, value in pairs}


def _length_without_record(body: bytes) -> int:
    """Escaped quotes are blanked first: a pattern that knew of escapes would be far slower."""
    blanked = body.replace(rb"\\", b"  ").replace(rb"\"", b"  ")
    found = RECORD_FIELD.search(blanked)
    if not found or (end := blanked.find(b'"', found.end())) < 0:
        return len(body)
    return len(body) - (end + 1 - found.start())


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
