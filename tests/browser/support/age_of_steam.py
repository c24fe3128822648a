"""Works the Age of Steam board: by finger, mouse or keyboard."""

from playwright.sync_api import expect

import insuto
from insuto.kernel.records.replay import replay
from tests.browser.support.accessibility import tab_to
from tests.browser.support.seeded import dealt

MAX_ARROWS = 1000
ARROWS = {"ArrowRight": 1, "ArrowLeft": -1, "ArrowDown": 1j, "ArrowUp": -1j}
OFFSET = """(from, to) => {
  const [a, b] = [from, to].map((each) => each.getBoundingClientRect());
  return [b.x + b.width / 2 - a.x - a.width / 2, b.y + b.height / 2 - a.y - a.height / 2];
}"""


def arrow_to(mark, target):
    """Press arrow keys until the cursor or the focus is on the target.

    On hexes the straightest key can overshoot, so a place met again is left by the next best.
    """
    goal, met = target.element_handle(), []
    for _ in range(MAX_ARROWS):
        offset = complex(*mark.evaluate(OFFSET, goal))
        if abs(offset) < 5:
            return
        keys = sorted(ARROWS, key=lambda key: abs(offset - ARROWS[key]))
        target.page.keyboard.press(keys[sum(abs(offset - each) < 5 for each in met) % len(keys)])
        met.append(offset)
    raise AssertionError(f"The arrow keys do not reach {target}")


def tap_hex(player, hex):
    """Tap a hex above its middle, where no cube or disc lies."""
    page = player.page
    target = page.locator(f".hex[data-hex='{hex}']")
    if player.keyboard:
        tab_to(page.get_by_role("application"))
        page.keyboard.press("ArrowRight")  # This brings out the cursor.
        arrow_to(page.locator("[data-cursor]"), target)
        page.keyboard.press("Enter")
        return
    player.tap(page.locator(".tools button").last)  # Show the whole map.
    target.evaluate("hex => hex.scrollIntoView({block: 'center'})")
    box = target.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.2
    player.tap_at(x, y)


def tap_in_toolbar(player, button):
    """A toolbar is one tab stop."""
    if player.keyboard:
        tab_to(player.page.get_by_role("toolbar"))
        arrow_to(player.page.locator(":focus"), button)
    player.tap(button)


def move_button(player, move):
    return player.page.locator(f".choices [data-move='{move}']")


def choose(player, move):
    player.tap(move_button(player, move))
    player.confirm()


def lay_offer(player, start, end):
    tap_hex(player, start)
    tap_hex(player, end)
    player.confirm()
    player.wait()


def pick_tile(player, tile):
    """Tap the tile's kind, and then again to turn it, until it lies as wanted."""
    kind, met = player.page.locator(f"[data-tile='{tile['tile']}']"), []
    player.tap(kind)
    while (shown := kind.get_attribute("data-move")) != tile["move"]:
        assert shown not in met, f"{tile['move']} is not among {met}"
        met.append(shown)
        player.tap(kind)


class BotDriver:
    """Asks a bot what to do, and then does it on the board."""

    def __init__(self, backend, table_id):
        self.fetch = backend.existing_table(table_id).record
        self.bot = insuto.bot("normal", seed=0)
        self.verbs = set()

    def state(self):
        return replay(self.fetch()).history.state

    def __call__(self, player):
        state = self.state()
        move = state.text(self.bot.choose(state))
        verb, *rest = move.split()
        self.verbs.add(verb)
        hexes = {stop["id"]: stop["hex"] for stop in state.view(None)["stops"]}
        if player.keyboard and len(self.verbs) > 1:
            expect(player.page.locator("main :focus-visible")).to_be_in_viewport()
        if verb == "build":
            state.play(move)
            tap_hex(player, rest[0])
            pick_tile(player, state.preview(self.bot.choose(state)))
        elif verb in ("track", "exits"):  # Only one hex was open, so the table has chosen it.
            pick_tile(player, state.preview(state.read(move)))
        elif verb == "place":
            player.tap(player.page.locator(".box.open").first)
        elif verb in ("shares", "ship"):
            tap_in_toolbar(player, move_button(player, move))
        elif verb == "bid" and not move_button(player, move).count():
            self.bid(player, rest[0])
        else:
            if verb == "urbanize":
                player.tap(player.page.locator(".urge"))
                tap_hex(player, hexes[rest[0]])
            elif verb == "deurbanize" and rest[0] in hexes:
                tap_hex(player, hexes[rest[0]])
            if move_button(player, move).get_attribute("aria-pressed") != "true":
                player.tap(move_button(player, move))
        player.confirm()

    def bid(self, player, amount):
        amounts = player.page.locator(".choices select")
        if not player.keyboard:
            amounts.select_option(amount)
            return
        tab_to(amounts)
        for _ in range(int(amount)):
            if amounts.input_value() != amount:
                player.page.keyboard.press("ArrowDown")


def seated(visit, backend, screen="laptop", language="en", map="southern-china", action="support"):
    """Three people at one screen, at the first build turn, with $30 each."""
    table = dealt(backend, "age-of-steam", map=map)
    first = [f"action {action}", "shares 4"]
    advance(table, "build", *first)
    player = visit(screen, language)
    player.sit(table)
    player.wait()
    return table, player


def advance(table, step, *wanted):
    """Make the wanted moves, or else the idlest, until a step."""
    while (now := table.waiting())["view"]["step"] != step:
        idle = ["done", "action production", "action turn-order", now["moves"][0]]
        move = next(move for move in [*wanted, *idle] if move in now["moves"])
        assert table.move(now, move).status_code == 200
    return now


def make(table, *moves):
    for move in moves:
        reply = table.move(table.waiting(), move)
        assert reply.status_code == 200, reply.text
