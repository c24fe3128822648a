"""Tinners' Trail as the kernel sees it. Each method hands over to the module whose job it is."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from insuto.games.tinners_trail.bot import move_ratings
from insuto.games.tinners_trail.bot.weights import USUAL
from insuto.games.tinners_trail.rules import investment, scoring
from insuto.games.tinners_trail.rules import position as step
from insuto.games.tinners_trail.rules.actions import Act
from insuto.games.tinners_trail.rules.auction import Bid
from insuto.games.tinners_trail.rules.components import DEVELOPMENTS, Board
from insuto.games.tinners_trail.rules.developments import Pump
from insuto.games.tinners_trail.rules.notation import Moves
from insuto.games.tinners_trail.rules.position import NOBODY, Ground, Player, Position
from insuto.games.tinners_trail.rules.prospecting import Prospect, Survey
from insuto.games.tinners_trail.rules.rounds import DrawOrder, RollPrice, Stock
from insuto.games.tinners_trail.snapshots import saving
from insuto.games.tinners_trail.view import table_view
from insuto.kernel.game import Setup
from insuto.kernel.state import NO_MOVE
from insuto.kernel.steps import Decision, Ended

if TYPE_CHECKING:
    from insuto.games.tinners_trail.view.types import Preview, View


class TinnersState(Position):
    def parse(self, text: str) -> int:
        """An adit's two areas may be named in either order."""
        move, words = super().parse(text), text.split(" ")
        if move == NO_MOVE and len(words) == 3 and words[0] == "adit":
            return super().parse(f"adit {words[2]} {words[1]}")
        return move

    def clone(self) -> TinnersState:
        seats = [player.clone() for player in self.seats]
        ground, display = self.ground.clone(), self.display.copy()
        copy = TinnersState(self.setup, self.steps, self.board, self.moves, seats, ground, display)
        copy.actor = self.actor
        copy.step = self.step
        copy.stacks = self.stacks
        copy.round = self.round
        copy.order = self.order
        copy.price_rolls = self.price_rolls
        copy.prices = self.prices
        copy.arrivals = self.arrivals
        copy.last_action_taken = self.last_action_taken
        copy.area = self.area
        copy.high_bid = self.high_bid
        copy.high_bidder = self.high_bidder
        copy.pumps = self.pumps
        copy.prospectors = self.prospectors
        return copy

    def show(self, seat: int | None) -> View:
        return table_view.view(self)  # TT-3: nothing is hidden.

    def preview(self, move: int) -> Preview:
        return table_view.preview(self, move)

    def scores(self) -> list[int]:
        return [sum(scoring.points_by_round(self, player)) for player in self.seats]

    def places(self) -> list[int]:
        return scoring.places(self)

    def ratings(self, moves: list[int]) -> list[float]:
        return move_ratings.rate(USUAL, self, moves)

    def dump(self) -> dict[str, Any]:
        return saving.dump(self)

    def load(self, data: dict[str, Any]) -> None:
        saving.load(self, data)

    def audit(self) -> None:
        saving.audit(self)


class Edition:
    """A board with its moves and steps. Every game on that board shares it."""

    def __init__(self, board: Board) -> None:
        self.board: Final = board
        moves = self.moves = Moves(board)
        # Snapshots and views use these names.
        steps: dict[int, Decision[Position]] = {
            step.DRAW_ORDER: DrawOrder("order", moves.order, "TT-14"),
            step.STOCK: Stock("stock", moves.roll, "TT-15"),
            step.ROLL_PRICE: RollPrice("price", moves.roll, "TT-17"),
            step.ACT: Act("act", moves.auction, "TT-25", moves.dig),
            step.BID: Bid("bid", moves.drop, "TT-31", moves.bid),
            step.SINK_MINE: Survey("sink", moves.roll, "TT-34"),
            step.PUMP: Pump("pump", moves.pump, "TT-51"),
            step.INVEST: investment.Invest("invest", moves.invest, "TT-59"),
            step.PROSPECT: Prospect("prospect", moves.prospect, "TT-63"),
            step.SURVEY: Survey("survey", moves.roll, "TT-64"),
            step.ENDED: Ended("over", moves.passing, "TT-66"),
        }
        self.steps: Final = [steps[number] for number in range(len(steps))]

    def start(self, setup: Setup) -> TinnersState:
        size = len(self.board.areas)
        ground = Ground([0] * size, [0] * size, [0] * size, [NOBODY] * size, [0] * size)
        seats = [Player(seat) for seat in range(setup.players)]
        display = [0] * len(DEVELOPMENTS)
        return TinnersState(setup, self.steps, self.board, self.moves, seats, ground, display)
