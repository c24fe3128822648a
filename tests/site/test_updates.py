"""A new version is offered only when it is whole, and waits until the player agrees."""

import base64
import hashlib
import shutil

from playwright.sync_api import expect

from tests.site.support import (
    go,
    make_move,
    new_tab,
    see,
    see_turn_of,
    start_tokaido,
    stored_walks,
    wait_until_ready,
)

GUIDE = "manual/host/hosting.html"
CHANGED = ("index.html", GUIDE)
MARK = "meta[name=second-version]"
LOOK_FOR_AN_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.addEventListener("statechange", changed));
  }
  return worker?.state;
}"""


def integrity(path):
    return base64.b64encode(hashlib.sha256(path.read_bytes()).digest())


def second_version(first, folder):
    shutil.copytree(first, folder, copy_function=shutil.copyfile)
    worker = folder / "service-worker.js"
    for name in CHANGED:
        page = folder / name
        page.write_bytes(page.read_bytes().replace(b"<title", b"<meta name=second-version><title"))
        worker.write_bytes(worker.read_bytes().replace(integrity(first / name), integrity(page)))
    return folder


def versions(player):
    """The version of the open page, and that of another file which it fetches."""
    guide = player.page.evaluate("async (name) => (await fetch(name)).text()", GUIDE)
    return 1 + player.page.locator(MARK).count(), 1 + guide.count("second-version")


def test_an_update_is_whole_before_it_is_offered_and_waits_for_the_player(
    visit, files, profile, tmp_path
):
    first = files.folder
    second = second_version(first, tmp_path / "second")
    half_uploaded = shutil.copytree(second, tmp_path / "half")
    shutil.copyfile(first / "index.html", half_uploaded / "index.html")

    player = visit(browser=profile)
    table_id = start_tokaido(player)
    make_move(player, "go 4")
    go(player)
    wait_until_ready(player)

    for files.folder, files.failing in ((second, [GUIDE]), (half_uploaded, [])):
        assert player.page.evaluate(LOOK_FOR_AN_UPDATE) == "redundant"
        player.page.reload()
        wait_until_ready(player)
        expect(player.button("Update")).to_have_count(0)
        assert versions(player) == (1, 1)

    files.folder = second
    player.page.reload()
    player.tap(player.button("Later"))
    expect(player.button("Update")).to_have_count(0)
    player.page.reload()
    see(player.button("Update"))
    assert versions(player) == (1, 1)
    player.context.close()
    files.stop()

    player = visit(browser=profile)
    other_tab = new_tab(player)
    for tab in (player, other_tab):
        go(tab)
        see(tab.button("Update"))
        assert versions(tab) == (1, 1)
    player.tap(player.button("Update"))
    for tab in (player, other_tab):
        tab.page.wait_for_selector(MARK, state="attached")
        wait_until_ready(tab)
        assert versions(tab) == (2, 2)
        expect(tab.button("Update")).to_have_count(0)
    other_tab.page.close()

    player.tap(player.page.locator(f"a[href='#/table/{table_id}']"))
    see_turn_of(player, 2)
    make_move(player, "go 6")
    assert stored_walks(player, table_id) == ["go 4", "go 6"]
