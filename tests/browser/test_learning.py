"""The teaching pages as a learner uses them, with Tokaido for the game."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.teaching import card, go


def space(player, number):
    return player.page.locator(f"main [data-space='{number}']").first


@pytest.mark.sampled
def test_a_step_is_done_by_tapping_the_board_and_can_be_repeated_skipped_and_resumed(visit):
    player = visit("phone")
    page = player.page
    go(player, "lesson/tokaido/basics/farm")
    step = card(player, "farm")

    player.tap(space(player, 4))
    expect(page.locator(".confirm")).to_contain_text("only go forward")
    player.tap(player.button("See rule TK-21"))
    expect(page.locator("dialog .cited")).to_have_attribute("data-entry", "TK-21")
    page.keyboard.press("Escape")

    for target, outcome in ((8, "asks for something else"), (7, "Three more coins")):
        player.tap(space(player, target))
        player.tap(player.button("Confirm"))
        expect(page.get_by_text(outcome)).to_be_visible()
    player.tap(player.button("Again"))
    expect(step).to_contain_text("Walk to the farm")
    player.tap(player.button("Skip"))
    card(player, "village")

    go(player, "learn/tokaido")
    page.reload()
    player.tap(page.get_by_role("link", name="Go on where I left off"))
    card(player, "village")


def test_a_lesson_follows_the_preset_and_says_where_the_sources_differ(visit):
    player = visit()
    go(player, "lesson/tokaido/basics/morning")
    expect(card(player, "morning")).to_contain_text("That makes up for")
    go(player, "learn/tokaido")
    player.page.locator("main select").select_option("japanese-text")
    go(player, "lesson/tokaido/basics/morning")
    expect(card(player, "morning")).to_contain_text("leave in the order they came")
    expect(card(player, "morning")).to_contain_text("Versions differ")


@pytest.mark.sampled
def test_the_reference_is_searched_in_either_language_and_has_anchors(visit):
    player = visit(language="ja")
    page = player.page
    go(player, "rules/tokaido/TK-46")
    expect(page.locator(".cited")).to_be_in_viewport()
    for query, found in (("ＤＯＵＢＬＥ", "double"), ("だぶるます", "TK-24"), ("河豚", "fugu")):
        page.get_by_role("searchbox").fill(query)
        expect(page.locator(f"[data-entry='{found}']")).to_be_visible()
        expect(page.locator("[data-entry='TK-46']")).to_have_count(0)
    page.get_by_role("searchbox").fill("<b>x</b>")
    expect(page.get_by_role("status")).to_contain_text("<b>x</b>")


def test_a_space_explains_itself_and_is_not_played(visit, backend):
    table = backend.table(["human", "bot:easy", "bot:easy"], initiation=True, temple_minimum=0)
    before = table.waiting()["version"]
    player = visit()
    player.sit(table)
    player.wait()
    page = player.page

    player.tap(player.button("What is this?"))
    player.tap(space(player, 9))
    expect(page.locator("dialog")).to_contain_text("give up to 3 coins and score")
    page.keyboard.press("Escape")

    space(player, 14).hover()
    page.mouse.down()
    expect(page.locator("dialog")).to_contain_text("Everyone stops here")
    page.mouse.up()
    page.keyboard.press("Escape")
    expect(player.button("Confirm")).to_have_count(0)
    assert table.look()["version"] == before


@pytest.mark.sampled
def test_a_review_shows_the_better_move_and_play_goes_on_from_it(visit, backend):
    table = backend.table(["human", "bot:easy", "bot:easy"], initiation=True)
    while not (now := table.waiting())["over"]:
        table.move(now, now["moves"][-1])  # Straight to each inn, which is poor play.
    player = visit()
    page = player.page
    go(player, f"review/{table.id}/0")
    expect(page.get_by_text("a bot’s estimates")).to_be_visible()
    expect(page.locator(".remark")).to_contain_text("in a game lost by")
    expect(page.locator("polyline")).to_have_count(3)

    player.tap(player.button("See it on the board").first)
    expect(player.button("Play on from here")).to_be_visible()
    page.go_back()  # To the review, and not out of it.
    player.tap(player.button("See it on the board").first)
    better = page.locator("main .space.selected").get_attribute("data-space")
    player.tap(player.button("Play on from here"))
    page.wait_for_url(re.compile(f"#/table/(?!{table.id})"))
    player.wait()
    expect(space(player, better)).to_have_class(re.compile(r"\bopen\b"))
