"""Choosing a map, each map's own features on the board, and a map that cannot be played."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.age_of_steam import advance, make, move_button, tap_hex
from tests.browser.support.layout import layout_faults
from tests.browser.support.seeded import dealt
from tests.browser.support.teaching import go
from tests.games.age_of_steam.test_maps import VALLEY
from tests.support.running import Server
from tests.support.shared import ROOT


def card(page, name):
    return page.get_by_role("radio", name=re.compile(f"^{name}"))


@pytest.mark.sampled
def test_a_map_is_chosen_by_its_picture_and_the_seats_follow_it(visit):
    """NE-1, NE-3."""
    player = visit("phone")
    page = player.page
    go(player, "new/age-of-steam")
    expect(page.locator(".maps svg")).to_have_count(6)
    expect(page.locator("[data-map=ireland]")).to_contain_text("3–4 players")
    assert layout_faults(page) == []
    player.audit()

    page.get_by_label("Your own file").check()
    content = json.dumps(VALLEY | {"volcanoes": []}).encode()
    page.locator("input[type=file]").set_input_files(
        {"name": "map.json", "mimeType": "text/plain", "buffer": content}
    )
    expect(page.get_by_role("alert")).to_contain_text("volcanoes", timeout=60_000)

    card(page, "Ireland").check()
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator("details")).to_contain_text("Locomotive in Ireland")
    card(page, "New England").check()
    expect(page.locator("details")).not_to_contain_text("Locomotive in Ireland")
    page.reload()
    expect(card(page, "New England")).to_be_checked()
    expect(page.locator(".count")).to_have_text(["2"])
    expect(page.locator(".seat")).to_have_count(2)
    player.start()
    player.wait()
    expect(page.locator(".sheet header")).to_contain_text("First next round")
    expect(page.locator("[data-company]")).to_have_count(2)
    for city in ("burlington", "new-york"):
        expect(page.locator(f".cube[data-stop={city}]").first).to_be_in_viewport(ratio=0.9)
    page.go_back()
    expect(card(page, "New England")).to_be_checked()


def at_building(visit, backend, map, *wanted):
    table = dealt(backend, "age-of-steam", map=map)
    advance(table, "build", "shares 4", *wanted)
    player = visit("phone")
    player.sit(table)
    player.wait()
    return table, player


@pytest.mark.needs_server
def test_a_phone_opens_on_japans_land_and_water_shows_its_own_tiles(visit, backend):
    """JP-3, JP-4."""
    _, player = at_building(visit, backend, "japan")
    expect(player.page.locator(".cube[data-stop=toyama]").first).to_be_in_viewport()
    tap_hex(player, "19,6")
    expect(player.page.locator(".choices .tile")).to_have_text(["$6", "$6"])
    expect(player.page.locator("[data-tile=sharp]")).to_have_count(0)
    assert layout_faults(player.page, in_sight=".confirm .primary") == []


@pytest.mark.needs_server
def test_a_sea_link_is_bought_and_a_cube_is_removed_by_tapping_them(visit, backend):
    """IE-6, IE-10."""
    table, player = at_building(visit, backend, "ireland", "action deurbanization")
    page = player.page
    player.tap(page.locator(".tools button").last)
    player.tap(page.locator("[data-special='dublin--wales']"))
    expect(page.locator(".confirm")).to_contain_text("Sea link Dublin–Wales $6")
    player.confirm()
    assert [link["special"] for link in table.look()["view"]["links"]] == ["dublin--wales"]

    make(table, "done", "done", "done")
    expect(move_button(player, "deurbanize nothing")).to_be_visible()
    tap_hex(player, "7,7")
    expect(page.locator(".confirm")).to_contain_text("from Athlone")
    assert layout_faults(page, in_sight=".confirm .primary") == []
    player.audit()
    player.confirm()
    expect(page.locator(".cube[data-stop=athlone]")).to_have_count(2)


@pytest.mark.needs_server("It starts a server with a folder of extra maps.")
def test_a_map_that_cannot_be_played_has_its_script_and_aid_on_the_learn_page(visit, tmp_path):
    options = ["--extra-maps", str(ROOT / "examples/extra-maps")]
    with Server(tmp_path / "insuto.sqlite3", options=options) as server:
        player = visit("phone", at=server)
        page = player.page
        go(player, "learn/age-of-steam")
        card(page, "Lakeside").check()
        expect(page.locator("main")).to_contain_text("cannot be played here")
        assert layout_faults(page) == []
        go(player, "script/age-of-steam")
        expect(page.locator("[data-part=building]")).to_contain_text("a steamer between two piers")
        expect(page.locator(".script")).not_to_contain_text("Engineer")
        go(player, "aid/age-of-steam")
        page.reload()
        expect(page.locator(".sheet h2").first).to_have_text("Each of the 7 rounds")
        expect(page.locator(".sheet header")).to_contain_text("Lakeside")
        go(player, "new/age-of-steam")
        expect(card(page, "Southern China")).to_be_checked()
        expect(card(page, "Lakeside")).to_have_count(0)
