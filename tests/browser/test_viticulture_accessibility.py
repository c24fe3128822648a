"""Viticulture without a mouse, and as axe-core sees it."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.accessibility import violations
from tests.browser.support.viticulture import at, at_first_turn, move, random_chooser, sit, spot
from tests.games.viticulture.positions import STEPS

SEASON = "[data-about=year] [aria-current=true]"


def test_a_whole_game_is_played_by_keyboard_and_each_season_is_clean(visit, backend):
    table = backend.table(["human"], game="viticulture")
    player, choose, audited = sit(visit, table, "keyboard"), random_chooser(1), set()

    def audit_and_choose(player):
        season = "".join(player.page.locator(SEASON).all_inner_texts())
        if season not in audited:
            audited.add(season)
            assert violations(player.page) == []
        if season == "Summer" and "Winter" not in audited:  # Keep workers for the first winter.
            player.tap(move(player, "pass"))
        choose(player)
        player.wait()
        expect(player.page.locator("main :focus")).to_have_count(1)

    player.play_to_the_end(audit_and_choose)
    assert violations(player.page) == []
    audited.discard("Year end")  # It is a decision only when the deal leaves too many cards.
    assert audited == {"", "Spring", "Summer", "Fall", "Winter"}
    assert table.look()["over"]


@pytest.mark.full
@pytest.mark.parametrize("step", STEPS)
def test_each_kind_of_decision_is_clean_and_is_made_by_keyboard(visit, backend, step):
    table, now = at(backend, step, choices=1 if step in ("planned", "age") else 2)
    player = sit(visit, table, "keyboard")
    assert violations(player.page) == []
    random_chooser(0)(player)
    assert table.look()["version"] > now["version"]


def test_arrows_reach_a_closed_space_which_says_why(visit, backend):
    player = sit(visit, at_first_turn(backend)[0], "keyboard")
    player.tap(spot(player, "sell middle"))
    player.page.keyboard.press("ArrowRight")
    expect(spot(player, "winter_visitor left")).to_be_focused()
    player.page.keyboard.press("Enter")
    expect(player.page.locator(".confirm")).to_contain_text("other season")
