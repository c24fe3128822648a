import pytest

import insuto
from tests.games.tokaido.positions import (
    TOKAIDO,
    A,
    B,
    C,
    D,
    E,
    at_first_inn,
    coins_and_points,
    draw,
    odds,
)
from tests.support.rules import moves, play, refusal


def dealt():
    return draw(TOKAIDO.start(2), "traveller", "kinko satsuki umegae zenemon")


def test_each_player_keeps_one_of_two_tiles():
    """TK-11."""
    state = dealt()
    assert (state.actor, moves(state)) == (A, ["keep kinko", "keep satsuki"])
    assert refusal(state, "keep umegae") == "TK-11"


def test_kept_tiles_and_their_coins_are_shown_together():
    """TK-11, TK-13."""
    state = play(dealt(), "keep kinko")
    assert state.view(A)["players"][A]["traveller"] == "kinko"
    for seat in (B, None):
        assert "kinko" not in str(state.view(seat))
        assert state.view(seat)["players"][A]["coins"] == 0
    state.play("keep umegae")
    shown = [(each["traveller"], each["coins"]) for each in state.view(None)["players"]]
    assert shown == [("kinko", 7), ("umegae", 5)]
    assert "satsuki" not in str(state.snapshot())


def test_free_choice_goes_in_a_random_order_and_takes_no_tile_twice():
    """TK-12."""
    state = TOKAIDO.start(3, traveller_choice="free")
    assert odds(state) == {"1": 1 / 3, "2": 1 / 3, "3": 1 / 3}
    play(state, "picker 3, keep kinko")
    assert odds(state) == {"1": 0.5, "2": 0.5}
    state.play("picker 1")
    assert len(moves(state)) == 9
    assert refusal(state, "keep kinko") == "TK-12"


def test_the_queue_is_drawn_after_the_tiles_and_its_back_moves_first():
    """TK-14."""
    state = play(dealt(), "keep kinko, keep umegae")
    assert moves(state) == ["queue 1", "queue 2", "queue neutral"]  # TK-70
    assert play(state, "queue 2, queue 1, queue neutral").actor == B


def test_starting_coins_by_order_of_departure():
    """TK-15, example 4."""
    state = TOKAIDO.start(5, traveller_choice="free", preparations=True)
    for seat, tile in enumerate(["yoshiyasu", "hiroshige", "umegae", "kinko", "satsuki"], start=1):
        play(state, f"picker {seat}, keep {tile}")
    draw(state, "queue", "5 4 3 2 1")
    assert [coins_and_points(state, seat)[0] for seat in (E, D, C, B, A)] == [1, 6, 5, 4, 11]


@pytest.mark.parametrize(
    ("players", "coins"), [(3, [7, 8, 9]), (4, [6, 7, 8, 9]), (5, [6, 6, 7, 8, 9])]
)
def test_preparations_adjust_the_initiation_coins(players, coins):
    """TK-15, TK-84, E-25."""
    state = at_first_inn(players, preparations=True)
    assert [coins_and_points(state, seat)[0] for seat in range(players)] == coins


def test_two_players_ignore_the_neutral_pawns_figure():
    """TK-83."""
    state = play(
        TOKAIDO.start(2, initiation=True, preparations=True), "queue 2, queue neutral, queue 1"
    )
    assert [pawn.coins for pawn in state.pawns] == [9, 7, 0]


def test_the_initiation_journey_has_no_tiles_and_seven_coins():
    """TK-80."""
    players = at_first_inn(4).view(None)["players"]
    assert [(each["traveller"], each["coins"]) for each in players] == [(None, 7)] * 4


def test_the_japanese_text_preset_is_the_sheets_five_differences():
    assert TOKAIDO.start(4, preset="japanese-text").setup.changed_options() == {
        "inn_departure": "arrival_order",
        "preparations": True,
        "gourmet_counts": "paid",
        "souvenir_scoring": "at_end",
        "encounters_kept": "in_hand",
    }


@pytest.mark.parametrize("players", [1, 6])
def test_two_to_five_play(players):
    with pytest.raises(insuto.Problem, match="2, 3, 4, 5"):
        TOKAIDO.start(players)


def test_all_four_variants_combine_for_two_players():
    """TK-84, with the figures of TK-80, TK-81, TK-82 and TK-83."""
    state = at_first_inn(2, return_trip=True, gastronomy=True, preparations=True)
    assert (coins_and_points(state, A), coins_and_points(state, B)) == ((7, 0), (8, 0))
    draw(play(state, "go 41"), "meal", "dango soba fugu")
    assert moves(state) == ["eat dango", "eat soba", "eat fugu", "eat nothing"]
