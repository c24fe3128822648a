from collections import Counter

from insuto.games.tokaido.rules import components as c
from insuto.games.tokaido.rules.travellers import BASE_TRAVELLERS
from tests.games.tokaido.positions import TOKAIDO, at_first_inn, odds
from tests.support.rules import play
from tests.support.shared import sheet_data


def test_the_piles_and_tiles_of_a_new_game():
    """TK-2, TK-10."""
    state = TOKAIDO.start(4)
    assert state.view(None)["piles"] == {
        "meals": 25,
        "souvenirs": 24,
        "springs": 12,
        "encounters": 14,
    }
    assert len(odds(state)) == 10
    assert state.scores() == [0, 0, 0, 0]


def test_the_road_has_five_inns_and_24_double_spaces():
    """TK-4."""
    road = at_first_inn(4).view(None)["road"]
    assert [n for n, space in enumerate(road) if space["stop"] == "inn"] == [0, 14, 27, 41, 54]
    assert Counter(space["room"] for space in road if space["stop"] != "inn") == {2: 24, 1: 26}


def test_the_odds_of_hot_springs_and_encounters():
    """TK-7."""
    assert odds(play(at_first_inn(), "go 5")) == {"2": 6 / 12, "3": 6 / 12}
    copies = {"guide_paddy": 1, "guide_mountain": 2, "guide_sea": 3}
    copies |= dict.fromkeys(["artisan", "samurai", "noble", "shrine_maiden"], 2)
    assert odds(play(at_first_inn(), "go 3")) == {card: n / 14 for card, n in copies.items()}


def test_the_road_cannot_empty_the_hot_springs_or_encounters():
    """E-4."""
    road = at_first_inn(5).view(None)["road"]
    for stop in ("hot_spring", "encounter"):
        assert sum(space["room"] for space in road if space["stop"] == stop) == 9


def test_the_components_match_the_sheets_data():
    """TK-4, TK-5, TK-6, TK-13."""
    data = sheet_data("tokaido")
    road = [(space["stop"], space["room"]) for space in at_first_inn(5).view(None)["road"]]
    assert road == [(space["type"], space["slots"]) for space in data["road"]["spaces"]]
    assert {(m, c.MEAL_PRICE[n], c.MEAL_CARDS.count(n)) for n, m in enumerate(c.MEALS)} == {
        (meal["id"], meal["price"], meal["copies"]) for meal in data["meals"]["items"]
    }
    assert {
        (name, c.KINDS[c.SOUVENIR_KIND[n]], c.SOUVENIR_PRICE[n])
        for n, name in enumerate(c.SOUVENIRS)
    } == {(card["id"], card["kind"], card["price"]) for card in data["souvenirs"]["items"]}
    assert {traveller.id: traveller.coins for traveller in BASE_TRAVELLERS} == {
        tile["id"]: tile["coins"] for tile in data["travellers"]["items"]
    }
