"""Tinners' Trail's entry point."""

from __future__ import annotations

from pathlib import Path
from types import MappingProxyType

from insuto.games.tinners_trail.judgement import TinnersJudgement
from insuto.games.tinners_trail.reading import read_board
from insuto.games.tinners_trail.state import Edition, TinnersState
from insuto.kernel.coach import Coach
from insuto.kernel.datafile import DataOption
from insuto.kernel.game import Game, Setup
from insuto.kernel.judgement import Dials
from insuto.kernel.lens import Lens

HERE = Path(__file__).parent

DATA = DataOption(
    "data",
    "reconstructed",
    {"reconstructed": HERE / "cornwall.toml"},
    lambda file: Edition(read_board(file)),
    HERE / "text",
)


class TinnersTrail(Game):
    id = "tinners-trail"
    player_counts = (3, 4)  # TT-2
    minutes = 90
    options = MappingProxyType({DATA.name: DATA})
    # The Japanese text is this game's main source, so its preset changes nothing.
    presets = MappingProxyType({"japanese-text": MappingProxyType({})})
    text_folder = HERE / "text"
    expert_file = HERE / "expert.json"

    def judgement(self, dials: Dials) -> TinnersJudgement:
        return TinnersJudgement(dials)

    def lens(self) -> Lens:
        from insuto.games.tinners_trail.lens import TinnersLens

        return TinnersLens()

    def new_state(self, setup: Setup) -> TinnersState:
        return DATA.parts(setup.options[DATA.name]).start(setup)

    def coach(self) -> Coach[TinnersState]:
        from insuto.games.tinners_trail.teaching.coach import TinnersCoach

        return TinnersCoach()
