"""Previews, hints, the bots' choices and the score sheet."""

import random

import pytest

import insuto
from insuto.bots import LEVELS
from insuto.kernel.history import History
from tests.games.tokaido.crossroads.positions import alone, at, at_inn, give
from tests.games.tokaido.positions import TOKAIDO, A, B, draw
from tests.support.fluent import messages, taught
from tests.support.rules import play
from tests.support.score_sheets import faults, score


def preview(state, text):
    return state.preview(state.read(text))


def reasons(state, text):
    return {each.key: each.values for each in TOKAIDO.coach().reasons(state, state.read(text))}


def normal(state):
    return state.text(insuto.bot("normal", seed=0).choose(state))


def test_a_walk_is_previewed_with_the_actions_that_would_be_open():
    """TX-11, TX-37, TX-71."""
    state = give(at(0, 7, 14), A, "umegae", coins=0, paddy=3, amulets="friendship")
    assert preview(state, "go 4")["actions"] == [
        {"id": "panorama", "closed": "finished"},
        {"id": "cherry"},
    ]
    assert preview(state, "go 3")["actions"] == [{"id": "encounter"}, {"id": "calligraphy"}]
    assert preview(state, "go 7") == {
        "coins": 0,
        "points": 0,
        "actions": [{"id": "farm"}, {"id": "gamble", "closed": "coins"}],
        "amulet": "friendship",
    }


def test_a_preview_counts_devotion_and_what_calligraphy_has_earned():
    """TX-39b, TX-52, TX-57."""
    state = play(alone(amulets="devotion"), "go 1, choose souvenirs")
    play(draw(state, "souvenir", "ukiyoe geta koma"), "use devotion")
    assert preview(state, "buy geta ukiyoe") == {"coins": -5, "points": 4 + 3}
    state = play(give(at(28, 41, 41), A, meals="soba"), "go 30, choose calligraphy")
    assert [preview(state, f"take {card}")["so_far"] for card in ("foresight", "fasting")] == [
        12,
        3,
    ]


def test_only_a_real_loss_is_warned_of():
    assert "warning" not in preview(give(at(13, 14, 14), A, amulets="fortune"), "go 14")
    assert preview(at_inn(coins=0, amulets="hospitality"), "eat nothing")["warning"] == "free-dish"
    staking = play(alone(coins=2), "go 7")
    assert preview(staking, "choose gamble")["warning"] == "last-coins-staked"


def test_a_hint_gives_the_sheets_figures():
    """TX-21, TX-70, TX-72, TX-62."""
    bathing = reasons(play(alone("mitsukuni"), "go 5"), "choose bathhouse")
    assert bathing["bargain"] == {"points": 5, "cost": 1, "left": 6}
    giving = reasons(play(alone("hirotada"), "go 2, choose donation"), "donate 2")
    assert giving["bargain"] == {"points": 2, "cost": 2, "left": 5}
    eating = reasons(play(at_inn("nampo", amulets="hospitality"), "use hospitality"), "eat fugu")
    assert eating["bargain"] == {"points": 9, "cost": 0, "left": 7}


@pytest.mark.slow
def test_every_move_has_worded_reasons_and_every_kind_of_decision_measures():
    coach, rng, met = TOKAIDO.coach(), random.Random(0), set()
    known = messages(TOKAIDO.text_folder) | taught(TOKAIDO)
    for seed in range(6):
        state = TOKAIDO.start(2 + seed % 4, crossroads=True, traveller_choice="free")
        for seat, name in enumerate(["jirocho", "miyataka"], 1):
            play(state, f"picker {seat}, keep {name}")
        bot = insuto.bot("easy", seed=seed)
        while state.actor != insuto.OVER:
            if state.actor == insuto.CHANCE:
                state.apply(rng.choice(state.legal_moves()))
                continue
            for move in state.legal_moves():
                found = coach.reasons(state, move)
                assert len(found) > 1
                for each in [*found, *coach.context(state)]:
                    assert known[f"reason-{each.key}"] <= set(each.values)
                    assert f"rule-{each.rule}" in known
            move = bot.choose(state)
            if (name := state.pending().name) not in met:
                met.add(name)
                assert all(f"measure-{each.key}" in known for each in coach.measures(state, move))
            state.apply(move)
    assert {"choose", "amulet", "legend", "calligraphy", "vitality", "wager"} <= met


def test_the_normal_bot_makes_the_plain_choices():
    assert normal(at_inn(coins=0, amulets="hospitality")) == "use hospitality"
    assert normal(alone(amulets="fortune")) == "use fortune"
    assert normal(play(alone(coins=0, amulets="health"), "go 7, use health")) == "choose farm"
    assert (
        normal(play(alone("kita"), "go 3, choose calligraphy, take patience")) == "choose encounter"
    )
    last_village = play(give(at(52, 54, 54), A, coins=9), "go 53, choose legend")
    assert normal(last_village) in ("take murasame", "take masamune")


def test_the_normal_bot_goes_without_a_meal_when_its_calligraphy_pays_more():
    """TX-52, TX-57: 3 coins kept and a meal missed are 9 points, against the meal's 6."""
    state = give(at(51, 52, 53), A, coins=3, calligraphy="foresight fasting")
    draw(
        play(give(state, B, meals="fugu udon unagi"), "go 54"), "meal", "donburi sashimi fugu udon"
    )
    assert normal(state) == "eat nothing"


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_a_whole_game(level):
    rng, bot = random.Random(0), insuto.bot(level, seed=0, iterations=20)
    state = TOKAIDO.start(3, crossroads=True)
    while state.actor != insuto.OVER:
        chance = state.actor == insuto.CHANCE
        state.apply(rng.choice(state.legal_moves()) if chance else bot.choose(state))
    state.audit()
    assert level == "random" or min(state.scores()) > 45


def test_the_score_sheet_asks_for_what_the_cards_do_not_show():
    """TX-52, TX-55, TX-71."""
    cards = {"calligraphy": ["foresight", "patience", ""], "traveller": ["", "", "umegae"]}
    reply = score("tokaido", 3, {"crossroads": True}, **cards)
    assert reply["missing"] == {"coins": [0], "arrival": [1], "stops": [2]}
    more = {"coins": ["4"], "arrival": ["", "last-but-one"], "stops": ["", "", "2"]}
    reply = score("tokaido", 3, {"crossroads": True}, **cards, **more)
    assert reply["score"]["scores"] == [8 + 3, 4 + 3, 2]


@pytest.mark.parametrize(
    ("field", "entries", "seat"),
    [
        ("cherries", ["4", "3"], None),
        ("bathhouses", ["6", "1"], None),
        ("legends", ["sword sword", "sword"], None),
        ("calligraphy", ["fasting", "fasting"], 1),
    ],
)
def test_the_score_sheet_refuses_more_cards_than_the_box_holds(field, entries, seat):
    reply = score("tokaido", 3, {"crossroads": True}, **{field: entries})
    assert faults(reply) == [(field, seat, "TX-1")]


def test_a_study_counts_the_new_cards_and_a_notebook_hides_the_secret_ones():
    history = History(give(at(), A, amulets="health fortune"))
    for line in ("go 1", "use health", "choose legend", "take ema"):
        history.play(line)
    traits = {(each.facet, each.value) for each in TOKAIDO.analysis().traits(history)}
    assert {("amulet", "health"), ("legend", "ema")} <= traits
    row = TOKAIDO.analysis().tables(history.state.view(B))["crossroads"][A]
    assert (row["legends"], row["amulets"]) == (["ema"], ["?"])
    assert "fortune" not in str(history.state)
