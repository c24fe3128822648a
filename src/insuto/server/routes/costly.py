"""How a route hands on work that takes more than a few milliseconds. Each way is metered."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import TypeVar

from fastapi import Request, Response

from insuto.server.auth import client_of, manager_of, rate_limits_of
from insuto.server.encoding import encoded_result, plain_and_compressed
from insuto.server.limits import RateLimiter
from insuto.server.middleware import give_up_place
from insuto.server.routes.replies import JSON
from insuto.server.work.jobs import Jobs

Result = TypeVar("Result")

MAX_FIXED_REPLIES = 256
_fixed_replies: dict[Hashable, tuple[bytes, bytes]] = {}


async def think(
    request: Request, work: Callable[..., Result], *arguments: object, in_play: bool = False
) -> Result:
    """Run a picklable function in a worker process, out of the caller's bot time."""
    return await _in_worker(
        request, manager_of(request).pool.time, work, *arguments, in_play=in_play
    )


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
    return Response(await in_thread(request, encoded_result, work, *arguments), media_type=JSON)


async def fixed_reply(
    request: Request, work: Callable[..., object], *arguments: Hashable, picklable: bool = True
) -> Response:
    """`reply_from_thread`, for a result that never changes and so is worked out only once.

    A busy server has a worker do that, since a thread would take half of the event loop's time.
    """
    limits, key = rate_limits_of(request), (work, arguments)
    limits.work.check(client_of(request))
    if (bodies := _fixed_replies.get(key)) is None:
        run = in_worker if picklable and limits.traffic.busy else in_thread
        bodies = _fixed_replies[key] = await run(request, plain_and_compressed, work, *arguments)
        if len(_fixed_replies) > MAX_FIXED_REPLIES:
            del _fixed_replies[next(iter(_fixed_replies))]
    headers = {"vary": "Accept-Encoding"}
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(bodies[1], headers=headers | {"content-encoding": "gzip"}, media_type=JSON)
    return Response(bodies[0], headers=headers, media_type=JSON)


async def _in_worker(
    request: Request,
    meter: RateLimiter,
    work: Callable[..., Result],
    *arguments: object,
    in_play: bool = False,
) -> Result:
    give_up_place(request.scope)  # The caller's moves need not wait for this.
    client = client_of(request)
    return await _jobs(request).in_worker(client, meter, work, *arguments, in_play=in_play)


def _jobs(request: Request) -> Jobs:
    jobs: Jobs = request.app.state.jobs
    return jobs
