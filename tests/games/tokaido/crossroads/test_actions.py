"""The components, and the two actions of each stop."""

from collections import Counter

import pytest

from insuto.games.tokaido.variants.crossroads.rules import components as x
from insuto.games.tokaido.variants.crossroads.rules.travellers import CROSSROADS_TRAVELLERS
from tests.games.tokaido.crossroads.positions import (
    alone,
    at,
    cards,
    donated,
    finish,
    give,
    source,
    stacks,
    step,
)
from tests.games.tokaido.positions import TOKAIDO, A, B, C, coins_and_points, draw, odds, player
from tests.support.rules import moves, play, refusal
from tests.support.shared import sheet_data


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_every_stack_starts_full_and_16_tiles_are_dealt_from(players):
    """TX-1, TX-2, TX-3, TX-84: no stack is made smaller, and nobody starts with an amulet."""
    state = TOKAIDO.start(players, crossroads=True)
    names = ["cherry", "bathhouse", "amulet", "legend", "calligraphy"]
    assert stacks(state) == dict.fromkeys(names, 6)
    assert len(odds(state)) == 16
    assert state.view(None)["road"] == TOKAIDO.start(players).view(None)["road"]
    assert cards(at(players=players), A)["amulets"] == []


def test_the_new_moves_come_after_those_of_the_base_game():
    plain, wider = TOKAIDO.start(4), TOKAIDO.start(4, crossroads=True)
    texts = [wider.text(move) for move in range(wider.move_count)]
    assert texts[: plain.move_count] == [plain.text(move) for move in range(plain.move_count)]
    verbs = Counter(text.split()[0] for text in texts[plain.move_count :])
    assert verbs == {"keep": 6, "traveller": 6, "choose": 13, "take": 19, "use": 6, "die": 5}
    assert "crossroads" not in plain.view(None)
    assert "crossroads" not in plain.snapshot()["state"]


def test_the_components_match_the_sheets_data():
    data = sheet_data("tokaido-crossroads")

    def listed(part, *keys):
        return {tuple(item[key] for key in keys) for item in data[part]["items"]}

    assert set(zip(x.ACTIONS, x.COINS_NEEDED, strict=True)) == listed(
        "actions", "id", "coins_needed"
    )
    assert set(zip(x.AMULETS, x.AMULET_RULE, strict=True)) == listed("amulets", "id", "rule")
    written = set(zip(x.CALLIGRAPHIES, x.CALLIGRAPHY_RULE, strict=True))
    assert written == listed("calligraphy", "id", "rule")
    sorts = [x.SORTS[sort] for sort in x.LEGEND_SORT]
    legends = set(zip(x.LEGENDS, sorts, x.LEGEND_PRICE, strict=True))
    assert legends == listed("legendary_objects", "id", "sort", "price")
    tiles = {(each.id, each.coins, each.rule) for each in CROSSROADS_TRAVELLERS}
    assert tiles == listed("travellers", "id", "coins", "rule")
    shown = at().view(None)["crossroads"]["actions_at"]
    assert {(action, stop) for stop, both in shown.items() for action in both} == {
        (item["id"], stop) for item in data["actions"]["items"] for stop in item["spaces"]
    }


@pytest.mark.parametrize(
    ("space", "actions"),
    [
        (1, "souvenirs legend"),
        (2, "donation amulet"),
        (3, "encounter calligraphy"),
        (4, "panorama cherry"),
        (5, "spring bathhouse"),
        (7, "farm gamble"),
    ],
)
def test_one_of_two_actions_must_be_chosen_before_any_card_is_drawn(space, actions):
    state = play(at(), f"go {space}")
    assert moves(state) == [f"choose {action}" for action in actions.split()]
    assert refusal(state, "choose nothing") == "TX-10"
    assert refusal(state, "choose cherry" if space != 4 else "choose farm") == "TX-11"


def test_the_choice_cannot_be_changed_after_looking():
    """TX-10."""
    state = play(at(), "go 2, choose amulet")
    assert refusal(state, "choose donation") == "TX-30"
    assert play(state, "take nothing").actor == B


@pytest.mark.parametrize(
    ("space", "action", "needed"), [(3, "calligraphy", 1), (5, "bathhouse", 1), (7, "gamble", 2)]
)
def test_an_action_needs_its_coins(space, action, needed):
    assert refusal(play(alone(coins=needed - 1), f"go {space}"), f"choose {action}") == "TX-11"
    assert f"choose {action}" in moves(play(alone(coins=needed), f"go {space}"))


@pytest.mark.parametrize(
    ("space", "usual", "new", "taken"),
    [
        (1, "souvenirs", "legend", {"legends": " ".join(x.LEGENDS)}),
        (2, "donation", "amulet", {"amulets": " ".join(x.AMULETS)}),
        (3, "encounter", "calligraphy", {"calligraphy": " ".join(x.CALLIGRAPHIES)}),
        (4, "panorama", "cherry", {"cherry_trees": 6}),
        (5, "spring", "bathhouse", {"bathhouses": 6}),
    ],
)
def test_XE_1_an_empty_stack_leaves_only_the_usual_action(space, usual, new, taken):
    state = play(give(at(), B, **taken), f"go {space}")
    assert moves(state) == [f"choose {usual}"]
    assert refusal(state, f"choose {new}") == "TX-11"


def test_example_1_where_to_stop():
    """TX-11, TX-12."""
    state = give(at(49, 54, 54, 54), A, coins=0, mountain=4)
    assert moves(state) == ["go 50", "go 51", "go 52", "go 54"]
    assert moves(play(state.clone(), "go 50")) == ["choose cherry"]
    assert refusal(play(state.clone(), "go 50"), "choose panorama") == "TX-11"
    give(state, B, cherry_trees=6)
    assert moves(state) == ["go 51", "go 52", "go 54"]
    assert [refusal(state, "go 50"), refusal(state, "go 53")] == ["TX-12", "TK-26"]


def test_XE_2_no_amulet_opens_a_finished_panorama_without_a_cherry_tree():
    state = give(give(at(0, 4, 14), A, paddy=3, amulets="friendship health"), B, cherry_trees=6)
    assert refusal(state, "go 4") == "TX-12"
    assert "go 4" not in moves(state)


def test_XE_3_a_village_with_no_souvenirs_is_still_open():
    state = alone()
    state.souvenirs.top = []
    assert moves(play(state, "go 1, choose souvenirs")) == ["buy nothing"]


def test_encounter_cards_give_nothing_of_the_expansion():
    """TX-15."""
    for drawn in ("guide_sea", "artisan, souvenir koma", "shrine_maiden"):
        state = play(alone(), f"go 3, choose encounter, encounter {drawn}")
        assert (step(state), state.scores()[A]) == ("go", 1)
        assert set(stacks(state).values()) == {6}
    state = play(alone(paddy=3, mountain=4, sea=5), "go 3, choose encounter, encounter guide_sea")
    assert (step(state), cards(state, A)["cherry_trees"]) == ("go", 0)


def test_a_cherry_tree_gives_2_points_and_a_coin():
    """TX-20."""
    state = play(alone(), "go 4, choose cherry")
    assert coins_and_points(state, A) == (8, 2)
    assert [each["cards"] for each in player(state, A)["panoramas"]] == [0, 0, 0]
    assert stacks(state)["cherry"] == 5
    assert player(finish(give(at(53, 52, 51), A, cherry_trees=6)), A)["achievements"] == []


def test_a_bathhouse_costs_a_coin_and_scores_4():
    """TX-21, TX-72."""
    assert coins_and_points(play(alone(), "go 5, choose bathhouse"), A) == (6, 4)
    assert coins_and_points(play(alone("mitsukuni"), "go 5, choose bathhouse"), A) == (6, 5)


def test_XE_16_the_new_cards_alone_can_win_an_achievement():
    """TX-21, TX-44, TX-50."""
    state = give(at(53, 52, 51), A, bathhouses=2)
    give(state, B, legends="shodo masamune", springs=(3,))
    finish(give(state, C, calligraphy="patience", souvenirs="koma"))
    won = [player(state, seat)["achievements"] for seat in (A, B, C)]
    assert won == [["bather"], ["collector"], ["chatterbox"]]


def test_the_die_has_two_threes():
    """TX-23."""
    state = play(alone(), "go 7, choose gamble")
    assert odds(state) == {"0": 1 / 6, "1": 1 / 6, "2": 1 / 6, "3": 2 / 6, "4": 1 / 6}


@pytest.mark.parametrize(("face", "coins"), [(3, [9, 7, 8]), (0, [3, 4, 5])])
def test_example_2_wagers(face, coins):
    """TX-22, TX-35, TX-60."""
    ways = [
        play(alone(coins=5), "go 7, choose gamble"),
        play(give(at(), A, "jirocho", coins=5), "go 14, choose gamble"),
        play(alone(coins=5, amulets="fortune"), "use fortune"),
    ]
    assert [player(play(state, f"die {face}"), A)["coins"] for state in ways] == coins
    assert ways[0].view(None)["crossroads"]["die"] == face


def test_a_legendary_object_is_bought_openly_with_no_souvenirs_drawn():
    """TX-40, TX-43."""
    state = play(alone(legends="murasame"), "go 1, choose legend")
    assert moves(state) == [
        f"take {name}" for name in [*x.LEGENDS, "nothing"] if name != "murasame"
    ]
    assert refusal(state, "take murasame") == refusal(state, "take health") == "TX-40"
    play(state, "take masamune")
    assert coins_and_points(state, A) == (4, 16)
    assert [card["id"] for card in cards(state, A, None)["legends"]] == ["murasame", "masamune"]
    assert state.view(None)["piles"]["souvenirs"] == 24


def test_the_objects_may_be_looked_at_with_too_few_coins_for_any():
    """TX-40."""
    state = play(give(alone(coins=1), B, legends="shodo emaki"), "go 1, choose legend")
    assert moves(state) == ["take nothing"]
    assert refusal(state, "take ema") == "TX-40"


def test_example_3_a_collection():
    """TX-41, TX-42, TX-43, TX-44, TX-54."""
    state, gains = give(at(0, 54, 54), A, coins=20, calligraphy="nostalgia"), []
    for card in ("koma", "shodo", "geta", "ema", "masamune", "emaki"):
        before = state.scores()[A]
        state.pawns[A].space = 0
        if card in x.LEGENDS:
            play(state, f"go 1, choose legend, take {card}")
        else:  # An artisan's gift counts like a card that is bought.
            play(state, f"go 3, choose encounter, encounter artisan, souvenir {card}")
        gains.append(state.scores()[A] - before)
    assert gains == [1, 1, 4, 6, 9, 6]
    assert state.view(None)["achievements"][4] == {
        "id": "collector",
        "holders": [],
        "leaders": [A],
        "best": 6,
    }
    ended = give(at(53, 52, 51), A, souvenirs="koma geta", calligraphy="nostalgia")
    assert (
        source(finish(give(ended, A, legends="shodo ema masamune emaki")), A, "calligraphy") == 10
    )


def test_example_4_five_kinds():
    """TX-42."""
    state = alone(souvenirs="koma sake geta sumie", legends="ema buppatsu")
    assert state.scores()[A] == 25 + 1
    assert alone(legends="ema buppatsu").scores()[A] == 1 + 1


def test_a_souvenir_bought_after_an_offering_and_a_scroll_scores_for_both():
    """TX-41, TX-42."""
    state = draw(
        play(alone(legends="ema shodo"), "go 1, choose souvenirs"), "souvenir", "geta koma sake"
    )
    assert state.preview(state.read("buy geta koma"))["points"] == 3 + 5 + 2
    assert play(state, "buy geta koma").scores()[A] == 9 + 3


def test_an_amulet_costs_a_coin_that_is_no_donation():
    """TX-30."""
    state = play(alone(), "go 2, choose amulet")
    assert coins_and_points(play(state.clone(), "take nothing"), A) == (7, 0)
    play(state, "take health")
    assert (coins_and_points(state, A), donated(state)) == ((6, 0), 0)
    assert (cards(state, A)["amulets"], stacks(state)["amulet"]) == (["health"], 5)


def test_calligraphy_costs_a_coin_and_scores_nothing_yet():
    """TX-50."""
    state = play(alone(calligraphy="fasting"), "go 3, choose calligraphy")
    assert coins_and_points(play(state.clone(), "take nothing"), A) == (7, 0)
    assert refusal(state, "take fasting") == "TX-50"
    assert coins_and_points(play(state, "take foresight"), A) == (6, 0)
    assert [card["id"] for card in cards(state, A)["calligraphy"]] == ["foresight", "fasting"]


def test_a_pile_that_extra_stops_have_emptied_gives_nothing():
    """TX-11. Friendship and Vitality allow more stops than the road has room for."""
    state = alone()
    state.springs.top, state.encounters.pile.top = [], []
    play(state, "go 3, choose encounter, go 5, choose spring")
    assert (step(state), state.scores()[A]) == ("go", 0)
    assert step(play(give(state, A, "chuubei"), "go 14")) == "eat"


def test_yoshiyasu_draws_the_last_encounter_alone():
    state = play(alone("yoshiyasu"), "go 3, choose encounter")
    del state.encounters.pile.top[1:]
    assert moves(play(state, "encounter guide_paddy")) == ["meet guide_paddy"]
