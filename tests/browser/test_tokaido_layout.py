"""Tokaido at each size of screen, and what can be read before a move is made."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.layout import layout_faults
from tests.browser.support.tokaido import open_at, space
from tests.games.tokaido.records import record_to
from tests.support.running import SETTING_OUT

SIZES = ((360, 600), (390, 844), (800, 360), (1366, 768))
# Each step, with the number of players and the least space to find it on.
CROWDED = {"go": (5, 42), "buy": (4, 40), "eat": (5, 27)}
THE_REST = {
    "keep": (5, 0),
    "neutral": (2, 4),
    "donate": (5, 14),
    "meet": (3, 0),
    "view": (3, 0),
    "answer": (3, 0),
    "over": (5, 0),
}


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize(
    "steps", [CROWDED, pytest.param(THE_REST, marks=pytest.mark.full)], ids=["crowded", "rest"]
)
def test_nothing_is_cramped(visit, backend, language, steps):
    player = visit("keyboard", language)
    page, faults = player.page, []
    for step, (players, least) in steps.items():
        open_at(player, backend, record_to(step, players, least), players)
        if step != "over":
            page.locator(".open").last.click()
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            found = layout_faults(page, in_sight="" if step == "over" else ".confirm .primary")
            faults += [f"{step} at {width}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_a_barred_space_is_described_and_a_costly_move_is_warned_of(visit, backend):
    """TK-21, TK-24."""
    open_at(player := visit("phone"), backend, SETTING_OUT + "1 go 7\n")
    dock = player.page.locator(".dock")
    place = space(player, 7).bounding_box()
    name = player.page.locator("svg text").get_by_text("Seki", exact=True).bounding_box()
    for start, length in (("x", "width"), ("y", "height")):
        assert 0 < name[start] + name[length] / 2 - place[start] < place[length]
    player.tap(space(player, 7))
    for fact in ("Farm at Seki", "Earn 3 coins", "Here: Player 1", "each space holds one pawn"):
        expect(dock).to_contain_text(fact)
    player.tap(space(player, 14))
    expect(dock).to_contain_text("Inn at Narumi (14 ahead)")
    expect(dock).to_contain_text("passes every stop that is left today")
    expect(dock).not_to_contain_text("Earn 3 coins")
