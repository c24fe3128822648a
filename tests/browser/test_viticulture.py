import re

import pytest
from playwright.sync_api import expect

from insuto.kernel.records.replay import replay
from insuto.teach.lesson_file import lesson
from tests.browser.support.player import figures
from tests.browser.support.viticulture import (
    at,
    at_first_turn,
    first_of,
    move,
    random_chooser,
    sit,
    spot,
)
from tests.games.viticulture.scenario import GAME
from tests.support.running import eventually


def with_grapes(backend):
    """A table at which someone is making wine from several grapes, whatever the cards were."""
    wishes = ["place harvest", "place plant", "inherit lira", "wake 2", "plant"]
    wishes += ["build trellis", "build irrigation"]
    table = backend.table(["human"] * 2, game="viticulture")
    while (now := table.waiting())["view"]["step"] != "make":
        me = now["view"]["players"][now["actor"]]
        chores = ["place make_wine"] if len(me["grapes"]) > 1 else []
        if not any(field["vines"] for field in me["fields"]):
            equipped = {"trellis", "irrigation"} <= set(me["structures"])
            chores = ["place draw_vine"] if equipped else ["place build", "place tour"]
        assert table.move(now, first_of(now, *wishes, *chores, "pass", "")).status_code == 200
    return table, now


@pytest.mark.parametrize(
    ("screen", "language", "seats"),
    [
        ("laptop", "en", ["human", "bot:normal", "bot:normal"]),
        pytest.param("phone", "ja", ["human"], marks=pytest.mark.full),
        pytest.param("phone", "en", ["human", *["bot:normal"] * 5], marks=pytest.mark.full),
        pytest.param("laptop", "ja", ["human", "human", "bot:normal"], marks=pytest.mark.full),
    ],
)
def test_a_whole_game_is_played_by_tapping_the_board(visit, backend, screen, language, seats):
    player = visit(screen, language)
    player.fill_form("viticulture", seats)
    if language == "ja":
        player.page.locator("input[name=preset]").last.check()
    table_id = player.start()

    assert player.play_to_the_end(random_chooser(len(seats))) > 15

    end = replay(backend.existing_table(table_id).record()).history.state
    recipe = "japanese_text" if language == "ja" else "published"
    assert end.setup.options["sparkling_recipe"] == recipe
    score = player.page.get_by_role("table", name=player.words["final"])
    rows = [figures(row.locator("td:not(.blank)")) for row in score.locator("tbody tr").all()]
    totals = figures(score.locator("tfoot td"))
    if len(seats) == 1:
        assert totals.pop() == 20  # VT-301: the Automa's score stands beside the player's.
    assert totals == sorted(end.scores(), reverse=True)
    assert totals == [sum(column) for column in zip(*rows, strict=True)]


def test_a_tap_previews_and_the_dock_changes_worker_and_bonus(visit, backend):
    table, now = at_first_turn(backend)
    lira = now["view"]["players"][now["actor"]]["lira"]
    player = sit(visit, table)
    spot(player, "tour middle").click()
    expect(player.page.locator(".confirm")).to_contain_text("+3 lira")
    player.page.get_by_role("checkbox", name="Bonus").click()
    expect(player.page.locator(".confirm")).to_contain_text("+2 lira")
    player.button("Grande").click()
    assert table.look()["version"] == now["version"]
    player.commit(spot(player, "tour middle"))
    after = table.look()["view"]["players"][now["actor"]]
    assert (after["lira"], after["grande_idle"]) == (lira + 2, False)


@pytest.mark.parametrize(("language", "reason"), [("en", "other season"), ("ja", "別の季節")])
@pytest.mark.sampled
def test_an_illegal_tap_says_why_and_links_to_the_rule(visit, backend, language, reason):
    player = sit(visit, at_first_turn(backend)[0], "laptop", language)
    spot(player, "train left").click()
    expect(player.page.locator(".confirm")).to_contain_text(reason)
    player.page.get_by_role("button", name="VT-32").click()
    expect(player.page.locator("dialog .cited")).to_contain_text("VT-32")


def test_a_placement_by_keyboard_can_be_undone_inside_the_turn(visit, backend):
    table, now = at_first_turn(backend)
    player = sit(visit, table)
    spot(player, "build left").focus()
    player.page.keyboard.press("Enter")
    player.page.keyboard.press("Enter")
    expect(move(player, "build trellis")).to_be_visible()
    player.button("Undo").click()
    expect(move(player, "build trellis")).to_have_count(0)
    eventually(lambda: table.look(now["actor"])["view"] == now["view"])


def test_tapping_a_grape_shows_its_wine(visit, backend):
    table, now = with_grapes(backend)
    me = now["view"]["players"][now["actor"]]
    grape = me["grapes"][0]
    colour, value = {"r": "red", "w": "white"}[grape[0]], min(me["cap"], int(grape[1]))
    player = sit(visit, table, "phone")
    player.tap(player.page.locator(f"[data-grape='{grape}']"))
    expect(player.page.locator(".result svg")).to_have_accessible_name(f"{colour} wine {value}")
    player.confirm()
    assert table.look()["view"]["players"][now["actor"]]["wines"][0][0] == grape[0]


@pytest.mark.sampled
def test_several_grapes_are_sold_with_one_confirmation(visit, backend):
    """VT-46."""
    table, now = at(backend, "sell", choices=5)
    before = now["view"]["players"][now["actor"]]
    sold, kept = before["grapes"][:2], before["grapes"][2:]
    price = sum((int(grape[1]) + 2) // 3 for grape in sold)
    player = sit(visit, table)
    for grape in sold:
        player.tap(player.page.locator(f"[data-item='sell {grape}']"))
    expect(player.page.locator(".confirm")).to_contain_text(f"+{price} lira")
    player.confirm()
    eventually(lambda: table.look()["view"]["step"] != "sell")
    after = table.look()["view"]["players"][now["actor"]]
    assert (len(sold), after["grapes"], after["lira"]) == (2, kept, before["lira"] + price)


@pytest.mark.needs_server("It holds back HTTP replies, and the worker answers in order.")
def test_a_second_copy_of_a_view_leaves_a_half_made_gesture_alone(visit, server):
    table, now = at(server, "sell", choices=5)
    grapes = now["view"]["players"][now["actor"]]["grapes"]
    player, held = visit(), []
    page = player.page
    player.sit(table)
    assert player.wait() == "uncover"
    page.route(f"**/api/tables/{table.id}", lambda route: held.append(route))
    for _ in range(2):
        page.locator(".cover button").click()
    eventually(lambda: page.title() and len(held) == 2)  # Routes arrive while the page is asked.
    held[0].continue_()
    for grape in grapes[:2]:
        player.tap(page.locator(f"[data-item='sell {grape}']"))
    with page.expect_response(held[1].request.url) as copy:
        held[1].continue_()
    assert copy.value.json()["version"] == now["version"]
    page.unroute_all()
    player.confirm()
    eventually(lambda: table.look()["view"]["step"] != "sell")
    assert table.look()["view"]["players"][now["actor"]]["grapes"] == grapes[2:]


def tap_out(player, text):
    """Select a move by the taps that the lesson's words ask for."""
    page, (verb, *words) = player.page, text.split()
    if verb == "place":
        player.tap(spot(player, " ".join(words[:2])))
        if words[1:] == ["left", "bonus"]:
            player.tap(page.locator("[data-about=token] input"))
    elif verb == "wake":
        player.tap(page.locator(f"[data-row='{words[0]}']"))
    elif verb == "make":
        for grape in words:
            player.tap(page.locator(f"[data-grape='{grape}']"))
    else:
        player.tap(move(player, text))


def do_task(player, step, look=lambda: None):
    if step.refused:
        tap_out(player, step.refused)
        return
    for line in step.tasks[0]:
        if line.startswith("1 "):
            tap_out(player, line[2:])
            look()
            player.try_step(player.button(player.words["confirm"]), step.id)
            expect(player.page.locator(".confirm .primary")).to_have_count(0)


@pytest.mark.parametrize("name", [pytest.param("basics", marks=pytest.mark.full), "solo"])
def test_a_lessons_tasks_are_done_by_tapping_the_board(visit, name):
    player = visit("phone", "ja")
    for step in lesson(GAME, name).steps.values():
        if step.tasks or step.refused:
            player.page.goto(f"{player.address}#/lesson/viticulture/{name}/{step.id}")
            card = player.page.locator(f".step[data-step='{step.id}']")
            expect(card).to_be_visible()
            do_task(player, step)
            expect(card).to_have_class(re.compile(r"\bdone\b"))
