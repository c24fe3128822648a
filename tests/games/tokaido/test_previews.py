"""What a move's preview tells before it is confirmed, and the names of the road's spaces."""

import pytest

from insuto.kernel import i18n
from tests.games.tokaido.positions import TOKAIDO, A, draw, give, pawns_at
from tests.support.fluent import messages


def previews(state):
    return {state.text(move): state.preview(move) for move in state.legal_moves()}


def warnings(state):
    found = {text: each["warning"] for text, each in previews(state).items() if "warning" in each}
    assert {f"gives-up-{name}" for name in found.values()} <= set(messages(TOKAIDO.text_folder))
    return found


def after(state, move):
    state.play(move)
    return state


def test_the_last_card_of_a_panorama_shows_its_achievement():
    """TK-36, TK-61: the fifth sea card brings the first finisher 8 points."""
    state = give(pawns_at(10, 12, 13), A, sea=4)
    assert previews(state)["go 11"] == {"coins": 0, "points": 8, "achievement": "first_sea"}


def test_a_donation_shows_the_rank_that_it_reaches():
    """TK-57, TK-64, TK-65: with the bank's coin, Hirotada trails, ties or passes a gift of 3."""
    state = give(give(pawns_at(1, 12, 13), A, "hirotada"), 1, donated=3)
    shown = previews(after(state, "go 2"))
    assert [shown[f"donate {n}"]["temple_points"] for n in (1, 2, 3)] == [7, 10, 10]
    assert (shown["donate 3"]["coins"], shown["donate 3"]["points"]) == (-3, 4)


def test_walking_to_the_inn_is_warned_of_only_when_it_passes_several_open_stops():
    """TK-21, TK-22."""
    assert warnings(pawns_at(1, 12, 13)) == {"go 14": "rest-of-day"}
    assert warnings(pawns_at(11, 12, 13)) == {}


@pytest.mark.parametrize(("coins", "expected"), [(2, {"eat nothing": "meal"}), (1, {})])
def test_going_without_is_warned_of_only_when_a_dish_can_be_had(coins, expected):
    """TK-42, TK-44."""
    state = after(give(pawns_at(11, 12, 13), A, coins=coins), "go 14")
    assert warnings(draw(state, "meal", "soba sushi fugu udon")) == expected


def test_declining_a_free_meal_or_a_free_panorama_card_is_warned_of():
    """TK-37a, TK-54."""
    state = after(give(pawns_at(11, 12, 13), A, "satsuki"), "go 14")
    assert warnings(draw(state, "meal", "soba sushi fugu udon tofu")) == {"refuse": "free-meal"}
    state = after(give(pawns_at(1, 12, 13), A, sea=5), "go 3")
    assert warnings(draw(state, "encounter", "guide_sea")) == {"view nothing": "panorama"}


def test_a_guide_with_nothing_left_to_show_is_warned_of():
    """TK-37a, TK-53."""
    state = give(pawns_at(1, 12, 13), A, "yoshiyasu", paddy=3, mountain=4, sea=5)
    draw(after(state, "go 3"), "encounter", "guide_sea samurai")
    assert warnings(state) == {"meet guide_sea": "empty-handed"}


@pytest.mark.parametrize(
    ("traveller", "expected"), [(None, {"donate 2": "last-coin"}), ("kinko", {}), ("satsuki", {})]
)
def test_spending_the_last_coin_is_warned_of_unless_a_meal_can_be_free(traveller, expected):
    """TK-44, TK-52, TK-54."""
    assert warnings(after(give(pawns_at(1, 12, 13), A, traveller, coins=2), "go 2")) == expected


@pytest.mark.parametrize(
    ("language", "known"),
    [("en", ["Otsu", "Fukuroi", "Hakone", "Shinagawa"]), ("ja", ["大津", "袋井", "箱根", "品川"])],
)
def test_each_space_between_the_cities_is_a_post_station(language, known):
    """TK-4: the 53 spaces match the real road's stations 53 to 1, of which Hakone is the tenth."""
    lines = i18n.source(TOKAIDO.text_folder, language).splitlines()
    names = dict(line.split(" = ") for line in lines if line.startswith("station-"))
    assert len({names[f"station-{space}"] for space in range(1, 54)}) == 53
    assert [names[f"station-{space}"] for space in (1, 27, 44, 53)] == known
