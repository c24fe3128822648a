"""Age of Steam's entry point: its maps, options and preset."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from types import MappingProxyType

from insuto.games.age_of_steam.bot.evaluator import SteamEvaluator
from insuto.games.age_of_steam.maps.southern_china.hooks import SouthernChina
from insuto.games.age_of_steam.rules.map_file import read_chart
from insuto.games.age_of_steam.rules.position import Box, Hooks
from insuto.games.age_of_steam.rules.steps import pack
from insuto.games.age_of_steam.state import AgeOfSteamState, start
from insuto.kernel.game import Game, Setup
from insuto.kernel.input.data_file import DataOption, Node
from insuto.kernel.interfaces.analysis import Analysis
from insuto.kernel.interfaces.coach import Coach
from insuto.kernel.interfaces.evaluator import WeightReader
from insuto.kernel.options import Option, Value

FOLDER = Path(__file__).parent
MAPS = {
    "southern-china": FOLDER / "maps/southern_china/map.json",
    "rust-belt": FOLDER / "maps/rust_belt/map.json",
}
HOOKS: dict[str, Callable[[Node], Hooks]] = {"southern-china": SouthernChina}


def open_box(file: Node) -> Box:
    """A map with a `rules` table is played with the hooks that it names, or that its id does."""
    rules = file.get("rules")
    if rules is None or not rules.entries():
        return pack(read_chart(file, has_hooks=False), Hooks())
    name = rules.get("hooks") or file.get("id") or rules.need("hooks")
    hooks = HOOKS[name.named("rules.hooks").word(HOOKS)]
    return pack(read_chart(file, has_hooks=True), hooks(rules))


MAP = DataOption("map", "southern-china", MAPS, open_box, FOLDER / "text")
OPTIONS = (
    Option("urbanize_timing", "before_building", ("before_building", "any_time")),
    Option("special_link_limit", "table", ("table", "player")),
    Option("printed_cost_first_tile", "simple", ("simple", "any")),
)


class AgeOfSteam(Game):
    id = "age-of-steam"
    player_counts = (3, 4, 5)
    minutes = 150
    options = MappingProxyType({MAP.name: MAP, **{option.name: option for option in OPTIONS}})
    presets = MappingProxyType(
        {"japanese-text": MappingProxyType({"printed_cost_first_tile": "any"})}
    )
    text_folder = FOLDER / "text"
    expert_file = FOLDER / "bot/expert.json"

    def counts_for(self, options: Mapping[str, Value]) -> tuple[int, ...]:
        return MAP.parts(options["map"]).chart.players

    def view_type(self) -> type[object]:
        from insuto.games.age_of_steam.view.types import View

        return View

    def analysis(self) -> Analysis:
        from insuto.games.age_of_steam.analysis import SteamAnalysis

        return SteamAnalysis()

    def evaluator(self, reader: WeightReader) -> SteamEvaluator:
        return SteamEvaluator(reader)

    def new_state(self, setup: Setup) -> AgeOfSteamState:
        return start(setup, MAP.parts(setup.options["map"]))

    def coach(self) -> Coach[AgeOfSteamState]:
        from insuto.games.age_of_steam.teaching.coach import AgeOfSteamCoach

        return AgeOfSteamCoach()
