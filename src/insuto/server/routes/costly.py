"""How a route hands on work that takes more than a few milliseconds. Each way is metered."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import TypeVar

from fastapi import Request, Response

from insuto.server.auth import client_of, manager_of, rate_limits_of
from insuto.server.encoding import encode
from insuto.server.limits import RateLimiter
from insuto.server.middleware import give_up_place
from insuto.server.routes.replies import JSON
from insuto.server.work.jobs import Jobs

Result = TypeVar("Result")


async def think(request: Request, work: Callable[..., Result], *arguments: object) -> Result:
    """Run a picklable function in a worker process, out of the caller's bot time."""
    return await _in_worker(request, manager_of(request).pool.time, work, *arguments)


async def in_worker(request: Request, work: Callable[..., Result], *arguments: object) -> Result:
    """Run a picklable function in a worker process. This is for any input that could be costly."""
    return await _in_worker(request, rate_limits_of(request).work, work, *arguments)


async def in_thread(request: Request, work: Callable[..., Result], *arguments: object) -> Result:
    """Run a function in this process. No input may be able to make it long."""
    meter = rate_limits_of(request).work
    return await _jobs(request).in_thread(client_of(request), meter, work, *arguments)


async def reply_from_thread(
    request: Request, work: Callable[..., object], *arguments: object
) -> Response:
    """`in_thread`, with the result as a JSON reply."""
    return Response(await in_thread(request, lambda: encode(work(*arguments))), media_type=JSON)


async def fixed_reply(
    request: Request, work: Callable[..., object], *arguments: Hashable
) -> Response:
    """`reply_from_thread`, for a result that never changes and so is worked out only once."""
    return Response(await in_thread(request, _encoded_once, work, *arguments), media_type=JSON)


@lru_cache(maxsize=256)
def _encoded_once(work: Callable[..., object], *arguments: Hashable) -> str:
    return encode(work(*arguments))


async def _in_worker(
    request: Request, meter: RateLimiter, work: Callable[..., Result], *arguments: object
) -> Result:
    give_up_place(request.scope)  # The caller's moves need not wait for this.
    return await _jobs(request).in_worker(client_of(request), meter, work, *arguments)


def _jobs(request: Request) -> Jobs:
    jobs: Jobs = request.app.state.jobs
    return jobs
