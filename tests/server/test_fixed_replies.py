"""Where a reply that never changes is worked out."""

import asyncio
import os
from types import SimpleNamespace

import pytest
from fastapi import Request

from insuto.server.config import ServerConfig
from insuto.server.limits import RateLimits
from insuto.server.middleware import PLACE
from insuto.server.routes import costly
from insuto.server.work.jobs import Jobs
from insuto.server.work.stopping import Stopping


@pytest.mark.parametrize("busy", [False, True])
def test_a_busy_server_has_a_worker_work_it_out_and_then_keeps_it(monkeypatch, busy):
    monkeypatch.setattr(costly, "_fixed_replies", {})
    config = ServerConfig()
    limits = RateLimits(config.limits)
    limits.traffic = SimpleNamespace(busy=busy)

    async def asked_twice():
        jobs = Jobs(config.limits, Stopping(), limits.traffic)
        app = SimpleNamespace(state=SimpleNamespace(config=config, rate_limits=limits, jobs=jobs))
        scope = {"type": "http", "headers": [], "client": ("127.0.0.1", 1), "app": app}
        request = Request(scope | {PLACE: SimpleNamespace(close=lambda: None)})
        try:
            first = await costly.fixed_reply(request, os.getpid)
        finally:
            jobs.stop()
        app.state.jobs = None
        return first.body, (await costly.fixed_reply(request, os.getpid)).body

    first, second = asyncio.run(asked_twice())
    assert (int(first) != os.getpid(), second) == (busy, first)
