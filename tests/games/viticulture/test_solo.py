"""One player against the Automa."""

import pytest

import insuto
from insuto.games.viticulture.rules.components import CARDS
from tests.games.viticulture.scenario import GAME, Scenario


def blocked(scenario):
    return {worker["action"] for worker in scenario.view["workers"] if worker["seat"] is None}


def last_winter(level, year):
    scenario = Scenario(1, automa=level)
    for _ in range(year - 1):
        scenario.end_year()
    return scenario.skip_to("winter")


@pytest.mark.parametrize(
    ("level", "years", "points", "place"),
    [
        ("normal", 7, 20, 2),  # Worked example 19
        ("normal", 7, 21, 1),
        ("very_easy", 8, 21, 1),
        ("hard", 7, 21, 1),
        ("very_hard", 7, 23, 2),
        ("very_hard", 7, 24, 1),
    ],
)
def test_the_player_must_beat_the_automa(level, years, points, place):
    """VT-301, VT-311."""
    scenario = last_winter(level, years).give(points=points).play("pass")
    assert (scenario.actor, scenario.view["year"], scenario.state.places()) == (
        insuto.OVER,
        years,
        [place],
    )


def test_twenty_points_do_not_end_the_game():
    """VT-301."""
    assert Scenario(1, "spring").give(points=19).play("wake 6").end_year().step == "wake"


def test_easy_starts_on_three_points():
    """VT-311."""
    assert Scenario(1, None, automa="easy").play("first 1", False).state.scores() == [3]


def test_a_level_is_only_for_one_player():
    with pytest.raises(ValueError, match="1"):
        GAME.start(players=2, automa="hard")


def test_visitors_that_need_an_opponent_are_left_out():
    """VT-302, VT-303."""
    decks = Scenario(1, None).state.decks
    missing = set(CARDS) - {CARDS[card] for deck in decks for card in deck}
    assert missing == {"swindler", "wedding_party", "queen", "governor"}
    scenario = Scenario(1).give(hand="handyman").visit("handyman", "choose handyman done")
    assert scenario.has(points=0).step == "place"


def test_each_row_is_used_once_and_any_in_an_eighth_year():
    """VT-305, VT-311."""
    assert Scenario(1).end_year().refused("wake 1") == "VT-305"
    scenario = last_winter("very_easy", 7).play("pass").until("wake")
    assert len(scenario.moves) == 7
    assert scenario.play("wake 1").view["solo"]["tokens"] == 8


def test_the_automa_blocks_this_seasons_actions_until_year_end():
    """VT-306, VT-310."""
    scenario = Scenario(1, "spring").play("wake 1, automa 2")
    assert blocked(scenario) == {"draw_vine", "build", "plant"}
    assert scenario.refused("place draw_vine left") == "VT-33"
    scenario.play("place draw_vine beside grande, pass, invite winter", False).play(
        "draw judge", False
    )
    assert "automa 2" not in scenario.moves
    assert blocked(scenario.play("automa 6")) >= {"draw_order", "fill_order"}
    assert blocked(scenario.play("pass")) == set()


def test_the_automas_deck_is_reshuffled_when_it_runs_out():
    """VT-310."""
    scenario = Scenario(1, "spring")
    scenario.state.automa_drawn = (1 << 24) - 2
    scenario.play("wake 1, automa 1, pass, invite winter, draw judge", False)
    assert len(scenario.moves) == 24


def test_a_token_buys_a_bonus_even_for_a_grande_on_a_blocked_action():
    """VT-307."""
    scenario = (
        Scenario(1, "spring").play("wake 1, automa 5, place tour beside bonus grande").has(lira=3)
    )
    assert scenario.refused("place draw_vine left bonus") == "VT-307"
    assert Scenario(1).end_year().play("wake 4").view["solo"]["tokens"] == 2


def test_the_organizer_avoids_row_seven_and_takes_no_token():
    """VT-308."""
    scenario = Scenario(1).give(hand="organizer").visit("organizer")
    assert scenario.refused("shift 7") == "VT-308"
    solo = scenario.play("shift 6").has(points=1).view["solo"]
    assert (solo["tokens"], solo["rows_used"]) == (1, [1])


def test_the_automa_skips_a_planned_space():
    """VT-309."""
    scenario = Scenario(1).give(hand="planner").visit("planner", "plan draw_order left bonus")
    assert scenario.view["solo"]["tokens"] == 0
    scenario.play("pass, invite winter, draw judge, automa 6, planned act").has(cards="oow")
    assert blocked(scenario) == {"fill_order"}


def test_one_token_a_turn_with_the_planner_too():
    """VT-307."""
    scenario = Scenario(1).end_year().play("wake 4").give(hand="planner")
    scenario.play("place summer_visitor left bonus, play planner")
    assert scenario.refused("plan draw_order left bonus") == "VT-307"


def test_on_hard_the_automa_draws_until_it_has_placed_two():
    """VT-311: worked example 18."""
    scenario = Scenario(1, "spring", automa="hard").play(
        "wake 1, automa 16, automa 5, automa 4", False
    )
    assert (blocked(scenario), scenario.step) == ({"tour", "build", "sell"}, "place")
    scenario.play("pass, invite winter, draw judge, automa 23", False)
    assert (len(blocked(scenario)), scenario.step) == (6, "place")


def test_the_sixth_worker_may_fall_in_mid_card():
    """VT-311."""
    scenario = Scenario(1, "spring", automa="hard").play("wake 1, automa 5, automa 2")
    scenario.play("pass, invite winter, draw judge, automa 23", False)
    assert blocked(scenario) == {"tour", "draw_vine", "build", "plant", "draw_order", "train"}


@pytest.mark.parametrize(("year", "target"), list(enumerate([-1, 0, 1, 4, 8, 13, 20], start=1)))
def test_an_aggressive_automa_must_be_led_every_year(year, target):
    """VT-312."""
    for points in (target, target + 1):
        scenario = Scenario(1, automa="aggressive_normal")
        for _ in range(year - 1):
            scenario.give(points=30).end_year()
        scenario.skip_to("winter").give(points=points).play("pass")
        assert (scenario.actor == insuto.OVER) == (points == target or year == 7)
        if scenario.actor == insuto.OVER:
            assert scenario.state.places() == [2 if points == target else 1]
