"""A table to and from a plain JSON value."""

import json
import shutil
from pathlib import Path

import pytest

import insuto
from insuto.service import MemoryStore, saving
from insuto.service.errors import Outdated, Unavailable
from insuto.service.store import Change
from insuto.storage import maintenance
from tests.support.service import play, seeded_service
from tests.support.tables import RNG

VERSION_1 = Path(__file__).parent.parent / "fixtures" / "snapshots-1"


def exported_after(moves, game="tokaido"):
    """A table's store, its tokens, and what JSON makes of it."""
    store = MemoryStore()
    service = seeded_service(store=store)
    created = service.create({"game": game, "seats": ["human"] * 3, "clock": 60})
    play(service, created, moves)
    last = service.whole_state(created["id"], None)
    service.undo(created["id"], created["tokens"][last["may_undo"][-1]], {"version": moves})
    service.chat(created["id"], created["host"], {"text": "右"})
    return store, created, json.loads(json.dumps(store.export(created["id"])))


@pytest.mark.parametrize("game", insuto.game_ids())
def test_a_table_comes_back_whole_with_the_ids_of_its_moves(game):
    store, created, exported = exported_after(12, game)
    other = MemoryStore()
    other.add(exported)
    assert other.export(created["id"]) == store.export(created["id"])
    here, there = (seeded_service(store=each) for each in (store, other))
    for token in (None, *created["tokens"]):
        assert there.whole_state(created["id"], token) == here.whole_state(created["id"], token)
    first = exported["sent_moves"][0]
    again = {"id": first["id"], "version": 0, "move": first["text"]}
    assert "log" in there.move(created["id"], created["tokens"][first["seat"]], again)


def test_the_memory_store_gives_each_change_once_and_refuses_an_outdated_one():
    store, created, _ = exported_after(6)
    table_id, service = created["id"], seeded_service(store=store)
    assert store.take_changes() == {table_id: store.export(table_id)}
    assert store.take_changes() == {}
    before = store.load(table_id)
    service.close(table_id, created["host"])
    with pytest.raises(Outdated):
        store.write(Change(before, None))
    service.delete(table_id, created["host"])
    assert store.take_changes() == {table_id: None}


def test_a_log_that_no_longer_replays_goes_on_from_the_snapshot():
    store, created, exported = exported_after(12)
    exported["table"]["moves"][-3]["text"] = "go 54"
    table = saving.load(exported["table"])
    assert table.state.dump() == store.load(created["id"]).state.dump()
    assert len(table.earlier) == len(exported["table"]["moves"])
    assert saving.load(saving.save(table)).earlier == table.earlier


@pytest.mark.parametrize("field", ["snapshot", "origin"])
def test_a_newer_releases_snapshot_is_refused_and_not_mended_as_damage(field):
    saved = exported_after(6)[2]["table"]
    saved[field] = saved["snapshot"] | {"version": 999}
    with pytest.raises(Unavailable) as raised:
        saving.load(saved)
    assert raised.value.values["cause"] == str(insuto.Problem("newer-snapshot", given="999"))


@pytest.mark.parametrize("value", [None, {}, {"table": {"id": "a"}}])
def test_a_value_that_is_no_table_is_refused(value):
    with pytest.raises(Unavailable) as raised:
        MemoryStore().add(value)
    assert raised.value.key == "table-unreadable"


def test_a_version_1_snapshot_or_origin_is_upgraded_and_its_log_still_replays(tmp_path, caplog):
    with maintenance.opened(shutil.copy(VERSION_1 / "insuto.sqlite3", tmp_path)) as store:
        frozen = [store.rows(listed["id"]).saved() for listed in store.listing()]
    assert {saved["game"] for saved in frozen} == set(insuto.game_ids())
    for saved in frozen:
        assert saved["snapshot"].get("version", 1) == 1
        table = saving.load(saved)
        assert len(table.history.entries) == len(saved["moves"])
        if not table.over:
            moved = table.after(table.state.legal_moves()[0], RNG)
            origin = {"origin": saved["snapshot"], "origin_at": len(saved["moves"])}
            loaded = saving.load(saving.save(moved) | origin)
            assert len(loaded.history.entries) == len(moved.history.entries) - len(saved["moves"])
            assert saving.save(loaded)["origin"] == table.state.snapshot()
    assert not [record for record in caplog.records if record.name == saving.__name__]
