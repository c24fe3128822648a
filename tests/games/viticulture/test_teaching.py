"""The answers to the questions, and what hints say, by the rule sheet."""

import random

import pytest

import insuto
from insuto.kernel.rng import Rng
from insuto.teach import hints, lesson_runner, move_values
from insuto.teach.lesson_file import lesson
from tests.games.viticulture.scenario import GAME, Scenario
from tests.games.viticulture.test_visitor_effects import CASES, holding, in_full
from tests.support.teaching import answers, texts

pytestmark = pytest.mark.slow

COACH = GAME.coach()


@pytest.mark.parametrize(("preset", "two_reds"), [(None, True), ("japanese-text", False)])
def test_the_answers(preset, two_reds):
    assert answers("viticulture", preset) == {
        "first": 2,  # VT-76
        "grande": 2,  # VT-37
        "trainee": False,  # VT-54
        "harvest": 4,  # VT-51
        "cap": 3,  # VT-58
        "wall": "r3",  # VT-72
        "sparkling": two_reds,  # VT-57
        "stand-in": False,  # VT-59
        "row-again": False,  # VT-305
        "token-kept": 1 + 1,  # VT-307
    }


@pytest.mark.parametrize(
    ("step", "told"),
    [
        ("parents", {"idle": 3, "lira": 3}),  # VT-16
        ("tour", {"lira": 5}),  # VT-42
        ("build", {"lira": 4, "structures": ["trellis"]}),  # VT-43
        ("grande", {"grapes": ["r2", "w2"]}),  # VT-51
        ("train", {"idle": 0, "grande_idle": False, "trainees": 1}),  # VT-54
        ("ageing", {"grapes": ["r3", "w3"]}),  # VT-71
        ("sell", {"lira": 7, "points": 1}),  # VT-47
        ("visitor", {"lira": 4, "cap": 6}),  # VT-135
        ("blush", {"wines": ["r2", "w2", "b6"]}),  # VT-57
        ("order", {"points": 7, "residual": 2}),  # VT-60
        ("residual", {"lira": 6}),  # VT-74
    ],
)
def test_the_lesson_tells_what_really_happens(step, told):
    me = lesson_runner.at_end(lesson(GAME, "basics").step(step)).state.view(0)["players"][0]
    assert {name: me[name] for name in told} == told


def facts(scenario, move):
    reasons = COACH.reasons(scenario.state, scenario.state.read(move))
    return {reason.key: reason.values for reason in reasons[1:]}


def test_a_hint_says_which_vine_a_structure_is_for():
    """VT-19, VT-43."""
    told = facts(
        Scenario().give(hand="merlot", lira=3).play("place build left"), "build irrigation"
    )
    assert told == {
        "builds-for-vines": {"structure": "irrigation", "card": ["merlot"]},
        "lira": {"before": 3, "after": 0},
    }


def test_a_hint_follows_a_placement_to_the_order_that_it_makes_ready():
    """VT-58, VT-20."""
    told = facts(Scenario(2, "winter").give(hand="r2w2", grapes="r5 w2"), "place make_wine left")
    assert told["order-nearer"] == {"card": "r2w2", "points": 2, "count": 0}


def test_a_hint_never_counts_on_a_card_that_is_yet_to_be_drawn():
    """VT-111, VT-351."""
    told = facts(Scenario().give(hand="landscaper").visit("landscaper"), "choose landscaper 1")
    assert told == {"draws": {"deck": "vine", "count": 1, "held": 0}}


def test_a_hint_inside_one_visitor_leaves_out_the_next():
    """VT-88, VT-229."""
    scenario = Scenario(3, "winter").give(hand="laborer craftsman", f5="syrah", f6="trebbiano")
    scenario.play("place winter_visitor middle bonus")
    assert facts(scenario, "play laborer")["chooses"]["card"] == "laborer"
    assert list(facts(scenario.play("play laborer, choose laborer 1"), "harvest 5")) == ["grape"]


def test_hints_offer_different_actions_and_value_an_order_in_points():
    """VT-60, VT-39: to pass in the last winter is to lose an order's 6 VP and the bonus 1 VP."""
    scenario = Scenario(3, "winter").give(hand="w4s7", wines="w4 s7").give(1, points=20)
    scenario.state.last_year = True
    advice = hints.advise(scenario.state)
    assert advice[0]["move"] == "place fill_order middle bonus"
    assert [hint["move"].split()[:2] for hint in advice].count(["place", "fill_order"]) == 1

    # The rules give the bonus space 7 VP, the left one 6 and a pass none. The coach counts them
    # exactly.
    moves = [
        scenario.state.read(text) for text in (advice[0]["move"], "place fill_order left", "pass")
    ]
    best, left, passing = COACH.worth(scenario.state, moves)
    assert (best - passing, left - passing) == pytest.approx((7, 6), abs=0.05)
    worth = move_values.weigh(scenario.state)
    assert [worth[move].behind for move in moves] == pytest.approx([0, 1, 7], abs=0.5)


def test_the_last_worker_of_the_game_goes_for_a_point_and_not_for_wine():
    """VT-1, VT-227: wine that can never be delivered is worth nothing."""
    scenario = Scenario(2, "winter").give(hand="w4s7 craftsman", grapes="r3 r4 w4 w5")
    scenario.give(built="medium_cellar large_cellar").play("place lira, pass, place lira")
    scenario.state.last_year = True
    assert hints.advise(scenario.state)[0]["move"] == "place winter_visitor left grande"


def check_reasons(state, moves):
    known = texts(GAME)
    for move in moves:
        reasons = COACH.reasons(state, move)
        assert len(reasons) >= 2
        for reason in reasons:
            assert known[f"reason-{reason.key}"] <= set(reason.values), reason.key
            assert f"rule-{reason.rule}" in known


def test_every_choice_of_every_visitor_has_worded_reasons():
    for _, card, before, moves, _ in CASES:
        scenario = holding(card, before).give(hand=card)
        visit = f"place {scenario.view['season']}_visitor left"
        for move in (visit, f"play {card}", *in_full(card, moves)):
            if move.startswith(("draw ", "reveal ")):
                scenario.play(move, settle=False)
                continue
            scenario.settle()
            check_reasons(scenario.state, [scenario.state.read(move)])
            scenario.play(move, settle=False)


@pytest.mark.parametrize(
    "options", [{"players": 1, "automa": "aggressive_easy"}, {"players": 2, "parents_draft": True}]
)
def test_odd_moves_have_reasons_and_every_position_has_chances(options, size):
    for seed in range(size(1, 20)):
        state, rng = GAME.start(**options), Rng(random.Random(seed))
        while state.actor != insuto.OVER and state.year < 8:
            move = state.random_move(rng)
            if state.actor != insuto.CHANCE:
                check_reasons(state, [move])
                assert 0 < sum(COACH.chances(state)) < 1.0001
            state.apply(move)


def test_a_lone_players_chance_follows_the_automas_score():
    """VT-301, VT-311."""

    def chance(points, level):
        scenario = Scenario(1, automa=level)
        for _ in range(6):
            scenario.end_year()
        return COACH.chances(scenario.skip_to("winter").give(points=points).state)[0]

    assert chance(10, "normal") < 0.1 < chance(22, "very_hard") < chance(22, "normal")
    assert chance(27, "normal") > 0.9


def test_a_hint_says_what_the_lira_of_a_tour_would_pay_for():
    """VT-42, VT-43, VT-54: a tour brings 2 lira. Irrigation costs 3, and training 4."""
    tour = "place tour left"
    told = facts(Scenario().give(hand="merlot", lira=1), tour)
    assert told["affords-structure"] == {"structure": ["irrigation"]}
    assert "affords-worker" in facts(Scenario().give(lira=2), tour)
    assert not any("affords" in key for key in facts(Scenario().give(hand="merlot", lira=4), tour))


def test_rows_are_compared_by_the_place_that_they_give():
    """VT-24: for the last to choose, every row after the rival's is second."""
    state = Scenario(2, "spring").play("wake 4").state
    places = [
        next(
            it.amount
            for it in COACH.measures(state, state.read(f"wake {row}"))
            if it.key == "order"
        )
        for row in (1, 3, 6, 7)
    ]
    assert places == [1, 1, 2, 2]
