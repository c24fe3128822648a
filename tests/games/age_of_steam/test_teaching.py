"""The lessons' figures, the questions' answers, and the advice."""

import json
import re

import pytest

from insuto.teach import lesson_runner
from insuto.teach.hints import advise, explain
from insuto.teach.lesson_file import lesson
from insuto.teach.move_values import weigh
from tests.games.age_of_steam.positions import GAME, Table, building
from tests.games.age_of_steam.test_maps import VALLEY
from tests.support.teaching import answers, decisions, texts

pytestmark = pytest.mark.slow

ANSWERS = {
    "half-price": 3,  # AS-19
    "far-city": True,  # AS-31
    "river": 3,  # AS-38
    "redirect": 1,  # E-15
    "first-city": "evansville",  # AS-47
    "rivals-delivery": 2,  # AS-48
    "short": 0,  # E-25
    "hong-kong": False,  # SC-22
    "leaving": True,  # E-42
    "compensation": 3,  # SC-19
    "new-link": False,  # SC-18
    "china-half-price": 3,  # AS-19
    "china-far-city": True,  # AS-31
    "china-short": 0,  # E-25
    "china-new-link": False,  # SC-18
    "china-compensation": 1,  # SC-19, AS-42
    "china-leaving": True,  # E-42
    "water-cost": 6,  # JP-3
    "lent-engine": 1,  # JP-8
    "city-build": 2,  # JP-9
    "rivals-cotton": 1,  # SU-E1
    "inland-cotton": False,  # SU-5
    "city-cotton": "white",  # SU-8
    "fifth-round": 1,  # NE-3
    "third-turn": False,  # NE-6
    "cash-points": 1,  # NE-7
    "second-sea-link": False,  # IE-7
    "red-in-wales": False,  # IE-E5
    "irish-engine": 1,  # IE-11
}


def after(name, step):
    return lesson_runner.at_end(lesson(GAME, name).step(step)).state


def reasons(state, move):
    return {each["key"]: each["values"] for each in explain(state, state.read(move))["reasons"]}


def rough_worth(state):
    """The coach's own figures, which no close call of the master's can change."""
    moves = state.legal_moves()
    return dict(zip(map(state.text, moves), GAME.coach().worth(state, moves), strict=True))


def worth(state):
    return {state.text(move): -value.behind for move, value in weigh(state).items()}


@pytest.mark.parametrize("preset", [None, "japanese-text"])
def test_the_questions_answers(preset):
    assert answers("age-of-steam", preset) == ANSWERS


@pytest.mark.parametrize(
    ("name", "step", "figures"),
    [
        ("basics", "shares", {"cash": 20, "shares": 4}),
        ("basics", "two-stops", {"cash": 20 - 3 - 9, "lines": 2}),
        ("basics", "accounts", {"cash": 4, "income": 2, "engine": 2}),
        ("basics", "replace", {"cash": 14 - 3 - 2, "lines": 3}),
        ("basics", "toll", {"cash": 1, "income": 4, "engine": 3}),
        ("china-basics", "two-stops", {"cash": 20 - 3 - 10, "lines": 2, "tokens": 0}),
        ("china-basics", "accounts", {"cash": 7 + 2 - 6, "income": 2, "engine": 2}),
        ("china-basics", "hong-kong", {"cash": 13 - 8 + 5 - 9, "income": 5, "lines": 3}),
        ("china-basics", "nationalise", {"cash": 16 - 5 - 3 + 2, "lines": 4, "tokens": 1}),
        ("china-basics", "toll", {"income": 5 + 2}),
        ("southern-china", "island", {"cash": 25 - 8 - 5 - 6, "lines": 3, "tokens": 0}),
        ("southern-china", "nationalise", {"lines": 4, "tokens": 1}),
        ("japan", "water", {"cash": 20 - 6, "engine": 1, "reach": 2}),
        ("japan", "deliver", {"income": 2}),
        ("southern-us", "bonus", {"income": 2}),
        ("new-england", "three", {"income": 2, "engine": 2}),
        ("ireland", "deliver", {"cash": 20 - 6, "income": 1}),
        ("southern-china", "state-track", {"income": 1 + 3 + 3, "reach": 4}),
    ],
)
def test_the_figures_that_a_step_quotes_are_the_learners(name, step, figures):
    assert after(name, step).view(0)["players"][0].items() >= figures.items()


@pytest.mark.parametrize(
    ("name", "step", "key"),
    [
        ("basics", "connect", "unconnected"),
        ("basics", "too-far", "too-far"),
        ("southern-china", "one-a-round", "special-link-limit"),
        ("southern-china", "barred", "state-track-to-port"),
    ],
)
def test_a_step_meets_the_refusal_that_it_teaches(name, step, key):
    state = after(name, step)
    assert state.why_not(state.parse(lesson(GAME, name).step(step).refused)).key == key


def test_the_reference_has_every_rule_of_the_sheet_and_every_tile():
    """AS-7: 136 tiles."""
    ids = {key.removeprefix("rule-") for key in texts(GAME) if re.match("rule-(AS|SC)-", key)}
    assert ids == {f"AS-{n}" for n in range(1, 59)} | {f"SC-{n}" for n in range(1, 25)}
    assert sum(tile["copies"] for tile in GAME.coach().facts()["tiles"]) == 136


def test_a_hint_names_the_line_its_price_and_the_cube_that_it_opens():
    """W-4."""
    table = building().put("wheeling", "red", "red").set(0, cash=10)
    points = rough_worth(table.state)
    best = explain(table.state, table.state.read(max(points, key=points.get)))
    given = reasons(table.state, best["move"])
    assert set(given["links"]["line"]["en"].split("–")) == {"Wheeling", "Pittsburgh"}
    assert (given["links"]["count"], given["links"]["cost"]) == (2, 6)
    assert given["opens"]["line"] == {
        "en": "Wheeling → Pittsburgh",
        "ja": "ウィーリング → ピッツバーグ",
    }
    assert given["left"] == {"cash": 10 - 6, "income": 0, "expenses": 3, "left": 1}
    assert [best["move"], *best["rest"]] in (
        ["build 16,-1", "track 1-4"],
        ["build 16,-2", "track 1-5"],
    )


def test_a_line_is_worth_the_same_from_either_end_and_by_either_side():
    table = building().put("minneapolis", "purple", "purple").set(0, cash=10)
    points = worth(table.state)
    (line,) = {points[f"build {hex}"] for hex in ("1,1", "1,0", "2,1", "2,0")}
    assert line > points["done"]


def test_a_hint_offers_each_line_once_and_no_token_that_buys_nothing():
    table = building("southern-china").set(0, cash=10, tokens=1).put("haikou", "yellow", "yellow")
    advice = advise(table.state)
    lines = [reasons(table.state, hint["move"]).get("links") for hint in advice]
    names = [frozenset(each["line"]["en"].split("–")) for each in lines if each]
    assert len(set(names)) == len(names) > 1
    assert "token build" not in [hint["move"] for hint in advice]


def test_a_wasted_tile_costs_a_few_points_and_a_wasted_turn_more():
    table = building().put("minneapolis", "purple", "purple").set(0, cash=20)
    points = rough_worth(table.state)
    line = points["build 1,1"]  # Two tiles to Duluth, for which a wasted one leaves room.
    assert 0 < line - points["build 0,9"] < 6 <= line - points["done"]


def test_a_hint_says_whom_a_delivery_pays():
    """AS-48, as in W-6."""
    given = reasons(after("basics", "longer"), "ship st-louis yellow")
    assert (given["earns"]["gain"], given["earns"]["points"]) == (2, 6)
    assert given["pays-rival"] == {"seat": 1, "gain": 1}


def test_a_hint_keeps_the_way_to_hong_kong_private():
    """SC-22, W-11."""
    points = worth(after("southern-china", "fifth"))
    assert points["nationalise nanning 1"] > points["nationalise shenzhen--hong-kong"]


def test_every_kind_of_move_has_worded_reasons():
    known, seen = texts(GAME), set()
    ends = [("basics", "reduction"), ("southern-china", "state-track")]
    states = [
        s for name, id in ends for s in decisions(lesson_runner.at_end(lesson(GAME, name).step(id)))
    ]
    table = building("southern-china")
    table.build("2,8 0-4", "2,7 exits 1 3 5")
    for state in [*states, table.play("done").state]:
        for verb, move in {kind(state.text(move)): move for move in state.legal_moves()}.items():
            if (state.round, verb) not in seen:
                seen.add((state.round, verb))
                found = GAME.coach().reasons(state, move)
                assert len(found) >= 2
                assert all(known[f"reason-{each.key}"] <= set(each.values) for each in found)
    played = {kind(text) for text in table.state.notation.texts} - {"cube", "order", "die"}
    assert {verb for _, verb in seen} == played


def kind(move):
    return move if move.startswith(("token", "produce")) else move.split()[0]


def test_a_hint_uses_the_names_of_ones_own_map():
    state = building(json.dumps(VALLEY), s0="urbanization").state
    assert reasons(state, "urbanize mill a")["urbanize"]["line"] == {"en": "水車町", "ja": "水車町"}


def test_the_bankrupt_have_no_chance():
    """AS-51."""
    table = Table().set(2, cash=0).next_round("shares")
    chances = GAME.coach().chances(table.state)
    assert table.player(2)["bankrupt"] and chances == pytest.approx([0.5, 0.5, 0.0])
