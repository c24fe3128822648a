import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.support.player import Player, launch
from tests.site.support import PATIENCE_MS
from tests.support.static_site import FileServer


class Profile:
    """Stands in for a browser. Each context is a new run of Chromium on the same profile."""

    def __init__(self, playwright, folder):
        self.chromium = playwright.chromium
        self.folder = folder

    def new_context(self, **options):
        path = os.environ.get("INSUTO_CHROMIUM") or shutil.which("chromium")
        return self.chromium.launch_persistent_context(self.folder, executable_path=path, **options)


@pytest.fixture(scope="module")
def playwright(site):
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="module")
def browser(playwright):
    return launch(playwright)


@pytest.fixture
def profile(playwright, tmp_path):
    return Profile(playwright, tmp_path / "profile")


@pytest.fixture
def files(site):
    """A file server of the test's own. Nothing outside the site's folder may be asked of it."""
    with FileServer(site.folder) as running:
        yield running
    assert [path for path in running.requests if not path.startswith(running.sub_path)] == []


@pytest.fixture
def visit(request, playwright, files):
    """Makes players. The test fails on a page's error, or on a request to anywhere else."""
    players = []

    def make(at=files, browser=None, screen="laptop"):
        player = Player(browser or request.getfixturevalue("browser"), at.address, screen)

        def check_request(sent):  # A context also reports the service worker's requests.
            if not sent.url.startswith((at.address, "data:", "blob:")):
                player.errors.append(f"outside request: {sent.url}")

        player.context.on("request", check_request)
        player.context.set_default_timeout(PATIENCE_MS)
        players.append(player)
        return player

    yield make
    for player in players:
        player.context.close()
    assert [error for player in players for error in player.errors] == []
