"""The weights of the move ratings. Each is read under its key in `expert.json`."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.rules.components import STOPS
from insuto.games.tokaido.rules.travellers import Traveller, traveller_named
from insuto.kernel.interfaces.evaluator import WeightReader

# The travellers that training knows, each with its mean score in ranked online games, less 70.
# Each has a weight and a feature in `expert.json`, in this order, so a change needs new training.
_MEASURED_WORTH: Final = {
    "hiroshige": 3.7,
    "chuubei": 7.8,
    "kinko": 9.0,
    "yoshiyasu": 6.5,
    "satsuki": 3.1,
    "mitsukuni": 3.4,
    "sasayakko": 1.2,
    "hirotada": 7.0,
    "umegae": 5.9,
    "zenemon": 4.1,
}
TRAINED_TRAVELLERS: Final = [traveller_named(name) for name in _MEASURED_WORTH]
_MEAN_WORTH: Final = sum(_MEASURED_WORTH.values()) / len(_MEASURED_WORTH)


class Weights:
    def __init__(self, reader: WeightReader) -> None:
        read, row = reader.read, reader.row
        self._travellers = {
            name: read(f"traveller {name}", worth, 1.5) for name, worth in _MEASURED_WORTH.items()
        }
        self.stop = row("stop", STOPS, [0.0], 0.6)
        self.early_stop = row("early stop", STOPS, [0.0], 0.7)
        """A further preference for each kind of stop, which fades along the road."""
        self.turn = read("turn", 3.6)
        """What a turn is worth. Walking past an open space gives up a share of one."""
        self.free_turn = read("free turn", 1.0)
        self.blocking = read("blocking", 0.0, 0.15)
        """The share of a stop's worth to the next mover that taking it away is worth."""
        self.meal_odds = [0.0, *row("meal odds", [1, 2, 3], [0.5, 0.85, 1.0], 0.12)]
        """By the coins in hand, the odds of being able to eat at the next inn."""
        self.hunger = read("hunger", 0.6)
        """The share of a meal's points that the coins to pay for it are worth."""
        self.hunger_with_free_meal = read("satsuki's hunger", 0.15, 0.15)
        self.spare_coin = read("spare coin", 1.25, 0.25)
        self.coins_fade = read("coins fade", 6.0, 1.2)
        self.usable_coins = read("usable coins", 4.0)
        self.usable_early = read("usable early", 30.0)
        self.race = read("race", 1.5)
        """What a better chance of an end-of-game achievement is worth."""
        self.later_panorama_card = read("later view", 0.6)
        self.panorama_cards_to_come = read("views to come", 3.0)
        self.first_to_finish = read("first to finish", 3.0)
        self.meal_price = read("meal price", 0.6)
        self.souvenir_potential = read("souvenir promise", 1.6)
        self.souvenir = read("souvenir", 0.0, 0.5)
        self.on_show = read("on show", 0.6)
        self.ranking_uncertainty = read("ranking doubt", 0.8, 0.15)
        self.early_donation = read("early gift", 0.7)
        self.first_donation = read("first gift", 2.0)
        self.rank_gain = read("climb", 0.7)
        self.encounter_bonus = read("umegae's encounter", 2.2)
        self.encounter_choice = read("yoshiyasu's encounter", 0.9, 0.5)
        self.first_at_inn = read("first at the inn", 1.0, 0.6)
        self.late_at_inn = read("late at the inn", 0.0, 0.3)

    def traveller(self, traveller: Traveller) -> float:
        """What keeping a tile is worth. One that training does not know counts as average."""
        return self._travellers.get(traveller.id, _MEAN_WORTH)


DEFAULT_WEIGHTS: Final = Weights(WeightReader({}))
