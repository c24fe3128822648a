"""Runs the server on a port."""

from __future__ import annotations

import errno
import os
import socket
from collections.abc import Callable

import uvicorn

from insuto.kernel.errors import Problem, quote
from insuto.server.app import create_app
from insuto.server.guard import MOST_BODY_BYTES, is_loopback
from insuto.tables.database import cause, open_database
from insuto.tables.store import Store


def serve(host: str, port: int, database: str, on_listening: Callable[[str], None]) -> None:
    """Serve until interrupted. `on_listening` gets the address once connections are taken."""
    with _listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
        app = create_app(Store(open_database(database)), loopback_only=is_loopback(address))
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            ws_max_size=MOST_BODY_BYTES,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=3,
        )
        shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
        on_listening(f"http://[{shown}]:{port}/" if ":" in shown else f"http://{shown}:{port}/")
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # The protocol is named because asyncio turns off Nagle's delay only on sockets that say TCP.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # Lets a restart take the port at once. Windows would share it.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen()
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded.
        listener.close()
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise Problem("port-busy", port=str(port)) from error
        address = f"{quote(host)}:{port}"
        raise Problem("cannot-listen", address=address, cause=cause(error)) from error
    return listener
