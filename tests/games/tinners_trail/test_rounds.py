import pytest

import insuto
from tests.games.tinners_trail.positions import (
    GREEN,
    PURPLE,
    RED,
    TINNERS,
    all_pass,
    area,
    by_seat,
    cubes,
    end_round,
    first_action,
    in_round,
    put,
    stocked,
    view,
)
from tests.support.rules import moves, play, refusal
from tests.support.shared import sheet_data


def price(state, ore):
    roll = view(state)["prices"][ore]["roll"]
    return roll["for_round"] + roll["for_last_price"], roll["total"], roll["price"]


@pytest.mark.parametrize("players", [2, 5])
def test_three_or_four_play(players):
    """TT-2."""
    with pytest.raises(insuto.Problem, match="3, 4"):
        TINNERS.start(players)


def test_everyone_starts_alike_and_sees_the_same():
    """TT-3, TT-4, TT-13."""
    state = first_action()
    assert [by_seat(state, name) for name in ("money", "mines_left", "cubes_left")] == [
        [15] * 4,
        [6] * 4,
        [12] * 4,
    ]
    assert all(state.view(seat) == view(state) for seat in range(4))


def test_the_board_matches_the_sheets_data():
    """TT-7, TT-10, TT-11, TT-19, TT-23, TT-58."""
    data, shown = sheet_data("tinners-trail"), view(stocked())
    assert [
        (a["id"], a["coastal"], set(a["neighbours"]), a["cubes"][:2], a["empty"])
        for a in shown["areas"]
    ] == [
        (
            a["id"],
            a["coastal"],
            set(a["adjacent"]),
            [a["printed_tin"], a["printed_copper"]],
            not a["stocked"],
        )
        for a in data["map"]["areas"]
    ]
    assert shown["dice"] == [data["dice"][die]["faces"] for die in ("tin", "copper", "water")]
    for table in shown["prices"]:
        bands = data["price_table"][table["ore"]]
        assert table["prices"] == [band["price"] for band in bands]
        assert table["tops"] == [band["max_total"] for band in bands[:-1]]
    assert [(row["cost"], row["points"]) for row in shown["investments"]] == [
        (row["cost"], row["points_by_round"]) for row in data["investment_table"]["rows"]
    ]


def test_the_odds_of_a_roll_follow_the_faces():
    """TT-7."""
    state = stocked()
    odds = {state.text(move): share for move, share in state.chances()}
    assert (odds["roll 0 1 2"], odds["roll 1 4 3"]) == (2 / 216, 8 / 216)
    assert refusal(state, "roll 1 2 3") == "TT-17"


def test_the_first_turn_order_is_random():
    """TT-14."""
    state = TINNERS.start(3)
    assert moves(state) == ["order 1", "order 2", "order 3"]
    play(state, "order 3, order 1, order 2" + ", roll 0 0 2" * 13)
    assert view(state)["track"] == [PURPLE, RED, GREEN]


def test_stocking():
    """EX-3, TT-15, TT-10."""
    state = play(TINNERS.start(3), "order 1, order 2, order 3" + ", roll 1 4 3" * 11)
    assert (cubes(state, "camborne"), cubes(state, "lizard")) == ("3/7/3", "0/0/0")
    assert (view(state)["step"], sum(each["empty"] for each in view(state)["areas"])) == (
        "price",
        8,
    )


def test_prices():
    """EX-4, TT-17, TT-18, TT-19, TT-68."""
    state = play(stocked(), "roll 1 3 2, roll 0 0 2")
    assert (price(state, 0), price(state, 1)) == ((1, 7, 6), (1, 3, 2))
    play(end_round(state), "roll 3 4 2, roll 1 1 3")
    assert (price(state, 0), price(state, 1)) == ((0, 9, 7), (1, 6, 6))
    play(end_round(state), "roll 3 4 4, roll 0 0 2")
    assert (price(state, 0), price(state, 1)) == ((-1, 10, 7), (0, 2, 2))
    play(end_round(state), "roll 2 3 3, roll 1 0 3")
    assert (price(state, 0), price(state, 1)) == ((-2, 6, 5), (0, 4, 4))


@pytest.mark.parametrize(
    ("round_", "pieces", "stacks"),
    [
        (1, [2, 2, 0, 1], [1]),
        (2, [2, 2, 0, 1], [1, 2]),
        (3, [3, 2, 1, 1], [1, 2, 2]),
        (4, [3, 2, 2, 1], [1, 2, 2, 3]),
    ],
)
def test_the_display_is_laid_afresh(round_, pieces, stacks):
    """TT-20, TT-21, TT-22, TT-23."""
    shown = view(in_round(round_))
    assert (shown["display"], shown["stacks"]) == (
        dict(zip(["miner", "port", "train", "adit"], pieces, strict=True)),
        stacks,
    )


def test_a_round_and_what_carries_over():
    """TT-16, TT-65, TT-24, TT-45."""
    state = play(first_action(3), "miner fowey, pass, pass, pass")
    steps = []
    while (step := view(state)["step"]) != "act":
        steps.append(step)
        state.apply(state.legal_moves()[-1])
    assert steps == ["invest"] * 3 + ["prospect", "survey"] * 2 + ["price"] * 2
    assert (view(state)["track"], by_seat(state, "time")) == ([GREEN, PURPLE, RED], [0, 0, 0])
    assert (area(state, "fowey")["pieces"], by_seat(state, "money")) == (["miner"], [15] * 3)


def prospecting(state):
    all_pass(state)
    while view(state)["step"] == "invest":
        state.play("invest nothing")
    return state


@pytest.mark.parametrize("players", [3, 4])
def test_the_first_two_must_prospect_and_gain_no_claim(players):
    """TT-63, TT-87."""
    state = prospecting(first_action(players))
    assert (state.actor, len(moves(state)), refusal(state, "prospect fowey")) == (RED, 8, "TT-63")
    play(state, "prospect truro, roll 1 3 4")
    assert (state.actor, cubes(state, "truro"), area(state, "truro")["mine"]) == (
        GREEN,
        "1/3/4",
        None,
    )
    assert refusal(state, "prospect truro") == "TT-63"
    assert view(play(state, "prospect bodmin, roll 0 0 2"))["step"] == "price"


@pytest.mark.parametrize("left", [0, 1])
def test_prospecting_stops_when_no_area_is_empty(left):
    """TT-87."""
    state = first_action()
    for each in [each for each in view(state)["areas"] if each["empty"]][left:]:
        put(state, each["id"], "0/0/1")
    prospecting(state)
    if left:
        play(state, "prospect lizard, roll 1 1 2")
    assert view(state)["step"] == "price"


def test_a_roll_counts_the_developments_already_there():
    """TT-64, TT-12."""
    state = put(put(first_action(), "truro", pieces="port train miner"), "gwennap", pieces="train")
    play(state, "adit truro newquay")
    assert area(state, "truro")["empty"]
    assert area(state, "truro")["changes"] == [1, 1, -1 - 1 - 2 - 1]
    assert cubes(play(prospecting(state), "prospect truro, roll 2 0 4"), "truro") == "3/1/0"


def test_an_area_that_rolls_nothing_or_is_pumped_dry_is_empty_again():
    """TT-88."""
    state = play(
        prospecting(put(first_action(), "truro", pieces="train")), "prospect truro, roll 0 0 2"
    )
    assert "prospect truro" in moves(state)
    state = play(put(first_action(), "bodmin", "0/0/1"), "pumps 1, pump bodmin")
    assert area(state, "bodmin")["empty"]


def test_round_4_has_no_prospecting():
    """TT-89."""
    state = prospecting(in_round(4))
    assert (state.actor, refusal(state, "prospect truro")) == (insuto.OVER, "TT-66")


@pytest.mark.parametrize(
    ("roll", "tin", "copper"),
    [
        ("0 0 2", 4, 2),
        ("0 0 3", 4, 4),
        ("0 0 4", 5, 4),
        ("1 0 4", 5, 6),
        ("2 0 4", 6, 6),
        ("3 0 4", 6, 8),
        ("3 1 4", 7, 8),
        ("2 3 4", 7, 10),
    ],
)
def test_both_ends_of_every_band(roll, tin, copper):
    """TT-19."""
    state = play(stocked(), f"roll {roll}, roll {roll}")  # Round 1 adds 1: the totals are 3 to 10.
    assert (price(state, 0)[2], price(state, 1)[2]) == (tin, copper)


def test_a_mine_in_an_area_that_is_empty_again_gets_a_new_roll():
    """TT-88, TT-64."""
    state = play(put(first_action(3), "truro", "0/0/1"), "port truro")
    assert cubes(play(state, "auction truro, bid 1, drop, drop, roll 2 1 4"), "truro") == "2/1/3"


def test_the_four_displays_use_up_the_pieces_in_the_box():
    """TT-5. Pumps go back to the supply, so only round 4 needs all of them."""
    shown = [view(in_round(number)) for number in (1, 2, 3, 4)]
    laid = {piece: sum(each["display"][piece] for each in shown) for piece in shown[0]["display"]}
    assert laid == {"miner": 10, "port": 8, "train": 3, "adit": 4}
    assert max(sum(each["stacks"]) for each in shown) == 8


def test_the_time_track_has_ten_columns_and_pickaxes_mark_two_of_four_boxes():
    """TT-8."""
    state = play(first_action(), ", ".join(["pasties"] * 40))
    assert (by_seat(state, "time"), moves(state)) == ([10] * 4, ["pass"])
    order, prospectors = view(prospecting(state))["order"], []
    while view(state)["step"] == "prospect":
        prospectors.append(state.actor)
        play(state, f"{moves(state)[0]}, roll 0 0 2")
    assert (len(order), prospectors) == (4, order[:2])
