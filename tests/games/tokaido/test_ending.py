import random

import pytest

import insuto
from tests.games.tokaido.positions import (
    TOKAIDO,
    A,
    B,
    C,
    at_first_inn,
    coins_and_points,
    draw,
    finish,
    give,
    near_the_end,
    pawns_at,
    player,
)
from tests.support.rules import play, refusal


def achievements(state):
    return [each["achievements"] for each in state.view(None)["players"]]


def test_the_game_ends_after_the_last_arrival_has_eaten():
    """TK-63, TK-47."""
    state = draw(play(pawns_at(51, 52, 53), "go 54"), "meal", "dango dango soba fugu")
    play(state, "eat nothing, go 54, eat nothing, go 54")
    assert state.actor == C
    assert play(state, "eat soba").actor == insuto.OVER
    assert refusal(state, "go 54") == "TK-63"


@pytest.mark.parametrize(
    ("donations", "points"),
    [
        ([6, 6, 3, 1, 0], [10, 10, 7, 4, 0]),
        ([5, 4, 3, 2, 1], [10, 7, 4, 2, 2]),
        ([3, 2, 2, 1], [10, 7, 7, 4]),
    ],
)
def test_the_temple_ranking(donations, points):
    """TK-64, TK-65, E-24, example 9."""
    state = near_the_end(len(donations))
    for seat, donated in enumerate(donations):
        give(state, seat, donated=donated)
    assert state.scores() == donations
    assert finish(state).scores() == [a + b for a, b in zip(donations, points, strict=True)]


def test_a_shrine_maidens_coin_makes_a_donor():
    """TK-64, E-17."""
    assert (
        player(finish(play(at_first_inn(), "go 3, encounter shrine_maiden")), A)["sources"][
            "temple"
        ]
        == 10
    )


@pytest.mark.parametrize(("counts", "winner"), [("printed", A), ("paid", B)])
def test_gourmet_goes_by_printed_prices_or_by_coins_paid(counts, winner):
    """TK-62a, example 11."""
    state = give(give(at_first_inn(gourmet_counts=counts), A, "kinko"), B, coins=8)
    courses = [("fugu", "unagi"), ("udon", "sushi"), ("soba", "tofu"), ("dango", "dango")]
    for inn, dishes in zip((14, 27, 41, 54), courses, strict=True):
        for _ in range(3):
            seat = state.actor
            if play(state, f"go {inn}").actor == insuto.CHANCE:
                spare = "misoshiru nigirimeshi" if inn < 54 else "yakitori yakitori"
                draw(state, "meal", f"{' '.join(dishes)} {spare}")
            state.play("eat nothing" if seat == C else f"eat {dishes[seat]}")
    assert (coins_and_points(state, A)[0], coins_and_points(state, B)[0]) == (7 - 5, 0)
    assert achievements(state) == [["gourmet"] if seat == winner else [] for seat in (A, B, C)]


def test_the_most_cards_win_and_ties_win_in_full():
    """TK-60, TK-62, TK-62b, TK-62c, TK-62d."""
    state = near_the_end(3)
    give(state, A, souvenirs="koma hashi", springs=(2, 2), encounters="noble")
    give(state, B, souvenirs="sumie", springs=(3,), encounters="noble")
    finish(state)
    assert achievements(state) == [["collector", "bather", "chatterbox"], ["chatterbox"], []]
    assert [player(state, seat)["sources"]["achievements"] for seat in (A, B)] == [9, 3]


def test_free_souvenirs_count_for_collector():
    """TK-62b, E-18."""
    state = give(give(at_first_inn(), A, "sasayakko"), B, souvenirs="ocha")
    draw(play(state, "go 1"), "souvenir", "gofu hashi koma").play("buy gofu hashi")
    finish(play(state, "go 3, encounter artisan, souvenir sake"))
    assert ["collector" in won for won in achievements(state)] == [True, True, False]


def test_chuubeis_inn_cards_count_for_chatterbox():
    """TK-62d, E-18."""
    state = play(give(pawns_at(38, 39, 40), A, "chuubei"), "go 41, encounter noble")
    assert achievements(finish(state)) == [["chatterbox"], [], []]


def test_an_achievement_that_nobody_has_a_card_for_is_not_given():
    """TK-62, E-19."""
    state = finish(give(near_the_end(3, gourmet_counts="paid"), A, meals="dango"))
    assert achievements(state) == [[], [], []]


def test_mitsukuni_scores_four_for_one_shared_achievement():
    """TK-55, TK-66, E-20."""
    state = give(near_the_end(3), A, "mitsukuni", encounters="noble")
    finish(give(state, B, encounters="noble", paddy=1))
    assert (state.scores(), state.places()) == ([4, 4, 0], [1, 1, 3])


def test_points_win_and_coins_score_nothing():
    """TK-1, TK-3."""
    state = finish(give(give(near_the_end(3), A, coins=40), B, paddy=1))
    assert (state.scores(), state.places()) == ([0, 1, 0], [2, 1, 2])


@pytest.mark.parametrize(
    ("won", "paddy", "places"), [((0, 1, 2), 2, [1, 2, 3]), ((0, 1), 3, [1, 1, 3])]
)
def test_a_tie_goes_to_more_achievements(won, paddy, places):
    """TK-66, example 15."""
    state = give(near_the_end(3), A, achievements=won, donated=57, paddy=paddy, mountain=1)
    give(state, B, souvenirs="koma", encounters="noble", donated=57, sea=3)
    assert (finish(state).scores()[:2], state.places()) == ([80, 80], places)


@pytest.mark.parametrize("preset", [None, "japanese-text"])
def test_the_log_accounts_for_every_coin_and_point(preset, size):
    """TK-29."""
    for seed in range(size(12, 200)):
        rng, players = random.Random(seed), 2 + seed % 4
        state, bot = TOKAIDO.start(players, preset=preset), insuto.bot("easy", seed)
        logged = [[0, 0] for _ in range(players)]
        while state.actor != insuto.OVER:
            move = rng.choice(state.legal_moves()) if state.actor < 0 else bot.choose(state)
            for values in (event.values for event in state.narrate(move) if "seat" in event.values):
                logged[values["seat"]][0] += values.get("coins", 0)
                logged[values["seat"]][1] += values.get("points", 0)
            assert logged == [
                [state.pawns[s].coins, points] for s, points in enumerate(state.scores())
            ]
