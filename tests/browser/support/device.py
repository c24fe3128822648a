"""The static site as a backend of the browser tests, with the interface of a running server.

A test arranges and reads a table as a second tab would. It runs the site's own worker on the
table's row in IndexedDB, stores the result, and announces the change to the page.
"""

import json
import random
import time
from functools import cached_property
from urllib.parse import urljoin

import httpx2

from insuto.service import Environment
from insuto.site.worker import Worker
from tests.browser.support.player import Player
from tests.support.running import Table

CALLS = {"": "whole_state", "/moves": "move", "/record": "record"}
OPEN_DATABASE = """() => new Promise((resolve) => {
  const request = indexedDB.open("insuto", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("tables");
  request.onsuccess = () => resolve(void (window.database = request.result));
})"""
READ_ROW = """(id) => new Promise((resolve) => {
  const request = database.transaction("tables").objectStore("tables").get(id);
  request.onsuccess = () => resolve(JSON.stringify(request.result));
})"""
REPLACE_ROW = """([id, before, row]) => new Promise((resolve) => {
  const store = database.transaction("tables", "readwrite").objectStore("tables");
  store.get(id).onsuccess = ({ target: { result } }) => {
    if ((result?.stored ?? null) !== before) return resolve(false);
    store.put(JSON.parse(row), id);
    store.transaction.oncomplete = () => {
      new BroadcastChannel("insuto.tables").postMessage(id);
      resolve(true);
    };
  };
})"""
WATCH_THE_WORKER = """{
  window.answers = { move: [], try_step: [] };
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (task) {
    const kept = task.request && answers[JSON.parse(task.request).call];
    if (kept) this.addEventListener("message", ({ data }) => kept.push(data), { once: true });
    post.call(this, task);
  };
}"""


class Device:
    """The tables live in the first player's browser, and here until there is a player."""

    def __init__(self, address):
        self.address = address
        self._worker = Worker(Environment(random.SystemRandom(), time.time))
        self._context = None
        self._early_rows = {}

    def add_browser(self, context):
        if self._context is None:
            self._context = context
            for row in self._early_rows.values():
                assert self._replace(None, row)

    def table(self, seats, game="tokaido", names=None, **options):
        return self.create(game=game, seats=seats, names=names, options=options)

    def create(self, **body):
        answer = self._ask("create", [{"game": "tokaido"} | body])
        assert "refusal" not in answer, answer["refusal"]
        created, (row,) = answer["reply"], answer["changed"]
        keys = {name: created[name] for name in ("tokens", "host")}
        assert self._replace(None, row | {"keys": keys})
        return DeviceTable(self, **created)

    def existing_table(self, table_id):
        return DeviceTable(self, table_id, [])

    def row(self, table_id):
        if self._context is None:
            return self._early_rows[table_id]
        return json.loads(self._tab.evaluate(READ_ROW, table_id))

    def call(self, table_id, name, *arguments):
        """The worker's answer. It is asked again if the page changed the table meanwhile."""
        while True:
            row = self.row(table_id)
            answer = self._ask(name, arguments, table=table_id, stored=row["stored"])
            if all(self._replace(row["stored"], row | new) for new in answer["changed"]):
                return answer

    def _ask(self, name, arguments, **table):
        request = {"call": name, "arguments": arguments, "language": "en"} | table
        return json.loads(self._worker.call(json.dumps(request)))

    def _replace(self, before, row):
        table_id = row["summary"]["id"]
        if self._context is None:
            self._early_rows[table_id] = row
            return True
        return self._tab.evaluate(REPLACE_ROW, [table_id, before, json.dumps(row)])

    @cached_property
    def _tab(self):
        """The file server's error page, which shares the site's storage and starts no Python."""
        tab = self._context.new_page()
        tab.goto(urljoin(self.address, "/"))
        tab.evaluate(OPEN_DATABASE)
        return tab


class DeviceTable(Table):
    """A table on the device. It gives the worker's answers in the form of HTTP replies."""

    def call(self, token, route="", body=None):
        answer = self.server.call(self.id, CALLS[route], token, *([body] if body else []))
        if "refusal" in answer:
            return httpx2.Response(answer["status"], json=answer["refusal"])
        reply = answer["reply"]
        return httpx2.Response(200, text=reply if isinstance(reply, str) else json.dumps(reply))

    def waiting(self):
        """The page plays the bots only of a table that it shows, so they are played here."""
        while self.server.row(self.id)["bot_to_move"]:
            self.server.call(self.id, "bot_move", 0)
        return super().waiting()


class DevicePlayer(Player):
    """Waits for the worker's answers, where a player at a server waits for HTTP replies."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.page.add_init_script(WATCH_THE_WORKER)

    def _move(self, target):
        self._tap_for_answer(target, "move")

    def try_step(self, target, step):
        self._tap_for_answer(target, "try_step")

    def _tap_for_answer(self, target, call):
        self.page.evaluate("call => (answers[call].length = 0)", call)
        self.tap(target)
        outcome = self.page.wait_for_function("call => answers[call][0]", arg=call).json_value()
        assert "crash" not in outcome, outcome["crash"]
        assert json.loads(outcome["result"]).get("refusal") is None
