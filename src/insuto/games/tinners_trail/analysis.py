"""Tinners' Trail for studies, learning agents and notebooks."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import cast

from insuto.games.tinners_trail.rules.position import Position
from insuto.games.tinners_trail.teaching.strategy.habits import habits
from insuto.kernel.display.svg import INK, Canvas, Point
from insuto.kernel.history import History
from insuto.kernel.interfaces.analysis import (
    Analysis,
    Habits,
    Rows,
    Trait,
    View,
    all_events,
    columns,
    traits_from_events,
)
from insuto.kernel.interfaces.observer import MoveFeatures, Observer
from insuto.kernel.state import State

FACETS = {"ordered": ("order", "order"), "mine": ("area", "area"), "placed": ("action", "piece")}
ACTIONS = {"mine": "auction", "dug": "dig", "pumps": "pumps", "pasties": "pasties"}
MAP_WIDTH = 860
LONGITUDE = 0.64
"""A degree of longitude in Cornwall, in degrees of latitude."""


class TinnersAnalysis(Analysis):
    has_secrets = False
    habit_text = Path(__file__).parent / "teaching/strategy"

    def luck(self, state: State) -> str:
        """The same dice set prices and survey areas, and one more survey must not move a price."""
        return state.rule()

    def habits(self, history: History) -> list[Habits]:
        return habits(history)

    def traits(self, history: History) -> Iterator[Trait]:
        yield from traits_from_events(history, FACETS)
        for key, values in all_events(history):
            if key in ACTIONS:
                yield Trait(values["seat"], "action", ACTIONS[key])

    def name(self, state: State, facet: str, value: str, language: str) -> str:
        if facet != "area":
            return super().name(state, facet, value, language)
        names = {area["id"]: area["names"][language] for area in state.view(None)["areas"]}
        return str(names.get(value) or value)

    def observer(self, origin: State, full: bool) -> Observer:
        from insuto.games.tinners_trail.observation.basic import BasicObserver
        from insuto.games.tinners_trail.observation.full import FullObserver

        return (FullObserver if full else BasicObserver)(cast(Position, origin))

    def move_features(self, origin: State) -> MoveFeatures:
        from insuto.games.tinners_trail.observation.moves import TinnersMoves

        return TinnersMoves(cast(Position, origin))

    def tables(self, view: View) -> dict[str, Rows]:
        areas = [
            {
                "area": area["id"],
                **dict(zip(("tin", "copper", "water"), area["cubes"], strict=True)),
                "mine": area["mine"],
                "pieces": area["pieces"],
            }
            for area in view["areas"]
            if not area["empty"]
        ]
        return {
            "players": columns(view["players"], "money points time passed tin copper mines_left"),
            "prices": [{o["ore"]: o["roll"] and o["roll"]["price"] for o in view["prices"]}],
            "areas": areas,
        }

    def draw(self, view: View) -> str:
        areas = view["areas"]
        points = [point for area in areas for point in (area["centre"], *area["outline"])]
        wide, high = (max(each) - min(each) for each in zip(*points, strict=True))
        scale = MAP_WIDTH / (max(LONGITUDE * wide, high) or 1)

        def place(point: Point) -> Point:
            return scale * LONGITUDE * point[0], -scale * point[1]

        canvas = Canvas()
        for area in areas:
            if area["outline"]:
                canvas.area(
                    [*map(place, area["outline"])], "#f0ead8" if area["empty"] else "#d5dfb5"
                )
        centres = {area["id"]: place(area["centre"]) for area in areas}
        for ends in view["adits"]:
            canvas.line([centres[end] for end in ends], "#b08d57")
        for area in areas:
            x, y = centres[area["id"]]
            canvas.label((x, y - 15), area["names"]["en"])
            if not area["empty"]:
                for n, colour in enumerate(("#d8d8dc", "#e8a163", "#9cc4e8")):
                    canvas.disc((x + 15 * (n - 1), y), 7, colour)
                    canvas.label((x + 15 * (n - 1), y), area["cubes"][n], 9, INK)
            if area["mine"] is not None:
                canvas.piece((x, y + 16), area["mine"])
        return canvas.svg()
