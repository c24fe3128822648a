"""Puts the routes, the guard and the browser table together."""

from __future__ import annotations

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from insuto.server import errors
from insuto.server.config import Site
from insuto.server.garbage_collection import collecting
from insuto.server.limits import Meter
from insuto.server.live.table_manager import Hall
from insuto.server.middleware import Guard
from insuto.server.routes import catalogue, moves, seats, tables, teaching, websocket
from insuto.storage.store import Store

STATIC = Path(__file__).parent.parent / "static"
FILE_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
"""Python asks the Windows registry, which may say `text/plain`. A browser then refuses the file."""


def create_app(store: Store, site: Site) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        hall = app.state.hall = Hall(store, site.house)
        try:
            async with collecting():
                yield
        finally:
            await hall.stop()

    # The generated documentation pages load scripts from other hosts, so they stay off.
    app = FastAPI(
        title="Insuto",
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        openapi_url="/api/openapi.json",
        telemetry={"tracing": False, "metrics": False, "logs": False},  # Requests hold secrets.
    )
    limits = site.house.limits
    app.state.site = site
    app.state.sockets = websocket.Sockets(limits)
    app.state.requests = Meter(limits, "requests-per-minute")
    app.state.talk = Meter(limits, "chat-per-minute")
    app.state.guesses = Meter(limits, "passwords-per-minute")
    app.add_middleware(Guard, site=site, requests=app.state.requests)
    errors.install(app)
    for module in (moves, seats, tables, catalogue, websocket, teaching):
        app.include_router(module.router)
    if STATIC.is_dir():
        for suffix, kind in FILE_TYPES.items():
            mimetypes.add_type(kind, suffix)
        # A table's replies are not compressed: their length would hint at a seat's secrets.
        app.mount("/", GZipMiddleware(StaticFiles(directory=STATIC, html=True), compresslevel=6))
    return app
