"""Age of Steam's entry point: its maps, options and preset."""

from __future__ import annotations

import inspect
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any

from insuto.games.age_of_steam.bot.evaluator import SteamEvaluator
from insuto.games.age_of_steam.maps import folders, texts
from insuto.games.age_of_steam.maps.unused_keys import unused_keys
from insuto.games.age_of_steam.snapshots import version_1
from insuto.games.age_of_steam.state import AgeOfSteamState, start
from insuto.kernel import i18n
from insuto.kernel.game import Game, Setup
from insuto.kernel.input.data_file import DataOption
from insuto.kernel.interfaces.analysis import Analysis
from insuto.kernel.interfaces.coach import Coach
from insuto.kernel.interfaces.encoder import Encoder
from insuto.kernel.interfaces.evaluator import Evaluator, WeightReader
from insuto.kernel.interfaces.score_sheet import ScoreSheet
from insuto.kernel.options import Option, Value


class MapFiles(Mapping[str, Path]):
    """Each map's file. Other packages' maps are looked for only when one may be meant."""

    def __getitem__(self, id: str) -> Path:
        if (package := folders.package_of(id)) is None:
            raise KeyError(id)
        return folders.map_file(package)

    def __iter__(self) -> Iterator[str]:
        return iter(folders.map_packages())

    def __len__(self) -> int:
        return len(folders.map_packages())


FOLDER = Path(__file__).parent
MAP = DataOption(
    "map",
    folders.DEFAULT_MAP,
    MapFiles(),
    folders.open_map,
    FOLDER / "text",
    find_unused=unused_keys,
    layout_keys=("q", "r", "edge", "water_edges", "geometry", "players"),
)
OPTIONS = (
    Option("urbanize_timing", "before_building", ("before_building", "any_time")),
    Option("special_link_limit", "table", ("table", "player")),
    Option("printed_cost_first_tile", "simple", ("simple", "any")),
    *folders.map_options(),
)
i18n.extend(FOLDER / "text", texts.with_maps)


class AgeOfSteam(Game):
    id = "age-of-steam"
    player_counts = (3, 4, 5)
    minutes = 150
    options = MappingProxyType({MAP.name: MAP, **{option.name: option for option in OPTIONS}})
    presets = MappingProxyType(
        {"japanese-text": MappingProxyType({"printed_cost_first_tile": "any"})}
    )
    bgg_id = 4098
    snapshot_version = 2
    text_folder = FOLDER / "text"
    expert_file = FOLDER / "bot/expert.json"
    expert_maps = ("southern-china", "rust-belt")
    master_file = expert_file.with_name("master.json")

    def master_file_for(self, setup: Setup) -> Path:
        """The one beside the map's rules, if it has any there."""
        rules = MAP.parts(setup.options["map"]).map_rules
        own = Path(inspect.getfile(type(rules))).with_name("master.json")
        return own if own.exists() else self.master_file

    def counts_for(self, options: Mapping[str, Value]) -> tuple[int, ...]:
        return MAP.parts(options["map"]).map.players

    def upgrade_snapshot(self, version: int, data: dict[str, Any], setup: Setup) -> dict[str, Any]:
        return version_1.upgrade(data, str(setup.options["map"]))

    def view_type(self) -> type[object]:
        from insuto.games.age_of_steam.view.types import View

        return View

    def analysis(self) -> Analysis:
        from insuto.games.age_of_steam.analysis import SteamAnalysis

        return SteamAnalysis()

    def encoder(self, setup: Setup, evaluator: Evaluator | None) -> Encoder:
        from insuto.games.age_of_steam.bot.master_inputs import SteamEncoder

        return SteamEncoder(setup, evaluator)

    def evaluator(self, reader: WeightReader) -> SteamEvaluator:
        return SteamEvaluator(reader)

    def normal_evaluator(self, reader: WeightReader) -> SteamEvaluator:
        return SteamEvaluator(reader, expert=False)

    def new_state(self, setup: Setup) -> AgeOfSteamState:
        return start(setup, MAP.parts(setup.options["map"]))

    def score_sheet(self) -> ScoreSheet:
        from insuto.games.age_of_steam.teaching.score_sheet.sheet import AgeOfSteamScoreSheet

        return AgeOfSteamScoreSheet(self.new_state)

    def coach(self) -> Coach[AgeOfSteamState]:
        from insuto.games.age_of_steam.teaching.coach import AgeOfSteamCoach

        return AgeOfSteamCoach()
