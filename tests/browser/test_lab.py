"""The plain table of a game from another package, and a study's report."""

import pytest
from playwright.sync_api import expect

from insuto.lab.study.question import Question
from insuto.lab.study.report import page
from tests.browser.support.player import SCREENS
from tests.support import running
from tests.support.example_game import pig_path
from tests.support.shared import ROOT

pytestmark = pytest.mark.needs_server("The site has no lab and no games from other packages.")


@pytest.mark.parametrize(
    ("screen", "language", "hold"),
    [pytest.param("laptop", "en", "Hold", marks=pytest.mark.full), ("phone", "ja", "やめる")],
)
def test_a_fifth_game_is_played_against_the_operators_bot(
    visit, tmp_path, monkeypatch, screen, language, hold
):
    monkeypatch.setitem(running.ENGLISH, "PYTHONPATH", pig_path(tmp_path))
    command = [*running.COMMAND, "serve", "--bot", f"greedy={ROOT}/examples/greedy.py:Greedy"]
    with running.Server(tmp_path / "insuto.sqlite3", command) as server:
        player = visit(screen, language, at=server)
        player.fill_form("pig", ["human", "bot:greedy", "bot:greedy", "human"])
        expect(player.page.get_by_role("checkbox")).to_have_count(0)  # No hints to allow.
        player.start()

        def choose(player):
            expect(player.page.locator(".view dt")).to_have_count(2)
            expect(player.page.locator("header .status button")).to_have_text(["?"])  # No Hint.
            player.tap(player.button(hold))
            player.confirm()

        assert player.play_to_the_end(choose) > 0
        expect(player.page.locator("caption")).to_have_text(player.words["final"])
        expect(player.page.locator("tr.lit").first).to_be_visible()


def test_a_report_fits_both_screens_and_asks_for_nothing(browser, tmp_path):
    answer = Question("tokaido", ["random"], versus=["preset=japanese-text"], games=12).answer()
    for screen, language in (("laptop", "en"), ("phone", "ja")):
        path = tmp_path / f"{language}.html"
        path.write_text(page(answer, language), encoding="utf-8")
        with browser.new_context(**SCREENS[screen]) as context:
            tab, asked = context.new_page(), []
            tab.on("request", lambda request, asked=asked: asked.append(request.url))
            tab.goto(path.as_uri())
            assert asked == [path.as_uri()]
            assert (
                tab.evaluate("document.documentElement.scrollWidth") <= tab.viewport_size["width"]
            )
            assert tab.locator("td.plot svg").first.bounding_box()["width"] > 200
