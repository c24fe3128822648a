"""The main path, in Firefox."""

import os

import pytest

from tests.site.firefox import running_firefox
from tests.site.support import packed
from tests.support.running import SETTING_OUT

READY = "[data-offline=ready]"
TABLE = "a[href^='#/table/']"
LOG = "[aria-label=Log]"


@pytest.fixture
def firefox(site, tmp_path):
    if not (program := os.environ.get("INSUTO_FIREFOX")):
        pytest.skip("INSUTO_FIREFOX does not name a Firefox")
    with running_firefox(program, tmp_path) as running:
        yield running


def walk(firefox, space):
    firefox.click(f"main [data-space='{space}']")
    firefox.click(".confirm button", "Confirm")


def test_the_rules_a_lesson_task_and_a_game_that_goes_on_with_the_host_gone(firefox, files):
    firefox.go(f"{files.address}manual/host/hosting.html")
    firefox.run("() => void (localStorage['insuto.warn'] = localStorage['insuto.recap'] = false)")

    firefox.go(f"{files.address}#/rules/tokaido/TK-46")
    firefox.see(".cited[data-entry='TK-46']")

    firefox.go(f"{files.address}#/lesson/tokaido/basics/farm")
    firefox.see(".confirm")
    walk(firefox, 7)
    firefox.see("main", "Three more coins")

    firefox.go(f"{files.address}#/new/tokaido/{packed(SETTING_OUT)}")
    firefox.click("button", "Start the game")
    firefox.see("h1.due")
    walk(firefox, 4)
    firefox.see(LOG, "Bot 3 walks")

    firefox.go(f"{files.address}#/")
    firefox.see(READY)
    firefox.see(TABLE)  # Firefox reports an error if a reload cuts a download short.
    files.stop()
    firefox.reload()
    firefox.see(READY)
    firefox.click(TABLE)
    for name in ("Player 1", "Bot 2", "Bot 3"):
        firefox.see(LOG, f"{name} walks")
    firefox.see("h1.due")
    assert firefox.errors == []
