"""Opens the teaching pages and steps through a lesson."""

from playwright.sync_api import expect


def go(player, address, game=None, preset=None):
    if preset:
        player.page.goto(f"{player.address}#/learn/{game.id}")
        player.page.locator("main select").first.select_option(preset)
    player.page.goto(f"{player.address}#/{address}")


def card(player, step):
    found = player.page.locator(f".step[data-step='{step}']")
    expect(found).to_be_visible()
    return found


def next_step(player):
    player.tap(player.page.locator(".step nav button").last)
