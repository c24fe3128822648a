"""What a resample keeps and forgets, by the sheet's table of hidden information."""

import random
from collections import Counter

import insuto
from insuto.games.tokaido.rules import components as c
from insuto.games.tokaido.rules.travellers import BASE_TRAVELLERS
from insuto.lab.conformance.hidden_information import check_resample
from tests.games.tokaido.positions import (
    TOKAIDO,
    A,
    B,
    C,
    at_first_inn,
    draw,
    give,
    odds,
    pawns_at,
    player,
)
from tests.support.rules import moves, play


def resamples(state, seat, count=60):
    return [state.resample(seat, random.Random(seed)) for seed in range(count)]


def meals_under(resample):
    return tuple(tuple(c.MEALS[meal] for meal in batch) for batch in resample.meals.pile.under)


def after_an_inn():
    """A saw the whole menu. Satsuki, at C, took her free meal and saw none of it."""
    state = draw(play(give(at_first_inn(), C, "satsuki"), "go 14"), "meal", "dango soba fugu udon")
    return play(state, "eat dango, go 14, eat soba, go 14, meal unagi, accept")


def test_a_rivals_tiles_are_any_but_ones_own():
    """TK-11."""
    state = play(draw(TOKAIDO.start(2), "traveller", "kinko satsuki umegae zenemon"), "keep kinko")
    kept = {player(resample, A)["traveller"] for resample in resamples(state, B, 200)}
    assert kept == {traveller.id for traveller in BASE_TRAVELLERS} - {"umegae", "zenemon"}


def test_those_who_saw_the_leftovers_know_that_they_are_under_the_pile():
    """TK-45."""
    assert {meals_under(resample) for resample in resamples(after_an_inn(), A)} == {
        (("fugu", "udon"),)
    }


def test_one_who_did_not_see_the_leftovers_does_not():
    """TK-54a."""
    guesses = {meals_under(resample) for resample in resamples(after_an_inn(), C)}
    assert len(guesses) > 20
    assert not any("unagi" in batch for (batch,) in guesses)


def test_an_earlier_arrival_knows_what_remains_of_the_menu():
    """TK-42."""
    state = draw(play(at_first_inn(), "go 14"), "meal", "dango soba fugu udon")
    play(state, "eat dango, go 14")
    assert {tuple(moves(resample)) for resample in resamples(state, A)} == {tuple(moves(state))}
    assert len({tuple(moves(resample)) for resample in resamples(state, C)}) > 20


def test_the_neutral_discard_is_any_one_of_the_cards_that_were_seen():
    """TK-74."""
    state = draw(play(pawns_at(9, 13, 10, players=2), "go 14"), "meal", "dango soba fugu udon")
    play(state, "eat dango, neutral 14, discard fugu, go 14")
    assert {meals_under(resample)[0] for resample in resamples(state, A)} == {
        ("soba",),
        ("fugu",),
        ("udon",),
    }
    state.play("eat soba")
    assert {meals_under(resample)[0] for resample in resamples(state, A)} == {("fugu",), ("udon",)}


def test_only_yoshiyasu_knows_the_card_that_he_put_back():
    """TK-53."""
    state = give(at_first_inn(), A, "yoshiyasu")
    play(state, "go 3, encounter guide_paddy, encounter samurai, meet samurai, go 10")
    assert not any("guide_paddy" in odds(resample) for resample in resamples(state, A))
    assert sum("guide_paddy" in odds(resample) for resample in resamples(state, B)) > 45


def test_everyone_knows_the_souvenirs_that_went_under():
    """TK-34."""
    state = play(
        draw(play(at_first_inn(), "go 1"), "souvenir", "gofu hashi koma"), "buy koma, go 8"
    )
    assert all(odds(resample) == odds(state) for resample in resamples(state, None))


def test_an_unseen_menu_follows_the_odds_of_the_deck():
    """TK-5."""
    state = draw(play(at_first_inn(), "go 14"), "meal", "fugu udon unagi donburi")
    prices = Counter(
        m["price"] for resample in resamples(state, B, 1000) for m in resample.view(A)["menu"]
    )
    for price, cards in ((1, 9), (2, 10), (3, 6)):
        assert abs(prices[price] / 4000 - cards / 25) < 0.03


def test_knowledge_survives_when_the_meal_pile_goes_round(size):
    """TK-45, TK-54a. Only five players with Satsuki draw more than the 25 meals."""
    for seed in range(size(3, 20)):
        rng = random.Random(seed)
        state = TOKAIDO.start(5, traveller_choice="free")
        play(state, f"picker {rng.randint(1, 5)}, keep satsuki")
        drawn = 0
        while state.actor != insuto.OVER:
            move = rng.choice(state.legal_moves())
            drawn += state.text(move).startswith("meal ")
            state.apply(move)
            if drawn > 24:
                check_resample(state, rng)
        assert drawn == 28
