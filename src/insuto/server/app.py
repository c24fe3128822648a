"""Puts the routes, the guard and the browser table together."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from insuto.server import catalogue, live, play, refusals, teaching
from insuto.server.guard import Guard
from insuto.tables.hall import Hall
from insuto.tables.store import Store

STATIC = Path(__file__).parent.parent / "static"


def create_app(store: Store, loopback_only: bool = True) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        hall = app.state.hall = Hall(store)
        try:
            yield
        finally:
            hall.stop()

    # The generated documentation pages load scripts from other hosts, so they stay off.
    app = FastAPI(
        title="Insuto",
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        openapi_url="/api/openapi.json",
    )
    app.add_middleware(Guard, loopback_only=loopback_only)
    refusals.install(app)
    for module in (catalogue, play, live, teaching):
        app.include_router(module.router)
    if STATIC.is_dir():
        app.mount("/", StaticFiles(directory=STATIC, html=True))
    return app
