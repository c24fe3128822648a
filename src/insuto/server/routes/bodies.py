"""What the routes of a table share: strict request bodies, and replies that are already JSON."""

from __future__ import annotations

from collections.abc import Callable
from typing import Annotated

from fastapi import Request, Response
from pydantic import BaseModel, ConfigDict, Field

from insuto.server.auth import hall_of, token_of
from insuto.tables.table import Table

ClientId = Annotated[str, Field(min_length=1, max_length=128, pattern=r"^[^\x00]*$")]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class AtVersion(Body):
    version: int


def reply(encoded: str) -> Response:
    return Response(encoded, media_type="application/json")


async def command(
    request: Request, table_id: str, decide: Callable[..., Table], *arguments: object
) -> Response:
    """Store what `decide(table, token, *arguments)` makes of a table. Replies with the state."""
    room, token = await hall_of(request).room(table_id), token_of(request)
    await room.change(lambda table: decide(table, token, *arguments))
    return reply(room.whole(token))
