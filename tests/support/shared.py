"""The rule sheets' data and the recorded games, which are kept beside the project, not in it."""

import json
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent.parent
RULES = ROOT.parent / "shared" / "rules"


def shared(name):
    """The path of a file under the shared rules folder. Skips the test if it is absent."""
    if not (RULES / name).exists():
        pytest.skip(f"../shared/rules/{name} is not here; it is not distributed with the project")
    return RULES / name


def sheet_data(name):
    return json.loads(shared(f"data/{name}.json").read_text(encoding="utf-8"))
