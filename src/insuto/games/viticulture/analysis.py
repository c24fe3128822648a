"""Viticulture for studies, learning agents and notebooks."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from insuto.games.viticulture.rules.components import (
    ACTIONS,
    BASE_CARDS,
    CARDS,
    FEWEST_POINTS,
    FIRST_SUMMER,
    GRAPE_SLOTS,
    MAX_RESIDUAL,
    MAX_WORKERS,
    MAX_YEARS,
    PARENTS,
    SPACES,
    STRUCTURES,
    TOKENS,
    WAKE_UP_ROWS,
)
from insuto.games.viticulture.rules.position import SEASONS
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
from insuto.kernel.interfaces.observation import Observation
from insuto.kernel.state import State

STEPS = """keep inherit wake place invite pick play choose answer discard give pledge take build
plant uproot lift swap harvest sell grape make spend age fill deliver name shift plan planned
recall""".split()
FACETS = {
    "wakes": ("row", "row"),
    "places": ("action", "action"),
    "builds": ("structure", "structure"),
    "plays": ("card", "card"),
}
SPOTS = [(action, space) for action in ACTIONS for space in SPACES]
PLAYER_SCALES = {
    "lira": 50,
    "residual": MAX_RESIDUAL,
    "row": WAKE_UP_ROWS,
    "passed": 1,
    "workers": MAX_WORKERS,
    "idle": MAX_WORKERS,
    "grande_idle": 1,
    "trainees": MAX_WORKERS,
    "temporary": 1,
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

    def observe(self, view: View, out: Observation) -> None:
        me, decision = view["players"][out.seats[0]], view["decision"]
        out.one_of("step", view["step"], STEPS)
        out.number("year", view["year"], MAX_YEARS)
        out.one_of("season", view["season"], SEASONS)
        out.number("last_year", view["last_year"])
        out.seat("first", view["first"])
        out.number("decision.left", decision.get("left"), 7)
        out.one_of("decision.wanted", decision.get("wanted"), TOKENS)
        out.numbers("decks", (deck["count"] for deck in view["decks"]), 42)
        _count_cards(out, "discards", [c["id"] for d in view["decks"] for c in d["discards"]], 5)
        _count_cards(out, "in_play", _ids(view["in_play"]))
        _count_cards(out, "shown", _ids(view["shown"]), 4)
        _count_cards(out, "hand", _ids(me["hand"]), 5)
        _count_cards(out, "pledged", me["pledged"])
        out.counts("offers", _ids(me["offers"]), PARENTS)
        if solo := view["solo"]:
            out.number("solo.automa_points", solo["automa_points"], 40)
            out.number("solo.tokens", solo["tokens"], 8)
            out.counts("solo.rows_used", solo["rows_used"], range(1, 8))
            out.counts("solo.spots", _spots(view, None), SPOTS)
        out.players(view["players"], PLAYER_SCALES)
        for n, seat in enumerate(out.seats):
            out.counts(f"player{n}.spots", _spots(view, seat), SPOTS, 3)
            _observe_estate(f"player{n}", view["players"][seat], out)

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


def _observe_estate(name: str, player: View, out: Observation) -> None:
    out.number(f"{name}.points", player["points"] - FEWEST_POINTS, 50)
    out.counts(f"{name}.parents", _ids(player["parents"]), PARENTS)
    out.counts(f"{name}.structures", player["structures"], STRUCTURES)
    out.counts(f"{name}.used", player["used"], STRUCTURES)
    out.counts(f"{name}.grapes", player["grapes"], TOKENS[:GRAPE_SLOTS])
    out.counts(f"{name}.wines", player["wines"], TOKENS)
    out.numbers(f"{name}.cards", player["cards"].values(), 12)
    for n, field in enumerate(player["fields"]):
        out.counts(f"{name}.field{n}.vines", _ids(field["vines"]), CARDS[:FIRST_SUMMER], 4)
        out.numbers(f"{name}.field{n}.yield", (field["red"], field["white"]), 9)
        out.numbers(f"{name}.field{n}.sold_harvested", (field["sold"], field["harvested"]))


def _count_cards(out: Observation, name: str, cards: list[str], most: int = 1) -> None:
    """Only the base game's cards have columns, so an expansion leaves the layout as it is."""
    out.counts(name, [card for card in cards if card in BASE_CARDS], BASE_CARDS, most)


def _ids(cards: Rows) -> list[str]:
    return [card["id"] for card in cards]


def _spots(view: View, seat: int | None) -> list[tuple[str, str]]:
    return [(each["action"], each["space"]) for each in view["workers"] if each["seat"] == seat]


def _crop(field: View) -> str:
    if field["sold"]:
        return "sold"
    return f"r{field['red']}+w{field['white']}" if field["vines"] else "bare"
