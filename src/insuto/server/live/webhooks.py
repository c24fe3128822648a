"""Words a turn notice for Discord or Slack, and posts it to a host that the operator allows."""

from __future__ import annotations

import asyncio
import json
import math
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

import httpx2

from insuto.kernel.errors import Problem, quote
from insuto.kernel.game import Game
from insuto.kernel.i18n import say
from insuto.tables.errors import NotAllowed
from insuto.tables.notices import Webhook

TIMEOUT_SECONDS = 10.0
MAX_WAIT_SECONDS = 3600.0
MAX_REPLY_BYTES = 4096
# Mentions, links and markup are all made of these. Their full-width forms have no effect.
FULL_WIDTH = str.maketrans({sign: chr(ord(sign) + 0xFEE0) for sign in "@<>&#*_~`|[]\\:"})


@dataclass(frozen=True)
class Outcome:
    status: int
    """0 if no reply came."""
    wait: float | None = None
    """How long the host asked us to wait."""

    @property
    def sent(self) -> bool:
        return 200 <= self.status < 300

    @property
    def retryable(self) -> bool:
        return self.status in (0, 408, 429) or self.status >= 500


def origin_of(text: str) -> str:
    """An address's scheme, host and port. A bare host, as an operator writes it, means HTTPS."""
    try:
        url = httpx2.URL(text if "://" in text else f"https://{text}")
    except (httpx2.InvalidURL, ValueError) as error:
        raise Problem("webhook-malformed") from error
    if url.scheme not in ("http", "https") or not url.raw_host or url.userinfo:
        raise Problem("webhook-malformed")
    return f"{url.scheme}://{url.netloc.decode()}"


def check(url: str, origins: Collection[str]) -> None:
    if not origins:
        raise NotAllowed("webhooks-off")
    if "://" not in url:
        raise Problem("webhook-malformed")
    if (origin := origin_of(url)) not in origins:
        raise NotAllowed("webhook-host", given=quote(origin), choices=sorted(origins))


def payload(hook: Webhook, game: Game, seat: int, name: str, link: str) -> dict[str, Any]:
    title = say(hook.language, "title", {}, game.text_folder) if game.text_folder else game.id
    who = name.translate(FULL_WIDTH) or say(hook.language, "notice-seat", {"number": seat + 1})
    text = say(hook.language, "notice-turn", {"who": who, "what": title, "link": link})
    if hook.form == "discord":
        return {"content": text, "allowed_mentions": {"parse": []}}
    return {"text": text, "link_names": False, "unfurl_links": False}


async def post(url: str, body: dict[str, Any]) -> Outcome:
    """Post once. A redirect is not followed, since it could lead off the allowed hosts."""
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            async with (
                httpx2.AsyncClient(trust_env=False, timeout=None) as client,
                client.stream("POST", url, json=body, headers={"Accept-Encoding": ""}) as reply,
            ):
                if reply.status_code != 429:
                    return Outcome(reply.status_code)
                content = await anext(reply.aiter_raw(MAX_REPLY_BYTES), b"")
                return Outcome(429, _wait(reply.headers.get("retry-after", ""), content))
    except (httpx2.HTTPError, TimeoutError):
        return Outcome(0)


def _wait(header: str, content: bytes) -> float | None:
    """Slack says how long to wait in the header. Discord says it in the body too."""
    try:
        given = header if re.fullmatch(r"[0-9.]+", header) else json.loads(content)["retry_after"]
        seconds = float(given)
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    return None if math.isnan(seconds) else min(max(seconds, 0.0), MAX_WAIT_SECONDS)
