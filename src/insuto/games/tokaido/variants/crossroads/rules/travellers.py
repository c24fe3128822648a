"""The six travellers that Crossroads adds (TX-60 to TX-65)."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.rules.components import ENCOUNTER, TEMPLE
from insuto.games.tokaido.rules.travellers import SOUVENIR_CARD, WAGER, Traveller

CROSSROADS_TRAVELLERS: Final[list[Traveller]] = [
    Traveller("jirocho", 5, "TX-60", option="crossroads", at_middle_inn=WAGER),
    Traveller("daigoro", 3, "TX-61", option="crossroads", at_middle_inn=SOUVENIR_CARD),
    Traveller("nampo", 2, "TX-62", option="crossroads", scores_meal_prices=True),
    Traveller("gotozaemon", 0, "TX-63", option="crossroads", panorama_coins=1),
    Traveller("miyataka", 4, "TX-64", option="crossroads", both_actions_at=TEMPLE),
    Traveller("kita", 4, "TX-65", option="crossroads", both_actions_at=ENCOUNTER),
]
