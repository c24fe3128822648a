"""What the page is told of an owner's board, and places that lie far off the map."""

import json
import re
import tomllib

import pytest

from insuto.kernel import i18n
from insuto.service.catalogue import check_data
from tests.games.tinners_trail.positions import TINNERS, area, stocked, view

OURS = TINNERS.data_file().read_text(encoding="utf-8")
ST_JUST = "centre = [-5.64, 50.1]"
ISLAND = """
[areas.scilly]
name = "Scilly"
coastal = true
tin = 1
copper = 0
neighbours = []
centre = [{}]
"""


def report(text):
    return check_data(TINNERS.id, text.encode())["report"]


def drawn_points(text):
    shown = view(stocked(data=text))
    places = [point for each in shown["areas"] for point in (each["centre"], *each["outline"])]
    return places + shown["beyond"]


def test_our_figures_are_those_of_the_sheet():
    """TT-10, TT-19, TT-23, TT-58."""
    assert report(OURS)["figures"] == {
        **{"areas": 19, "stocked": 11, "empty": 8, "least-cost": 5, "most-cost": 50},
        **{"tin-low": 4, "tin-high": 7, "copper-low": 2, "copper-high": 10},
        **{"stack-1": 1, "stack-2": 2, "stack-3": 2, "stack-4": 3},
        **{"points-1": 6, "points-2": 5, "points-3": 4, "points-4": 3},
    }


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_the_figure_messages_are_those_of_our_file(language):
    written = re.findall(r"(?m)^figure-(\S+) = (.*)", i18n.source(TINNERS.text_folder, language))
    assert {name: int(value) for name, value in written} == report(OURS)["figures"]


def test_the_form_is_given_the_usual_spelling_of_a_file_however_it_was_typed():
    typed = OURS.replace("tin = 3", 'TIN = "３"').replace("coastal = true", 'coastal = "Yes"')
    ours = tomllib.loads(OURS)
    file = report(typed)["facts"]["file"]
    for entry in (*ours["areas"].values(), *file["areas"].values()):
        entry["neighbours"].sort()
    assert file == ours


def test_a_saved_file_reads_back_the_same_whatever_its_names_hold():
    file = tomllib.loads(OURS + ISLAND.format("-6.3, 49.9"))
    file["areas"]["scilly"]["name"] = 'A "B" \\ # [c] 島 🏝'
    del file["beyond"]
    saved = report(json.dumps(file))
    assert tomllib.loads(saved["text"])["areas"]["scilly"]["name"] == 'A "B" \\ # [c] 島 🏝'
    assert report(saved["text"]) == saved


@pytest.mark.parametrize("text", [OURS, OURS + ISLAND.format("-6.3, 49.9")], ids=["ours", "island"])
def test_devon_and_the_isles_of_scilly_are_not_far(text):
    assert (report(text)["warnings"], report(text)["facts"]["moved"]) == ([], {})


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        (OURS.replace(ST_JUST, "centre = [50.1, -5.64]"), "areas.st_just.centre", "swapped"),
        (OURS.replace(ST_JUST, "centre = [5.64, 50.1]"), "areas.st_just.centre", "minus sign"),
        (OURS.replace("[-5.7, 50.15]", "[50.15, -5.7]"), "areas.st_just.outline", "swapped"),
        (OURS.replace("[-5.7, 50.15]", "[-57, 50.15]"), "areas.st_just.outline", "digits"),
        (OURS.replace("[-3.2, 51.22]", "[51.22, -3.2]"), "beyond.outline", "swapped"),
        (OURS + ISLAND.format("0, 0"), "areas.scilly.centre", "digits"),
    ],
    ids=["centre", "sign", "corner", "digit", "devon", "disc"],
)
def test_a_far_place_is_named_and_the_game_is_still_drawn_in_cornwall(text, place, cause):
    (warning,) = report(text)["warnings"]
    assert warning["en"].startswith(f"{place}: ") and cause in warning["en"]
    assert warning["ja"].startswith(f"{place}：")
    assert [(x, y) for x, y in drawn_points(text) if not (-6 < x < -3 and 49 < y < 52)] == []


def test_a_swapped_centre_is_drawn_where_it_was_meant_and_saved_as_it_was_typed():
    text = OURS.replace(ST_JUST, "centre = [50.1, -5.64]")
    assert area(stocked(data=text), "st_just")["centre"] == [-5.64, 50.1]
    assert report(text)["facts"]["moved"]["st_just"]["centre"] == [-5.64, 50.1]
    assert tomllib.loads(report(text)["text"])["areas"]["st_just"]["centre"] == [50.1, -5.64]


def test_every_swapped_centre_is_named_when_all_are_swapped():
    text = re.sub(r"centre = \[(.*), (.*)\]", r"centre = [\2, \1]", OURS)
    assert len(report(text)["warnings"]) == 19
    assert drawn_points(text) == drawn_points(OURS)
