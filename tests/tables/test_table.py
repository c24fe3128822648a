import pytest

import insuto
from insuto.kernel.history import History
from insuto.tables import commands, payloads, undo
from insuto.tables.clock import Clock
from insuto.tables.errors import Conflict
from insuto.tables.table import Table
from tests.support.tables import RNG, seats_of, tokaido_table

QUEUE = "queue 1, queue 2, queue 3"


def table_after(moves, kinds=("human",) * 3, **options):
    history = History(insuto.game("tokaido").start(len(kinds), **options))
    for text in moves.split(","):
        history.play(text)
    return Table("t", tuple(seats_of(kinds)[0]), history)


def after(table, moves):
    for text in moves.split(","):
        table = table.after(table.state.read(text), RNG)
    return table


def setting_out(kinds=("human",) * 3):
    return table_after(QUEUE, kinds, initiation=True)


def texts(table):
    return [entry.text for entry in table.history.entries]


def test_a_move_leaves_the_table_before_it_alone():
    table = setting_out()
    assert (after(table, "go 1").version, table.version, len(texts(table))) == (1, 0, 3)


def test_undo_is_free_until_something_is_revealed_or_another_seat_acts():
    assert undo.must_consent(after(setting_out(), "go 7"), 0) == []
    assert undo.must_consent(after(setting_out(), "go 5"), 0) == [1, 2]
    assert undo.must_consent(after(setting_out(), "go 7, go 4"), 0) == [1, 2]


def test_seeing_the_menu_counts_as_a_reveal_though_nothing_is_drawn():
    assert undo.must_consent(after(setting_out(), "go 14, eat nothing, go 14"), 1) == [0, 2]


def test_bots_always_consent():
    assert (
        undo.must_consent(after(setting_out(("human", "bot:easy", "bot:easy")), "go 5, go 4"), 0)
        == []
    )


def test_there_is_nothing_to_undo_before_a_first_choice():
    with pytest.raises(Conflict):
        undo.undone(setting_out(), 0)


def test_a_plainly_forced_move_is_made_for_its_owner_and_undo_passes_over_it():
    shopping = "go 1, souvenir sumie, souvenir ukiyoe, souvenir koma, buy sumie ukiyoe"
    start = table_after(f"{QUEUE}, {shopping}, go 12, go 11", initiation=True)
    table = after(start, "go 9")  # With one coin left, there is one gift to make.
    assert (texts(table)[-2:], table.version) == (["go 9", "donate 1"], 1)
    assert texts(undo.undone(table, 0)) == texts(start)


def test_an_undone_draw_comes_out_the_same():
    drawn = after(setting_out(), "go 1")
    for _ in range(3):
        undone = undo.undone(drawn, 0)
        assert (undone.state.dump(), undone.version) == (setting_out().state.dump(), 2)
        assert texts(after(undone, "go 8"))[-3:] == texts(drawn)[-3:]


def test_an_undone_draw_waits_for_whoever_draws_from_that_pile_next():
    drawn = after(setting_out(), "go 1")
    assert texts(after(undo.undone(drawn, 0), "go 5, go 7, go 1"))[-3:] == texts(drawn)[-3:]


@pytest.mark.parametrize("seat", [None, 1, 2])
def test_tables_that_differ_in_one_seats_secret_report_alike_to_the_rest(seat):
    def report(menu, seat):
        meals = ", ".join(f"meal {dish}" for dish in menu.split())
        table = table_after(f"{QUEUE}, go 14, {meals}", initiation=True)
        return payloads.whole_state(table, seat, 0), payloads.record_text(table, seat)

    menus = ("dango dango soba fugu", "udon unagi tofu tofu")
    assert report(menus[0], seat) == report(menus[1], seat)
    assert report(menus[0], 0) != report(menus[1], 0)


def test_a_record_shows_a_kept_tile_once_it_is_turned_up_but_never_the_other():
    deal = "traveller kinko, traveller satsuki, traveller umegae, traveller zenemon, keep kinko"
    table = table_after(deal, ("human", "human"))
    assert "kinko" not in payloads.record_text(table, 1)
    text = payloads.record_text(after(table, "keep umegae"), 1)
    assert "1 keep kinko" in text
    assert "satsuki" not in text


def test_the_clock_counts_a_turn_stands_still_in_a_pause_and_begins_again_for_the_next_seat():
    table, tokens = tokaido_table(clock=Clock(60))
    start = table.clock.since
    paused = commands.pause(table, tokens[1], True).next_revision(table, start + 10)
    assert paused.clock.left(start + 1000) == 50
    resumed = commands.pause(paused, tokens[2], False).next_revision(paused, start + 1000)
    assert [resumed.clock.left(start + later) for later in (1020, 1050, 2000)] == [30, 0, 0]
    moved = commands.move(resumed, tokens[0], 0, "go 4", RNG).next_revision(resumed, start + 2000)
    assert moved.clock.left(start + 2015) == 45


def test_chat_cannot_push_the_tables_own_log_out_of_sight():
    table, tokens = tokaido_table()
    table = table.with_note("link-reissued", seat=1)
    for number in range(250):
        table = commands.chat(table, tokens[0], str(number), "la")
    assert [note.number for note in table.notes] == [0, *range(51, 251)]


def test_a_note_has_the_time_of_the_revision_that_added_it():
    table, tokens = tokaido_table()
    for now in (10, 20):
        table = commands.chat(table, tokens[0], str(now), "la").next_revision(table, now)
    assert [note.time for note in table.notes] == [10, 20]
