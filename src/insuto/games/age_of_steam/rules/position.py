"""All that changes during a game, and the map that it is played on."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.rules.company import Company
from insuto.games.age_of_steam.rules.components import NEW_CITY_COUNT, NONE
from insuto.games.age_of_steam.rules.map import Cities, Map
from insuto.games.age_of_steam.rules.map_rules import MapRules, MapState
from insuto.games.age_of_steam.rules.move_table import MoveTable
from insuto.games.age_of_steam.rules.network import Network
from insuto.games.age_of_steam.rules.options import Options
from insuto.games.age_of_steam.rules.tiles import SIMPLE_LAYOUTS
from insuto.kernel.events import Refusal
from insuto.kernel.game import Setup
from insuto.kernel.state import OVER
from insuto.kernel.steps import Decision, SteppedState

# Steps. A map's own are numbered from `MAP_STEPS`.
FILL: Final = 0
LINE_UP: Final = 1
ISSUE: Final = 2
BID: Final = 3
CHOOSE: Final = 4
BUILD: Final = 5
LAY: Final = 6
MOVE: Final = 7
ROUTE: Final = 8
PRODUCE: Final = 9
DRAW: Final = 10
PLACE: Final = 11
ROLL: Final = 12
ENDED: Final = 13
MAP_STEPS: Final = 14


class PlayableMap:
    """A map with its rules, moves and steps. Every game on the map shares one of these."""

    def __init__(
        self,
        map: Map,
        map_rules: MapRules[Position],
        moves: MoveTable,
        steps: list[Decision[Position]],
    ) -> None:
        self.map: Final = map
        self.map_rules: Final = map_rules
        self.moves: Final = moves
        self.steps: Final = steps
        self.starting_cities: Final = Cities(map, (NONE,) * NEW_CITY_COUNT)
        costs = [
            [map_rules.tile_cost(map, hex, layout, None) for layout in SIMPLE_LAYOUTS]
            if map.stop_at[hex] == NONE
            else [map_rules.cheapest_tile]
            for hex in range(len(map.places))
        ]
        self.lowest_simple_cost: Final = [min(each) for each in costs]
        self.highest_simple_cost: Final = [max(each) for each in costs]
        """By hex, the range of prices for a first tile, which makes builds quick to list."""
        self.cheapest_tile: Final = min(map_rules.cheapest_tile, min(self.lowest_simple_cost))
        self.limited: Final = [map_rules.limits_tiles(map, hex) for hex in range(len(map.places))]
        """By hex, whether the map refuses some tiles there."""


class Position(SteppedState):
    def __init__(
        self,
        setup: Setup,
        options: Options,
        playable: PlayableMap,
        map_state: MapState,
        companies: list[Company],
        network: Network,
        cubes: list[int],
        display: list[int],
        bag: list[int],
    ) -> None:
        super().__init__(setup, len(companies), playable.moves, playable.steps)
        self.options: Final = options
        self.playable: Final = playable
        self.map: Final = playable.map
        self.map_rules: Final = playable.map_rules
        self.map_state = map_state
        self.companies: Final = companies
        self.network: Final = network
        self.cubes = cubes
        """By `Map.cube_index`, how many cubes lie on the map."""
        self.display = display
        """By box, the colour of its cube."""
        self.bag = bag
        """By colour, how many cubes are in the bag."""
        self.round = 0
        self.order: tuple[int, ...] = ()
        self.queue: tuple[int, ...] = ()
        """The seats still to take a turn in this phase, starting with the present one."""
        self.dropped: tuple[int, ...] = ()
        """Those who have left the auction, the latest first."""
        self.count = 0
        """Cubes dealt, builds made this turn, or dice rolled."""
        self.urbanized = False
        self.site = NONE
        """The hex that is about to take a tile."""
        self.held: tuple[int, ...] = ()
        """The cube on its way, or those drawn for Production."""
        self.route: tuple[int, ...] = ()
        """The stops that the cube on its way has visited."""
        self.carriers: tuple[int, ...] = ()
        """The owners of the links that it has used."""

    def company(self) -> Company:
        """The company whose turn it is."""
        return self.companies[self.queue[0]]

    def expenses(self, company: Company) -> int:
        return self.map_rules.expenses(self, company.shares, company.engine)

    def reach(self, company: Company) -> int:
        return self.map_rules.reach(self, company)

    def token_refusal(self, benefit: int) -> Refusal | None:
        """Why the actor cannot spend a token on a benefit, if they cannot."""
        if self.map_rules.can_spend_token(self, self.company(), benefit):
            return None
        return self.map_rules.token_refusal(self, self.company(), benefit)

    def ask(self, step: int) -> None:
        """Wait for a decision from the seat at the head of the queue."""
        self.step = step
        self.actor = self.queue[0]

    def next_turn(self, step: int) -> bool:
        """Go on to the next seat of this phase. False if there is none."""
        self.queue = self.queue[1:]
        if not self.queue:
            return False
        self.ask(step)
        return True

    def order_with_first(self, action: int) -> tuple[int, ...]:
        """AS-21, AS-22: the player order with the holder of an action at its head."""
        for place, seat in enumerate(self.order):
            if place and self.companies[seat].action == action:
                return (seat, *self.order[:place], *self.order[place + 1 :])
        return self.order

    def add_cube(self, stop: int, colour: int, change: int = 1) -> None:
        self.cubes[self.map.cube_index(stop, colour)] += change

    def stop_id(self, stop: int) -> str:
        return self.map.stops[stop].id

    def open_round(self) -> None:
        """AS-12."""
        self.round += 1
        self.count = 0
        for company in self.companies:
            company.bid = 0
            company.action = NONE
            company.improved = False
        if self.narrating:
            self.emit("round", "AS-12", round=self.round, rounds=self.options.rounds)
        self.map_rules.round_opened(self)
        self.queue = self.order
        self.ask(ISSUE)

    def end(self) -> None:
        """AS-56."""
        self.step = ENDED
        self.actor = OVER
        if self.narrating:
            self.emit("ended", "AS-56")
