"""Tinners' Trail's entry point."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

from insuto.games.tinners_trail.bot.evaluator import TinnersEvaluator
from insuto.games.tinners_trail.maps.board_file import read_board
from insuto.games.tinners_trail.maps.board_report import report_board
from insuto.games.tinners_trail.rules.board import Board
from insuto.games.tinners_trail.rules.options import Options
from insuto.games.tinners_trail.rules.steps import StepTable
from insuto.games.tinners_trail.state import TinnersState, new_state
from insuto.kernel.game import Game, Setup
from insuto.kernel.input.data_file import DataOption
from insuto.kernel.interfaces.analysis import Analysis
from insuto.kernel.interfaces.coach import Coach
from insuto.kernel.interfaces.encoder import Encoder
from insuto.kernel.interfaces.evaluator import Evaluator, WeightReader
from insuto.kernel.interfaces.score_sheet import ScoreSheet

HERE = Path(__file__).parent

DATA = DataOption(
    "data",
    "reconstructed",
    {"reconstructed": HERE / "maps/cornwall/board.toml"},
    read_board,
    HERE / "text",
    report_board,
)


@lru_cache(maxsize=32)
def _step_table(board: Board) -> StepTable:
    return StepTable(Options(board))


class TinnersTrail(Game):
    id = "tinners-trail"
    player_counts = (3, 4)  # TT-2
    minutes = 90
    bgg_id = 35570
    snapshot_version = 2
    options = MappingProxyType({DATA.name: DATA})
    # The Japanese text is this game's main source, so its preset changes nothing.
    presets = MappingProxyType({"japanese-text": MappingProxyType({})})
    text_folder = HERE / "text"
    expert_file = HERE / "bot/expert.json"
    master_file = expert_file.with_name("master.json")

    def view_type(self) -> type[object]:
        from insuto.games.tinners_trail.view.types import View

        return View

    def encoder(self, setup: Setup, evaluator: Evaluator | None) -> Encoder:
        from insuto.games.tinners_trail.bot.master_inputs import TinnersEncoder

        return TinnersEncoder(setup, evaluator)

    def evaluator(self, reader: WeightReader) -> TinnersEvaluator:
        return TinnersEvaluator(reader)

    def analysis(self) -> Analysis:
        from insuto.games.tinners_trail.analysis import TinnersAnalysis

        return TinnersAnalysis()

    def new_state(self, setup: Setup) -> TinnersState:
        return new_state(setup, _step_table(DATA.parts(setup.options[DATA.name])))

    def upgrade_snapshot(self, version: int, data: dict[str, Any], setup: Setup) -> dict[str, Any]:
        from insuto.games.tinners_trail.snapshots import version_1

        return version_1.upgrade(data, str(setup.options[DATA.name]))

    def score_sheet(self) -> ScoreSheet:
        from insuto.games.tinners_trail.teaching.score_sheet.sheet import TinnersScoreSheet

        return TinnersScoreSheet(self.new_state)

    def coach(self) -> Coach[TinnersState]:
        from insuto.games.tinners_trail.teaching.coach import TinnersCoach

        return TinnersCoach(DATA)
