"""Age of Steam for studies, learning agents and notebooks."""

from __future__ import annotations

import math
from collections.abc import Iterator
from pathlib import Path
from typing import cast

from insuto.games.age_of_steam.rules.packing import EDGE_COUNT
from insuto.games.age_of_steam.rules.position import Position
from insuto.games.age_of_steam.teaching.strategy.habits import habits
from insuto.kernel.display.svg import Canvas, Point, colour_of
from insuto.kernel.history import History
from insuto.kernel.interfaces.analysis import (
    Analysis,
    Habits,
    Rows,
    Trait,
    View,
    all_events,
    columns,
)
from insuto.kernel.interfaces.observer import MoveFeatures, Observer
from insuto.kernel.state import State

RADIUS = 26
APOTHEM = RADIUS * math.sqrt(3) / 2
GROUND = {"river": "#cfe3e8", "mountain": "#d6c3a5", "water": "#a9cbe0", "half-water": "#c3dad9"}
PAINT = {
    "red": "#e58577",
    "blue": "#7fa9dc",
    "purple": "#b595d0",
    "yellow": "#f1d462",
    "black": "#858585",
    "any": "#ffffff",
    "white": "#fdfbf3",
    "brown": "#a9835c",
}


class SteamAnalysis(Analysis):
    has_secrets = False
    habit_text = Path(__file__).parent / "teaching/strategy"

    def habits(self, history: History) -> list[Habits]:
        return habits(history)

    def traits(self, history: History) -> Iterator[Trait]:
        first_round = True
        for key, values in all_events(history):
            if key == "lined-up":
                yield from (Trait(s, "order", n + 1) for n, s in enumerate(values["seat"]))
            elif key == "round":
                first_round = values["round"] == 1
            elif key == "chose":
                yield Trait(values["seat"], "action", values["action"])
                if first_round:
                    yield Trait(values["seat"], "opening", values["action"])

    def name(self, state: State, facet: str, value: str, language: str) -> str:
        return super().name(state, "action" if facet == "opening" else facet, value, language)

    def rounds(self, view: View) -> int:
        return int(view["round"])

    def observer(self, origin: State, full: bool) -> Observer:
        from insuto.games.age_of_steam.observation.basic import BasicObserver
        from insuto.games.age_of_steam.observation.full import FullObserver

        return (FullObserver if full else BasicObserver)(cast(Position, origin))

    def move_features(self, origin: State) -> MoveFeatures:
        from insuto.games.age_of_steam.observation.moves import SteamMoves

        return SteamMoves(cast(Position, origin))

    def tables(self, view: View) -> dict[str, Rows]:
        cities = [stop for stop in view["stops"] if stop["colour"]]
        return {
            "players": columns(view["players"], "cash shares income engine bid action bankrupt"),
            "cities": columns(cities, "id colour cubes"),
            "links": columns(view["links"], "owner stops"),
        }

    def draw(self, view: View) -> str:
        def place(name: str, edge: float = 0, distance: float = 0) -> Point:
            return _place(view["map"]["pointy"], name, edge, distance)

        canvas = Canvas()
        stops = {stop["hex"]: stop for stop in view["stops"]}
        for name, terrain in view["map"]["terrain"].items():
            fill = PAINT.get(stops.get(name, {}).get("colour", ""), GROUND.get(terrain, "#e6ead0"))
            canvas.area([place(name, edge + 0.5, RADIUS) for edge in range(EDGE_COUNT)], fill)
        for line in _lines(view):
            colour = colour_of(line["owner"])
            if line.get("special"):
                ends = [place(name) for name, stop in stops.items() if stop["id"] in line["stops"]]
                canvas.line(ends, colour, 2)
            for piece in line["pieces"]:
                first, *rest = (place(piece["hex"], edge, APOTHEM) for edge in piece["edges"])
                canvas.line([first, place(piece["hex"]), *rest], colour, 4)
            if line["pieces"] and isinstance(line["owner"], int):
                piece = line["pieces"][0]
                canvas.piece(place(piece["hex"], piece["edges"][0], APOTHEM / 2), line["owner"], 6)
        for name, stop in stops.items():
            x, y = place(name)
            if not stop["colour"]:
                canvas.disc((x, y), 4, "#fff")
            canvas.label((x, y - 10), stop["name"]["en"], 9)
            for n, cube in enumerate(stop["cubes"]):
                canvas.disc((x - 13 + 9 * (n % 4), y + 4 + 9 * (n // 4)), 4, PAINT[cube])
        return canvas.svg()


def _lines(view: View) -> Rows:
    return [*view["links"], *view["sections"], {"owner": None, "pieces": view["dead_track"]}]


def _place(pointy: bool, name: str, edge: float, distance: float) -> Point:
    """The point that far from a hex's centre towards an edge. Between two edges is a corner."""
    q, r = map(int, name.split(","))
    if pointy:
        x, y = 2 * APOTHEM * (q + r / 2), 1.5 * RADIUS * r
    else:
        x, y = 1.5 * RADIUS * q, 2 * APOTHEM * (r + q / 2)
    angle = math.pi / 3 * (edge + (0 if pointy else 0.5))
    return x + distance * math.cos(angle), y + distance * math.sin(angle)
