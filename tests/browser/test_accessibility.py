"""Every page round the board, for someone with a screen reader or without a mouse."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.accessibility import violations
from tests.browser.support.tokaido import space, walk
from tests.support.running import SETTING_OUT
from tests.support.teaching import each_game

each_way = pytest.mark.parametrize(
    "way", [("laptop", "en"), pytest.param(("phone", "ja"), marks=pytest.mark.full)], ids="-".join
)


class Audit:
    """Gathers what is wrong on several pages, so that one run shows it all."""

    def __init__(self, player):
        self.player, self.page, self.found = player, player.page, []

    def see(self, sign):
        expect(self.page.locator(sign).first).to_be_visible()
        where = self.page.url.partition("#")[2]
        self.found += [f"{where} {sign}: {found}" for found in violations(self.page)]

    def open(self, address, sign):
        self.page.goto(f"{self.player.address}#/{address}")
        self.see(sign)

    def tap(self, target, sign):
        self.player.tap(self.page.locator(target).first)
        self.see(sign)


def test_the_audit_notices_a_fault(visit):
    page = visit().page
    page.set_content("<html lang=en><title>T</title><main><h1>H</h1><button></button></main>")
    assert "button-name" in [found.partition(":")[0] for found in violations(page)]


@each_way
@pytest.mark.needs_server("It invites a friend.")
def test_the_pages_of_a_table_with_a_friend_are_clean(visit, backend, way):
    audit = Audit(player := visit(*way))
    audit.open("", ".games h2")
    audit.open("table/none", "[role=alert]")
    player.fill_form("tokaido", ["human", "open", "bot:easy"])
    player.start()
    audit.see("dialog input")
    invitation = player.page.locator("dialog input").first.input_value()
    audit.tap("dialog [aria-expanded=false]", "dialog [aria-expanded=true]")
    for tab in (2, 3):
        button = f"dialog nav button:nth-child({tab})"
        audit.tap(button, f"{button}[aria-pressed=true]")
    player.page.keyboard.press("Escape")
    audit.tap("header nav button:nth-of-type(3)", "form input")
    audit.tap("header nav button", "dialog [data-entry]")
    audit.open("", "main section a[href*=table]")
    player.sit(backend.table(["human"] * 2))
    audit.see(".cover")

    guest = Audit(visit(*way))
    guest.open(invitation.partition("#/")[2], "form")
    assert audit.found + guest.found == []


@each_way
@pytest.mark.sampled
def test_the_pages_of_a_table_on_one_device_are_clean(visit, backend, way):
    audit = Audit(player := visit(*way))
    audit.open("", ".games h2")
    audit.open("table/none", "[role=alert]")
    player.sit(backend.table(["human"] * 2))
    audit.see(".cover")
    player.tap(player.button(player.words["menu"]))
    audit.tap("dialog [aria-expanded=false]", "dialog [aria-expanded=true]")
    for tab in (2, 3, 4):
        button = f"dialog nav button:nth-child({tab})"
        audit.tap(button, f"{button}[aria-pressed=true]")
    player.page.keyboard.press("Escape")
    audit.open("", "main section a[href*=table]")
    assert audit.found == []


@each_way
def test_the_pages_after_a_game_are_clean(visit, backend, way):
    table = backend.table(["bot:easy"] * 3)
    table.play()
    audit = Audit(visit(*way))
    audit.open(f"table/{table.id}", "table caption")
    audit.open(f"replay/{table.id}", "input[type=range]")
    audit.open(f"review/{table.id}/0", ".remark")
    assert audit.found == []


@each_way
@each_game
def test_a_games_form_and_teaching_pages_are_clean(visit, game, way):
    audit = Audit(visit(*way))
    audit.open(f"new/{game.id}", "form")
    if audit.page.locator("summary").count():
        audit.tap("summary", "details[open]")
    audit.open(f"learn/{game.id}", "main a[href*=lesson]")
    audit.open(f"lesson/{game.id}/basics", ".step")
    audit.open(f"present/{game.id}", ".slide")
    audit.open(f"script/{game.id}", "[data-passage]")
    audit.open(f"quiz/{game.id}", ".choices")
    audit.open(f"aid/{game.id}", ".sheet")
    audit.open(f"rules/{game.id}", "[data-entry]")
    for tab in audit.page.locator(
        "main button[aria-pressed=false]:not([inert] *)"
    ).element_handles():
        tab.click()
        audit.see("[data-entry], main details:not(.panel)")  # An answer is folded at first.
    assert audit.found == []


def test_only_new_events_are_announced(visit, backend):
    table = backend.create(seats=["human"] * 3, record=SETTING_OUT + "1 go 4\n")
    player = visit()
    player.sit(table)
    player.wait()
    heard = player.page.get_by_role("log")
    expect(heard).to_have_text("")
    walk(player, 7)
    expect(heard).to_contain_text("works on the farm")
    expect(heard).not_to_contain_text("Paddy")


def test_the_focus_is_on_the_next_decision_after_a_move(visit, backend):
    player = visit("keyboard")
    player.sit(backend.create(seats=["human"] * 3, record=SETTING_OUT))
    player.wait()
    player.tap(space(player, 1))
    player.confirm()
    expect(player.page.locator(".card:focus")).to_be_visible()
