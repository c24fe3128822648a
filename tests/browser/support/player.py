"""Plays at the table as a person does: by tapping what is on the screen."""

import json
import os
import shutil

from playwright.sync_api import expect

from tests.browser.support.accessibility import press, violations

TOUCH = {"is_mobile": True, "has_touch": True}
SCREENS = {
    "laptop": {"viewport": {"width": 1366, "height": 768}},
    "phone": {"viewport": {"width": 390, "height": 844}, **TOUCH},
    "small": {"viewport": {"width": 360, "height": 600}, **TOUCH},
    "sideways": {"viewport": {"width": 800, "height": 360}, **TOUCH},
    "keyboard": {"viewport": {"width": 1366, "height": 768}, "reduced_motion": "reduce"},
}
# A name that would do harm if it were read as HTML or as a Fluent message.
MARKUP = "<img src=x>{ $seat }"
WORDS = {
    "en": {
        "start": "Start the game",
        "confirm": "Confirm",
        "final": "Final score",
        "menu": "Table",
    },
    "ja": {"start": "ゲームを始める", "confirm": "決定", "final": "最終得点", "menu": "卓"},
}


def launch(playwright):
    """Chromium's headless shell draws the same pages for half the work, so it comes first."""
    named = os.environ.get("INSUTO_CHROMIUM")
    path = shutil.which("chromium-headless-shell") or named or shutil.which("chromium")
    return playwright.chromium.launch(executable_path=path)


def figures(cells):
    """The numbers in some cells of a table. One below zero has a true minus sign."""
    texts = cells.all_inner_texts()
    assert "-" not in "".join(texts)
    return [int(text.replace("\N{MINUS SIGN}", "-")) for text in texts]


class Player:
    """One browser. It keeps every error that the page reports, and every outside request."""

    def __init__(self, browser, address, screen="laptop", language="en", brisk=True, careful=False):
        self.context = browser.new_context(locale=language, **SCREENS[screen])
        self.context.set_default_timeout(30_000)
        if brisk:  # No pauses, and no dialogs that a test has not asked for.
            self.prefer(brisk=True, **{} if careful else {"warn": False, "recap": False})
        self.page = self.context.new_page()
        self.address = address
        self.words = WORDS[language]
        self.touch = "has_touch" in SCREENS[screen]
        self.keyboard = screen == "keyboard"
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._on_console)
        self.page.on("request", self._on_request)

    def prefer(self, **settings):
        """Change settings, from the next page load on."""
        for name, value in settings.items():
            self.context.add_init_script(f"localStorage['insuto.{name}'] = '{json.dumps(value)}'")

    def _on_console(self, message):
        # Chromium also logs each refused request and lost socket, which some tests bring about.
        network = "Failed to load resource" in message.text or "WebSocket" in message.text
        if message.type in ("error", "warning") and not network:
            self.errors.append(message.text)

    def _on_request(self, request):
        if not request.url.startswith((self.address, "data:", "blob:")):
            self.errors.append(f"outside request: {request.url}")

    def tap(self, target):
        if self.keyboard:
            press(target)
        elif self.touch:
            target.tap()
        else:
            target.click()

    def tap_at(self, x, y):
        """Tap a point of the screen, and not so soon after a tap there as to make a double tap."""
        if not self.touch:
            self.page.mouse.click(x, y)
            return
        free = "([x, y]) => document.elementFromPoint(x, y)?.id !== 'just-tapped'"
        self.page.wait_for_function(free, arg=[x, y])
        self.page.touchscreen.tap(x, y)

    def audit(self):
        assert violations(self.page) == []

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def fill_form(self, game, seats, names=()):
        self.page.goto(self.address)
        self.tap(self.page.locator(f"a[href='#/new/{game}']"))
        self.page.get_by_role("radio", name=str(len(seats)), exact=True).check()
        for number, kind in enumerate(seats):
            self.page.locator(".seat select").nth(number).select_option(kind)
        for number, name in enumerate(names):
            self.page.locator(".seat input").nth(number).fill(name)

    def start(self):
        """Send the form. Returns the new table's id."""
        self.tap(self.button(self.words["start"]))
        self.page.wait_for_url("**/#/table/*")
        return self.page.url.rsplit("/", 1)[1]

    def sit(self, table, *seats):
        """Open a table that was made through the API, holding these seats or all its people's."""
        keys = ".".join(filter(None, [table.tokens[seat] for seat in seats] or table.tokens))
        self.page.goto(f"{self.address}#/table/{table.id}/{keys}")

    def wait(self):
        """Wait until there is something to do. Says what: `choose`, `uncover` or `over`."""
        signs = {"choose": ".confirm", "uncover": ".cover", "over": "table caption"}
        found = self.page.wait_for_function(
            "signs => Object.keys(signs).find(name => document.querySelector(signs[name]))",
            arg=signs,
        )
        return found.json_value()

    def _move(self, target):
        with self.page.expect_response("**/moves") as reply:
            self.tap(target)
        assert reply.value.status == 200, reply.value.text()

    def try_step(self, target, step):
        """Tap something that makes a move in a lesson's step, and wait for the answer."""
        with self.page.expect_response(lambda reply: step in reply.url):
            self.tap(target)

    def commit(self, target):
        """Tap something that makes a move, and wait until the page has moved on."""
        self._move(target)
        expect(self.page.locator(".confirm .primary")).to_have_count(0)

    def confirm(self):
        """Tap Confirm. The next move may come ready selected, and bring another at once."""
        button = self.button(self.words["confirm"])
        pressed = button.element_handle()
        self._move(button)
        pressed.wait_for_element_state("hidden")

    def fits_the_screen(self):
        width = self.page.viewport_size["width"]
        return self.page.evaluate("document.documentElement.scrollWidth") <= width

    def play_to_the_end(self, choose):
        """Call `choose` for each decision. Returns how many there were."""
        decisions = 0
        while (next_up := self.wait()) != "over":
            assert self.fits_the_screen()
            if next_up == "uncover":
                self.tap(self.page.locator(".cover button"))
                expect(self.page.locator(".cover")).to_have_count(0)
            else:
                choose(self)
                decisions += 1
        return decisions
