"""Everything that a game of Tinners' Trail holds. The other modules' rules change it."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from insuto.games.tinners_trail.rules.board import Board
from insuto.games.tinners_trail.rules.components import (
    BASE_CAPACITY,
    MAX_TIME,
    MINE_TIME,
    MINER,
    MINES,
    ORE_COUNT,
    PORT,
    ROUNDS,
    STARTING_MONEY,
    TRAIN,
)
from insuto.games.tinners_trail.rules.move_table import MoveTable
from insuto.kernel.game import Setup
from insuto.kernel.steps import Decision, SteppedState

# The steps at which a game can wait. `steps.StepTable` holds the decision for each.
DRAW_ORDER: Final = 0
STOCK: Final = 1
ROLL_PRICE: Final = 2
ACT: Final = 3
BID: Final = 4
ROLL_FOR_MINE: Final = 5
PUMP: Final = 6
INVEST: Final = 7
PROSPECT: Final = 8
ROLL_FOR_PROSPECTOR: Final = 9
ENDED: Final = 10

NOBODY: Final = -1
NOWHERE: Final = -1


def box_at(row: int, round: int) -> int:
    """The number of a box of the investment table."""
    return ROUNDS * row + round


def row_of(box: int) -> int:
    return box // ROUNDS


def round_of(box: int) -> int:
    return box % ROUNDS


def price_index(round: int, ore: int) -> int:
    """Where an ore's price for a round stands in `Position.prices` and `Position.price_rolls`."""
    return ORE_COUNT * round + ore


class Player:
    def __init__(self, seat: int) -> None:
        self.seat: Final = seat
        self.money = STARTING_MONEY
        self.time = 0
        self.arrival = 0
        """Of two players with the same time, the one with the lower arrival goes first."""
        self.passed = False
        """Whether the player has passed in this phase, be it actions or investment."""
        self.bidding = False
        self.mines = 0
        self.areas: i64 = 0
        """The set of the areas that hold those mines."""
        self.tin = 0
        self.copper = 0
        self.investments: tuple[int, ...] = ()
        """Each cube's box, as `box_at` numbers it."""
        self.earned = 0
        self.spent = 0
        """What went on mines and digging. With `earned`, the audit accounts for every pound."""

    def clone(self) -> Player:
        copy = Player(self.seat)
        copy.money = self.money
        copy.time = self.time
        copy.arrival = self.arrival
        copy.passed = self.passed
        copy.bidding = self.bidding
        copy.mines = self.mines
        copy.areas = self.areas
        copy.tin = self.tin
        copy.copper = self.copper
        copy.investments = self.investments
        copy.earned = self.earned
        copy.spent = self.spent
        return copy

    def earn(self, pounds: int) -> None:
        self.money += pounds
        self.earned += pounds

    def pay(self, pounds: int) -> None:
        self.money -= pounds
        self.spent += pounds

    def has_time(self, time: int) -> bool:
        return self.time + time <= MAX_TIME  # TT-27

    def may_bid(self) -> bool:
        """TT-30, TT-74."""
        return not self.passed and self.has_time(MINE_TIME) and self.mines < MINES


class Ground:
    """What lies on the map. Each list has an entry for every area."""

    def __init__(
        self, tin: list[int], copper: list[int], water: list[int], owner: list[int]
    ) -> None:
        self.tin: Final = tin
        self.copper: Final = copper
        self.water: Final = water
        self.owner: Final = owner
        self.miners: i64 = 0
        self.ports: i64 = 0
        self.trains: i64 = 0
        """The sets of the areas that have each."""
        self.adits: tuple[int, ...] = ()
        """The border of each adit, as an index into `MoveTable.pairs`."""
        self.ore_found = 0
        self.ore_sold = 0

    def clone(self) -> Ground:
        copy = Ground(self.tin.copy(), self.copper.copy(), self.water.copy(), self.owner.copy())
        copy.miners = self.miners
        copy.ports = self.ports
        copy.trains = self.trains
        copy.adits = self.adits
        copy.ore_found = self.ore_found
        copy.ore_sold = self.ore_sold
        return copy

    def areas_with(self, development: int) -> i64:
        if development == MINER:
            return self.miners
        return self.ports if development == PORT else self.trains

    def has(self, area: int, development: int) -> bool:
        return self.areas_with(development) >> area & 1 != 0

    def built(self, area: i64) -> i64:
        """The set of the developments in an area."""
        miner, port = self.miners >> area & 1, self.ports >> area & 1
        return miner << MINER | port << PORT | (self.trains >> area & 1) << TRAIN

    def build(self, area: int, development: int) -> None:
        bit = i64(1) << area
        if development == MINER:
            self.miners |= bit
        elif development == PORT:
            self.ports |= bit
        else:
            self.trains |= bit

    def put_mine(self, area: int, player: Player) -> None:
        self.owner[area] = player.seat
        player.areas |= i64(1) << area

    def has_no_cubes(self, area: int) -> bool:
        return self.tin[area] == 0 and self.copper[area] == 0 and self.water[area] == 0

    def is_empty(self, area: int) -> bool:
        """TT-12, TT-88."""
        return self.owner[area] == NOBODY and self.has_no_cubes(area)

    def capacity(self, area: i64) -> int:
        """TT-38."""
        pieces = (self.miners >> area & 1) + (self.ports >> area & 1) + (self.trains >> area & 1)
        return BASE_CAPACITY + int(pieces)

    def add_ore(self, area: int, tin: int, copper: int) -> None:
        self.tin[area] += tin
        self.copper[area] += copper
        self.ore_found += tin + copper

    def drain(self, area: int, cubes: int) -> None:
        self.water[area] = max(0, self.water[area] - cubes)  # TT-81


class Position(SteppedState):
    def __init__(
        self,
        setup: Setup,
        steps: list[Decision[Any]],
        board: Board,
        moves: MoveTable,
        seats: list[Player],
        ground: Ground,
        display: list[int],
    ) -> None:
        super().__init__(setup, len(seats), moves.notation, steps)
        self.board: Final = board
        self.moves: Final = moves
        self.seats: Final = seats
        self.ground: Final = ground
        self.display: Final = display
        """How many of each development are on offer."""
        self.stacks: tuple[int, ...] = ()
        self.round = 0
        """The round, counted from 0."""
        self.order: tuple[int, ...] = ()
        """The turn-order boxes. The action phase empties them, and passing fills them again."""
        self.price_rolls: tuple[tuple[int, int, int], ...] = ()
        """The faces of every roll for a price so far: tin and then copper, round by round."""
        self.prices: tuple[int, ...] = ()
        """The prices that those rolls gave."""
        self.arrivals = 0
        """How many times a disc has entered a column of the time track in this round."""
        self.last_action_taken = False
        self.area = NOWHERE
        """The area being auctioned or rolled for."""
        self.high_bid = 0
        self.high_bidder = NOBODY
        self.pumps = 0
        """The pumps that the actor has taken and not yet used."""
        self.prospectors = 0
        """How many have prospected this round."""

    def ask(self, step: int, seat: int) -> None:
        self.step = step
        self.actor = seat

    def price(self, ore: int) -> int:
        return self.prices[price_index(self.round, ore)]

    def area_id(self, area: int) -> str:
        return self.board.areas[area].id
