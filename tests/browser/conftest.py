"""Runs each browser test on a server and on the static site, unless it is marked `needs_server`.

Python starts anew in every page of the site, so the site takes fewer cases of each test.
"""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support.device import Device, DevicePlayer
from tests.browser.support.player import Player, launch

expect.set_options(timeout=30_000)

# The site takes only one of the cases that differ in nothing but these parameters.
SCREEN_LANGUAGE_AND_SIZE = {"screen", "language", "way", "reason", "players", "seats"}


def pytest_generate_tests(metafunc):
    needs_server = metafunc.definition.get_closest_marker("needs_server")
    if "backend" in metafunc.fixturenames and not needs_server:
        metafunc.parametrize("backend", ["server", "site"], indirect=True)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Without --full, the site takes only the first case of each test that is marked `sampled`."""
    on_site = [item for item in items if parameters(item).get("backend") == "site"]
    on_site = [item for item in on_site if "visit" in item.fixturenames]
    taken = {}
    for item in sorted(on_site, key=lambda item: bool(item.get_closest_marker("full"))):
        if config.getoption("--full"):
            names = sorted(parameters(item).keys() - SCREEN_LANGUAGE_AND_SIZE)
            taken.setdefault((item.function, *(repr(parameters(item)[n]) for n in names)), item)
        elif item.get_closest_marker("sampled"):
            taken.setdefault(item.function, item)
    left_out = set(on_site) - set(taken.values())
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]


def parameters(item):
    return item.callspec.params if hasattr(item, "callspec") else {}


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def backend(request):
    """Where the page comes from and the tables are kept: a `Server` or a `Device`."""
    if getattr(request, "param", "server") == "site":
        return Device(request.getfixturevalue("site").address)
    return request.getfixturevalue("server")


@pytest.fixture
def visit(browser, backend):
    """Makes players. The test fails if any of their pages reported an error."""
    players = []

    def make(screen="laptop", language="en", at=backend, careful=False):
        on_device = isinstance(at, Device)
        kind = DevicePlayer if on_device else Player
        players.append(kind(browser, at.address, screen, language, careful=careful))
        if on_device:
            at.add_browser(players[-1].context)
        return players[-1]

    yield make
    for player in players:
        player.context.close()
    assert [error for player in players for error in player.errors] == []
