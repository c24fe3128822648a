"""The order in which clients' work is taken."""

import asyncio
import os
import sys
from types import SimpleNamespace

import pytest

from insuto.server import middleware
from insuto.server.config import ServerConfig
from insuto.server.limits import BURST_WAIT_SECONDS, LOCAL, Limits, RateLimits
from insuto.server.middleware import RequestGuard
from insuto.server.work import traffic
from insuto.server.work.jobs import Jobs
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


def served(callers, limits, reply=b"", body=b"", busy=False):
    """Each caller and the status that it got, in order, for requests that arrive together."""
    config, order = ServerConfig(Limits(limits)), []

    async def app(scope, receive, send):
        await send({"type": "http.response.start", "status": 200})
        await send({"type": "http.response.body", "body": reply})

    counters = RateLimits(config.limits)
    counters.traffic = SimpleNamespace(busy=busy)
    guard = RequestGuard(app, config, counters, Stopping())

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


def test_a_server_is_busy_while_it_has_taken_a_hundred_moves_in_the_last_second(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(traffic, "time", clock)
    moves = traffic.Traffic()
    for _ in range(100):
        assert not moves.busy
        moves.count_move()
    assert moves.busy
    clock.monotonic = lambda: 1
    moves.count_move()
    assert not moves.busy


@pytest.mark.parametrize("busy", [False, True])
def test_only_a_busy_server_holds_back_a_burst_and_never_a_lone_request(monkeypatch, busy):
    waits = []

    async def sleep(seconds):
        waits.append(seconds)
        await asyncio.sleep(0)

    monkeypatch.setattr(middleware, "asyncio", SimpleNamespace(sleep=sleep))
    order = served([[1] * 20, [2]], {}, busy=busy)
    assert order == [(1, 200)] * 20 + [(2, 200)]
    assert (max(waits), waits[-1]) == (BURST_WAIT_SECONDS if busy else 0, 0)


def test_the_requests_of_a_burst_are_held_back_one_after_another(monkeypatch):
    waiting, at_once = [], []

    async def sleep(seconds):
        waiting.append(seconds)
        at_once.append(waiting.count(BURST_WAIT_SECONDS))
        await asyncio.sleep(0)
        waiting.remove(seconds)

    monkeypatch.setattr(middleware, "asyncio", SimpleNamespace(sleep=sleep))
    assert served([[1] * 20], {}, busy=True) == [(1, 200)] * 20
    assert max(at_once) == 1


@pytest.mark.parametrize(
    ("length", "limits", "counts_as"),
    [(100_000, {}, 1), (1_000_000, {}, 10), (0, {"requests-at-once": 1}, 1)],
)
def test_a_busy_server_spaces_out_a_client_by_length(monkeypatch, length, limits, counts_as):
    steps = []

    async def sleep(seconds):
        steps.extend([seconds] if seconds else [])
        await asyncio.sleep(0)
        steps.extend(["go"] if seconds else [])

    monkeypatch.setattr(middleware, "asyncio", SimpleNamespace(sleep=sleep))
    assert served([[1] * 3], limits, body=b" " * length, busy=True) == [(1, 200)] * 3
    assert steps == [counts_as * BURST_WAIT_SECONDS, "go"] * 3


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has this policy.")
def test_only_another_machines_job_on_a_busy_server_waits_for_an_idle_core():
    counters, moves = RateLimits(Limits()), SimpleNamespace(busy=False)

    async def policies():
        jobs, found = Jobs(Limits(), Stopping(), moves), []
        ask = counters.work, os.sched_getscheduler, 0
        try:
            for client, moves.busy in ((LOCAL, True), ("far", False), ("far", True)):
                found.append(await jobs.in_worker(client, *ask))
            found.append(await jobs.in_worker("far", *ask, in_play=True))
        finally:
            jobs.stop()
        return found

    usual = os.sched_getscheduler(0)
    assert asyncio.run(policies()) == [usual, usual, os.SCHED_IDLE, usual]
