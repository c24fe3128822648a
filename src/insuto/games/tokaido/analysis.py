"""Tokaido for studies, learning agents and notebooks."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from insuto.games.tokaido.rules.components import (
    ACHIEVEMENTS,
    EDO,
    ENCOUNTERS,
    MEALS,
    ROAD,
    SOUVENIRS,
)
from insuto.games.tokaido.rules.travellers import BASE_TRAVELLERS
from insuto.games.tokaido.teaching.strategy.habits import habits
from insuto.kernel.display.svg import Canvas
from insuto.kernel.history import History
from insuto.kernel.interfaces.analysis import (
    Analysis,
    Habits,
    Rows,
    Trait,
    View,
    columns,
    traits_from_events,
)
from insuto.kernel.interfaces.observation import Observation

STEPS = "keep go neutral buy donate meet view sketch answer eat".split()
BASE_TILES = [traveller.id for traveller in BASE_TRAVELLERS]
FACETS = {
    "chosen": ("traveller", "traveller"),
    "queued": ("order", "order"),
    "walked": ("stop", "stop"),
    "met": ("encounter", "encounter"),
}
STOP_COLOURS = {
    "paddy": "#b5d08a",
    "mountain": "#c9c9c9",
    "sea": "#8fb8dc",
    "village": "#a99f94",
    "temple": "#e8907c",
    "encounter": "#dfb0d5",
    "hot_spring": "#bfe6e6",
    "farm": "#f2d675",
    "inn": "#ffffff",
}
SPACES_IN_A_ROW = 14


class TokaidoAnalysis(Analysis):
    habit_text = Path(__file__).parent / "teaching/strategy"

    def habits(self, history: History) -> list[Habits]:
        return habits(history)

    def traits(self, history: History) -> Iterator[Trait]:
        return (trait for trait in traits_from_events(history, FACETS) if trait.value != "inn")

    def observe(self, view: View, out: Observation) -> None:
        out.one_of("step", view["step"], STEPS)
        out.seat("pawn", view["pawn"])
        out.numbers("road.room", (space["room"] for space in view["road"]), 2)
        out.numbers("piles", view["piles"].values(), 25)
        out.counts("wares", (card["id"] for card in view["wares"]), SOUVENIRS)
        out.number("menu_size", view["menu_size"], 6)
        out.counts("menu", (meal["id"] for meal in view["menu"] or ()), MEALS, 3)
        out.one_of("offer", view["offer"] and view["offer"]["id"], MEALS)
        out.counts("drawn", view["drawn"], ENCOUNTERS, 2)
        tiles = [tile["id"] for tile in view["tiles"]]
        out.counts("tiles", (tile for tile in tiles if tile in BASE_TILES), BASE_TILES)
        for n, seat in enumerate([*out.seats, *range(len(out.seats), len(view["pawns"]))]):
            pawn = view["pawns"][seat]
            out.one_of(f"pawn{n}.space", pawn["space"], range(len(ROAD)))
            out.number(f"pawn{n}.slot", pawn["slot"], 5)
            out.number(f"pawn{n}.donated", pawn["donated"], 20)
        for n, seat in enumerate(out.seats):
            _observe_player(f"player{n}", view["players"][seat], out)
        # What options bring comes last, so that the base game's blocks keep their places.
        if extra := view.get("extra_travellers"):
            out.counts("extra_tiles", (tile for tile in tiles if tile in extra), extra)
            for n, seat in enumerate(out.seats):
                out.one_of(f"player{n}.extra_traveller", view["players"][seat]["traveller"], extra)

    def tables(self, view: View) -> dict[str, Rows]:
        players = [
            {
                "traveller": player["traveller"],
                "space": f"{pawn['space']} {view['road'][pawn['space']]['stop']}",
                "coins": player["coins"],
                "points": player["points"],
                "donated": pawn["donated"],
                "panoramas": [f"{each['cards']}/{each['length']}" for each in player["panoramas"]],
                "souvenirs": len(_souvenirs(player)),
                "meals": player["meals"],
            }
            for player, pawn in zip(view["players"], view["pawns"], strict=False)
        ]
        neutral = columns(view["pawns"][len(players) :], "space donated")
        return {"players": players, "neutral": neutral, "wares": view["wares"]}

    def draw(self, view: View) -> str:
        canvas = Canvas()
        canvas.line([_place(space) for space in range(EDO + 1)], "#d9ccae", 6)
        for space, shown in enumerate(view["road"]):
            x, y = _place(space)
            canvas.disc((x, y), 16 if shown["stop"] == "inn" else 12, STOP_COLOURS[shown["stop"]])
            canvas.label((x, y), space)
            canvas.label((x, y + 23), shown["stop"].replace("hot_", ""), 9)
        for seat, pawn in enumerate(view["pawns"]):
            x, y = _place(pawn["space"])
            before = sum(other["space"] == pawn["space"] for other in view["pawns"][:seat])
            canvas.piece((x + 13 * before, y - 20), seat if seat < len(view["players"]) else None)
        return canvas.svg()


def _observe_player(name: str, player: View, out: Observation) -> None:
    out.one_of(f"{name}.traveller", player["traveller"], BASE_TILES)
    out.number(f"{name}.coins", player["coins"], 30)
    out.number(f"{name}.points", player["points"], 150)
    out.numbers(f"{name}.panoramas", (p["cards"] / p["length"] for p in player["panoramas"]))
    out.counts(f"{name}.souvenirs", _souvenirs(player), SOUVENIRS)
    out.counts(f"{name}.meals", (meal["id"] for meal in player["meals"]), MEALS)
    out.number(f"{name}.springs", len(player["springs"]), 8)
    out.number(f"{name}.encounters", len(player["encounters"]), 12)
    out.counts(f"{name}.achievements", player["achievements"], ACHIEVEMENTS)


def _souvenirs(player: View) -> list[str]:
    return [card["id"] for each in player["sets"] for card in each["cards"]]


def _place(space: int) -> tuple[int, int]:
    row, along = divmod(space, SPACES_IN_A_ROW)
    return 50 * (SPACES_IN_A_ROW - 1 - along if row % 2 else along), 68 * row
