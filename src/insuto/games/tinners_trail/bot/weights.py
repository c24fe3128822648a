"""The weights in the rules of thumb of Tinners' Trail. Most lists are by round."""

from __future__ import annotations

from typing import Final

from insuto.games.tinners_trail.rules.components import DEVELOPMENTS, ROUNDS
from insuto.kernel.interfaces.evaluator import WeightReader

RATED_ACTIONS: Final = [*DEVELOPMENTS, "pumps", "pasties", "dig"]


class Weights:
    def __init__(self, reader: WeightReader) -> None:
        read, row = reader.read, reader.row
        rounds = range(1, ROUNDS + 1)
        early = range(1, ROUNDS)  # Nothing comes after the last round.

        self.spare_time = row("spare time", rounds, [1.0], 0.5)
        """The pounds that a time point is sure to bring, by selling pasties."""
        self.later_time = read("later time", 2.5)
        """Pounds that a dig in a later round must clear to be worth its time."""
        self.later_rate = [*row("later rate", early, [0.9, 0.9, 0.75], 0.12), 0.0]
        self.later_tin = read("later tin", 1.0, 0.12)
        self.later_copper = read("later copper", 1.1, 0.12)
        """One waits for a good price, so ore left in the ground fetches more than the mean."""
        self.later_drain = [*row("later drain", early, [0.8], 0.45), 0.0]
        self.surplus_discount = [*row("glut", early, [0.0], 0.12), 0.0]
        """How much less ore is worth to someone with twice the usual stock, for want of time."""
        self.later_capacity = read("later capacity", 0.6)
        self.working_capital = [*row("working capital", early, [18.0]), 0.0]
        """The money that is well worth having for the next round's bids and digging."""
        self.liquidity = read("liquidity", 0.8)
        self.planned_dig_share = read("sureness", 0.97, 0.03)
        """A planned dig is worth a little less than one that is made."""

        self.rivalry = read("rivalry", 0.25, 0.15)
        """How much a rival's gain counts against one's own."""
        self.urgency = row("urgency", RATED_ACTIONS, [1.5, 1.5, 1.5, 1.5, 1.5, 1.0, 1.0], 0.4)
        """What the gain from each kind of action is multiplied by."""
        self.action_bonus = row("liking", RATED_ACTIONS, [0.0], 1.0)
        self.bonus_by_round = row("late liking", RATED_ACTIONS, [0.0], 0.5)
        """Added for each round after the second, and taken off in the first."""
        self.bonus_by_time = row("haste", RATED_ACTIONS, [0.0], 0.2)
        """Added for each time point spent after the fifth, and taken off for each before."""
        self.passing = row("passing", rounds, [0.9], 0.9)
        self.first_to_pass = read("first to pass", 0.0, 1.2)

        self.likely_price = row("likely price", rounds, [3.0], 1.2)
        self.auction_margin = row("auction margin", rounds, [0.55])
        """The share of a mine's worth that is left once the rivals have bid."""
        self.uncontested = read("uncontested", 1.0)
        self.auction = row("auction", rounds, [-1.0], 1.5)
        self.bid_margin = row("bid margin", rounds, [0.55])
        """The share of the next best site's worth that a bidder wants to beat."""
        self.bid = row("bid", rounds, [-1.0], 2.0)
        self.mine_held = row("mine held", rounds, [0.0], 0.8)
        self.unsurveyed = read("unsurveyed", 0.0, 1.5)
        self.late_mine = read("late mine", 0.0, 0.4)
        """Added to a mine for each time point spent after the third."""
        self.richer = read("richer", 0.0, 0.15)
        """Added to an auction for each pound held beyond the richest other bidder."""
        self.neighbour = read("neighbour", 0.0, 0.4)
        """Added to a mine for each neighbour of its area."""
        self.price_penalty = read("dearness", 0.0, 0.25)
        """Taken off a mine for each pound of its price."""

        self.cube = row("cube", ["spare", "few", "last"], [0.8, 3.0, 12.0], 1.0)
        """The points that using up an investment cube costs, by how scarce cubes are."""
        self.kept = [*row("kept", early, [0.8]), 0.0]
        self.reserve_a_mine = read("reserve a mine", 0.0, 1.5)
        """Added to the reserve for each mine beyond two."""
        self.reserve = [*row("reserve", early, [18.0]), 0.0]
        """Money up to this is worth `kept` more in hand than its next investment."""


USUAL: Final = Weights(WeightReader({}))
