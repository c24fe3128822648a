import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support.running import Server
from tests.support.static_site import FileServer

settings.register_profile("sample", derandomize=True, deadline=None, database=None)
settings.register_profile("full", settings.get_profile("sample"), max_examples=2000)


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run the long versions of the tests")
    parser.addoption("--quick", action="store_true", help="leave out the tests that are slow")


def pytest_configure(config):
    settings.load_profile("full" if config.getoption("--full") else "sample")


def is_wanted(config, item):
    if item.get_closest_marker("full"):
        return config.getoption("--full")
    plays_many_games = "size" in item.fixturenames
    return not (
        config.getoption("--quick") and (plays_many_games or item.get_closest_marker("slow"))
    )


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(config, item)])
    items[:] = [item for item in items if is_wanted(config, item)]


@pytest.fixture(scope="session")
def size(request):
    """`size(few, many)` is `many` under --full."""
    return lambda few, many: many if request.config.getoption("--full") else few


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A running server for tests that do not stop it."""
    with Server(tmp_path_factory.mktemp("server") / "insuto.sqlite3") as running:
        yield running


@pytest.fixture(scope="session")
def site():
    """The built site on a file server, for tests that do not stop or change it."""
    if not (folder := os.environ.get("INSUTO_SITE")):
        pytest.skip("INSUTO_SITE does not name a folder that scripts/site has written")
    with FileServer(Path(folder).resolve()) as running:
        yield running
