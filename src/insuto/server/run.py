"""Runs the server on a port."""

from __future__ import annotations

import errno
import os
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

import uvicorn

from insuto.kernel.errors import Problem, quote
from insuto.server.addresses import network_addresses, trusted_proxies
from insuto.server.app import create_app
from insuto.server.config import ServerConfig, is_loopback, url_of
from insuto.server.socket_protocol import SocketProtocol
from insuto.server.work.stopping import Stopping
from insuto.storage.database import cause, open_database, single_server_lock
from insuto.storage.store import DatabaseStore

EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}
UNREAD_MILLISECONDS = 60_000
BACKLOG = 2048
ACCEPTS_AT_ONCE = 1 if sys.platform == "win32" else 8
"""Uvloop accepts one connection for each listener in each of its turns. With only one, a player's
new connection would wait for seconds behind another client's hundreds."""
PING_SECONDS = 45
"""Proxies commonly drop a socket after a silent minute."""


class _Server(uvicorn.Server):
    def __init__(self, settings: uvicorn.Config, stopping: Stopping) -> None:
        super().__init__(settings)
        self._stopping = stopping

    def stop_with_the_terminal(self) -> None:
        """Uvicorn leaves SIGHUP to kill the process. Under `nohup` it stays ignored."""
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            signal.signal(signal.SIGHUP, lambda *_: setattr(self, "should_exit", True))

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._stopping.begin()
        await super().shutdown(sockets)


def serve(
    host: str,
    port: int,
    database: str,
    config: ServerConfig,
    proxies: Sequence[str],
    on_listening: Callable[[str, list[str]], None],
) -> None:
    """Serve until interrupted.

    Once connections are taken, `on_listening` gets this machine's address and those for friends.
    """
    trusted = trusted_proxies(proxies)
    with _listen(host, port) as listener, single_server_lock(database):
        address, port = listener.getsockname()[:2]
        here = url_of(EVERY_ADDRESS.get(address, address), port)
        shared = _shared_urls(config, address, port)
        names = config.other_names | {host}
        config = replace(
            config,
            address=next(iter(shared), here),
            loopback_only=is_loopback(address),
            other_names=names,
        )
        app = create_app(DatabaseStore(open_database(database)), config)
        settings = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            server_header=False,
            forwarded_allow_ips=trusted,
            ws=SocketProtocol,
            ws_max_size=int(config.limits.of("body-bytes")),
            ws_per_message_deflate=False,
            ws_ping_interval=PING_SECONDS,
            timeout_graceful_shutdown=3,
        )
        _tune_process()
        server = _Server(settings, app.state.stopping)
        server.stop_with_the_terminal()
        on_listening(here, shared)
        server.run([listener, *(listener.dup() for _ in range(ACCEPTS_AT_ONCE - 1))])


def _shared_urls(config: ServerConfig, address: str, port: int) -> list[str]:
    if config.friends_address:
        if config.public_url or is_loopback(address):
            raise Problem("friends-address-unused")
        return [url_of(config.friends_address, port)]
    if config.public_url:
        return [config.public_url]
    if is_loopback(address):
        return []
    addresses = network_addresses() if address in EVERY_ADDRESS else [address]
    return [url_of(each, port) for each in addresses]


def _tune_process() -> None:
    sys.setswitchinterval(0.0005)  # The thread that writes needs many short turns.
    if sys.platform != "win32":
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]  # The usual 1,024 is few sockets.
        with suppress(ValueError, OSError):
            wanted = 65_536 if most == resource.RLIM_INFINITY else most
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # The protocol is named because asyncio turns off Nagle's delay only on sockets that say TCP.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # Lets a restart take the port at once. Windows would share it.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        if host == "::":
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        if sys.platform == "linux":  # Drops a peer that has stopped reading.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, UNREAD_MILLISECONDS)
        listener.bind((host, port))
        listener.listen(BACKLOG)
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded.
        listener.close()
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise Problem("port-busy", port=str(port)) from error
        address = f"{quote(host)}:{port}"
        raise Problem("cannot-listen", address=address, cause=cause(error)) from error
    return listener
