"""A friend's way to their seat: through a lost reply, in a new browser, and on to the rematch."""

import pytest
from playwright.sync_api import expect

from tests.support.running import SETTING_OUT

pytestmark = pytest.mark.needs_server("Only a server joins several devices at one table.")


def lose_the_reply(route):
    route.fetch()
    route.abort()


def test_a_friend_keeps_one_seat_from_a_lost_reply_to_the_rematch(visit, server):
    table = server.create(
        seats=["human", "open", "human"],
        names=["Ken", "", "Ann"],
        record=SETTING_OUT,
        name="Friday club",
        chat_hidden=True,
    )
    friend, visitor = visit("phone"), visit()
    page = friend.page
    page.route("**/join", lose_the_reply, times=1)
    page.goto(f"{server.address}#/table/{table.id}/join.{table.invitation}")
    page.get_by_role("textbox").fill("Ken")
    friend.tap(page.locator("form > button"))
    page.wait_for_url(f"**/#/table/{table.id}")
    expect(page.locator("h1")).to_contain_text("Ken (1)")
    expect(page).to_have_title("Friday club · Tokaido · Insuto")
    friend.tap(friend.button("Show it"))
    private = page.get_by_role("textbox", name="Private link").input_value()
    assert table.notes() == ["joined"]

    table.do(0, "/chat", {"text": "Hush"})
    visitor.page.goto(f"{server.address}#/table/{table.id}")
    visitor.tap(visitor.button("Chat"))
    chat = visitor.page.get_by_role("region", name="Chat and table log")
    expect(chat).to_contain_text("Ken (2) sat down")
    expect(chat).not_to_contain_text("Hush")
    visitor.tap(visitor.button("Get my seat back"))
    expect(visitor.page.get_by_role("dialog")).to_contain_text("Open your private link")
    visitor.sit(table, 0)
    expect(visitor.button("Undo")).to_be_visible()
    visitor.page.goto(private)
    expect(visitor.page.get_by_text("now plays for Ken (2) too")).to_be_visible()
    visitor.tap(visitor.button("Chat"))
    expect(chat).to_contain_text("Hush")
    visitor.tap(visitor.button("Remove"))
    expect(visitor.page.locator("h1")).to_contain_text("You")

    page.goto(f"{server.address}#/")
    table.do(0, "/close")
    rematch = table.do(0, "/rematch")["rematch"]
    page.reload()
    friend.tap(page.locator(f"a[href='#/table/{rematch}']"))
    expect(friend.button("Undo")).to_be_visible()
