"""A live table when the disk or a bot misbehaves."""

import asyncio
import json
import threading
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

import pytest

from insuto.server.config import ServerConfig
from insuto.server.limits import Limits
from insuto.server.live import async_store
from insuto.server.live.bot_pool import BotPool
from insuto.server.live.table_manager import TableManager
from insuto.service.errors import Outdated, Unavailable
from insuto.service.store import Change
from insuto.storage.database import open_database
from insuto.storage.store import DatabaseStore
from tests.support import bad_bots
from tests.support.tables import tokaido_table


@pytest.fixture
def store(tmp_path):
    return DatabaseStore(open_database(str(tmp_path / "insuto.sqlite3")))


def first_move(text):
    return {"id": "a", "version": 0, "move": text}


@asynccontextmanager
async def live_table(store, table, pool=None):
    manager = TableManager(store, ServerConfig(), pool)
    try:
        await manager.add(table)
        yield await manager.get(table.id)
    finally:
        await manager.stop()


def test_nobody_hears_of_a_move_until_its_commit_has_returned(store):
    committing, release = threading.Event(), threading.Event()
    commit = store.engine.dialect.do_commit

    def slow_commit(connection):
        if threading.current_thread().name.startswith("insuto-write"):
            committing.set()
            release.wait(60)
        commit(connection)

    async def play():
        table, tokens = tokaido_table()
        async with live_table(store, table) as live:
            with live.subscribe(None, after=0) as subscriber:
                store.engine.dialect.do_commit = slow_commit
                reply = asyncio.create_task(live.move(tokens[0], first_move("go 4")))
                assert await asyncio.to_thread(committing.wait, 60)
                stored = await asyncio.to_thread(store.load, table.id)
                seen = reply.done(), len(subscriber.waiting), live.table.version, stored.version
                release.set()
                assert seen == (False, 0, 0, 0)
                assert json.loads(await reply)["version"] == store.load(table.id).version == 1
                assert len(subscriber.waiting) == 1

    asyncio.run(play())


@pytest.mark.parametrize("landed", [False, True])
def test_a_move_whose_commit_went_unanswered_applies_once_when_sent_again(store, landed):
    def unanswered(changes):
        if landed:
            DatabaseStore.write_all(store, changes)
        return [Unavailable("not-stored")] * len(changes)

    def unreachable(*_):
        raise Unavailable("not-stored")

    async def play():
        table, tokens = tokaido_table()
        async with live_table(store, table) as live:
            with live.subscribe(None, after=0) as subscriber:
                store.write_all, store.move_text = unanswered, unreachable
                with pytest.raises(Unavailable):
                    await live.move(tokens[0], first_move("go 5"))
                assert (live.table.version, len(subscriber.waiting)) == (0, 0)
                del store.write_all, store.move_text
                reply = json.loads(await live.move(tokens[0], first_move("go 5")))
                stored = store.load(table.id)
                assert (reply["version"], stored.version, len(subscriber.waiting)) == (1, 1, 1)
                assert reply["view"] == json.loads(json.dumps(stored.state.view(0)))

    asyncio.run(play())


@pytest.mark.parametrize("fault", ["raises", "hangs", "dies", "cheats", "stumbles"])
def test_a_failing_bot_is_retried_and_then_easy_moves_for_it(store, tmp_path, fault):
    tries = tmp_path / "tries"

    async def play():
        limits = {"bot-timeout-seconds": 2.0} if fault == "hangs" else {}
        pool = BotPool(Limits(limits), partial(bad_bots.choose, fault, tries))
        table, _ = tokaido_table(["bot:normal", "human", "human"])
        async with live_table(store, table, pool) as live:
            with live.subscribe(None, after=0) as subscriber:
                return json.loads(await asyncio.wait_for(subscriber.next(), 120))

    step = asyncio.run(play())
    notes = [(note["key"], note["values"]) for note in step["notes"]]
    replaced = [("bot-replaced", {"seat": 0, "level": "easy"})]
    assert (step["version"], notes) == (1, [] if fault == "stumbles" else replaced)
    assert tries.read_text().split()[:2] == ["normal", "normal"]


def test_busy_tables_share_a_commit_and_a_lone_table_never_waits(store, monkeypatch):
    monkeypatch.setattr(async_store, "BATCH_SECONDS", 3600)
    gathered, commits = asyncio.Event(), []
    write_all = store.write_all

    def counted(changes):
        commits.append(len(changes))
        return write_all(changes)

    async def play():
        writer = async_store.AsyncStore(store)
        lone, _ = tokaido_table()
        chatty = lone.with_note("closed").next_revision(lone, 0)
        await writer.write(Change(None, lone))
        await writer.write(Change(lone, chatty))
        pass_a_turn = partial(asyncio.sleep, 0)
        monkeypatch.setattr(asyncio, "sleep", lambda _: gathered.wait())
        others = []
        for _ in range(3):
            others.append(asyncio.create_task(writer.write(Change(None, tokaido_table()[0]))))
            for _ in range(5):
                await pass_a_turn()
        gathered.set()
        await asyncio.gather(*others)
        writer.close()

    store.write_all = counted
    asyncio.run(asyncio.wait_for(play(), 60))
    assert commits == [1, 1, 3]


def test_changes_that_share_a_commit_are_answered_in_the_order_that_they_came(store):
    first, last = (replace(tokaido_table()[0], id=digit * 16) for digit in "f0")
    unstored = replace(first, id="8" * 16)
    answers = []

    async def play():
        writer = async_store.AsyncStore(store)

        async def write(change):
            try:
                await writer.write(change)
                answers.append((change.table_id, "stored"))
            except Outdated:
                answers.append((change.table_id, "outdated"))

        changes = Change(None, first), Change(unstored, None), Change(None, last)
        await asyncio.gather(*map(write, changes))
        writer.close()

    asyncio.run(play())
    assert answers == [(first.id, "stored"), (unstored.id, "outdated"), (last.id, "stored")]
