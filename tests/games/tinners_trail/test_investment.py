import random

import pytest

import insuto
from insuto.games.tinners_trail.rules.position import box_at
from insuto.lab.arena import Match, run
from tests.games.tinners_trail.positions import (
    GREEN,
    PURPLE,
    RED,
    TINNERS,
    YELLOW,
    all_pass,
    by_seat,
    end_round,
    first_action,
    in_round,
    investing,
    put,
    set_players,
)
from tests.support.rules import moves, play, refusal


def test_one_investment():
    """EX-13, TT-58."""
    state = play(investing(1, [50, 0, 0]), "invest 30")
    assert (state.scores()[RED], by_seat(state, "money")[RED]) == (36, 20)


@pytest.mark.parametrize(("round_", "points"), [(1, 6), (2, 5), (3, 4), (4, 3)])
def test_five_pounds_buy_less_each_round(round_, points):
    """TT-58."""
    state = investing(round_, [50, 0, 0])
    assert refusal(state, "invest 25") == "TT-59"
    assert play(state, "invest 5").scores()[RED] == points


def test_an_investment_phase():
    """EX-14, TT-59, TT-60, TT-61."""
    state = play(investing(2, [45, 33, 41]), "invest 30, invest 30")  # Green, Red and Yellow.
    assert refusal(state, "invest 30") == "TT-61"
    play(state, "invest 20, invest 10, invest nothing, invest 20, invest nothing")
    assert state.actor == 2
    state.play("invest nothing")
    assert (state.scores(), by_seat(state, "money")) == ([40, 30, 40], [5, 3, 1])


def test_investing_follows_the_order_of_passing():
    """TT-59."""
    assert play(first_action(3), "pasties, pass, pass, pass").actor == GREEN


def test_without_a_cube_or_money_the_pass_is_forced():
    """TT-62, TT-85."""
    state = set_players(investing(2, [50, 4, 5]), investments=[(0,) * 12, (), ()])
    assert (refusal(state, "invest 5"), state.plainly_forced()) == ("TT-62", True)
    assert moves(play(state, "invest nothing")) == ["invest nothing"]
    assert by_seat(play(state, "invest nothing, invest 5"), "money")[PURPLE] == 0


def test_the_last_investor_may_keep_buying():
    """TT-86."""
    state = play(
        investing(1, [0, 0, 30]), "invest nothing, invest nothing, invest 10, invest 10, invest 5"
    )
    assert (state.actor, state.scores()[PURPLE]) == (PURPLE, 30)


def test_cubes_of_every_round_score_and_money_does_not():
    """TT-1, TT-66, TT-85."""
    state = play(investing(1, [15, 90, 0]), "invest 10")
    for _ in range(3):
        play(end_round(state), "roll 1 3 3, roll 1 3 3")
    end_round(play(all_pass(state), "invest 5"))
    assert (state.scores(), state.places()) == ([15, 0, 0], [1, 2, 3])


def test_a_tie_goes_to_money_before_ore():
    """EX-15, TT-67."""
    state = put(investing(4, [4, 2, 0]), "fowey", "3/4/0", GREEN)
    boxes = (box_at(6, 0), box_at(5, 0), box_at(1, 1))  # £50 and £40 in round 1, £10 in round 2.
    end_round(set_players(state, investments=[boxes, boxes, ()]))
    assert (state.scores(), state.places()) == ([118, 118, 0], [1, 2, 3])


def test_then_to_ore_in_ones_mines_and_then_to_round_4s_order_of_passing():
    """TT-67, TT-90."""
    state = play(put(in_round(4), "fowey", "0/1/9", YELLOW), "miner fowey, pass, pass, pass, pass")
    assert end_round(state).places() == [4, 2, 3, 1]


def test_the_log_accounts_for_every_pound(size):
    """TT-9."""
    for seed in range(size(6, 60)):
        state, rng = TINNERS.start(3 + seed % 2), random.Random(seed)
        bot, money = insuto.bot(["random", "easy"][seed % 3 > 0], seed), by_seat(state, "money")
        while state.actor != insuto.OVER:
            move = rng.choice(state.legal_moves()) if state.actor < 0 else bot.choose(state)
            for values in (
                event.values for event in state.narrate(move) if "money" in event.values
            ):
                money[values["seat"]] += values["money"]
            assert money == [player.money for player in state.seats]


def test_three_normal_bots_win_with_a_mean_of_140(size):
    match = Match("tinners-trail", ["normal"] * 3, {}, seed=1, shared_luck=False)
    winners = [max(match.play(number).scores) for number in range(size(60, 400))]
    assert sum(winners) / len(winners) >= 140


@pytest.mark.parametrize(
    ("rivals", "least"), [(["random"] * 2, 0.9), (["random"] * 3, 0.9), (["easy"] * 3, 0.35)]
)
def test_normal_beats_the_levels_below(rivals, least, size):
    match = Match("tinners-trail", ["normal", *rivals], {}, seed=1)
    assert run(match, size(40, 300), workers=1)["results"][0]["win_rate"] >= least
