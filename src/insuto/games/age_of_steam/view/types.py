"""The fields of the view, the previews and the rule reference. A hex is written `q,r`."""

from typing import Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

Owner = TypeAliasType("Owner", int | Literal["state"] | None)


class Name(TypedDict):
    en: str
    ja: str


class Piece(TypedDict):
    """One path of track. With a single edge, it is a town's exit."""

    hex: str
    edges: list[int]


class Link(TypedDict):
    owner: Owner
    stops: list[str]
    pieces: list[Piece]
    special: str | None
    """The id of a special link, which has no pieces."""


class Section(TypedDict):
    """Unfinished track."""

    owner: Owner
    pieces: list[Piece]


class Stop(TypedDict):
    id: str
    name: Name
    hex: str
    colour: str | None
    """A colour of goods, `any`, `brown` for a city that takes nothing, or nothing for a town."""
    also_accepts: NotRequired[list[str]]
    """The colours that a city takes besides its own."""
    letter: str | None
    """The letter of a new city."""
    cubes: list[str]
    """A map's own good, such as `white` for cotton, can lie on a town too."""


class Forecast(TypedDict):
    """How this round's accounts will go if the income rises no further."""

    cash: int
    income: int
    expenses: int
    left: int
    """The cash afterwards. Below 0 it is a shortfall."""
    income_to_survive: int
    """The income that deliveries must still add to avoid bankruptcy."""


class Company(TypedDict):
    cash: int
    shares: int
    income: int
    engine: int
    reach: int
    """The most links in a delivery: the engine, with any boost."""
    bid: int
    may_pass: bool
    action: str | None
    tokens: int
    lines: int
    """How many links and sections it owns."""
    bankrupt: bool
    forecast: Forecast
    sources: dict[str, int]
    """Its points, by where they come from."""


class Column(TypedDict):
    """A column of the goods display."""

    id: str
    half: Literal["light", "dark"]
    die: int
    city: str | None
    new_city_colour: str | None
    boxes: list[str | None]


class BlockedEdge(TypedDict):
    hex: str
    edge: int


class SpecialLink(TypedDict):
    id: str
    stops: list[str]
    cost: int
    ferry: bool


class GameMap(TypedDict):
    name: Name
    pointy: bool
    second_hand: bool
    land_borders: list[str]
    """The sides, such as `north`, on which the map ends at more land and not at the sea."""
    terrain: dict[str, str]
    printed_costs: dict[str, int]
    blocked: list[BlockedEdge]
    special_links: list[SpecialLink]


class ExtraCube(TypedDict):
    city: str
    last_round: int


class MapFields(TypedDict, total=False):
    """The fields that only some maps add to the view."""

    discs: int
    """How many links and sections a player may own."""
    port_closes: int
    """The first round in which a city of any colour takes no goods."""
    effects: dict[str, str]
    """By action, the end of the key of its `does-` message, where the map changes what it does."""
    move_turns: int
    """How many move turns each player has in a round, if not two."""
    whole_links: bool
    """Whether a build turn must end with no unfinished section."""
    first_players: list[int]
    """On a map with no auction, the seat that is first in each round, once that is known."""
    water_edges: dict[str, list[int]]
    """By half-water hex, its wet edges."""
    war_round: int
    """The round in which the income reduction is doubled."""
    extra_cube: ExtraCube
    """The city that gains a cube from the bag in each of the first rounds."""


class View(MapFields):
    """Nothing is secret, so every seat has the same view."""

    step: str
    """A player is at `shares`, `bid`, `action`, `build`, `lay`, `move`, `route`, `produce`,
    `place` or a step of the map's own. Chance is at `fill`, `line-up`, `draw` or `roll`.
    The last step is `over`."""
    round: int
    rounds: int
    order: list[int]
    queue: list[int]
    """The turns that are left in this phase."""
    dropped: list[int]
    """The seats that have left the auction, the latest first."""
    players: list[Company]
    actions: list[str]
    builds_left: int | None
    site: str | None
    """The hex that is about to take a tile."""
    held: list[str]
    """The cube that is being shipped, or those drawn for Production."""
    route: list[str]
    """The stops that the shipped cube has visited."""
    map: GameMap
    stops: list[Stop]
    links: list[Link]
    sections: list[Section]
    dead_track: list[Piece]
    display: list[Column]
    """The columns that the map uses."""
    bag: dict[str, int]
    tiles: dict[str, int]
    town_discs: int


class Tile(TypedDict):
    hex: str
    move: str
    pieces: list[list[int]]


class LostSection(TypedDict):
    start: str
    hex: str
    """Where its open end lies."""
    rule: str


class Forfeits(TypedDict):
    """What the builder gives up if the build turn ends after this move."""

    ends: bool
    """Whether it does end, by choice or because nothing else is left to do."""
    sections: list[LostSection]
    keep_one_of: int
    """How many more sections there are, of which only one can be kept."""
    links: int
    """How many links must be nationalised."""


class BuildResult(TypedDict, total=False):
    completes: list[list[str]]
    """The two stops of each link that the builder gains."""
    points: int
    """The change in the actor's score."""
    forfeits: Forfeits


class PricedTile(Tile, BuildResult):
    tile: str
    cost: int
    forecast: Forecast


class Offer(BuildResult):
    """The cheapest track between two stops."""

    stops: list[str]
    tiles: list[Tile]
    now: int
    """How many of the tiles can be laid in this turn."""
    cost: int
    """What those tiles cost."""
    total: int
    forecast: Forecast


class Route(TypedDict):
    stops: list[str]
    owners: list[Owner]
    gains: list[int]
    """The income that each seat gains."""
    moves: list[str]
    """The moves that remain to be made."""
    cost: int
    forecast: Forecast


class Preview(BuildResult, total=False):
    """What a move would cost and bring. Most moves have only `cost` and `forecast`."""

    cost: int
    forecast: Forecast
    rank: int
    """For `drop`: the place in the new player order."""
    tiles: list[PricedTile]
    """For `build`: each tile that the hex can take."""
    hex: str
    move: str
    tile: str
    pieces: list[list[int]] | list[Piece]
    """For a tile, the edges of each path. For `keep`, the pieces of the section."""
    lapsing: int
    """For `done`: how many sections would lose their owner."""
    offers: list[Offer]
    """For `done`: the track that could be laid instead."""
    routes: list[Route]
    """For `ship` and `to`. Of routes with the same end and earnings, the shortest is listed."""
    link: Link
    """For `nationalise`, which also has the `cash`, `tokens` and `points` that it returns."""
    cash: int
    tokens: int
    engine: int
    """For a move that strengthens the engine: how many links a delivery may then use."""
    useless: bool
    """For `action`: it can do nothing for the actor in this round."""
    could: list[str]
    """For `wait`: which of `ship` and `engine` is passed up."""


class TileFact(TypedDict):
    id: str
    kind: str
    copies: int
    pieces: list[list[int]]


class NewCityFact(TypedDict):
    letter: str
    colour: str
    column: str


class Facts(TypedDict):
    """The components that the rule reference lists."""

    tiles: list[TileFact]
    town_discs: int
    new_cities: list[NewCityFact]
