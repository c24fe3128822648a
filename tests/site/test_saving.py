"""No move that was shown is lost, whatever becomes of the storage, the worker or another tab."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.site.support import (
    alert,
    go,
    make_move,
    new_tab,
    see,
    see_turn_of,
    select_move,
    start_tokaido,
    stored_walks,
)

STORAGE_REFUSED = "does not let the site save games"
WORKER_FAILED = "The rules stopped running"


@pytest.fixture
def player(visit):
    made = visit()
    made.context.add_init_script(path=Path(__file__).with_name("faults.js"))
    return made


def set_faults(player, **faults):
    player.page.evaluate("(wanted) => void Object.assign(faults, wanted)", faults)


def send_move(player, move, **faults):
    select_move(player, move)
    set_faults(player, **faults)
    player.tap(player.button("Confirm"))


def test_a_move_is_shown_only_once_it_is_stored(player):
    table_id = start_tokaido(player)
    assert player.page.evaluate("faults.persistenceAsked")

    send_move(player, "go 4", holdWrites=True)
    player.page.wait_for_function("() => faults.writeHeld")
    see(player.page.get_by_text("It is not made yet"))
    see_turn_of(player, 1)
    set_faults(player, holdWrites=False)
    see_turn_of(player, 2)
    walks = ["go 4"]

    for seat, next_seat, move, error, message in (
        (2, 3, "go 6", "QuotaExceededError", "storage is full"),
        (3, 1, "go 7", "SecurityError", STORAGE_REFUSED),
    ):
        send_move(player, move, writeError=error)
        see(alert(player, message))
        see_turn_of(player, seat)
        assert stored_walks(player, table_id) == walks
        set_faults(player, writeError=None)
        see_turn_of(player, next_seat)
        walks.append(move)
        assert stored_walks(player, table_id) == walks
        expect(player.page.get_by_role("alert")).to_have_count(0)


def test_with_no_storage_at_all_the_rules_open_and_a_new_game_says_why_it_cannot(player):
    player.context.add_init_script(
        "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }"
    )
    go(player, "rules/tokaido")
    see(player.page.locator("[data-entry]").first)
    go(player, "new/tokaido")
    player.tap(player.button("Start the game"))
    see(alert(player, STORAGE_REFUSED))


def test_a_worker_that_crashes_or_is_killed_is_replaced_and_the_move_is_made_once(player):
    page = player.page
    page.clock.install()
    table_id = start_tokaido(player)

    send_move(player, "go 4", holdMove=True)
    page.wait_for_function("() => !!faults.sendMove")
    page.workers[0].evaluate("() => void setTimeout(() => { throw new Error('Out of luck'); })")
    see(alert(player, WORKER_FAILED))
    see_turn_of(player, 2)

    send_move(player, "go 6", killOnMove=True)
    page.wait_for_function("() => !faults.killOnMove")
    page.clock.fast_forward("01:00")
    see(alert(player, WORKER_FAILED))
    see_turn_of(player, 3)

    assert stored_walks(player, table_id) == ["go 4", "go 6"]
    expect(page.get_by_role("alert")).to_have_count(0)
    *crash, silence = player.errors
    assert crash and all("Out of luck" in each for each in crash)
    assert silence == "The worker did not answer."
    player.errors.clear()


def test_two_tabs_that_move_at_once_leave_one_game_and_see_each_others_moves(player):
    table_id = start_tokaido(player)
    other = new_tab(player)
    go(other, f"table/{table_id}")

    send_move(other, "go 7", holdMove=True)  # It has read the table, and will write it too late.
    other.page.wait_for_function("() => !!faults.sendMove")
    make_move(player, "go 4")
    other.page.evaluate("faults.sendMove()")
    see(alert(other, "The table has moved on"))
    see_turn_of(other, 2)
    assert stored_walks(player, table_id) == ["go 4"]

    make_move(other, "go 6")
    see_turn_of(player, 3)
    make_move(player, "go 7")
    see_turn_of(other, 1)
    assert stored_walks(other, table_id) == ["go 4", "go 6", "go 7"]
    logs = [tab.page.get_by_role("region", name="Log") for tab in (player, other)]
    expect(logs[0]).to_have_text(logs[1].text_content())
