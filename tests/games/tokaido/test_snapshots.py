"""Stored tables must open after the game gains components, and damaged ones must be refused."""

import json
import lzma
import random

import pytest

import insuto
from tests.games.tokaido.positions import TOKAIDO, at_first_inn, draw
from tests.support.changed_package import ChangedPackage
from tests.support.rules import play
from tests.support.shared import ROOT

pytestmark = pytest.mark.slow

# A dish at 1 coin has three copies.
ADDED_CARDS = {"meals": 3, "souvenirs": 1, "encounters": 1, "springs": 1}


def frozen_snapshots():
    lines = lzma.decompress((ROOT / "tests/fixtures/snapshots-1/tokaido.jsonl.xz").read_bytes())
    return [each for line in lines.splitlines() for each in json.loads(line)["snapshots"].values()]


def fresh_snapshots():
    """From a game in which the meal pile is drawn to its end, as only five with Satsuki do."""
    state, rng = TOKAIDO.start(5, traveller_choice="free"), random.Random(0)
    play(state, "picker 1, keep satsuki")
    snapshots = []
    while state.actor != insuto.OVER:
        state.apply(rng.choice(state.legal_moves()))
        snapshots.append(state.snapshot())
    assert sum(each[2:3] == ["pile"] for each in snapshots[-1]["state"]["meals"]) > 25
    return snapshots[::-3]


def in_any_order(cards):
    return cards and sorted(json.dumps(card) for card in cards)


def summary(snapshot):
    """The pile sizes and all else that the seats see, once the game is shown to play on."""
    state = TOKAIDO.restore(snapshot)
    assert TOKAIDO.restore(state.snapshot()).snapshot() == state.snapshot()
    view = state.view(state.pawn.seat % state.players)
    for key in ("wares", "menu", "drawn"):
        view[key] = in_any_order(view[key])
    view["tiles"] = [tile for tile in view["tiles"] if tile["id"] != "taro"]
    resample = state.resample(0, random.Random(0))
    resample.playout(random.Random(0))
    resample.audit()
    return [view.pop("piles"), view]


def test_stored_tables_open_after_a_component_is_added_at_the_front_of_each_list(tmp_path):
    copy = ChangedPackage(tmp_path)
    components, travellers = (
        "games/tokaido/rules/components.py",
        "games/tokaido/rules/travellers.py",
    )
    copy.replace(components, '"dango ', '"amazake dango ')
    copy.replace(components, '"gofu ', '"akabeko gofu ')
    copy.replace(components, "[LOW_SPRING] * 6", "[LOW_SPRING] * 7")
    copy.replace(components, '"guide_paddy":', '"beggar": (1, "TK-37"), "guide_paddy":')
    hiroshige = 'Traveller("hiroshige"'
    copy.replace(travellers, hiroshige, f'Traveller("taro", 5, "TK-13"), {hiroshige}')

    snapshots = frozen_snapshots() + fresh_snapshots()
    assert {snapshot.get("version", 1) for snapshot in snapshots} == {1, 2}
    code = "from tests.games.tokaido.test_snapshots import summary\nresult = [*map(summary, given)]"
    for snapshot, changed in zip(snapshots, copy.run(code, snapshots), strict=True):
        piles, view = summary(snapshot)
        assert changed == [{pile: piles[pile] + ADDED_CARDS[pile] for pile in piles}, view]


def after_a_village_and_a_meal():
    state = draw(play(at_first_inn(), "go 1"), "souvenir", "gofu hashi koma")
    play(state, "buy koma, go 3, encounter noble, go 14")
    return draw(state, "meal", "dango soba fugu udon")


def test_a_snapshot_names_cards_by_their_ids():
    saved = play(after_a_village_and_a_meal(), "eat soba").snapshot()["state"]
    assert [pawn["souvenirs"] for pawn in saved["pawns"]] == [["koma"], [], []]
    assert saved["souvenirs_under"] == [["gofu", "hashi"]]
    assert saved["encounters"] == [["move", "noble", "pile", "out", "all"]]
    assert saved["meals"][-3:] == [
        ["move", "udon", "pile", "menu", [2]],
        ["look", "menu", [2]],
        ["move", "soba", "menu", "out", "all"],
    ]


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ('"koma"', '"no_such_card"'),
        ('"koma"', '"gofu"'),
        ('"udon"', '"fugu"'),
        ('"paddy"', '"desert"'),
        ('"traveller": null', '"traveller": "nobody"'),
        ('"look"', '"peek"'),
        ('"out"', '"pile"'),
        ("[2]", "[3]"),
        ("[2]", f"[{2**40}]"),
    ],
)
def test_an_unknown_name_or_a_card_too_many_is_refused(good, bad):
    written = json.dumps(after_a_village_and_a_meal().snapshot())
    with pytest.raises(insuto.Problem) as refusal:
        TOKAIDO.restore(json.loads(written.replace(good, bad)))
    assert refusal.value.key == "bad-snapshot"
