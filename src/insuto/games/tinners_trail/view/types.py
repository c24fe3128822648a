"""The fields of a view and of a move's preview."""

from typing import Annotated, NotRequired

from annotated_types import Len
from typing_extensions import TypeAliasType, TypedDict

Triple = TypeAliasType("Triple", Annotated[list[int], Len(3, 3)])
"""Tin, copper and water: cubes, dice, or what is added to the dice."""
Point = TypeAliasType("Point", Annotated[list[float], Len(2, 2)])
"""Longitude and latitude."""


class Contents(TypedDict):
    cubes: Triple
    capacity: int
    changes: Triple
    """For an empty area, what its developments will add to the dice."""


class AreaNames(TypedDict):
    en: str
    ja: str


class Area(Contents):
    id: str
    names: AreaNames
    centre: Point
    outline: list[Point]
    """Empty for an area that is drawn as a disc."""
    coastal: bool
    neighbours: list[str]
    printed: Annotated[list[int], Len(2, 2)]
    """The tin and copper that are printed in the area."""
    empty: bool
    mine: int | None
    """The seat that owns the area's mine."""
    pieces: list[str]
    """Which of `miner`, `port` and `train` stand here."""


class Player(TypedDict):
    money: int
    time: int
    """The time points spent in this round."""
    passed: bool
    bidding: bool
    mines_left: int
    cubes_left: int
    """Investment cubes."""
    tin: int
    """Dug and not yet sold, as is `copper`."""
    copper: int
    ore_worth: int
    """What the dug ore will sell for."""
    ore_in_mines: int
    points: int
    sources: dict[str, int]
    """The points from each round, under `round-1` to `round-4`."""


class PriceRoll(TypedDict):
    dice: Triple
    for_round: int
    """What the round adds to the dice."""
    for_last_price: int
    """What the last round's price adds to the dice."""
    total: int
    price: int


class Price(TypedDict):
    ore: str
    prices: list[int]
    """The price in each band, cheapest first."""
    tops: list[int]
    """The highest total of every band but the last."""
    roll: PriceRoll | None
    """This round's roll, once it is made."""


class InvestmentRow(TypedDict):
    cost: int
    points: list[int]
    """The points in each round."""
    cubes: list[list[int]]
    """For each round, the seat of each cube in the box."""


class View(TypedDict):
    """Nothing is hidden, so every seat and spectator has the same view."""

    step: str
    round: int
    """From 1."""
    areas: list[Area]
    beyond: list[Point]
    """The outline of land that is not in the game."""
    adits: list[Annotated[list[str], Len(2, 2)]]
    """The two areas that each adit joins."""
    players: list[Player]
    track: list[int]
    """The seats on the time track, in the order in which they would act."""
    order: list[int]
    """The seats in the turn-order boxes."""
    last_action: bool
    """Whether all but one have passed."""
    dice: list[list[int]]
    """The faces of the tin, copper and water dice."""
    prices: list[Price]
    display: dict[str, int]
    """How many of each development are on offer."""
    stacks: list[int]
    """The size of each stack of pumps on offer."""
    times: dict[str, int]
    """The time that each action takes."""
    pumps: int
    """The pumps that the actor has taken and not yet used."""
    area: str | None
    """The area being auctioned or rolled for."""
    high_bid: int
    high_bidder: int | None
    investments: list[InvestmentRow]
    figures: dict[str, int]
    """The values of the `figure-` messages on this table's board."""


class Gain(TypedDict):
    """What a move changes for the actor. A cost is negative money, and positive time."""

    money: NotRequired[int]
    time: NotRequired[int]
    points: NotRequired[int]


class Caution(TypedDict):
    """Something that a move throws away, as the message `caution-KEY`."""

    key: str
    values: dict[str, int]


class Preview(Gain):
    """A bid's preview is of winning the auction, and leaves out the sum bid."""

    money_left: NotRequired[int]
    time_left: NotRequired[int]
    cautions: NotRequired[list[Caution]]
    areas: NotRequired[dict[str, Contents]]
    """Each area that the move touches, as it would be."""
    worth: NotRequired[int]
    """What the ore of a dig will sell for."""
    least: NotRequired[int]
    """With `most`, the range of an auction's opening bid."""
    most: NotRequired[int]
    most_to_dig: NotRequired[int]
    """The highest bid that leaves the money to dig one cube in the area."""
