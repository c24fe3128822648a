"""Zooming and dragging a map, with Age of Steam for the game."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.age_of_steam import seated


class Map:
    """The map of a table at its first build turn."""

    def __init__(self, visit, backend, screen):
        self.table, self.player = seated(visit, backend, screen)
        self.page = self.player.page
        self.page.bring_to_front()  # A tab behind another gets its pointer moves late.
        self.svg = self.page.get_by_role("application")
        self.devtools = self.player.context.new_cdp_session(self.page)

    def wait_for_a_frame(self):
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def hex(self):
        """The middle of one open hex on the screen, and its width."""
        self.wait_for_a_frame()
        box = self.page.locator(".hex[data-hex='2,8']").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, box["width"]

    def swipe(self, *fingers, steps=8):
        """Move each finger in a line. A finger is its start, and how far it goes each way."""
        for step in range(steps + 1):
            share = step / steps
            points = [
                {"id": number, "x": x + share * across, "y": y + share * down}
                for number, (x, y, across, down) in enumerate(fingers)
            ]
            kind = "touchMove" if step else "touchStart"
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            self.wait_for_a_frame()
        self.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def assert_nothing_is_selected(self):
        expect(self.page.locator(".confirm .primary, .confirm .trouble")).to_have_count(0)


def test_the_wheel_zooms_about_the_pointer_and_scrolls_the_page_from_the_whole_map(visit, backend):
    map = Map(visit, backend, "laptop")
    x, y, width = map.hex()
    map.page.mouse.move(x, y)
    whole = map.svg.get_attribute("viewBox")
    map.page.mouse.wheel(0, -400)
    expect(map.svg).not_to_have_attribute("viewBox", whole)
    assert map.hex()[:2] == pytest.approx((x, y), abs=3)
    assert map.hex()[2] > 2 * width
    assert map.page.evaluate("scrollY") == 0

    map.player.button("Show the whole map").click()
    assert map.hex() == pytest.approx((x, y, width), abs=1)
    map.page.mouse.move(x, y)
    map.page.mouse.wheel(0, 200)
    map.page.wait_for_function("() => scrollY > 0")


def test_a_drag_moves_the_map_and_a_second_click_builds_without_zooming(visit, backend):
    map = Map(visit, backend, "laptop")
    map.player.button("Zoom in").click(click_count=2)
    x, y, width = map.hex()
    map.page.mouse.move(x, y)
    map.page.mouse.down()
    map.page.mouse.move(x + 30, y - 60, steps=5)
    map.page.mouse.up()
    assert map.hex() == pytest.approx((x + 30, y - 60, width), abs=3)
    map.assert_nothing_is_selected()

    map.page.mouse.dblclick(x + 30, y - 60)  # It counts as one click, which selects.
    map.page.mouse.click(x + 30, y - 60)
    expect(map.page.locator(".choices")).to_contain_text("Builds left: 2")
    assert map.hex()[2] == pytest.approx(width, abs=1)


def test_two_fingers_zoom_and_then_one_drags_and_a_second_tap_builds(visit, backend):
    map = Map(visit, backend, "phone")
    map.player.button("Show the whole map").tap()
    x, y, width = map.hex()
    map.swipe((x - 30, y, -60, 0), (x + 30, y, 60, 0))
    x, y, zoomed = map.hex()
    assert zoomed == pytest.approx(3 * width, rel=0.1)

    map.swipe((x, y, 40, 50))
    assert map.hex() == pytest.approx((x + 40, y + 50, zoomed), abs=12)
    assert map.page.evaluate("scrollY") == 0
    map.assert_nothing_is_selected()

    x, y, _ = map.hex()
    map.page.touchscreen.tap(x, y)
    expect(map.page.locator("#just-tapped")).to_have_count(0)
    map.page.touchscreen.tap(x, y)
    expect(map.page.locator(".choices")).to_contain_text("Builds left: 2")
    assert map.hex()[2] == pytest.approx(zoomed, abs=1)


def test_one_finger_scrolls_the_page_while_the_whole_map_is_shown(visit, backend):
    map = Map(visit, backend, "phone")
    map.player.button("Show the whole map").tap()
    x, y, _ = map.hex()
    map.swipe((x, y, 0, -120))
    map.page.wait_for_function("() => scrollY > 0")
    map.assert_nothing_is_selected()


@pytest.mark.parametrize("screen", ["small", "sideways"])
def test_on_a_phone_the_map_fills_the_screen_and_a_drag_past_its_edge_scrolls_the_page(
    visit, backend, screen
):
    map = Map(visit, backend, screen)
    map.wait_for_a_frame()
    frame, dock = map.svg.bounding_box(), map.page.locator(".dock").bounding_box()
    size = map.page.viewport_size
    right, bottom = frame["x"] + frame["width"], frame["y"] + frame["height"]
    corner = (dock["x"], size["height"]) if screen == "sideways" else (size["width"], dock["y"])
    assert (right, bottom) == pytest.approx(corner, abs=10)
    assert frame["height"] > size["height"] * (0.65 if screen == "sideways" else 0.35)

    map.player.button("Show the whole map").tap()
    x, y = frame["x"] + frame["width"] / 2, frame["y"] + 60
    map.swipe((x - 50, y, -10, 0), (x + 50, y, 10, 0), steps=2)
    map.swipe((x, bottom - 70, 0, 80 - bottom))
    assert map.page.evaluate("scrollY") > 0
