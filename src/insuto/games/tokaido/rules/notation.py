"""Every move's number and text. A number means the same move in every game of Tokaido."""

from __future__ import annotations

from itertools import combinations
from typing import Final

from insuto.games.tokaido.rules.components import (
    ENCOUNTERS,
    MAX_DONATION,
    MEALS,
    PANORAMAS,
    ROAD,
    SOUVENIR_CARDS,
    SOUVENIRS,
    TRAVELLERS,
    WARES_SHOWN,
)
from insuto.kernel.notation import Notation

NOTATION: Final = Notation()

# Every set of souvenirs that one village stop could sell, the empty one first.
BASKETS: Final[list[tuple[int, ...]]] = [
    basket for size in range(WARES_SHOWN + 1) for basket in combinations(SOUVENIR_CARDS, size)
]
BASKET_NUMBER: Final = {basket: number for number, basket in enumerate(BASKETS)}
BASKETS_OF: Final[list[list[int]]] = [
    [BASKET_NUMBER[part] for size in range(len(wares) + 1) for part in combinations(wares, size)]
    for wares in BASKETS
]
"""By the number of the wares on show, the numbers of what can be bought, sorted."""

NO_MEAL: Final = len(MEALS)
NO_VIEW: Final = len(PANORAMAS)
NEUTRAL_IN_QUEUE: Final = 5
ACCEPT: Final = 0
REFUSE: Final = 1

# A seat's moves. The order of these lines fixes the numbers: add only at the end.
GO: Final = NOTATION.verb("go", range(len(ROAD)))
NEUTRAL: Final = NOTATION.verb("neutral", range(len(ROAD)))
KEEP: Final = NOTATION.verb("keep", TRAVELLERS)
DONATE: Final = NOTATION.verb("donate", range(MAX_DONATION + 1))
MEET: Final = NOTATION.verb("meet", ENCOUNTERS)
VIEW: Final = NOTATION.verb("view", [*PANORAMAS, "nothing"])
ANSWER: Final = NOTATION.verb("", ["accept", "refuse"])
EAT: Final = NOTATION.verb("eat", [*MEALS, "nothing"])
BUY: Final = NOTATION.verb(
    "buy", [" ".join([SOUVENIRS[c] for c in b]) or "nothing" for b in BASKETS]
)

# Chance's moves.
TRAVELLER: Final = NOTATION.verb("traveller", TRAVELLERS)
PICKER: Final = NOTATION.verb("picker", range(1, 6))
QUEUE: Final = NOTATION.verb("queue", ["1", "2", "3", "4", "5", "neutral"])
SOUVENIR: Final = NOTATION.verb("souvenir", SOUVENIRS)
SPRING: Final = NOTATION.verb("spring", [2, 3])
ENCOUNTER_CARD: Final = NOTATION.verb("encounter", ENCOUNTERS)
MEAL: Final = NOTATION.verb("meal", MEALS)
DISCARD: Final = NOTATION.verb("discard", MEALS)


def in_order(text: str) -> str:
    """A move's text with the souvenirs of a purchase sorted, as people may not."""
    word, _, rest = text.partition(" ")
    return " ".join([word, *sorted(rest.replace(",", " ").split())]) if word == "buy" else text
