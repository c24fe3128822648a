"""A review's account of a game, and its mistakes tried again."""

import json
import time

import pytest
from playwright.sync_api import expect

from tests.browser.support.layout import layout_faults
from tests.browser.support.teaching import go
from tests.support.running import Server

KEPT = "Object.entries(localStorage).find(([key]) => key.startsWith('insuto.practice.'))[1]"
DAY = 86_400


def answer(player, move):
    """Walk to a space by tapping it and confirming."""
    player.tap(player.page.locator(f"main [data-space='{move.split()[1]}']").first)
    player.tap(player.page.locator(".confirm .primary"))


@pytest.mark.sampled
def test_a_reviews_mistakes_are_practised_now_and_come_back_later(visit, backend):
    table = backend.table(["human", "bot:easy", "bot:easy"], initiation=True)
    while not (now := table.waiting())["over"]:
        table.move(now, now["moves"][-1])  # Straight to each inn, which is poor play.
    player, on_server = visit("phone"), isinstance(backend, Server)
    page = player.page
    player.sit(table)
    player.tap(page.get_by_role("link", name="Review my game"))
    best = max(now["scores"])
    expect(page.locator(".verdict")).to_contain_text(f"last, with {now['scores'][0]} against")
    expect(page.locator("tfoot td").nth(1)).to_have_text(str(best))
    expect(page.locator("svg [data-round]")).to_have_count(4)
    expect(page.locator(".remark")).to_contain_text(f"lost by {best - now['scores'][0]}")
    assert layout_faults(page) == []

    player.tap(player.button("Try these again"))
    first, second, _ = json.loads(page.evaluate(KEPT))["mistakes"]
    card = page.locator(".practice")
    expect(card).to_contain_text("Position 1 of 3")
    player.tap(page.locator("main [data-space='0']").first)
    expect(page.locator(".confirm")).to_contain_text("See rule TK-")
    answer(player, first["played"])
    expect(card).to_contain_text("That is what you played")
    expect(card.locator(".compared button")).to_have_count(2)
    player.audit()
    player.tap(player.button("Next"))
    expect(card).to_contain_text("Position 2 of 3")
    player.context.set_offline(True)
    answer(player, second["best"])
    expect(card).to_contain_text("Right: that is the bot’s choice.")
    expect(card.locator(".trouble" if on_server else ".compared")).to_be_visible()
    player.context.set_offline(False)
    expect(card.locator(".compared button")).to_have_count(2)
    page.go_back()
    expect(page.locator(".verdict")).to_be_visible()

    go(player, "")
    expect(page.get_by_text("One position from your games is due.")).to_be_visible()
    if on_server:
        assert table.call(table.host, method="DELETE").is_success
    else:
        page.once("dialog", lambda dialog: dialog.accept())
        player.tap(page.locator("li.panel > button").first)
        expect(page.locator(f"a[href*='{table.id}']")).to_have_count(0)
    page.clock.install(time=time.time() + 1.5 * DAY)
    player.prefer(language="ja")
    page.reload()
    go(player, "learn/tokaido")
    player.tap(page.get_by_role("link", name="2局面を解き直す時期です"))
    expect(card).to_contain_text("局面 1／2")
    answer(player, first["best"])
    expect(card).to_contain_text("正解です")
    player.tap(player.button("次へ"))
    player.tap(player.button("答えを見る"))
    player.tap(player.button("次へ"))
    expect(page.get_by_text("2局面中1局面に1回で正解")).to_be_visible()
