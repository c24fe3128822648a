"""Tokaido without a mouse, and as axe-core finds it at each step."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.support.tokaido import open_at, space
from tests.games.tokaido.records import record_to
from tests.support.running import SETTING_OUT

# Each step that a player can face: the number of players, and the least space to find it on.
STEPS = {
    "keep": (5, 0),
    "go": (5, 30),
    "neutral": (2, 16),
    "buy": (4, 40),
    "donate": (5, 14),
    "meet": (3, 0),
    "view": (3, 0),
    "sketch": (3, 20),
    "answer": (3, 0),
    "eat": (5, 27),
    "over": (2, 0),
}


def keyboard_chooser(seed):
    """Plays from wherever the focus is, which must be on one of the choices."""
    rng = random.Random(seed)

    def choose(player):
        page, press = player.page, player.page.keyboard.press
        expect(page.locator(":is(.space.open, .card):focus-visible")).to_be_in_viewport()
        if page.locator(".card").count():
            player.tap(page.locator(".card.open").first)
            player.confirm()
            return
        if rng.random() < 0.5:
            press("ArrowDown")
            if not page.locator(".space.open:focus").count():
                press("ArrowUp")
        press("Enter")
        player.commit(page.locator(".space.selected:focus"))

    return choose


def test_a_whole_game_is_played_by_keyboard(visit, backend):
    table = backend.table(["human", "bot:normal", "bot:easy", "bot:random", "bot:easy"])
    player = visit("keyboard")
    player.sit(table)
    player.wait()
    player.tap(player.page.locator(".card").first)
    player.confirm()
    assert player.play_to_the_end(keyboard_chooser(1)) > 8
    assert table.look()["over"]
    expect(player.page.locator("main :focus-visible")).to_have_count(1)


def test_the_road_is_one_tab_stop_and_the_arrows_follow_it(visit, backend):
    open_at(player := visit("keyboard"), backend, record_to("go", 3, 14))
    expect(player.page.locator(".space[tabindex='0']")).to_have_count(1)
    player.tap(space(player, 15))
    for key, number in (("Left", 16), ("Left", 17), ("Right", 16), ("Down", 17), ("Up", 16)):
        player.page.keyboard.press(f"Arrow{key}")  # The second day's road runs leftwards.
        expect(space(player, number)).to_be_focused()


def test_a_space_says_who_is_on_it_and_whether_it_can_be_chosen(visit, backend):
    open_at(player := visit(), backend, SETTING_OUT + "1 go 7\n")
    taken = "Space 7: Farm at Seki, Player 1 (not available)"
    expect(space(player, 7)).to_have_accessible_name(taken)
    expect(space(player, 8)).to_have_accessible_name("Space 8: Village at Kameyama")


@pytest.mark.parametrize("language", ["ja", pytest.param("en", marks=pytest.mark.full)])
def test_every_step_is_clean_on_a_laptop_and_a_phone(visit, backend, language):
    player = visit("keyboard", language)
    for step, (players, least) in STEPS.items():
        table = open_at(player, backend, record_to(step, players, least), players)
        assert table.look()["view"]["step"] == step
        for width, height in ((1366, 768), (390, 844)):
            player.page.set_viewport_size({"width": width, "height": height})
            if width == 390 and step != "over":
                player.page.locator(".open").first.click()
            player.audit()
            assert player.fits_the_screen()
