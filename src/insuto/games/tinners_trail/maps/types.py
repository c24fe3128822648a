"""A data file once it has been read, as the page draws and edits it."""

from typing import NotRequired

from typing_extensions import TypedDict

from insuto.games.tinners_trail.view.types import Point

Band = TypedDict("Band", {"from": NotRequired[int], "to": NotRequired[int], "price": int})


class Place(TypedDict):
    centre: Point
    outline: NotRequired[list[Point]]


class AreaEntry(Place):
    name: str
    name_ja: str
    coastal: bool
    tin: int
    copper: int
    neighbours: list[str]


class Pumps(TypedDict):
    stacks: list[int]


class Row(TypedDict):
    cost: int
    points: list[int]


class Investments(TypedDict):
    rows: list[Row]


class Beyond(TypedDict):
    outline: list[Point]


class BoardFile(TypedDict):
    """All that a data file holds, with every key and value in its usual spelling."""

    dice: dict[str, list[int]]
    prices: dict[str, list[Band]]
    pumps: Pumps
    investments: Investments
    areas: dict[str, AreaEntry]
    beyond: NotRequired[Beyond]


class Facts(TypedDict):
    """What the teaching pages draw their pictures from."""

    file: BoardFile
    moved: dict[str, Place]
    """Where each area that has a point far off the map is drawn."""
    beyond: list[Point]
    """The outline of the land that is not in the game, as it is drawn."""
    supply: dict[str, list[int]]
    """How many of each development every round offers."""
