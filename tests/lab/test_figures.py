"""Games whose components have other numbers than usual."""

import pickle

import pytest

import insuto
from insuto.kernel import figures
from insuto.kernel.records.replay import replay
from insuto.lab.arena import Match
from insuto.lab.matches import changed_game
from insuto.lab.study.figures import find, list_figures, put_into_file
from tests.support.changed_figures import (
    after,
    all_that_is_saved,
    play_with_audits,
    ratings,
    under,
)
from tests.support.changed_package import ChangedPackage

TABLES = {
    "tokaido": [
        (5, {"crossroads": True, "preparations": True}),
        (4, {"preparations": True}),
        (3, {"initiation": True, "preparations": True}),
    ],
    "tinners-trail": [(4, {})],
    "viticulture": [(6, {})],
    "age-of-steam": [
        (3, {"map": "japan"}),
        (2, {"map": "new-england"}),
        (4, {"map": "southern-china"}),
        (5, {"map": "rust-belt"}),
        (6, {"map": "rust-belt"}),
    ],
}


@pytest.fixture(autouse=True)
def no_process_is_left():
    yield
    changed_game.stop_idle()


def moves_of(game_id, bot, players, options):
    match = Match(game_id, [bot] * players, options)
    return [match.origin.text(move) for move in match.play(0).moves]


def test_a_meal_of_seven_points_adds_a_point_for_each_meal():
    """TK-44, TX-20."""
    options = {"crossroads": True}
    moves = moves_of("tokaido", "easy", 3, options)
    scores, sources, _ = after("tokaido", 3, options, moves)
    changes = {"meal.points": 7, "cherry_tree.points": 5}
    new_scores, new_sources, view = under("tokaido", changes, after, 3, options, moves)
    meals = [len(player["meals"]) for player in view["players"]]
    trees = [each["cherry_trees"] // 2 for each in sources]
    assert min(meals) > 0 and sum(trees) > 0
    for seat in range(3):
        assert new_scores[seat] == scores[seat] + meals[seat] + 3 * trees[seat]
        assert new_sources[seat]["meals"] == sources[seat]["meals"] + meals[seat]


def test_the_bots_rate_a_move_by_the_changed_figure():
    """TK-31: springs of 7 and 8 points are worth 5 more than those of 2 and 3."""
    table = 3, {"initiation": True}, ["queue 3", "queue 2", "queue 1"]
    changes = {"spring.low_points": 7, "spring.high_points": 8}
    usual, changed = ratings("tokaido", *table), under("tokaido", changes, ratings, *table)
    assert changed["go 5"] == pytest.approx(usual["go 5"] + 5)
    assert changed["go 4"] == usual["go 4"]


def test_more_money_at_the_start_and_from_pasties_is_still_there_at_the_end():
    """TT-13, TT-53."""
    state, moves, pasties = insuto.game("tinners-trail").start(3), [], [0, 0, 0]
    while state.actor != insuto.OVER:
        texts = [state.text(move) for move in state.legal_moves()]
        moves.append(next((t for t in ("pasties", "invest nothing") if t in texts), texts[-1]))
        pasties[state.actor] += moves[-1] == "pasties"
        state.play(moves[-1])
    changes = {"start.money": 20, "pasties.money": 3}
    view = under("tinners-trail", changes, after, 3, {}, moves[:-1])[2]
    assert min(pasties) > 0
    assert [player["money"] for player in view["players"]] == [20 + 3 * n for n in pasties]


def test_a_papa_and_the_goal_of_viticulture_can_be_changed():
    """VT-16: Andrew gives his lira, and then more in place of his trellis."""
    moves = [
        "first 1",
        "parent nicole",
        "draw pinot",
        "draw judge",
        "parent andrew",
        "inherit lira",
    ]
    changes = {"papa.andrew.lira": 9, "papa.andrew.lira_instead": 5, "goal.points": 25}
    view = under("viticulture", changes, after, 1, {}, moves)[2]
    assert view["players"][0]["lira"] == 2 + 9 + 5
    assert view["goal"] == 25


def test_a_share_that_costs_four_points_and_a_third_share_at_the_start():
    """AS-57."""
    changes = {"share.penalty": 4, "start.shares": 3}
    scores, sources, _ = under("age-of-steam", changes, after, 3, {}, [])
    assert scores == [-12] * 3 and sources[0]["shares"] == -12


def test_a_figure_of_a_map_file_is_changed_in_a_copy_of_the_file():
    game = insuto.game("age-of-steam")
    usual = game.settle({"map": "rust-belt"})
    figure = find(game, usual, "MAP.cities.Chicago.starting-goods")
    assert (figure.name, figure.usual) == ("map.cities.chicago.starting_goods", 2)
    options, others = put_into_file(game, usual, {figure.name: 5, "start.cash": 11})
    assert others == {"start.cash": 11}

    def cubes_dealt(options):
        state, count = game.start(3, **options), 0
        while state.text(move := state.legal_moves()[0]).startswith("cube") or count == 0:
            count += state.text(move).startswith("cube")
            state.apply(move)
        return count

    assert cubes_dealt(options) == cubes_dealt(usual) + 3


@pytest.mark.parametrize(
    ("game_id", "options"),
    [("tinners-trail", {}), *[("age-of-steam", options) for _, options in TABLES["age-of-steam"]]],
)
def test_a_file_offers_its_amounts_and_not_its_layout(game_id, options):
    names = [figure.name for figure in list_figures(game_id, **options)]
    assert len(set(names)) == len(names)
    last_words = {name.split(".")[-1] for name in names if name.startswith(("map.", "data."))}
    assert last_words & {"starting_goods", "price"} and not last_words & {"q", "r", "edge"}


@pytest.fixture(scope="module")
def uncompiled(tmp_path_factory):
    return ChangedPackage(tmp_path_factory.mktemp("package"))


@pytest.mark.parametrize("game_id", TABLES)
def test_the_rules_use_every_figure(uncompiled, game_id):
    code = "from tests.support.traced_figures import *\nresult = unused_figures(*given)"
    count, unused = uncompiled.run(code, [game_id, TABLES[game_id]])
    assert count > 20 and unused == []


@pytest.mark.parametrize("end", ["low", "high"])
@pytest.mark.parametrize("game_id", TABLES)
def test_a_game_can_be_played_with_every_figure_at_its_limit(game_id, end, size):
    for _, options in TABLES[game_id][: size(1, 4)]:
        listed = list_figures(game_id, **options)
        assert all(figure.low <= figure.usual <= figure.high for figure in listed)
        changes = {figure.name: getattr(figure, end) for figure in listed}
        if end == "low":  # With nothing to score, a game of Viticulture would last thirty years.
            changes["wake_up.row_6.points"] = 5
        for seed in range(size(1, 3)):
            assert under(game_id, changes, play_with_audits, options, seed) > 20


def test_nothing_that_a_changed_game_saves_opens_as_the_usual_game():
    text, snapshot, pickled, match = under("tokaido", {"farm.coins": 4}, all_that_is_saved)
    for opening in (
        lambda: replay(text.encode()),
        lambda: insuto.game("tokaido").restore(snapshot),
        lambda: pickle.loads(pickled),
    ):
        with pytest.raises(insuto.Problem, match=r"changed its figures \(farm.coins=4\)"):
            opening()
    usual_text, usual_snapshot, _, usual_match = all_that_is_saved("tokaido")
    assert match != usual_match
    assert "figures" not in usual_text and "figures" not in usual_snapshot


def test_a_process_that_has_imported_a_game_cannot_change_it():
    insuto.game("tokaido")
    with pytest.raises(RuntimeError, match="already read"):
        figures.change({"tokaido": {"meal.points": 7}})
    assert not figures.changed("tokaido")
