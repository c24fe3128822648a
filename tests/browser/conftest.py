import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support.player import Player, launch

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser, server):
    """Makes players. The test fails if any of their pages reported an error."""
    players = []

    def make(screen="laptop", language="en", at=server, careful=False):
        players.append(Player(browser, at.address, screen, language, careful=careful))
        return players[-1]

    yield make
    for player in players:
        player.context.close()
    assert [error for player in players for error in player.errors] == []
