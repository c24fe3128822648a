"""The packed network gives what the same weights give as arrays."""

import numpy
import pytest

from insuto.bots.master_model import Networks
from insuto.kernel.interfaces.encoder import Inputs, best_rated
from insuto.lab.training.networks import Basis, Model

SIZES = [2, 9, -5, 61, 1 + 24]


@pytest.mark.parametrize("scale", [0.2, 40.0])
def test_an_exported_network_agrees_with_its_arrays_even_with_huge_weights(scale):
    rng = numpy.random.default_rng(0)
    sample = numpy.column_stack([rng.integers(abs(size), size=500) for size in SIZES])
    sample = sample.astype(numpy.uint8)
    model = Model([Basis(SIZES, sample)], 16, rng)
    for weights in model.weights:
        weights += rng.normal(0, scale, weights.shape)
    model.update_mean(1.0)
    hidden = model.hidden(model.bases[0].columns(sample) @ model.weights[0])
    expected = hidden @ model.weights[-2]
    network = Networks({"spread": 1, "forecast": model.export(), "moves": {}}).forecaster
    found = [network.value(row.tolist()) for row in sample]
    assert found == pytest.approx(expected, abs=0.05 * float(expected.std()))


def test_inputs_outside_their_range_count_as_its_ends():
    inputs = Inputs(sizing=True)
    inputs.count(-3, 5)
    inputs.count(9, 5)
    inputs.lead(-1, 2)
    inputs.amount(7.4, 0.0, 8.0, 4)
    inputs.kind(2, 3)
    inputs.kind(3, 3)
    assert inputs.values == [0, 5, 1, 4, 3, 0]
    assert inputs.sizes == [6, 6, 5, 5, -4, -4]


def test_a_shortlist_keeps_one_of_each_tie_within_the_margin():
    ratings, every = [1.0, 5.0, 4.99, 3.0, -9.0], [0, 1, 2, 3, 4]
    assert best_rated(ratings, every, 9, 6.0) == [1, 3, 0]
    assert best_rated(ratings, every, 2, 6.0, -1.0) == [1, 2]
