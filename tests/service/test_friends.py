"""Repeated requests, a table's name, hidden chat, the rematch's way back, and partial records."""

import json

import pytest

import insuto
from insuto.service import MemoryStore, saving, teaching
from insuto.tables.errors import Conflict, NotAllowed, UnknownToken
from insuto.tables.seats import Seat, distinct_name
from tests.support.running import SETTING_OUT
from tests.support.service import play, seeded_service

TABLE = {"game": "tokaido", "seats": ["human", "open", "open"], "record": SETTING_OUT}
KEY, OTHER_KEY = {"retry_key": "k" * 20}, {"retry_key": "o" * 20}


def chat_of(state):
    return [note["values"]["text"] for note in state["notes"] if note["key"] == "chat"]


def test_a_repeated_request_makes_one_table_and_any_other_makes_its_own():
    service = seeded_service()
    created = service.create(TABLE | KEY)
    service.chat(created["id"], created["host"], {"text": "Hello"})
    assert service.create(TABLE | KEY) == created
    assert chat_of(service.whole_state(created["id"], None)) == ["Hello"]
    others = [TABLE | OTHER_KEY, TABLE | KEY | {"clock": 60}, TABLE, TABLE]
    made = [created, *map(service.create, others)]
    assert len({each[name] for each in made for name in ("id", "host", "invitation")}) == 15


def test_a_repeated_join_gets_its_first_seat_whichever_it_asks_for():
    service = seeded_service()
    table_id, _, host, invitation = service.create(TABLE).values()
    request = {"invitation": invitation, "seat": 1, **KEY}
    joined = service.join(table_id, request)
    with pytest.raises(Conflict):
        service.join(table_id, request | OTHER_KEY)
    service.reissue_invitation(table_id, host)
    assert (
        service.join(table_id, request) == service.join(table_id, request | {"seat": 2}) == joined
    )
    now = service.summary(table_id, joined["token"])
    assert (now["seat"], [seat["free"] for seat in now["seats"]]) == (1, [False, False, True])


def test_a_repeated_request_for_a_link_gets_the_same_one_even_with_the_token_that_it_voided():
    service = seeded_service()
    table_id, _, host, _ = service.create(TABLE).values()
    for ask in (
        lambda: service.reissue_invitation(table_id, host, KEY),
        lambda: service.hand_over(table_id, host, 0, {"to": "friend", **KEY}),
        lambda: service.reissue_link(table_id, host, 0, KEY),
    ):
        reply = ask()
        assert ask() == reply
    now = service.summary(table_id, reply["token"])
    assert (now["host"], now["revision"]) == (True, 3)
    for token, key in ((host, OTHER_KEY), (None, KEY), ("wrong", KEY)):
        with pytest.raises(UnknownToken):
            service.reissue_link(table_id, token, 0, key)


def test_hidden_chat_never_reaches_a_spectator_even_once_the_chat_is_shown_again():
    heard = []
    service = seeded_service(on_change=lambda updates: heard.extend(chat_of(updates.to(None))))
    table_id, tokens, host, _ = service.create(TABLE | {"seats": ["human"] * 3}).values()
    with pytest.raises(NotAllowed):
        service.change_settings(table_id, tokens[1], {"chat_hidden": True})
    for hidden, text in ((True, "secret"), (False, "open")):
        service.change_settings(table_id, host, {"chat_hidden": hidden})
        service.chat(table_id, tokens[1], {"text": text})
        assert "secret" not in json.dumps(service.whole_state(table_id, None))
    assert heard == chat_of(service.whole_state(table_id, None)) == ["open"]
    assert chat_of(service.whole_state(table_id, tokens[2])) == ["secret", "open"]


def test_a_rematch_is_found_from_either_table_and_keeps_the_name_and_the_hidden_chat():
    store = MemoryStore()
    service = seeded_service(store=store)
    table_id, _, host, _ = service.create(
        TABLE | {"name": " 金曜\n会 ", "chat_hidden": True}
    ).values()
    service.close(table_id, host)
    service.rematch(table_id, host)
    rematch = service.summary(table_id, None)["rematch"]
    assert service.summary(rematch, None)["follows"] == table_id
    loaded = saving.load(json.loads(json.dumps(saving.save(store.load(rematch)))))
    assert (loaded.follows, loaded.name, loaded.public_chat_from) == (table_id, "金曜 会", None)
    assert service.change_settings(rematch, host, {"name": ""})["name"] == ""
    with pytest.raises(insuto.Problem, match="40 characters"):
        service.change_settings(rematch, host, {"name": "x" * 41})


def test_names_that_look_alike_get_their_seats_numbers():
    seats = [Seat(name) for name in ("Ken", "ＫＥＮ", "Kent", "", "")]
    assert [distinct_name(seats, n) for n in range(5)] == ["Ken (1)", "ＫＥＮ (2)", "Kent", "", ""]


@pytest.mark.parametrize(
    ("game", "players"), [("tokaido", 2), ("tokaido", 3), ("tokaido", 5), ("viticulture", 3)]
)
def test_a_record_downloaded_in_mid_game_opens_at_its_position_as_a_spectator_saw_it(game, players):
    service = seeded_service()
    created = service.create({"game": game, "seats": ["human"] * players})
    now = play(service, created, moves=60)
    for token in (None, created["tokens"][1]):
        text = service.record(created["id"], token)
        opened = teaching.replay(text.encode())
        assert ("?" in text, opened["unseen_at"], opened["record"]) == (True, None, None)
        assert opened["frames"][-1]["view"] == now["view"]


def test_a_partial_record_that_no_guess_fits_stops_at_that_line():
    service = seeded_service()
    created = service.create({"game": "tokaido", "seats": ["human"] * 3})
    now = play(service, created, moves=30)
    text = service.record(created["id"], None) + "1 go 1\n"
    opened = teaching.replay(text.encode())
    assert (opened["unseen_at"], opened["frames"][-1]["view"]) == (text.count("\n"), now["view"])
