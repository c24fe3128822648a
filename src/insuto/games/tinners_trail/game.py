"""Tinners' Trail's entry point."""

from __future__ import annotations

from pathlib import Path
from types import MappingProxyType

from insuto.games.tinners_trail.bot.evaluator import TinnersEvaluator
from insuto.games.tinners_trail.rules.board_file import read_board
from insuto.games.tinners_trail.state import Edition, TinnersState
from insuto.kernel.game import Game, Setup
from insuto.kernel.input.data_file import DataOption
from insuto.kernel.interfaces.analysis import Analysis
from insuto.kernel.interfaces.coach import Coach
from insuto.kernel.interfaces.evaluator import WeightReader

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
    expert_file = HERE / "bot/expert.json"

    def view_type(self) -> type[object]:
        from insuto.games.tinners_trail.view.types import View

        return View

    def evaluator(self, reader: WeightReader) -> TinnersEvaluator:
        return TinnersEvaluator(reader)

    def analysis(self) -> Analysis:
        from insuto.games.tinners_trail.analysis import TinnersAnalysis

        return TinnersAnalysis()

    def new_state(self, setup: Setup) -> TinnersState:
        return DATA.parts(setup.options[DATA.name]).start(setup)

    def coach(self) -> Coach[TinnersState]:
        from insuto.games.tinners_trail.teaching.coach import TinnersCoach

        return TinnersCoach()
