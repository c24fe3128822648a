"""Training the master: for another package's game, after a stop, and with several workers."""

import json
import random

import pytest

import insuto
from insuto.bots.master_model import Networks
from insuto.kernel import registry
from insuto.kernel.interfaces.encoder import Encoder
from insuto.lab.training import master
from insuto.lab.training.master import MasterTraining, Plan
from insuto.lab.training.reliability import Probe, reliabilities
from tests.support.example_game import pig_path
from tests.support.running import insuto as command
from tests.support.toy_game import Toy, ToyState


class OpenToyState(ToyState):
    """The toy game, with each seat's card in its own view."""

    def show(self, seat):
        return {
            "card": None if seat is None else self.made[seat : seat + 1] and f"{self.made[seat]}"
        }


def test_self_play_learns_a_game_that_has_no_ratings(monkeypatch):
    toy = Toy(OpenToyState)
    monkeypatch.setattr(registry, "game", lambda game_id: toy)
    training = MasterTraining(Plan("toy", width=8, passes=6))
    training.games_per_generation = 300
    learned = Networks(training.run(3000)).over(Encoder(None))
    for card, claim in [(0, "say lower"), (3, "say higher")]:
        state = toy.start()
        state.play(f"card {card}")
        state.play("card 1")
        found = learned.candidates(state, state.legal_moves())
        assert state.text(found.moves[found.best()]) == claim


def test_a_stopped_training_goes_on_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(master, "SURVEY_GAMES", 4)
    monkeypatch.setattr(master, "PROBED_GAMES", 2)
    plan, checkpoint = Plan("tokaido", seed=2, width=5, passes=1), tmp_path / "kept"

    def started():
        training = MasterTraining(plan)
        training.games_per_generation = 10
        return training

    def stop(games):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        started().run(20, 1, checkpoint, stop)
    resumed = MasterTraining.resume(plan, checkpoint)
    assert resumed.games == 10
    assert resumed.run(20, 2, checkpoint) == started().run(20)
    with pytest.raises(insuto.Problem, match="another game, seed"):
        MasterTraining.resume(Plan("tokaido", seed=3), checkpoint)


def test_what_has_its_own_weights_is_trained_apart():
    def met(game_id, option, **fixed):
        plan, rng = Plan(game_id, options=fixed), random.Random(0)
        return {plan.setup(rng).options[option] for _ in range(80)}

    shared = {"rust-belt", "japan", "southern-us", "new-england", "ireland"}
    assert met("age-of-steam", "map") == shared
    assert met("age-of-steam", "map", map="southern-china") == {"southern-china"}
    assert met("tokaido", "crossroads") == {False}
    assert met("tokaido", "crossroads", crossroads=True) == {True}


def test_the_command_trains_a_game_from_another_package(tmp_path):
    arguments = ["train", "pig", "--level", "master", "--games", 40, "--width", 5]
    result = command(*arguments, "--option", "rounds=3", PYTHONPATH=pig_path(tmp_path))
    fitted = json.loads(result.stdout)
    assert (fitted["games"], list(fitted["moves"])) == (40, ["any"])


def test_a_file_that_is_no_checkpoint_is_refused_and_left_alone(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("my notes")
    result = command("train", "tokaido", "--level", "master", "--checkpoint", notes)
    assert "not a checkpoint" in result.stderr
    assert notes.read_text() == "my notes"
    assert "only for" in command("train", "tokaido", "--checkpoint", notes).stderr


def test_reliability_finds_the_variances_that_its_probes_were_made_with():
    rng = random.Random(0)

    def made(kind, value_variance, trial_variance):
        error = rng.gauss(0, (2 * value_variance) ** 0.5)
        return Probe(kind, [rng.gauss(error, (2 * trial_variance) ** 0.5) for _ in range(6)])

    found = reliabilities([made("bid", 2.0, 5.0) for _ in range(4000)] + [made("rare", 1, 1)])
    assert list(found) == ["", "bid"]
    assert found["bid"] == pytest.approx([2.0, 5.0], rel=0.1)


def test_a_player_count_is_trained_on_the_maps_that_allow_it():
    plan, rng = Plan("age-of-steam", players=6), random.Random(0)
    assert {plan.setup(rng).options["map"] for _ in range(40)} == {"rust-belt", "southern-us"}
    with pytest.raises(insuto.Problem, match="cannot be played by 6"):
        Plan("age-of-steam", players=6, options={"map": "japan"}).setup(rng)
