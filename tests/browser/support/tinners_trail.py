"""Plays Tinners' Trail at the table."""

import random

GAME = "tinners-trail"
MAX_MEMBERS = 19


def action(player, name):
    return player.page.locator(f"[data-action={name}]")


def tap_area(player, area):
    """Tap an area where its cubes are drawn, as a person would."""
    cubes = player.page.locator(f"[data-holdings={area}]")
    player.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
    cubes.evaluate("element => element.scrollIntoView({block: 'center'})")
    player.page.evaluate("scrollTo(0, 0)")
    box = cubes.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    player.tap_at(x, y)


def open_areas(player):
    return player.page.locator(".area.open").evaluate_all("all => all.map(a => a.dataset.area)")


def choose_area(player, area):
    if player.keyboard:
        press_in_group(player, player.page.locator(f"[data-area={area}]"))
    else:
        tap_area(player, area)


def press_in_group(player, member):
    """On a keyboard, the focus must already be in the member's group: only arrows are pressed."""
    if not player.keyboard:
        return player.tap(member)
    for _ in range(MAX_MEMBERS):
        if member.evaluate("it => it.matches(':focus-visible')"):
            return player.page.keyboard.press("Enter")
        player.page.keyboard.press("ArrowRight")
    raise AssertionError(f"the arrow keys do not reach {member}")


def varied_chooser(seed):
    """Tries every kind of action, the one used least first, and digs whenever it can."""
    rng, used = random.Random(seed), {}

    def choose(player):
        page = player.page
        if page.locator(".action").count():
            open_ = page.locator(".action.open").evaluate_all(
                "all => all.map(a => a.dataset.action)"
            )
            name = min(open_, key=lambda name: used.get(name, 0) + (name == "pass") * 3)
            used[name] = used.get(name, 0) + {"dig": 0.1, "auction": 0.3}.get(name, 1)
            press_in_group(player, action(player, name))
            for _ in range({"adit": 2, "pasties": 0, "pass": 0}.get(name, 1)):
                if areas := open_areas(player):
                    choose_area(player, rng.choice(areas))
        elif page.locator(".box").count():
            boxes = page.locator(".box.open")
            press_in_group(player, boxes.nth(boxes.count() - 2))
        elif page.locator(".bidding").count():
            if int(page.locator(".bidding output").inner_text().strip("£")) > 5:
                player.tap(page.locator(".bidding > button").last)
        else:
            choose_area(player, rng.choice(open_areas(player)))
        player.confirm()

    return choose


def at_first_action(backend, visit, screen="laptop"):
    table = backend.table(["human"] * 3, GAME)
    player = visit(screen)
    player.sit(table)
    player.wait()
    return table, player


def cubes(table, area):
    return next(each["cubes"] for each in table.look()["view"]["areas"] if each["id"] == area)
