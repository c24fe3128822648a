"""The Python of the site's worker, called as the page calls it."""

import json
import random

import pytest

from insuto.service import Environment
from insuto.site.worker import FILE, Worker
from tests.site.support import FROZEN_BACKUP
from tests.support.running import SETTING_OUT


def new_worker():
    return Worker(Environment(random.Random(0), lambda: 1000.0))


def call(worker, name, *arguments, file=None, language="en", **more):
    request = {"call": name, "arguments": arguments, "language": language, **more}
    return json.loads(worker.call(json.dumps(request), file))


class Page:
    """Keeps one table, and stores each change unless it is told that storing failed."""

    def __init__(self, seats=("human",) * 3):
        self.worker = new_worker()
        answer = call(
            self.worker, "create", {"game": "tokaido", "seats": seats, "record": SETTING_OUT}
        )
        self.id, self.tokens = answer["reply"]["id"], answer["reply"]["tokens"]
        [self.table] = answer["changed"]

    def call(self, name, *arguments, keep=True, **more):
        stored = self.table["stored"]
        answer = call(self.worker, name, *arguments, table=self.id, stored=stored, **more)
        if keep and answer["changed"]:
            [self.table] = answer["changed"]
        return answer

    def move(self, seat, move, version=0, **more):
        request = {"id": f"{seat} {move}".replace(" ", "-"), "version": version, "move": move}
        return self.call("move", self.tokens[seat], request, **more)

    def version(self):
        return self.call("whole_state", None)["reply"]["version"]


def test_a_move_returns_the_table_to_store_and_an_update_for_each_valid_token():
    page = Page()
    answer = page.move(0, "go 4", subscribers=[page.tokens[1], None, "no such token"])
    [[next_player, spectator, stranger]] = answer["updates"]
    assert "go 6" in next_player["moves"]
    assert (spectator["version"], spectator["moves"], stranger) == (1, [], None)
    assert page.table["summary"]["actor"] == 1
    assert page.call("whole_state", None)["changed"] == []


def test_a_new_worker_goes_on_from_what_was_stored_and_does_not_repeat_a_move():
    page = Page()
    page.move(0, "go 4")
    page.worker = new_worker()
    again = page.move(0, "go 4")
    assert (again["reply"]["version"], again["changed"]) == (1, [])
    assert page.move(1, "go 6", version=1)["reply"]["version"] == 2


def test_a_move_that_was_not_stored_is_forgotten():
    page = Page()
    assert page.move(0, "go 4", keep=False)["changed"]
    assert page.version() == 0
    assert page.move(0, "go 7")["reply"]["version"] == 1


def test_a_refusal_has_its_rule_and_language_and_changes_nothing():
    page = Page()
    english, japanese = (page.move(0, "go 15", language=each) for each in ("en", "ja"))
    assert (english["status"], english["refusal"]["rule"]) == (422, "TK-22")
    assert not japanese["refusal"]["message"].isascii()
    assert (english["changed"], english["updates"], page.version()) == ([], [], 0)


@pytest.mark.parametrize("failures", [0, 2])
def test_the_bots_move_until_a_person_is_to_move(failures):
    page = Page(["bot:normal", "bot:easy", "human"])
    for _ in range(20):
        if page.table["bot_to_move"]:
            assert page.call("bot_move", failures)["changed"]
    assert page.table["summary"]["actor"] == 2
    assert page.call("bot_move", 0)["changed"] == []
    notes = [note["key"] for note in page.call("whole_state", None)["reply"]["notes"]]
    assert ("bot-replaced" in notes) == bool(failures)


def test_a_hint_is_legal_and_is_noted_in_the_stored_table():
    page = Page()
    best = page.call("hint", page.tokens[0])["reply"]["hints"][0]["move"]
    page.worker = new_worker()
    now = page.call("whole_state", page.tokens[0])["reply"]
    assert best in now["moves"]
    assert [note["key"] for note in now["notes"]] == ["hint-used"]


def test_a_stored_table_that_is_damaged_or_is_another_is_refused():
    page = Page()
    whole = page.table["stored"]
    for table_id, stored in ((page.id, whole[:-9]), (page.id, "[]"), ("another", whole)):
        answer = call(page.worker, "describe", table=table_id, stored=stored)
        assert (answer["status"], answer["refusal"]["error"]) == (503, "table-unreadable")
    assert page.version() == 0


def test_a_file_takes_the_place_of_its_mark():
    worker, record = new_worker(), SETTING_OUT.encode()
    assert call(worker, "game_of_record", FILE, file=record)["reply"] == "tokaido"
    assert call(worker, "replay", FILE, file=record)["reply"]["frames"][-1]["actor"] == 0
    assert call(worker, "replay", FILE, file=b"")["refusal"]["error"] == "file-empty"


def test_the_tables_of_the_first_backup_format_open_with_their_keys():
    tables = json.loads(FROZEN_BACKUP.read_bytes())["tables"]
    assert len({table["game"] for table in tables}) == 4
    for table in tables:
        at = {"table": table["id"], "stored": table["stored"]}
        now = call(new_worker(), "whole_state", table["keys"]["tokens"][0], **at)["reply"]
        assert (now["game"], now["actor"], now["over"]) == (table["game"], 0, False)
        assert now["version"] and now["moves"]
