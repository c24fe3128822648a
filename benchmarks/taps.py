"""A pytest plugin that times every tap of the browser tests, until its result is on the screen.

    scripts/test --full -p benchmarks.taps --numprocesses 0 tests/browser \\
        -k "server and whole and (laptop and seats0 or china-3)"

That plays each game once on a laptop, against bots.
`-k "server and whole and not keyboard"` plays them all.
A tap is timed to the frame after it. A move is timed to the frame after the server's answer, and
`reply` is the part of that between the request's leaving and the answer's arrival.
"""

from __future__ import annotations

import statistics
from collections import defaultdict
from collections.abc import Iterator

import pytest
from playwright.sync_api import Browser, BrowserContext

AIM_MS = 100
STOPWATCH = """
let tappedAt = null;
const whenDrawn = (kind, since, andThen) =>
  requestAnimationFrame(() => setTimeout(() => {
    timed(kind, performance.now() - since);
    andThen?.();
  }));
addEventListener("click", (event) => whenDrawn("tap", (tappedAt = event.timeStamp)), true);

const read = Response.prototype.json;
Response.prototype.json = async function () {
  const body = await read.call(this);
  if (this.url.endsWith("/moves") && tappedAt !== null) {
    whenDrawn("move", tappedAt, () => {
      const trip = performance.getEntriesByName(this.url).at(-1);
      if (trip) timed("reply", trip.responseEnd - trip.requestStart);
      performance.clearResourceTimings();
    });
    tappedAt = null;
  }
  return body;
};
"""

times: defaultdict[tuple[str, str], list[float]] = defaultdict(list)


@pytest.fixture(autouse=True)
def stopwatch(request: pytest.FixtureRequest, monkeypatch: pytest.MonkeyPatch) -> None:
    open_context, tests = Browser.new_context, request.path.stem

    def timed_context(browser: Browser, **settings: object) -> BrowserContext:
        context = open_context(browser, **settings)  # type: ignore[arg-type]
        context.expose_function("timed", lambda kind, ms: times[tests, kind].append(ms))
        context.add_init_script(STOPWATCH)
        return context

    monkeypatch.setattr(Browser, "new_context", timed_context)


def lines() -> Iterator[str]:
    for (tests, kind), each in sorted(times.items()):
        in_time = statistics.fmean(ms < AIM_MS for ms in each)
        yield (
            f"{tests:22} {kind:5} {len(each):5}  median {statistics.median(each):4.0f} ms"
            f"  slowest {max(each):4.0f} ms  {in_time:.1%} within {AIM_MS} ms"
        )


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    for line in lines():
        terminalreporter.write_line(line)
