"""Asking the rule reference a question, on its page and over a table."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.teaching import go


def results(page):
    return page.get_by_role("list", name="Results").get_by_role("listitem")


@pytest.mark.sampled
def test_a_question_leads_to_its_rule_and_is_kept_by_back_and_reload(visit):
    player = visit("phone")
    page = player.page
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    go(player, "rules/age-of-steam")
    expect(page.locator("[data-entry='SC-24']")).to_be_attached()
    assert [address for address in fetched if "answers" in address] == []

    box = page.get_by_role("searchbox")
    box.fill("engineer")
    expect(results(page).filter(has=page.locator("[data-entry='AS-23']"))).to_contain_text(
        "Rust Belt"
    )
    box.fill("can I pay back a loan")
    expect(results(page).first).to_contain_text("AS-13")
    assert player.fits_the_screen()
    player.audit()

    player.tap(results(page).first.get_by_role("link", name="AS-13"))
    expect(page.locator(".cited")).to_be_in_viewport()
    page.go_back()
    expect(results(page).first).to_contain_text("AS-13")
    box.fill("xyzzy")
    page.wait_for_function("() => history.state?.query === 'xyzzy'")
    page.reload()
    expect(page.get_by_role("status").filter(has_text="xyzzy")).to_contain_text("Nothing was found")

    player.tap(player.button("Questions"))
    asked = page.locator("details", has_text="Can I pay back a share?")
    player.tap(asked.locator("summary"))
    expect(asked.get_by_role("link", name="AS-13")).to_be_visible()
    assert [address for address in fetched if "answers" in address]


@pytest.mark.needs_server("the site keeps its files on the device")
def test_a_table_is_asked_again_after_the_network_fails(visit, backend):
    table = backend.table(["human", "human", "human"], initiation=True)
    player = visit()
    page = player.page
    player.sit(table)
    player.tap(player.button("Rules"))
    page.route("**/answers", lambda route: route.abort())
    page.get_by_role("searchbox").fill("hand limit")
    expect(player.button("Try again")).to_be_visible()
    page.unroute("**/answers")
    player.tap(player.button("Try again"))
    player.tap(results(page).first.get_by_role("link", name="TK-29"))
    expect(page.locator("dialog .cited")).to_be_in_viewport()
