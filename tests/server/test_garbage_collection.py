"""The server takes over from Python's collector, and so must leave no cycle behind."""

import asyncio
import gc
import sys
import weakref

import pytest

from insuto.server import garbage_collection


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def short_rounds(monkeypatch):
    monkeypatch.setattr(garbage_collection, "INTERVAL_SECONDS", 0)
    monkeypatch.setattr(garbage_collection, "ROUNDS_PER_HEAP_CHECK", 2)


async def some_rounds():
    for _ in range(10):
        await asyncio.sleep(0)


def test_a_young_cycle_is_collected_in_the_next_round():
    async def serve():
        async with garbage_collection.collecting():
            cycle = weakref.ref(Cycle())
            assert cycle()
            await some_rounds()
            assert not cycle()

    asyncio.run(serve())
    assert gc.isenabled()


def test_an_old_cycle_is_collected_once_the_heap_has_doubled(monkeypatch):
    blocks = [1000]
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: blocks[0])

    async def serve():
        async with garbage_collection.collecting():
            held = Cycle()
            cycle = weakref.ref(held)
            await some_rounds()
            del held
            blocks[0] = 1999
            await some_rounds()
            assert cycle()
            blocks[0] = 2000
            await some_rounds()
            assert not cycle()

    asyncio.run(serve())
