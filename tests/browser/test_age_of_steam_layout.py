"""The Age of Steam board on each size of screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.age_of_steam import advance, make, seated, tap_hex
from tests.browser.support.layout import layout_faults
from tests.browser.support.player import SCREENS
from tests.browser.support.seeded import SeededTable, dealt
from tests.browser.test_age_of_steam_accessibility import every_step


@pytest.mark.needs_server
@pytest.mark.parametrize(
    ("screen", "language"),
    [
        pytest.param(
            screen,
            language,
            marks=[] if (screen, language) == ("small", "en") else pytest.mark.full,
        )
        for screen in ("small", "phone", "sideways", "laptop")
        for language in ("en", "ja")
    ],
)
def test_nothing_is_cramped_at_any_step(visit, backend, screen, language):
    table, player = SeededTable(backend, "age-of-steam"), visit(screen, language)
    page = player.page
    for step, choice in every_step(table):
        table.show_to(player)
        player.tap(page.locator(f".turn[data-step={step}]").locator(choice).first)
        assert layout_faults(page, in_sight=".confirm .primary") == [], step
        assert page.locator(".frame").bounding_box()["height"] >= 150, step


@pytest.mark.needs_server
def test_a_phone_follows_a_rivals_build_and_keeps_rust_belt_readable(visit, backend):
    table, player = dealt(backend, "age-of-steam", map="rust-belt"), visit("small", "ja")
    page = player.page
    player.sit(table, (advance(table, "build", "shares 4")["actor"] + 1) % 3)
    cube = page.locator(".cube[data-stop=chicago]").first
    expect(cube).to_be_in_viewport()
    assert cube.bounding_box()["width"] >= 12
    make(table, "build 16,-1", "track 1-4")
    expect(page.locator("[data-changed='16,-1']")).to_be_in_viewport(ratio=0.9)
    for screen in ("small", "sideways"):
        page.set_viewport_size(SCREENS[screen]["viewport"])
        assert layout_faults(page) == []
        player.tap(page.locator(".tools button").last)
        assert layout_faults(page) == []


@pytest.mark.needs_server
def test_a_second_section_is_warned_of_and_a_wrong_tap_keeps_the_tile(visit, backend):
    """SC-16."""
    table, player = seated(visit, backend, "phone")
    page = player.page
    make(table, "build 0,8", "track 0-3")
    expect(page.locator(".choices")).to_contain_text("Builds left: 2")
    tap_hex(player, "7,7")
    expect(page.locator(".forfeits")).to_contain_text("lose your unfinished section from Nanning")
    tap_hex(player, "4,4")
    expect(page.locator(".inspection")).to_contain_text("the plain SW of Hengyang")
    expect(page.locator(".confirm .trouble")).to_contain_text("must grow from a city")
    expect(page.locator(".kept .forfeits")).to_be_visible()
    advance(table, "move")
    expect(page.locator(".turn[data-step=move]")).to_be_visible()
    tap_hex(player, "0,8")
    expect(page.locator(".inspection")).to_contain_text("Unfinished track E\N{EN DASH}W")
    expect(page.locator(".confirm .trouble")).to_have_count(0)


@pytest.mark.needs_server
def test_two_taps_on_a_town_place_no_city_and_the_end_says_why_all_are_bankrupt(visit, backend):
    """AS-42, AS-51."""
    table, player = seated(visit, backend, "small", map="rust-belt", action="urbanization")
    page = player.page
    player.tap(player.button("Urbanize"))
    tap_hex(player, "12,-1")
    tap_hex(player, "12,-1")
    expect(page.locator(".confirm")).to_have_text("Choose the new city for Toledo.")
    assert layout_faults(page) == []
    make(table, "done")
    advance(table, "over")
    # $30 pays the $7 of expenses four times.
    expect(page.locator(".loss")).to_contain_text(["is bankrupt in round 5: $2 cash"] * 3)
    assert layout_faults(page) == []
