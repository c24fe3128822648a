"""What studies found about a game's habits. benchmarks/habits.py writes the file."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path

from insuto.kernel.game import Game
from insuto.teach.errors import coach_of
from insuto.teach.types import Finding


def file_of(game: Game) -> Path:
    return coach_of(game).folder / "strategy" / "findings.json"


@cache
def findings(game: Game) -> dict[str, list[Finding]]:
    """Each habit's finding in each sample. The habits that most set winners apart come first."""
    found: dict[str, list[Finding]] = json.loads(file_of(game).read_bytes())
    return found
