"""One gesture is one move, and a double tap is one tap."""

import pytest
from playwright.sync_api import expect

import insuto
from insuto.teach.lesson_file import lesson
from tests.browser.support import age_of_steam, viticulture
from tests.browser.support.teaching import card, go
from tests.browser.support.tokaido import space
from tests.support.running import SETTING_OUT, eventually

needs_server = pytest.mark.needs_server("Only a server can be out of reach.")


def double_tap(player, target, between=lambda: None):
    """Two taps 150 ms apart by their own times, however long the page takes between them."""
    target.evaluate("element => element.scrollIntoView({block: 'center'})")
    box = target.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    send = player.context.new_cdp_session(player.page).send
    start = player.page.evaluate("Date.now()") / 1000
    for count in (1, 2):
        at = {"timestamp": start + 0.15 * (count - 1)}
        if player.touch:
            send("Input.dispatchTouchEvent", at | {"type": "touchStart", "touchPoints": [point]})
            send("Input.dispatchTouchEvent", at | {"type": "touchEnd", "touchPoints": []})
        else:
            for kind in ("mousePressed", "mouseReleased"):
                press = {"type": kind, "button": "left", "clickCount": count}
                send("Input.dispatchMouseEvent", at | point | press)
        if count == 1:
            between()


@pytest.mark.parametrize("screen", ["phone", "laptop"])
def test_a_double_tap_bids_for_one_player_and_raises_a_stepper_twice(visit, backend, screen):
    table = backend.table(["human"] * 3, game="tinners-trail")
    age_of_steam.advance(table, "act")
    age_of_steam.make(table, "auction camborne", "bid 1")
    player = visit(screen)
    player.sit(table)
    double_tap(player, player.button("More"))
    expect(player.button("Bid £4")).to_be_visible()
    next_bid = expect(player.button("Bid £5")).to_be_visible
    double_tap(player, player.button("Confirm"), next_bid)
    double_tap(player, player.button("Drop out"))  # It only selects.
    player.confirm()
    view = table.look()["view"]
    assert (view["step"], view["high_bid"]) == ("bid", 4)


def test_a_double_tap_places_no_city_and_one_undo_lifts_a_whole_line(visit, backend):
    table, player = age_of_steam.seated(visit, backend, map="rust-belt", action="urbanization")
    before = table.waiting()
    player.tap(player.button("Urbanize"))
    double_tap(player, player.page.locator(".hex[data-hex='12,-1']"))
    expect(age_of_steam.move_button(player, "urbanize toledo e")).to_be_visible()
    assert table.look()["version"] == before["version"]

    player.page.reload()
    player.wait()
    stops = {stop["id"]: stop["hex"] for stop in before["view"]["stops"]}
    offers = before["previews"]["done"]["offers"]
    line = next(each["stops"] for each in offers if each["now"] == len(each["tiles"]) == 2)
    age_of_steam.lay_offer(player, stops[line[0]], stops[line[-1]])
    assert table.look()["version"] == before["version"] + 1
    player.page.reload()
    player.tap(player.button("Undo"))
    eventually(lambda: table.look()["version"] == before["version"] + 2)
    assert table.waiting()["view"] == before["view"]


@pytest.mark.sampled
def test_the_queens_two_cards_are_handed_over_and_taken_back_together(visit, backend):
    table, now = viticulture.at(backend, "give", choices=3)
    player = visit("phone", careful=True)
    player.sit(table)
    viticulture.uncover(player)
    for move in now["moves"][:2]:
        player.tap(player.page.locator(f"[data-item='{move}']"))
    expect(player.page.locator(".confirm .warning")).to_contain_text("reveals something")
    player.confirm()
    assert table.look()["version"] == now["version"] + 1

    player.tap(player.button("Undo"))
    question = player.page.locator("dialog")
    expect(question.locator("blockquote")).to_contain_text("a card")
    expect(question).to_contain_text("No other move goes with it")
    player.tap(player.button("Yes, take it back"))
    expect(player.page.get_by_text("Everyone agreed")).to_be_visible()
    assert table.waiting()["view"] == now["view"]


@needs_server
def test_a_lessons_end_lays_one_table_however_slow_the_reply(visit):
    player = visit()
    last = list(lesson(insuto.game("tokaido"), "basics").steps)[-1]
    go(player, f"lesson/tokaido/basics/{last}")
    held = []
    player.page.route("**/record", lambda route: held.append(route))
    play = card(player, last).locator("nav button").last
    double_tap(player, play)
    play.click()
    player.page.unroute("**/record")
    player.page.wait_for_url("**/#/table/*")
    assert len(held) == 1


@needs_server
def test_a_move_confirmed_with_no_signal_is_made_after_a_reload_and_after_going_home(visit, server):
    table = server.create(seats=["human"] * 3, record=SETTING_OUT)
    player = visit()
    page = player.page
    player.sit(table)
    for version, stop, leave in ((1, 4, page.reload), (2, 7, lambda: go(player, ""))):
        page.route("**/moves", lambda route: route.abort())
        space(player, stop).click()
        player.button("Confirm").click()
        expect(page.get_by_text("not made yet")).to_be_visible()
        leave()
        assert table.look()["version"] == version - 1
        with page.expect_response("**/moves"):
            page.unroute("**/moves")
        assert table.look()["version"] == version
