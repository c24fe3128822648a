"""The parts of a payload that tables and teaching share. A game declares its own view."""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

Language = TypeAliasType("Language", Literal["en", "ja"])
OptionValue = TypeAliasType("OptionValue", bool | int | str)
Options = TypeAliasType("Options", dict[str, OptionValue])


class GameEvent(TypedDict):
    """Something that happened in a game. The message `event-KEY` words it."""

    key: str
    rule: str
    values: Mapping[str, Any]
    by: NotRequired[int]
    """At a table, the first event that a choice brings about has the seat that chose."""


class Frame(TypedDict):
    """A position as one seat or a spectator sees it, ready for a board to draw."""

    actor: int
    over: bool
    view: Mapping[str, Any]
    scores: list[int]
    places: list[int]


class Choices(TypedDict):
    """The legal moves as text, and what each would cost and bring."""

    moves: list[str]
    previews: dict[str, Mapping[str, Any]]


class Seat(TypedDict):
    name: str
    bot: str | None
