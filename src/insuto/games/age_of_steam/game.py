"""Age of Steam's entry point: its maps, options and preset."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from types import MappingProxyType

from insuto.games.age_of_steam.judgement import SteamJudgement
from insuto.games.age_of_steam.mapfile import read_chart
from insuto.games.age_of_steam.maps.southern_china.hooks import SouthernChina
from insuto.games.age_of_steam.railways import Box, Hooks
from insuto.games.age_of_steam.state import AgeOfSteamState, start
from insuto.games.age_of_steam.steps import pack
from insuto.kernel.coach import Coach
from insuto.kernel.datafile import DataOption, Node
from insuto.kernel.game import Game, Setup
from insuto.kernel.judgement import Dials
from insuto.kernel.lens import Lens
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
    expert_file = FOLDER / "expert.json"

    def counts_for(self, options: Mapping[str, Value]) -> tuple[int, ...]:
        return MAP.parts(options["map"]).chart.players

    def lens(self) -> Lens:
        from insuto.games.age_of_steam.lens import SteamLens

        return SteamLens()

    def judgement(self, dials: Dials) -> SteamJudgement:
        return SteamJudgement(dials)

    def new_state(self, setup: Setup) -> AgeOfSteamState:
        return start(setup, MAP.parts(setup.options["map"]))

    def coach(self) -> Coach[AgeOfSteamState]:
        from insuto.games.age_of_steam.teaching.coach import AgeOfSteamCoach

        return AgeOfSteamCoach()
