"""Clocks leave out the time for which no server was running."""

import pytest

from insuto.service.store import Change
from insuto.storage import maintenance
from insuto.tables.clock import Clock
from tests.support.tables import tokaido_table


@pytest.fixture
def store(tmp_path):
    with maintenance.opened(str(tmp_path / "insuto.sqlite3"), create=True) as database:
        yield database


def added(store, now, clock):
    table, _ = tokaido_table(now=now, clock=clock)
    store.write(Change(None, table))
    return table.id


def test_a_silence_is_given_back_once_and_only_to_running_clocks(store):
    store.mark_running(1000, 0, 10)
    running, paused = added(store, 1000, Clock(60)), added(store, 1000, Clock(60, paused=True))
    untimed = added(store, 1000, None)
    for now in (1008, 1016):
        store.mark_running(now, 0, 10)
    just_begun = added(store, 1018, Clock(60))
    assert sorted(store.timed_tables()) == sorted([running, just_begun])
    for now in (5000, 5001):
        store.mark_running(now, 0, 10)
    tables = [store.load(each) for each in (running, just_begun, paused, untimed)]
    assert [table.clock.left(5004) for table in tables[:3]] == [40, 56, 60]
    assert [table.revision for table in tables] == [1, 1, 0, 0]


def test_a_server_that_had_no_clock_to_write_for_was_not_down(store):
    store.mark_running(1000, 0, 10)
    running = added(store, 5000, Clock(60))
    store.mark_running(5003, 4999, 10)
    assert store.load(running).clock.left(5003) == 57
