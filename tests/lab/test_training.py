"""Fitting the expert's weights and calibrating its search."""

import json
import math
import random

import pytest

import insuto
from insuto.bots.expert_model import model_from
from insuto.lab.training.calibration import Probe, calibrate
from insuto.lab.training.trainer import Training
from tests.support.running import insuto as command


def test_calibration_finds_the_figures_that_its_probes_were_made_with():
    rng = random.Random(0)

    def made(rule, scale, rating_variance, trial_variance):
        rated = rng.uniform(0, 6)
        true = rng.gauss(scale * rated, math.sqrt(2 * rating_variance))
        return Probe(
            rated, [rng.gauss(true, math.sqrt(2 * trial_variance)) for _ in range(6)], 9.0, rule
        )

    kinds = [("A", 0.4, 1.0, 5.0), ("B", 1.0, 3.0, 0.5)] * 4000 + [("rare", 1.0, 1.0, 1.0)] * 20
    fitted = calibrate([made(*kind) for kind in kinds])
    assert list(fitted) == ["any", "A", "B"]
    assert fitted["A"] == pytest.approx([0.4, 1.0, 5.0 / 10], rel=0.15)
    assert fitted["B"] == pytest.approx([1.0, 3.0, 0.5 / 10], rel=0.15)


def test_training_repeats_for_a_seed():
    result = command("train", "tokaido", "--games", 80, "--seed", 3, "--workers", 1)
    fitted = json.loads(result.stdout)
    assert fitted == Training("tokaido", 80, seed=3).run()
    assert fitted["weights"] != Training("tokaido", 80, seed=4).run()["weights"]
    assert model_from(insuto.game("tokaido"), 4, fitted).calibrations["any"].rating_variance > 0


def test_training_keeps_to_the_experts_maps_where_they_allow_its_player_count():
    def maps(players):
        training = Training("age-of-steam", 40, players=players)
        return {training.start(number).setup.options["map"] for number in range(6)}

    assert maps(2) == {"new-england"}  # NE-1
    assert maps(None) == {"southern-china", "rust-belt"}
    assert maps(6) == {"rust-belt"}  # SC-1


@pytest.mark.full
def test_training_reproduces_the_shipped_file():
    shipped = insuto.game("tokaido").expert_file.read_text()
    games, seed = (json.loads(shipped)[name] for name in ("games", "seed"))
    trained = command("train", "tokaido", "--games", games, "--seed", seed, "--workers", 2)
    assert trained.stdout == shipped
