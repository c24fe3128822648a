"""The table of steps: which class handles each decision or roll at which a game can wait."""

from __future__ import annotations

from typing import Final

from insuto.games.tinners_trail.rules import position as step
from insuto.games.tinners_trail.rules.actions import Act
from insuto.games.tinners_trail.rules.auction import Bid
from insuto.games.tinners_trail.rules.developments import Pump
from insuto.games.tinners_trail.rules.investment import Invest
from insuto.games.tinners_trail.rules.move_table import MoveTable
from insuto.games.tinners_trail.rules.options import Options
from insuto.games.tinners_trail.rules.position import Position
from insuto.games.tinners_trail.rules.prices import RollPrice
from insuto.games.tinners_trail.rules.prospecting import Prospect, RollForArea
from insuto.games.tinners_trail.rules.setup import DrawOrder, Stock
from insuto.kernel.steps import Decision, Ended


class StepTable:
    """The steps and their moves. Every game with the same options shares one."""

    def __init__(self, options: Options) -> None:
        self.options: Final = options
        moves = self.moves = MoveTable(options)
        # Snapshots and views use these names.
        steps: dict[int, Decision[Position]] = {
            step.DRAW_ORDER: DrawOrder("order", moves.order, "TT-14"),
            step.STOCK: Stock("stock", moves.roll, "TT-15"),
            step.ROLL_PRICE: RollPrice("price", moves.roll, "TT-17"),
            step.ACT: Act("act", moves.auction, "TT-25", moves.dig),
            step.BID: Bid("bid", moves.drop, "TT-31", moves.bid),
            step.ROLL_FOR_MINE: RollForArea("sink", moves.roll, "TT-34"),
            step.PUMP: Pump("pump", moves.pump, "TT-51"),
            step.INVEST: Invest("invest", moves.invest, "TT-59"),
            step.PROSPECT: Prospect("prospect", moves.prospect, "TT-63"),
            step.ROLL_FOR_PROSPECTOR: RollForArea("survey", moves.roll, "TT-64"),
            step.ENDED: Ended("over", moves.passing, "TT-66"),
        }
        self.steps: Final = [steps[number] for number in range(len(steps))]
