"""Viticulture for studies, learning agents and notebooks."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import cast

from insuto.games.viticulture.rules.components import (
    ACTIONS,
)
from insuto.games.viticulture.rules.position import Position
from insuto.games.viticulture.teaching.strategy.habits import habits
from insuto.kernel.display.svg import Canvas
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

FACETS = {
    "wakes": ("row", "row"),
    "places": ("action", "action"),
    "builds": ("structure", "structure"),
    "plays": ("card", "card"),
}
WINE_COLOURS = {"r": "#d98a94", "w": "#f3e9a8", "b": "#f6c9c0", "s": "#e3c565"}


class ViticultureAnalysis(Analysis):
    habit_text = Path(__file__).parent / "teaching/strategy"

    def habits(self, history: History) -> list[Habits]:
        return habits(history)

    def traits(self, history: History) -> Iterator[Trait]:
        state = history.state
        for seat, player in enumerate(state.view(None)["players"]):
            for parent in player["parents"]:
                yield Trait(seat, "papa" if "gift" in parent else "mama", parent["id"])
        first = next((values["seat"] for key, values in all_events(history) if key == "first"), 0)
        for order in range(state.players):
            yield Trait((first + order) % state.players, "order", order + 1)
        yield from traits_from_events(history, FACETS)

    def name(self, state: State, facet: str, value: str, language: str) -> str:
        worded_as = "parent" if facet in ("mama", "papa") else facet
        return super().name(state, worded_as, value, language)

    def rounds(self, view: View) -> int:
        return int(view["year"])

    def observer(self, origin: State, full: bool) -> Observer:
        from insuto.games.viticulture.observation.basic import BasicObserver
        from insuto.games.viticulture.observation.full import FullObserver

        return (FullObserver if full else BasicObserver)(cast(Position, origin))

    def move_features(self, origin: State) -> MoveFeatures:
        from insuto.games.viticulture.observation.moves import ViticultureMoves

        return ViticultureMoves(cast(Position, origin))

    def tables(self, view: View) -> dict[str, Rows]:
        players = view["players"]
        estates = [
            {
                "seat": seat,
                "fields": [_crop(field) for field in player["fields"]],
                **{name: player[name] for name in ("grapes", "wines", "structures")},
            }
            for seat, player in enumerate(players)
        ]
        return {
            "players": columns(players, "points lira residual row idle grande_idle cards"),
            "estates": estates,
            "workers": view["workers"],
        }

    def draw(self, view: View) -> str:
        canvas = Canvas()
        for n, action in enumerate(ACTIONS):
            x, y = 100 * (n % 7), 50 * (n // 7)
            canvas.box(x, y, 96, 46, "#f6e7b0" if n < 6 else "#d3e2ee" if n < 12 else "#eee8d8")
            canvas.label((x + 48, y + 11), action.replace("_", " "))
            here = [worker for worker in view["workers"] if worker["action"] == action]
            for k, worker in enumerate(here):
                at = x + 13 + k * min(20, 76 / len(here)), y + 31
                canvas.piece(at, worker["seat"], 10 if worker["grande"] else 7)
        for seat, player in enumerate(view["players"]):
            y = 112 + 44 * seat
            canvas.piece((12, y + 19), seat, 11)
            for n, field in enumerate(player["fields"]):
                canvas.box(32 + 62 * n, y, 58, 38, "#ddd6c6" if field["sold"] else "#cfdfae")
                canvas.label((61 + 62 * n, y + 19), _crop(field), 11)
            for row, kind in enumerate(("grapes", "wines")):
                canvas.label((245, y + 9 + 20 * row), kind)
                for n, token in enumerate(player[kind]):
                    at = 280 + 21 * n, y + 9 + 20 * row
                    canvas.disc(at, 9, WINE_COLOURS[token[0]])
                    canvas.label(at, token, 9)
        return canvas.svg()


def _crop(field: View) -> str:
    if field["sold"]:
        return "sold"
    return f"r{field['red']}+w{field['white']}" if field["vines"] else "bare"
