"""An owner of Tinners' Trail corrects our board in the form, and every page follows."""

import tomllib

import pytest
from playwright.sync_api import expect

import insuto
from tests.browser.support.tinners_trail import GAME, tap_area

OUR_FILE = insuto.game(GAME).data_file().read_text(encoding="utf-8")
IN_USE = "Saved. Your board is in use."
PYTHON_STARTS_MS = 60_000


def field(player, place):
    return player.page.locator(f"[data-place='{place}']")


def go(player, page):
    player.page.evaluate("address => { location.hash = address }", f"/{page}/{GAME}")


def expect_status(player, text):
    expect(player.page.locator(".status")).to_contain_text(text, timeout=PYTHON_STARTS_MS)


@pytest.mark.sampled
def test_a_board_is_corrected_by_tapping_and_used_by_every_page(visit, tmp_path):
    player = visit("phone")
    page, alert = player.page, player.page.get_by_role("alert")
    page.goto(f"{player.address}#/board/{GAME}")
    expect_status(player, "Our board is in use.")

    tap_area(player, "fowey")
    field(player, "areas.fowey.name").fill("<b>Par</b>")
    player.tap(player.button("Pick on the map"))
    tap_area(player, "truro")
    player.tap(player.button("Done"))
    field(player, "prices.copper[5].price").fill("１２")
    field(player, "pumps.stacks[3]").fill("3")
    field(player, "areas.fowey.tin").fill("12")
    expect(alert).to_contain_text(
        "<b>Par</b> › Printed tin: 12 is not a whole number from 0 to 9", timeout=PYTHON_STARTS_MS
    )

    page.reload()  # What is not yet right is kept too.
    expect_status(player, "once this is mended")
    player.tap(player.button("<b>Par</b> › Printed tin"))
    expect(field(player, "areas.fowey.tin")).to_be_focused()
    page.keyboard.type("2")
    expect_status(player, IN_USE)
    expect(page.locator("[data-holdings=fowey]")).to_contain_text("<b>Par</b>")

    player.tap(player.button("Swap"))
    expect(alert).to_contain_text("longitude and latitude seem to be swapped")
    assert page.locator("[data-area=st_just]").bounding_box()["width"] > 30
    player.audit()
    player.tap(player.button("Swap"))
    expect(alert).to_have_count(0)

    with page.expect_download() as download:
        player.tap(player.button("Save as a file"))
    download.value.save_as(file := tmp_path / "box.toml")
    saved = tomllib.loads(file.read_text(encoding="utf-8"))
    assert (saved["areas"]["fowey"]["tin"], saved["prices"]["copper"][-1]["price"]) == (2, 12)
    assert "fowey" in saved["areas"]["truro"]["neighbours"]

    go(player, "script")
    expect(page.locator("main")).to_contain_text("copper from £2 to £12")
    expect(page.locator("main")).to_contain_text("from your corrected board")
    go(player, "aid")
    expect(page.locator("[data-box=offer]")).to_contain_text("1·2·3·3")
    expect(page.locator("[data-box=prices]")).to_contain_text("£12")
    go(player, "rules")
    expect(page.locator("main")).to_contain_text("have 1, 2, 3 and 3 pumps")
    player.tap(page.get_by_role("button", name="Components"))
    expect(page.locator("main")).to_contain_text("Starts with 2 tin and 3 copper")

    go(player, "board")
    player.tap(player.button("Go back to our board"))
    expect_status(player, "Our board is in use.")
    wrong = OUR_FILE.replace("stacks = [1, 2, 2, 3]", "stacks = [1]")
    (tmp_path / "wrong.toml").write_text(wrong, encoding="utf-8")
    page.locator("input[type=file]").set_input_files(tmp_path / "wrong.toml")
    expect(alert).to_contain_text("wrong.toml: pumps.stacks: the list has 1 entries")
    page.locator("input[type=file]").set_input_files(file)
    expect_status(player, IN_USE)
    expect(field(player, "prices.copper[5].price")).to_have_value("12")

    go(player, "new")
    expect(page.get_by_role("radio", name="Your corrected board")).to_be_checked()
    player.start()
    expect(page.locator("[data-holdings=fowey]")).to_contain_text("<b>Par</b>")
