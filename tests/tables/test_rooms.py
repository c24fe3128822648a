"""A live table when the disk or a bot misbehaves."""

import asyncio
import json
import threading
from contextlib import asynccontextmanager
from functools import partial

import pytest

from insuto.kernel.records.replay import replay
from insuto.server.limits import Limits
from insuto.server.live import async_store
from insuto.server.live.bot_pool import Thinker
from insuto.server.live.table_manager import Hall, House
from insuto.storage.changes import Change
from insuto.storage.database import open_database
from insuto.storage.store import Store
from insuto.tables import commands, seats
from insuto.tables.clock import Clock
from insuto.tables.errors import Unavailable
from insuto.tables.table import new_table
from tests.support import bad_bots
from tests.support.running import SETTING_OUT


@pytest.fixture
def store(tmp_path):
    return Store(open_database(str(tmp_path / "insuto.sqlite3")))


def setting_out(kinds=("human",) * 3, **arrangements):
    seated, tokens = seats.fill(kinds, None)
    return new_table(replay(SETTING_OUT.encode()).history, seated, **arrangements), tokens


@asynccontextmanager
async def room_of(store, table, thinker=None):
    hall = Hall(store, House(), thinker)
    try:
        await hall.lay(table)
        yield await hall.room(table.id)
    finally:
        await hall.stop()


def test_nobody_hears_of_a_move_until_its_commit_has_returned(store):
    committing, release = threading.Event(), threading.Event()
    commit = store.engine.dialect.do_commit

    def slow_commit(connection):
        if threading.current_thread().name.startswith("insuto-write"):
            committing.set()
            release.wait(60)
        commit(connection)

    async def play():
        table, tokens = setting_out()
        async with room_of(store, table) as room:
            with room.listening(None, after=0) as listener:
                store.engine.dialect.do_commit = slow_commit
                reply = asyncio.create_task(room.move(tokens[0], "a", 0, "go 4"))
                assert await asyncio.to_thread(committing.wait, 60)
                stored = await asyncio.to_thread(store.load, table.id)
                seen = reply.done(), len(listener.waiting), room.table.version, stored.version
                release.set()
                assert seen == (False, 0, 0, 0)
                assert json.loads(await reply)["version"] == store.load(table.id).version == 1
                assert len(listener.waiting) == 1

    asyncio.run(play())


@pytest.mark.parametrize("landed", [False, True])
def test_a_move_whose_commit_went_unanswered_applies_once_when_sent_again(store, landed):
    def unanswered(changes):
        if landed:
            Store.write_all(store, changes)
        return [Unavailable("not-stored")] * len(changes)

    def unreachable(*_):
        raise Unavailable("not-stored")

    async def play():
        table, tokens = setting_out()
        async with room_of(store, table) as room:
            with room.listening(None, after=0) as listener:
                store.write_all, store.commanded = unanswered, unreachable
                with pytest.raises(Unavailable):
                    await room.move(tokens[0], "a", 0, "go 5")
                assert (room.table.version, len(listener.waiting)) == (0, 0)
                del store.write_all, store.commanded
                reply = json.loads(await room.move(tokens[0], "a", 0, "go 5"))
                stored = store.load(table.id)
                assert (reply["version"], stored.version, len(listener.waiting)) == (1, 1, 1)
                assert reply["view"] == json.loads(json.dumps(stored.state.view(0)))

    asyncio.run(play())


@pytest.mark.parametrize("fault", ["raises", "hangs", "dies", "cheats", "stumbles"])
def test_a_failing_bot_is_retried_and_then_easy_moves_for_it(store, tmp_path, fault):
    tries = tmp_path / "tries"

    async def play():
        patience = {"bot-timeout-seconds": 2.0} if fault == "hangs" else {}
        thinker = Thinker(Limits(patience), partial(bad_bots.choose, fault, tries))
        table, _ = setting_out(["bot:normal", "human", "human"])
        async with room_of(store, table, thinker) as room:
            with room.listening(None, after=0) as listener:
                return json.loads(await asyncio.wait_for(listener.next(), 120))

    step = asyncio.run(play())
    notes = [(note["key"], note["values"]) for note in step["notes"]]
    replaced = [("bot-replaced", {"seat": 0, "level": "easy"})]
    assert (step["version"], notes) == (1, [] if fault == "stumbles" else replaced)
    assert tries.read_text().split()[:2] == ["normal", "normal"]


def test_the_clock_counts_a_turn_stands_still_in_a_pause_and_begins_again_for_the_next_seat():
    table, tokens = setting_out(clock=Clock(60))
    start = table.clock.since
    paused = commands.pause(table, tokens[1], True).following(table, start + 10)
    assert paused.clock.left(start + 1000) == 50
    resumed = commands.pause(paused, tokens[2], False).following(paused, start + 1000)
    assert [resumed.clock.left(start + later) for later in (1020, 1050, 2000)] == [30, 0, 0]
    moved = commands.move(resumed, tokens[0], 0, "go 4").following(resumed, start + 2000)
    assert moved.clock.left(start + 2015) == 45


def test_talk_cannot_push_the_tables_own_log_out_of_sight():
    table, tokens = setting_out()
    table = table.noted("link-reissued", seat=1)
    for number in range(250):
        table = commands.chat(table, tokens[0], str(number), "la")
    assert [note.number for note in table.notes] == [0, *range(51, 251)]


def test_busy_tables_share_a_commit_and_a_lone_table_never_waits(store, monkeypatch):
    monkeypatch.setattr(async_store, "GATHERING_SECONDS", 3600)
    gathered, commits = asyncio.Event(), []
    write_all = store.write_all

    def counted(changes):
        commits.append(len(changes))
        return write_all(changes)

    async def play():
        writer = async_store.Disk(store)
        lone, _ = setting_out()
        chatty = lone.noted("closed").following(lone, 0)
        await writer.write(Change(None, lone))
        await writer.write(Change(lone, chatty))
        pass_a_turn = partial(asyncio.sleep, 0)
        monkeypatch.setattr(asyncio, "sleep", lambda _: gathered.wait())
        others = []
        for _ in range(3):
            others.append(asyncio.create_task(writer.write(Change(None, setting_out()[0]))))
            for _ in range(5):
                await pass_a_turn()
        gathered.set()
        await asyncio.gather(*others)
        writer.close()

    store.write_all = counted
    asyncio.run(asyncio.wait_for(play(), 60))
    assert commits == [1, 1, 3]
