"""Every game's aid and checklist fit one A4 page, whatever the table has chosen."""

import re

import pytest
from playwright.sync_api import expect

from insuto.kernel.options import value_text
from tests.browser.support.teaching import go
from tests.support.teaching import each_game

# A4 less the margins of the page's @page rule, in CSS pixels.
PAPER = {"width": int(188 / 25.4 * 96), "height": int(275 / 25.4 * 96)}

# Changing every option misses these: the Initiation journey drops the travellers' box, and only
# the harder solo levels add lines.
FULLEST = {
    "tokaido": [
        "japanese-text__2~gastronomy=true~return_trip=true~temple_minimum=0~traveller_choice=free",
        "japanese-text__2~crossroads=true",
        "published__5~crossroads=true",
    ],
    "viticulture": [
        f"japanese-text__1~automa={level}~parents_draft=true"
        for level in ("very_hard", "aggressive_hard")
    ],
}

MEASURE = """async ([game, tables]) => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const sheet = () => document.querySelector(".sheet");
  const found = {};
  for (const table of tables) {
    const before = sheet();
    location.hash = `#/aid/${game}/${table}`;
    while (!sheet() || sheet() === before) await frame();
    await frame();
    for (const [name, tab] of [["aid", 0], ["checklist", 1]]) {
      await document.querySelectorAll("main button[aria-pressed]")[tab].click();
      found[`${table} ${name}`] = {
        height: sheet().getBoundingClientRect().bottom + scrollY,
        overflows: sheet().scrollWidth > sheet().clientWidth,
        items: sheet().querySelectorAll("li").length,
      };
    }
  }
  return found;
}"""


def tables(game):
    """Each map and player count under each preset, and the extremes with every option changed.

    They are written as the hand-out's address has them.
    """
    changed = "".join(
        f"~{option.name}={value_text(next(c for c in option.choices if c != option.default))}"
        for option in game.options.values()
        if option.choices
    )
    rules = [*((preset, "") for preset in ("published", *game.presets)), ("published", changed)]
    maps = {"": game.player_counts}
    if option := game.data_option:
        maps = {name: game.counts_for(game.settle({option.name: name})) for name in option.built_in}
    if len(maps) > 2:  # More players never shorten a sheet, and each table takes a while.
        maps = {name: counts[-1:] for name, counts in maps.items()}
    return [
        f"{preset}_{name}_{players}{options}"
        for preset, options in rules
        for name, counts in maps.items()
        for players in (sorted({counts[0], counts[-1]}) if options else counts)
    ] + FULLEST.get(game.id, [])


def pages(player):
    return len(re.findall(rb"/Type\s*/Page\b", player.page.pdf(prefer_css_page_size=True)))


@each_game
@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.sampled
def test_the_aid_and_the_checklist_each_print_on_one_page(visit, game, language):
    player = visit(language=language)
    go(player, f"aid/{game.id}")
    expect(player.page.locator(".sheet")).to_be_visible()
    player.page.set_viewport_size(PAPER)
    player.page.emulate_media(media="print")
    sheets = player.page.evaluate(MEASURE, [game.id, tables(game)])
    assert min(sheet["items"] for sheet in sheets.values()) >= 4
    assert [name for name, sheet in sheets.items() if sheet["overflows"]] == []
    heights = {name: round(sheet["height"]) for name, sheet in sheets.items()}
    assert {name: height for name, height in heights.items() if height > PAPER["height"]} == {}

    # The tallest aid is also really printed, from a phone's layout.
    tallest = max((name for name in heights if name.endswith(" aid")), key=heights.get)
    player.page.emulate_media(media="null")
    player.page.set_viewport_size({"width": 390, "height": 844})
    go(player, f"learn/{game.id}")
    expect(player.page.locator(".sheet")).to_have_count(0)
    go(player, f"aid/{game.id}/{tallest.split()[0]}")
    expect(player.page.locator(".sheet .boxes")).to_be_visible()
    assert player.fits_the_screen()
    assert pages(player) == 1
