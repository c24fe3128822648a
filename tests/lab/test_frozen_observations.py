"""Trained agents depend on the basic observation, so its layout and values may never change."""

import json

import pytest

from tests.support.frozen_observations import FIXTURES, digests

RELEASED = json.loads((FIXTURES / "observations-1.json").read_bytes())


@pytest.mark.parametrize("name", RELEASED)
def test_the_basic_observation_is_the_released_one(name):
    assert digests(name) == RELEASED[name]
