"""The server takes over from Python's collector, and so must leave no cycle behind."""

import asyncio
import gc
import sys
import weakref

import pytest

from insuto.server import garbage_collection


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr(garbage_collection, "SECONDS_APART", 0)
    monkeypatch.setattr(garbage_collection, "ROUNDS_TO_A_WEIGHING", 2)


async def some_rounds():
    for _ in range(10):
        await asyncio.sleep(0)


def test_a_young_cycle_is_collected_in_the_next_round():
    async def serve():
        async with garbage_collection.collecting():
            knot = weakref.ref(Knot())
            assert knot()
            await some_rounds()
            assert not knot()

    asyncio.run(serve())
    assert gc.isenabled()


def test_an_old_cycle_is_collected_once_the_heap_has_doubled(monkeypatch):
    blocks = [1000]
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: blocks[0])

    async def serve():
        async with garbage_collection.collecting():
            held = Knot()
            knot = weakref.ref(held)
            await some_rounds()
            del held
            blocks[0] = 1999
            await some_rounds()
            assert knot()
            blocks[0] = 2000
            await some_rounds()
            assert not knot()

    asyncio.run(serve())
