"""The weights of the expansion's move ratings."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.variants.crossroads.rules.components import (
    ACTIONS,
    AMULETS,
    CALLIGRAPHIES,
)
from insuto.kernel.interfaces.evaluator import WeightReader

# Each traveller's mean score in 120 recorded online games with Crossroads, less 75.
_MEASURED_WORTH: Final = {
    "hiroshige": 3.1,
    "chuubei": 8.7,
    "kinko": 12.3,
    "yoshiyasu": 8.6,
    "satsuki": 3.9,
    "mitsukuni": 7.4,
    "sasayakko": 0.4,
    "hirotada": 13.3,
    "umegae": 7.8,
    "zenemon": 3.1,
    "jirocho": 3.5,
    "daigoro": 6.3,
    "nampo": 0.5,
    "gotozaemon": 1.6,
    "miyataka": -6.5,
    "kita": 5.6,
}
# In the order of `ACTIONS`. They were set by the results of games with weights varied at random.
_ACTION_PREFERENCES: Final = [-0.3, 0.4, 0.4, 0.0, 1.5, 0.0, 0.2, -0.4, 0.2, -0.3, 0.4, -1.0]


class CrossroadsWeights:
    def __init__(self, reader: WeightReader) -> None:
        read, row = reader.read, reader.row
        self.travellers = {
            name: read(f"crossroads traveller {name}", worth, 1.5)
            for name, worth in _MEASURED_WORTH.items()
        }
        self.action = row("crossroads action", ACTIONS, _ACTION_PREFERENCES, 0.5)
        """A preference for each action, beyond what it brings."""
        self.amulet = row("crossroads amulet", AMULETS, [1.5, 3.0, 3.4, 4.3, 4.4, 2.2], 0.7)
        """What holding each amulet is worth while there is road left to use it on."""
        self.keep = row("crossroads keep", AMULETS, [1.0, 0.3, 2.9, 3.0, 3.5, 1.5], 0.7)
        """What an amulet must bring for it to be used now and not later."""
        self.amulets_fade = read("crossroads amulets fade", 4.0)
        self.extra_turn = read("crossroads extra turn", 0.35)
        """The share of the next stop's worth that reaching it by Vitality gains."""
        self.calligraphy = row(
            "crossroads calligraphy", CALLIGRAPHIES, [3.0, 0.3, 0.3, 4.1, 2.8, 0.1], 0.7
        )
        """What each card will score beyond what it has earned so far."""
        self.early_calligraphy = row(
            "crossroads early calligraphy", CALLIGRAPHIES, [2.5, 4.5, 6.0, 0.0, 3.5, 2.0], 0.7
        )
        """More of the same, which fades along the road."""
        self.coins_kept = read("crossroads coins kept", 0.6)
        """The share of the coins in hand near the end that Foresight will count."""
        self.scroll = read("crossroads scroll", 2.5)
        """The cards that a scroll bought at the start will count."""
        self.offering = read("crossroads offering", 4.5)
        """What an offering bought at the start will add to later souvenirs."""
        self.panorama_finished = read("crossroads panorama to finish", 0.6)
        """The odds, for each card of a panorama, that Contemplation will count it."""


DEFAULT_CROSSROADS_WEIGHTS: Final = CrossroadsWeights(WeightReader({}))
