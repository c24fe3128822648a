"""The pages round the board, tried with Tokaido."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.player import MARKUP
from tests.browser.support.tokaido import log, space, walk
from tests.support.running import SETTING_OUT, Server, eventually

TWO_TAPS = "el => [1, 2].map(() => el.dispatchEvent(new MouseEvent('click', {bubbles: true})))"


def test_the_language_follows_the_browser_until_it_is_switched(visit, backend):
    player = visit("phone", "ja")
    player.page.goto(backend.address)
    expect(player.page.get_by_role("heading", name="東海道")).to_be_visible()
    expect(player.page.locator("html")).to_have_attribute("lang", "ja")
    player.button("English").tap()
    player.page.reload()
    expect(player.page.get_by_role("heading", name="Tokaido")).to_be_visible()


def test_the_home_page_lists_a_table_in_progress_and_names_stay_text(visit, backend):
    player = visit()
    player.fill_form("tokaido", ["human", "bot:easy"], [MARKUP, "さくら"])
    table_id = player.start()
    expect(player.page.locator("h1")).to_contain_text("You pick a traveller")
    expect(player.page.locator(".player").first).to_contain_text(MARKUP)
    player.page.get_by_role("link", name="Home").click()
    listed = player.page.get_by_role("region", name="Your turn").get_by_role("link")
    expect(listed).to_contain_text(f"{MARKUP} to move")
    listed.click()
    assert (player.wait(), player.page.url.endswith(table_id)) == ("choose", True)

    stranger = visit()
    stranger.page.goto(backend.address)
    expect(stranger.page.get_by_role("heading", name="Tokaido")).to_be_visible()
    expect(stranger.page.get_by_text(MARKUP)).to_have_count(0)


@pytest.mark.sampled
def test_a_shared_screen_is_covered_before_each_players_secret(visit, backend):
    table = backend.table(["human", "human"], names=["Left", "Right"])
    tiles = [[tile["id"] for tile in table.look(seat)["view"]["tiles"]] for seat in (0, 1)]
    player = visit("phone")
    player.sit(table)
    for seat, name in enumerate(["Left", "Right"]):
        expect(player.page.get_by_role("heading", name=f"For {name} only")).to_be_visible()
        expect(player.page.locator(".card")).to_have_count(0)
        player.page.locator(".cover button").tap()
        expect(player.page.locator(".card")).to_have_count(2)
        words = player.page.locator("body").inner_text().lower().replace("-", "")
        assert all(tile in words for tile in tiles[seat])
        assert not any(tile in words for tile in tiles[1 - seat])
        player.page.locator(".card").first.tap()
        player.confirm()
    expect(player.page.locator(".space.open").first).to_be_visible()
    assert not any(token in player.page.url for token in table.tokens)


@pytest.mark.sampled
def test_undo_takes_back_a_move_and_the_bots_replies(visit, backend):
    table = backend.table(["human", "bot:easy", "bot:easy"])
    before = table.waiting()
    player = visit()
    player.sit(table)
    expect(player.button("Undo")).to_be_disabled()
    player.page.locator(".card").first.click()
    player.confirm()
    expect(player.page.locator(".space.open").first).to_be_visible()
    player.button("Undo").click()
    expect(player.page.locator(".card.open")).to_have_count(2)
    assert table.look(0)["view"] == before["view"]


def test_people_at_one_screen_must_agree_to_undo_a_draw(visit, backend):
    player = visit()
    player.sit(backend.table(["human"] * 3, initiation=True))
    player.wait()
    walk(player, 5)
    for answer in ("No, play on", "Yes, take it back"):
        expect(log(player)).to_contain_text("soaks")
        player.button("Undo").click()
        player.button(answer).click()
        expect(player.page.locator("dialog")).to_have_count(0)
    expect(log(player)).not_to_contain_text("soaks")


def test_a_secret_is_covered_while_the_others_are_asked_about_an_undo(visit, backend):
    player = visit()
    player.sit(backend.table(["human"] * 3, initiation=True))
    player.wait()
    walk(player, 14)
    player.page.locator(".cover button").click()
    expect(player.page.locator(".card")).to_have_count(5)
    player.button("Undo").click()
    expect(player.button("No, play on")).to_be_visible()
    expect(player.page.locator(".card")).to_have_count(0)


def test_a_reveal_whose_warning_was_not_seen_is_asked_about(visit, backend):
    table = backend.create(seats=["human"] * 3, record=SETTING_OUT)
    player = visit(careful=True)
    player.sit(table, 0)
    player.wait()
    for answer, stop in (("Never mind", 5), ("Make the move", 1)):
        space(player, stop).evaluate(TWO_TAPS)  # Both come before the warning can.
        expect(player.page.locator("dialog")).to_contain_text("reveals something")
        assert table.look()["version"] == 0
        player.button(answer).click()
        expect(player.page.locator("dialog")).to_have_count(0)
    assert eventually(lambda: table.look()["version"]) == 1


def test_a_seat_is_handed_to_a_bot_and_taken_back(visit, backend):
    table = backend.create(seats=["human"] * 3, record=SETTING_OUT)
    player = visit()
    player.sit(table, 0)
    player.wait()
    player.button("Table").click()
    row = player.page.locator("dialog li").first
    for name in ("Change…", "Hand to a bot"):
        row.get_by_role("button", name=name).click()
    player.button("Close").click()
    expect(log(player)).to_contain_text("Bot 1 walks")
    player.button("Take it back").click()
    expect(player.button("Take it back")).to_have_count(0)
    assert table.look()["seats"][0]["bot"] is None


def test_a_table_is_closed_and_its_rematch_is_played_and_deleted(visit, backend):
    player = visit()
    player.fill_form("tokaido", ["human", "bot:easy"])
    table = backend.existing_table(player.start())
    player.wait()
    for name in ("Table", "Settings", "Close the table…", "End the game now", "Rematch"):
        player.button(name).click()
    player.page.wait_for_url(f"**/#/table/{eventually(lambda: table.look()['rematch'])}")
    rematch = player.page.url
    player.page.locator(".card.open").first.click()
    player.confirm()
    for name in ("Table", "Settings", "Delete the table…", "Delete it for good"):
        player.button(name).click()
    expect(player.page.locator(".games h2")).to_have_count(4)
    player.page.goto(rematch)
    expect(player.page.get_by_role("alert")).to_contain_text(re.compile("no such table|not saved"))


@pytest.mark.sampled
def test_a_finished_game_is_stepped_through_downloaded_and_opened_again(visit, backend, tmp_path):
    table = backend.table(["bot:easy"] * 3, names=["壱", "弐", "参"])
    scores = [str(score) for score in sorted(table.play()["scores"], reverse=True)]
    player = visit()
    page = player.page
    player.sit(table)
    with page.expect_download() as download:
        player.button("Download record").click()
    download.value.save_as(tmp_path / "game.insuto")

    page.get_by_role("link", name="Step through").click()
    expect(page.locator("h1")).to_contain_text("壱 picks a traveller")
    player.button("One move on").click()
    expect(page.locator("h1")).to_contain_text("弐 picks a traveller")

    page.goto(backend.address)
    page.get_by_label("Open a record").set_input_files(tmp_path / "game.insuto")
    page.wait_for_url("**/#/replay")
    page.reload()
    player.button("To the end").click()
    expect(page.locator("tfoot td")).to_have_text(scores)
    player.button("One move back").click()
    expect(page.locator("tfoot")).to_have_count(0)


def test_a_broken_record_is_explained(visit, backend, tmp_path):
    (tmp_path / "bad.insuto").write_text("game: tokaido\nplayers: 2\n\n1 go 3\n")
    player = visit()
    player.page.goto(backend.address)
    player.page.get_by_label("Open a record").set_input_files(tmp_path / "bad.insuto")
    expect(player.page.get_by_role("alert")).to_have_text(re.compile(r"line 4: .*\(TK-11\)"))


@pytest.mark.needs_server("The site has no connection to lose.")
def test_a_move_made_while_the_server_is_down_goes_through_when_it_is_back(visit, tmp_path):
    with Server(tmp_path / "insuto.sqlite3") as server:
        table = server.table(["human"] * 3, initiation=True)
        player = visit(at=server)
        player.sit(table)
        player.wait()
        walk(player, 4)
        player.wait()
        server.kill()
        expect(player.page.get_by_role("alert")).to_contain_text("connection is lost")
        space(player, 7).click()
        space(player, 7).click()
        expect(log(player)).not_to_contain_text("farm")
        server.start()
        expect(log(player)).to_contain_text("works on the farm")
        expect(player.page.get_by_role("alert")).to_have_count(0)
        assert table.look()["version"] == 2
