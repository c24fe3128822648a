"""Reads hints in tests: as values by key, and in the words of the page."""

import runpy
from functools import cache
from pathlib import Path

from insuto.teach.hints import contrast

BENCHMARK = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/hint_reasons.py"))
wording = cache(BENCHMARK["Wording"])


def by_key(events):
    return {each["key"]: each["values"] for each in events}


def both(state, move, other):
    return contrast(state, state.read(move), state.read(other))


def differences(explained):
    """The gains and the losses, each by key as (its own amount, the other move's)."""
    return tuple(
        {key: (each["own"], each["other"]) for key, each in by_key(side).items()}
        for side in (explained["comparison"]["gains"], explained["comparison"]["losses"])
    )
