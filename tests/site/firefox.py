"""Drives the system's own Firefox over WebDriver BiDi, so that no driver is downloaded.

Playwright cannot do it: every context that it makes needs a command that Firefox ESR lacks.
"""

import itertools
import json
import re
import subprocess
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.site.support import PATIENCE_MS
from tests.support.running import eventually

SECONDS = PATIENCE_MS / 1000
# Firefox calls its maker's services when it starts. With these it can look no host up.
PREFERENCES = 'user_pref("network.dns.disabled", true);\nuser_pref("network.proxy.type", 0);\n'
FIND = """(selector, words) => {
  const found = [...document.querySelectorAll(selector)].find(
    (each) => each.textContent.includes(words) && each.checkVisibility(),
  );
  found?.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  return found;
}"""


@contextmanager
def running_firefox(program, folder):
    profile, log = folder / "profile", folder / "firefox.log"
    profile.mkdir()
    (profile / "user.js").write_text(PREFERENCES)
    command = [program, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    with log.open("w") as output, subprocess.Popen(command, stderr=output) as process:
        try:
            address = eventually(lambda: re.search(r"(ws://\S+)\n", log.read_text()), SECONDS)[1]
            with connect(f"{address}/session", proxy=None, open_timeout=SECONDS) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


class Firefox:
    """One tab. `errors` has every error that its page has reported."""

    def __init__(self, socket):
        self._socket = socket
        self._ids = itertools.count()
        self.errors = []
        self._send("session.new", capabilities={})
        self._send("session.subscribe", events=["log.entryAdded"])
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def go(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def reload(self):
        self._send("browsingContext.reload", context=self._tab, wait="complete")

    def run(self, function, *texts):
        """Call a function in the page. Returns BiDi's description of its result."""
        outcome = self._send(
            "script.callFunction",
            functionDeclaration=function,
            arguments=[{"type": "string", "value": text} for text in texts],
            target={"context": self._tab},
            awaitPromise=True,
        )
        assert outcome["type"] == "success", outcome
        return outcome["result"]

    def see(self, selector, words=""):
        """Wait for a visible element that has these words. Returns BiDi's id for it."""
        return eventually(lambda: self.run(FIND, selector, words).get("sharedId"), SECONDS)

    def click(self, selector, words=""):
        origin = {"type": "element", "element": {"sharedId": self.see(selector, words)}}
        steps = [
            {"type": "pointerMove", "x": 0, "y": 0, "origin": origin},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self._send("input.performActions", context=self._tab, actions=[mouse])

    def _send(self, method, **params):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(SECONDS))).get("id") != number:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]
