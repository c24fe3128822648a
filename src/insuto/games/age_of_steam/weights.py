"""The weights in the rules of thumb of Age of Steam, in points unless they say otherwise."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.components import ACTIONS, MOST_ENGINE
from insuto.kernel.judgement import Dials


class Weights:
    def __init__(self, dials: Dials) -> None:
        read, row = dials.read, dials.row

        self.patience = read("patience", 0.8, 0.1)
        """What is left of a delivery's worth for each round in which a rival might make it."""
        self.ungrown = read("ungrown", 0.7, 0.15)
        """The same for a cube that is still on the display."""
        self.kept = read("kept", 0.85, 0.17)
        """How much of an income step outlasts the reductions."""
        self.engine_promise = [0.0, 0.0, *row("engine", range(2, MOST_ENGINE + 1), [2.0], 0.9)]
        self.needless_engine = read("needless engine", 0.0, 0.8)
        self.stop_promise = read("stop promise", 0.5, 0.25)
        self.cube_promise = read("cube promise", 0.0, 0.08)
        """These four are for each round to come, for routes that cannot be seen yet."""

        self.spare_dollar = read("spare dollar", 0.3, 0.12)
        self.dearest_dollar = read("dearest dollar", 3.0)
        self.burden = read("burden", 1.0, 0.22)
        self.hope = read("hope", 0.65, 0.15)
        self.float_dollar = read("float dollar", 0.5, 0.4)
        self.share = read("share", 0.2, 1.0)

        self.good_action = read("good action", 5.0, 2.5)
        self.prize = read("prize", 0.5)
        self.cheapest_bid = read("cheapest bid", 0.4, 0.2)
        self.overbid = read("overbid", 6.0, 2.5)
        self.usual_building = read("usual building", 8.0, 2.0)
        self.action = row("action", ACTIONS, [2.0, 1.5, 2.5, 0.0, 0.0, 0.6, 0.5], 1.8)
        """Locomotive and Urbanization are worked out, and this is added."""
        self.token = read("token", 0.0, 1.5)

        self.unfinished = read("unfinished", 0.6)
        """The share of its worth that a line is given if it must be finished next round."""
        self.spare_build = read("spare build", 1.0, 0.5)
        self.piece = read("piece", 1.0, 0.4)

        self.rivalry = read("rivalry", 0.25, 0.15)
        """How much a rival's income step is grudged, against one's own."""
        self.bird_in_hand = read("bird in hand", 1.0, 0.15)
        self.improving = read("improving", 0.0, 2.0)


USUAL: Final = Weights(Dials({}))
