"""Words a turn notice for Discord or Slack, and posts it to a host that the operator allows."""

from __future__ import annotations

import asyncio
import json
import math
import re
import ssl
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from typing import Any

import httpx2

import insuto
from insuto.kernel.errors import Problem, quote
from insuto.kernel.game import Game
from insuto.kernel.i18n import say
from insuto.tables.errors import NotAllowed
from insuto.tables.notices import Webhook

TIMEOUT_SECONDS = 10.0
MAX_WAIT_SECONDS = 3600.0
MAX_REPLY_BYTES = 4096
DISCORD_PATH = re.compile(r"^/api(/v\d+)?/webhooks/")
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


def payload(
    hook: Webhook, game: Game, seat: int, name: str, link: str, table_name: str = ""
) -> dict[str, Any]:
    title = say(hook.language, "title", {}, game.text_folder) if game.text_folder else game.id
    who = name.translate(FULL_WIDTH) or say(hook.language, "notice-seat", {"number": seat + 1})
    values = {"who": who, "what": title, "link": link, "called": table_name.translate(FULL_WIDTH)}
    text = say(hook.language, "notice-turn-named" if table_name else "notice-turn", values)
    if hook.form == "discord":
        return {"content": text, "allowed_mentions": {"parse": []}}
    return {"text": text, "link_names": False, "unfurl_links": False}


async def post(url: str, body: dict[str, Any], sender: str) -> Outcome:
    """Post once. A redirect is not followed, since it could lead off the allowed hosts.

    `sender` is this server's address. Discord asks for a User-Agent of this form.
    """
    agent = f"DiscordBot ({httpx2.URL(sender)}, {insuto.__version__}) Insuto"
    headers = {"Accept-Encoding": "", "User-Agent": agent}
    try:
        async with asyncio.timeout(TIMEOUT_SECONDS):
            tls = await asyncio.to_thread(_tls_settings)
            async with (
                httpx2.AsyncClient(trust_env=False, timeout=None, verify=tls) as client,
                client.stream("POST", _versioned(url), json=body, headers=headers) as reply,
            ):
                if reply.status_code != 429:
                    return Outcome(reply.status_code)
                content = await anext(reply.aiter_raw(MAX_REPLY_BYTES), b"")
                return Outcome(429, _wait(reply.headers.get("retry-after", ""), content))
    except (httpx2.HTTPError, TimeoutError):
        return Outcome(0)


@cache
def _tls_settings() -> ssl.SSLContext:
    """Reading the certificates takes long enough to hold up every table."""
    return httpx2.create_ssl_context(trust_env=False)


def _versioned(text: str) -> httpx2.URL:
    """A Discord address in version 10 of its API. Any other address is left as it is.

    The address that Discord hands out means version 6, which gives a wait in milliseconds. Without
    `wait`, it does not report a message that it failed to save.
    """
    url = httpx2.URL(text)
    path, found = DISCORD_PATH.subn("/api/v10/webhooks/", url.raw_path.decode())
    return url.copy_with(raw_path=path.encode()).copy_set_param("wait", "true") if found else url


def _wait(header: str, content: bytes) -> float | None:
    """Slack says how long to wait in the header. Discord says it in the body too."""
    try:
        given = header if re.fullmatch(r"[0-9.]+", header) else json.loads(content)["retry_after"]
        seconds = float(given)
    except (ValueError, LookupError, TypeError, RecursionError):
        return None
    return None if math.isnan(seconds) else min(max(seconds, 0.0), MAX_WAIT_SECONDS)
