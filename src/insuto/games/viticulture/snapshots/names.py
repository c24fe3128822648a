"""The id under which a snapshot writes each component and each place."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import (
    ACTIONS,
    CAPACITIES,
    CARDS,
    DECKS,
    MAX_PLAYERS,
    ORDERS,
    PARENTS,
    SPACES,
    STRUCTURES,
    TOKENS,
    VINES,
)
from insuto.games.viticulture.rules.move_table import PLACEMENTS
from insuto.games.viticulture.rules.position import SEASONS
from insuto.kernel.bit_sets import members
from insuto.kernel.snapshot import Names

CARD_IDS: Final = Names(CARDS)
VINE_IDS: Final = Names([vine.name for vine in VINES])
ORDER_IDS: Final = Names([order.name for order in ORDERS])
DECK_IDS: Final = Names(DECKS)
PARENT_IDS: Final = Names(PARENTS)
STRUCTURE_IDS: Final = Names(STRUCTURES)
TOKEN_IDS: Final = Names(TOKENS)
FIELD_IDS: Final = Names([str(capacity) for capacity in CAPACITIES])
SEASON_IDS: Final = Names(SEASONS)
SPOT_IDS: Final = Names([f"{action} {space}" for action in ACTIONS for space in SPACES])
PLACEMENT_IDS: Final = Names([placement.text for placement in PLACEMENTS])

_SEATS: Final = [str(seat) for seat in range(MAX_PLAYERS)]
PLACE_IDS: Final = Names([*_SEATS, *[f"pledge{seat}" for seat in _SEATS], "deck", "table"])
"""Where a card can be. A seat's number stands for its hand, and `table` for any face-up place."""
AUDIENCE_IDS: Final = Names(
    [
        *["".join([_SEATS[seat] for seat in members(seats)]) for seats in range(1 << len(_SEATS))],
        "all",
    ]
)
"""Who saw a card, as their seats. `EVERYONE` is -1, so it finds the last of these."""
