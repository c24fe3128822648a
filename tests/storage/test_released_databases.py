"""What earlier versions saved, frozen by scripts/freeze_database.py, must still open."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import insuto
from insuto.kernel.records.replay import replay
from insuto.storage import maintenance, migrate
from insuto.tables import commands
from tests.support.tables import RNG

FIXTURES = sorted((Path(__file__).parent.parent / "fixtures").glob("schema-*"))
DATABASES = sorted(path.parent for path in FIXTURES[0].parent.glob("*/insuto.sqlite3"))
DIE_IN_THE_MIGRATION = """
import os, sys
import sqlalchemy as sa
from insuto.storage.database import open_database

@sa.event.listens_for(sa.Engine, "after_cursor_execute")
def die(connection, cursor, statement, *_):
    if statement.startswith("ALTER TABLE moves"):
        os._exit(9)

open_database(sys.argv[1])
"""


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        return list(db.iterdump())


def test_todays_schema_is_frozen():
    assert f"schema-{migrate.head()}" in [folder.name for folder in FIXTURES]


@pytest.mark.parametrize("folder", DATABASES, ids=lambda folder: folder.name)
def test_a_frozen_database_opens_and_its_games_go_on(folder, tmp_path):
    path = str(shutil.copy(folder / "insuto.sqlite3", tmp_path))
    frozen = json.loads((folder / "tables.json").read_text(encoding="utf-8"))
    assert [isinstance(result, bool) for _, result in maintenance.check(path)] == [True] * len(
        frozen
    )
    assert Path(path).read_bytes() == (folder / "insuto.sqlite3").read_bytes()
    with maintenance.opened(path) as store:
        for then in frozen:
            table = store.load(then["id"])
            assert table.history.entries, "its log still leads to its snapshot"
            state = table.state
            assert (table.actor, state.scores()) == (then["actor"], then["scores"])
            assert (table.seats[2].name, table.caller(then["tokens"][0]).host) == ("右", True)
            if not table.over:
                token, move = then["tokens"][then["actor"]], state.text(state.legal_moves()[0])
                moved = commands.move(table, token, then["version"], move, RNG)
                assert moved.version == then["version"] + 1


@pytest.mark.parametrize("game", insuto.game_ids())
def test_a_frozen_record_replays_to_the_scores_that_it_claims(game):
    content = (FIXTURES[-1] / f"{game}.insuto").read_bytes()
    assert b"\nscores: " in content
    assert replay(content).history.state.actor == insuto.OVER


def test_an_interrupted_migration_changes_nothing_and_was_backed_up_first(tmp_path):
    path = shutil.copy(FIXTURES[0] / "insuto.sqlite3", tmp_path)
    before = contents(path)
    assert subprocess.call([sys.executable, "-c", DIE_IN_THE_MIGRATION, path]) == 9
    assert contents(path) == contents(f"{path}.schema-0001.backup") == before
    with maintenance.opened(path) as store:
        assert len(store.listing()) == 4
    assert contents(path) != before
