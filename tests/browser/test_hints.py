"""A hint's move is marked on the board, where neither the hint nor the dock covers it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.hints import answer_hints_with, moves_of, seeded_table
from tests.browser.support.layout import layout_faults

FIXED = pytest.mark.needs_server("The hint's reply is replaced, and the site draws the same page.")

# For each game, the kinds of move to hint at, and what marks each on the board.
MARKS = {
    "tokaido": {"go": ".space.selected"},
    "tinners-trail": {"auction": "[data-holdings][data-selected]"},
    "viticulture": {"place": "[data-spot].selected"},
    "age-of-steam": {"build": ".sheet .blank", "link": "[data-special][data-selected]"},
}
UNCOVERED = """(selector) => {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  if (!box) return false;
  return [0.1, 0.9].every((down) => {
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height * down);
    return top?.closest("main .play") && !top.closest("[data-covers]");
  });
}"""
COMPARISON_IS_WHOLE = """() => {
  const [words, frame] = [".shown .comparison", ".moves"].map((part) =>
    document.querySelector(`.advice ${part}`).getBoundingClientRect());
  return words.bottom <= frame.bottom - 10;
}"""


def open_fixed_hint(visit, backend, game, screen, language):
    """Hints at the first, a middle and the last such move. Returns the player and their marks."""
    table, state = seeded_table(backend, game, MARKS[game])
    found = [(move, mark) for verb, mark in MARKS[game].items() for move in moves_of(state, verb)]
    moves, marks = zip(found[0], found[len(found) // 2], found[-1], strict=True)
    player = visit(screen, language)
    answer_hints_with(player, table, state, list(moves))
    player.sit(table, state.actor)
    player.tap(player.button("Hint" if language == "en" else "ヒント"))
    return player, marks


def switch_to(player, number):
    """Playwright would scroll the page to a button that the guard against double taps covers."""
    player.page.wait_for_selector("#just-tapped", state="detached")
    player.tap(player.page.locator(".advice :is(.numbers, li) > button:visible").nth(number))
    expect(player.page.locator(".advice li").nth(number)).to_have_class(re.compile("shown"))


@FIXED
@pytest.mark.parametrize("game", MARKS)
@pytest.mark.parametrize(
    ("screen", "language"),
    [
        ("small", "ja"),
        pytest.param("sideways", "ja", marks=pytest.mark.full),
        pytest.param("phone", "en", marks=pytest.mark.full),
        pytest.param("laptop", "en", marks=pytest.mark.full),
    ],
)
def test_each_hinted_place_is_in_sight_between_the_hint_and_the_dock(
    visit, backend, game, screen, language
):
    player, marks = open_fixed_hint(visit, backend, game, screen, language)
    page = player.page
    for number, mark in enumerate(marks):
        if number:
            switch_to(player, number)
        page.wait_for_function(UNCOVERED, arg=mark)
        assert layout_faults(page, ".dock, .advice", ".confirm .primary") == []
        assert page.evaluate(UNCOVERED, mark)
        if screen == "small":
            assert page.evaluate(COMPARISON_IS_WHOLE) == (number < 2)
            hint, dock = (page.locator(part).bounding_box() for part in ("aside", ".dock"))
            assert 600 - hint["height"] - dock["height"] >= 160

    # A tap on the hint that is already shown brings its place back.
    page.evaluate("scrollTo(0, 10_000)")
    switch_to(player, 2)
    page.wait_for_function(UNCOVERED, arg=marks[2])


@FIXED
def test_one_confirmation_lays_a_hinted_tile(visit, backend):
    player, _ = open_fixed_hint(visit, backend, "age-of-steam", "laptop", "en")
    for shown in (".chosen", ".blank"):
        expect(player.page.locator(f".sheet {shown}").first).to_be_visible()
    player.confirm()
    expect(player.page.locator(".choices")).to_contain_text("Builds left: 2")


@pytest.mark.sampled
@pytest.mark.parametrize("game", MARKS)
def test_a_real_hint_selects_its_move_and_compares_it(visit, backend, game):
    """All of this holds whichever moves the search comes to."""
    (table, state), player = seeded_table(backend, game, MARKS[game]), visit("small", "ja")
    page = player.page
    player.sit(table, state.actor)
    player.tap(player.button("ヒント"))
    expect(page.locator(".advice .shown .comparison")).to_have_count(1)
    expect(page.locator(".confirm .primary")).to_be_in_viewport()

    first = page.locator(".advice .shown b").inner_text()
    switch_to(player, 1)
    expect(page.locator(".advice .shown button")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".advice li b").first).to_have_text(first)
