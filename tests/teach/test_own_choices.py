"""A review judges only the moves that the seat's player chose."""

import pytest

import insuto
from insuto.kernel.records import unchosen
from insuto.kernel.records.replay import replay
from insuto.service import saving, teaching
from insuto.service.store import MemoryStore
from insuto.teach import practice, review
from insuto.teach.lesson_file import lesson
from tests.support.running import SETTING_OUT
from tests.support.service import play, seeded_service
from tests.support.teaching import each_game, played, written

TOKAIDO = insuto.game("tokaido")
AGAINST_BOTS = {"game": "tokaido", "seats": ["human", "bot:random", "bot:random"]}
SET_OUT = len(replay(SETTING_OUT.encode()).history.entries)


def reviewed(record, seat=0):
    """The places of the seat's mistakes, and how many decisions were judged and left out."""
    parts = [review.review(record, seat, part, seconds=0) for part in range(review.PARTS)]
    mistakes = {decision["at"] for part in parts for decision in part["decisions"]}
    return mistakes, sum(p["judged"] for p in parts), sum(p["not_chosen"] for p in parts)


def without_comments(record):
    return b"\n".join(line for line in record.splitlines() if not line.startswith(b"#"))


def final_record(service, created):
    assert play(service, created)["over"]
    return service.record(created["id"], None).encode()


@each_game
def test_a_lessons_moves_are_marked_in_the_record_of_the_game_that_goes_on_from_it(game):
    step = list(lesson(game, "basics").steps.values())[-1]
    taught = teaching.step_record(game.id, "basics", step.id)
    service = seeded_service()
    seats = ["human"] + ["bot:easy"] * (step.setup.players - 1)
    created = service.create({"game": game.id, "seats": seats, "record": taught})
    service.close(created["id"], created["host"])
    marked = replay(service.record(created["id"], None).encode()).unchosen
    assert marked == set(range(len(replay(taught.encode()).history.entries)))


def test_after_a_lesson_only_the_later_moves_are_blamed():
    history, service = played(TOKAIDO, 0, ("random", "normal", "normal")), seeded_service()
    created = service.create(AGAINST_BOTS | {"record": written(history, 70).decode()})
    record = final_record(service, created)
    everything, all_judged, _ = reviewed(without_comments(record))
    mistakes, judged, left_out = reviewed(record)
    assert min(everything) < 70 <= min(mistakes)
    assert left_out > 0 and judged + left_out == all_judged
    assert {practice.confirmed(record, at) for at in everything if at < 70} == {None}
    assert reviewed(teaching.replay(record)["record"].encode())[0] == mistakes


def test_a_bots_moves_in_my_seat_are_not_mine_but_those_in_its_own_seat_are_its_own():
    store = MemoryStore()
    service = seeded_service(store=store)
    created = service.create(AGAINST_BOTS)
    table_id, token = created["id"], created["host"]
    play(service, created, 12)
    service.hand_over(table_id, token, 0, {"to": "bot:random"})
    first = len(store.load(table_id).history.entries)
    play(service, created, 30)
    service.take_back(table_id, token, 0)
    table = store.load(table_id)
    stood_in = {
        at
        for at, entry in enumerate(table.history.entries)
        if at >= first and entry.actor == 0 and not entry.forced
    }
    assert set(saving.load(saving.save(table)).stood_in) == stood_in
    record = final_record(service, created)
    assert replay(record).unchosen == stood_in
    assert reviewed(without_comments(record))[0] & stood_in
    assert not reviewed(record)[0] & stood_in
    assert reviewed(record, seat=1)[2] == 0


def test_a_bots_move_for_a_late_player_is_not_theirs_unless_it_is_undone_and_made_again():
    store = MemoryStore()
    service = seeded_service(store=store)
    created = service.create(AGAINST_BOTS | {"record": SETTING_OUT, "clock": 60})
    table_id, token = created["id"], created["host"]
    while service.whole_state(table_id, token)["clock"]["left"]:
        pass  # This service's clock moves on each time that it is read.
    service.let_bot_move(table_id, token, {"version": 0})
    turn = service.bot_turn(table_id)
    service.finish_bot_turn(turn, turn.choose(seconds=1))
    assert store.load(table_id).stood_in == (SET_OUT,)
    service.undo(table_id, token, {"version": 1})
    assert replay(final_record(service, created)).unchosen == set(range(SET_OUT))


def test_someone_who_takes_over_a_seat_does_not_answer_for_its_earlier_moves():
    service = seeded_service()
    created = service.create(AGAINST_BOTS)
    table_id = created["id"]
    play(service, created, 20)
    service.hand_over(table_id, created["host"], 1, {"to": "open"})
    joined = service.join(table_id, {"invitation": created["invitation"], "seat": 1})
    created["tokens"][1] = joined["token"]
    record = final_record(service, created)
    replayed = replay(record)
    assert {replayed.history.entries[at].actor for at in replayed.unchosen} == {1}
    assert min(reviewed(record, seat=1)[1:]) > 0


def test_a_move_with_no_other_open_is_not_judged_even_if_only_its_maker_knew_that():
    history = played(TOKAIDO, 0, ("random", "normal", "normal"))
    state, open_moves = history.origin.clone(), []
    for entry in history.entries:
        open_moves += [len(state.legal_moves())] * (entry.actor == 0)
        state.apply(entry.move)
    assert 1 in open_moves
    assert reviewed(written(history))[1] == sum(count > 1 for count in open_moves)


@pytest.mark.parametrize(
    ("line", "places"),
    [
        ("# not chosen by the players: 1, 3", {0, 2}),
        ("＃Not  chosen by the players：２-３、５\r", {1, 2}),
        ("# not chosen by the players: 0-2, 9-4, x", {0, 1}),
        ("# not chosen by the players: " + "1-999999999, " * 20_000, set(range(SET_OUT))),
        ("# chosen with care: 1-3", set()),
    ],
    ids=["written", "typed", "odd", "huge", "other"],
)
def test_the_comment_is_read_as_it_may_be_saved(line, places):
    assert replay(f"{SETTING_OUT}\n{line}\n".encode()).unchosen == places


def test_the_comment_counts_from_one_and_joins_neighbours():
    assert unchosen.comment([4, 0, 1, 2, 2]) == "# not chosen by the players: 1-3, 5"
    assert unchosen.comment([]) == ""
