"""What each player did since one's own last move, the log, and the turn line."""

import random
import re

import pytest
from playwright.sync_api import expect

import insuto
from tests.browser.support.layout import layout_faults
from tests.browser.support.player import figures
from tests.browser.support.tokaido import open_at, space
from tests.support.running import SETTING_OUT

ROUND = SETTING_OUT + "1 go 4\n2 go 6\n3 go 7\n"


def recap(player):
    return player.page.get_by_role("group", name="The last moves")


def expect_lines(player, *texts):
    expect(recap(player).locator("li")).to_contain_text(list(texts))
    expect(recap(player).locator("li")).to_have_count(len(texts))


def expect_marked(player, number):
    expect(player.page.locator("[data-visited]")).to_have_attribute("data-visited", str(number))
    assert layout_faults(player.page, ".dock", in_sight=f"[data-space='{number}']") == []


@pytest.mark.sampled
def test_the_last_moves_are_told_and_stepped_through_beside_the_controls(visit, backend):
    player = visit("phone")
    page = player.page
    open_at(player, backend, ROUND)
    expect_lines(player, "1 walks", "1 takes Paddy card 1", "2 takes Mountain", "3 works")
    expect(page.locator(".confirm")).to_be_in_viewport()

    page.evaluate("scrollTo(0, 2000)")
    player.tap(player.button("Step through the last moves"))
    expect_lines(player, "walks to the Paddy panorama at Minakuchi", "takes Paddy card 1")
    expect_marked(player, 4)
    player.tap(player.button("Later"))
    expect(recap(player)).to_contain_text("2 / 3")
    expect_marked(player, 6)

    player.tap(space(player, 5))  # Playing on ends the steps.
    expect(player.button("Later")).to_have_count(0)
    player.confirm()
    expect(recap(player)).to_contain_text(re.compile(r"soaks in the hot spring\s+\+[23]"))
    expect(page.locator(".collection li", has_text="Hot spring")).to_contain_text("New")


def test_the_turn_line_says_you_and_an_undo_brings_back_the_earlier_moves(visit, backend):
    player = visit("phone")
    player.sit(backend.create(seats=["human", "bot:easy", "bot:easy"], record=ROUND))
    expect(player.page.locator("h1")).to_contain_text("You pick a stop")
    player.tap(space(player, 5))
    player.confirm()
    expect(recap(player)).to_contain_text("hot spring")
    player.tap(player.button("Undo"))
    expect_lines(player, "1 walks", "1 takes Paddy card 1", "2 takes Mountain", "3 works")


def test_a_shared_screen_tells_each_player_their_own_stretch_and_no_secret(visit, backend):
    """TK-41, TK-42: the menu is for its reader alone."""
    menu = "".join(f"* meal {dish}\n" for dish in ("dango", "soba", "fugu", "udon"))
    record = ROUND + "1 go 14\n" + menu + "1 eat soba\n"
    player = visit("phone")
    page = player.page
    player.sit(backend.create(seats=["human"] * 3, record=record))
    expect(page.locator("h1")).to_contain_text("Player 2 picks a stop")
    expect_lines(player, "2 walks", "2 takes Mountain", "3 works", "1 eats Soba")

    player.tap(player.button("Log"))
    sheet = page.get_by_role("dialog", name="Log")
    expect(sheet).to_contain_text("walks to the Inn at Narumi")
    expect(sheet).not_to_contain_text("menu")
    player.tap(sheet.get_by_role("button", name="Show dice and bookkeeping"))
    expect(sheet).to_contain_text("reads the menu (4 dishes)")
    expect(page.locator("body")).not_to_contain_text("Fugu")
    assert layout_faults(page) == []
    player.audit()

    player.tap(sheet.get_by_role("button", name="works on the farm"))
    expect(sheet).to_have_count(0)
    expect_marked(player, 7)
    player.audit()
    player.tap(player.button("See rule TK-30"))
    expect(page.locator("dialog .cited")).to_contain_text("TK-30")


def test_a_solo_loss_says_why_with_the_automas_score_beside_the_players(visit, backend):
    """VT-301: random moves fall far short of the Automa's 20 points."""
    state, rng = insuto.game("viticulture").start(1), random.Random(1)
    record = "game: viticulture\nplayers: 1\n\n"
    while state.actor != insuto.OVER:
        move = rng.choice(state.legal_moves())
        record += f"{'*' if state.actor == insuto.CHANCE else 1} {state.text(move)}\n"
        state.apply(move)
    player = visit("phone")
    player.sit(backend.create(game="viticulture", seats=["human"], record=record))
    expect(player.page.locator("h1")).to_have_text("You lose this time.")
    expect(player.page.locator(".loss")).to_contain_text("Automa")
    assert figures(player.page.locator("tfoot td")) == [*state.scores(), 20]
