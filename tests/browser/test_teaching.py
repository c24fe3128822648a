"""Every game's lessons, questions, reference and sheets, in the browser."""

import re

import pytest
from playwright.sync_api import expect

from insuto.teach import lesson_runner
from insuto.teach.lesson_file import lesson
from tests.browser.support.teaching import card, go, next_step
from tests.support.teaching import LESSONS, answers, each_game

# A lesson is played once in the usual run, and at the other size and language under --full. Of the
# lessons that every game has besides `basics`, the usual run plays only Tokaido's.
FULL_ONLY = {"china-basics", "strategy", "refresher"}
SETUPS = {None: ("laptop", "en"), "japanese-text": ("phone", "ja")}
LESSON_RUNS = [
    pytest.param(
        game, name, preset, *way, id=f"{game.id}-{name}-{preset}-{way[0]}",
        marks=[] if way == SETUPS[[None, *game.presets][-1]] == SETUPS[preset]
        and (name not in FULL_ONLY or game.id == "tokaido")
        else pytest.mark.full,
    )
    for game, name, preset in LESSONS
    for way in SETUPS.values()
]  # fmt: skip
QUIZZES = [
    pytest.param(game, name, id=f"{game.id}-{name}")
    for game, name, preset in LESSONS
    if preset is None and lesson(game, name).questions
]


def assert_pointed_at(player, scene):
    for selector in scene.point:
        pointed = player.page.locator(f"main :is({selector})[data-pointed]")
        expect(pointed.locator("visible=true").first, f"{scene.id}: {selector}").to_be_visible()
    assert player.fits_the_screen(), scene.id


@pytest.mark.parametrize(("game", "name", "preset", "screen", "language"), LESSON_RUNS)
def test_a_lesson_runs_to_a_game_against_easy_bots(
    visit, backend, game, name, preset, screen, language
):
    player = visit(screen, language)
    go(player, f"lesson/{game.id}/{name}", game, preset)
    for step in lesson(game, name, preset).steps.values():
        shown = card(player, step.id)
        assert_pointed_at(player, step)
        if step.tasks or step.refused:
            player.tap(shown.locator("nav button").nth(-2))
            expect(shown).to_have_class(re.compile(r"\bdone\b"))
        next_step(player)
    player.page.wait_for_url("**/#/table/*")
    table = backend.existing_table(player.page.url.rsplit("/", 1)[1]).look()
    assert [seat["bot"] for seat in table["seats"]] == [None] + ["easy"] * (step.setup.players - 1)
    assert table["options"] == lesson_runner.at_end(step).state.setup.outline()
    assert player.wait() == "choose"


@pytest.mark.sampled
@pytest.mark.parametrize(("game", "name"), QUIZZES)
def test_the_questions_are_marked_by_the_rules(visit, game, name):
    player = visit()
    go(player, f"quiz/{game.id}/{name}")
    right = answers(game.id)
    asked = list(lesson(game, name).questions.values())
    for number, question in enumerate(asked):
        choices = player.page.locator(f"[data-question='{question.id}'] .choices button")
        expect(choices.first).to_be_enabled()
        assert_pointed_at(player, question)
        place = (question.choices or (True, False)).index(right[question.id])
        player.tap(choices.nth(place if number else place - 1))
        expect(player.page.locator(".verdict")).to_contain_text("Right" if number else "Not quite")
        player.tap(player.button("Next"))
    expect(player.page.get_by_text(f"{len(asked) - 1} of {len(asked)} right")).to_be_visible()
    player.tap(player.page.get_by_role("link", name="Read again"))
    card(player, asked[0].step)


@each_game
def test_the_reference_has_an_entry_for_all_that_the_board_names(visit, game):
    player = visit(language="ja")
    about = "parts => parts.flatMap(part => part.dataset.about.trim().split(/\\s+/))"
    named = set()
    go(player, f"lesson/{game.id}/basics")
    for number, step in enumerate(lesson(game, "basics").steps):
        player.page.locator(".step select").select_option(index=number)
        card(player, step)
        named |= set(player.page.locator("main [data-about]").evaluate_all(about))

    go(player, f"rules/{game.id}")
    menus, entries = player.page.locator("main label.row select"), set()
    tabs = player.page.locator("main button[aria-pressed]:not([inert] *)")
    expect(tabs).to_have_count(4)
    for choice in range(menus.last.locator("option").count() if menus.count() else 1):
        if menus.count():
            menus.last.select_option(index=choice)
        for tab in tabs.all():
            tab.click()
            expect(player.page.locator("main [aria-busy]")).to_have_count(0)
            ids = "all => all.map(each => each.dataset.entry)"
            entries |= set(player.page.locator("[data-entry]").evaluate_all(ids))
    assert len(named) > 10
    assert named - entries == set()
