"""Tokaido with Crossroads, played through the screens."""

import random

import pytest
from playwright.sync_api import expect

from insuto.kernel.records.replay import replay
from tests.browser.support.layout import layout_faults
from tests.browser.support.player import figures
from tests.browser.support.tokaido import log, open_at, random_chooser, space

FULL = pytest.mark.full
CROSSROADS = {"en": "Crossroads expansion", "ja": "拡張「十字路」"}

# Player 1 buys Health and Friendship, and is then the last on the road with 5 coins.
TWO_AMULETS = """game: tokaido
players: 3
options: crossroads=true, initiation=true

* queue 1
* queue 2
* queue 3
1 go 2
1 choose amulet
1 take health
2 go 11
2 choose cherry
3 go 12
3 choose panorama
1 go 9
1 choose amulet
1 take friendship
"""


def with_amulets(seed):
    """Uses an amulet at half of its chances, and otherwise taps as `random_chooser` does."""
    rng, otherwise = random.Random(seed), random_chooser(seed)

    def choose(player):
        amulets = player.page.locator(".amulet.open")
        if amulets.count() and rng.random() < 0.5:
            player.tap(amulets.first)
            player.confirm()
        else:
            otherwise(player)

    return choose


@pytest.mark.parametrize(
    ("screen", "language", "seats"),
    [
        pytest.param("phone", "ja", ["human", "bot:normal", "bot:easy", "bot:easy"], marks=FULL),
        pytest.param("laptop", "en", ["human", "human"], marks=FULL),
    ],
)
def test_a_whole_game_is_played_by_tapping_the_board(visit, backend, screen, language, seats):
    player = visit(screen, language)
    player.fill_form("tokaido", seats)
    player.tap(player.page.locator("summary"))
    player.page.get_by_label(CROSSROADS[language]).check()
    table_id = player.start()

    assert player.play_to_the_end(with_amulets(len(seats))) > 25

    end = replay(backend.existing_table(table_id).record()).history.state
    assert end.setup.changed_options() == {"crossroads": True}
    score = player.page.get_by_role("table", name=player.words["final"])
    rows = [figures(row.locator("td")) for row in score.locator("tbody tr").all()]
    totals = figures(score.locator("tfoot td"))
    assert totals == sorted(end.scores(), reverse=True)
    assert totals == [sum(column) for column in zip(*rows, strict=True)]


@pytest.mark.sampled
def test_two_amulets_share_a_space_and_take_both_of_its_actions(visit, backend):
    """TX-13, TX-36, TX-37."""
    open_at(player := visit("phone"), backend, TWO_AMULETS)
    page, dock = player.page, player.page.locator(".dock")

    def go_on():
        player.confirm()
        if player.wait() == "uncover":  # On the site, one device holds every seat.
            player.tap(page.locator(".cover button"))

    expect(dock).to_contain_text("Friendship: you may join a lone pawn")
    player.tap(space(player, 11))
    for fact in ("Sea panorama: Your next card", "Cherry tree: 2 points", "uses your Friendship"):
        expect(dock).to_contain_text(fact)
    go_on()
    player.tap(dock.get_by_role("button", name="Health"))
    go_on()
    expect(dock).to_contain_text("You may take both actions")
    player.tap(dock.get_by_role("button", name="Cherry tree"))
    go_on()
    page.reload()
    expect(dock.get_by_role("button", name="Cherry tree")).to_contain_text("Already done")
    player.tap(dock.get_by_role("button", name="No second action"))
    expect(dock).to_contain_text("The other action is open to you")
    assert layout_faults(page, in_sight=".confirm .primary") == []
    player.audit()
    player.tap(dock.get_by_role("button", name="Sea panorama"))
    go_on()
    expect(page.locator(".player .purse").first).to_have_text("6 3")
    expect(log(player)).to_contain_text("uses the Friendship amulet")
    expect(page.locator(".stacks [data-about=cherry] b")).to_have_text("4")
