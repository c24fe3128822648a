"""What the browser is sent about Crossroads."""

from typing import NotRequired

from typing_extensions import TypedDict


class Legend(TypedDict):
    """A legendary object."""

    id: str
    sort: str
    price: int


class OwnedLegend(Legend):
    points: int
    """What it adds to the collection. The first offering is in the first set, and so on."""


class CalligraphyCard(TypedDict):
    id: str
    points: int | None
    """What it scored. Null until the game is over."""


class CrossroadsPlayer(TypedDict):
    cherry_trees: int
    bathhouses: int
    legends: list[OwnedLegend]
    amulets: list[str | None]
    """Null for each card that is face down to this seat."""
    calligraphy: list[CalligraphyCard | None]
    """Null for each card that is face down to this seat."""


class StackSizes(TypedDict):
    """How many cards are left, by the action that takes one."""

    cherry: int
    bathhouse: int
    amulet: int
    legend: int
    calligraphy: int


class CrossroadsView(TypedDict):
    players: list[CrossroadsPlayer]
    stacks: StackSizes
    legends: list[Legend]
    """The legendary objects that are still for sale."""
    looking_at: list[str]
    """The amulets or calligraphy cards that this seat is choosing from."""
    actions_at: dict[str, list[str]]
    """By kind of stop, its usual action and then its new one. An inn has none."""
    actions_taken: list[str]
    """The actions chosen at the present stop."""
    both_actions: bool
    """Whether both actions may be taken at the present stop."""
    bought_amulet: bool
    """Whether an amulet was bought in this turn. That one cannot be used yet."""
    paying_with: str | None
    """Devotion or Hospitality, from when it is shown until the card is taken."""
    die: int | None
    """The face last rolled."""


class ActionPreview(TypedDict):
    """One of the two actions of a stop, as it would be on arriving there."""

    id: str
    closed: NotRequired[str]
    """Why it could not be chosen: `coins`, `empty` or `finished`."""


class CardFact(TypedDict):
    id: str
    rule: str


class LegendFact(Legend):
    rule: str


class TravellerFact(TypedDict):
    id: str
    coins: int
    rule: str


class CrossroadsFacts(TypedDict):
    """The expansion's components that the rule reference lists."""

    travellers: list[TravellerFact]
    amulets: list[CardFact]
    legends: list[LegendFact]
    calligraphy: list[CardFact]
