"""The result that a review explains. web/tests/teach/outcome.test.ts holds its wording."""

import random

import pytest

import insuto
from insuto.kernel.history import History
from insuto.kernel.interfaces.analysis import all_events
from insuto.teach import review
from insuto.teach.results import result_of
from tests.support.teaching import each_game, played, texts, written


def at_random(game_id, players, **options):
    rng, history = random.Random(0), History(insuto.game(game_id).start(players=players, **options))
    while history.state.actor != insuto.OVER:
        history.apply(rng.choice(history.state.legal_moves()))
    return history


@each_game
def test_the_sources_are_named_and_add_up_to_the_scores(game):
    history = played(game, 0)
    result = result_of(history)
    assert [sum(each.values()) for each in result["sources"]] == history.state.scores()
    assert {f"source-{name}" for each in result["sources"] for name in each} <= set(texts(game))
    assert result["automa"] is None


@pytest.mark.parametrize(
    ("game_id", "name"),
    [("age-of-steam", "round"), ("tinners-trail", "round"), ("viticulture", "year")],
)
def test_each_round_is_marked_at_its_first_choice(game_id, name):
    history = played(insuto.game(game_id), 0)
    result = result_of(history)
    last = history.state.view(None)[name]
    assert result["round_name"] == name
    assert [start["round"] for start in result["rounds"]] == list(range(1, last + 1))
    choices = [at for at, e in enumerate(history.entries) if e.actor >= 0 and not e.forced]
    for start in result["rounds"][1:]:
        places = choices[choices.index(start["at"]) - 1], start["at"]
        shown = [history.rewound(at).state.view(None)[name] for at in places]
        assert shown == [start["round"] - 1, start["round"]]


@pytest.mark.parametrize(("players", "options"), [(2, {}), (4, {}), (3, {"return_trip": True})])
def test_tokaido_has_four_days_and_each_later_one_begins_with_all_at_an_inn(players, options):
    history = at_random("tokaido", players, **options)
    rounds = result_of(history)["rounds"]
    assert [start["round"] for start in rounds] == [1, 2, 3, 4]
    for start in rounds[1:]:
        view = history.rewound(start["at"]).state.view(None)
        stops = [view["road"][pawn["space"]]["stop"] for pawn in view["pawns"]]
        assert set(stops) == {"inn"}


def test_a_bankruptcy_is_dated_as_the_log_dates_it():
    history = at_random("age-of-steam", 3)
    logged = {v["seat"]: v["round"] for key, v in all_events(history) if key == "bankrupt"}
    assert logged
    assert result_of(history)["bankrupt_in"] == [logged.get(seat) for seat in range(3)]


def test_a_solo_game_is_set_against_the_automas_twenty_points():
    """VT-301."""
    result = result_of(at_random("viticulture", 1))
    assert (result["automa"], result["places"], len(result["rounds"])) == (20, [2], 7)


def test_the_chart_has_a_point_where_each_later_round_begins():
    record = written(played(insuto.game("tokaido"), 0))
    parts = [review.review(record, 0, part, seconds=0) for part in range(review.PARTS)]
    charted = {point["at"] for part in parts for point in part["chart"]}
    assert len({start["at"] for start in parts[0]["result"]["rounds"][1:]} & charted) == 3
