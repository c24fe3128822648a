"""The order in which clients' work is taken."""

import asyncio
from types import SimpleNamespace

import pytest

from insuto.server.config import ServerConfig
from insuto.server.limits import Limits, RateLimits
from insuto.server.middleware import RequestGuard
from insuto.server.work.queues import FairQueue
from insuto.server.work.stopping import Stopping


def test_clients_take_turns_however_much_one_has_queued():
    queue, order = FairQueue(1), []

    async def work(client):
        async with queue.place(client):
            order.append(client)
            await asyncio.sleep(0)

    async def all_at_once():
        await asyncio.gather(*map(work, "aaaaabbc"))

    asyncio.run(all_at_once())
    assert "".join(order) == "abcabaaa"


def test_one_client_leaves_half_of_the_places_to_others():
    queue, inside = FairQueue(4), []

    async def work(client):
        async with queue.place(client):
            inside.append(client)
            await asyncio.Event().wait()

    async def all_at_once():
        tasks = [asyncio.create_task(work(client)) for client in "aaaaab"]
        await asyncio.sleep(0)
        assert (inside, any(task.done() for task in tasks)) == (["a", "a", "b"], False)

    asyncio.run(all_at_once())


def served(callers, limits, reply=b"", body=b""):
    """Each caller and the status that it got, in order, for requests that arrive together."""
    config, order = ServerConfig(Limits(limits)), []

    async def app(scope, receive, send):
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body", "body": reply})

    guard = RequestGuard(app, config, RateLimits(config.limits), Stopping())

    async def call(caller):
        async def receive():
            return {"type": "http.request", "body": body}

        async def send(message):
            if "status" in message:
                order.append((caller, message["status"]))

        scope = {"type": "http", "path": "/api/replays", "headers": [(b"host", b"localhost")]}
        owner = SimpleNamespace(state=SimpleNamespace(config=config))
        await guard(scope | {"client": (f"203.0.113.{caller}", 1), "app": owner}, receive, send)

    async def in_waves():
        for wave in callers:
            await asyncio.gather(*map(call, wave))

    asyncio.run(in_waves())
    return order


def test_a_request_runs_after_only_a_few_of_another_clients_hundred():
    assert served([[1] * 100 + [2]], {}).index((2, 200)) == 4


@pytest.mark.parametrize("part", ["body", "reply"])
def test_a_long_body_or_reply_counts_as_many_requests(part):
    waves, limits = [[1], [1]], {"requests-per-minute": 10}
    assert served(waves, limits, **{part: b" " * 99_000}) == [(1, 200), (1, 200)]
    assert served(waves, limits, **{part: b" " * 1_000_000}) == [(1, 200), (1, 429)]
