import sqlite3
from contextlib import ExitStack, closing
from dataclasses import replace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

import insuto
from insuto.kernel.history import History
from insuto.kernel.records.replay import replay
from insuto.service.errors import Outdated, Unavailable
from insuto.service.store import Change, SentMove
from insuto.storage import schema
from insuto.storage.database import open_database
from insuto.storage.store import DatabaseStore
from insuto.storage.writing import ChangeRows
from insuto.tables import payloads, undo
from insuto.tables.table import new_table
from tests.support.tables import RNG, seats_of


@pytest.fixture
def path(tmp_path):
    return tmp_path / "100% 新しい?" / "insuto.sqlite3"


@pytest.fixture
def store(path):
    engine = open_database(str(path))
    yield DatabaseStore(engine)
    engine.dispose()


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


def stored(store, before, table):
    table = table.next_revision(before, 0)
    store.write(Change(before, table))
    return table


def played(store, moves, table=None):
    if table is None:
        table = new_table(
            History(insuto.game("tokaido").start(3)), seats_of(["human"] * 3)[0], RNG, 0
        )
        store.write(Change(None, table))
    for _ in range(moves):
        if not table.over:
            table = stored(store, table, table.after(table.state.legal_moves()[0], RNG))
    return table


def test_the_migrations_build_todays_schema(store):
    with store.engine.connect() as db:
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []


def test_every_connection_waits_for_the_disk(store):
    with ExitStack() as stack:  # More than the pool keeps, so some are its overflow.
        for db in [stack.enter_context(store.engine.connect()) for _ in range(10)]:
            assert db.exec_driver_sql("PRAGMA synchronous").scalar() == 2
            assert db.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


def test_a_table_loads_as_it_was_stored_undone_draws_included(store):
    table = played(store, 30)
    undone = undo.undone(table, table.actor)
    undone = replace(undone, undone_draws=(*undone.undone_draws, ("spring", "spring 2")))
    undone = stored(store, table, undone)
    loaded = store.load(table.id)
    assert (loaded.undone_draws, loaded.seats) == (undone.undone_draws, undone.seats)
    assert payloads.whole_state(loaded, 0, 0) == payloads.whole_state(undone, 0, 0)


def test_of_two_writers_only_the_first_wins(store):
    table = played(store, 5)
    winner = played(store, 1, table)
    with pytest.raises(Outdated):
        stored(store, table, table.after(table.state.legal_moves()[-1], RNG))
    assert store.load(table.id).state.dump() == winner.state.dump()


def test_a_log_that_no_longer_replays_goes_on_from_its_snapshot(store, path):
    table = played(store, 20)
    sql(path, "UPDATE moves SET text = 'go 54' WHERE number = 12")
    loaded = store.load(table.id)
    assert loaded.state.dump() == table.state.dump()
    assert replay(payloads.record_text(loaded, 0).encode()).unseen_at is not None

    played(store, 10, loaded)
    loaded = store.load(table.id)
    assert len(loaded.earlier) == len(table.history.entries)
    ended = played(store, 500, loaded)
    text = payloads.record_text(store.load(table.id), None)
    assert replay(text.encode()).history.state.scores() == ended.state.scores()


def test_a_damaged_snapshot_is_made_good_from_the_log(store, path):
    table = played(store, 20)
    sql(path, "UPDATE tables SET snapshot = json_set(snapshot, '$.state', json('{}'))")
    assert store.load(table.id).state.dump() == table.state.dump()


def test_one_bad_change_in_a_commit_fails_alone(store):
    def step(table, move=None):
        return Change(
            table, table.after(table.state.legal_moves()[0], RNG).next_revision(table, 0), move
        )

    first, stale, last = (played(store, 0) for _ in range(3))
    played(store, 2, stale)
    again = SentMove(0, "a", "")
    store.write(step(first, again))
    first = store.load(first.id)
    failures = store.write_all(list(map(ChangeRows, [step(first, again), step(stale), step(last)])))
    assert list(map(type, failures)) == [Unavailable, Outdated, type(None)]
    assert [store.load(table.id).version for table in (first, stale, last)] == [1, 2, 1]


@pytest.mark.parametrize("stale_at", [None, 0, 2])
def test_moves_at_several_tables_share_one_statement_unless_one_is_outdated(store, stale_at):
    tables = [played(store, 0) for _ in range(3)]
    versions, kinds = [1] * 3, [type(None)] * 3
    if stale_at is not None:
        played(store, 2, tables[stale_at])
        versions[stale_at], kinds[stale_at] = 2, Outdated
    moved = [t.after(t.state.legal_moves()[0], RNG).next_revision(t, 0) for t in tables]
    failures = store.write_all(list(map(ChangeRows, map(Change, tables, moved))))
    assert list(map(type, failures)) == kinds
    stored = [store.load(table.id) for table in tables]
    assert [(table.version, table.restored) for table in stored] == [(v, False) for v in versions]
    assert store.revisions([t.id for t in tables]) == {t.id: t.revision for t in stored}


def test_a_table_that_cannot_be_opened_says_so_and_harms_no_other(store, path):
    broken, sound = played(store, 2), played(store, 2)
    sql(path, f"UPDATE tables SET game = 'gone' WHERE id = '{broken.id}'")
    with pytest.raises(Unavailable, match="no game called “gone”"):
        store.load(broken.id)
    assert store.load(sound.id).version == 2


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("CREATE TABLE alembic_version AS SELECT '9999' AS version_num", "newer Insuto"),
        ("CREATE TABLE recipes (name)", "another program"),
    ],
)
def test_a_database_that_is_not_ours_is_refused_untouched(tmp_path, statement, cause):
    path = tmp_path / "other.db"
    sql(path, statement)
    before = path.read_bytes()
    with pytest.raises(insuto.Problem, match=cause):
        open_database(str(path))
    assert path.read_bytes() == before
