"""Puts the routes, the middleware and the page's files together."""

from __future__ import annotations

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI

from insuto.server import errors, openapi
from insuto.server.config import ServerConfig
from insuto.server.garbage_collection import collecting
from insuto.server.limits import RateLimits
from insuto.server.live.table_manager import TableManager
from insuto.server.middleware import RequestGuard
from insuto.server.page_files import PageFiles
from insuto.server.routes import (
    catalogue,
    chat,
    clock,
    hints,
    lessons,
    moves,
    notices,
    qr_code,
    replays,
    score_sheets,
    seats,
    server_info,
    tables,
    websocket,
)
from insuto.server.warming_up import warm_up
from insuto.server.work.jobs import Jobs
from insuto.server.work.stopping import Stopping
from insuto.storage.store import DatabaseStore

ROUTES = (
    *(moves, tables, seats, chat, clock, hints, notices),
    *(catalogue, lessons, replays, score_sheets, server_info, qr_code, websocket),
)
"""They are tried in this order, so the busiest comes first."""
STATIC = Path(__file__).parent.parent / "static"
FILE_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
"""Python asks the Windows registry, which may say `text/plain`. A browser then refuses the file."""


def create_app(store: DatabaseStore, config: ServerConfig) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        limits: RateLimits = app.state.rate_limits
        manager = app.state.manager = TableManager(store, config)
        jobs = app.state.jobs = Jobs(config.limits, app.state.stopping, limits.traffic)

        def load() -> int:
            return manager.tables_in_memory + limits.sockets.total

        warming_up = asyncio.create_task(warm_up(load, manager.pool, jobs))
        try:
            await manager.start()
            async with collecting(load):
                yield
        finally:
            warming_up.cancel()
            await manager.stop()
            jobs.stop()

    # The generated documentation pages load scripts from other hosts, so they stay off.
    app = FastAPI(
        title="Insuto",
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        openapi_url=None,  # Our own route builds it off the event loop.
        telemetry={"tracing": False, "metrics": False, "logs": False},  # Requests hold secrets.
    )
    app.state.config = config
    app.state.rate_limits = RateLimits(config.limits)
    app.state.stopping = Stopping()
    app.add_middleware(
        RequestGuard, config=config, limits=app.state.rate_limits, stopping=app.state.stopping
    )
    errors.install(app)
    for module in ROUTES:  # `include_router` would build each again, during the first request.
        app.router.routes.extend(module.router.routes)
    openapi.install(app)
    if STATIC.is_dir():
        for suffix, kind in FILE_TYPES.items():
            mimetypes.add_type(kind, suffix)
        app.mount("/", PageFiles(directory=STATIC, html=True))
    return app
