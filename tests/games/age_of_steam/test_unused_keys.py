"""A map file with a key that nothing reads still opens, with a warning that names the key."""

import json

import pytest

import insuto
from insuto.service import catalogue
from tests.games.age_of_steam.positions import GAME
from tests.games.age_of_steam.test_maps import VALLEY, changed
from tests.support.running import Server
from tests.support.running import insuto as command
from tests.support.shared import shared

pytestmark = pytest.mark.filterwarnings("error::insuto.DataWarning")


def built_in(name):
    return json.loads(GAME.data_file(name).read_bytes())


def warned(map):
    with pytest.warns(insuto.DataWarning) as caught:
        state = GAME.start(map=map)
    return state, [str(each.message) for each in caught]


@pytest.mark.parametrize(
    ("map", "key", "place"),
    [
        (changed(volcanoes=[{"q": 1}]), "volcanoes", "The map’s key"),
        (changed(Volcanoes=None), "volcanoes", "The map’s key"),
        (changed("hexes", 2, toll=1), "toll", "hexes[3]:"),
        (changed("cities", 1, also_accepts=["red"]), "also_accepts", "cities[2]:"),
        (changed("towns", 0, colour="red"), "colour", "towns[1]:"),
        (changed("name", fr="Vallée"), "fr", "name:"),
        (changed(geometry={"wraps": True}), "wraps", "geometry:"),
        (changed(rules={"hooks": "southern-china", "tax": 2}), "tax", "rules:"),
    ],
)
def test_the_warning_names_the_key_and_its_place(map, key, place):
    state, (message,) = warned(map)
    assert f"“{key}”" in message and message.startswith(place)
    assert state.view(None)["stops"][0]["id"] == "upper-ford"


@pytest.mark.parametrize("name", GAME.data_option.built_in)
def test_a_copy_of_a_built_in_map_plays_as_that_map_with_no_warning(name):
    assert GAME.start(map=built_in(name)).view(None) == GAME.start(map=name).view(None)


def test_notes_are_no_cause_for_a_warning():
    assert GAME.start(map=changed("hexes", 0, comment="A ford.")).players == 4


def test_very_many_unused_keys_are_summed_up():
    _, messages = warned(VALLEY | {f"x{n}": n for n in range(500)})
    assert len(messages) == 21 and "480" in messages[-1]


def test_southern_us_with_no_rules_table_says_that_it_has_no_cotton():
    board = built_in("southern-us")
    del board["rules"]
    state, messages = warned(board)
    assert not any(stop["cubes"] for stop in state.view(None)["stops"])
    assert "cities[4] and 3 more: the key “also_accepts”" in messages[0]
    assert "towns[1] and 13 more: the key “starting_cotton”" in messages[1]
    assert "“hooks” is “southern-us”" in messages[2]


def test_a_base_map_that_shares_an_id_keeps_the_base_rules():
    state, (message,) = warned(changed(id="ireland"))
    assert "urbanization" in state.view(None)["actions"] and "base rules" in message
    assert "urbanization" in GAME.start(map=changed(id="ireland", rules={})).view(None)["actions"]


@pytest.mark.parametrize("name", ["japan", "new-england", "ireland", "southern-us"])
def test_the_sheets_file_has_the_layout_and_the_features_of_the_built_in_map(name):
    board = json.loads(shared(f"data/map-{name}.json").read_bytes())
    if name == "southern-us":  # The base rules can play it, so it has to ask for its own.
        assert "starting_cotton" in " ".join(warned(board)[1])
        board["rules"] = {"hooks": name}
    ours, theirs = (GAME.start(map=map).view(None) for map in (name, board))
    theirs["map"] |= {"second_hand": True, "land_borders": ours["map"]["land_borders"]}
    assert theirs == ours


def test_the_page_is_told_in_both_languages():
    checked = catalogue.check_data("age-of-steam", json.dumps(changed(volcanoes=3)).encode())
    (warning,) = checked["warnings"]
    assert "“volcanoes”" in warning["en"] and "「volcanoes」" in warning["ja"]
    assert "warnings" not in catalogue.check_data("age-of-steam", json.dumps(VALLEY).encode())


def test_the_command_line_says_it_once_and_plays_on(tmp_path):
    path = tmp_path / "valley.json"
    path.write_text(json.dumps(changed(volcanoes=3)))
    options = ["--games", 1, "--workers", 1, "--option", f"map={path}", "--json"]
    run = command("arena", "age-of-steam", *["random"] * 3, *options)
    assert json.loads(run.stdout)["options"]["map"] == "own"
    assert [line for line in run.stderr.splitlines() if "volcanoes" in line] == [
        "insuto: The map’s key “volcanoes” is not used, and has no effect on play."
    ]


def test_http_takes_its_player_counts_from_the_map_and_warns_of_a_file(tmp_path):
    def create(seats, map):
        body = {"game": "age-of-steam", "seats": ["human"] * seats, "options": {"map": map}}
        return server.http.post("/api/tables", json=body)

    with Server(tmp_path / "tables.db") as server:
        assert "warnings" not in create(2, "new-england").json()
        assert [create(seats, "new-england").status_code for seats in (2, 3)] == [201, 400]
        (warning,) = create(3, changed(volcanoes=3)).json()["warnings"]
    assert "“volcanoes”" in warning["en"]
