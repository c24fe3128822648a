"""The batched environment."""

import pickle

import numpy as np
import pytest

import insuto
from insuto.lab import batched_env, move_features, observe, pettingzoo_env


def first_moves(step):
    return step.action_mask.argmax(axis=1)


@pytest.mark.parametrize("encoding", ["basic", "full"])
@pytest.mark.parametrize("game_id", insuto.game_ids())
def test_each_row_is_what_its_game_gives_alone(game_id, encoding):
    env, rng = batched_env(game_id, 3, games=3, encoding=encoding), np.random.default_rng(0)
    step = env.reset(seed=1)
    for _ in range(12):
        step = env.step((step.action_mask * (1 + rng.random(step.action_mask.shape))).argmax(1))
    assert step.seat.tolist() == [state.actor for state in env.positions]
    for state, row, mask in zip(env.positions, step.observation, step.action_mask, strict=True):
        assert np.array_equal(row, observe(state, state.actor, encoding))
        assert np.flatnonzero(mask).tolist() == state.legal_moves()
    alone = np.concatenate([move_features(state) for state in env.positions])
    assert np.array_equal(env.move_features(), alone)
    assert max(block.stop for block in env.move_layout.values()) == alone.shape[1]


def test_a_game_that_ends_reports_its_result_and_begins_anew():
    env = batched_env("tokaido", 3, games=2, initiation=True)
    step = env.reset(seed=np.int64(1))
    while not step.done.any():
        assert not step.reward.any() and not step.score.any()
        playing = env.positions.copy()
        step = env.step(first_moves(step))
    game = step.done.argmax()
    assert playing[game].actor == insuto.OVER
    assert step.score[game].tolist() == playing[game].scores()
    assert step.reward[game].sum() == 1
    assert step.reward[game].argmax() == playing[game].places().index(1)
    assert env.positions[game].scores() == [0, 0, 0] and step.action_mask[game].any()


def test_a_seed_repeats_a_pickle_goes_on_and_earlier_arrays_are_kept():
    env = batched_env("viticulture", games=4, encoding="full")
    first = env.reset(seed=1)
    kept, twin = first.observation.copy(), pickle.loads(pickle.dumps(env))
    for ours, its in zip(env.step(first_moves(first)), twin.step(first_moves(first)), strict=True):
        assert np.array_equal(ours, its)
    assert np.array_equal(first.observation, kept)
    assert np.array_equal(env.reset(seed=1).observation, kept)
    assert not np.array_equal(env.reset(seed=2).observation, kept)
    assert len({row.tobytes() for row in kept}) == 4


def test_one_bad_action_is_refused_and_no_game_moves():
    env = batched_env("tokaido", games=2)
    good = first_moves(env.reset(seed=1))
    before = [state.snapshot() for state in env.positions]
    for bad in (0, -1, 10**9):
        with pytest.raises(insuto.IllegalMove, match="game 1 of the batch"):
            env.step([good[0], bad])
    for actions in (good[:1], good[None], good.astype(float), [None, None], 3, [[1], 2]):
        with pytest.raises(insuto.Problem, match="2 whole numbers"):
            env.step(actions)
    assert [state.snapshot() for state in env.positions] == before


@pytest.mark.parametrize("games", [0, -1, 10**9])
def test_a_batch_has_a_sensible_size(games):
    with pytest.raises(insuto.Problem, match="from 1 to"):
        batched_env("tokaido", games=games)


def test_pettingzoo_offers_the_full_encoding_and_the_features():
    env = pettingzoo_env("tokaido", encoding="full")
    seen = env.last()[0]
    assert env.observation_space(env.agent_selection).contains(seen)
    assert np.array_equal(seen["observation"], observe(env.position, 0, "full"))
    assert np.array_equal(env.move_features(), move_features(env.position))
    while env.position.actor != insuto.OVER:
        env.step(env.position.legal_moves()[-1])
    assert len(env.move_features()) == 0
