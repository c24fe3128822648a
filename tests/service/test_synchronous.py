"""The service with no server round it."""

import json
import pickle

import pytest

import insuto
from insuto.kernel.records.replay import replay
from insuto.service import MemoryStore, teaching
from insuto.service.errors import refusal, status_of
from insuto.storage import maintenance
from tests.support.running import SETTING_OUT
from tests.support.service import play, seeded_service

PEOPLE = {"game": "tokaido", "seats": ["human"] * 3, "record": SETTING_OUT}
BOT_FIRST = PEOPLE | {"seats": ["bot:normal", "human", "human"]}
FIRST_MOVE = {"id": "a", "version": 0, "move": "go 4"}


@pytest.fixture(params=["memory", "database"])
def store(request, tmp_path):
    if request.param == "memory":
        yield MemoryStore()
    else:
        with maintenance.opened(str(tmp_path / "insuto.sqlite3"), create=True) as database:
            yield database


@pytest.fixture
def service(store):
    return seeded_service(store=store)


def refused(call, *arguments):
    with pytest.raises(insuto.Problem) as raised:
        call(*arguments)
    return status_of(raised.value), refusal(raised.value, "en")["error"]


def test_a_seed_makes_a_table_repeat_exactly_and_another_seed_does_not():
    def everything(seed):
        store = MemoryStore()
        service = seeded_service(seed, store)
        created = service.create({"game": "tokaido", "seats": ["human", "bot:easy", "bot:random"]})
        service.chat(created["id"], created["host"], {"text": "Hello"})
        end = play(service, created)
        assert end["over"]
        return created, end["log"], store.export(created["id"])

    first = everything(1)
    assert first == everything(1)
    assert all(one != other for one, other in zip(first, everything(2), strict=True))


def test_a_move_sent_again_is_made_once_and_its_id_serves_no_other(service):
    table_id, tokens, *_ = service.create(PEOPLE).values()
    assert "events" in service.move(table_id, tokens[0], FIRST_MOVE)
    assert service.undo(table_id, tokens[0], {"version": 1})["version"] == 2
    again = service.move(table_id, tokens[0], FIRST_MOVE | {"version": 2})
    assert (again["version"], "log" in again) == (2, True)
    other = FIRST_MOVE | {"version": 2, "move": "go 5"}
    assert refused(service.move, table_id, tokens[0], other) == (409, "id-reused")


def test_a_refusal_has_its_status_and_changes_nothing(service):
    table_id, tokens, *_ = service.create(PEOPLE).values()
    statuses = [
        refused(service.move, table_id, "wrong", FIRST_MOVE)[0],
        refused(service.move, table_id, tokens[1], FIRST_MOVE)[0],
        refused(service.move, "0" * 16, tokens[0], FIRST_MOVE)[0],
        refused(service.move, table_id, tokens[0], FIRST_MOVE | {"version": 1})[0],
        refused(service.move, table_id, tokens[0], FIRST_MOVE | {"move": "go 15"})[0],
        refused(service.create, PEOPLE | {"game": "chess"})[0],
        refused(teaching.review_part, b"", 0, 20),
    ]
    assert statuses == [401, 403, 404, 409, 422, 400, (400, "malformed")]
    assert service.summary(table_id, None)["revision"] == 0


def test_a_change_is_announced_only_once_it_is_stored(store):
    heard = []

    def on_change(updates):
        heard.append((store.load(updates.table.id).version, updates.to(None)["version"]))

    service = seeded_service(store=store, on_change=on_change)
    play(service, service.create(BOT_FIRST), moves=2)
    assert heard == [(1, 1), (2, 2)]


def test_a_bots_turn_runs_anywhere_and_counts_once(service):
    table_id = service.create(BOT_FIRST)["id"]
    turn = service.bot_turn(table_id)
    move = pickle.loads(pickle.dumps(turn)).choose(seconds=1)
    service.finish_bot_turn(turn, move)
    service.finish_bot_turn(turn, move)
    assert service.summary(table_id, None)["version"] == 1


def test_a_bot_that_keeps_failing_is_replaced_and_the_table_is_told(service):
    table_id = service.create(BOT_FIRST)["id"]
    turns = [service.bot_turn(table_id, failures) for failures in range(4)]
    assert [turn.level for turn in turns] == ["normal", "normal", "easy", "random"]
    service.finish_bot_turn(turns[3], turns[3].choose(seconds=1))
    (note,) = service.whole_state(table_id, None)["notes"]
    assert (note["key"], note["values"]) == ("bot-replaced", {"seat": 0, "level": "random"})


def test_a_hint_for_a_position_that_has_passed_is_withheld(service):
    table_id, tokens, *_ = service.create(PEOPLE).values()
    job = service.hint(table_id, tokens[0])
    service.move(table_id, tokens[0], FIRST_MOVE)
    assert refused(service.finish_hint, job, tokens[0], []) == (409, "stale-version")


def test_friends_join_hand_over_undo_close_and_play_again(service):
    created = service.create(PEOPLE | {"seats": ["human", "human", "open"], "clock": 1})
    table_id, host, second = created["id"], created["host"], created["tokens"][1]
    invitation = service.reissue_invitation(table_id, host)
    service.join(table_id, {**invitation, "seat": 2, "name": "Cy"})
    third = service.reissue_link(table_id, host, 2)["token"]
    guest = service.hand_over(table_id, third, 2, {"to": "friend"})["token"]
    assert service.summary(table_id, guest)["guest"]
    assert not service.take_back(table_id, third, 2)["seats"][2]["lent"]
    service.let_bot_move(table_id, second, {"version": 0})
    assert service.bot_turn(table_id).level == "normal"
    assert service.pause(table_id, second, {"paused": True})["clock"]["paused"]

    assert service.warning(table_id, host, {"version": 0, "move": "go 5"}) == {"warning": "reveal"}
    service.move(table_id, host, FIRST_MOVE | {"move": "go 5"})
    assert service.undo(table_id, host, {"version": 1})["undo_request"]["waiting"] == [1, 2]
    agreed = {"version": 1, "agree": True}
    answers = [service.answer_undo(table_id, token, agreed) for token in (second, third)]
    assert [answer["version"] for answer in answers] == [1, 2]

    assert refused(service.rematch, table_id, host) == (409, "rematch-too-soon")
    assert json.loads(json.dumps(service.close(table_id, host)))["over"]
    assert replay(service.record(table_id, None).encode()).names == ["", "", "Cy"]
    rematch = service.rematch(table_id, second)["rematch"]
    assert service.rematch(table_id, host)["rematch"] == rematch
    assert service.summary(rematch, third)["seat"] == 2
    assert service.delete(table_id, host) == {"deleted": table_id}
    assert refused(service.summary, table_id, None) == (404, "unknown-table")
