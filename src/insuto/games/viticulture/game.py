"""Viticulture's entry point: its player counts, options and preset."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any

from insuto.games.viticulture.bot.evaluator import ViticultureEvaluator
from insuto.games.viticulture.snapshots import version_1
from insuto.games.viticulture.state import ViticultureState, start
from insuto.kernel.game import Game, Setup
from insuto.kernel.interfaces.analysis import Analysis
from insuto.kernel.interfaces.coach import Coach
from insuto.kernel.interfaces.encoder import Encoder
from insuto.kernel.interfaces.evaluator import Evaluator, WeightReader
from insuto.kernel.interfaces.score_sheet import ScoreSheet
from insuto.kernel.options import Option, Value

LEVELS = ("very_easy", "easy", "normal", "hard", "very_hard")
AGGRESSIVE_LEVELS = ("aggressive_easy", "aggressive_normal", "aggressive_hard")

OPTIONS = (
    Option("sparkling_recipe", "published", ("published", "japanese_text")),
    Option("parents_draft", False),
    Option("automa", "normal", LEVELS + AGGRESSIVE_LEVELS),
)

JAPANESE_TEXT: dict[str, Value] = {"sparkling_recipe": "japanese_text"}


class Viticulture(Game):
    id = "viticulture"
    player_counts = (1, 2, 3, 4, 5, 6)
    options = MappingProxyType({option.name: option for option in OPTIONS})
    presets = MappingProxyType({"japanese-text": MappingProxyType(JAPANESE_TEXT)})
    minutes = 90
    bgg_id = 183394
    snapshot_version = 2
    text_folder = Path(__file__).parent / "text"
    expert_file = Path(__file__).parent / "bot/expert.json"
    master_file = expert_file.with_name("master.json")

    def master_file_for(self, setup: Setup) -> Path:
        solo = Path(__file__).parent / "variants/solo/master.json"
        return solo if setup.players == 1 else self.master_file

    def counts_for(self, options: Mapping[str, Value]) -> tuple[int, ...]:
        return self.player_counts if options["automa"] == "normal" else (1,)

    def upgrade_snapshot(self, version: int, data: dict[str, Any], setup: Setup) -> dict[str, Any]:
        return version_1.upgrade(data)

    def view_type(self) -> type[object]:
        from insuto.games.viticulture.view.types import View

        return View

    def analysis(self) -> Analysis:
        from insuto.games.viticulture.analysis import ViticultureAnalysis

        return ViticultureAnalysis()

    def encoder(self, setup: Setup, evaluator: Evaluator | None) -> Encoder:
        from insuto.games.viticulture.bot.master_inputs import ViticultureEncoder

        return ViticultureEncoder(setup, evaluator)

    def evaluator(self, reader: WeightReader) -> ViticultureEvaluator:
        return ViticultureEvaluator(reader)

    def new_state(self, setup: Setup) -> ViticultureState:
        return start(setup)

    def score_sheet(self) -> ScoreSheet:
        from insuto.games.viticulture.teaching.score_sheet.sheet import ViticultureScoreSheet

        return ViticultureScoreSheet()

    def coach(self) -> Coach[ViticultureState]:
        from insuto.games.viticulture.teaching.coach import ViticultureCoach

        return ViticultureCoach()
