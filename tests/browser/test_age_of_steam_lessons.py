"""The lessons, done as their tasks are worded: by tapping the real board."""

import re

import pytest
from playwright.sync_api import expect

from insuto.teach.lesson_file import lesson
from tests.games.age_of_steam.positions import GAME

# What each task says to tap. The others name one button, which is the first thing pointed at.
TAPS = {
    "tile": ["9,4", "gentle: track 1-3"],
    "connect": ["10,2"],
    "town": ["8,4", "gentle: exits 0 4"],
    "two-stops": ["8,4", "7,2"],
    "budget": ["[data-move='shares 2']"],
    "new-city": [".urge", "10,3", "[data-move='urbanize indianapolis e']"],
    "replace": ["8,4", "10,3"],
    "cross": ["11,3", "cross-straights: track 0-3 2-5"],
    "longer": ["[data-move=engine]"],
    "price": ["3,8", "4,8"],
    "island": ["-1,11", "-1,8"],
    "fifth": ["4,8", "8,6"],
    "nationalise": ["-1,9"],
}
# Where another lesson's step of the same name needs other taps.
OWN_TAPS = {
    "china-basics": {
        "tile": ["3,7", "gentle: track 1-3"],
        "connect": ["0,6"],
        "town": ["2,7", "straight: exits 0 3"],
        "two-stops": ["2,7", "-1,8"],
        "new-city": [".urge", "2,7", "[data-move='urbanize wuzhou f']"],
        "cross": ["1,8", "cross-straights: track 0-3 2-5"],
        "nationalise": ["0,7"],
    },
    "japan": {"water": ["19,6", "straight: track 2-5"]},
    "southern-us": {"ports": ["4,8", "2,9"]},
    "new-england": {
        "begin": ["5,3", "straight: track 1-4"],
        "finish": ["5,4", "straight: track 1-4"],
    },
    "strategy": {"tolls": ["6,4", "sharp: track 3-4"]},
}
SETTLED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def tap(player, what):
    page = player.page
    if re.fullmatch(r"[-\d,]+", what):
        hex = page.locator(f".hex[data-hex='{what}']")
        box = hex.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.2
        player.tap_at(x, y)
    elif ": " in what:
        tile, move = what.split(": ")
        kind = page.locator(f"[data-tile='{tile}']")
        player.tap(kind)
        for _ in range(5):  # Each further tap turns it.
            if kind.get_attribute("data-move") != move:
                player.tap(kind)
    else:
        player.tap(page.locator(f"main :is({what})").first)


@pytest.mark.parametrize(
    ("name", "screen", "language"),
    [
        ("basics", "laptop", "en"),
        ("ireland", "phone", "ja"),
        pytest.param("japan", "phone", "en", marks=pytest.mark.full),
        pytest.param("southern-us", "phone", "en", marks=pytest.mark.full),
        pytest.param("new-england", "phone", "ja", marks=pytest.mark.full),
        pytest.param("southern-china", "phone", "ja", marks=pytest.mark.full),
        pytest.param("china-basics", "phone", "ja", marks=pytest.mark.full),
        pytest.param("strategy", "phone", "ja", marks=pytest.mark.full),
        pytest.param("basics", "phone", "ja", marks=pytest.mark.full),
        pytest.param("southern-china", "laptop", "en", marks=pytest.mark.full),
    ],
)
def test_every_task_is_done_by_the_taps_that_it_names(visit, name, screen, language):
    player = visit(screen, language)
    player.page.goto(f"{player.address}#/lesson/{GAME.id}/{name}")
    steps = list(lesson(GAME, name).steps.values())
    last = max(number for number, step in enumerate(steps) if step.tasks)
    for step in steps[: last + 1]:
        card = player.page.locator(f".step[data-step='{step.id}']")
        expect(card).to_be_visible()
        if step.tasks or step.refused:
            player.page.evaluate(SETTLED)
            for what in (TAPS | OWN_TAPS.get(name, {})).get(step.id, step.point[:1]):
                tap(player, what)
            if step.tasks:
                player.tap(player.button(player.words["confirm"]))
            expect(card).to_have_class(re.compile(r"\bdone\b"))
        player.tap(card.locator("nav button").last)
