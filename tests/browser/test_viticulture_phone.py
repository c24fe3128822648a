"""Viticulture on small screens, and what the board shows of the last moves."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.layout import layout_faults
from tests.browser.support.player import SCREENS
from tests.browser.support.viticulture import at, at_first_turn, first_of, move, sit, spot, uncover
from tests.games.viticulture.positions import STEPS

PHONES = ["small", "phone", "sideways"]
FULL = pytest.mark.full


def faults_on(player, screens):
    found = []
    for screen in screens:
        player.page.set_viewport_size(SCREENS[screen]["viewport"])
        found += [f"{screen}: {fault}" for fault in layout_faults(player.page)]
    return found


@pytest.mark.parametrize(
    ("screen", "language", "steps"),
    [
        ("phone", "ja", ["place", "make"]),
        ("laptop", "en", ["place"]),
        pytest.param("phone", "en", STEPS, marks=FULL),
        pytest.param("phone", "ja", STEPS, marks=FULL),
        pytest.param("laptop", "ja", STEPS, marks=FULL),
    ],
)
def test_nothing_is_cramped(visit, backend, screen, language, steps):
    player = visit(screen, language)
    for step in steps:
        player.sit(at(backend, step, choices=1 if step in ("planned", "age") else 2)[0])
        player.page.reload()
        uncover(player)
        assert (step, faults_on(player, PHONES if screen == "phone" else [screen])) == (step, [])


def test_a_turn_shows_the_last_moves_and_comes_back_to_ones_own_estate(visit, backend):
    table, now = at_first_turn(backend, players=2)
    rival = now["actor"]
    for text in ("place build left", "build cottage"):
        assert table.move(now, text).status_code == 200
        now = table.waiting()
    me = now["actor"]
    player = visit("small")
    player.sit(table, me)
    page, estate = player.page, player.page.locator(".estate")
    player.wait()
    expect(spot(player, "plant left")).to_be_in_viewport(ratio=1)

    player.tap(page.locator(".recap .log"))
    player.tap(page.locator("dialog li button", has_text="builds: Cottage"))
    expect(estate).to_have_attribute("data-seat", str(rival))
    expect(estate.locator("[data-about=cottage][data-news]")).to_be_in_viewport()
    player.tap(page.locator(".recap .done"))
    expect(estate).to_have_attribute("data-seat", str(me))

    player.tap(page.locator(".other:visible"))
    player.tap(page.locator("[data-action=harvest] .sign"))
    expect(page.locator("dialog .cited")).to_contain_text("VT-51")
    expect(page.locator(".confirm .trouble")).to_have_count(0)
    page.keyboard.press("Escape")
    player.tap(page.locator(".other:visible"))

    player.tap(spot(player, "draw_vine left"))
    player.confirm()
    player.tap(page.locator("[data-hand]"))
    expect(page.locator("dialog .card.vine.fresh")).to_have_count(1)


def test_a_shared_screen_marks_a_drawn_card_once_its_owner_looks_again(visit, backend):
    table, now = at_first_turn(backend, players=2)
    for text in ("place draw_vine left", "pass"):
        assert table.move(now, text).status_code == 200
        now = table.waiting()
    player = sit(visit, table)
    expect(player.page.locator(".hand .card.vine.fresh")).to_have_count(1)
    expect(player.page.locator(".hand .card.fresh")).to_have_count(1)


def test_passing_in_winter_warns_of_the_workers_left(visit, backend):
    """VT-31: each player keeps all three workers through the summer."""
    table = backend.table(["human"] * 2, game="viticulture")
    while (now := table.waiting())["view"]["season"] != "winter":
        table.move(now, first_of(now, "inherit lira", "pass", ""))
    player = sit(visit, table, "small")
    player.tap(move(player, "pass"))
    expect(player.page.locator(".confirm")).to_contain_text("You still have 3 workers")


@pytest.mark.parametrize("screen", ["small", "sideways"])
def test_the_lessons_card_leaves_the_grapes_for_blush_in_sight(visit, screen):
    player = visit(screen, "ja")
    player.page.goto(f"{player.address}#/lesson/viticulture/basics/blush")
    expect(player.page.locator("[data-grape=r3][data-pointed]")).to_be_in_viewport(ratio=1)
    assert layout_faults(player.page, in_sight="[data-grape]") == []
