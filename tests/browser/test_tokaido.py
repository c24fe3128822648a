import re

import pytest
from playwright.sync_api import expect

from insuto.kernel.records.replay import replay
from tests.browser.support.player import figures
from tests.browser.support.tokaido import open_at, random_chooser, scroll_back, space
from tests.games.tokaido.records import record_to
from tests.support.running import SETTING_OUT

FULL = pytest.mark.full


@pytest.mark.parametrize(
    ("screen", "language", "seats", "variant"),
    [
        pytest.param(
            "laptop", "en", ["human", "bot:normal", "bot:easy", "bot:random"], None, marks=FULL
        ),
        pytest.param("phone", "ja", ["bot:normal", "human", *["bot:easy"] * 3], None, marks=FULL),
        ("phone", "en", ["human", "bot:normal"], "Return trip"),
        pytest.param("laptop", "ja", ["human"] * 3, "美食の旅", marks=FULL),
        pytest.param("laptop", "ja", ["human"] * 2, None, marks=FULL),
    ],
)
@pytest.mark.sampled
def test_a_whole_game_is_played_by_tapping_the_board(
    visit, backend, screen, language, seats, variant
):
    player = visit(screen, language)
    player.fill_form("tokaido", seats)
    if variant:
        player.page.locator("input[name=preset]").last.check()
        player.tap(player.page.locator("summary"))
        player.page.get_by_label(variant).check()
    table_id = player.start()

    assert player.play_to_the_end(random_chooser(len(seats))) > 12

    end = replay(backend.existing_table(table_id).record()).history.state
    assert end.setup.options["inn_departure"] == ("arrival_order" if variant else "last_first")
    assert len(end.setup.changed_options()) == (6 if variant else 0)
    score = player.page.get_by_role("table", name=player.words["final"])
    rows = [figures(row.locator("td")) for row in score.locator("tbody tr").all()]
    totals = figures(score.locator("tfoot td"))
    assert totals == sorted(end.scores(), reverse=True)
    assert totals == [sum(column) for column in zip(*rows, strict=True)]


def test_a_first_tap_previews_and_only_the_second_moves(visit, backend):
    table = backend.table(["human"] * 3, initiation=True)
    player = visit()
    player.sit(table)
    player.wait()
    space(player, 7).click()
    expect(player.page.locator(".confirm")).to_contain_text(re.compile(r"Farm.*\+3", re.S))
    assert table.look()["version"] == 0
    player.commit(space(player, 7))
    assert sorted(each["coins"] for each in table.look()["view"]["players"]) == [7, 7, 10]


@pytest.mark.parametrize(
    ("language", "reason"),
    [("en", "Nobody may walk past an inn"), ("ja", "旅籠は素通りできません")],
)
def test_an_illegal_tap_says_why_and_links_to_the_rule(visit, backend, language, reason):
    player = visit("laptop", language)
    player.sit(backend.table(["human"] * 3, initiation=True))
    player.wait()
    space(player, 20).click()
    expect(player.page.locator(".confirm")).to_contain_text(reason)
    player.page.get_by_role("button", name="TK-22").click()
    expect(player.page.locator("dialog .cited")).to_contain_text("TK-22")
    expect(player.page.locator("dialog .cited")).to_be_in_viewport()


def test_several_souvenirs_are_one_purchase(visit, backend):
    table = backend.table(["human"] * 3, initiation=True)
    now = table.waiting()
    wares = table.move(now, "go 1").json()["view"]["wares"]
    player = visit("phone")
    player.sit(table)
    player.wait()
    for number in (1, 2, 0, 2):  # The third card is put back.
        player.tap(player.page.locator(".card").nth(number))
    player.confirm()
    buyer = table.look()["view"]["players"][now["actor"]]
    assert {card["id"] for s in buyer["sets"] for card in s["cards"]} == {
        w["id"] for w in wares[:2]
    }
    assert buyer["coins"] == 7 - wares[0]["price"] - wares[1]["price"]


def test_a_move_can_be_made_by_keyboard_or_from_the_list(visit, backend):
    table = backend.table(["human"] * 3, initiation=True)
    player = visit()
    player.sit(table)
    player.wait()
    space(player, 3).focus()
    for key in ("ArrowRight", "Enter", "Enter"):
        player.page.keyboard.press(key)
    log = player.page.get_by_role("region", name="Log")
    expect(log).to_contain_text("walks to the Paddy panorama")
    expect(log).to_contain_text("takes Paddy card 1")
    player.page.get_by_text("Moves as a list").click()
    player.button("Farm at Seki (7 ahead)").click()
    player.confirm()
    assert sorted(pawn["space"] for pawn in table.look()["view"]["pawns"]) == [0, 4, 7]


def test_a_long_log_scrolls_back_to_its_first_line(visit, backend):
    table = open_at(player := visit(), backend, record_to("go", 3, 30))
    player.button("Show dice and bookkeeping").click()
    events, lines = len(table.look()["log"]), player.page.locator("[aria-label=Log] li")
    assert 0 < lines.count() < events
    scroll_back(lines, events)
    expect(lines).to_have_count(events)


def test_what_a_stop_brought_stays_in_sight_when_the_same_player_goes_again(visit, backend):
    record = SETTING_OUT + "1 go 4\n2 go 6\n3 go 7\n1 go 5\n* spring 3\n"
    open_at(player := visit("phone"), backend, record)
    expect(player.page.locator(".dock")).to_contain_text(
        re.compile(r"Player 1 soaks in the hot spring\s+\+3"), use_inner_text=True
    )


def test_the_menu_shows_what_kinko_pays_and_what_he_has_eaten(visit, backend):
    """TK-43, TK-52."""
    record = """game: tokaido
players: 3
options: traveller_choice=free

"""
    record += """* picker 1, 1 keep kinko, * picker 2, 2 keep umegae, * picker 3, 3 keep zenemon,
        * queue 1, * queue 2, * queue 3, 1 go 14, * meal dango, * meal soba, * meal tofu,
        * meal udon, 1 eat dango, 2 go 14, 2 eat soba, 3 go 14, 3 eat tofu, 3 go 27, * meal dango,
        * meal fugu, * meal sushi, * meal sushi, 3 eat sushi, 2 go 27, 2 eat sushi, 1 go 27"""
    open_at(player := visit(), backend, re.sub(r",\s+", "\n", record))
    expect(player.page.locator(".card.barred")).to_contain_text(re.compile("Dango.*eaten", re.S))
    expect(player.page.locator(".card[data-about=fugu] .amount")).to_have_text("2")


def test_pawns_and_signs_stay_inside_the_picture_on_a_phone(visit, backend):
    open_at(player := visit("phone"), backend, record_to("go", 5, 41), 5)
    road = player.page.locator(".drawing").bounding_box()
    parts = player.page.locator(".pawn, .sign").all()
    assert len(parts) == 5 + 2
    for box in (part.bounding_box() for part in parts):
        for start, size in (("x", "width"), ("y", "height")):
            assert road[start] <= box[start] <= road[start] + road[size] - box[size]
