import json
import re

import pytest
from playwright.sync_api import expect

import insuto
from tests.browser.support.age_of_steam import (
    BotDriver,
    advance,
    choose,
    lay_offer,
    make,
    move_button,
    pick_tile,
    seated,
    tap_hex,
)
from tests.browser.support.player import figures
from tests.browser.support.seeded import dealt
from tests.games.age_of_steam.test_maps import VALLEY, changed


@pytest.mark.parametrize(
    ("map", "players", "screen", "language"),
    [
        ("southern-china", 5, "keyboard", "en"),
        pytest.param("southern-china", 5, "phone", "ja", marks=pytest.mark.full),
        pytest.param("southern-china", 3, "laptop", "en", marks=pytest.mark.full),
        pytest.param("rust-belt", 6, "laptop", "ja", marks=pytest.mark.full),
        pytest.param("rust-belt", 3, "phone", "en", marks=pytest.mark.full),
        pytest.param("japan", 4, "phone", "ja", marks=pytest.mark.full),
        pytest.param("southern-us", 6, "phone", "en", marks=pytest.mark.full),
        pytest.param("new-england", 2, "laptop", "ja", marks=pytest.mark.full),
        pytest.param("ireland", 4, "phone", "en", marks=pytest.mark.full),
    ],
)
def test_a_whole_game_is_played_on_the_board(visit, backend, map, players, screen, language):
    player = visit(screen, language)
    table = backend.table(["human", *["bot:normal"] * (players - 1)], "age-of-steam", map=map)
    player.sit(table)
    driver = BotDriver(backend, table.id)

    player.play_to_the_end(driver)

    end = driver.state()
    assert {"shares", "action", "build"} <= driver.verbs
    assert end.actor == insuto.OVER
    score = player.page.get_by_role("table", name=player.words["final"])
    totals = figures(score.locator("tfoot td"))
    assert sorted(totals) == sorted(end.scores())
    player.audit()


def test_each_tile_can_be_chosen_where_the_table_has_taken_the_only_open_hex(visit, backend):
    """NE-5: the turn cannot end, and the link can be finished through one hex alone."""
    table, player = dealt(backend, "age-of-steam", 2, map="new-england"), visit("phone")
    make(table, "shares 0", "shares 0", "action urbanization", "action locomotive")
    make(table, "urbanize hartford f", "build 6,5", "track 3-5", "build 7,4", "exits 2 3")
    assert table.waiting()["moves"] == ["track 0-2", "track 0-4"]
    player.sit(table)
    player.wait()
    for move in ("track 0-4", "track 0-2"):
        pick_tile(player, {"tile": "gentle", "move": move})
        expect(player.button("Confirm")).to_be_in_viewport()
    BotDriver(backend, table.id)(player)
    links = table.look()["view"]["links"]
    assert "6,4" in [piece["hex"] for link in links for piece in link["pieces"]]


@pytest.mark.sampled
def test_a_hex_shows_its_tiles_and_prices_and_a_second_tap_builds(visit, backend):
    table, player = seated(visit, backend, "phone")
    tap_hex(player, "2,8")
    expect(player.page.locator(".choices .tile")).to_have_text(["$3", "$3", "$3"])
    player.tap(player.page.locator(".choices .tile").nth(1))
    expect(player.page.locator(".confirm")).to_contain_text("Gentle curve (E–SW) $3")
    player.tap(player.button("Rotate"))
    expect(player.page.locator(".confirm")).to_contain_text("Gentle curve (E–NW) $3")
    assert table.look()["view"]["sections"] == []
    tap_hex(player, "2,8")
    expect(player.page.locator(".choices")).to_contain_text("Builds left: 2")
    assert table.look()["view"]["sections"][0]["pieces"] == [{"hex": "2,8", "edges": [0, 4]}]


def test_two_stops_bring_the_cheapest_track_and_a_fifth_link_is_nationalised(visit, backend):
    """W-10, W-11."""
    table, player = seated(visit, backend)
    seat = table.look()["actor"]
    tap_hex(player, "-1,11")
    expect(player.page.locator("[data-to='-1,8']")).to_have_text("$6")
    tap_hex(player, "-1,8")
    expect(player.page.locator(".confirm")).to_contain_text(re.compile("Haikou.*: \\$6"))
    player.confirm()
    player.wait()
    player.tap(player.page.locator("[data-special='shenzhen--hong-kong'] text"))
    player.confirm()
    player.wait()
    advance(table, "shares")
    while advance(table, "build", "shares 4")["actor"] != seat:
        table.move(table.waiting(), "done")
    player.page.reload()
    player.wait()
    lay_offer(player, "3,8", "4,8")
    lay_offer(player, "4,8", "4,9")
    tap_hex(player, "7,7")
    player.confirm()
    player.wait()
    choose(player, "done")
    cards = player.page.locator(".choices.nationalise .card")
    expect(cards).to_have_text(
        [re.compile(r"Haikou.*\$2 and a token"), re.compile(r"Hong Kong.*\$1")]
    )
    tap_hex(player, "-1,9")
    player.confirm()
    links = table.look()["view"]["links"]
    assert [sorted(k["stops"]) for k in links if k["owner"] == "state"] == [["haikou", "nanning"]]


def test_a_cube_shows_its_route_and_who_earns(visit, backend):
    """SC-21: whatever its colour, a cube in Shenzhen can take the ferry."""
    table, player = seated(visit, backend)
    now = table.waiting()
    table.move(now, "link shenzhen--hong-kong")
    advance(table, "move")
    player.page.reload()
    player.wait()
    player.tap(player.page.locator(".cube.open[data-stop='shenzhen']").last)
    expect(player.page.locator(".way[aria-pressed=true]")).to_have_text(
        re.compile(rf"Hong Kong\s*{now['actor'] + 1}\+1")
    )
    player.confirm()
    expect(player.page.get_by_role("region", name="Log")).to_contain_text("gains 1 income")


def test_the_dock_lists_each_cube_and_a_route_is_picked_on_the_map(visit, backend):
    """E-23: the mover's own ferry comes first, and then the rival's track beside it."""
    table, player = seated(visit, backend, "phone")
    make(table, "link shenzhen--hong-kong", "done")
    rival = table.look()["actor"]
    make(table, "build 5,8", "track 2-3")
    mover = advance(table, "move")["actor"]
    player.tap(player.page.locator(".way[data-move^='ship shenzhen']").first)
    expect(player.page.locator(".confirm")).to_contain_text(f"{mover + 1}+1")
    tap_hex(player, "5,8")
    player.confirm()
    expect(player.page.get_by_role("region", name="Log")).to_contain_text(
        f"Player {rival + 1} gains 1 income"
    )
    expect(player.page.get_by_role("region", name="Log")).to_contain_text("Shenzhen → Hong Kong")


def test_a_town_is_urbanized_and_goods_are_produced(visit, backend):
    table, player = seated(visit, backend, map="rust-belt", action="urbanization")
    player.tap(move_button(player, "done"))
    expect(player.page.locator(".confirm")).to_contain_text("You have not placed your new city")
    player.tap(player.button("Urbanize"))
    tap_hex(player, "12,-1")
    choose(player, "urbanize toledo e")
    player.wait()
    advance(table, "place", "produce")
    player.page.reload()
    player.wait()
    player.tap(player.page.locator(".box.open").first)
    player.confirm()
    expect(player.page.get_by_role("region", name="Log")).to_contain_text(
        re.compile("puts .* in column")
    )
    assert [s["colour"] for s in table.look()["view"]["stops"] if s["id"] == "toledo"] == ["yellow"]


def test_the_forecast_warns_before_bankruptcy(visit, backend):
    table = dealt(backend, "age-of-steam")
    player = visit()
    player.sit(table)
    player.wait()
    player.tap(move_button(player, "shares 2"))
    expect(player.page.locator(".forecast")).to_contain_text("$15 left")
    advance(table, "bid")
    player.page.reload()
    player.page.get_by_label("Another amount").select_option("9")
    expect(player.page.locator(".forecast")).to_contain_text(
        "Bankrupt unless deliveries add 1 income"
    )
    expect(player.page.get_by_text("Hong Kong closes in round 9")).to_be_visible()
    expect(player.page.get_by_text("This layout is second-hand")).to_be_visible()


@pytest.mark.parametrize(
    ("language", "reason"), [("en", "must grow from a city"), ("ja", "新しい線路は、都市")]
)
def test_an_illegal_tap_says_why_and_links_to_the_rule(visit, backend, language, reason):
    _, player = seated(visit, backend, language=language)
    tap_hex(player, "4,4")
    expect(player.page.locator(".confirm")).to_contain_text(reason)
    player.page.get_by_role("button", name="AS-31").click()
    expect(player.page.locator("dialog .cited")).to_contain_text("AS-31")


def test_the_map_is_played_by_keyboard_and_can_be_zoomed_and_dragged(visit, backend):
    table, player = seated(visit, backend)
    page, map = player.page, player.page.get_by_role("application")
    map.focus()
    for key in ("ArrowRight", "ArrowRight", "Enter", "Enter"):  # Nanning, and the hex east of it.
        page.keyboard.press(key)
    expect(page.locator(".choices")).to_contain_text("Builds left: 2")
    assert table.look()["view"]["sections"][0]["pieces"][0]["hex"] == "0,8"
    whole = map.get_attribute("viewBox")
    player.button("Zoom in").click(click_count=2)
    expect(map).not_to_have_attribute("viewBox", whole)
    near = map.get_attribute("viewBox")
    box = map.bounding_box()  # `drag_to` rests between its steps, long enough for a long press.
    page.mouse.move(box["x"] + 400, box["y"] + 200)
    page.mouse.down()
    page.mouse.move(box["x"] + 300, box["y"] + 150)
    page.mouse.up()
    expect(map).not_to_have_attribute("viewBox", near)
    expect(page.locator(".confirm .primary, .confirm .trouble")).to_have_count(0)


@pytest.mark.sampled
def test_a_map_of_ones_own_is_checked_and_played_with_its_names_as_text(visit):
    player = visit()
    player.fill_form("age-of-steam", ["human", "bot:normal", "bot:easy"])
    player.page.get_by_label("Your own file").check()
    for map in (changed("cities", 1, q=3), VALLEY):
        file = {"name": "map.json", "mimeType": "text/plain", "buffer": json.dumps(map).encode()}
        player.page.locator("input[type=file]").set_input_files(file)
        expect(player.page.get_by_role("alert")).to_have_count(int(map is not VALLEY))
    player.start()
    player.wait()
    expect(player.page.locator(".sheet h2")).to_have_text("<b>Valley</b>")
    expect(player.page.locator(".hex")).to_have_count(15)
