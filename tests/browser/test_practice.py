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


def give_up(player, positions):
    """Ask for the answer to some positions, and go on from each."""
    for _ in range(positions):
        player.tap(player.page.locator(".practice .button:only-of-type"))
        player.tap(player.page.locator(".practice .primary"))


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
    assert layout_faults(page, within="table") == []

    kept = json.loads(page.evaluate(KEPT))["mistakes"]
    skipped, walk = next((n, m) for n, m in enumerate(kept) if m["played"].startswith("go "))
    player.tap(page.locator("main .primary"))
    give_up(player, skipped)
    card = page.locator(".practice")
    expect(card).to_contain_text(f"Position {skipped + 1} of {len(kept)}")
    player.tap(page.locator("main .space:not(.open)").first)
    expect(page.locator(".confirm")).to_contain_text("See rule TK-")
    player.context.set_offline(True)
    answer(player, walk["played"])
    expect(card).to_contain_text("That is what you played")
    expect(card.locator(".trouble" if on_server else ".compared")).to_be_visible()
    player.context.set_offline(False)
    expect(card.locator(".compared button")).to_have_count(2)
    for move in card.locator(".compared button").all():
        expect(move).to_be_in_viewport(ratio=1)
    player.audit()
    answer(player, walk["best"])  # A second try is judged, but it does not count.
    expect(card).to_contain_text("Right: that is the bot’s choice.")
    attempts = json.loads(page.evaluate(KEPT))["mistakes"][skipped]["attempts"]
    assert [attempt["right"] for attempt in attempts] == [False]

    go(player, "")
    player.tap(page.locator("details:has(li.panel) > summary"))
    if on_server:
        assert table.call(table.host, method="DELETE").is_success
    page.once("dialog", lambda dialog: dialog.accept())
    player.tap(page.locator("li.panel > button"))
    expect(page.locator(f"a[href*='{table.id}']")).to_have_count(0)
    page.clock.install(time=time.time() + 1.5 * DAY)
    player.prefer(language="ja")
    page.reload()
    due = page.get_by_role("link", name=f"{len(kept)}局面を出題します")
    expect(due).to_have_attribute("href", "#/practice")
    go(player, "learn/tokaido")
    expect(due).to_have_attribute("href", "#/practice/tokaido")
    player.tap(due)
    give_up(player, skipped)
    expect(card).to_contain_text(f"局面 {skipped + 1}")
    answer(player, walk["best"])
    expect(card).to_contain_text("正解です")
    player.tap(player.button("次へ"))
    if on_server:  # The static site would start its Python again.
        page.reload()
    give_up(player, len(kept) - skipped - 1)
    expect(page.get_by_text(f"{len(kept)}局面中1局面で一発正解")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("link", name="次の出題は")).to_be_visible()
