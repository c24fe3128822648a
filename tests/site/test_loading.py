"""What the site downloads, what it does when a download fails, and how it is installed."""

import io
from urllib.parse import urljoin

from PIL import Image
from playwright.sync_api import expect

from tests.site.support import (
    DOWNLOAD_FAILED,
    GAMES,
    PYTHON_FILES,
    alert,
    fetched_python,
    go,
    make_move,
    open_menu,
    see,
    wait_until_ready,
)


def test_reading_needs_no_python_and_a_game_starts_once_it_can_be_downloaded(visit, files):
    files.failing = [PYTHON_FILES]
    player = visit()
    page, asked = player.page, []
    page.on("request", lambda request: asked.append(request.url))
    go(player)
    see(page.locator("[data-offline=failed]"))
    expect(page.locator(".games > li")).to_have_count(len(GAMES))
    assert fetched_python(asked) == set()
    for game in GAMES:
        go(player, f"rules/{game}")
        see(page.locator("[data-entry]").first)
        go(player, f"aid/{game}")
        see(page.locator(".sheet li").first)
        go(player, f"script/{game}/basics")
        see(page.locator("main h2").first)
        expect(page.get_by_role("alert")).to_have_count(0)

    go(player, "new/tokaido")
    page.reload()
    asked.clear()
    player.tap(player.button("Start the game"))
    see(alert(player, DOWNLOAD_FAILED))
    files.failing = ["assets/python.viticulture-*"]  # Only use with no signal needs this one.
    player.start()
    make_move(player)
    assert fetched_python(asked) == {"tokaido"}

    go(player)
    see(player.page.locator("[data-offline=failed]"))
    files.failing = []
    player.tap(player.button("Try again"))
    wait_until_ready(player)


def test_what_needs_a_server_says_so_and_links_to_the_hosting_guide(visit):
    player = visit()

    def follow(feature):
        line = player.page.locator(f"[data-needs-server={feature}]")
        expect(line).to_contain_text("a server")
        with player.context.expect_page() as opened:
            player.tap(line.get_by_role("link"))
        see(opened.value.get_by_role("heading", name="Hosting", exact=True))
        opened.value.close()

    go(player, "new/viticulture")
    player.page.get_by_role("radio", name="1", exact=True).check()
    follow("friends")
    expect(player.page.get_by_role("option", name="Invite a friend")).to_have_count(0)
    player.start()
    for tab, feature in (("Devices", "devices"), ("Settings", "notices")):
        open_menu(player, tab)
        follow(feature)
        player.page.keyboard.press("Escape")


def test_chromium_can_install_the_site_and_its_icons_are_as_large_as_they_say(
    visit, files, profile
):
    files.failing = [PYTHON_FILES]
    player = visit(browser=profile)
    go(player)
    see(player.page.locator(".games"))
    chromium = player.context.new_cdp_session(player.page)
    found = chromium.send("Page.getAppManifest")
    assert found["errors"] == []
    assert chromium.send("Page.getInstallabilityErrors")["installabilityErrors"] == []

    manifest = player.context.request.get(found["url"]).json()
    for name in ("start_url", "scope"):
        assert urljoin(found["url"], manifest[name]) == files.address
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        image = Image.open(io.BytesIO((files.folder / icon["src"]).read_bytes()))
        assert f"{image.width}x{image.height}" == icon["sizes"]
        assert image.get_format_mimetype() == icon["type"]


def test_a_page_that_needs_python_asks_for_it_before_it_is_drawn(visit):
    player = visit()
    page = player.page
    page.route("**/assets/catalogue-*", lambda route: None)  # So no page is ever drawn.
    with page.expect_request(lambda request: "/assets/python." in request.url):
        go(player, "new/tokaido")
    expect(page.locator("main")).to_have_count(0)
