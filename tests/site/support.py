"""Uses the static site as a player does, and looks at what the browser has stored."""

import base64
import copy
import json
import re
import zlib

from playwright.sync_api import expect

from insuto.service import MemoryStore
from tests.support.running import SETTING_OUT
from tests.support.shared import ROOT

FROZEN_BACKUP = ROOT / "tests/fixtures/site-backup-1.json"
GAMES = ("age-of-steam", "tinners-trail", "tokaido", "viticulture")
PYTHON_FILES = "assets/python.*"
DOWNLOAD_FAILED = "Part of the site could not be downloaded"
# Python starts slowly while other tests share the machine.
PATIENCE_MS = 120_000
READ_TABLES = """() => new Promise((resolve) => {
  indexedDB.open("insuto").onsuccess = ({ target: { result: database } }) => {
    const request = database.transaction("tables").objectStore("tables").getAll();
    request.onsuccess = () => resolve(request.result);
    database.close();
  };
})"""


def see(locator):
    expect(locator).to_be_visible(timeout=PATIENCE_MS)


def alert(player, words):
    return player.page.get_by_role("alert").filter(has_text=words).first


def go(player, address=""):
    player.page.goto(f"{player.address}#/{address}")


def wait_until_ready(player):
    see(player.page.locator("[data-offline=ready]"))


def new_tab(player):
    tab = copy.copy(player)
    tab.page = player.context.new_page()
    tab.page.on("pageerror", lambda error: player.errors.append(str(error)))
    return tab


def packed(record):
    """A record as a link carries it."""
    return base64.urlsafe_b64encode(zlib.compress(record.encode())).decode().rstrip("=")


def unpacked(link):
    dictionary = (ROOT / "web/src/table/replay/linkDictionary.txt").read_bytes()
    deflated = base64.urlsafe_b64decode(link.split("#")[1].split("/")[2] + "===")
    return zlib.decompressobj(zdict=dictionary).decompress(deflated).decode()


def stored_tables(player):
    """The tables in IndexedDB, by id."""
    return {table["summary"]["id"]: table for table in player.page.evaluate(READ_TABLES)}


def stored_history(player, table_id):
    store = MemoryStore()
    store.add(json.loads(stored_tables(player)[table_id]["stored"]))
    return store.load(table_id).history


def stored_walks(player, table_id):
    entries = stored_history(player, table_id).entries
    return [entry.text for entry in entries if entry.text.startswith("go ")]


def start_with_people(player):
    """Send the form that is open, with a person in every seat. Returns the table's id."""
    seats = player.page.locator(".seat select")
    see(seats.first)
    for seat in seats.all():
        seat.select_option("human")
    return player.start()


def start_tokaido(player):
    """Three people leave in the order of their seats. Spaces 4 to 7 and 11 to 13 ask nothing."""
    go(player, f"new/tokaido/{packed(SETTING_OUT)}")
    return start_with_people(player)


def see_turn_of(player, number):
    see(player.page.locator("h1.due", has_text=f"Player {number}"))


def select_move(player, *wanted):
    """Tap the first of these that the list of moves has, or else its last move."""
    player.wait()
    panel = player.page.locator("details", has_text="Moves as a list")
    if panel.get_attribute("open") is None:
        player.tap(panel.locator("summary"))
    buttons = panel.locator("[data-move]")
    see(buttons.first)
    listed = buttons.evaluate_all("all => all.map((each) => each.dataset.move)")
    move = next((move for move in wanted if move in listed), listed[-1])
    button = buttons.nth(listed.index(move))
    if button.get_attribute("aria-pressed") != "true":
        player.tap(button)


def make_move(player, *wanted):
    select_move(player, *wanted)
    confirm = player.button("Confirm").element_handle()
    player.tap(player.button("Confirm"))
    confirm.wait_for_element_state("hidden")


def do_the_farm_task(player):
    go(player, "lesson/tokaido/basics/farm")
    player.tap(player.page.locator("main [data-space='7']").first)
    player.tap(player.button("Confirm"))
    see(player.page.get_by_text("Three more coins"))


def open_menu(player, tab):
    player.tap(player.button("Table"))
    player.tap(player.page.locator("dialog").get_by_role("button", name=tab, exact=True))


def fetched_python(paths):
    """The games whose Python is among these files."""
    return {game for game in GAMES for path in paths if re.search(f"/python.{game}-", path)}


def download_backup(player):
    go(player)
    with player.page.expect_download() as download:
        player.tap(player.button("Download a backup"))
    return download.value.path().read_bytes()
