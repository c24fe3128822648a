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


def pytest_configure(config):
    settings.load_profile("full" if config.getoption("--full") else "sample")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        config.hook.pytest_deselected(items=[item for item in items if "full" in item.keywords])
        items[:] = [item for item in items if "full" not in item.keywords]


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
