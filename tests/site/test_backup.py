"""One file carries everything to another browser. Every release must open the frozen one."""

import json

from playwright.sync_api import expect

from tests.site.support import (
    FROZEN_BACKUP,
    alert,
    download_backup,
    go,
    make_move,
    see,
    stored_history,
    stored_tables,
)

FROZEN = FROZEN_BACKUP.read_bytes()
NO_BACKUP = "not an Insuto backup, or it is damaged"


def restore(player, content):
    go(player)
    field = player.page.locator("label", has_text="Restore a backup").locator("input")
    field.set_input_files({"name": "backup.json", "mimeType": "text/plain", "buffer": content})


def changed(**fields):
    return json.dumps(json.loads(FROZEN) | fields).encode()


def see_the_bookmark(player):
    go(player, "learn/tokaido")
    player.tap(player.page.get_by_role("link", name="Go on where I left off"))
    see(player.page.locator(".step[data-step='village']"))


def test_the_frozen_backup_is_played_on_and_a_new_one_carries_that_to_another_browser(visit):
    player = visit()
    restore(player, FROZEN)
    see(player.page.get_by_text("4 games were restored"))
    see_the_bookmark(player)
    for table_id in stored_tables(player):
        before = len(stored_history(player, table_id).entries)
        go(player)
        player.tap(player.page.locator(f"a[href='#/table/{table_id}']"))
        make_move(player)
        assert len(stored_history(player, table_id).entries) > before

    # A bot's move that was under way has ended by the time that a restore has.
    restore(player, FROZEN)
    see(player.page.get_by_text("4 were here already"))
    played, backup = stored_tables(player), download_backup(player)
    for table in json.loads(FROZEN)["tables"]:
        assert played[table["id"]]["stored"] != table["stored"]
    player.context.close()

    other = visit()
    restore(other, backup)
    see(other.page.get_by_text("4 games were restored"))
    assert stored_tables(other) == played
    see_the_bookmark(other)
    go(other, f"table/{min(played)}")
    make_move(other)


def test_a_file_that_is_no_backup_or_is_damaged_or_newer_says_so_and_changes_nothing(visit):
    player = visit()
    page = player.page
    tokaido = next(each for each in json.loads(FROZEN)["tables"] if each["game"] == "tokaido")
    go(player)
    before = page.evaluate("({ ...localStorage })")
    for content, message in (
        (b"", NO_BACKUP),
        (b"\x89PNG\r\n", NO_BACKUP),
        (b"null", NO_BACKUP),
        (FROZEN[: len(FROZEN) // 2], NO_BACKUP),
        (changed(version=None), NO_BACKUP),
        (changed(tables=[tokaido, None]), NO_BACKUP),
        (changed(tables=[tokaido | {"keys": {"host": "x", "tokens": 3}}]), NO_BACKUP),
        (changed(settings=None), NO_BACKUP),
        (changed(settings={"language": "xx"}), NO_BACKUP),
        (changed(version=2), "made by a newer Insuto"),
    ):
        go(player, "rules/tokaido")  # Leaving the home page clears its last message.
        expect(page.locator(".games")).to_have_count(0)
        restore(player, content)
        see(alert(player, message))
    assert stored_tables(player) == {}
    assert page.evaluate("({ ...localStorage })") == before

    damaged = tokaido | {"stored": tokaido["stored"][:-50]}
    restore(player, changed(tables=[damaged, tokaido | {"id": "another"}, tokaido]))
    see(alert(player, "2 could not be opened"))
    see(page.get_by_text("1 game was restored"))
    assert list(stored_tables(player)) == [tokaido["id"]]
