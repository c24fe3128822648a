"""The bots use what Japan, Southern U.S., New England and Ireland add, and stay solvent there."""

import random

import pytest

import insuto
from insuto.kernel.rng import Rng
from tests.games.age_of_steam.positions import GAME, Table, building
from tests.games.age_of_steam.test_bots import income_in_sight, join, with_rounds_to_come

pytestmark = pytest.mark.slow

each_level = pytest.mark.parametrize("level", ["normal", "expert"])


def choice(table, level):
    return table.state.text(insuto.bot(level, seed=0, iterations=1).choose(table.state))


def test_a_plan_counts_cotton_on_a_town_with_its_bonus():
    """SU-4, SU-6: Selma's cotton earns 1 and the bonus."""
    assert income_in_sight(join(building("southern-us"), 0, "mobile", "selma")) == 2


def test_a_plan_counts_both_colours_of_wales_and_none_for_a_brown_city():
    """IE-4, IE-5."""
    table = join(building("ireland"), 0, "athlone", "dublin", "wales")
    assert income_in_sight(table.put("dublin", "black", "yellow")) == 0
    assert income_in_sight(table.put("dublin", "red", "blue")) == 2


@each_level
def test_a_bot_buys_the_sea_link_that_its_cubes_need(level):
    table = building("ireland").put("dublin", "red", "blue", "red", "blue")
    with_rounds_to_come(table, 0)
    while table.state.actor == 0:
        table.play(choice(table, level))
    assert ("dublin", "wales", 0) in table.links(0)


@each_level
def test_a_bot_removes_a_rivals_cube_and_not_its_own(level):
    table = Table("ireland").until("deurbanize", s1="deurbanization")
    join(join(table, 0, "dublin", "wales"), 1, "belfast", "scotland").put("belfast", "red")
    assert choice(table, level) == "deurbanize nothing"
    assert choice(table.put("dublin", "blue"), level) == "deurbanize dublin blue"


@each_level
@pytest.mark.parametrize(
    ("map", "options", "line"),
    [
        ("japan", {}, "osaka nagoya shizuoka tokyo"),
        ("ireland", {"locomotive": "temporary"}, "athlone mullingar dublin wales"),
    ],
)
def test_a_bot_takes_locomotive_for_the_link_that_it_lends(level, map, options, line):
    table = Table(map, **options).set(0, engine=2, cash=0, income=9).until("action", 0)
    join(with_rounds_to_come(table, 0), 0, *line.split()).put(line.split()[0], "red", "red")
    assert choice(table, level) == "action locomotive"


@pytest.mark.parametrize(
    ("map", "players", "feature"),
    [
        ("japan", 4, "action locomotive"),
        ("southern-us", 5, " white"),
        ("new-england", 2, "urbanize "),
        ("ireland", 4, "link "),
    ],
)
def test_whole_games_end_with_everyone_solvent(map, players, feature, size):
    for seed in range(size(1, 4)):
        state, luck = GAME.start(players, map=map), Rng(random.Random(seed))
        bots = [insuto.bot(level, seed, iterations=1) for level in ["normal", "easy", "expert"] * 2]
        played = []
        while (seat := state.actor) != insuto.OVER:
            move = state.random_move(luck) if seat == insuto.CHANCE else bots[seat].choose(state)
            played.append(state.text(move))
            state.apply(move)
            state.audit()
        assert not any(player["bankrupt"] for player in state.view(None)["players"])
        assert any(feature in text for text in played)
