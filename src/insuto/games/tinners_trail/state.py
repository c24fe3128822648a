"""Tinners' Trail as the kernel sees it. Each method hands over to the module whose job it is."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from insuto.games.tinners_trail.bot import move_ratings
from insuto.games.tinners_trail.bot.weights import USUAL
from insuto.games.tinners_trail.rules import scoring
from insuto.games.tinners_trail.rules.audit import audit_position
from insuto.games.tinners_trail.rules.components import DEVELOPMENTS
from insuto.games.tinners_trail.rules.position import (
    ACT,
    BID,
    INVEST,
    NOBODY,
    PROSPECT,
    Ground,
    Player,
    Position,
)
from insuto.games.tinners_trail.rules.steps import StepTable
from insuto.games.tinners_trail.snapshots import saving
from insuto.games.tinners_trail.view import previews, table_view
from insuto.kernel.game import Setup
from insuto.kernel.state import NO_MOVE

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

    def starts_turn(self) -> bool:
        """A turn is one action, bid, investment or prospect. Only pumping takes several moves."""
        return self.step in (ACT, BID, INVEST, PROSPECT)

    def show(self, seat: int | None) -> View:
        return table_view.view(self)  # TT-3: nothing is hidden.

    def preview(self, move: int) -> Preview:
        return previews.preview(self, move)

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
        audit_position(self)


def new_state(setup: Setup, table: StepTable) -> TinnersState:
    board = table.options.board
    size = len(board.areas)
    ground = Ground([0] * size, [0] * size, [0] * size, [NOBODY] * size)
    seats = [Player(seat) for seat in range(setup.players)]
    display = [0] * len(DEVELOPMENTS)
    return TinnersState(setup, table.steps, board, table.moves, seats, ground, display)
