"""The score sheet and the shares calculator, as someone at the real table uses them."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

import insuto
from tests.browser.support.player import MARKUP
from tests.browser.support.teaching import go


def totals(player):
    return player.page.locator(".result tfoot td")


def add_cube(player, round, seat, points):
    row = player.page.locator(f"#score-round-{round} .seat").nth(seat)
    player.tap(row.get_by_role("button", name=f"{points}:"))


def sent_to_bg_stats(player):
    link = player.page.get_by_role("link", name="Send to BG Stats").get_attribute("href")
    return json.loads(parse_qs(urlsplit(link).query)["data"][0])


@pytest.mark.sampled
def test_a_tie_is_entered_broken_kept_cleared_and_brought_back(visit):
    player = visit("phone")
    page = player.page
    go(player, "learn/tinners-trail")
    player.tap(page.locator("a[href='#/score/tinners-trail']"))
    player.tap(page.get_by_role("group", name="Players").get_by_role("button", name="3"))
    page.locator(".names input").first.fill(MARKUP)
    for seat in range(3):
        add_cube(player, 2, seat, 30)
    expect(page.locator("#score-round-2 .trouble")).to_contain_text("a box holds only 2")
    expect(totals(player)).to_have_count(0)
    player.tap(page.locator("#score-round-2").get_by_label("Take back").last)

    money = page.locator("#score-money input")
    expect(money).to_have_count(2)
    money.first.fill("２")
    money.first.press("Enter")
    page.keyboard.type("4")
    expect(page.locator(".result")).to_contain_text("are placed by money")
    assert player.fits_the_screen()
    player.audit()
    sent = sent_to_bg_stats(player)
    ranks = [(each["name"], each["score"], each["rank"]) for each in sent["players"]]
    assert ranks == [(MARKUP, 30, 2), ("Player 2", 30, 1), ("Player 3", 0, 3)]

    player.tap(page.locator(".result a[href$='TT-67']"))
    expect(page.locator(".cited")).to_be_visible()
    page.go_back()
    player.tap(player.button("New sheet"))
    player.tap(player.button("Clear the entries"))
    expect(totals(player)).to_have_count(0)
    page.reload()
    player.tap(player.button("Bring back the previous sheet"))
    assert sent_to_bg_stats(player) == sent
    player.tap(player.button("日本語"))
    expect(page.locator(".result")).to_contain_text("所持金で順位を決めました")
    expect(totals(player)).to_have_text(["30", "30", "0"])


@pytest.mark.needs_server
def test_an_owners_corrected_investment_table_is_shown_and_scored(visit, server):
    text = insuto.game("tinners-trail").data_file().read_text(encoding="utf-8")
    file = text.replace("[24, 20,", "[25, 20,").encode()
    checked = server.http.post("/api/games/tinners-trail/data", content=file).json()
    player = visit()
    go(player, "")
    own = json.dumps({**checked["report"], "player_counts": checked["player_counts"]})
    player.page.evaluate("own => localStorage['insuto.board.tinners-trail'] = own", own)
    go(player, "score/tinners-trail")
    add_cube(player, 1, 0, 25)
    expect(totals(player).first).to_have_text("25")


@pytest.mark.needs_server
def test_the_shares_calculator_outlasts_a_lost_connection(visit):
    player = visit()
    page = player.page
    go(player, "score/age-of-steam")
    player.tap(page.get_by_role("link", name="How many shares do I need?"))
    page.locator("#score-cash input").fill("0")
    page.locator("#score-shares-now input").fill("4")
    answer = page.locator(".result caption")
    expect(answer).to_have_text("Issue 2 shares.")
    player.audit()

    player.context.set_offline(True)
    page.locator("#score-building input").fill("8")
    expect(page.locator(".result [role=status]")).to_contain_text("Your entries are kept")
    player.context.set_offline(False)
    expect(answer).to_have_text("Issue 4 shares.")
    expect(page.locator(".result [role=status]")).to_have_text("")
