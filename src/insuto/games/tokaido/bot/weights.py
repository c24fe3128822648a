"""The weights in Tokaido's rules of thumb."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.rules.components import STOPS, TRAVELLERS
from insuto.kernel.interfaces.evaluator import WeightReader

# Each traveller's mean score in ranked online games, less 70.
TRAVELLER_WORTH: Final = [3.7, 7.8, 9.0, 6.5, 3.1, 3.4, 1.2, 7.0, 5.9, 4.1]


class Weights:
    def __init__(self, reader: WeightReader) -> None:
        read, row = reader.read, reader.row
        self.traveller = row("traveller", TRAVELLERS, TRAVELLER_WORTH, 1.5)
        self.stop = row("stop", STOPS, [0.0], 0.6)
        self.early_stop = row("early stop", STOPS, [0.0], 0.7)
        """A further liking for each kind of stop, which fades along the road."""
        self.turn = read("turn", 3.6)
        self.free_turn = read("free turn", 1.0)
        self.blocking = read("blocking", 0.0, 0.15)
        """The share of a stop's worth to the next mover that taking it away is worth."""
        self.meal_odds = [0.0, *row("meal odds", [1, 2, 3], [0.5, 0.85, 1.0], 0.12)]
        """Of being able to eat at the next inn with that many coins."""
        self.hunger = read("hunger", 0.6)
        self.satsukis_hunger = read("satsuki's hunger", 0.15, 0.15)
        self.spare_coin = read("spare coin", 1.25, 0.25)
        self.coins_fade = read("coins fade", 6.0, 1.2)
        self.usable_coins = read("usable coins", 4.0)
        self.usable_early = read("usable early", 30.0)
        self.race = read("race", 1.5)
        self.later_view = read("later view", 0.6)
        self.views_to_come = read("views to come", 3.0)
        self.first_to_finish = read("first to finish", 3.0)
        self.meal_price = read("meal price", 0.6)
        self.souvenir_promise = read("souvenir promise", 1.6)
        self.souvenir = read("souvenir", 0.0, 0.5)
        self.on_show = read("on show", 0.6)
        self.ranking_doubt = read("ranking doubt", 0.8, 0.15)
        self.early_gift = read("early gift", 0.7)
        self.first_gift = read("first gift", 2.0)
        self.climb = read("climb", 0.7)
        self.umegae = read("umegae's encounter", 2.2)
        self.yoshiyasu = read("yoshiyasu's encounter", 0.9, 0.5)
        self.first_at_inn = read("first at the inn", 1.0, 0.6)
        self.late_at_inn = read("late at the inn", 0.0, 0.3)


USUAL: Final = Weights(WeightReader({}))
