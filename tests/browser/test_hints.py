"""A hint's move is marked on the board, where neither the hint nor the dock covers it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.age_of_steam import advance
from tests.browser.support.layout import layout_faults
from tests.support.running import SETTING_OUT

# For each game, what marks the move on the board at the position that `table_of` sets up.
MARKS = {
    "tokaido": ".space.selected",
    "tinners-trail": "main .map .marks .chosen",
    "viticulture": "main .play [data-spot].selected",
    "age-of-steam": ".sheet .blank",
}
UNCOVERED = """(selector) => {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  if (!box) return false;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const top = document.elementFromPoint(x, y);
  return !!top?.closest("main .play") && !top.closest("[data-covers]");
}"""


def table_of(backend, game):
    if game == "tokaido":
        return backend.create(seats=["human"] * 3, record=SETTING_OUT)
    table = backend.create(game=game, seats=["human"] * 3)
    if game != "tinners-trail":
        advance(table, "build" if game == "age-of-steam" else "place", "shares 1")
    return table


@pytest.mark.sampled
@pytest.mark.parametrize("game", MARKS)
@pytest.mark.parametrize(
    ("screen", "language"),
    [
        ("small", "ja"),
        pytest.param("phone", "en", marks=pytest.mark.full),
        pytest.param("laptop", "en", marks=pytest.mark.full),
    ],
)
def test_a_hint_opens_with_its_move_in_sight_and_compares_it(
    visit, backend, game, screen, language
):
    table, player = table_of(backend, game), visit(screen, language)
    page = player.page
    player.sit(table, table.waiting()["actor"])
    player.tap(player.button("Hint" if language == "en" else "ヒント"))
    page.wait_for_function(UNCOVERED, arg=MARKS[game])
    expect(page.locator(".advice .shown .comparison")).to_have_count(1)
    assert layout_faults(page, ".dock", ".confirm .primary") == []

    first = page.locator(".advice .shown b").inner_text()
    others = ".advice li button" if screen == "laptop" else ".advice .numbers button"
    player.tap(page.locator(others).nth(1))
    expect(page.locator(".advice li").nth(1)).to_have_class(re.compile("shown"))
    expect(page.locator(".advice .shown button")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".advice li b").first).to_have_text(first)
