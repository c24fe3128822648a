"""The weights in Viticulture's rules of thumb, in points.

One whose name ends in `early` is added to its namesake while there is time for anything. One that
ends in `sooner` is added in the first year, and fades evenly until it is taken off in the last.
"""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import ACTIONS
from insuto.kernel.interfaces.evaluator import WeightReader

MAX_TOKENS: Final = 36


class Weights:
    def __init__(self, reader: WeightReader) -> None:
        read, row = reader.read, reader.row

        # How long the game will last.
        self.years = read("years", 8.0, 0.8)
        self.late_points = read("points a late year", 6.0, 1.2)
        self.slow_pace = read("slow pace", 1.6)
        self.fewest_years = read("fewest years", 0.6)

        # Money and workers, most of them for each year to come.
        self.last_lira = read("last lira", 0.02, 0.02)
        self.lira = read("lira", 0.065, 0.015)
        self.riches = read("riches", 0.35, 0.15)
        self.residual = read("residual", 0.13, 0.06)
        self.fourth = read("fourth worker", 0.7)
        self.fifth = read("fifth worker", 0.5)
        self.sixth = read("sixth worker", 0.3, 0.13)

        # Structures.
        self.cottage = read("cottage", 0.33, 0.13)
        self.windmill = read("windmill", 0.25, 0.13)
        self.tasting_room = read("tasting room", 0.3, 0.15)
        self.yoke = read("yoke", 0.13, 0.08)
        self.medium_cellar = read("medium cellar", 1.3, 0.5)
        self.large_cellar = read("large cellar", 0.7, 0.5)
        self.trellis = read("trellis", 0.1, 0.08)
        self.irrigation = read("irrigation", 0.08, 0.08)

        # Fields, for each harvest to come.
        self.crop = read("crop", 0.3)
        self.crop_value = read("crop value", 0.17)
        self.both_colours = read("both colours", 0.25, 0.12)
        self.second_field = read("second field", 0.45)
        self.third_field = read("third field", 0.1, 0.1)
        self.vine_in_hand = read("vine in hand", 0.55, 0.12)
        self.vine_needs = read("vine needs", 0.22)
        self.second_vine = read("second vine", 0.5)
        self.one_sold = read("one field sold", 0.05, 0.12)
        self.two_sold = read("two fields sold", 0.55, 0.25)

        # Grapes and wines that no order is waiting for.
        self.grape = read("grape", 0.35, 0.15)
        self.grape_value = read("grape value", 0.06, 0.03)
        self.grapes_fade = _powers(read("grapes fade", 0.82, 0.08))
        self.wine = read("wine", 0.6, 0.2)
        self.wine_value = read("wine value", 0.11, 0.04)
        self.wines_fade = _powers(read("wines fade", 0.8, 0.08))

        # The chance of filling an order, by how far on each of its wines is.
        self.order_chance = read("order chance", 0.66, 0.08)
        self.ungrown = read("ungrown", 0.25)
        self.grown = read("grown", 0.42, 0.1)
        self.difficulty = read("difficulty", 0.04, 0.02)
        self.crushed = read("crushed", 0.45, 0.1)
        self.crushed_early = read("crushed early", 0.17, 0.08)
        self.waiting = _powers(read("waiting", 0.87, 0.06))
        self.no_cellar = read("no cellar", 0.25, 0.1)
        self.no_cellar_early = read("no cellar early", 0.35)
        self.promised_grape = read("promised grape", 0.3, 0.15)
        self.promised_wine = read("promised wine", 0.5, 0.2)
        self.order_residual = read("order residual", 0.3, 0.3)
        self.order_card = read("order card", 0.15, 0.15)
        self.next_order = read("next order", 0.5)
        self.next_order_early = read("next order early", 0.3)

        # Cards in hand, and cards not yet seen.
        self.summer_card = read("summer card", 0.5, 0.2)
        self.winter_card = read("winter card", 0.2, 0.15)
        self.winter_card_early = read("winter card early", 0.4, 0.2)
        self.crowding = read("crowding", 0.3, 0.15)
        self.new_vine = read("new vine", 0.36)
        self.new_order = read("new order", 0.55, 0.25)
        self.new_order_ready = read("new order ready", 0.33)
        self.orders_fade = read("orders fade", 0.68, 0.1)

        # Waking and placing.
        self.row = row("row", range(1, 8), [0.0], 0.25)
        self.row_sooner = row("row sooner", range(1, 8), [0.0], 0.4)
        self.early_row = read("early row", 0.16, 0.08)
        self.early_row_early = read("early row early", 0.08, 0.06)
        """This one is taken away."""
        self.spare_worker = read("spare worker", 0.5, 0.25)
        self.spare_worker_early = read("spare worker early", 0.5, 0.25)
        self.grande = read("grande", 0.35, 0.2)
        self.urgency = row("urgency", ACTIONS, [1.0], 0.2)
        self.liking = row("liking", ACTIONS, [0.0], 0.2)
        self.liking_sooner = row("liking sooner", ACTIONS, [0.0], 0.25)
        self.bonus_token = read("bonus token", 0.8, 0.3)
        self.spare_token = read("spare token", 0.0, 0.15)
        """Taken off the worth of a solo player's bonus token for each other one."""
        self.follow_up = read("follow up", 0.7)
        self.kept = read("worker kept for winter", 0.9)
        self.passing = read("passing", 0.0, 0.25)


def _powers(base: float) -> list[float]:
    return [base**count for count in range(MAX_TOKENS)]


USUAL: Final = Weights(WeightReader({}))
