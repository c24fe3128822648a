"""The server takes over from Python's collector, and so must leave no cycle behind."""

import asyncio
import gc
import sys
import weakref

import pytest

from insuto.server import garbage_collection
from tests.support.socket_protocol import open_socket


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
        async with garbage_collection.collecting(lambda: 0):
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
        async with garbage_collection.collecting(lambda: 0):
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


def test_a_heap_that_grows_with_more_sockets_and_tables_is_not_walked(monkeypatch):
    server = {"blocks": 1000, "load": 0}
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: server["blocks"])

    async def serve():
        async with garbage_collection.collecting(lambda: server["load"]):
            held = Cycle()
            cycle = weakref.ref(held)
            await some_rounds()
            del held
            for load, blocks in ((100, 9000), (10, 2000), (100, 17_999)):
                server.update(load=load, blocks=blocks)
                await some_rounds()
                assert cycle()
            server["blocks"] = 18_000
            await some_rounds()
            assert not cycle()

    asyncio.run(serve())


def test_a_closed_socket_is_freed_with_no_collection():
    async def serve():
        protocol, _ = await open_socket()
        parsing = weakref.ref(protocol.conn)
        protocol.connection_lost(None)
        await some_rounds()
        del protocol
        assert not parsing()

    gc.disable()
    try:
        asyncio.run(serve())
    finally:
        gc.enable()
