"""The script for the real box, on the static site."""

from tests.site.support import download_backup, go, see, wait_until_ready
from tests.site.test_backup import restore


def test_a_script_is_changed_and_presented_with_no_network_and_goes_into_a_backup(visit):
    player = visit(screen="phone")
    page = player.page
    go(player)
    wait_until_ready(player)
    player.context.set_offline(True)
    go(player, "script/age-of-steam")
    page.reload()
    player.tap(player.button("Edit"))
    player.tap(page.locator("[data-row] .link").first)
    page.get_by_label("Your note").fill("Show the box.")
    page.keyboard.press("Escape")
    player.tap(player.button("Share or open"))
    see(page.locator("dialog img"))
    go(player, "present/age-of-steam")
    see(page.locator(".slide", has_text="Show the box."))
    backup = download_backup(player)
    player.context.close()

    other = visit()
    restore(other, backup)
    other.page.wait_for_function("() => localStorage['insuto.script.age-of-steam']")
    go(other, "script/age-of-steam")
    see(other.page.locator("[data-passage]", has_text="Show the box."))
