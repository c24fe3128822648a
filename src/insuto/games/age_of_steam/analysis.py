"""Age of Steam for studies, learning agents and notebooks."""

from __future__ import annotations

import math
from collections.abc import Iterator
from pathlib import Path

from insuto.games.age_of_steam.rules.components import COLOURS, MAX_ENGINE, MAX_SHARES, NEW_CITIES
from insuto.games.age_of_steam.rules.packing import EDGE_COUNT, side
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
from insuto.kernel.interfaces.observation import Observation
from insuto.kernel.state import State

# The observation has the same steps on every map, so that its size never changes.
STEPS = "shares bid action build lay move route produce place keep nationalise".split()
PLAYER_SCALES = {
    "cash": 100,
    "shares": MAX_SHARES,
    "income": 60,
    "engine": MAX_ENGINE,
    "reach": MAX_ENGINE + 1,
    "bid": 50,
    "may_pass": 1,
    "tokens": 10,
    "bankrupt": 1,
}
RADIUS = 26
APOTHEM = RADIUS * math.sqrt(3) / 2
GROUND = {"river": "#cfe3e8", "mountain": "#d6c3a5"}
PAINT = {
    "red": "#e58577",
    "blue": "#7fa9dc",
    "purple": "#b595d0",
    "yellow": "#f1d462",
    "black": "#858585",
    "any": "#ffffff",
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

    def observe(self, view: View, out: Observation) -> None:
        hexes = list(view["map"]["terrain"])
        stops = [stop["id"] for stop in view["stops"]]
        out.one_of("step", view["step"], STEPS)
        out.one_of("round", view["round"], range(1, view["rounds"] + 1))
        out.ranks("order", view["order"])
        out.ranks("queue", view["queue"])
        out.ranks("dropped", view["dropped"])
        out.number("builds_left", view["builds_left"], 4)
        out.one_of("site", view["site"], hexes)
        out.counts("held", view["held"], COLOURS, 2)
        out.counts("route", view["route"], stops)
        out.one_of("route.end", view["route"][-1] if view["route"] else None, stops)
        out.numbers("bag", view["bag"].values(), 20)
        out.numbers("tiles", view["tiles"].values(), 10)
        out.numbers("discs", (view["town_discs"], view.get("discs", 0)), 10)
        out.counts("new_cities", (stop["letter"] for stop in view["stops"]), NEW_CITIES)
        boxes = [box for column in view["display"] for box in column["boxes"]]
        out.numbers("display", (box == colour for box in boxes for colour in COLOURS))
        for stop in view["stops"]:
            out.one_of(f"stop.{stop['id']}.colour", stop["colour"], [*COLOURS, "any"])
            out.counts(f"stop.{stop['id']}.cubes", stop["cubes"], COLOURS, 6)
        out.players(view["players"], PLAYER_SCALES)
        for n, seat in enumerate(out.seats):
            out.one_of(f"player{n}.action", view["players"][seat]["action"], view["actions"])
        self._observe_track(view, hexes, out)

    def _observe_track(self, view: View, hexes: list[str], out: Observation) -> None:
        """For each owner, a mark for each edge of each hex that its track crosses."""
        first_edge = {name: side(number, 0) for number, name in enumerate(hexes)}
        specials = [special["id"] for special in view["map"]["special_links"]]
        owners: dict[str, object] = {f"player{n}": seat for n, seat in enumerate(out.seats)}
        for name, owner in (owners | {"state": "state", "unowned": None}).items():
            lines = [line for line in _lines(view) if line["owner"] == owner]
            pieces = [piece for line in lines for piece in line["pieces"]]
            edges = (first_edge[piece["hex"]] + edge for piece in pieces for edge in piece["edges"])
            out.counts(f"{name}.track", edges, range(EDGE_COUNT * len(hexes)))
            out.counts(f"{name}.special_links", (line.get("special") for line in lines), specials)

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
