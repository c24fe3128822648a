"""What the browser has to fetch, and when."""

import pytest
from playwright.sync_api import expect

MAX_BYTES = 150_000
FETCHED = """() => ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
  .map((entry) => [entry.name.split("/").at(-1), entry.transferSize])"""


@pytest.mark.needs_server("The site also fetches Python, and tests/site weighs its pages.")
def test_the_first_page_is_light_and_a_board_comes_only_with_its_table(visit, server):
    player = visit(language="ja")
    player.page.goto(server.address, wait_until="networkidle")
    expect(player.page.locator(".games h2")).to_have_count(4)
    fetched = player.page.evaluate(FETCHED)
    assert 10_000 < sum(size for _, size in fetched) < MAX_BYTES, fetched

    def boards():
        names = [name for name, _ in player.page.evaluate(FETCHED)]
        return [name for name in names if name.startswith("Board-") and name.endswith(".js")]

    assert boards() == []
    player.sit(server.table(["human"] * 3, initiation=True))
    player.wait()
    assert len(boards()) == 1
