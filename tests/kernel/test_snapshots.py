"""Snapshots that a release wrote, frozen by scripts/freeze_snapshots.py, must open whole."""

import json
import lzma
import pickle
import random

import pytest

import insuto
from insuto.kernel.records.replay import replay
from tests.support.shared import ROOT

FROZEN = sorted((ROOT / "tests/fixtures").glob("snapshots-*"))

each_release = pytest.mark.parametrize("folder", FROZEN, ids=lambda folder: folder.name)
each_game = pytest.mark.parametrize("game_id", insuto.game_ids())


def play(state, line):
    state.play(line.partition(" ")[2])


def all_that_can_be_seen(state):
    views = [state.view(seat) for seat in (None, *range(state.players))]
    return state.actor, [state.text(move) for move in state.legal_moves()], views


@each_release
@each_game
def test_a_frozen_snapshot_is_the_position_that_its_moves_lead_to(folder, game_id):
    game = insuto.game(game_id)
    lines = lzma.decompress((folder / f"{game_id}.jsonl.xz").read_bytes()).splitlines()
    assert lines
    for frozen in map(json.loads, lines):
        first = next(iter(frozen["snapshots"].values()))
        state = game.setup(first["players"], first["options"]).start()
        for number, line in enumerate([*frozen["moves"], None]):
            if snapshot := frozen["snapshots"].get(str(number)):
                written = json.dumps(snapshot)
                restored = game.restore(snapshot)
                assert restored.snapshot() == state.snapshot()
                assert all_that_can_be_seen(restored) == all_that_can_be_seen(state)
                assert json.dumps(snapshot) == written
                state = restored  # The rest of the game must follow from it too.
            if line:
                play(state, line)


@each_release
@each_game
def test_a_frozen_record_goes_on_from_its_snapshot_to_the_scores_that_it_claims(folder, game_id):
    content = (folder / f"{game_id}.insuto").read_bytes()
    assert b"\nsnapshot: {" in content and b"\nscores: " in content
    assert replay(content).history.state.actor == insuto.OVER


@each_release
@each_game
def test_a_frozen_pickle_gives_its_state_its_bots_and_its_refusal(folder, game_id):
    kept = pickle.loads((folder / f"{game_id}.pickle").read_bytes())
    state = insuto.game(game_id).start(3)
    for line in kept["moves"]:
        play(state, line)
    assert kept["state"].snapshot() == state.snapshot()
    world = state.resample(state.actor, random.Random(0))
    for level, bot in zip(("random", "normal", "expert"), kept["bots"], strict=True):
        assert bot.choose(world) == insuto.bot(level, 1, iterations=50).choose(world)
    assert kept["refusal"].rule == state.rule()
    assert "nonsense" in kept["refusal"].message("ja")


@each_game
@pytest.mark.parametrize(
    ("version", "key"),
    [(99, "newer-snapshot"), (0, "bad-snapshot"), ("1", "bad-snapshot"), (None, "bad-snapshot")],
)
def test_a_snapshot_of_an_unknown_version_is_refused(game_id, version, key):
    game = insuto.game(game_id)
    with pytest.raises(insuto.Problem) as refusal:
        game.restore(game.start(3).snapshot() | {"version": version})
    assert refusal.value.key == key
