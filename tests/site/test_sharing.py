"""Links and QR codes that carry a game, or a table's choice of rules, to another device."""

import io
import random

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from insuto.kernel.records import record
from insuto.kernel.records.replay import replay
from tests.browser.support.player import MARKUP, figures
from tests.site.support import (
    PYTHON_FILES,
    alert,
    go,
    make_move,
    open_menu,
    packed,
    see,
    see_turn_of,
    start_tokaido,
    start_with_people,
    stored_history,
    unpacked,
)
from tests.support.running import SETTING_OUT
from tests.support.static_site import FileServer
from tests.support.twins import random_history, secret_draws, twins_after

# The first release of the site made this link, after "go 4" and "go 6". It must keep opening.
FROZEN_LINK = (
    "shared/eJy9kcFqwzAMhu95iqKzD-06NjDsScYoIlFbM0cytpNSSt59snGzHXZtT_4t6_-kHx8ljpjtZtedcCS7yfKNb"
    "pAuTp5SKQePV4oq952E7IRVOnbZYbl85DhRlxhDOotiblAwYKFxwMCsbu0E-2KgUsHuDDQs2L2BxgV7g18y2IJeDKSMm"
    "cpbyhSUfCpQ7LPEigx44VUo41MbA_bqeFWvlwx2ayC7OvjzS2XEmbwntfPkvYFeXDG-GxiEddZQHUHXPxwlHkZCn1qJJ"
    "eKIddOAw3CtUUaZOKPj2pMI9SxryzQTu9imNkqRKUTHp3Yh7oud7n3Ynx3NNBLnWlnMmuftGXm2f_PsHppn-_Q8j_gfr"
    "V0w3pdfqYeJhxLhP8Y6a1m67gfE9iwB"
)


@pytest.fixture
def another_copy(site):
    with FileServer(site.folder, "/another/copy/") as running:
        yield running


def text_of(history, names=()):
    moves = [(entry.actor, entry.text) for entry in history.entries]
    return record.write(history.state.setup, moves, names=list(names))


def scanned_link(player):
    """The link in the open dialog, as a camera reads it from the screen. Closes the dialog."""
    code = player.page.get_by_role("img", name="QR code of the link")
    see(code)
    [found] = zxingcpp.read_barcodes(Image.open(io.BytesIO(code.screenshot())))
    assert found.text == player.page.locator("dialog input[readonly]").input_value()
    assert found.text.startswith(f"{player.address}#/")
    player.page.keyboard.press("Escape")
    return found.text


def open_link(player, link):
    go(player, link.split("#/")[1])


def position_link(player):
    open_menu(player, "Share")
    return scanned_link(player)


def play_on(player, link):
    open_link(player, link)
    player.tap(player.page.get_by_role("link", name="Play on from here"))
    return start_with_people(player)


def spaces(state):
    return [pawn["space"] for pawn in state.snapshot()["state"]["pawns"]]


def test_a_finished_game_and_positions_open_on_another_copy_and_on_a_server(
    visit, another_copy, server
):
    rng = random.Random(0)
    whole = random_history("tokaido", rng)
    host = visit()
    go(host, f"new/tokaido/{packed(text_of(whole, [MARKUP, 'Bea', 'Cy']))}")
    table_id = start_with_people(host)
    host.tap(host.button("Share"))
    finished = scanned_link(host)

    go(host, f"replay/{table_id}")
    host.page.get_by_role("slider").fill("20")
    board = host.page.get_by_role("region", name="Log").text_content()
    host.tap(host.button("Share"))
    in_a_replay = scanned_link(host)

    live = []
    for history in next(twins_after(whole, secret_draws(whole)[0], rng)):
        go(host, f"new/tokaido/{packed(text_of(history, ['Al', 'Bea', 'Cy']))}")
        start_with_people(host)
        live.append(position_link(host))
    assert live[0] == live[1]
    assert replay(unpacked(live[0]).encode()).history.state.view(None) == history.state.view(None)
    heading = host.page.locator(".status h1").text_content()
    host.context.close()

    for friend in (visit(another_copy), visit(server)):
        page = friend.page
        open_link(friend, finished)
        score = page.get_by_role("table", name="Final score")
        see(score)
        assert sorted(figures(score.locator("tfoot td"))) == sorted(whole.state.scores())
        expect(score).to_contain_text("<img src=x>")
        expect(page.locator("img[src=x]")).to_have_count(0)
        open_link(friend, in_a_replay)
        expect(page.get_by_role("slider")).to_have_value("20")
        expect(page.get_by_role("region", name="Log")).to_have_text(board)
        open_link(friend, live[0])
        expect(page.locator(".status h1")).to_have_text(heading)
        go(friend, FROZEN_LINK)
        see(page.locator(".status h1", has_text="Player 3"))


def test_a_game_moves_from_the_site_to_a_server_and_back(visit, server):
    at_home, online = visit(), visit(server)
    start_tokaido(at_home)
    make_move(at_home, "go 4")

    play_on(online, position_link(at_home))
    see_turn_of(online, 2)
    make_move(online, "go 6")

    table_id = play_on(at_home, position_link(online))
    see_turn_of(at_home, 3)
    make_move(at_home, "go 7")
    assert spaces(stored_history(at_home, table_id).state) == [4, 6, 7]


@pytest.mark.parametrize("where", ["files", "server"])
def test_a_hostile_link_is_refused_with_its_cause(visit, request, where):
    position = unpacked(f"#/{FROZEN_LINK}")
    player = visit(request.getfixturevalue(where))
    for text, message in (
        ("<b>!</b>", "damaged or cut short"),
        (packed(SETTING_OUT)[:-8], "damaged or cut short"),
        (packed("#" * 40_000_000), "more than any game needs"),
        ("A" * 100_000, "more than any game needs"),
        (packed("game: <img src=x>\nplayers: 3\n"), "<img src=x>"),
        (packed(SETTING_OUT + "1 go 15\n"), "TK-22"),
        (packed(position.replace('"space":4', '"space":400')), "The snapshot is damaged"),
    ):
        for page in ("shared", "new/tokaido"):
            go(player)
            see(player.page.locator(".games"))
            go(player, f"{page}/{text}")
            see(alert(player, message))


def test_the_hosts_qr_code_gives_a_new_phone_the_aid_for_that_table(visit, files):
    files.failing = [PYTHON_FILES]
    host = visit()
    go(host, "aid/age-of-steam")
    for label, choice in (("Rules", "japanese-text"), ("Map", "rust-belt"), ("Players", "6")):
        host.page.locator("label", has_text=label).locator("select").first.select_option(choice)
    sheet = host.page.locator(".sheet").text_content()
    host.tap(host.button("Hand out to the table"))

    guest = visit(screen="phone")
    guest.page.goto(scanned_link(host))
    for words in ("Rust Belt", "6 players", "The Japanese text’s rules"):
        expect(guest.page.locator(".sheet header")).to_contain_text(words)
    expect(guest.page.locator(".sheet")).to_have_text(sheet)
    guest.tap(guest.page.get_by_role("link", name="Rules", exact=True))
    see(guest.page.locator("[data-entry]").first)
