"""The route that turns a table's turn notices on or off."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response

from insuto.server.auth import (
    config_of,
)
from insuto.server.live import webhooks
from insuto.server.routes.replies import TABLE_PREFIX, actions, perform
from insuto.server.types import NoticesRequest
from insuto.tables.notices import Webhook
from insuto.tables.types import WholeState

router = APIRouter(prefix=TABLE_PREFIX)


@router.post("/notices", response_model=WholeState)
async def notices(request: Request, table_id: str, body: NoticesRequest) -> Response:
    hook = None
    if body["url"] is not None:
        form, language = body.get("form", "discord"), body.get("language", "en")
        hook = Webhook(body["url"].strip(), form, body.get("after", 300), language)
        webhooks.check(hook.url, config_of(request).webhook_origins)
    return await perform(request, table_id, actions(request).set_webhook(hook))
