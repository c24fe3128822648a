"""The built-in maps, and maps of one's own."""

import json

import pytest

import insuto
from insuto.kernel.errors import Problem
from insuto.kernel.records import record
from insuto.kernel.records.replay import replay
from insuto.lab.conformance import check_game
from tests.games.age_of_steam.positions import GAME, building
from tests.support.running import insuto as command
from tests.support.shared import shared

VALLEY = {
    "name": {"en": "<b>Valley</b>", "ja": ""},
    "players": [3, 4],
    "note": "Any note may stand here.",
    "cities": [
        {
            "id": "Upper Ford",
            "q": 0,
            "r": 0,
            "colour": "red",
            "goods_columns": ["light-1"],
            "starting_goods": 4,
        },
        {
            "id": "mouth",
            "q": 4,
            "r": 0,
            "colour": "black",
            "goods_columns": [],
            "starting_goods": 4,
        },
    ],
    "towns": [{"id": "mill", "ja": "水車町", "q": 1, "r": 0}],
    "blocked_edges": [{"q": 3, "r": 1, "edge": 5}],
    "hexes": [
        {
            "q": q,
            "r": r,
            "terrain": {(0, 0): "city", (4, 0): "city", (1, 0): "town"}.get((q, r), "plain"),
        }
        for q in range(5)
        for r in range(-1, 2)
    ],
}


def changed(*path, **values):
    map = part = json.loads(json.dumps(VALLEY))
    for key in path:
        part = part[key]
    part.update(values)
    return map


@pytest.fixture
def valley(tmp_path):
    path = tmp_path / "valley.json"
    path.write_text(json.dumps(VALLEY, ensure_ascii=False, indent=1), encoding="utf-8")
    return path


@pytest.mark.parametrize("name", ["rust-belt", "southern-china"])
def test_the_sheets_file_loads_as_the_built_in_map(name):
    ours, theirs = (
        GAME.start(map=map).view(None) for map in (name, shared(f"data/map-{name}.json"))
    )
    theirs["map"]["second_hand"] = name == "southern-china"
    assert theirs["map"]["land_borders"] == []  # A file may leave them out.
    assert ours["map"]["land_borders"][0] == "north"
    assert ours == theirs | {"map": theirs["map"] | {"land_borders": ours["map"]["land_borders"]}}


def test_a_map_of_ones_own_plays_and_travels_in_its_record(valley):
    state = GAME.start(players=3, map=valley)
    assert state.view(None)["map"]["name"] == {"en": "<b>Valley</b>", "ja": "<b>Valley</b>"}
    history = check_game(state.setup, 1, "normal")
    text = record.write(
        state.setup, [(e.actor, e.text) for e in history.entries], end=history.state
    )
    valley.unlink()
    assert replay(text.encode()).history.state.scores() == history.state.scores()


def test_the_arena_takes_its_path(valley):
    bots = ["normal", "easy", "random"]
    run = command(
        "arena", "age-of-steam", *bots, "--games", 1, "--option", f"map={valley}", "--json"
    )
    assert json.loads(run.stdout)["options"]["map"] == "own"


def test_its_player_counts_hold(valley):
    with pytest.raises(Problem, match="3, 4"):
        GAME.start(players=5, map=valley)


def test_a_blocked_edge_holds_from_both_sides(valley):
    """AS-30."""
    table = building(valley).refuses("build 3,1", "AS-31")
    table.build("3,0 0-1")
    table.cannot_build("3,1 4-5", "AS-30")


def test_a_town_beside_a_city_is_linked_by_one_exit_until_it_is_urbanized(valley):
    """AS-31, AS-43."""
    table = building(valley).refuses("build 1,0", "AS-31", "first-tile")
    table.build("3,0 0-3", "1,0 exits 3")
    assert table.links(0) == [("mill", "upper-ford", 1)]
    assert "build 1,0" in table.moves
    assert table.next_round(s0="urbanization").play("urbanize mill a").links(0) == []


@pytest.mark.parametrize(
    ("map", "place", "cause"),
    [
        (changed("hexes", 0, terrain="swamp"), "(0,-1)", "“swamp” is not one of"),
        (changed("hexes", 0, r=1), "(0,1)", "listed twice"),
        (changed("hexes", 0, terrain="town"), "(0,-1)", "none is listed there"),
        (changed("hexes", 0, printed_cots=4), "(0,-1)", "Did you mean “printed_cost”"),
        (changed("hexes", 1, printed_cost=4), "(0,0)", "cannot have a printed cost"),
        (changed("hexes", 0, q="west"), "hexes[1].q", "not a whole number"),
        (changed("cities", 1, q=9), "(9,0)", "not listed under “hexes”"),
        (changed("cities", 1, q=3), "(3,0)", "is “plain”, but it must be “city”"),
        (changed("cities", 1, q=0), "(0,0)", "“upper-ford” already stands"),
        (changed("cities", 1, colour="green"), "(4,0)", "“green” is not one of"),
        (changed("cities", 1, colour="any"), "(4,0)", "“any” is not one of"),
        (changed("cities", 1, colour=None), "(4,0)", "“colour” is missing"),
        (changed("cities", 1, goods_columns=["light-1"]), "(4,0)", "already has a city"),
        (changed("cities", 1, goods_columns=["dark-7"]), "(4,0)", "“dark-7” is not one of"),
        (changed("cities", 1, starting_goods=41), "cities", "45 cubes"),
        (changed("towns", 0, id="mouth"), "(1,0)", "already in use"),
        (changed("towns", 0, id="mill #2"), "(1,0)", "cannot be an id"),
        (changed("blocked_edges", 0, edge=6), "(3,1)", "from 0 to 5"),
        (changed(players=[2]), "players[1]", "from 3 to 6"),
        (changed(blocked_edges=None) | {"rules": {"hooks": "moon"}}, "rules.hooks", "“moon”"),
        (changed(geometry={"edge_vectors": [[0, 1]] * 6}), "edge_vectors", "edges 0 to 5"),
        (changed(special_links=[{"between": ["mouth", "mill"], "cost": 8}]), "links[1]", "“mill”"),
        (changed(special_links=[{"between": ["mouth"] * 2, "cost": 8}]), "links[1]", "different"),
    ],
)
def test_a_wrong_map_is_refused_with_the_hex_and_the_cause(map, place, cause):
    with pytest.raises(Problem) as refused:
        GAME.start(players=3, map=json.dumps(map))
    assert place in str(refused.value) and cause in str(refused.value)
    assert place in refused.value.message("ja") != str(refused.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_a_map_saved_on_windows_reads_the_same(valley, encoding):
    clean = GAME.start(players=3, map=valley).view(None)
    text = valley.read_text(encoding="utf-8").replace("\n", "\r\n").replace('"red"', '"Red "')
    valley.write_bytes(text.encode(encoding))
    assert GAME.start(players=3, map=valley).view(None) == clean


@pytest.mark.parametrize("typed", ["build (16, -1)", "BUILD 16 −1", "build １６,-１"])
def test_a_hex_may_be_typed_in_several_ways(typed):
    table = building()
    assert table.state.text(table.state.read(typed)) == "build 16,-1"
    with pytest.raises(insuto.IllegalMove, match="not a move"):
        table.play("build 40,40")
