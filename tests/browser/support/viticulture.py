"""Plays Viticulture at the table."""

import random

from playwright.sync_api import expect

from tests.games.viticulture.positions import record_at


def random_chooser(seed):
    """Taps what glows until it can confirm, or passes if nothing does."""
    rng = random.Random(seed)

    def choose(player):
        while not player.page.locator(".confirm .primary").count():
            reached = ":not([tabindex='-1'])" if player.keyboard else ""
            targets = player.page.locator(f".open:not(.selected){reached}")
            count = targets.count()
            player.tap(targets.nth(rng.randrange(count)) if count else move(player, "pass"))
        player.confirm()

    return choose


def move(player, text):
    return player.page.locator(f".dock [data-move='{text}']")


def spot(player, name):
    return player.page.locator(f"[data-spot='{name}']")


def first_of(now, *starts):
    return next((m for start in starts for m in now["moves"] if m.startswith(start)), None)


def at_first_turn(backend, players=3):
    """A table of people, at the first placement. Everyone has at least 6 lira."""
    table = backend.table(["human"] * players, game="viticulture")
    while (now := table.waiting())["view"]["step"] != "place":
        assert table.move(now, first_of(now, "inherit lira", "")).status_code == 200
    return table, now


def at(backend, step, choices=2):
    """A table of three people, at a kind of decision."""
    table = backend.create(game="viticulture", seats=["human"] * 3, record=record_at(step, choices))
    now = table.waiting()
    assert now["view"]["step"] == step
    return table, now


def sit(visit, table, screen="laptop", language="en"):
    player = visit(screen, language)
    player.sit(table)
    uncover(player)
    return player


def uncover(player):
    if player.wait() == "uncover":
        player.tap(player.page.locator(".cover button"))
    expect(player.page.locator(".confirm")).to_be_visible()
