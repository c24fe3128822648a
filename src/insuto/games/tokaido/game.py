"""Tokaido's entry point: its player counts, options and preset."""

from __future__ import annotations

from pathlib import Path
from types import MappingProxyType
from typing import Any

from insuto.games.tokaido.bot.evaluator import TokaidoEvaluator
from insuto.games.tokaido.state import TokaidoState, start
from insuto.games.tokaido.variants.crossroads import state as crossroads
from insuto.kernel import i18n
from insuto.kernel.game import Game, Setup
from insuto.kernel.interfaces.analysis import Analysis
from insuto.kernel.interfaces.coach import Coach
from insuto.kernel.interfaces.encoder import Encoder
from insuto.kernel.interfaces.evaluator import Evaluator, WeightReader
from insuto.kernel.interfaces.score_sheet import ScoreSheet
from insuto.kernel.options import Option, Value

FOLDER = Path(__file__).parent
OPTIONS = (
    Option("crossroads", False),
    Option("initiation", False),
    Option("return_trip", False),
    Option("gastronomy", False),
    Option("preparations", False),
    Option("traveller_choice", "deal_two", ("deal_two", "free")),
    Option("inn_departure", "last_first", ("last_first", "arrival_order")),
    Option("gourmet_counts", "printed", ("printed", "paid")),
    Option("temple_minimum", 1, (1, 0)),
    Option("souvenir_scoring", "immediate", ("immediate", "at_end")),
    Option("encounters_kept", "face_up", ("face_up", "in_hand")),
    Option("satsuki_meal", "pile", ("pile", "menu")),
)

JAPANESE_TEXT: dict[str, Value] = {
    "inn_departure": "arrival_order",
    "preparations": True,
    "gourmet_counts": "paid",
    "souvenir_scoring": "at_end",
    "encounters_kept": "in_hand",
}


def _with_crossroads(messages: str, language: str) -> str:
    return f"{messages}\n{i18n.source(FOLDER / 'variants/crossroads/text', language)}"


i18n.extend(FOLDER / "text", _with_crossroads)


class Tokaido(Game):
    id = "tokaido"
    player_counts = (2, 3, 4, 5)
    minutes = 45
    bgg_id = 123540
    snapshot_version = 2
    options = MappingProxyType({option.name: option for option in OPTIONS})
    presets = MappingProxyType({"japanese-text": MappingProxyType(JAPANESE_TEXT)})
    text_folder = FOLDER / "text"
    expert_file = FOLDER / "bot/expert.json"
    master_file = expert_file.with_name("master.json")

    def master_file_for(self, setup: Setup) -> Path:
        crossroads_file = FOLDER / "variants/crossroads/bot/master.json"
        return crossroads_file if setup.options["crossroads"] else self.master_file

    def encoder(self, setup: Setup, evaluator: Evaluator | None) -> Encoder:
        from insuto.games.tokaido.bot.master_inputs import TokaidoEncoder
        from insuto.games.tokaido.variants.crossroads.bot.master_inputs import CrossroadsEncoder

        return (CrossroadsEncoder if setup.options["crossroads"] else TokaidoEncoder)(
            setup, evaluator
        )

    def evaluator(self, reader: WeightReader) -> TokaidoEvaluator:
        return TokaidoEvaluator(reader)

    def upgrade_snapshot(self, version: int, data: dict[str, Any], setup: Setup) -> dict[str, Any]:
        from insuto.games.tokaido.snapshots import version_1

        return version_1.upgrade(data)

    def view_type(self) -> type[object]:
        from insuto.games.tokaido.view.types import View

        return View

    def analysis(self) -> Analysis:
        from insuto.games.tokaido.analysis import TokaidoAnalysis

        return TokaidoAnalysis()

    def new_state(self, setup: Setup) -> TokaidoState:
        return crossroads.start(setup) if setup.options["crossroads"] else start(setup)

    def score_sheet(self) -> ScoreSheet:
        from insuto.games.tokaido.teaching.score_sheet.sheet import TokaidoScoreSheet

        return TokaidoScoreSheet()

    def coach(self) -> Coach[TokaidoState]:
        from insuto.games.tokaido.teaching.coach import TokaidoCoach

        return TokaidoCoach()
