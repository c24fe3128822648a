"""Several browsers at one table, tried with Tokaido."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.player import MARKUP
from tests.browser.support.tokaido import log, scroll_back, space, walk
from tests.support.running import SETTING_OUT, Server

pytestmark = pytest.mark.needs_server("Only a server joins several devices at one table.")


def link(player, label):
    return player.page.get_by_role("textbox", name=label).input_value()


def change_seat(player, seat, action):
    if not player.page.locator("dialog").count():
        player.tap(player.button("Table"))
    row = player.page.locator("dialog li").nth(seat)
    if not row.locator("[aria-expanded=true]").count():
        player.tap(row.get_by_role("button", name="Change…"))
    player.tap(row.get_by_role("button", name=action))


def seated(visit, server, **arrangements):
    """A table of three in which the first to move and the next each have a browser."""
    table = server.create(
        seats=["human"] * 3, record=SETTING_OUT, names=list("ABC"), **arrangements
    )
    players = visit(careful=True), visit("phone", careful=True)
    for seat, player in enumerate(players):
        player.sit(table, seat)
        expect(player.page.locator("h1")).to_contain_text("A picks" if seat else "You pick")
    return table, *players


def test_three_browsers_join_and_play_one_game_through_a_restart(visit, tmp_path, size):
    with Server(tmp_path / "insuto.sqlite3") as server:
        players = [visit(at=server), visit("phone", at=server), visit("phone", "ja", at=server)]
        host, friend, other = players
        host.fill_form("tokaido", ["human", "open", "open"], ["Host"])
        table = server.existing_table(host.start())
        invitation = link(host, "Invitation link")
        host.button("Close").click()
        for player, name in ((friend, MARKUP), (other, "さくら")):
            player.page.goto(invitation)
            player.page.get_by_role("textbox").fill(name)
            player.page.locator("form > button").tap()
            player.page.wait_for_url(f"**/#/table/{table.id}")
        assert [seat["name"] for seat in table.look()["seats"]] == ["Host", MARKUP, "さくら"]

        made = 0
        while not (now := table.look())["over"] and made < size(8, 1000):
            if made == 4:
                server.kill()
                for player in players:
                    expect(player.page.get_by_role("alert")).to_be_visible()
                server.start()
            mover = players[now["actor"]]
            mover.wait()
            moves = mover.page.locator("details:has(summary) .row button[aria-pressed]")
            mover.page.locator(".below details").evaluate("list => (list.open = true)")
            moves.first.click()
            mover.confirm()
            made += 1
        assert now["version"] == made
        for player in players:
            panel = player.page.get_by_role("region", name=re.compile("^(Log|ログ)$"))
            for unfold in panel.locator("[aria-expanded=false]").all():
                unfold.click()
            lines = panel.locator("li")
            scroll_back(lines, len(now["log"]))
            expect(lines).to_have_count(len(now["log"]))
            expect(player.page.get_by_role("alert")).to_have_count(0)
            assert player.fits_the_screen()


def test_chat_stays_text_and_the_title_says_whose_turn_it_is(visit, server):
    _, first, second = seated(visit, server)
    expect(first.page).to_have_title(re.compile("Your turn"))
    expect(second.page).to_have_title("Tokaido · Insuto")
    first.button("Chat").click()
    first.page.get_by_role("textbox").fill(MARKUP)
    first.page.keyboard.press("Enter")
    expect(second.page.get_by_role("status")).to_contain_text(MARKUP)
    second.button("Chat").tap()
    chat = second.page.get_by_role("region", name="Chat and table log")
    expect(chat).to_contain_text(MARKUP)
    expect(chat.locator("img")).to_have_count(0)

    second.page.evaluate("() => { window.tones = 0; OscillatorNode.prototype.start = () => tones++;"
                         "OscillatorNode.prototype.stop = () => {} }")  # fmt: skip
    space(first, 5).click()
    expect(first.page.locator(".warning")).to_contain_text("reveals something")
    space(first, 4).click()
    expect(first.page.locator(".warning")).to_contain_text("next player acts")
    first.confirm()
    expect(second.page).to_have_title(re.compile("Your turn"))
    assert second.page.evaluate("tones") == 2


def test_a_move_made_offline_is_pending_until_accepted_and_the_page_catches_up(visit, server):
    table, first, second = seated(visit, server)
    space(first, 4).click()
    expect(first.page.locator(".warning")).to_be_visible()
    for player in (first, second):
        player.context.set_offline(True)
        expect(player.page.get_by_role("alert")).to_contain_text("connection is lost")
    first.button("Confirm").click()
    expect(first.page.get_by_role("status")).to_contain_text("not made yet")
    expect(log(first)).not_to_contain_text("walks")
    first.context.set_offline(False)
    expect(log(first)).to_contain_text("walks")
    second.context.set_offline(False)
    expect(log(second)).to_contain_text("walks")
    assert table.look()["version"] == 1


def test_a_returning_player_is_told_what_they_missed(visit, server):
    table, _, second = seated(visit, server)
    second.page.get_by_role("link", name="Home").tap()
    expect(second.page.get_by_role("region", name="Waiting for others")).to_be_visible()
    table.move(table.waiting(), "go 7")
    second.page.clock.set_system_time("2100-01-01")
    second.page.reload()
    second.page.get_by_role("region", name="Your turn").get_by_role("link").tap()
    recap = second.page.get_by_role("group", name="The last moves")
    expect(second.button("Earlier")).to_be_enabled()  # The setting out had been seen.
    expect(recap.locator("li")).to_have_count(2)
    expect(recap).to_contain_text("works on the farm")
    second.button("Back to the game").tap()
    expect(second.button("Earlier")).to_have_count(0)


def test_a_reissued_link_unseats_the_old_device_and_seats_a_new_one(visit, server):
    _, host, lost = seated(visit, server)
    change_seat(host, 1, "Reissue the link")
    host.page.locator("dialog .primary").click()
    new_link = link(host, "New link for B")
    expect(lost.page.get_by_text("no longer valid")).to_be_visible()
    expect(lost.button("Undo")).to_have_count(0)
    lost.page.goto(new_link)
    expect(lost.button("Undo")).to_be_visible()

    change_seat(host, 0, "Reissue the link")  # One's own seat stays with the device that asks.
    host.page.locator("dialog .primary").click()
    expect(host.page.locator("dialog")).to_have_count(0)
    walk(host, 4)


def test_a_seat_is_handed_to_a_bot_and_taken_back_and_the_clock_lets_a_bot_in(visit, server):
    _, first, second = seated(visit, server, clock=1)
    change_seat(second, 1, "Hand to a bot")
    second.button("Close").tap()
    second.button("Take it back").tap()
    expect(second.button("Take it back")).to_have_count(0)
    expect(first.page.get_by_text("Time is up for A")).to_be_visible()
    expect(first.button("Let a bot move")).to_have_count(0)
    second.button("Let a bot move").tap()
    assert (second.wait(), second.fits_the_screen()) == ("choose", True)
    second.page.get_by_role("button", name="Pause the clock").tap()
    expect(first.page.get_by_text("The clock is paused")).to_be_visible()


def test_the_shared_screen_shows_no_hand_even_on_a_players_device(visit, server):
    table = server.table(["human", "human"])
    player = visit()
    player.sit(table, 0)
    expect(player.page.locator(".card")).to_have_count(2)
    for name in ("Table", "Devices"):
        player.button(name).click()
    player.page.get_by_role("link", name="Use this device as the shared screen").click()
    expect(player.button("Undo")).to_have_count(0)
    expect(log(player)).to_be_visible()
    words = player.page.locator("body").inner_text().lower().replace("-", "")
    assert not any(tile["id"] in words for tile in table.look(0)["view"]["tiles"])


def test_the_host_closes_everyone_follows_to_a_rematch_and_the_host_deletes_it(visit, server):
    table, host, friend = seated(visit, server)
    for name in ("Table", "Settings", "Close the table…", "End the game now"):
        host.button(name).click()
    review = friend.page.get_by_role("link", name="Review my game")
    expect(review).to_have_attribute("href", f"#/review/{table.id}/1")
    host.button("Rematch").click()
    friend.button("Go to the rematch").tap()
    friend.page.wait_for_url(f"**/#/table/{table.look()['rematch']}")
    expect(friend.button("Undo")).to_be_visible()
    for name in ("Table", "Settings", "Delete the table…", "Delete it for good"):
        host.button(name).click()
    expect(friend.page.get_by_role("alert")).to_contain_text("no such table")


def test_a_hint_gives_reasons_selects_its_move_and_is_told_to_the_table(visit, server):
    _, first, second = seated(visit, server)
    first.button("Hint").click()
    suggestion = first.page.locator(".advice li button").first
    expect(suggestion).to_contain_text(re.compile(r"\w+ \w+ \w+ \w+"))
    suggestion.click()
    expect(first.button("Confirm")).to_be_visible()
    expect(second.page.get_by_role("status")).to_contain_text("A asked for a hint")

    first.fill_form("tokaido", ["human", "bot:easy"])
    first.page.get_by_role("checkbox", name="Allow hints").uncheck()
    first.start()
    assert first.wait() == "choose"
    expect(first.button("Hint")).to_have_count(0)
