"""The bundled Japanese font."""

import unicodedata

import pytest
from playwright.sync_api import expect

from tests.support.shared import ROOT

pytestmark = pytest.mark.needs_server("The site is built with the same font.")

SHOW = """async ([text, weight]) => {
  const line = document.querySelector("footer");
  [line.textContent, line.style.fontWeight] = [text, weight];
  await document.fonts.load(`${weight} 1em "Insuto Japanese"`, text);
  return line.offsetHeight;
}"""


def characters_of_our_texts():
    files = [*ROOT.glob("web/src/**/*.ftl"), *ROOT.glob("src/insuto/**/*.ftl")]
    files += ROOT.glob("src/insuto/**/*.toml")
    used = set("".join(file.read_text(encoding="utf-8") for file in files))
    wide = [each for each in used if unicodedata.east_asian_width(each) in ("W", "F")]
    return "".join(sorted(each for each in wide if unicodedata.category(each) != "So"))  # No emoji.


def test_every_japanese_character_of_our_texts_is_drawn_in_the_bundled_font(visit):
    player = visit(language="ja")
    page = player.page
    page.goto(player.address)
    expect(page.locator(".games h2")).to_have_count(4)
    chromium = player.context.new_cdp_session(page)
    chromium.send("DOM.enable")
    chromium.send("CSS.enable")
    root = chromium.send("DOM.getDocument")["root"]["nodeId"]
    line = chromium.send("DOM.querySelector", {"nodeId": root, "selector": "footer"})

    def missing(text, weight):
        page.evaluate(SHOW, [text, weight])
        fonts = chromium.send("CSS.getPlatformFontsForNode", line)["fonts"]
        if sum(font["glyphCount"] for font in fonts if font["isCustomFont"]) == len(text):
            return ""
        half = len(text) // 2
        return missing(text[:half], weight) + missing(text[half:], weight) if half else text

    ours = characters_of_our_texts()
    assert len(ours) > 1000
    assert (missing(ours, 400), missing(ours, 700)) == ("", "")
    assert (
        missing("東海道の鸚鵡", 400) == "鸚鵡"
    )  # A player's name falls back to the device's font.


def test_a_page_is_read_before_the_font_comes_and_one_in_english_does_without_it(visit):
    player = visit()
    page, asked = player.page, []
    page.route("**/*.woff2", lambda route: asked.append(route.request.url))  # None is answered.
    page.goto(f"{player.address}#/learn/tokaido", wait_until="domcontentloaded")
    expect(page.locator("h1")).to_contain_text("Tokaido")
    with page.expect_request("**/japanese-regular-*"):
        assert all("japanese-name-" in address for address in asked)
        player.tap(player.button("日本語"))
    expect(page.locator("h1")).to_contain_text("東海道")
    assert set(page.evaluate("[...document.fonts].map((face) => face.display)")) == {"swap"}
    assert (
        "SIL Open Font License" in page.request.get(f"{player.address}THIRD-PARTY-FONT.txt").text()
    )
