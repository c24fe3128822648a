"""A SQLite database's files, when they are copied, damaged or cannot be written."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from insuto import Problem
from insuto.server.live import async_store
from insuto.service.store import Change
from insuto.storage import maintenance
from tests.support.tables import tokaido_table


@pytest.fixture
def path(tmp_path):
    return tmp_path / "insuto.sqlite3"


@pytest.fixture
def store(path):
    with maintenance.opened(str(path), create=True) as opened:
        opened.write(Change(None, tokaido_table()[0]))
        yield opened


def test_a_backup_copied_over_a_killed_servers_file_is_refused_and_left_whole(store, path):
    backup, log = path.with_name("backup"), path.with_name("backup-wal")
    maintenance.backup(str(path), backup)
    saved = backup.read_bytes()
    store.write(Change(None, tokaido_table()[0]))
    shutil.copy(f"{path}-wal", log)
    with pytest.raises(Problem, match="backup-wal belongs to"), maintenance.opened(str(backup)):
        pass
    assert backup.read_bytes() == saved
    log.unlink()
    with maintenance.opened(str(backup)) as restored:
        assert len(restored.listing()) == 1


def test_a_corrupt_file_is_called_damaged_and_nobody_is_told_that_nothing_is_lost(store, path):
    with closing(sqlite3.connect(path)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'tables'").fetchone()
    store.engine.dispose()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    with pytest.raises(Problem) as to_a_player:
        store.listing()
    with pytest.raises(Problem) as to_the_operator, maintenance.opened(str(path)) as opened:
        opened.listing()
    assert to_a_player.value.key == "database-damaged"
    assert f"{path} is damaged" in str(to_the_operator.value)


def test_a_checkpoint_gives_way_to_a_reader(store, path):
    with closing(sqlite3.connect(path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM tables").fetchall()
        assert not store.checkpoint()
    assert store.checkpoint()
    assert Path(f"{path}-wal").stat().st_size == 0


def test_health_tries_a_real_write_when_nobody_is_playing(store, path, monkeypatch):
    monkeypatch.setattr(async_store, "TRIAL_SECONDS", -1)
    store.checkpoint()

    async def check():
        writer = async_store.AsyncStore(store)
        assert await writer.takes_writes()
        assert Path(f"{path}-wal").stat().st_size > 0
        away = path.rename(path.with_name("away"))
        assert not await writer.takes_writes()
        away.rename(path)
        assert await writer.takes_writes()
        writer.close()

    asyncio.run(check())
