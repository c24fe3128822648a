"""Who is calling: their address, token and password, and the server that they have reached."""

from __future__ import annotations

import ipaddress
from functools import lru_cache

from starlette.requests import HTTPConnection

from insuto.server.config import ServerConfig, address_in, is_loopback
from insuto.server.limits import LOCAL, RateLimits
from insuto.server.live.table_manager import TableManager
from insuto.tables.errors import NotAllowed
from insuto.tables.seats import hashed, same

PROXY_HEADERS = (b"x-forwarded-for", b"forwarded", b"x-real-ip")


def manager_of(connection: HTTPConnection) -> TableManager:
    manager: TableManager = connection.app.state.manager
    return manager


def config_of(connection: HTTPConnection) -> ServerConfig:
    config: ServerConfig = connection.app.state.config
    return config


def rate_limits_of(connection: HTTPConnection) -> RateLimits:
    limits: RateLimits = connection.app.state.rate_limits
    return limits


def client_of(connection: HTTPConnection) -> str:
    """What the limits count by. Behind a tunnel, a caller on loopback may be anyone."""
    proxied = any(name in PROXY_HEADERS for name, _ in connection.scope["headers"])
    direct = not (proxied or config_of(connection).public_url)
    return _client(connection.client.host if connection.client else "", direct)


@lru_cache(4096)
def _client(host: str, direct: bool) -> str:
    if direct and is_loopback(host):
        return LOCAL
    if isinstance(address := address_in(host), ipaddress.IPv6Address):
        host = str(int(address) >> 64)  # One home has a whole /64.
    elif address:
        host = str(address)
    return hashed(host)[:16]


def token_of(connection: HTTPConnection) -> str | None:
    """The caller's token. With none at all they are a spectator."""
    if (authorization := connection.headers.get("authorization")) is None:
        return None
    scheme, _, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def check_password(connection: HTTPConnection, given: str | None) -> None:
    """Refuse a caller who lacks the operator's password, if there is one."""
    if (password := config_of(connection).password) is None:
        return
    if given is None:
        raise NotAllowed("password-needed")
    guesses, client = rate_limits_of(connection).passwords, client_of(connection)
    guesses.check(client, 1)
    if not same(hashed(password), hashed(given)):
        guesses.charge(client)
        raise NotAllowed("password-wrong")
