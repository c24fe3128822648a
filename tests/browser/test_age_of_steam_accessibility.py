"""Each step of the game, for those who cannot see the board or use a pointer."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.accessibility import tab_to
from tests.browser.support.age_of_steam import advance, arrow_to, make, move_button, seated, tap_hex
from tests.browser.support.seeded import SeededTable


def every_step(table):
    """Two rounds of Southern China that meet each decision, with something to select in it."""
    yield "shares", ".choices button"
    advance(table, "bid", "shares 4")
    yield "bid", ".choices button"
    advance(table, "action")
    make(table, "action support")
    yield "action", "[data-move='action production']"
    builder = advance(table, "build")["actor"]
    yield "build", "[data-move=done]"
    make(table, "build 3,7")
    yield "lay", ".tile"
    make(table, "track 1-3", "build 2,7", "exits 0 2 4", "link shenzhen--hong-kong", "done")
    yield "keep", ".choices button"
    make(table, "keep 2", "build 5,8", "track 2-3")
    moves = advance(table, "move")["moves"]
    yield "move", ".way"
    make(table, next(move for move in moves if move.startswith("ship shenzhen")))
    yield "route", ".choices button"
    advance(table, "shares")
    while advance(table, "build", "shares 4")["actor"] != builder:
        make(table, "done")
    make(table, "build 4,7", "track 1-2", "link guangzhou--shenzhen", "build 0,8", "track 0-3")
    advance(table, "nationalise")
    yield "nationalise", ".card"
    advance(table, "produce")
    yield "produce", ".choices button"
    make(table, "produce")
    yield "place", ".box.open"


@pytest.mark.parametrize(
    ("screen", "language"), [("phone", "en"), pytest.param("laptop", "ja", marks=pytest.mark.full)]
)
def test_every_step_is_accessible_and_leaves_the_map_in_sight(visit, backend, screen, language):
    table, player = SeededTable(backend, "age-of-steam"), visit(screen, language)
    page = player.page
    for step, choice in every_step(table):
        table.show_to(player)
        player.tap(page.locator(f".turn[data-step={step}]").locator(choice).first)
        expect(player.button(player.words["confirm"])).to_be_in_viewport()
        player.audit()
        assert player.fits_the_screen()
        if player.touch:
            map, dock = (page.locator(part).bounding_box() for part in (".frame", ".dock"))
            assert map["y"] + map["height"] <= dock["y"], step


def test_four_links_to_nationalise_leave_the_map_in_sight(visit):
    player = visit("phone")
    page = player.page
    page.goto(f"{player.address}#/lesson/age-of-steam/southern-china/nationalise")
    expect(page.locator(".nationalise .card")).to_have_count(4)
    player.audit()
    haikou = page.locator("[data-place=haikou]").bounding_box()
    assert haikou["y"] + haikou["height"] <= page.locator(".dock").bounding_box()["y"]


def test_the_cursor_reads_out_a_hex_and_its_track(visit, backend):
    table, player = seated(visit, backend, "keyboard")
    page, seat = player.page, table.look()["actor"]
    spoken = page.locator(".sheet [aria-live]")
    tap_hex(player, "0,8")
    expect(spoken).to_have_text("the plain E of Nanning. You can choose it")
    page.keyboard.press("Enter")
    expect(spoken).to_contain_text(f"Unfinished track E–W: Player {seat + 1}")
    expect(page.get_by_role("log")).to_contain_text("lays a tile on the plain E of Nanning for $2")
    page.keyboard.press("ArrowLeft")
    expect(spoken).to_contain_text("Nanning, city: yellow. Cubes: ")


def test_the_focus_stays_in_the_dock_while_a_new_city_is_chosen(visit, backend):
    _, player = seated(visit, backend, "keyboard", map="rust-belt", action="urbanization")
    for name in ("Urbanize", "Cancel", "Urbanize", "Toledo"):
        player.tap(player.button(name))
        expect(player.page.locator(".dock :focus-visible")).to_have_count(1)
    expect(move_button(player, "urbanize toledo a")).to_be_focused()


def test_the_empty_boxes_of_the_display_are_one_tab_stop(visit, backend):
    table, player = seated(visit, backend, "keyboard")
    advance(table, "place", "produce")
    boxes = player.page.locator(".box.open")
    expect(boxes.and_(player.page.locator("[tabindex='0']"))).to_have_count(1)
    tab_to(boxes.first)
    arrow_to(player.page.locator(":focus"), boxes.last)
    player.page.keyboard.press("Enter")
    expect(boxes.last).to_have_attribute("aria-pressed", "true")
