"""Tinners' Trail on small screens: what is in sight, warned of and told in the log."""

import pytest
from playwright.sync_api import expect

import insuto
from tests.browser.support.layout import layout_faults
from tests.browser.support.player import SCREENS
from tests.browser.support.tinners_trail import GAME, action, tap_area

# Tin is at £6 and copper at £8. Camborne holds 5 tin and 7 copper, and then gains from the adit.
OPENING = ["order 1", "order 2", "order 3", *["roll 3 4 2"] * 11, "roll 1 3 2", "roll 2 3 2"]
# Player 1 has Camborne with a miner and a port, and player 2 has St Ives. Player 1 is to act.
BUILT = """
auction camborne, bid 1, drop, drop, auction st_ives, bid 1, drop, drop, adit st_ives camborne,
miner camborne, port camborne, pasties, miner st_ives, pasties, pasties
"""
SIZES = ["small", "phone", "sideways", "laptop"]


def table_after(backend, moves):
    state, lines = insuto.game(GAME).start(3), []
    for move in OPENING + [each.strip() for each in moves.split(",")]:
        lines.append(f"{'*' if state.actor == insuto.CHANCE else state.actor + 1} {move}")
        state.play(move)
    record = "\n".join([f"game: {GAME}", "players: 3", "", *lines, ""])
    return backend.create(game=GAME, seats=["human"] * 3, record=record)


def faults(player, screens, in_sight=""):
    found = []
    for screen in screens:
        player.page.set_viewport_size(SCREENS[screen]["viewport"])
        player.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        found += [f"{screen}: {each}" for each in layout_faults(player.page, "main", in_sight)]
    return found


@pytest.mark.parametrize("language", ["en", "ja"])
def test_nothing_is_cramped_and_st_just_stays_above_the_dock(visit, backend, language):
    table, player = table_after(backend, BUILT), visit("small", language)
    player.sit(table)
    player.wait()
    found = faults(player, ["small"], "[data-holdings=st_just]") + faults(player, SIZES[1:])
    expect(player.page.locator(".map .name:visible")).to_have_count(19)
    player.page.set_viewport_size(SCREENS["phone"]["viewport"])
    player.tap(action(player, "pumps"))
    found += faults(player, ["phone"], "[data-holdings=st_just]")
    tap_area(player, "st_just")
    found += faults(player, SIZES[:3], "[data-holdings=st_just]")
    player.tap(action(player, "dig"))
    tap_area(player, "camborne")
    found += faults(player, ["small"], "[data-holdings=camborne]")
    for move in ("dig camborne 1 3", "pasties", "auction st_just", "bid 12"):
        assert table.move(table.waiting(), move).status_code == 200
    expect(player.page.locator(".lot")).to_contain_text("£12")
    found += faults(player, ["small", "sideways"], "[data-holdings=st_just]")
    while (now := table.waiting())["view"]["step"] != "invest":
        table.move(now, "drop" if "drop" in now["moves"] else "pass")
    player.tap(player.page.locator(".box").last)
    found += faults(player, ["small", "sideways"])
    assert not found, "\n".join(found)


def test_a_turn_warns_keeps_its_picks_and_is_told_as_whole_facts(visit, backend):
    table, player = table_after(backend, BUILT), visit("phone")
    page, confirm = player.page, player.page.locator(".confirm")
    player.sit(table)
    player.wait()
    tap_area(player, "st_ives")
    expect(page.locator(".dock")).to_contain_text("mine: Player 2")
    expect(page.locator(".dock .trouble")).to_have_count(0)

    player.tap(action(player, "pass"))
    # TT-40, TT-47, TT-49: the port and the adit leave no water, so four copper gain £32.
    expect(confirm).to_contain_text("You give up 6 unspent time, and a dig that would gain £32.")
    player.tap(action(player, "pumps"))
    tap_area(player, "fowey")
    tap_area(player, "bodmin")
    expect(confirm).to_contain_text("no water there")
    expect(page.locator("[data-area=fowey]")).to_have_attribute("aria-pressed", "true")

    for move in ("dig camborne 1 3", "pass", "pass", "pass"):
        assert table.move(table.waiting(), move).status_code == 200
    expect(page.locator(".boxes")).to_be_visible()
    page.set_viewport_size(SCREENS["small"]["viewport"])
    player.tap(player.button("Log"))
    lines = page.get_by_role("dialog").locator("li")
    expect(lines.filter(has_text="sells ore")).to_contain_text("1×£6 + 3×£8 = £30")  # EX-7
    expect(lines.filter(has_text="Player 3 stops bidding for Camborne")).to_have_count(1)
    expect(lines.filter(has_text="is stocked")).to_have_count(0)
    player.tap(lines.filter(has_text="builds a mine in St Ives").get_by_role("button"))
    expect(page.locator("[data-noted]")).to_have_attribute("data-noted", "st_ives")
    expect(page.locator("[data-holdings=st_ives]")).to_be_in_viewport()


@pytest.mark.sampled
def test_the_rules_at_a_table_have_the_figures_of_its_own_board(visit, backend):
    file = insuto.game(GAME).data_file().read_text(encoding="utf-8")
    file = file.replace("stacks = [1, 2, 2, 3]", "stacks = [1, 2, 3, 4]")
    player = visit()
    player.sit(backend.table(["human"] * 3, GAME, data=file.replace('"St Just"', '"Penwith"')))
    player.wait()
    player.button("Rules").click()
    rules = player.page.get_by_role("dialog")
    expect(rules).to_contain_text("have 1, 2, 3 and 4 pumps")
    expect(rules.locator("[data-entry=TT-21] .picture")).to_contain_text("1·2·3·4")
    expect(rules.locator("[data-entry=TT-11] .picture")).to_contain_text("Penwith")
