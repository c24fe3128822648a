"""The routes about the server itself: its health, its address and its description."""

from __future__ import annotations

from fastapi import APIRouter, Request, Response

from insuto.server.auth import (
    config_of,
    manager_of,
)
from insuto.server.routes.costly import fixed_reply
from insuto.server.types import Health, ServerInfo

router = APIRouter(prefix="/api")


@router.get("/health")
async def health(request: Request) -> Health:
    """It is refused with 503 while the database refuses writes."""
    await manager_of(request).check_writable()
    return {"status": "ok"}


@router.get("/openapi.json", include_in_schema=False)
async def description(request: Request) -> Response:
    return await fixed_reply(request, request.app.openapi, picklable=False)


@router.get("/server")
async def server_info(request: Request) -> ServerInfo:
    config = config_of(request)
    reachable = config.public_url or not config.loopback_only
    return {
        "address": config.address if reachable else None,
        "password": config.password is not None,
        "webhook_origins": sorted(config.webhook_origins),
    }
