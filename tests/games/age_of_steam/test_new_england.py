"""New England: two players, a fixed order, whole links and three move turns."""

import random

import pytest

import insuto
from insuto.games.age_of_steam.rules import track
from insuto.games.age_of_steam.rules.building import builds_left, may_urbanize, urbanize
from insuto.games.age_of_steam.rules.components import NONE
from insuto.games.age_of_steam.rules.tile_placement import TilePlacement
from insuto.games.age_of_steam.rules.tiles import TILE_NAMES
from tests.games.age_of_steam.positions import (
    GAME,
    Table,
    building,
    columns_of,
    opening_cubes,
    rounds_by_players,
)

ANY_TIME = {"urbanize_timing": "any_time"}
FROM_BOSTON = "6,4 0-4"
"""It points at the town of New Bedford."""


@pytest.fixture
def table():
    return building("new-england", 2)


def test_NE_1_two_play_eight_rounds_with_two_dice_for_each_half(table):
    assert rounds_by_players("new-england") == {2: 8}
    assert GAME.start(map="new-england").players == 2
    assert table.until("roll").play("die 1", "die 1", "die 1").step == "roll"
    assert table.play("die 1").view["round"] == 2


def test_NE_2_the_starting_goods_and_the_double_columns(table):
    cubes, bag = opening_cubes("new-england", 2)
    assert ([count for count in cubes.values() if count], bag) == ([3] * 9, 17)
    assert [len(columns_of(table, city)) for city in ("boston", "schenectady", "new-york")] == [
        2
    ] * 3


@pytest.mark.parametrize("starter", [0, 1])
def test_NE_3_the_order_is_fixed_by_round_and_there_is_no_auction(starter):
    table, firsts = Table("new-england", 2), []
    table.state.order = table.state.queue = (starter, 1 - starter)
    table.state.actor = starter
    wanted = [starter if round in (1, 3, 6, 8) else 1 - starter for round in range(1, 9)]
    for round in range(1, 9):
        assert table.view["first_players"] == wanted
        firsts.append(table.state.actor)
        assert (table.play("shares 0", "shares 0").step, table.state.actor) == (
            "action",
            firsts[-1],
        )
        table.until("over" if round == 8 else "shares")
    assert firsts == wanted


def test_NE_4_turn_order_cannot_be_chosen():
    table = Table("new-england", 2).until("action").refuses("action turn-order", "NE-4")
    assert len(table.moves) == 6


def test_NE_5_and_NE_E3_a_turn_cannot_end_with_a_section_so_none_lapses(table):
    table.build(FROM_BOSTON)
    table.refuses("done", "NE-5", "finish-first")
    table.build("7,4 exits 3")
    assert table.play("done").view["sections"] == []
    assert table.next_round().links(0) == [("boston", "new-bedford", 2)]


def test_NE_E1_a_tile_is_refused_when_the_builds_left_could_not_finish_it(table):
    table.build("3,7 2-5", "4,6 2-5")
    table.cannot_build(FROM_BOSTON, "NE-5", "unfinishable")
    table.build("6,4 2-4")
    assert table.links(0)[0] == ("boston", "providence", 1)


def test_NE_E1_a_tile_is_refused_when_the_cash_left_could_not_finish_it(table):
    table.set(0, cash=3).cannot_build(FROM_BOSTON, "NE-5", "unfinishable")
    assert table.set(0, cash=4).build(FROM_BOSTON, "7,4 exits 3") == 4


def test_NE_E1_a_tile_is_refused_when_the_supply_could_not_finish_it(table):
    """The only town tile that $2 buys has one exit, and no redirection would reach a city."""
    from_portland = "build 7,-2 track 1-4"
    assert from_portland in listed(table.set(0, cash=4).state)
    table.state.network.stock[TILE_NAMES.index("town-1")] = 0
    assert from_portland not in listed(table.state)


def test_NE_E1_a_redirection_counts_as_a_way_to_finish(table):
    table.set(0, cash=4).state.network.stock[TILE_NAMES.index("town-1")] = 0
    for text in ("build 6,4", "track 0-4", "build 6,4"):
        table.state.play(text)
    assert table.moves == ["track 2-4"]


def test_NE_E1_a_new_city_still_to_come_may_finish_the_last_tile():
    table = building("new-england", 2, ANY_TIME, s0="urbanization")
    table.build("3,7 2-5", "4,6 2-5", FROM_BOSTON)
    assert {move[:-2] for move in table.moves} == {"urbanize new-bedford"}
    table.refuses("urbanize berlin a", "NE-5", "unfinishable")
    assert len(table.play("urbanize new-bedford a", "done").links(0)) == 2


def test_NE_E2_every_exit_of_a_town_must_be_linked(table):
    table.build(FROM_BOSTON, "7,4 exits 2 3")
    table.refuses("done", "NE-5")
    assert table.build("6,5 3-5") == 2 and len(table.play("done").links(0)) == 2


def test_NE_E2_a_spare_exit_is_refused_on_the_last_build(table):
    table.build("5,1 1-3", FROM_BOSTON)
    table.cannot_build("7,4 exits 2 3", "NE-5", "unfinishable")


def test_only_whole_lines_are_offered(table):
    offers = table.set(0, cash=6).preview("done")["offers"]
    assert offers and all(offer["now"] == len(offer["tiles"]) for offer in offers)


def test_NE_6_and_NE_E4_three_turns_each_with_one_for_the_engine():
    table = Table("new-england", 2).until("build", s0="engineer", s1="first-build")
    assert table.view["queue"] == [1, 0]
    table.next_round("move", s0="first-move", s1="engineer")
    assert (table.view["order"], table.view["queue"]) == ([1, 0], [0, 1] * 3)
    table.play("engine", "wait").refuses("engine", "AS-45").play("wait", "wait")
    table.refuses("engine", "AS-45").play("wait", "engine")


def test_NE_7_each_full_twenty_dollars_scores_a_point(table):
    """The sheet's example, less its 28 pieces of track."""
    table.set(0, income=62, shares=4, cash=174).set(1, cash=19)
    assert table.player()["sources"] == {"income": 186, "shares": -12, "track": 0, "cash": 8}
    assert table.state.scores() == [210 - 28, -6]


def test_NE_E5_one_bankruptcy_ends_the_game(table):
    table.set(0, cash=0).until("over")
    assert (table.view["round"], table.state.places()) == (1, [2, 1])


def test_NE_E6_a_very_high_income_falls_by_ten(table):
    assert table.set(0, income=72).until("roll").player()["income"] == 62


STOPS = {(0, 0): "red", (3, 0): "blue", (0, 2): None, (2, 1): None}
TINY = {
    "rules": {"hooks": "new-england"},
    "cities": [
        {"id": name, "q": q, "r": r, "colour": name, "goods_columns": [], "starting_goods": 0}
        for (q, r), name in STOPS.items()
        if name
    ],
    "towns": [{"id": f"t{q}", "q": q, "r": r} for (q, r), name in STOPS.items() if not name],
    "hexes": [
        {
            "q": q,
            "r": r,
            "terrain": "city" if STOPS.get((q, r)) else "town" if (q, r) in STOPS else "plain",
        }
        for q in range(4)
        for r in range(3)
    ],
}


def after_each_move(state):
    """By their texts, where each tile and new city leads that the base rules would allow."""
    placement = TilePlacement(state, state.actor)
    placement.must_finish = False
    for hex in range(len(state.map.places) if builds_left(state) else 0):
        placement.look_at(hex)
        for layout in [] if placement.is_city() else placement.legal_layouts():
            trial = state.clone()
            track.lay(trial, trial.actor, hex, layout)
            yield f"build {state.map.name(hex)} {layout.text()}", trial
    for town in range(len(state.map.stops) if may_urbanize(state) else 0):
        if state.network.cities.colour[town] == NONE:
            trial = state.clone()
            urbanize(trial, town, 0)
            yield f"urbanize {state.stop_id(town)} a", trial


def can_finish_somehow(state, known):
    """Try every order of every move."""
    network = state.network
    key = (*network.tiles, *network.cities.placed, state.count, state.company().cash)
    if network.sections and key not in known:
        known[key] = any(can_finish_somehow(trial, known) for _, trial in after_each_move(state))
    return not network.sections or known[key]


def listed(state):
    for move in state.legal_moves():
        text = state.text(move)
        if text.startswith("build"):
            trial = state.clone()
            trial.apply(move)
            yield from (f"{text} {trial.text(tile)}" for tile in trial.legal_moves())
        elif text.endswith(" a"):
            yield text


def crowded_turn(rng):
    """A build turn on a tiny board with some track on it, and few tiles left."""
    state = building(TINY, 2, ANY_TIME).state
    state.network.town_discs = rng.choice([1, 2, 8])
    state.network.stock = [rng.choice([0, 1, 1, 2, 9]) for _ in state.network.stock]
    for _ in range(rng.randrange(4)):
        while state.text(move := rng.choice(state.legal_moves())) != "done":
            state.apply(move)
        state.count = 0
    state.company().action = state.map_rules.action_names.index(
        rng.choice(["engineer", "urbanization", "production", "production"])
    )
    state.company().cash = rng.randrange(4, 12)
    return state


def test_NE_E1_just_the_builds_that_can_be_finished_are_listed(size):
    """A search with no short cuts is the judge, also when a tile has to be freed elsewhere."""
    refused = 0
    for seed in range(size(20, 300)):
        rng, known = random.Random(seed), {}
        state = crowded_turn(rng)
        while state.pending().name == "build" and state.actor == 0:
            trials = dict(after_each_move(state))
            finishable = {text for text in trials if can_finish_somehow(trials[text], known)}
            assert set(listed(state)) == finishable, seed
            refused += len(trials) - len(finishable)
            assert finishable or not state.network.sections
            if not finishable:
                break
            state = trials[rng.choice(sorted(finishable))]
    assert refused


@pytest.mark.parametrize("timing", ["before_building", "any_time"])
def test_NE_E1_random_builders_who_never_go_bankrupt_never_stick(timing, size):
    for seed in range(size(1, 10)):
        rng, table = random.Random(seed), Table("new-england", 2, urbanize_timing=timing)
        state = table.state
        while state.actor != insuto.OVER:
            if table.step == "shares":
                table.set(state.actor, cash=rng.randrange(4, 20), income=30).play("shares 0")
            else:
                state.apply(rng.choice(state.legal_moves()))
        state.audit()
        assert state.round == 8 and len(state.network.links) > 8
