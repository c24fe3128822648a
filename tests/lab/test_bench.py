"""The comparison with a peer, on a made-up clock."""

import time

import pytest

from insuto.lab.bench.peers import side_by_side


class SlowingMachine:
    """Its speed falls steadily, to about a third over the rounds of one comparison."""

    def __init__(self):
        self.now = 0.0
        self.turns = []

    def work(self, name, units):
        def do(number):
            if number == 1:
                self.turns.append(name)
            self.now += 0.01 / (30 - self.now)
            return units

        return do


def test_a_machine_that_slows_down_does_not_change_the_ratio(monkeypatch):
    machine = SlowingMachine()
    monkeypatch.setattr(time, "process_time", lambda: machine.now)
    found = side_by_side(machine.work("ours", 6), machine.work("theirs", 2), 1.0)
    assert machine.turns == ["theirs", *["ours", "theirs"] * 9]
    assert found.ratio == pytest.approx(3, rel=0.005)
    assert found.units_per_second == pytest.approx(6 * found.calls_per_second)
