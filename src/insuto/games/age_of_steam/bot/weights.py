"""The weights in the rules of thumb of Age of Steam, in points unless they say otherwise."""

from __future__ import annotations

from typing import Final

from insuto.games.age_of_steam.rules.components import ACTIONS, MAX_ENGINE
from insuto.kernel.interfaces.evaluator import DEFAULT_SPREAD, WeightReader

TRAINING_START: Final = {
    "patience": 0.6,
    "ungrown": 0.82,
    "kept": 1.1,
    "engine 2": 1.5,
    "engine 3": 3.0,
    "engine 4": 1.8,
    "engine 5": 1.6,
    "engine 6": 1.9,
    "needless engine": 0.7,
    "stop promise": 1.05,
    "cube promise": -0.07,
    "spare dollar": 0.19,
    "dearest dollar": 2.5,
    "burden": 0.65,
    "hope": 0.77,
    "float dollar": 1.3,
    "share": 0.6,
    "good action": 6.8,
    "prize": 0.62,
    "cheapest bid": 0.22,
    "overbid": 11.0,
    "action first-move": -1.5,
    "action first-build": 0.5,
    "action engineer": 3.9,
    "action locomotive": 3.5,
    "action urbanization": -1.0,
    "action production": -2.0,
    "action turn-order": -1.5,
    "token": 2.7,
    "first delivery": 0.2,
    "unfinished": 0.55,
    "spare build": 2.3,
    "piece": 1.35,
    "rivalry": 0.42,
    "bird in hand": 1.24,
    "improving": 2.2,
}
"""Where the expert's training begins. They are rounded from a fit of the usual values."""
SPREAD_SHARE: Final = 0.6
"""With that start, each weight is tried over only this much of its spread."""


class Weights:
    """With `discs` they are for a map that limits a company's lines, where a few differ."""

    def __init__(self, reader: WeightReader, expert: bool = False, discs: bool = False) -> None:
        def read(name: str, usual: float, spread: float = 0.0) -> float:
            start = TRAINING_START.get(name, usual) if expert else usual
            return reader.read(name, start, SPREAD_SHARE * (spread or DEFAULT_SPREAD * usual))

        def by_map(name: str, usual: float, spread: float) -> float:
            weight, shift = read(name, usual, spread), read(f"{name} with discs", 0.0, spread)
            return weight + shift if discs else weight

        self.expert = expert
        """Whether to follow the expert's finer rules, which `normal` and `easy` do without."""

        self.patience = read("patience", 0.8, 0.1)
        """What is left of a delivery's worth for each round in which a rival might make it."""
        self.ungrown = read("ungrown", 0.7, 0.15)
        """The same for a cube that is still on the display."""
        self.kept = read("kept", 0.85, 0.17)
        """How much of an income step outlasts the reductions."""
        self.toll = read("toll", 0.4, 0.2)
        """The income steps taken off a planned delivery that borrows a link."""
        self.boost = read("boost", 1.0, 1.0)
        """What a token planned for the engine must earn beyond its own points."""
        self.engine_promise = [
            read(f"engine {level}", 2.0, 0.9) if level > 1 else 0.0
            for level in range(MAX_ENGINE + 1)
        ]
        self.needless_engine = read("needless engine", 0.0, 0.8)
        self.stop_promise = by_map("stop promise", 0.5, 0.25)
        self.cube_promise = read("cube promise", 0.0, 0.08)
        """These four are for each round to come, for routes that cannot be seen yet."""

        self.spare_dollar = read("spare dollar", 0.3, 0.12)
        self.dearest_dollar = read("dearest dollar", 3.0)
        self.burden = read("burden", 1.0, 0.22)
        self.hope = read("hope", 0.65, 0.15)
        self.float_dollar = read("float dollar", 0.5, 0.4)
        self.share = by_map("share", 0.2, 1.0)

        self.good_action = by_map("good action", 5.0, 2.5)
        self.prize = read("prize", 0.5)
        self.cheapest_bid = read("cheapest bid", 0.4, 0.2)
        self.overbid = read("overbid", 6.0, 2.5)
        self.usual_building = read("usual building", 8.0, 2.0)
        self.action = [
            read(f"action {name}", usual, 1.8)
            for name, usual in zip(ACTIONS, [2.0, 1.5, 2.5, 0.0, 0.0, 0.6, 0.5], strict=True)
        ]
        """Locomotive and Urbanization are worked out, and this is added."""
        self.token = read("token", 0.0, 1.5)
        self.first_delivery = read("first delivery", 0.0, 0.3)
        """Added to First Move for each income step that is in sight this round."""

        self.unfinished = read("unfinished", 0.6)
        """The share of its worth that a line is given if it must be finished next round."""
        self.spare_build = by_map("spare build", 1.0, 0.5)
        self.piece = by_map("piece", 1.0, 0.4)

        self.rivalry = read("rivalry", 0.25, 0.15)
        """How much a rival's income step is grudged, against one's own."""
        self.bird_in_hand = read("bird in hand", 1.0, 0.15)
        self.improving = by_map("improving", 0.0, 2.0)


USUAL: Final = Weights(WeightReader({}))
