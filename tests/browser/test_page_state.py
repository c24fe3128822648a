"""Back, choices that carry over, files chosen again, and errors that clear."""

import re

import pytest
from playwright.sync_api import expect

import insuto
from tests.browser.support.device import Device
from tests.browser.support.layout import layout_faults
from tests.browser.support.teaching import card, go, next_step
from tests.support.running import SETTING_OUT

ROUND = SETTING_OUT + "1 go 4\n2 go 6\n3 go 7\n"


def test_back_closes_what_is_open_at_a_table_and_only_then_leaves(visit, backend):
    table = backend.table(["human"] * 3, initiation=True)
    player = visit("phone")
    page = player.page
    page.goto(player.address)
    player.sit(table)
    player.wait()
    dialog, chat = page.locator("dialog"), page.get_by_role("region", name="Chat")

    player.tap(player.button("Chat"))
    player.tap(player.button("Rules"))
    expect(dialog).to_be_visible()
    page.go_back()
    expect(dialog).to_have_count(0)
    expect(chat).to_be_visible()
    page.go_back()
    expect(chat).to_have_count(0)
    assert page.url.endswith(table.id)

    for _ in range(2):  # One that is closed by hand costs no press of Back.
        player.tap(player.button("Table"))
        expect(dialog).to_be_visible()
        page.keyboard.press("Escape")
        expect(dialog).to_have_count(0)
    page.evaluate("history.back()")
    expect(page.locator(".games")).to_be_visible()


def test_back_closes_a_hint_and_ends_a_look_at_the_last_moves(visit, backend):
    table = backend.create(seats=["human", "bot:easy", "bot:easy"], record=ROUND, hints=True)
    player = visit("phone")
    page = player.page
    player.sit(table)
    for button, opened in [("Step through the last moves", ".recap .done"), ("Hint", ".advice")]:
        player.tap(player.button(button))
        expect(page.locator(opened)).to_be_visible()
        page.go_back()
        expect(page.locator(opened)).to_have_count(0)
        expect(page.locator(".confirm")).to_be_visible()


def test_back_retraces_a_replays_steps_and_then_leaves(visit, backend):
    table = backend.create(seats=["bot:easy"] * 3, record=ROUND)
    table.play()
    player = visit("small")
    page, slider = player.page, player.page.get_by_role("slider")
    page.goto(player.address)
    go(player, f"replay/{table.id}")
    player.tap(player.button("One move on"))
    assert layout_faults(page, ".dock") == []
    slider.fill("20")
    player.tap(player.button("To the end"))
    expect(page.locator("tfoot")).to_be_visible()
    for frame in ("20", "1", "0"):
        page.go_back()
        expect(slider).to_have_value(frame)
    page.go_back()
    expect(page.locator(".games")).to_be_visible()


@pytest.mark.sampled
def test_home_says_who_a_table_waits_for_and_on_the_site_that_it_must_be_opened(visit, backend):
    on_site = isinstance(backend, Device)
    other = "bot:easy" if on_site else "human"
    table = backend.create(seats=["human", other, other], record=SETTING_OUT)
    player = visit()
    player.sit(table, 0)
    player.wait()
    go(player, "")
    expect(player.page.get_by_role("region", name="Your turn")).to_be_visible()
    assert table.move(table.waiting(), "go 7").status_code == 200
    player.page.reload()
    heading = "Open to go on" if on_site else "Waiting for others"
    expect(player.page.get_by_role("region", name=heading).get_by_role("link")).to_have_count(1)


def test_back_goes_one_step_back_in_a_lesson_and_a_quiz(visit):
    player = visit("phone")
    page = player.page
    go(player, "lesson/tokaido/basics/farm")
    card(player, "farm")
    next_step(player)
    card(player, "village")
    player.tap(player.button("Rules"))
    expect(page.locator("dialog")).to_be_visible()
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    card(player, "village")
    page.go_back()
    card(player, "farm")
    page.go_forward()
    card(player, "village")

    go(player, "quiz/tokaido")
    heading = page.locator("aside h2")
    expect(heading).to_contain_text("1 / ")
    player.tap(page.locator("aside button").first)
    player.tap(player.button("Next"))
    expect(heading).to_contain_text("2 / ")
    page.go_back()
    expect(heading).to_contain_text("1 / ")


@pytest.mark.needs_server("It reads the request that makes the table.")
def test_the_rules_and_map_of_the_learn_page_carry_into_the_aid_and_a_new_game(visit):
    player = visit()
    page = player.page
    go(player, "learn/age-of-steam")
    page.locator("main select").first.select_option("japanese-text")
    page.get_by_role("radio", name=re.compile("^Rust Belt")).check()
    go(player, "aid/age-of-steam")
    expect(page.locator(".sheet header")).to_contain_text("Rust Belt")
    expect(page.locator("main option[value=japanese-text]:checked")).to_have_count(1)

    go(player, "new/age-of-steam")
    expect(page.get_by_role("radio", name=re.compile("^Rust Belt"))).to_be_checked()
    with page.expect_response("**/api/tables") as made:
        player.start()
    wanted = {**insuto.game("age-of-steam").presets["japanese-text"], "map": "rust-belt"}
    assert made.value.request.post_data_json["options"] == wanted


def test_a_file_that_is_edited_and_chosen_again_is_read_again(visit, tmp_path):
    player = visit()
    page = player.page
    file = tmp_path / "mine.toml"
    file.write_bytes(insuto.game("age-of-steam").data_option.built_in["rust-belt"].read_bytes())
    go(player, "new/age-of-steam")
    page.locator("[name=data]").last.check()
    field = page.locator("input[type=file]")
    field.set_input_files(file)
    expect(player.button("Start the game")).to_be_enabled()
    expect(page.get_by_text("mine.toml")).to_be_visible()
    assert field.input_value() == ""  # Or a browser would say nothing of the second choice.

    file.write_text("not a map", encoding="utf-8")
    field.set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text("mine.toml")
    expect(player.button("Start the game")).to_be_disabled()


@pytest.mark.needs_server("The site reads and plays with no signal.")
def test_an_error_clears_when_the_signal_returns(visit):
    player = visit("phone")
    page = player.page
    error = page.get_by_text("cannot be reached")

    def without_signal(act):
        player.context.set_offline(True)
        act()
        expect(error).to_be_visible()
        player.context.set_offline(False)
        expect(error).to_have_count(0)

    go(player, "lesson/tokaido/basics/farm")
    card(player, "farm")
    without_signal(lambda: player.tap(player.button("Show me")))
    without_signal(lambda: next_step(player))
    card(player, "village")
    without_signal(lambda: page.evaluate("location.hash = '/'"))
    expect(page.locator(".games h2")).to_have_count(4)

    # A server that is down comes back with no word from the browser.
    page.route("**/api/**", lambda route: route.abort())
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/health")):
        page.evaluate("location.hash = '/new/tokaido'")
    expect(error).to_be_visible()
    page.unroute("**/api/**")
    expect(player.button("Start the game")).to_be_visible()


@pytest.mark.needs_server("The site reads and plays with no signal.")
def test_a_panel_that_failed_fills_in_when_the_signal_returns(visit, backend):
    player = visit("phone")
    page = player.page

    def opens_late(button, panel, content):
        expect(button).to_be_visible()
        page.route("**/api/**", lambda route: route.abort())
        with page.expect_event("requestfailed", lambda request: request.url.endswith("/health")):
            player.tap(button)
        expect(page.locator(panel)).to_contain_text("cannot be reached")
        page.unroute("**/api/**")
        expect(page.locator(panel).locator(content).first).to_be_visible()
        expect(page.get_by_text("cannot be reached")).to_have_count(0)
        page.go_back()
        expect(page.locator(panel)).to_have_count(0)

    player.sit(backend.create(seats=["human", "bot:easy", "bot:easy"], record=ROUND, hints=True))
    opens_late(player.button("Hint"), ".advice", "li")
    player.tap(player.button("Table"))
    opens_late(player.button("Share"), "dialog", "input")
    go(player, "learn/tokaido")
    opens_late(player.button("Hand out to the table"), "dialog", "input")
