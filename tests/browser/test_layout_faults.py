"""`layout_faults` finds each kind of fault, and passes the same page once it is mended."""

import pytest

from tests.browser.support.layout import layout_faults
from tests.browser.support.player import SCREENS

HEAD = """<!doctype html><meta name=viewport content="width=device-width, initial-scale=1">
<style>button { width: 60px; height: 44px } svg { width: 200px; font-size: 12px }</style>"""
SVG = "<svg viewBox='0 0 200 100'>%s</svg>"
BAR = "<div style='position: fixed; inset: auto 0 0; height: 100px; background: red'></div>"
FAR_BUTTON = "<div style='height: 900px'></div><button>Go</button>"
MAP = """<div><svg role=application class='%s' viewBox='0 0 200 100'><text y=26>Guangzhou</text>%s
</svg><button style='position: absolute; left: 8px; top: 8px; background: %s'>+</button></div>"""
# The kind, a page with a gap, what makes it faulty, and what mends it.
CASES = [
    ("overflow", "<p style='border: 1px solid; width: %dpx'>Nationalisation</p>", 40, 200),
    ("overflow", "<p style='background: red; height: %dpx'>One<br>Two</p>", 15, 60),
    ("overflow", "<p style='width: %dpx'>Wide</p>", 500, 300),
    ("overflow", SVG % "<circle cx=50 cy=50 r=%d /><text x=35 y=54>12345</text>", 8, 30),
    ("overlap", "<p>Macau</p><p style='position: absolute; top: %dpx'>Zhuhai</p>", 3, 40),
    ("overlap", SVG % "<text y=20>Macau</text><text x=%d y=22>Zhuhai</text>", 15, 80),
    (
        "overlap",
        SVG % "<g transform='rotate(40)'><text x=30>Hong Kong</text><text x=30 y=%d>Shenzhen",
        4,
        14,
    ),
    (
        "overlap",
        "<div style='display: flex; white-space: nowrap'>"
        "<p style='width: 70px; overflow: %s'>Nobody earns</p><p>Do nothing</p></div>",
        "visible",
        "auto",
    ),
    ("overlap", MAP % ("%s", "", "white"), "whole", "zoomed"),
    ("overlap", MAP % ("zoomed", "", "%s"), "#fffd", "#fff"),
    ("overlap", MAP % ("zoomed", "<text y=%d>Foshan</text>", "white"), 28, 80),
    ("tiny", "<svg viewBox='0 0 %d 100'><text y=20>Macau</text></svg>", 500, 200),
    ("covered", FAR_BUTTON + "<div style='height: %dpx'></div>" + BAR, 0, 100),
    ("covered", "<button>Go</button><i style='position: absolute; inset: %dpx'></i>", 0, 90),
    ("small", "<button style='height: %dpx'>Go</button>", 40, 44),
    ("small", SVG % "<rect role=button width=50 height=%d />", 30, 44),
    ("small", "<label style='display: block; height: %dpx'><input type=radio>Solo</label>", 20, 44),
]


@pytest.fixture(scope="module")
def page(browser):
    context = browser.new_context(**SCREENS["small"])
    yield context.new_page()
    context.close()


@pytest.mark.parametrize(("kind", "html", "faulty", "mended"), CASES)
def test_a_fault_is_found_until_it_is_mended(page, kind, html, faulty, mended):
    page.set_content(HEAD + html % faulty)
    assert [fault.split(":")[0] for fault in layout_faults(page)] == [kind]
    page.set_content(HEAD + html % mended)
    assert layout_faults(page) == []


def test_what_must_be_in_sight_may_not_need_a_scroll(page):
    page.set_content(HEAD + FAR_BUTTON)
    assert layout_faults(page, in_sight="button") == ['out of sight: button "Go"']
    assert page.evaluate("scrollY") == 0
    page.locator("button").scroll_into_view_if_needed()
    assert layout_faults(page, in_sight="button") == []
    assert layout_faults(page, in_sight="a") == ["out of sight: nothing shown matches a"]
