"""Plays Tokaido at the table."""

import random

from playwright.sync_api import expect


def random_chooser(seed):
    """Taps one of the nearest open spaces, or any open card, and then taps again to confirm."""
    rng = random.Random(seed)

    def choose(player):
        cards = player.page.locator(".card.open")
        if cards.count():
            player.tap(cards.nth(rng.randrange(cards.count())))
            player.confirm()
        else:
            spaces = player.page.locator(".space.open")
            player.tap(spaces.nth(min(spaces.count() - 1, rng.choice([0, 0, 1]))))
            player.commit(player.page.locator(".space.selected"))

    return choose


def open_at(player, backend, record, players=3):
    """Sit at a table that goes on from a record, in the seat that is to decide."""
    table = backend.create(seats=["human"] * players, record=record)
    player.sit(table, max(0, table.look()["actor"]))
    player.page.reload()
    if player.wait() == "uncover":  # On the site, one device holds every seat.
        player.tap(player.page.locator(".cover button"))
    return table


def scroll_back(lines, count):
    """Scroll the log until it shows so many lines. It draws the older ones as they are reached."""
    while (drawn := lines.count()) < count:
        lines.last.scroll_into_view_if_needed()
        expect(lines).not_to_have_count(drawn)


def space(player, number):
    return player.page.locator(f"[data-space='{number}']")


def log(player):
    return player.page.get_by_role("region", name="Log")


def walk(player, number):
    space(player, number).click()
    player.confirm()
