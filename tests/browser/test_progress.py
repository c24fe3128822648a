"""From a lesson to its questions and back, and what the browser remembers of both."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.support.teaching import card, go, next_step

DAY = 24 * 60 * 60


@pytest.mark.sampled
def test_a_lesson_leads_to_questions_which_are_kept_and_come_back_when_missed(visit):
    player = visit("phone")
    page = player.page

    def link(name):
        return page.get_by_role("link", name=name)

    def answer(question, choice):
        player.tap(page.locator(f"[data-question={question}] .choices button").nth(choice))

    go(player, "learn/tokaido")
    expect(link("Learn from the beginning")).to_be_in_viewport()
    go(player, "lesson/tokaido/basics/company")
    card(player, "company")
    expect(page.locator(".status h1")).to_contain_text("Player")  # It asks nothing of the reader.
    next_step(player)
    player.tap(link("Check yourself: 6 questions"))
    answer("double", 0)  # TK-25: it is player 3.
    player.tap(link("Read again: Other numbers of players"))
    card(player, "company")
    player.tap(link("Back to the questions"))
    expect(page.locator(".verdict")).to_contain_text("Not quite")
    player.tap(player.button("Next"))
    answer("leaving", 0)
    page.reload()
    expect(page.locator("[data-question=leaving] .verdict")).to_contain_text("Right!")

    player.tap(link("Leave"))
    basics = page.locator("[data-lesson=basics]")
    expect(basics).to_contain_text("Finished")
    expect(basics).to_contain_text("1 of 6 right")
    expect(link("Go on where I left off")).to_have_count(0)
    expect(link("to try again")).to_have_count(0)

    page.clock.set_system_time(time.time() + 2 * DAY)
    page.reload()
    player.tap(player.button("日本語"))
    expect(basics).to_contain_text("6問中1問正解")
    player.tap(link("復習する問題が1問あります"))
    answer("double", 2)
    player.tap(player.button("次へ"))
    expect(page.locator(".result")).to_contain_text("1問中1問正解")
    player.tap(link("中断"))
    expect(basics).to_contain_text("6問中2問正解")
    expect(link("復習する問題")).to_have_count(0)
