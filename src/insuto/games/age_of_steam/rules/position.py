"""All that changes in a game, and the hooks by which a map changes the rules."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from insuto.games.age_of_steam.bot.weights import Weights
from insuto.games.age_of_steam.rules.components import (
    ACTIONS,
    BUILDS,
    COLOUR_COUNT,
    ENGINEER,
    NEW_CITY_COUNT,
    NONE,
    ROUNDS,
    STARTING_CASH,
    STARTING_SHARES,
)
from insuto.games.age_of_steam.rules.map import Cities, Map
from insuto.games.age_of_steam.rules.network import Network
from insuto.kernel.events import Refusal
from insuto.kernel.game import Setup
from insuto.kernel.notation import Notation
from insuto.kernel.state import OVER
from insuto.kernel.steps import Decision, SteppedState

if TYPE_CHECKING:
    from insuto.games.age_of_steam.view import types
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

# What a token can buy, on a map that has tokens.
EXTRA_BUILD: Final = 1
BOOST: Final = 2


class Company:
    """One player's railway. AS-11 gives the starting figures."""

    def __init__(self, seat: int) -> None:
        self.seat: Final = seat
        self.cash = STARTING_CASH
        self.shares = STARTING_SHARES
        self.income = 0
        self.engine = 1
        self.bid = 0
        self.action = NONE
        self.tokens = 0
        self.bought = 0
        """What tokens have bought this round, as a bit set."""
        self.may_pass = False
        self.improved = False
        self.has_laid = False
        self.bankrupt = False

    def clone(self) -> Company:
        copy = Company(self.seat)
        copy.cash = self.cash
        copy.shares = self.shares
        copy.income = self.income
        copy.engine = self.engine
        copy.bid = self.bid
        copy.action = self.action
        copy.tokens = self.tokens
        copy.bought = self.bought
        copy.may_pass = self.may_pass
        copy.improved = self.improved
        copy.has_laid = self.has_laid
        copy.bankrupt = self.bankrupt
        return copy

    def expenses(self) -> int:
        """AS-50."""
        return self.shares + self.engine

    def most_builds(self) -> int:
        """AS-23, AS-28."""
        return BUILDS + 1 if self.action == ENGINEER or self.bought & EXTRA_BUILD else BUILDS

    def reach(self) -> int:
        """AS-46: the most links in a delivery."""
        return self.engine + 1 if self.bought & BOOST else self.engine


class Hooks:
    """The points at which a map may change the rules. As they stand, they are the base game."""

    def __init__(self) -> None:
        self.action_names = list(ACTIONS)
        self.actions = list(range(len(ACTIONS)))
        """Those that may be chosen."""
        self.discs = 0
        """How many lines a player may hold. 0 is any number."""
        self.token_points = 0

    def add_steps(self, chart: Map, notation: Notation) -> list[Decision[Position]]:
        """Add the map's own moves to the notation, and return the decisions that use them."""
        return []

    def parse(self, game: Position, words: list[str]) -> str:
        """The usual text of one of the map's moves that may have been typed another way."""
        return " ".join(words)

    def missing_action(self) -> Refusal:
        """Why an action that is not in `actions` cannot be chosen."""
        raise NotImplementedError

    def action_taken(self, game: Position, company: Company) -> None:
        pass

    def token_refusal(self, company: Company, benefit: int) -> Refusal | None:
        return Refusal("no-tokens-on-map", "AS-12")

    def spend_token(self, game: Position, company: Company, benefit: int) -> None:
        raise NotImplementedError

    def short_of_discs(self) -> Refusal:
        """Why a build that would need more than `discs` is refused."""
        raise NotImplementedError

    def settle_lines(self, game: Position) -> bool:
        """Called at the end of a build turn. True if the builder now has a decision to make."""
        return False

    def open_ports(self, game: Position, round: int) -> int:
        """The set of cities that take every colour in a round, but nothing from state track."""
        return 0

    def port_refusal(self) -> Refusal:
        raise NotImplementedError

    def round_opened(self, game: Position) -> None:
        pass

    def show(self, game: Position) -> types.MapFields:
        """Fields to add to the view."""
        return {}

    def preview(self, game: Position, choice: int) -> types.Preview:
        """The preview of a choice at one of the map's own steps."""
        raise NotImplementedError

    def rate(self, w: Weights, game: Position, choice: int) -> float:
        """A bot's opinion of a choice at one of the map's own steps."""
        raise NotImplementedError

    def audit(self, game: Position) -> None:
        pass


class Box:
    """A map with its hooks, moves and steps: what every game on that map shares."""

    def __init__(
        self, chart: Map, hooks: Hooks, notation: Notation, steps: list[Decision[Position]]
    ) -> None:
        self.chart: Final = chart
        self.hooks: Final = hooks
        self.notation: Final = notation
        self.steps: Final = steps
        self.cities: Final = Cities(chart, (NONE,) * NEW_CITY_COUNT)


class Rules:
    """The options, and what follows from the player count."""

    def __init__(self, setup: Setup, box: Box) -> None:
        self.box: Final = box
        self.rounds: Final = ROUNDS[setup.players]
        self.urbanize_any_time: Final[bool] = setup.options["urbanize_timing"] == "any_time"
        self.special_link_each: Final[bool] = setup.options["special_link_limit"] == "player"
        self.printed_simple: Final[bool] = setup.options["printed_cost_first_tile"] == "simple"


class Position(SteppedState):
    def __init__(
        self,
        setup: Setup,
        rules: Rules,
        companies: list[Company],
        network: Network,
        cubes: list[int],
        display: list[int],
        bag: list[int],
    ) -> None:
        super().__init__(setup, len(companies), rules.box.notation, rules.box.steps)
        self.rules: Final = rules
        self.chart: Final = rules.box.chart
        self.hooks: Final = rules.box.hooks
        self.companies: Final = companies
        self.network: Final = network
        self.cubes = cubes
        """By five times a stop plus a colour, how many lie there."""
        self.display = display
        self.bag = bag
        """By colour, how many."""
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
        """The one whose turn it is."""
        return self.companies[self.queue[0]]

    def ask(self, step: int) -> None:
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
        self.cubes[stop * COLOUR_COUNT + colour] += change

    def stop_id(self, stop: int) -> str:
        return self.chart.stops[stop].id

    def open_round(self) -> None:
        """AS-12."""
        self.round += 1
        self.count = 0
        for company in self.companies:
            company.bid = 0
            company.action = NONE
            company.bought = 0
            company.improved = False
        if self.narrating:
            self.emit("round", "AS-12", round=self.round, rounds=self.rules.rounds)
        self.hooks.round_opened(self)
        self.queue = self.order
        self.ask(ISSUE)

    def end(self) -> None:
        """AS-56."""
        self.step = ENDED
        self.actor = OVER
        if self.narrating:
            self.emit("ended", "AS-56")
