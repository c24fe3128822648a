"""Who sees which cards."""

import json
import random

import insuto
from insuto.games.viticulture.rules.components import CARDS, ORDER
from insuto.kernel.history import History, events_for
from insuto.lab.conformance.hidden_information import check_resample
from tests.games.viticulture.scenario import GAME, Scenario

KEEN = ("_visitor", "importer", "governor", "queen 2", "play queen", "innkeeper", "name 2")


def worlds(scenario, seat, count=40):
    return [scenario.state.resample(seat, random.Random(seed)) for seed in range(count)]


def names(world, seat):
    return [CARDS[card] for card in world.estates[seat].hand]


def test_others_see_a_hand_only_as_counts_by_colour():
    """VT-351, VT-352, VT-353."""
    scenario = Scenario(3, "winter").play("place draw_order middle bonus, draw s9, draw b8")
    assert scenario.hand() == "b8 s9"
    for seat in (None, 1, 2):
        player = scenario.state.view(seat)["players"][0]
        assert player["hand"] is None
        assert player["cards"] == {"vine": 0, "summer": 0, "order": 2, "winter": 0}
        told = json.dumps(
            [scenario.state.view(seat), [event.view(seat) for event in scenario.events]]
        )
        assert '"s9"' not in told
        assert len({tuple(names(world, 0)) for world in worlds(scenario, seat)}) > 20


def test_a_record_in_mid_game_hides_the_draws_of_others():
    """VT-351."""
    history = History(GAME.start(players=2))
    for text in ("first 1", "parent nicole", "draw pinot", "draw judge"):
        history.play(text)
    assert [history.text_for(entry, 1) for entry in history.entries[2:]] == ["draw ?"] * 2
    assert history.text_for(history.entries[3], 0) == "draw judge"
    assert "judge" not in json.dumps(events_for(history.entries, None))


def test_the_whole_discard_pile_may_be_read():
    """VT-354."""
    discards = Scenario().discard("r5 w5").view["decks"][ORDER]["discards"]
    assert [card["id"] for card in discards] == ["r5", "w5"]


def test_cards_handed_over_are_known_to_giver_and_receiver_only():
    """VT-355."""
    scenario = Scenario(3, "winter").give(hand="queen")
    scenario.play("place lira, pass, place draw_order middle bonus, draw s9, draw b8")
    scenario.visit("queen", "choose queen 2, give s9, give b8")
    assert all(names(world, 0) == ["b8", "s9"] for world in worlds(scenario, 2))
    assert len({tuple(names(world, 0)) for world in worlds(scenario, 1)}) > 20
    assert '"s9"' not in json.dumps([event.view(1) for event in scenario.events])


def test_a_card_taken_openly_stays_known():
    """VT-355."""
    scenario = Scenario(2, "winter").give(hand="innkeeper").discard("s9 pinot")
    scenario.visit("innkeeper", "take s9, take pinot")
    assert all(names(world, 0) == ["pinot", "s9"] for world in worlds(scenario, 1))


def test_a_card_drawn_from_reshuffled_discards_is_one_of_them():
    scenario = Scenario(2, "winter").discard("r5 w5").exhaust(ORDER).play("place draw_order left")
    assert {tuple(names(world, 0)) for world in worlds(scenario, 1)} == {("r5",), ("w5",)}


def test_a_player_is_asked_whether_or_not_their_secret_cards_allow_it():
    """VT-356."""
    sights = []
    for vine in ("malvasia", "merlot"):
        scenario = Scenario().give(hand="volunteer_crew")
        scenario.play(f"place lira, place draw_vine left, draw {vine}")
        scenario.visit("volunteer_crew", "choose volunteer_crew done")
        assert (scenario.actor, scenario.state.plainly_forced()) == (1, False)
        sights.append(scenario.state.view(0))
    assert scenario.moves == ["choose volunteer_crew done"]
    assert sights[0] == sights[1]


def test_a_resample_lets_an_opponent_finish_what_they_began():
    scenario = Scenario(2, "winter").give(wines="b4").play("place draw_order left, draw b4, pass")
    scenario.play("place fill_order left")
    assert all(names(world, 0) == ["b4"] for world in worlds(scenario, 1, count=8))


def test_resamples_fit_however_often_cards_change_hands(size):
    """Play is steered to visitors, so that decks are reshuffled and cards are handed on."""
    handed = 0
    for seed in range(size(2, 30)):
        rng = random.Random(seed)
        state = GAME.start(players=6)
        while state.actor != insuto.OVER:
            moves = state.legal_moves()
            keen = [m for m in moves if any(word in state.text(m) for word in KEEN)]
            move = rng.choice(keen or moves)
            state.apply(move)
            if state.text(move).startswith(("give", "pledge")):
                handed += 1
                check_resample(state, rng)
    assert handed > 5


def test_resamples_fit_after_the_vines_have_gone_round_many_times(size):
    """Vines have copies, so a card that is seen may have come from any of the reshuffles."""
    reshuffles = 0
    for seed in range(size(4, 60)):
        rng = random.Random(seed)
        state = GAME.start(players=6)
        while state.actor != insuto.OVER:
            moves = state.legal_moves()
            keen = [m for m in moves if state.text(m).startswith(("place draw_vine", "pass"))]
            events = state.narrate(rng.choice(keen if keen and rng.random() < 0.7 else moves))
            reshuffles += sum(e.key == "reshuffle" and e.values["deck"] == "vine" for e in events)
        check_resample(state, rng)
    assert reshuffles > 30
