"""Who is calling, and the work done on their account."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from starlette.requests import HTTPConnection

from insuto.tables.hall import Hall

Result = TypeVar("Result")


def client_of(connection: HTTPConnection) -> str:
    """What the limits count by."""
    return connection.client.host if connection.client else ""


async def think(request: HTTPConnection, work: Callable[..., Result], *arguments: object) -> Result:
    """Run a picklable function in a worker process, out of the caller's bot time."""
    hall: Hall = request.app.state.hall
    return await hall.think(client_of(request), work, *arguments)
