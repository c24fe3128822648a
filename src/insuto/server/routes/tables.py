"""The routes that lay a table, arrange it and clear it away."""

from __future__ import annotations

import asyncio
from typing import Any, Literal

import segno
from fastapi import APIRouter, Request, Response
from pydantic import Field

from insuto.server.auth import client_of, hall_of, site_of, token_of
from insuto.server.limits import LOCAL, Meter
from insuto.server.live import webhooks
from insuto.server.routes.bodies import Body, command, reply
from insuto.tables import commands, seats
from insuto.tables.clock import Clock
from insuto.tables.errors import NotAllowed
from insuto.tables.notices import Webhook
from insuto.tables.start import opening
from insuto.tables.table import new_table

router = APIRouter(prefix="/api")

MONTH_SECONDS = 30 * 24 * 3600


class NewTable(Body):
    game: str = Field(max_length=100)
    seats: list[str]
    names: list[str] | None = None
    options: dict[str, Any] = Field(default_factory=dict)
    record: str | None = None
    at: int | None = None
    hints: bool = True
    clock: int | None = Field(None, ge=1, le=MONTH_SECONDS)
    password: str | None = None


class Notices(Body):
    url: str | None = Field(max_length=2000)
    form: Literal["discord", "slack"] = "discord"
    after: int = Field(300, ge=0, le=MONTH_SECONDS)
    language: Literal["en", "ja"] = "en"


class Link(Body):
    link: str = Field(max_length=600)


@router.get("/server")
async def about(request: Request) -> dict[str, Any]:
    site = site_of(request)
    reachable = site.public_url or not site.loopback_only
    return {
        "address": site.house.address if reachable else None,
        "password": site.password is not None,
        "webhook_origins": sorted(site.house.webhook_origins),
    }


@router.post("/qr")
def qr_code(body: Link) -> Response:
    """A link comes in the body, since it may carry a token."""
    code = segno.make_qr(body.link.encode("utf-8", "replace"), error="l")
    return Response(code.svg_data_uri(light="#fff", omitsize=True), media_type="text/plain")


@router.post("/tables", status_code=201)
async def create(request: Request, body: NewTable) -> dict[str, Any]:
    _check_password(request, body.password)
    start = (body.game, len(body.seats), body.options, body.record, body.at)
    history = await asyncio.to_thread(opening, *start, trusted=client_of(request) == LOCAL)
    seated, tokens = seats.fill(body.seats, body.names)
    host, invitation = next(filter(None, tokens), seats.new_token()), seats.new_token()
    table = new_table(
        history,
        seated,
        creator=client_of(request),
        host_hash=seats.hashed(host),
        invitation_hash=seats.hashed(invitation),
        hints=body.hints,
        clock=Clock(body.clock) if body.clock else None,
    )
    await hall_of(request).lay(table)
    return {"id": table.id, "tokens": tokens, "host": host, "invitation": invitation}


@router.post("/tables/{table_id}/rematch")
async def rematch(request: Request, table_id: str) -> Response:
    hall, token = hall_of(request), token_of(request)
    room = await hall.fresh_room(table_id)
    await hall.rematch(room, token, client_of(request))
    return reply(room.whole(token))


@router.post("/tables/{table_id}/notices")
async def notices(request: Request, table_id: str, body: Notices) -> Response:
    hook = None
    if body.url is not None:
        hook = Webhook(body.url.strip(), body.form, body.after, body.language)
        webhooks.check(hook.url, site_of(request).house.webhook_origins)
    return await command(request, table_id, commands.set_webhook, hook)


@router.post("/tables/{table_id}/close")
async def close(request: Request, table_id: str) -> Response:
    return await command(request, table_id, commands.close)


@router.delete("/tables/{table_id}")
async def delete(request: Request, table_id: str) -> dict[str, str]:
    await (await hall_of(request).room(table_id)).delete(token_of(request))
    return {"deleted": table_id}


def _check_password(request: Request, given: str | None) -> None:
    if (password := site_of(request).password) is None:
        return
    if given is None:
        raise NotAllowed("password-needed")
    guesses: Meter = request.app.state.guesses
    guesses.check(client_of(request), 1)
    if not seats.same(seats.hashed(password), seats.hashed(given)):
        guesses.charge(client_of(request))
        raise NotAllowed("password-wrong")
