"""What the browser has to fetch, and when."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.teaching import go

MAX_BYTES = 150_000
MAX_FONT_BYTES = 400_000
"""No page waits for the font, as test_fonts.py shows, so it is weighed apart."""
MAX_RULES_BYTES = 950_000
"""With the font, and with scripts as a plain file server sends them: not compressed."""
FETCHED = """() => ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
  .map((entry) => [entry.name.split("/").at(-1), entry.transferSize])"""


def is_font(name):
    return name.endswith(".woff2")


@pytest.mark.needs_server("The site also fetches Python, and tests/site weighs its pages.")
def test_the_first_page_is_light_and_a_board_comes_only_with_its_table(visit, server):
    player = visit(language="ja")
    player.page.goto(server.address, wait_until="networkidle")
    expect(player.page.locator(".games h2")).to_have_count(4)
    fetched = player.page.evaluate(FETCHED)
    assert 10_000 < sum(size for name, size in fetched if not is_font(name)) < MAX_BYTES, fetched
    assert 10_000 < sum(size for name, size in fetched if is_font(name)) < MAX_FONT_BYTES, fetched

    def boards():
        names = [name for name, _ in player.page.evaluate(FETCHED)]
        return [name for name in names if name.startswith("Board-") and name.endswith(".js")]

    assert boards() == []
    player.sit(server.table(["human"] * 3, initiation=True))
    player.wait()
    assert len(boards()) == 1


@pytest.mark.sampled
def test_the_pages_for_reading_are_light_and_fetch_no_board(visit):
    player = visit("phone", "ja")
    page, asked = player.page, []
    page.on("request", lambda request: asked.append(request.url.rsplit("/", 1)[1]))
    go(player, "rules/age-of-steam")
    expect(page.locator("[data-entry]").first).to_be_visible()
    page.evaluate("document.fonts.ready")
    fetched = [each for each in page.evaluate(FETCHED) if not each[0].startswith("python.")]
    assert 100_000 < sum(size for _, size in fetched) < MAX_RULES_BYTES, fetched

    for address, sign in (("aid", ".sheet li"), ("script", "main h2"), ("score", "main input")):
        go(player, f"{address}/age-of-steam")
        expect(page.locator(sign).first).to_be_attached()
    assert [name for name in asked if name.startswith("Board-")] == []
