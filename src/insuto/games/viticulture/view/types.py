"""The shape of a view, of a move's preview, and of the facts for the rules reference.

A grape or a wine is written as `r`, `w`, `b` or `s` and its value, such as `r4`.
"""

from typing import Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

Deck = TypeAliasType("Deck", Literal["vine", "summer", "order", "winter"])


class GameEvent(TypedDict):
    """A message key with its rule and values: an event, or the reason for a refusal."""

    key: str
    rule: str
    values: dict[str, object]


class Card(TypedDict):
    """A vine has `red`, `white` and `needs`. An order has `wines`, `points` and `residual`."""

    id: str
    deck: Deck
    red: NotRequired[int]
    white: NotRequired[int]
    needs: NotRequired[list[str]]
    wines: NotRequired[list[str]]
    points: NotRequired[int]
    residual: NotRequired[int]
    fits: NotRequired[list[str | None]]
    """For an order in one's own hand: the wine that meets each of its wines, or null."""


class Parent(TypedDict):
    """A mama has `draws`. A papa has a `gift`, and the lira that may be taken `instead`."""

    id: str
    lira: int
    draws: NotRequired[list[Deck]]
    gift: NotRequired[str]
    instead: NotRequired[int]


class Field(TypedDict):
    capacity: int
    vines: list[Card]
    red: int
    white: int
    sold: bool
    harvested: bool


class CardCounts(TypedDict):
    vine: int
    summer: int
    order: int
    winter: int


class Player(TypedDict):
    lira: int
    points: int
    sources: dict[str, int]
    """The points, by where they came from."""
    residual: int
    row: int | None
    """The wake-up row, once it is chosen."""
    passed: bool
    workers: int
    idle: int
    """The available workers other than the grande."""
    grande_idle: bool
    trainees: int
    temporary: bool
    structures: list[str]
    used: list[str]
    """The structures that have scored this year."""
    fields: list[Field]
    grapes: list[str]
    wines: list[str]
    cap: int
    """The highest value of wine that the cellar takes."""
    parents: list[Parent]
    offers: list[Parent] | None
    """The parents dealt in a draft. Null for any seat but one's own."""
    cards: CardCounts
    hand: list[Card] | None
    """Null for any seat but one's own."""
    pledged: list[str]
    """The cards put forward for the Importer: one's own by id, and another seat's by deck."""


class Worker(TypedDict):
    seat: int | None
    """Null for the Automa's."""
    action: str
    space: str
    grande: bool


class Pile(TypedDict):
    id: Deck
    count: int
    discards: list[Card]
    """The top card is last."""


class Decision(TypedDict, total=False):
    """More about the pending decision. Which fields it has depends on the step."""

    label: str
    costs_point: bool
    choices: list[list[GameEvent]]
    """For each choice of a card, why it is closed. Only the actor is told."""
    closed: dict[str, list[GameEvent]]
    """For each visitor in hand, why it cannot be played. Only the actor is told."""
    deck: Deck
    left: int
    """How many more things may be picked."""
    prices: dict[str, int]
    wanted: str
    """The least wine that the order being filled takes next."""
    deliveries: list[list[str]]
    """Each set of wines that would finish the order, in the order that they are handed over."""


class Solo(TypedDict):
    automa_points: int
    years: int
    tokens: int
    rows_used: list[int]


class View(TypedDict):
    step: str
    year: int
    season: str
    last_year: bool
    goal: int
    first: int
    open_spaces: int
    """How many spaces each action has at this player count."""
    prices: dict[str, int]
    workers: list[Worker]
    players: list[Player]
    decks: list[Pile]
    in_play: list[Card]
    """The visitors and the order that are being resolved, the earliest first."""
    shown: list[Card]
    """The cards that the Caravan turned up."""
    decision: Decision
    solo: Solo | None


class Preview(TypedDict):
    events: list[GameEvent]
    """The actor's own events that would follow at once, or after moves that are forced."""
    warnings: NotRequired[list[GameEvent]]
    """What the move would throw away."""


class ListedCard(Card):
    rule: str
    copies: NotRequired[int]


class Facts(TypedDict):
    cards: list[ListedCard]
    parents: list[Parent]
    automa: list[list[str]]
    """For each Automa card, the actions that it blocks."""
