"""Who is calling, and the work done on their account."""

from __future__ import annotations

import ipaddress
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from starlette.requests import HTTPConnection

from insuto.server.config import Site, address_in, is_loopback
from insuto.server.limits import LOCAL
from insuto.server.live.table_manager import Hall
from insuto.tables.seats import hashed

Result = TypeVar("Result")

PROXY_HEADERS = ("x-forwarded-for", "forwarded", "x-real-ip")


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def client_of(connection: HTTPConnection) -> str:
    """What the limits count by. Behind a tunnel, a caller on loopback may be anyone."""
    proxied = any(name in connection.headers for name in PROXY_HEADERS)
    direct = not (proxied or site_of(connection).public_url)
    return _client(connection.client.host if connection.client else "", direct)


@lru_cache(4096)
def _client(host: str, direct: bool) -> str:
    if direct and is_loopback(host):
        return LOCAL
    if isinstance(address := address_in(host), ipaddress.IPv6Address):
        host = str(int(address) >> 64)  # One home has a whole /64.
    return hashed(host)[:16]


def token_of(connection: HTTPConnection) -> str | None:
    """The caller's token. With none at all they are a spectator."""
    if (authorization := connection.headers.get("authorization")) is None:
        return None
    scheme, _, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def think(request: HTTPConnection, work: Callable[..., Result], *arguments: object) -> Result:
    """Run a picklable function in a worker process, out of the caller's bot time."""
    return await hall_of(request).think(client_of(request), work, *arguments)
