"""The lesson's figures, the questions' answers and the hints' facts, from the rule sheet."""

import pytest

from insuto.teach import lesson_runner
from insuto.teach.hints import advise, explain
from insuto.teach.lesson_file import lesson
from insuto.teach.move_values import weigh
from tests.games.tinners_trail.positions import (
    GREEN,
    RED,
    TINNERS,
    area,
    by_seat,
    cubes,
    first_action,
    in_round,
    investing,
    put,
    set_players,
    view,
)
from tests.support.hints import by_key
from tests.support.rules import play
from tests.support.teaching import answers, decisions, played, texts

pytestmark = pytest.mark.slow


def facts(state, move):
    told = explain(state, state.read(move))
    return {each["key"]: each["values"] for each in (*told["reasons"], *told["context"])}


def worth(state):
    return {state.text(move): -value.behind for move, value in weigh(state).items()}


def rough_worth(state):
    """The coach's own figures, which value the moves off the master's shortlist."""
    moves = state.legal_moves()
    return dict(zip(map(state.text, moves), TINNERS.coach().worth(state, moves), strict=True))


def after(step):
    return lesson_runner.at_end(lesson(TINNERS, "basics").step(step)).state


@pytest.mark.parametrize("preset", [None, "japanese-text"])
def test_the_questions_answers(preset):
    assert answers(TINNERS.id, preset) == {
        "tie": 2,  # TT-26
        "outbid": 1,  # TT-35
        "cost": 7 - 3 * 2,  # TT-40
        "credit": False,  # TT-79
        "seepage": 1 + 1,  # TT-41
        "rival": True,  # TT-43
        "last": "invest",  # TT-56
        "adit": 3 + 1,  # TT-64
        "train": 4 - 1,  # TT-48
    }


@pytest.mark.parametrize(
    ("step", "money", "fowey", "capacity"),
    [
        ("map", 15, "2/7/2", 2),
        ("bid", 11, "2/7/2", 2),
        ("dig", 7, "2/5/3", 2),
        ("miner", 7, "2/5/3", 3),
        ("port", 7, "2/5/2", 4),
        ("pumps", 7, "2/5/1", 4),
        ("harvest", 3, "2/1/2", 4),
        ("pasties", 4, "2/1/2", 4),
        ("sale", 52, "2/1/2", 4),
        ("keep", 22, "2/1/2", 4),
        ("adit", 22, "3/2/1", 4),
        ("train", 22, "3/2/0", 5),
    ],
)
def test_the_figures_that_the_lesson_quotes_are_on_its_board(step, money, fowey, capacity):
    state = after(step)
    assert (by_seat(state, "money")[RED], cubes(state, "fowey")) == (money, fowey)
    assert area(state, "fowey")["capacity"] == capacity


def test_the_lesson_shows_a_tie_a_nudged_price_and_ends_on_a_fresh_game():
    assert view(after("tie"))["track"] == [0, 2, 1]  # TT-26
    assert view(after("third"))["prices"][1]["roll"]["for_last_price"] == -1  # TT-18
    assert (by_seat(after("play"), "money"), view(after("play"))["round"]) == ([15] * 3, 1)


def test_a_digs_hint_gives_its_cost_its_worth_and_the_water():
    """EX-6, EX-7."""
    state = put(first_action(), "camborne", "3/7/2", RED, "miner port")
    told = facts(state, "dig camborne 1 3")
    assert told["dig"]["place"] == {"en": "Camborne", "ja": "カンボーン"}
    assert told["dig-profit"] == {"cost": 8, "worth": 30, "gap": 22}
    assert told["dear"] == {"ore": "copper", "price": 8}
    assert told["seepage"] == {"left": 6, "water": 3}
    assert facts(put(state, "camborne", "1/0/9"), "dig camborne 1 0")["dig-loss"]["gap"] == 3


def test_a_trains_hint_names_the_rival_that_it_helps():
    """EX-9, TT-82."""
    state = put(put(in_round(3), "wendron", "3/0/3", RED), "breage", "2/1/2", GREEN)
    told = facts(state, "train wendron")
    assert (told["drains"]["was"], told["drains"]["now"], told["capacity"]["capacity"]) == (3, 1, 3)
    assert (told["helps-rival"]["seat"], told["helps-rival"]["place"]["en"]) == (GREEN, "Breage")


def test_an_auctions_hint_gives_the_odds_and_who_can_bid():
    """TT-7, TT-30."""
    told = facts(set_players(first_action(3), time=[0, 9, 0], money=[15, 40, 6]), "auction truro")
    assert told["unknown-site"] == {"ore": 3.5, "water": 3}
    assert told["rivals-money"] == {"most": 6, "money": 15}


def test_a_rich_mine_has_a_higher_ceiling_than_a_flooded_one():
    """TT-31, TT-40: under 9 water, one tin costs more to dig than it sells for."""
    rich, flooded = (
        facts(put(first_action(3), "fowey", contents), "auction fowey")["top-bid"]["bid"]
        for contents in ("2/7/2", "1/0/9")
    )
    assert flooded == 1 and 3 <= rich <= 15


def test_a_ceiling_rises_with_the_ore_and_no_hint_assumes_a_price_above_it():
    """TT-31, TT-40: each site has more ore than the last, and no more water."""
    sites = ("1/0/9", "1/1/4", "2/2/3", "2/3/2", "2/5/2", "3/7/1")
    told = [facts(put(first_action(3), "fowey", each), "auction fowey") for each in sites]
    ceilings = [each["top-bid"]["bid"] for each in told]
    assert ceilings == sorted(ceilings) and ceilings[-2] > 5
    for each, top in zip(told, ceilings, strict=True):
        assert (each.get("clears") or each["clears-loss"])["price"] <= top


def test_a_ceiling_stays_put_while_the_bids_rise_and_a_rival_drops_out():
    """TT-31, TT-73."""
    state = put(first_action(3), "fowey", "2/5/2")
    top = facts(state, "auction fowey")["top-bid"]
    for moves in ("auction fowey", "bid 1, bid 2, drop", "bid 3, bid 4"):
        state = play(state, moves)
        assert by_key(advise(state)[0]["context"])["top-bid"] == top


def test_a_low_ceiling_for_a_rich_site_says_that_digging_needs_the_money():
    """TT-79."""
    state = set_players(put(first_action(3), "fowey", "2/5/2"), money=[4, 15, 15])
    assert "ceiling-for-digging" in facts(play(state, "auction fowey"), "bid 1")


def test_an_investments_hint_compares_the_next_round():
    """EX-13, TT-58."""
    told = facts(investing(1, [50, 0, 0]), "invest 30")
    assert (told["invest"], told["left-for-later"]) == ({"cost": 30, "points": 36}, {"money": 20})
    assert told["rates"] == {"cost": 50, "now": 60, "then": 50}


def test_every_legal_move_has_worded_reasons(size):
    known, told = texts(TINNERS), set()
    for state in list(decisions(played(TINNERS, 0)))[:: size(9, 1)]:
        for move in state.legal_moves():
            name, *reasons = TINNERS.coach().reasons(state, move)
            assert reasons
            for each in (name, *reasons):
                assert known[f"reason-{each.key}"] <= set(each.values)
                told.add(each.key)
    assert len(told) > 25


def test_the_last_hint_is_to_spend_everything_in_any_order():
    """TT-66."""
    state = investing(4, [45, 0, 0])
    points = worth(state)
    assert advise(state)[0]["move"] == "invest 40"
    assert points["invest 5"] == pytest.approx(points["invest 40"], abs=0.2)
    # The £45 buy 27 points, and the master counts the win that they bring as some more.
    assert 22 < points["invest 40"] - points["invest nothing"] < 2 * 27


def test_no_last_round_hint_gives_up_pumps_that_would_earn_money():
    """TT-51, TT-66: a pump costs nothing to use, and no later round is left to save ore for."""
    paying = 0
    for state in decisions(played(TINNERS, 0)):
        if (view(state)["step"], view(state)["round"]) == ("pump", 4):
            sales = {
                state.text(move): each.amount
                for move in state.legal_moves()
                for each in TINNERS.coach().measures(state, move)
                if each.key == "sale"
            }
            if max(sales.values()) >= sales["pump nothing"] + 3:
                paying += 1
                assert advise(state)[0]["move"] != "pump nothing"
    assert paying


def test_a_useless_miner_costs_about_the_pasties_that_its_time_would_sell():
    """TT-53."""
    points = rough_worth(first_action())
    assert 0.5 < points["pasties"] - points["miner truro"] < 3


def test_jumping_costs_little_unless_no_rival_could_have_bid_that_much():
    """TT-73."""

    def cost_of_jumping(rivals_money):
        state = put(set_players(first_action(3), money=[15, rivals_money, 0]), "fowey", "2/7/2")
        points = rough_worth(play(state, "auction fowey"))
        return points["bid 1"] - points["bid 4"]

    assert 0 < cost_of_jumping(15) < 0.5
    assert cost_of_jumping(1) > 3  # £3 buys 3.6 points (TT-58).


def test_a_lead_that_no_money_can_catch_is_a_near_certain_win():
    """TT-66."""
    state = play(investing(4, [50, 10, 10]), "invest 50")
    assert TINNERS.coach().chances(state)[RED] > 0.99
    assert TINNERS.coach().chances(TINNERS.start(4)) == [0.25] * 4


@pytest.mark.full
def test_the_favourite_wins_about_as_often_as_the_chances_say():
    said, won = 0.0, 0
    for seed in range(100):
        history = played(TINNERS, seed)
        states = list(decisions(history))
        chances = TINNERS.coach().chances(states[len(states) // 2])
        said += max(chances)
        won += history.state.places()[chances.index(max(chances))] == 1
    assert won == pytest.approx(said, rel=0.15)
