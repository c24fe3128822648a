import re

import pytest
from playwright.sync_api import expect

import insuto
from insuto.kernel.records.replay import replay
from insuto.teach.lesson_file import lesson
from tests.browser.support.tinners_trail import (
    GAME,
    action,
    at_first_action,
    cubes,
    tap_area,
    varied_chooser,
)

OUR_FILE = insuto.game(GAME).data_file().read_text(encoding="utf-8")

# What each task of the lesson tells the learner to tap before Confirm.
TAPS = {
    "auction": ["@fowey"],
    "bid": [],
    "drop": [".bidding > button >> nth=1"],
    "gamble": [".bidding > button >> nth=1"],
    "dig": ["@fowey"],
    "capacity": ["@fowey", "[data-about='dig capacity'] button >> nth=3"],
    "miner": ["[data-action=miner]", "@fowey"],
    "port": ["[data-action=port]", "@fowey"],
    "pumps": ["[data-action=pumps]", "@fowey"],
    "harvest": ["@fowey"],
    "pasties": ["[data-action=pasties]"],
    "pass": ["[data-action=pass]"],
    "invest": [".box:has-text('£30')"],
    "keep": [".box >> nth=-1"],
    "prospect": ["@bodmin"],
    "adit": ["[data-action=adit]", "@fowey", "@bodmin"],
    "train": ["[data-action=train]", "@fowey"],
}


@pytest.mark.full
@pytest.mark.parametrize(
    ("screen", "language", "seats"),
    [
        ("laptop", "ja", ["human", "bot:normal", "bot:easy", "bot:easy"]),
        ("phone", "ja", ["human", "bot:easy", "bot:easy", "bot:easy"]),
        ("phone", "en", ["bot:easy", "human", "bot:normal"]),
    ],
)
def test_a_whole_game_is_played_by_tapping_the_board(visit, backend, screen, language, seats):
    player = visit(screen, language)
    player.fill_form(GAME, seats)
    table_id = player.start()

    assert player.play_to_the_end(varied_chooser(len(seats))) > 20

    end = replay(backend.existing_table(table_id).record()).history.state
    totals = player.page.locator("tfoot td").all_inner_texts()
    assert [int(total) for total in totals] == sorted(end.scores(), reverse=True)


@pytest.mark.sampled
def test_an_auction_is_one_gesture_and_a_dig_shows_its_cost_worth_and_water(visit, backend):
    table, player = at_first_action(backend, visit)
    owner = table.look()["actor"]
    tap_area(player, "camborne")
    player.button("More").click()
    player.confirm()
    for _ in range(2):
        expect(player.page.locator(".lot")).to_contain_text("High bid: £2")
        player.button("Drop out").click()
        player.confirm()
    while (now := table.waiting())["actor"] != owner:
        table.move(now, "pasties")
    expect(action(player, "dig")).to_contain_class("open")
    tap_area(player, "camborne")

    water = cubes(table, "camborne")[2]
    best = max(price["roll"]["price"] for price in now["view"]["prices"])
    expect(player.page.locator(".confirm")).to_contain_text(re.compile(r"Costs £\d+ now"))
    if best > water:
        expect(player.page.locator(".confirm")).to_contain_text(
            f"Costs £{2 * water} now · sells for £{2 * best}"
        )
    expect(player.page.locator(".confirm").get_by_label(f"Water {water + 1}")).to_be_visible()
    player.confirm()
    assert cubes(table, "camborne")[2] == water + 1


def test_an_adit_and_pumps_preview_each_area_that_they_drain(visit, backend):
    table, player = at_first_action(backend, visit, "phone")
    for name, areas in (("adit", ["St Just", "St Ives"]), ("pumps", ["Fowey"])):
        ids = [area.lower().replace(" ", "_") for area in areas]
        before = [cubes(table, area)[2] for area in ids]
        action(player, name).tap()
        for area in ids:
            tap_area(player, area)
        for area, water in zip(areas, before, strict=True):
            shown = player.page.locator(".confirm li", has_text=area)
            expect(shown.get_by_label(f"Water {water - 1}")).to_be_visible()
        player.confirm()
        expect(action(player, name)).not_to_contain_class("open")
        assert [cubes(table, area)[2] + 1 for area in ids] == before


def test_a_phone_shows_the_chosen_areas_whole_name_and_zooms_in_on_it(visit, backend):
    player = visit("phone", "ja")
    player.sit(backend.table(["human"] * 3, GAME))
    player.wait()
    tap_area(player, "st_just")
    name = player.page.locator("[data-holdings=st_just] .name")
    expect(name).to_be_visible()
    assert name.bounding_box()["x"] >= player.page.locator(".map .sheet").bounding_box()["x"]

    tap_area(player, "callington")
    player.tap(player.button("拡大"))
    expect(player.page.locator("[data-holdings=callington]")).to_be_in_viewport()
    expect(name).not_to_be_in_viewport()


def test_pumps_that_are_taken_before_they_are_placed_are_not_lost(visit, backend):
    table, player = at_first_action(backend, visit)
    before = cubes(table, "fowey")[2]
    action(player, "pumps").click()
    player.confirm()
    expect(player.button("Use no more pumps")).to_be_visible()
    tap_area(player, "bodmin")
    expect(player.page.locator(".confirm")).to_contain_text("no water there")
    tap_area(player, "fowey")
    player.confirm()
    assert cubes(table, "fowey")[2] == before - 1


def test_a_second_tap_confirms_an_adit_pumps_and_a_bid(visit, backend):
    table, player = at_first_action(backend, visit)
    for name, areas in (("adit", ["st_just", "st_ives", "st_ives"]), ("pumps", ["fowey"] * 2)):
        water = cubes(table, areas[-1])[2]
        action(player, name).click()
        for area in areas:
            tap_area(player, area)
        expect(action(player, name)).to_contain_text("0 left")
        assert cubes(table, areas[-1])[2] == water - 1
    tap_area(player, "camborne")
    player.confirm()
    player.button("Bid £2").click()
    expect(player.page.locator(".lot")).to_contain_text("High bid: £2")


def test_a_move_selected_off_the_board_shows_on_it(visit, backend):
    _, player = at_first_action(backend, visit)
    player.page.locator("summary", has_text="list").click()
    player.button("Adit: St Just – St Ives").click()
    expect(action(player, "adit")).to_have_attribute("aria-pressed", "true")
    expect(player.page.locator(".area[aria-pressed=true]")).to_have_count(2)


def test_a_closed_action_and_a_wrong_area_say_why(visit, backend):
    _, player = at_first_action(backend, visit)
    action(player, "train").click()
    expect(player.page.locator(".confirm")).to_contain_text("No train is on offer")
    action(player, "port").click()
    tap_area(player, "gwennap")
    expect(player.page.locator(".confirm")).to_contain_text(re.compile("on the coast.*TT-47", re.S))


@pytest.mark.sampled
def test_the_new_table_page_says_the_board_is_ours_and_takes_a_corrected_file(visit, tmp_path):
    player = visit()
    page, file = player.page, tmp_path / "box.toml"
    player.fill_form(GAME, ["human"] * 3)
    expect(page.get_by_text("This is not the printed board")).to_be_visible()
    page.get_by_role("radio", name="Your own file").check()

    file.write_text(OUR_FILE.replace('neighbours = ["st_ives"]', "neighbours = []"), "utf-8")
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text(
        "areas.st_ives.neighbours: this border is one-way"
    )
    expect(player.button("Start the game")).to_be_disabled()

    file.write_text(OUR_FILE.replace('"St Just"', '"<b>Penwith</b>"'), "utf-8")
    page.locator("input[type=file]").set_input_files(file)
    player.start()
    expect(page.locator("[data-holdings=st_just]")).to_contain_text("<b>Penwith</b>")


def tap_as_told(player, step):
    """Nothing scrolls here: the lesson must bring what it asks for into reach."""
    for target in TAPS[step]:
        selector = f"[data-holdings={target[1:]}]" if target[0] == "@" else target
        box = player.page.locator(selector).bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        player.tap_at(x, y)


@pytest.mark.parametrize("screen", ["phone", pytest.param("laptop", marks=pytest.mark.full)])
def test_the_lesson_is_done_by_tapping_what_it_says(visit, screen):
    player = visit(screen)
    steps = lesson(insuto.game(GAME), "basics").steps.values()
    player.page.goto(f"{player.address}#/lesson/{GAME}/basics")
    for step in steps:
        card = player.page.locator(f".step[data-step={step.id}]")
        expect(card).to_be_visible()
        if step.tasks or step.refused:
            player.page.evaluate("new Promise(requestAnimationFrame)")
            tap_as_told(player, step.id)
            if step.tasks:
                player.tap(player.button("Confirm"))
            expect(card, step.id).to_contain_class("done")
        player.tap(card.locator("nav button").last)
    player.page.wait_for_url("**/#/table/*")
