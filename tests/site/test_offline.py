"""One visit is enough for the site to work with no signal."""

import insuto
from tests.site.support import (
    do_the_farm_task,
    go,
    make_move,
    see,
    stored_history,
    wait_until_ready,
)

SEATS = {
    "tokaido": ["human", "bot:easy", "bot:random"],
    "tinners-trail": ["human", "bot:random", "bot:random"],
    "viticulture": ["human"],
    "age-of-steam": ["human", "bot:random", "bot:random"],
}
# These bring each game to its end soonest.
IDLE_MOVES = ("pass", "done", "drop", "shares 0", "action turn-order")


def test_after_one_visit_and_a_restart_every_game_is_played_to_its_end(visit, files, profile):
    player = visit(browser=profile)
    go(player)
    wait_until_ready(player)
    # Only what the site itself has kept may help, so the browser's own cache is emptied.
    player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.context.close()
    files.stop()

    player = visit(browser=profile, screen="phone")
    page = player.page
    player.context.set_offline(True)
    go(player, "rules/tokaido/TK-46")
    see(page.locator(".cited[data-entry='TK-46']"))
    page.get_by_role("searchbox").fill("tiebreaker")
    see(page.locator("ol [data-entry='TK-66']"))
    do_the_farm_task(player)

    for game, seats in SEATS.items():
        go(player, f"new/{game}")
        page.get_by_role("radio", name=str(len(seats)), exact=True).check()
        for number, kind in enumerate(seats):
            page.locator(".seat select").nth(number).select_option(kind)
        table_id = player.start()
        if game == "tokaido":
            player.tap(player.button("Hint"))
            see(page.locator(".advice li").first)
        while player.wait() != "over":
            make_move(player, *IDLE_MOVES)
        see(page.get_by_role("table", name="Final score"))
        end = stored_history(player, table_id).state
        assert (end.setup.game.id, end.actor) == (game, insuto.OVER)

    page.goto(f"{player.address}manual/host/hosting.html")
    see(page.get_by_role("heading", name="Hosting", exact=True))
