"""The pages that all games share, on a small phone held either way."""

import pytest
from playwright.sync_api import expect

import insuto
from insuto.teach.lesson_file import lesson
from tests.browser.support.layout import layout_faults
from tests.browser.support.seeded import dealt
from tests.browser.support.teaching import card, go, next_step
from tests.support.running import SETTING_OUT

pytestmark = pytest.mark.needs_server("The site draws the same pages.")

LESSONS = [
    *((game, "basics") for game in insuto.game_ids()),
    ("age-of-steam", "southern-china"),
    ("viticulture", "solo"),
]
WAYS = [
    ("small", "en"),
    pytest.param("small", "ja", marks=pytest.mark.full),
    pytest.param("sideways", "ja", marks=pytest.mark.full),
    pytest.param("phone", "en", marks=pytest.mark.full),
]
SHARED_PARTS = "header[data-covers], aside"
# Waits for the card and the dock to settle. Then marks the first thing that a step points at,
# and the first match of each further selector if that can be tapped.
MARK_TARGETS = """async (selectors) => {
  for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  for (const part of document.querySelectorAll("[data-target]")) delete part.dataset.target;
  const firsts = selectors.flatMap((each) =>
    [...document.querySelectorAll(`main :is(${each})`)].find((it) => it.checkVisibility()) ?? []);
  const tapped = (part) => part.closest("button, [role=button], [role=application]");
  for (const part of [...firsts.slice(0, 1), ...firsts.filter(tapped)]) part.dataset.target = "";
}"""


@pytest.mark.parametrize(("game", "name"), LESSONS)
@pytest.mark.parametrize(("screen", "language"), WAYS)
def test_what_a_task_points_at_can_be_tapped_without_a_scroll(visit, game, name, screen, language):
    player = visit(screen, language)
    page = player.page
    go(player, f"lesson/{game}/{name}")
    faults = {}
    for number, step in enumerate(lesson(insuto.game(game), name).steps.values()):
        if step.tasks or step.refused:
            page.locator(".step select").select_option(str(number))
            card(player, step.id)
            page.evaluate(MARK_TARGETS, step.point)
            faults[step.id] = layout_faults(page, SHARED_PARTS, "[data-target], .step .task")
    assert faults
    assert [(step, fault) for step, found in faults.items() for fault in found] == []


@pytest.mark.parametrize("screen", ["small", "sideways"])
def test_the_grapes_of_a_task_are_all_in_sight_and_a_hand_can_be_reached(visit, screen):
    player = visit(screen)
    page = player.page
    go(player, "lesson/viticulture/basics/wine")
    card(player, "wine")
    player.tap(page.locator("[data-spot='make_wine middle']"))
    player.tap(player.button("Confirm"))
    expect(page.locator("[data-grape]").first).to_be_visible()
    page.evaluate(MARK_TARGETS, ["[data-grape]"])
    assert layout_faults(page, SHARED_PARTS, "[data-grape$='2']") == []

    next_step(player)
    card(player, "blush")
    page.evaluate(MARK_TARGETS, ["[data-grape]"])
    assert layout_faults(page, SHARED_PARTS, "[data-grape]") == []
    assert [fault for fault in layout_faults(page, "main") if fault.startswith("covered")] == []


@pytest.mark.parametrize("screen", ["small", "sideways"])
def test_an_area_in_the_corner_of_the_map_stays_in_sight_once_it_is_tapped(visit, backend, screen):
    player = visit(screen)
    player.sit(dealt(backend, "tinners-trail"))
    player.wait()
    st_just = "main [role=button][aria-label^='St Just']"
    player.tap(player.page.locator(st_just).first)
    assert layout_faults(player.page, SHARED_PARTS, st_just) == []


@pytest.mark.parametrize(("screen", "language"), WAYS)
def test_the_shared_pages_and_menus_are_not_cramped(visit, backend, screen, language):
    table = backend.create(seats=["human", "human", "bot:easy"], record=SETTING_OUT)
    player = visit(screen, language)
    page = player.page
    faults = []

    def check(name, sign, within="body"):
        expect(page.locator(sign).first).to_be_visible()
        faults.extend(f"{name}: {fault}" for fault in layout_faults(page, within))

    player.sit(table)
    check("table", ".confirm, .cover", SHARED_PARTS)
    player.tap(player.button(player.words["menu"]))
    expect(page.locator("dialog")).to_be_visible()
    for number, tab in enumerate(page.locator("dialog [aria-pressed]").all()):
        player.tap(tab)
        check(f"menu {number}", "dialog")
    page.keyboard.press("Escape")

    go(player, "")
    check("home", ".games")
    go(player, "new/age-of-steam")
    page.locator("[name=data]").last.check()
    player.tap(page.locator("form summary").first)
    check("new table", "form")
    go(player, "learn/age-of-steam")
    check("learn", "#on-screen")
    go(player, "quiz/tokaido")
    check("quiz", "aside", SHARED_PARTS)
    go(player, "rules/tokaido")
    check("rules", "[data-entry]")
    go(player, "aid/tokaido")
    check("aid", ".sheet li")
    go(player, "script/tokaido")
    check("script", "main h2")
    go(player, "score/tokaido")
    check("score", "main button")
    assert not faults, "\n".join(faults)
