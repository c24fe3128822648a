"""What each seat knows of the amulets and calligraphy, by the sheet's table."""

import random

import pytest

from insuto.kernel.errors import Problem
from insuto.kernel.history import History, events_for
from insuto.lab.conformance.hidden_information import check_resample
from tests.games.tokaido.crossroads.positions import at, at_inn, cards, finish, give, stacks
from tests.games.tokaido.positions import TOKAIDO, A, B, C
from tests.support.rules import moves, play

AMULETS = {"vitality", "fortune", "health", "friendship", "hospitality", "devotion"}


def hands(state, owner, viewer, count=80):
    """Every hand of amulets that `viewer` thinks `owner` could hold."""
    worlds = [state.resample(viewer, random.Random(seed)) for seed in range(count)]
    return {" ".join(cards(world, owner)["amulets"]) for world in worlds}


def logged(lines, seat):
    history = History(give(at(), A, amulets="devotion"))
    for line in lines.split(", "):
        history.play(line)
    texts = [history.text_for(entry, seat) for entry in history.entries]
    return texts, str(events_for(history.entries, seat))


def test_others_see_only_how_many_cards_are_held():
    """TX-31, TX-50."""
    state = give(at(), A, amulets="health devotion", calligraphy="fasting")
    for viewer in (B, None):
        seen = cards(state, A, viewer)
        assert (seen["amulets"], seen["calligraphy"]) == ([None, None], [None])
    assert (stacks(state)["amulet"], stacks(state)["calligraphy"]) == (4, 5)


def test_only_the_buyer_sees_the_stack_and_the_card():
    state = play(at(), "go 2, choose amulet")
    assert set(state.view(A)["crossroads"]["looking_at"]) == AMULETS
    assert state.view(B)["crossroads"]["looking_at"] == []
    texts, events = logged("go 2, choose amulet, use devotion, take health", B)
    assert texts[2:] == ["use devotion", "take ?"]
    assert "health" not in events
    assert "health" in logged("go 2, choose amulet, take health", A)[1]
    assert logged("go 3, choose calligraphy, take nothing", B)[0][-1] == "take nothing"


def test_a_look_at_the_stack_tells_what_a_rival_holds():
    state = play(at(), "go 2, choose amulet, take health, go 9, choose amulet, take nothing")
    assert hands(state, A, B) == {"health"}
    assert hands(state, A, C) == AMULETS


def test_a_later_purchase_is_any_card_that_was_left():
    state = play(at(), "go 2, choose amulet, take health, go 9, choose amulet, take fortune")
    assert hands(state, B, A) == AMULETS - {"health"}


def test_a_used_amulet_was_not_the_one_that_a_rival_still_holds():
    state = play(at(), "go 2, choose amulet, take fortune, go 9, choose amulet, take health")
    play(state, "go 7, choose farm, use fortune, die 1")
    assert hands(state, B, C) == AMULETS - {"fortune"}
    check_resample(state, random.Random(0))


def test_vitality_was_not_the_amulet_just_bought():
    """TX-32."""
    state = play(
        give(at(), A, amulets="vitality"), "go 2, choose amulet, take health, use vitality"
    )
    for seed in range(30):
        history = state.resample(B, random.Random(seed)).dump()["crossroads"]["amulets"]
        assert history[0] == ["take", A, "vitality"]


def test_a_menu_is_resampled_with_a_dish_for_the_amulet_shown():
    state = play(at_inn(coins=1, amulets="devotion"), "use devotion")
    assert cards(state, A, B)["amulets"] == ["devotion"]
    for seed in range(30):
        assert moves(state.resample(B, random.Random(seed)))


def test_the_moves_are_private_while_an_amulet_could_be_among_them():
    assert not at().is_private()
    state = give(at(13, 14, 14), A, amulets="health")
    assert moves(state) == ["go 14"]
    assert state.is_private()
    assert not state.plainly_forced()


def test_the_end_shows_the_calligraphy_and_no_amulet():
    """TX-51."""
    state = finish(give(at(53, 52, 51), A, amulets="health", calligraphy="patience"))
    assert cards(state, A, None)["amulets"] == [None]
    world = state.resample(None, random.Random(0))
    assert cards(world, A, None)["calligraphy"] == [{"id": "patience", "points": 6}]


def test_the_bots_ratings_read_no_rivals_secret():
    state = give(give(at(0, 3, 6), B, calligraphy="foresight"), C, amulets="health")
    worlds = [state.resample(A, random.Random(seed)) for seed in range(10)]
    assert len({tuple(world.ratings(world.legal_moves())) for world in worlds}) == 1


@pytest.mark.parametrize(
    "damage",
    [
        {"amulets": [["return", 0, "health"]]},
        {"amulets": [["take", 0, "health"], ["take", 1, "health"]]},
        {"calligraphy": [["take", 7, "patience"]]},
        {"paying_with": "devotion"},
        {"actions": ["farm"]},
        {"die": 9},
    ],
)
def test_a_damaged_snapshot_is_refused(damage):
    snapshot = at().snapshot()
    snapshot["state"]["crossroads"] |= damage
    with pytest.raises(Problem, match="snapshot"):
        TOKAIDO.restore(snapshot)
