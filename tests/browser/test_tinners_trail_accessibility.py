"""Tinners' Trail without a mouse, or without sight of the screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.accessibility import tab_to
from tests.browser.support.tinners_trail import (
    GAME,
    action,
    at_first_action,
    cubes,
    tap_area,
    varied_chooser,
)


def test_a_whole_game_is_played_by_keyboard_and_the_focus_stays_with_it(visit, backend):
    table, player = backend.table(["human", "bot:easy", "bot:easy"], GAME), visit("keyboard")
    focused, choose = player.page.locator("main :focus-visible"), varied_chooser(3)
    player.sit(table)
    player.wait()
    tab_to(player.page.locator(".dock :is(.action[tabindex='0'], input)"))

    def decide(player):
        expect(focused).to_be_in_viewport()
        choose(player)

    assert player.play_to_the_end(decide) > 20
    expect(focused).to_contain_text("Final score")
    assert table.look()["over"]


def test_the_map_and_the_actions_are_one_tab_stop_each_and_arrows_skip_closed_areas(visit, backend):
    _, player = at_first_action(backend, visit, "keyboard")
    keys, focused = player.page.keyboard, player.page.locator(":focus")
    tab_to(action(player, "auction"))
    for key in ["ArrowRight"] * 3 + ["Enter", "Home"]:
        keys.press(key)
    visited = set()
    for _ in range(19):
        visited.add(focused.get_attribute("data-area"))
        keys.press("ArrowLeft")
    assert len(visited) == 15
    assert not visited & {"wendron", "gwennap", "bodmin", "caradon"}  # TT-11, TT-47
    for key in ("Enter", "Tab", "Tab", "Tab"):  # The recap, the actions, and then Confirm.
        keys.press(key)
    expect(focused).to_have_text("Confirm")


def test_an_areas_name_tells_all_that_the_map_shows(visit, backend):
    table, player = at_first_action(backend, visit)
    for move in ("adit bodmin fowey", "port fowey", "auction fowey", "bid 1", "drop", "drop"):
        assert table.move(table.waiting(), move).status_code == 200
    owner = next(area["mine"] for area in table.look()["view"]["areas"] if area["id"] == "fowey")
    tin, copper, water = cubes(table, "fowey")
    expect(player.page.locator("[data-area=fowey]")).to_have_accessible_name(
        f"Fowey, {tin} tin, {copper} copper, {water} water, mine: Player {owner + 1}, "
        "port, adit to Bodmin"
    )
    expect(player.page.locator("[data-area=bodmin]")).to_have_accessible_name(
        "Bodmin, empty area, no mine, adit to Fowey"
    )


@pytest.mark.parametrize("screen", ["laptop", pytest.param("phone", marks=pytest.mark.full)])
def test_axe_finds_nothing_wrong_at_any_step(visit, backend, screen):
    table, player = at_first_action(backend, visit, screen)

    def audit(sign):
        expect(player.page.locator(sign).first).to_be_visible()
        player.audit()

    def skip_to(step):
        """Everyone passes and invests nothing."""
        while (now := table.waiting())["view"]["step"] != step:
            table.move(now, "pass" if "pass" in now["moves"] else now["moves"][-1])

    tap_area(player, "camborne")
    audit(".bidding")
    player.confirm()
    audit(".lot")
    for move in ("drop", "drop", "pumps 1"):
        table.move(table.waiting(), move)
    audit(".dock [data-about=pumps] b")
    for move in ("pump fowey", "pasties", "pasties", "pasties"):
        table.move(table.waiting(), move)
    expect(action(player, "dig")).to_contain_class("open")
    tap_area(player, "camborne")
    audit("[data-about='dig capacity']")
    player.confirm()
    for step, sign in (("invest", ".boxes"), ("prospect", ".area.shaded"), ("over", "caption")):
        skip_to(step)
        audit(sign)


@pytest.mark.parametrize(
    ("page", "sign"), [(f"rules/{GAME}", ".map"), (f"lesson/{GAME}/basics", "[data-pointed]")]
)
def test_axe_finds_nothing_wrong_in_the_reference_or_the_lesson(visit, page, sign):
    player = visit("phone", "ja")
    player.page.goto(f"{player.address}#/{page}")
    expect(player.page.locator(sign).first).to_be_visible()
    player.audit()
