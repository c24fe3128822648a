"""PettingZoo and OpenSpiel, held to their own tests."""

import copy
import pickle
import random
import subprocess
import sys

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.observation import make_observation
from pettingzoo.test import api_test, render_test, seed_test

import insuto
from insuto.lab import observe, pettingzoo_env, register_openspiel

GAMES = pytest.mark.parametrize("game_id", insuto.game_ids())


def spiel(game_id, **options):
    register_openspiel()
    return pyspiel.load_game(f"insuto_{game_id.replace('-', '_')}", options)


# PettingZoo warns of these for every game with an action mask that is not on its own list.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy", "ignore:Observation space for")
@GAMES
def test_pettingzoos_own_tests_pass(game_id, size):
    counts = insuto.game(game_id).player_counts
    for players in size(counts[:1], counts):
        api_test(pettingzoo_env(game_id, players=players), num_cycles=1000)
        seed_test(lambda: pettingzoo_env(game_id, players=players), size(15, 500))  # noqa: B023


def test_an_environment_follows_its_seed_and_rewards_the_winner():
    def play(seed):
        env = pettingzoo_env("tokaido", players=3, preset="japanese-text")
        assert env.position.setup.options["inn_departure"] == "arrival_order"
        env.reset(seed=np.int64(seed))
        ends = {}
        for agent in env.agent_iter():
            _, reward, over, _, info = env.last(observe=False)
            if over:
                ends[agent] = reward, info["score"]
            env.step(None if over else np.int32(env.position.legal_moves()[0]))
        return ends

    ends = play(1)
    assert ends == play(1) != play(2)
    assert [reward for reward, _ in sorted(ends.values(), key=lambda end: end[1])] == [0, 0, 1]


def test_only_the_actor_has_a_mask_and_an_action_outside_it_is_refused():
    env = pettingzoo_env("tokaido", players=4)
    env.reset(seed=1)
    masks = {agent: env.observe(agent)["action_mask"] for agent in env.agents}
    assert [mask.sum() for mask in masks.values()] == [2, 0, 0, 0]  # TK-11
    before = env.position.snapshot()
    for action in (masks["player_0"].argmin(), -1, None):
        with pytest.raises(insuto.IllegalMove):
            env.step(action)
    assert pickle.loads(pickle.dumps(env)).position.snapshot() == before


def test_an_environment_renders(capsys):
    assert pettingzoo_env("tokaido", render_mode="ansi").render().startswith("tokaido: seat 0")
    assert "<svg" in pettingzoo_env("tokaido", render_mode="html").render()
    render_test(
        lambda render_mode: pettingzoo_env("tokaido", render_mode=render_mode),
        custom_tests={"html": lambda page: "<svg" in page},
    )
    assert "players:" in capsys.readouterr().out
    with pytest.raises(insuto.Problem, match="ansi, human, html"):
        pettingzoo_env("tokaido", render_mode="film")


@GAMES
def test_openspiels_random_simulation_passes(game_id, size):
    counts = insuto.game(game_id).player_counts
    for players in size(counts[:1], counts):
        game = spiel(game_id, players=players)
        pyspiel.random_sim_test(game, num_sims=size(1, 2), serialize=True, verbose=False)


@GAMES
def test_openspiels_search_plays(game_id, size):
    """IS-MCTS where there are secrets, and MCTS elsewhere."""
    game, rng = spiel(game_id, players=3), np.random.RandomState(0)
    rollouts = mcts.RandomRolloutEvaluator(1, rng)
    hidden = game.get_type().information == pyspiel.GameType.Information.IMPERFECT_INFORMATION
    assert hidden == (game_id in ("tokaido", "viticulture"))
    bot = (ismcts.ISMCTSBot if hidden else mcts.MCTSBot)(
        game, evaluator=rollouts, uct_c=1, max_simulations=3, random_state=rng
    )
    state, searches = game.new_initial_state(), 0
    while not state.is_terminal():
        if state.current_player() == 0 and rng.random() < size(0.1, 1):
            state.apply_action(bot.step(state))
            searches += 1
        else:
            state.apply_action(rng.choice(state.legal_actions()))
    assert searches
    assert [share > 0 for share in state.returns()] == [p == 1 for p in state.position.places()]


def test_openspiel_takes_options_and_its_resamples_keep_no_secret():
    game = spiel("tokaido", players=3, preset="japanese-text", gastronomy=True)
    state = game.new_initial_state()
    options = state.position.setup.options
    assert (options["gastronomy"], options["preparations"]) == (True, True)
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    worlds = [state.resample_from_infostate(0, random.Random(n).random) for n in range(5)]
    known = [{world.information_state_string(seat) for world in worlds} for seat in (0, 1)]
    assert known[0] == {state.information_state_string(0)}
    assert len(known[1]) > 1


def first_decision(game):
    state = game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    return state


@GAMES
def test_an_openspiel_game_and_its_states_pickle_and_deep_copy(game_id):
    game = spiel(game_id, players=3, encoding="full")
    state = first_decision(game)
    seat = state.current_player()
    assert np.array_equal(state.observation_tensor(seat), observe(state.position, seat, "full"))
    for duplicate in (copy.deepcopy, copy.copy, lambda each: pickle.loads(pickle.dumps(each))):
        assert str(duplicate(game)) == str(game)
        for twin in (first_decision(duplicate(game)), duplicate(state)):
            assert twin.history() == state.history()
            assert twin.observation_tensor(seat) == state.observation_tensor(seat)
            assert twin.information_state_string(seat) == state.information_state_string(seat)


def test_an_openspiel_game_unpickles_in_a_process_that_has_not_registered_it():
    game = spiel("tokaido", players=3, preset="japanese-text")
    script = """
import pickle, sys
state = pickle.load(sys.stdin.buffer)
print(state.get_game().new_initial_state().position.setup.options["preparations"])
print(state.legal_actions())"""
    state = first_decision(game)
    result = subprocess.run(
        [sys.executable, "-c", script], input=pickle.dumps(state), capture_output=True
    )
    assert result.stdout.decode().splitlines() == ["True", str(state.legal_actions())], result


@pytest.mark.parametrize("perfect_recall", [False, True])
@pytest.mark.parametrize("game_id", ["tokaido", "viticulture"])
def test_a_public_observer_gets_no_seats_secret(game_id, perfect_recall):
    game = spiel(game_id, players=3)
    state, rng = first_decision(game), random.Random(0)
    worlds = [state.clone() for _ in range(4)]
    for world in worlds:
        world.position = state.position.resample(None, rng)

    def seen(private_info, seats):
        kind = pyspiel.IIGObservationType(
            public_info=True, perfect_recall=perfect_recall, private_info=private_info
        )
        observer, strings, tensors = make_observation(game, kind), set(), set()
        for world in worlds:
            for seat in seats:
                observer.set_from(world, seat)
                strings.add(observer.string_from(world, seat))
                tensors.add(None if perfect_recall else observer.tensor.tobytes())
        return len(strings), len(tensors)

    assert seen(pyspiel.PrivateInfoType.NONE, range(3)) == (1, 1)
    strings, tensors = seen(pyspiel.PrivateInfoType.SINGLE_PLAYER, [state.current_player()])
    assert strings > 1 and (perfect_recall or tensors > 1)


@pytest.mark.parametrize(
    ("module", "call", "extra"),
    [
        ("pettingzoo", "lab.pettingzoo_env('tokaido')", "pettingzoo"),
        ("numpy", "lab.batched_env('tokaido')", "train"),
        ("pyspiel", "lab.register_openspiel()", "openspiel"),
        (
            "distributed",
            "next(parallel.parallel_map(str, range(1), cluster='tcp://127.0.0.1:1'))",
            "cluster",
        ),
    ],
)
def test_a_missing_extra_is_named_and_none_is_loaded_unasked(module, call, extra):
    script = f"""
import sys
from insuto import lab
from insuto.lab.matches import parallel
assert not {{"numpy", "pettingzoo", "pyspiel", "distributed"}} & set(sys.modules)
sys.modules[{module!r}] = None
{call}"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stderr.strip().endswith(f'pip install ".[{extra}]"')
