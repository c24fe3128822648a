"""What the browser is sent: the view, a move's preview, and the cards of the rule reference."""

from typing import NotRequired

from typing_extensions import TypedDict

from insuto.games.tokaido.variants.crossroads.view.types import (
    ActionPreview,
    CrossroadsFacts,
    CrossroadsView,
)


class Meal(TypedDict):
    id: str
    price: int


class Souvenir(TypedDict):
    id: str
    kind: str
    price: int


class Tile(TypedDict):
    """A traveller's tile."""

    id: str
    coins: int
    """The coins that the traveller starts with."""


class PanoramaCards(TypedDict):
    id: str
    cards: int
    length: int
    """How many cards finish the panorama."""


class SouvenirSet(TypedDict):
    cards: list[Souvenir]
    points: int


class Player(TypedDict):
    traveller: str | None
    """Null until this seat may see the tile, and in a game without tiles."""
    coins: int
    points: int
    sources: dict[str, int]
    """The points, by what scored them."""
    panoramas: list[PanoramaCards]
    sets: list[SouvenirSet]
    meals: list[Meal]
    springs: list[int]
    """The points printed on each hot spring card."""
    encounters: list[str | None]
    """Null for each card that the player keeps hidden from this seat."""
    achievements: list[str]


class Space(TypedDict):
    stop: str
    room: int
    """How many pawns the space holds."""


class Pawn(TypedDict):
    space: int
    slot: int
    """The place in the queue on its space, where higher is further behind. It is -1 at set-up."""
    donated: int
    temple_points: int
    """What the temple ranking would score if the game ended now."""


class Achievement(TypedDict):
    id: str
    holders: list[int]
    leaders: list[int]
    """The seats that would gain an end-of-game achievement if the game ended now."""
    best: int
    """The leaders' tally."""


class PileSizes(TypedDict):
    meals: int
    souvenirs: int
    encounters: int
    springs: int


class View(TypedDict):
    step: str
    """The name of the pending step."""
    pawn: int
    """The pawn that the pending step is about."""
    start: int
    """The space of the first inn."""
    road: list[Space]
    pawns: list[Pawn]
    """The players' pawns by seat, then the neutral one if there is one."""
    players: list[Player]
    achievements: list[Achievement]
    piles: PileSizes
    wares: list[Souvenir]
    """The souvenirs on show at a village."""
    menu_size: int
    menu: list[Meal] | None
    """The dishes that this seat saw at this inn and has not seen taken. Null if it saw none."""
    offer: Meal | None
    """The free meal that this seat is being offered."""
    drawn: list[str]
    """The encounter cards that this seat is choosing between."""
    tiles: list[Tile]
    """The tiles that this seat may choose from."""
    extra_travellers: NotRequired[list[str]]
    """The travellers that options bring into this game. It is absent if there are none."""
    crossroads: NotRequired[CrossroadsView]
    """All that the expansion adds. It is absent from a game without it."""


class Preview(TypedDict):
    """What a move itself brings, before any card is drawn."""

    coins: int
    points: int
    achievement: NotRequired[str]
    """The achievement that it gains, whose points are among `points`."""
    temple_points: NotRequired[int]
    """After a donation, what the temple ranking would score if the game ended then."""
    warning: NotRequired[str]
    """What it gives up. The message `gives-up-NAME` words it."""
    actions: NotRequired[list[ActionPreview]]
    """With Crossroads, the two actions of the space that a move leads to."""
    amulet: NotRequired[str]
    """The amulet that a move to a taken space spends."""
    so_far: NotRequired[int]
    """What a calligraphy card would score as things stand."""


class MealFact(Meal):
    copies: int


class EncounterFact(TypedDict):
    id: str
    copies: int


class SpringFact(TypedDict):
    id: int
    """The points printed on the card."""
    copies: int


class PanoramaFact(TypedDict):
    id: str
    length: int


class AchievementFact(TypedDict):
    id: str


class Facts(TypedDict):
    """The components that the rule reference lists."""

    travellers: list[Tile]
    meals: list[MealFact]
    souvenirs: list[Souvenir]
    encounters: list[EncounterFact]
    springs: list[SpringFact]
    panoramas: list[PanoramaFact]
    achievements: list[AchievementFact]
    crossroads: CrossroadsFacts
