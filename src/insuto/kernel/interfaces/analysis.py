"""How the lab looks at a game. The defaults suit any game, and a game may sharpen them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from insuto.kernel import i18n
from insuto.kernel.interfaces.observation import Observation

if TYPE_CHECKING:
    from insuto.kernel.history import History
    from insuto.kernel.interfaces.observer import MoveFeatures, Observer
    from insuto.kernel.state import State

View = Mapping[str, Any]
Rows = Sequence[Mapping[str, Any]]
Habits = Mapping[str, float]


class Trait(NamedTuple):
    """Something that a seat had or did once, such as the `traveller` `kinko`."""

    seat: int
    facet: str
    value: str | int


class Analysis:
    has_secrets = True
    """False if no seat ever knows something that another does not."""
    habit_text: Path | None = None
    """The folder whose `en.ftl` and `ja.ftl` have the message `habit-NAME` for each habit."""

    def luck(self, state: State) -> str:
        """Name the random stream of this chance step. The games of a deal share each stream."""
        return state.chance_source()

    def traits(self, history: History) -> Iterator[Trait]:
        """Yield what a study correlates with winning. By default, the kinds of move."""
        for entry in history.entries:
            if entry.actor >= 0 and not entry.forced:
                yield Trait(entry.actor, "action", entry.text.partition(" ")[0])

    def habits(self, history: History) -> list[Habits]:
        """By seat, how much it did of each thing. A study compares the players of one game."""
        return []

    def name(self, state: State, facet: str, value: str, language: str) -> str:
        """A trait's value in words. By default, the game's message `FACET-VALUE`."""
        key, folder = f"{facet}-{value}", state.setup.game.text_folder
        if facet in ("more", "less"):
            key, folder = f"habit-{value}", self.habit_text or folder
        text = i18n.say(language, key, {}, folder)
        return value if text == key else text

    def sources(self, view: View) -> list[Mapping[str, int]]:
        """By seat, the points from each source. By default, the view's `players[].sources`."""
        players = view.get("players")
        rows = players if isinstance(players, list) else []
        return [row["sources"] for row in rows if isinstance(row, dict) and "sources" in row]

    def rounds(self, view: View) -> int | None:
        """How many rounds a finished game took, if that varies."""
        return None

    def observe(self, view: View, out: Observation) -> None:
        """Write a seat's view as numbers. Every view of one setup must write the same blocks."""
        out.hashed("view", view)

    def observer(self, origin: State, full: bool) -> Observer | None:
        """A quicker way than `observe`, straight from the positions of a new game's setup."""
        return None

    def move_features(self, origin: State) -> MoveFeatures | None:
        """What describes the legal moves of a new game's setup. By default, their words do."""
        return None

    def tables(self, view: View) -> dict[str, Rows]:
        """What a printed state lists, under titles. By default, each list of records."""
        return {
            name: part
            for name, part in view.items()
            if isinstance(part, list) and part and all(isinstance(row, dict) for row in part)
        }

    def draw(self, view: View) -> str:
        """The board as SVG for a notebook, or nothing."""
        return ""


def all_events(history: History) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield the key and the values of every event in a game, secret values included."""
    for entry in history.entries:
        for event in entry.events:
            yield event.key, event.values | event.secret


def seat_events(history: History, period: str = "") -> Iterator[tuple[str, int, dict[str, Any]]]:
    """Yield each event about one seat, with the values of the last `period` event under its own."""
    current: dict[str, Any] = {}
    for key, values in all_events(history):
        if key == period:
            current = values
        elif values.get("seat") in range(history.state.players):
            yield key, values["seat"], current | values


def traits_from_events(history: History, facets: Mapping[str, tuple[str, str]]) -> Iterator[Trait]:
    """Yield a trait for each event in `facets`, which maps its key to a facet and a field."""
    for key, values in all_events(history):
        if key in facets:
            facet, name = facets[key]
            yield Trait(values["seat"], facet, values[name])


def columns(rows: Rows, names: str) -> Rows:
    """The named fields of each row."""
    return [{name: row[name] for name in names.split()} for row in rows]
