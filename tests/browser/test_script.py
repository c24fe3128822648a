"""The script for the real box: reading, changing, sharing and presenting it."""

import json
import re

import pytest
from playwright.sync_api import expect

import insuto
from insuto.teach.lesson_file import lesson
from tests.browser.support.player import MARKUP
from tests.browser.support.teaching import go
from tests.support.scripts import describe, say, setups, shown
from tests.support.shared import ROOT
from tests.support.teaching import each_game

PROJECTOR = {"width": 1280, "height": 720}
FORWARD = ["ArrowRight", "PageDown", "Space", "ArrowDown", "Enter"]
BACKWARD = ["ArrowLeft", "PageUp", "Shift+Space", "ArrowUp", "Backspace"]
SMALLEST_TYPE = 22

WATCH_SLIDES = """() => {
  window.seen = [];
  const note = () => {
    const id = document.querySelector(".slide")?.dataset.passage;
    if (id && id !== seen.at(-1)) seen.push(id);
  };
  new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  note();
}"""
MEASURE_SLIDES = """async ([game, slides, smallest]) => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const faults = [];
  let before = -2;
  for (const [number, id] of slides) {
    if (number === before + 1) document.querySelector("nav .primary").click();
    else location.hash = `#/present/${game}/slide/${id}`;
    before = number;
    await null; // Svelte draws in a microtask.
    const shown = () => document.querySelector(`.slide[data-passage="${id}"]`);
    for (let tries = 0; tries < 200 && !shown(); tries++) await frame();
    const slide = shown();
    if (!slide) return [...faults, `${id}: it is not shown`];
    await Promise.all([...slide.querySelectorAll("img")].map((image) => image.decode()));
    if (slide.querySelector(".picture")) await frame();
    const fault = (what) => faults.push(`${id}: ${what}`);
    const [words, page] = [slide.querySelector(".words"), document.documentElement];
    if (words.scrollHeight > words.clientHeight) fault("the words overflow");
    if (words.scrollWidth > words.clientWidth) fault("the words are too wide");
    if (parseFloat(getComputedStyle(words).fontSize) < smallest) fault("the type is small");
    if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) fault("it scrolls");
    const box = slide.querySelector(".picture")?.getBoundingClientRect();
    if (box && !(box.width > 60 && box.height > 30)) fault("the picture is missing");
    if (box && (box.right > innerWidth || box.bottom > innerHeight)) fault("it is cut off");
  }
  location.hash = `#/learn/${game}`;
  while (document.querySelector(".slide")) await frame();
  return faults;
}"""


def usual_table(game):
    return game.setup(game.usual_players, {})


def passage_ids(setup):
    return [passage.id for passage in shown(setup, "en")]


def expect_passages(page, ids):
    expect(page.locator("[data-passage]")).to_have_count(len(ids))
    listed = "all => all.map(each => each.dataset.passage)"
    assert page.locator("[data-passage]").evaluate_all(listed) == ids


def expect_slide(page, passage):
    expect(page.locator(".slide")).to_have_attribute("data-passage", passage)


def choose(page, label, value):
    page.locator("label.row", has_text=label).locator("select").select_option(value)


@each_game
@pytest.mark.parametrize(
    "keys",
    [
        pytest.param(list(zip(FORWARD, BACKWARD, strict=True))[3:], marks=pytest.mark.full),
        [(key, None) for key in FORWARD[:3]],
    ],
    ids=["other-keys-and-back", "right-page-down-space"],
)
def test_each_key_alone_pages_a_presentation_to_its_end(visit, game, keys):
    player = visit()
    page, ids = player.page, passage_ids(usual_table(game))
    go(player, f"present/{game.id}")
    for forward, backward in keys:
        expect_slide(page, ids[0])
        page.evaluate(WATCH_SLIDES)
        for key in [forward] * len(ids) + [backward] * len(ids) * bool(backward):
            page.keyboard.press(key)
        assert page.evaluate("seen") == ids + (ids[-2::-1] if backward else []), forward
        page.keyboard.press("Home")


@each_game
def test_every_slide_fits_a_projector_in_both_languages(visit, game, size):
    """The usual run takes each passage at its longest, and the full run every wording."""
    player = visit()
    page = player.page
    page.set_viewport_size(PROJECTOR)
    go(player, f"learn/{game.id}")
    for language, other in (("en", "日本語"), ("ja", "English")):
        wordings = {}
        for setup in setups(game):
            for passage in shown(setup, language):
                keys = (f"passage-{passage.id}{part}" for part in ("", ".title", ".point"))
                text = "".join(say(setup, language, key) for key in keys)
                wordings.setdefault(passage.id, {}).setdefault(text, describe(setup))
        wanted = {
            (name, tables[text])
            for name, tables in wordings.items()
            for text in sorted(tables, key=len, reverse=True)[: size(1, 100)]
        }
        for table, setup in {describe(setup): setup for setup in setups(game)}.items():
            numbered = enumerate(passage_ids(setup))
            if slides := [(number, name) for number, name in numbered if (name, table) in wanted]:
                options = dict(setup.options)
                chosen = {"players": setup.players, "map": options.get("map"), "options": options}
                page.evaluate(f"localStorage['insuto.course.{game.id}'] = `{json.dumps(chosen)}`")
                assert page.evaluate(MEASURE_SLIDES, [game.id, slides, SMALLEST_TYPE]) == [], table
        player.button(other).click()


@pytest.mark.sampled
def test_a_presentation_keeps_its_place_and_a_lessons_address_leads_into_it(visit):
    game, player = insuto.game("age-of-steam"), visit()
    page, setup = player.page, game.setup(4, {"map": "rust-belt"})
    passages, ids = shown(setup, "en"), passage_ids(setup)
    step = [each for each in lesson(game, "basics").steps.values() if each.rules][8]
    at = next(number for number, each in enumerate(passages) if step.rules[0] in each.rules)
    go(player, f"present/{game.id}/basics/{step.id}")
    expect_slide(page, ids[at])

    player.button("Previous").click()
    page.keyboard.press("Space")  # It goes on, although "Previous" has the focus.
    page.keyboard.press("ArrowRight")
    page.reload()
    expect_slide(page, ids[at + 1])
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True))) > 3
    expect_slide(page, ids[at + 1])
    page.get_by_role("link", name="Script", exact=True).click()
    expect_passages(page, ids)
    page.get_by_role("link", name="Go on presenting").click()
    expect_slide(page, ids[at + 1])

    go(player, f"script/{game.id}/southern-china")
    expect_passages(page, passage_ids(usual_table(game)))
    player.button("日本語").click()
    expect(page.locator("ruby", has_text="深圳").first).to_have_text("深圳しんせん")
    assert "《" not in page.locator("main").inner_text()
    page.evaluate("document.fonts.ready")
    page.locator("[data-part=end]").scroll_into_view_if_needed()
    page.wait_for_function("() => scrollY > 0 && history.state?.scrollY === scrollY")
    page.reload()
    expect(page.locator("[data-part=end]")).to_be_in_viewport()


@pytest.mark.sampled
def test_a_script_is_chosen_changed_and_shared_with_someone_who_has_their_own(visit):
    game, host = insuto.game("tokaido"), visit("phone")
    page, setup = host.page, game.setup(2, {"preset": "japanese-text", "gastronomy": True})
    go(host, "script/tokaido")
    choose(page, "Players", "2")
    choose(page, "Rules", "japanese-text")
    host.tap(page.locator("summary"))
    host.tap(page.get_by_role("checkbox", name=re.compile("^Gastronomy")))
    ids = passage_ids(setup)
    first, second, third = [each.id for each in shown(setup, "en") if each.part == "stops"][:3]
    opening, rest = ids[: ids.index(first)], ids[ids.index(third) + 1 :]
    expect_passages(page, ids)
    assert host.fits_the_screen()

    host.tap(host.button("Edit"))
    host.tap(page.locator(f"[data-row='{third}'] input"))
    host.tap(page.locator(f"[data-row='{first}'] [data-by='1']"))
    host.tap(page.locator(f"[data-row='{first}'] .link"))
    page.get_by_label("Your note").fill(MARKUP)
    page.keyboard.press("Escape")
    host.tap(host.button("Add a house rule").last)
    page.get_by_label("What to say").fill("The winner makes the tea.")
    host.audit()
    page.reload()
    expect(page.get_by_text("1 hidden, 1 moved, 1 note, 1 house rule")).to_be_visible()
    rule = page.locator(".house").get_attribute("data-passage")
    expect_passages(page, changed := [*opening, second, first, *rest, rule])
    host.tap(host.button("Share or open"))
    link = page.locator("dialog input[readonly]").input_value()

    guest = visit("keyboard")
    page = guest.page
    go(guest, "script/tokaido")
    guest.tap(guest.button("Edit"))
    row = page.locator(f"[data-row='{ids[0]}']")
    row.locator("[data-by='1']").focus()
    for _ in range(6):  # The button keeps the focus as its passage goes into the next part.
        page.keyboard.press("Enter")
    expect(row.locator("[data-by='1']")).to_be_focused()
    own = page.evaluate("localStorage['insuto.script.tokaido']")
    go(guest, link.partition("#/")[2])
    expect(page.get_by_text("Your own changes are untouched")).to_be_visible()
    expect_passages(page, changed)
    expect(page.locator(f"[data-passage='{first}'] .note")).to_have_text(f"Note {MARKUP}")
    assert page.evaluate("localStorage['insuto.script.tokaido']") == own
    guest.button("Use this script").click()
    page.wait_for_url("**/#/script/tokaido")
    page.reload()
    expect_passages(page, changed)

    page.get_by_role("radio", name="Short version").check()
    waiting = [name for name in changed if say(setup, "en", f"passage-{name}.later")]
    expect(page.locator("[data-part=':later'] [data-passage]")).to_have_count(len(waiting))
    moment = say(setup, "en", f"passage-{waiting[0]}.later")
    expect(page.locator("[data-part=':later'] h3").first).to_have_text(moment)
    guest.button("Edit").click()
    guest.button("Use this version").click()
    assert page.evaluate("localStorage['insuto.script.tokaido']") == own
    guest.audit()

    guest.button("Share or open").click()
    with page.expect_download() as download:
        guest.button("Save as a file").click()
    assert json.loads(download.value.path().read_bytes())["places"] == json.loads(own)["places"]
    picker = page.locator("dialog input[type=file]")
    picker.set_input_files(ROOT / "tests/fixtures/site-backup-1.json")
    expect(page.get_by_role("alert")).to_contain_text("not a script")
    picker.set_input_files(ROOT / "tests/fixtures/script-edits-1.json")
    expect(page.get_by_text("<b>ここで笑いを取る</b>")).to_be_visible()
    guest.button("Back to mine").click()
    expect(page.get_by_text("With your changes: 1 moved")).to_be_visible()
    go(guest, link.partition("#/")[2][:-9])
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")
