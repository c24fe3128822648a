"""Every point at which a map can change the rules. docs/contribute/adding-a-map.md is the guide."""

from __future__ import annotations

from typing import Any, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from insuto.games.age_of_steam.rules.company import Company
from insuto.games.age_of_steam.rules.components import (
    ACTIONS,
    BUILDS,
    CHEAPEST_TILE,
    COLUMNS,
    DEARER_REPLACING_COST,
    ENGINEER,
    MAX_PLAYERS,
    MIN_PLAYERS,
    MOVE_TURNS,
    REPLACING_COST,
    ROUNDS,
    TERRAINS,
    TILE_COSTS,
    TOWN_COST,
    reduction,
)
from insuto.games.age_of_steam.rules.map import Map
from insuto.games.age_of_steam.rules.move_table import MoveTable
from insuto.games.age_of_steam.rules.tiles import CROSSING, SIMPLE, Layout
from insuto.kernel.events import Refusal
from insuto.kernel.input.data_file import Node
from insuto.kernel.steps import Decision

P = TypeVar("P")
"""Always `Position`. It is a parameter because a position holds its map's rules."""

# What a token can be spent on. They are bits, so that a map can keep a set of them.
EXTRA_BUILD: Final = 1
BOOST: Final = 2


@mypyc_attr(allow_interpreted_subclasses=True)
class MapState:
    """What a map keeps track of during one game. This one keeps nothing."""

    def clone(self) -> MapState:
        """A copy that shares nothing which play changes in place."""
        return self

    def dump(self, map: Map) -> dict[str, Any]:
        """The state as JSON values. Write stops, colours and actions by id, never by number."""
        return {}

    def load(self, map: Map, data: dict[str, Any]) -> None:
        """Take on what `dump` wrote. It is called on a state that `MapRules.new_state` made."""


@mypyc_attr(allow_interpreted_subclasses=True)
class MapRules(Generic[P]):
    """The base game. A map subclasses `MapRules[Position]` and overrides what it changes.

    All games on a map share one instance, so whatever changes in play belongs in a `MapState`.
    """

    def __init__(self, settings: Node) -> None:
        """`settings` is the `rules` table of the map file."""
        self.min_players = MIN_PLAYERS
        self.max_players = MAX_PLAYERS
        self.action_names = list(ACTIONS)
        """By number, every action. A map appends its own."""
        self.actions = list(range(len(ACTIONS)))
        """The numbers of the actions that may be chosen."""
        self.locomotive_raises_engine = True
        self.move_turns = MOVE_TURNS
        self.cheapest_tile = CHEAPEST_TILE
        """No town tile or replacement may cost less: a poorer builder is offered none."""
        self.discs = 0
        """How many links and sections a player may own. 0 means any number."""
        self.token_points = 0
        """What an unspent token scores, which the bots and hints take as its price."""
        self.allows_any_colour = False
        """Whether the map file may give a city the colour `any`."""
        self.allows_brown_cities = False
        """Whether the map file may have cities that take nothing."""
        self.allows_also_accepts = False
        """Whether the map file may give a city more colours, under `also_accepts`."""
        self.terrain_names = list(TERRAINS)
        """By number, every terrain. A map appends its own, and prices them in `tile_cost`."""
        self.own_good = ""
        """The colour's name, if the map has a good of its own, which `set_up` puts out.

        It can be shipped from towns too, and leaves the game when it is delivered.
        """
        self.own_good_bonus = 0
        """The income that the mover gains for that good, on top of the links' earnings."""
        self.display_columns = len(COLUMNS)
        """How many columns of the goods display are used, counting from `light-1`."""
        self.urbanizing_is_a_build = False
        self.special_link_rule = "SC-14"
        """The rule that events and refusals cite for a special link."""
        self.special_link_each = False
        """Whether each player may buy one in a round, whatever the option says."""
        self.whole_links = False
        """Whether a build turn must end with no section, which `allows_tile` then sees to."""

    def read_board(self, map: Map, hexes: list[Node], stops: list[Node]) -> None:
        """Read the map's own keys from the file's entries, which are in the order of `map`."""

    # The set-up and the order of play

    def rounds(self, players: int) -> int:
        """AS-5."""
        return ROUNDS[players]

    def new_state(self, map: Map, players: int) -> MapState:
        return MapState()

    def set_up(self, position: P) -> None:
        """Change the opening position, before any cube is dealt."""

    def round_opened(self, position: P) -> None:
        """Called at the start of each round, before shares are issued."""

    def before_phase(self, position: P, step: int) -> bool:
        """Return True after sending play somewhere other than the phase that begins at `step`.

        It is called for `LINE_UP`, `BID`, `CHOOSE`, `BUILD`, `MOVE`, `PRODUCE` and `ROLL`.
        """
        return False

    def add_steps(self, map: Map, moves: MoveTable) -> list[Decision[Any]]:
        """Add the map's own moves and return the steps that use them, from `MAP_STEPS` on."""
        return []

    def parse(self, position: P, words: list[str]) -> str:
        """The usual text of one of the map's moves, which may have been typed another way."""
        return " ".join(words)

    def audit(self, position: P) -> None:
        """Check with `require` what must always hold on this map."""

    # Actions

    def missing_action(self) -> Refusal:
        """Why an action that is not in `actions` cannot be chosen."""
        return Refusal("action-unavailable", "AS-20")

    def effect(self, position: P, action: int) -> str:
        """The end of the key of the `does-` message that describes an action on this map."""
        return self.action_names[action]

    def action_taken(self, position: P, company: Company) -> None:
        """Called when a company has chosen its action."""

    # Building

    def most_builds(self, position: P, company: Company) -> int:
        """AS-23, AS-28."""
        return BUILDS + 1 if company.action == ENGINEER else BUILDS

    def tile_cost(self, map: Map, hex: int, layout: Layout, old: Layout | None) -> int:
        """AS-35, AS-38: the price of a layout, on an empty hex or in place of an `old` one.

        On an empty hex, a complex tile must cost at least as much as the cheapest simple one.
        """
        if old is not None:
            crossed = layout.kind == CROSSING and old.kind == SIMPLE
            return DEARER_REPLACING_COST if layout.town or crossed else REPLACING_COST
        if layout.town:
            return TOWN_COST + len(layout.pieces)
        return map.printed_cost[hex] or TILE_COSTS[map.terrain[hex]][layout.kind]

    def cost_rule(self, map: Map, hex: int, replacing: bool) -> str:
        """The rule that sets the price of a tile on a hex."""
        return "AS-38" if replacing else "AS-35"

    def limits_tiles(self, map: Map, hex: int) -> bool:
        """Whether `tile_refusal` is to be asked about a hex. This is asked once for each."""
        return False

    def tile_refusal(
        self, map: Map, hex: int, layout: Layout, old: Layout | None
    ) -> Refusal | None:
        """Why a hex can never take a layout, when empty or in place of an `old` one."""
        return None

    def special_link_limit(self) -> Refusal:
        """Why another special link cannot be bought in this round."""
        return Refusal("special-link-limit", "SC-15")

    def no_build_to_urbanize(self) -> Refusal:
        """With `urbanizing_is_a_build`, why a new city is refused after the last build."""
        raise NotImplementedError

    def allows_tile(self, position: P, hex: int, layout: Layout) -> bool:
        """With `whole_links`, whether the builder could finish after an otherwise legal tile."""
        return True

    def can_finish(self, position: P) -> bool:
        """With `whole_links`, whether the builder can still finish every section."""
        return True

    def section_refusal(self, ending: bool) -> Refusal:
        """With `whole_links`, why the turn cannot end, or else why a build is refused."""
        raise NotImplementedError

    def end_build_turn(self, position: P) -> bool:
        """Called when the builder is done. Return True after asking them something more."""
        return False

    def short_of_discs(self) -> Refusal:
        """Why a build that would need more than `discs` is refused."""
        raise NotImplementedError

    # Moving goods

    def reach(self, position: P, company: Company) -> int:
        """AS-46: the most links in a delivery."""
        return company.engine

    def improves_again(self, position: P, company: Company) -> bool:
        """AS-45: whether a company that improves its engine may do so again in this round."""
        return False

    def narrate_delivery(self, position: P, colour: int) -> None:
        """Emit the map's own events for a delivery. It is called only while narrating."""

    def adjust_earnings(self, position: P, colour: int, gains: list[int]) -> None:
        """Change, in place, the income that each seat gains when the actor delivers a cube."""

    def open_ports(self, position: P) -> int:
        """The set of cities that now take every colour, but no cube that has used state track."""
        return 0

    def port_refusal(self) -> Refusal:
        """Why a cube that has used state track cannot enter one of the `open_ports`."""
        raise NotImplementedError

    # Income, growth and the score

    def expenses(self, position: P, shares: int, engine: int) -> int:
        """AS-50. Previews and bots also ask about figures that no company has yet."""
        return shares + engine

    def income_reduction(self, round: int, income: int) -> int:
        """AS-52. Bots also ask about the rounds to come."""
        return reduction(income)

    def missing_column(self) -> Refusal:
        """Why Production cannot use a column beyond `display_columns`."""
        return Refusal("column-unused", "AS-53")

    def growth_dice(self, players: int) -> int:
        """AS-54: how many dice are rolled for each half of the display."""
        return players

    def add_points(self, position: P, company: Company, points: dict[str, int]) -> None:
        """Change a company's points by source (AS-57), or add a source."""

    # Tokens. Every map has the moves `token build` and `token engine`, and most refuse them.

    def tokens(self, position: P, company: Company) -> int:
        return 0

    def can_spend_token(self, position: P, company: Company, benefit: int) -> bool:
        """`benefit` is `EXTRA_BUILD` or `BOOST`."""
        return False

    def has_spent_token(self, position: P, company: Company, benefit: int) -> bool:
        """Whether a token has bought this benefit in this round."""
        return False

    def token_refusal(self, position: P, company: Company, benefit: int) -> Refusal:
        """Why `can_spend_token` is false."""
        return Refusal("no-tokens-on-map", "AS-12")

    def spend_token(self, position: P, company: Company, benefit: int) -> None:
        raise NotImplementedError
