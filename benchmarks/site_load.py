"""Times a built static site's loading at 10 Mbit/s, with the whole browser slowed four times.

    python benchmarks/site_load.py SITE [--game GAME] [--slowdown 4]

Each first visit has a new profile, and begins at the page's own address. The later visits come
once the site is ready to work offline, each after a restart of the browser. The player taps as
soon as there is something to tap. It needs Linux or macOS, and a quiet machine.
"""

from __future__ import annotations

import argparse
import signal
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page, Playwright, sync_playwright
from slow_device import FileServer, browser, slowed

import insuto
from insuto.teach import lesson_file

GAMES = ["tokaido", "tinners-trail", "viticulture", "age-of-steam"]
A_MOVE = ".card.open, .box.open, [data-action=pass].open, .dock [data-move]:enabled"
"""Something that selects a legal move, at the first decision of any of the games."""
TIME_A_LOOP = """async () => {
  const loop = () => {
    const started = performance.now();
    let sum = 1;
    for (let n = 0; n < 1e8; n++) sum = (Math.imul(sum, 31) + n) | 0;
    return [performance.now() - started, sum];
  };
  const worker = new Worker(URL.createObjectURL(new Blob([`postMessage((${loop})())`])));
  const { data } = await new Promise((resolve) => (worker.onmessage = resolve));
  return [loop()[0], data[0]];
}"""

Visit = Callable[[Page, str, str], None]


def appears(page: Page, selector: str) -> None:
    """Looks at every frame. Playwright's own waiting looks less and less often."""
    page.wait_for_function("selector => document.querySelector(selector)", arg=selector)


def tap(page: Page, selector: str) -> None:
    appears(page, selector)
    page.dispatch_event(selector, "click")


def read_the_rules(page: Page, site: str, game: str) -> None:
    page.goto(f"{site}#/rules/{game}", wait_until="commit")
    appears(page, "[data-entry]")
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")


def do_a_task(page: Page, site: str, game: str) -> None:
    steps = lesson_file.lesson(insuto.game(game), "basics").steps.values()
    step = next(step for step in steps if step.tasks)
    page.goto(f"{site}#/lesson/{game}/basics/{step.id}", wait_until="commit")
    tap(page, ".step nav span + button")  # "Show me" has Python play the task.
    appears(page, ".step.done")


def make_a_move(page: Page, site: str, game: str) -> None:
    """With the form's own seats, so any bots that come first also move."""
    page.goto(f"{site}#/new/{game}", wait_until="commit")
    appears(page, "form .primary")
    page.evaluate("document.querySelector('form .primary').click()")
    appears(page, ".confirm")
    if not page.locator(".confirm .primary").count():
        tap(page, A_MOVE)
    appears(page, ".confirm .primary")
    page.evaluate(
        """new Promise((stored) => {
          new BroadcastChannel("insuto.tables").onmessage = () => requestAnimationFrame(stored);
          document.querySelector(".confirm .primary").click();
        })"""
    )


def check_the_slowdown(playwright: Playwright, slowdown: float) -> None:
    with tempfile.TemporaryDirectory() as profile, browser(playwright, Path(profile)) as started:
        page, group = started
        usual = [
            min(each) for each in zip(*[page.evaluate(TIME_A_LOOP) for _ in "123"], strict=True)
        ]
        with slowed(group, slowdown):
            paused = page.evaluate(TIME_A_LOOP)
        page.context.new_cdp_session(page).send(
            "Emulation.setCPUThrottlingRate", {"rate": slowdown}
        )
        throttled = page.evaluate(TIME_A_LOOP)
    for method, (in_page, in_worker) in (("Pausing", paused), ("Chromium's throttling", throttled)):
        print(
            f"{method} slows a loop {in_page / usual[0]:.1f} times in the page"
            f" and {in_worker / usual[1]:.1f} times in a worker"
        )


def measure(playwright: Playwright, server: FileServer, game: str, slowdown: float) -> None:
    def timed(name: str, visit: Visit, profile: Path, aim: str, stay: bool = False) -> None:
        with browser(playwright, profile) as (page, group):
            with slowed(group, slowdown):
                started, before = time.monotonic(), server.sent
                visit(page, server.address, game)
                seconds, megabytes = time.monotonic() - started, (server.sent - before) / 1e6
            print(f"{game:14} {name:20} {seconds:5.1f} s {megabytes:5.2f} MB  ({aim})", flush=True)
            if stay:
                page.wait_for_function("navigator.serviceWorker.controller", polling=200)

    with tempfile.TemporaryDirectory(prefix="insuto-benchmark-") as name:
        profiles = Path(name)
        timed("rules, first visit", read_the_rules, profiles / "rules", "aim 3 s and 1 MB")
        timed("lesson, first visit", do_a_task, profiles / "lesson", "aim 20 s")
        timed("game, first visit", make_a_move, profiles / "game", "aim 20 s", stay=True)
        timed("lesson, later", do_a_task, profiles / "game", "aim 8 s")
        timed("game, later", make_a_move, profiles / "game", "aim 8 s")


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("--game", action="append", choices=GAMES, dest="games")
    parser.add_argument("--slowdown", type=float, default=4)
    given = parser.parse_args()
    if not (given.site / "index.html").exists():
        parser.error(f"{given.site} holds no site. Build one with scripts/site.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that Chromium is ended too.
    server = FileServer(given.site)
    with sync_playwright() as playwright:
        check_the_slowdown(playwright, given.slowdown)
        for game in given.games or GAMES:
            measure(playwright, server, game, given.slowdown)


if __name__ == "__main__":
    main()
