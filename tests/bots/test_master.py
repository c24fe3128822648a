"""The master: its weight files, what it may see, its search and its strength."""

import json
import math
import random

import pytest

import insuto
from insuto.bots import master_model
from insuto.bots.learned_values import Candidates, LearnedValues
from insuto.bots.tree_search import MasterModel, Reliability, TreeSearch
from insuto.kernel.interfaces.encoder import Encoder, Inputs
from insuto.kernel.rng import Rng
from insuto.lab.arena import Match, run
from tests.support.toy_game import Toy

GAMES = ["tokaido", "tinners-trail", "viticulture", "age-of-steam"]
MAX_BYTES = 2_000_000


def every_table():
    for game in map(insuto.game, GAMES):
        data = game.data_option
        variants = [{data.name: name} for name in data.built_in] if data else [{}]
        if game.id == "tokaido":
            variants += [{"crossroads": True}, {"preset": "japanese-text", "return_trip": True}]
        for options in variants:
            for players in game.counts_for(game.settle(options)):
                name = "-".join(map(str, [game.id, players, *options.values()]))
                yield pytest.param(game.setup(players, options), id=name)


def decisions(model, setup, seed):
    """Each decision of a game that the master's values play, with its candidates."""
    state, chance = setup.start(), Rng(random.Random(seed))
    while state.actor != insuto.OVER:
        if state.actor == insuto.CHANCE:
            state.apply(state.random_move(chance))
            continue
        found = model.learned.candidates(state, state.legal_moves(), True)
        yield state, found
        state.apply(found.moves[found.best()])


def seat_inputs(model, state, seat):
    model.learned.encoder.write_seat(state, seat, inputs := Inputs(True))
    return inputs


def may_take_unseen_cards(state):
    """VT-211, VT-237: these visitors are rated by the cards that the bot's resample dealt."""
    if state.setup.game.id != "viticulture":
        return False
    hand = state.view(state.actor)["players"][state.actor]["hand"]
    return any(card["id"] in ("queen", "caravan") for card in hand)


@pytest.mark.parametrize("setup", list(every_table()))
def test_the_weights_fit_the_inputs_and_no_input_is_a_secret(setup, size):
    model, rng, valued = master_model.model_of(setup), random.Random(0), 0
    for seed in range(size(1, 5)):
        for state, found in decisions(model, setup, seed):
            if len(found.moves) > 1 and (
                known := model.learned.move_networks.get(found.choices.kind)
            ):
                valued += 1
                for inputs in found.move_inputs:
                    assert found.seat_inputs.sizes + inputs.sizes == known.network.sizes
            if rng.random() < 0.2:
                world = state.resample(state.actor, rng)
                again = model.learned.candidates(world, world.legal_moves())
                if not may_take_unseen_cards(state):
                    assert (again.moves, again.values) == (found.moves, found.values)
                seat = rng.randrange(setup.players)
                inputs = seat_inputs(model, state, seat)
                assert inputs.values == seat_inputs(model, state.resample(seat, rng), seat).values
                assert inputs.sizes == model.learned.forecaster.sizes
    assert valued > 20


@pytest.mark.parametrize("game_id", GAMES)
def test_a_games_weights_are_small_enough_for_a_phone(game_id):
    files = list(insuto.game(game_id).master_file.parents[1].rglob("master*.json"))
    assert files
    assert sum(path.stat().st_size for path in files) <= MAX_BYTES


@pytest.mark.parametrize(
    ("players", "crossroads", "file"),
    [
        (4, False, "bot/master.json"),
        (5, False, "bot/master-5.json"),
        (5, True, "variants/crossroads/bot/master.json"),
    ],
)
def test_a_player_count_uses_its_own_weights_if_it_has_any(players, crossroads, file):
    game = insuto.game("tokaido")
    model = master_model.model_of(game.setup(players, {"crossroads": crossroads}))
    fitted = json.loads((game.master_file.parents[1] / file).read_bytes())
    assert model.learned.spread == fitted["spread"]


def toy_search(card, iterations):
    """A search of the toy game by a network that prefers `say higher`, whatever the card."""
    state = Toy().start()
    state.play(f"card {card}")
    state.play("card 1")
    learned = LearnedValues(Encoder(None), 1.0, None, {})
    model = MasterModel(learned, 3, {"": Reliability(1.0, 1.0)}, True)
    found = Candidates(learned.encoder.choices(state, [4, 5]), [0, 1])
    found.values = [0.3, 0.0]
    values = TreeSearch(model, Rng(random.Random(0)), iterations, math.inf).values(state, found)
    return state.text(found.moves[values.index(max(values))])


def test_trials_overrule_a_wrong_value_in_a_plain_python_game():
    assert toy_search(0, iterations=0) == "say higher"
    assert toy_search(0, iterations=60) == "say lower"
    assert toy_search(3, iterations=60) == "say higher"


def test_a_game_with_no_weights_is_played_as_the_expert_would():
    state = Toy().start()
    state.play("card 0")
    state.play("card 3")
    assert state.text(insuto.bot("master", 0, iterations=40).choose(state)) == "say lower"


@pytest.mark.parametrize("game_id", GAMES)
def test_the_search_repeats_for_a_seed_and_changes_some_choices(game_id):
    setup = insuto.game(game_id).setup(4, {})
    model, changed = master_model.model_of(setup), 0
    for state, found in decisions(model, setup, 1):
        bots = [insuto.bot("master", 5, iterations=12 * model.horizon) for _ in range(2)]
        first, second = (bot.choose(state) for bot in bots)
        assert first == second
        if (changed := changed + (first != found.moves[found.best()])) == 1:
            break
    assert changed


@pytest.mark.parametrize(
    ("game_id", "options", "games"),
    [
        ("tokaido", {}, 100),
        pytest.param("tinners-trail", {}, 400, marks=pytest.mark.full),
        pytest.param("viticulture", {}, 400, marks=pytest.mark.full),
        pytest.param("age-of-steam", {"map": "rust-belt"}, 200, marks=pytest.mark.full),
        pytest.param("age-of-steam", {"map": "southern-china"}, 600, marks=pytest.mark.full),
    ],
    ids=str,
)
def test_the_networks_alone_beat_the_experts_ratings_alone(game_id, options, games):
    match = Match(game_id, ["master", "expert", "expert", "expert"], options, seed=1, iterations=1)
    assert run(match, games, workers=1)["results"][0]["win_rate_95"][0] > 0.25


def test_trials_that_end_the_game_at_once_still_use_up_the_search():
    setup = insuto.game("tokaido").setup(3, {})
    model = master_model.model_of(setup)
    *_, (last, found) = (
        (state.clone(), found)
        for state, found in decisions(model, setup, 0)
        if len(state.legal_moves()) > 1
    )
    search = TreeSearch(model, Rng(random.Random(0)), 3, math.inf)
    rounds = [search.round(last, [found.moves[found.best()]] * 2) for _ in range(6)]
    assert len(rounds[0]) == 2 and rounds[-1] == []
